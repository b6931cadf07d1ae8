//! The teacher's pages: writing an exercise, doing one from its link or file, and marking a class.

mod files;
mod first_weeks;
mod mark;
mod new;
mod own;
mod reader;

use std::rc::Rc;

use yew::prelude::*;

use super::check_tab::{self, rules};
use super::{Heading, Screen, use_lang, use_link};
use crate::check::task::Task;
use crate::exercises::catalogue::OWN;
use crate::exercises::{Cover, Entry, checks};
use crate::i18n::phrases;

phrases! {
    RULES: "Rules for this marking", "這次批改的規則", "这次批改的规则";
    RULES_NOTE: "Those in the students' link are already here.", "學生連結裡的規則已經帶入。", "学生链接里的规则已经带入。";
}

pub const NEW_FORM: Screen = Screen::Page(|| html! { <new::New /> });
pub const OWN_ANSWERS: Screen = Screen::Page(|| own::view(own::answers_tab));
pub const OWN_CHECK: Screen = Screen::Page(|| own::view(own::check_tab));
pub const MARK: Screen = Screen::Tab(marking, checks::anonymiser);

fn marking(entry: &'static Entry) -> Html {
    if entry == &OWN {
        own::view(own::mark_tab)
    } else {
        html! { <MarkBuiltIn {entry} /> }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    entry: &'static Entry,
}

#[component]
fn MarkBuiltIn(&Props { entry }: &Props) -> Html {
    use_lang();
    use_link();
    let task = use_memo(entry.slug, |slug| checks::task(slug).map(Rc::new));
    task.iter().map(|task| mark_tab(entry.into(), task, true)).collect()
}

fn mark_tab(cover: Cover, task: &Rc<Task>, has_steps: bool) -> Html {
    let title = cover.title.clone();
    html! {
        <>
            <Heading {cover} keys={&[check_tab::KEYS, mark::KEYS] as &[_]} {has_steps} />
            <div class="statement">
                <>{ rules::list(task) }</>
                <details class="mark-rules">
                    <summary>{ RULES }</summary>
                    <div class="stack"><p class="muted">{ RULES_NOTE }</p><rules::LinkRules /></div>
                </details>
            </div>
            <mark::Marking {task} {title} />
        </>
    }
}
