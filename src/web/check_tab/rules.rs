//! A teacher's rules: in the link, as the student reads them, and as a form.

use yew::prelude::*;

use super::keys::{DEFINE, FORBID, KEYS, LONG, RECURSION, STRICT};
use super::words;
use crate::check::task::Task;
use crate::compiler::Rules;
use crate::i18n::Text;
use crate::link::keys::HOMEWORK;
use crate::link::{Key, Link, Tab};
use crate::web::widgets::{Field, Icon, icon, switch};
use crate::web::{address, browser, prose, use_lang, use_link, words as shared};

pub type Edit = Box<dyn FnOnce(&mut Rules)>;

const RECURSIONS: [(&str, Option<bool>); 3] =
    [("", None), ("required", Some(true)), ("forbidden", Some(false))];

fn recursion_named(name: &str) -> Option<bool> {
    RECURSIONS.iter().find(|(known, _)| *known == name)?.1
}

fn in_link(link: &Link) -> Rules {
    let text = |key| link.get(key).unwrap_or_default();
    let recursion = recursion_named(&text(RECURSION));
    Rules { forbid: text(FORBID), define: text(DEFINE), recursion, strict: link.is_on(STRICT) }
}

/// The exercise's own, with those that the link adds.
pub fn in_force(task: &Task) -> Rules {
    task.rules.clone().and(&in_link(&address::current()))
}

/// A link to nowhere, with this one's rules.
pub fn only(link: &Link) -> Link {
    let mut own = Link::default();
    put(&in_link(link), &mut own);
    own
}

fn edit_link(edit: Edit) {
    address::edit(|link| {
        let mut rules = in_link(link);
        edit(&mut rules);
        put(&rules, link);
    });
}

fn put(rules: &Rules, link: &mut Link) {
    link.set(STRICT, rules.strict);
    let recursion =
        RECURSIONS.iter().find(|(_, known)| *known == rules.recursion).map_or("", |(name, _)| name);
    let mut put = |key: Key<String>, text: &str| match text.trim() {
        "" => link.remove(key),
        text => link.set(key, text.to_owned()),
    };
    put(FORBID, &rules.forbid);
    put(DEFINE, &rules.define);
    put(RECURSION, recursion);
}

pub fn list(task: &Task) -> Html {
    let sentences = in_force(task).sentences();
    html! {
        if !sentences.is_empty() {
            <p id="rules" class="note"><b>{ words::RULES }</b>{ prose(Text::sentences(sentences)) }</p>
        }
    }
}

pub fn form(rules: &Rules, on_edit: &Callback<Edit>) -> Html {
    let names = |id, label, example, value: &String, place: fn(&mut Rules) -> &mut String| {
        let on_text =
            on_edit.reform(move |text| Box::new(move |rules: &mut Rules| *place(rules) = text) as Edit);
        html! {
            <label>
                { label }
                <Field {id} {label} class="mono" placeholder={example} value={value.clone()} {on_text} />
            </label>
        }
    };
    let choose = on_edit.reform(|event| {
        let recursion = recursion_named(&browser::value_of(&event));
        Box::new(move |rules: &mut Rules| rules.recursion = recursion) as Edit
    });
    let option = |((name, recursion), label): ((&'static str, _), _)| {
        html! { <option value={name} selected={rules.recursion == recursion}>{ label }</option> }
    };
    let labels = [words::ALLOWED, words::REQUIRED, words::FORBIDDEN];
    let set_strict = on_edit.reform(|is_on| Box::new(move |rules: &mut Rules| rules.strict = is_on) as Edit);
    html! {
        <>
            <div class="check-rules">
                { names("forbid", words::FORBID, "qsort, math.h", &rules.forbid, |all| &mut all.forbid) }
                { names("define", words::DEFINE, "swap", &rules.define, |all| &mut all.define) }
                <label>
                    { words::RECURSION }
                    <select id="recursion" onchange={choose}>
                        { for RECURSIONS.into_iter().zip(labels).map(option) }
                    </select>
                </label>
            </div>
            if let Some(word) = rules.unchecked() {
                <p class="note warn">{ prose(words::not_checked(word)) }</p>
            }
            { switch(words::STRICT, rules.strict, set_strict) }
        </>
    }
}

pub fn homework_switch(is_on: bool, on_change: Callback<bool>) -> Html {
    html! { <div>{ switch(words::HOMEWORK, is_on, on_change) }<p class="muted">{ words::COURTESY }</p></div> }
}

/// The rules that go into this page's link.
#[component]
pub fn LinkRules() -> Html {
    use_lang();
    form(&in_link(&use_link()), &Callback::from(edit_link))
}

#[component]
pub fn Setting() -> Html {
    use_lang();
    let link = use_link();
    let mut marking = link.to_tab(Tab::Mark, &[KEYS]).without_input();
    link.get(LONG).into_iter().for_each(|bits| marking.set(LONG, bits));
    html! {
        <details class="card check-setting">
            <summary>{ words::SETTING }</summary>
            <div class="stack">
                <p>{ words::SETTING_NOTE }</p>
                <LinkRules />
                { homework_switch(link.is_on(HOMEWORK), address::setting(HOMEWORK)) }
                <p>
                    <a id="mark" class="button" href={marking.hash()}>{ shared::MARK }{ icon(Icon::Next) }</a>
                </p>
            </div>
        </details>
    }
}
