//! A dialog that takes a position in, or gives it out as text or as a picture.

use std::rc::Rc;

use yew::prelude::*;

use super::{Source, words};
use crate::exercises::xiangqi::form;
use crate::i18n::{Phrase, Text};
use crate::web::board::{save_png, use_look};
use crate::web::widgets::{CopyButton, Dialog, Icon, icon};
use crate::web::{browser, prose, use_lang};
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
    let (look, is_open, field) = (use_look(), use_state(|| false), use_node_ref());
    let trouble = use_state(|| None::<Text>);
    let set_open = {
        let (is_open, trouble) = (is_open.setter(), trouble.setter());
        Callback::from(move |open| {
            is_open.set(open);
            trouble.set(None);
        })
    };
    let copies = FORMATS.map(|(format, label)| {
        let diagram = diagram.clone();
        html! { <CopyButton {label} text={move |()| format.write(&diagram.setup)} /> }
    });
    let (drawn, painted, png_trouble) = (diagram.clone(), diagram.clone(), trouble.setter());
    let as_svg = move |_| browser::download("xiangqi.svg", "image/svg+xml", drawn.svg(look).as_bytes());
    let as_png = move |_| {
        let (svg, trouble) = (painted.svg(look), png_trouble.clone());
        wasm_bindgen_futures::spawn_local(async move {
            trouble.set(save_png("xiangqi.png", &svg).await.is_none().then(|| words::NO_PNG.into()));
        });
    };
    let load = {
        let (field, trouble, source, set_open) =
            (field.clone(), trouble.setter(), source.clone(), set_open.clone());
        move |_| {
            let text = field.cast::<web_sys::HtmlTextAreaElement>().map(|field| field.value());
            match form::pasted(&text.unwrap_or_default(), source.is_fen) {
                Ok(setup) => {
                    set_open.emit(false);
                    source.adopt().emit(setup);
                }
                Err(why) => trouble.set(Some(why)),
            }
        }
    };
    html! {
        <>
            <button class="quiet" onclick={set_open.reform(|_| true)}>
                { icon(Icon::Copy) }
                { words::EXCHANGE }
            </button>
            if *is_open {
                <Dialog class="xq-exchange" title={words::EXCHANGE} on_close={set_open.reform(|()| false)}>
                    <div class="stack">
                        <h3>{ words::COPY_AS }</h3>
                        <code>{ Format::Fen.write(&diagram.setup) }</code>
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
                        if let Some(trouble) = &*trouble {
                            <p class="note bad" role="alert">{ prose(trouble) }</p>
                        }
                        <div
                            class="row"
                        >
                            <button class="primary" onclick={load}>{ words::LOAD }</button>
                        </div>
                    </div>
                </Dialog>
            }
        </>
    }
}
