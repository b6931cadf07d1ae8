//! The site's header and footer, and the choice of page between them.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::Closure;
use yew::prelude::*;

use super::frame::Frame;
use super::widgets::{Icon, icon};
use super::{Route, address, browser, catalogue, language, use_lang, use_link, words};
use crate::exercises::catalogue as entries;
use crate::i18n::{Lang, Text};
use crate::link::Link;
use crate::link::keys::{EMBED, LANG, PRESENT};

const LANG_KEY: &str = "xiti.v1.lang";
const THEME_KEY: &str = "xiti.v1.theme";

/// Hands the loader a way to show and remove this download's pages.
pub fn register(download: &str, routes: &'static [Option<Route>]) {
    std::panic::set_hook(Box::new(|panic| browser::crashed(&panic.to_string())));
    let mounted = Rc::new(Cell::new(None));
    let handle = mounted.clone();
    let mount = Closure::<dyn Fn(web_sys::Element)>::new(move |root| {
        handle.set(Some(yew::Renderer::<Shell>::with_root_and_props(root, Routes { routes }).render()));
    });
    let unmount = Closure::<dyn Fn()>::new(move || mounted.take().into_iter().for_each(AppHandle::destroy));
    browser::register(download, &mount.into_js_value(), &unmount.into_js_value());
}

#[derive(Properties)]
struct Routes {
    routes: &'static [Option<Route>],
}

impl PartialEq for Routes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
fn Shell(&Routes { routes }: &Routes) -> Html {
    let link = use_state(|| Rc::new(address::read()));
    use_memo((), |()| address::follow((*link).clone(), link.setter().to_callback()));
    let lang = *use_memo(link.get(LANG), |asked| asked.unwrap_or_else(preferred_lang));
    language::set_lang(lang);
    html! {
        <ContextProvider<Lang> context={lang}>
            <ContextProvider<Rc<Link>> context={(*link).clone()}><Site {routes} /></ContextProvider<Rc<Link>>>
        </ContextProvider<Lang>>
    }
}

#[component]
fn Site(&Routes { routes }: &Routes) -> Html {
    let (link, lang) = (use_link(), use_lang());
    let entry = entries::find(&link.slug);
    let title =
        entry.map_or_else(|| words::SITE_TITLE.to_string(), |entry| format!("{} · Xiti", entry.title));
    use_effect_with((title, lang), |(title, lang)| {
        document().set_title(title);
        let _ = document_element().set_attribute("lang", lang.tag());
    });
    use_effect_with(link.slug.clone(), |_| window().scroll_to_with_x_and_y(0.0, 0.0));

    let (present, embed) = (entry.is_some() && link.is_on(PRESENT), entry.is_some() && link.is_on(EMBED));
    let key = format!("{}/{}", link.slug, link.tab);
    html! {
        <div class={classes!("site", present.then_some("present"), embed.then_some("embed"))}>
            if !present && !embed { { header(&link, lang) } }
            <>{ for [html! { <main {key} id="main" tabindex="-1">{page(routes, &link)}</main> }] }</>
            if !present && !embed {
                <footer class="site-footer">
                    <span>{ words::FOOTER }</span>
                    <a href="notices.txt">{ words::NOTICES }</a>
                </footer>
            }
        </div>
    }
}

fn preferred_lang() -> Lang {
    let offered = window().navigator().languages().to_vec().into_iter().filter_map(|tag| tag.as_string());
    browser::load(LANG_KEY)
        .into_iter()
        .chain(offered)
        .find_map(|tag| Lang::from_tag(&tag))
        .unwrap_or_default()
}

fn header(link: &Link, current: Lang) -> Html {
    let choice = |lang: Lang| {
        let choose = address::editing(move |link| {
            browser::save(LANG_KEY, lang.tag());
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
            <a class="brand" href={link.to("").hash()}>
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
    browser::save(THEME_KEY, theme);
}

fn page(routes: &'static [Option<Route>], link: &Link) -> Html {
    if link.slug.is_empty() {
        return catalogue::view(link);
    }
    let Some(entry) = entries::find(&link.slug) else {
        return dead_end(link, words::no_such_page(link.slug.chars().take(40).collect::<String>()));
    };
    let is_check = link.tab == "check" && entry.is_coursework();
    if !link.tab.is_empty() && !is_check {
        return dead_end(link, words::NO_SUCH_TAB.into());
    }
    if let Some(fault) = link.fault {
        return dead_end(link, fault.into());
    }
    let drawn = routes.iter().flatten().find_map(|route| match route {
        Route::Check(draw) if is_check => Some(draw(entry)),
        Route::Exercise(parts) if !is_check && parts.entry == entry => Some(html! { <Frame {parts} /> }),
        Route::Custom(own, draw) if *own == entry => Some(draw()),
        _ => None,
    });
    // The page is in another download, which the loader is fetching.
    drawn.unwrap_or_else(|| html! { <p class="loading" role="status">{ words::LOADING }</p> })
}

fn dead_end(link: &Link, message: Text) -> Html {
    let meant = entries::find(&link.slug)
        .or_else(|| entries::ENTRIES.iter().copied().find(|entry| entry.slug.starts_with(&link.slug)));
    html! {
        <section class="card dead-end">
            <h1>{ words::LINK_TROUBLE }</h1>
            <p id="error" role="alert">{ message }</p>
            <p class="row">
                if let Some(entry) = meant {
                    <a class="button primary" href={link.to(entry.slug).hash()}>
                        { words::open(entry.title) }
                    </a>
                }
                <a
                    class="button"
                    href={link.to("").hash()}
                >
                    { words::ALL_EXERCISES }
                </a>
            </p>
        </section>
    }
}
