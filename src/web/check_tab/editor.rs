//! `textarea#source`: the editor of `static/js/check/editor.entry.js`, or a plain box if that cannot load.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::glue::{Handle, Module, use_module};
use super::remarks::severity_class;
use crate::compiler::Diagnostic;
use crate::web::use_lang;
use crate::web::widgets::{on_typed, use_latest};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub text: AttrValue,
    /// The editor takes `text` only when this changes, so it is never rewritten under the typist's fingers.
    pub revision: u32,
    /// Of every file.
    pub diagnostics: Rc<Vec<Diagnostic>>,
    /// A line to go to, and a count that makes going there twice a change.
    pub target: Option<(u32, u32)>,
    pub on_edit: Callback<String>,
    pub on_submit: Callback<()>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let lang = use_lang();
    let host = use_node_ref();
    let loaded = use_module();
    let on_edit = use_latest(props.on_edit.clone());
    let on_submit = use_latest(props.on_submit.clone());

    let handle = use_mut_ref(|| None::<Handle>);
    let module = loaded.clone().flatten();
    let is_ready = module.is_some();
    let (own, node, text) = (handle.clone(), host.clone(), props.text.clone());
    use_effect_with(module, move |module| {
        let on_edit = Closure::<dyn Fn(String)>::new(move |text| on_edit.emit(text));
        let on_submit = Closure::<dyn Fn()>::new(move || on_submit.emit(()));
        let mount = |(module, host): (&Module, Element)| {
            module.mount(&host, &text, on_edit.as_ref(), on_submit.as_ref())
        };
        own.replace(module.as_ref().zip(node.cast()).map(mount));
        move || {
            own.take().iter().for_each(Handle::remove);
            drop((on_edit, on_submit));
        }
    });
    let (own, text) = (handle.clone(), props.text.clone());
    use_effect_with(props.revision, move |_| own.borrow().iter().for_each(|editor| editor.show(&text)));
    let own = handle.clone();
    use_effect_with(
        (is_ready, props.name.clone(), props.diagnostics.clone(), lang),
        move |(_, name, diagnostics, _)| {
            own.borrow().iter().for_each(|editor| mark(editor, name, diagnostics));
        },
    );
    use_effect_with((is_ready, props.target), move |(_, target)| {
        handle.borrow().iter().zip(target).for_each(|(editor, (line, _))| editor.go_to(*line));
    });
    html! {
        <>
            <div class="check-editor" ref={host} hidden={loaded == Some(None)} />
            if loaded == Some(None) {
                <textarea
                    id="source"
                    class="check-text"
                    rows="20"
                    spellcheck="false"
                    autocapitalize="off"
                    value={props.text.clone()}
                    oninput={on_typed(props.on_edit.clone())}
                />
            }
        </>
    }
}

fn mark(editor: &Handle, name: &str, diagnostics: &[Diagnostic]) {
    editor.unmark();
    for diagnostic in diagnostics {
        if let Some((_, line)) = diagnostic.place.as_ref().filter(|(file, _)| file == name) {
            let message = diagnostic.message.to_string().replace('`', "");
            editor.mark(
                *line,
                severity_class(diagnostic.severity),
                message.lines().next().unwrap_or_default(),
            );
        }
    }
}
