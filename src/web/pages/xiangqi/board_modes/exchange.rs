//! A dialog that takes a position in, or gives it out as text or as a picture.

use std::rc::Rc;

use yew::prelude::*;

use super::{Source, words};
use crate::exercises::xiangqi::form;
use crate::i18n::{Phrase, Text};
use crate::web::board::{save_png, use_look};
use crate::web::later::later;
use crate::web::widgets::{CopyButton, Dialog, Icon, icon};
use crate::web::{browser, prose, store, use_lang, use_store};
use crate::xiangqi::diagram::Diagram;
use crate::xiangqi::format::Format;

const FORMATS: [(Format, Phrase); 4] = [
    (Format::Fen, words::FEN),
    (Format::WxfFen, words::WXF_FEN),
    (Format::Grid, words::GRID),
    (Format::Initialiser, words::INITIALISER),
];

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub source: Source,
    pub diagram: Rc<Diagram>,
}

#[component]
pub(super) fn Exchange(Props { source, diagram }: &Props) -> Html {
    use_lang();
    let is_open = use_store(|| false, store::replace);
    let on_close = is_open.callback(|()| false);
    let opened = || Opened { source: source.clone(), diagram: diagram.clone(), on_close: on_close.clone() };
    html! {
        <>
            <button class="quiet" onclick={is_open.callback(|_| true)}>
                { icon(Icon::Copy) }
                { words::EXCHANGE }
            </button>
            if *is_open {
                <Dialog class="xq-exchange" title={words::EXCHANGE} on_close={&on_close}>
                    { later!(xiangqi_tools::exchange, contents, opened()) }
                </Dialog>
            }
        </>
    }
}

#[derive(Properties, PartialEq, Clone)]
struct Opened {
    source: Source,
    diagram: Rc<Diagram>,
    on_close: Callback<()>,
}

fn contents(opened: &Opened) -> Html {
    html! { <Contents ..opened.clone() /> }
}

#[component]
fn Contents(Opened { source, diagram, on_close }: &Opened) -> Html {
    use_lang();
    let (look, field) = (use_look(), use_node_ref());
    let trouble = use_store(|| None::<Text>, store::replace);
    let copies = FORMATS.map(|(format, label)| {
        let diagram = diagram.clone();
        html! { <CopyButton {label} text={move |()| format.export(&diagram.setup)} /> }
    });
    let (drawn, painted, own) = (diagram.clone(), diagram.clone(), trouble.clone());
    let as_svg = move |_| browser::download("xiangqi.svg", "image/svg+xml", drawn.svg(look).as_bytes());
    let as_png = move |_| {
        let (svg, trouble) = (painted.svg(look), own.clone());
        wasm_bindgen_futures::spawn_local(async move {
            let is_saved = save_png("xiangqi.png", &svg).await.is_some();
            trouble.send((!is_saved).then(|| words::NO_PNG.into()));
        });
    };
    let load = {
        let (field, trouble, source, on_close) =
            (field.clone(), trouble.clone(), source.clone(), on_close.clone());
        move |_| {
            let text = field.cast::<web_sys::HtmlTextAreaElement>().map(|field| field.value());
            match form::pasted(&text.unwrap_or_default(), source.is_fen()) {
                Ok(setup) => {
                    on_close.emit(());
                    source.adopt(&setup);
                }
                Err(why) => trouble.send(Some(why)),
            }
        }
    };
    html! {
        <div class="stack">
            <h3>{ words::COPY_AS }</h3>
            <code>{ Format::Fen.export(&diagram.setup) }</code>
            <div class="row">{ for copies }</div>
            <h3>{ words::SAVE_AS }</h3>
            <div class="row">
                <button onclick={as_svg}>{ icon(Icon::Download) }{ "SVG" }</button>
                <button onclick={as_png}>{ icon(Icon::Download) }{ "PNG" }</button>
            </div>
            <h3><label for="xq-paste">{ words::PASTE }</label></h3>
            <textarea
                ref={field}
                id="xq-paste"
                class="mono"
                rows="3"
                spellcheck="false"
                autocapitalize="off"
            />
            if let Some(trouble) = &*trouble { <p class="note bad" role="alert">{ prose(trouble) }</p> }
            <div class="row"><button class="primary" onclick={load}>{ words::LOAD }</button></div>
        </div>
    }
}
