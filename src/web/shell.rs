//! The site's header and footer, and the choice of page between them.

use std::rc::Rc;

use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::backup::BackupButton;
use super::clearing::ClearButton;
use super::download::use_download;
use super::heading::use_document_title;
use super::later::later;
use super::widgets::{Icon, icon};
use super::{
    address, browser, dead_end, language, routes, storage, store, use_lang, use_link, use_store, words,
};
use crate::exercises::catalogue as entries;
use crate::i18n::Lang;
use crate::link::keys::{EMBED, LANG, PRESENT};
use crate::link::{Link, Route};

const LANG_KEY: &str = "xiti.v1.lang";
const THEME_KEY: &str = "xiti.v1.theme";

pub fn start() {
    std::panic::set_hook(Box::new(|panic| browser::crashed(&panic.to_string())));
    yew::Renderer::<Shell>::with_root(browser::root()).render();
}

#[component]
fn Shell() -> Html {
    let link = use_store(Rc::<Link>::default, store::replace);
    use_memo((), |()| address::follow(link.callback(|link| link)));
    let lang = *use_memo(link.get(LANG), |asked| asked.unwrap_or_else(preferred_lang));
    language::set_lang(lang);
    html! {
        <ContextProvider<Lang> context={lang}>
            <ContextProvider<Rc<Link>> context={(*link).clone()}><Site /></ContextProvider<Rc<Link>>>
        </ContextProvider<Lang>>
    }
}

#[component]
fn Site() -> Html {
    let (link, lang) = (use_link(), use_lang());
    let is_catalogue = link.route == Route::Catalogue;
    let download = routes::download_for(&link.route).filter(|_| is_catalogue || link.fault.is_none());
    let screen = use_download(download, address::meet).map(|screen| screen.draw(&link.route));
    use_memo(download.filter(|_| screen.is_some()).map(|download| download.name), |name| {
        name.map(browser::style_for)
    });
    use_effect_with(lang, |lang| drop(document_element().set_attribute("lang", lang.tag())));
    // The catalogue finds its own place.
    use_effect_with(link.route.slug().map(String::from), |slug| {
        slug.iter().for_each(|_| window().scroll_to_with_x_and_y(0.0, 0.0))
    });
    // A page gives its own title.
    use_document_title((screen.is_none() || is_catalogue).then(|| words::SITE_TITLE.into()));

    let is_named = link.route.slug().and_then(entries::find).is_some();
    let (present, embed) = (is_named && link.is_on(PRESENT), is_named && link.is_on(EMBED));
    let body = screen.unwrap_or_else(|| match download {
        Some(_) => html! { <p class="loading" role="status">{ words::LOADING }</p> },
        None => later!(tools::dead_end_page, dead_end::view, link.clone()),
    });
    let guide = |name| ["guide/", name, ".", lang.tag(), ".html"].concat();
    let main = html! { <main key={link.route.to_string()} id="main" tabindex="-1">{ body }</main> };
    html! {
        <div class={classes!("site", present.then_some("present"), embed.then_some("embed"))}>
            if !present && !embed { { header(&link, lang) } }
            // A key counts only in a list.
            <>{ for [main] }</>
            if !present && !embed {
                <footer class="site-footer">
                    <span>{ words::FOOTER }</span>
                    <span class="row">
                        <BackupButton />
                        <ClearButton />
                        <a href={guide("teaching")}>{ words::TEACHERS_GUIDE }</a>
                        <a href={guide("hosting")}>{ words::HOSTING_GUIDE }</a>
                        <a href="notices.txt">{ words::NOTICES }</a>
                    </span>
                </footer>
            }
        </div>
    }
}

fn preferred_lang() -> Lang {
    let offered = window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    storage::load(LANG_KEY)
        .into_iter()
        .chain(offered)
        .find_map(|tag| Lang::from_tag(&tag))
        .unwrap_or_default()
}

fn header(link: &Link, current: Lang) -> Html {
    let choice = |lang: Lang| {
        let choose = address::editing(move |link| {
            storage::save_setting(LANG_KEY, lang.tag());
            link.set(LANG, lang);
        });
        html! {
            <button
                lang={lang.tag()}
                title={lang.own_name()}
                aria-pressed={(lang == current).to_string()}
                onclick={choose}
            >
                { ["EN", "繁體", "简体"][lang as usize] }
            </button>
        }
    };
    html! {
        <header class="site-header">
            <button class="skip" onclick={|_| browser::focus("main")}>{ words::SKIP }</button>
            <a class="brand" href={link.to_catalogue().hash()}>
                <span class="seal" lang="zh-Hant" aria-hidden="true">{ "習" }</span>
                <b>{ "Xiti" }</b>
                <span class="brand-note">{ words::ALL_EXERCISES }</span>
            </a>
            <div class="segmented" role="group" aria-label={words::LANGUAGE}>
                { for Lang::ALL.map(choice) }
            </div>
            <button
                class="quiet square"
                aria-label={words::THEME}
                title={words::THEME}
                onclick={|_| switch_theme()}
            >
                { icon(Icon::Theme) }
            </button>
        </header>
    }
}

fn switch_theme() {
    let root = document_element();
    let theme = if root.get_attribute("data-theme").as_deref() == Some("dark") { "light" } else { "dark" };
    let _ = root.set_attribute("data-theme", theme);
    storage::save_setting(THEME_KEY, theme);
}
