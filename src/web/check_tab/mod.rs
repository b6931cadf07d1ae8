//! The Check tab of every exercise.

mod drafts;
mod editor;
mod files;
mod keys;
mod packs;
mod results;
mod runs;
mod words;
mod workbench;

use yew::prelude::*;

use self::keys::{BUG, CODE, KEYS};
use self::workbench::Workbench;
use crate::check::task::Task;
use crate::exercises::Entry;
use crate::web::{Heading, Screen, address, prose, use_lang, use_link};

pub const SCREEN: Screen = Screen::Check(|entry| html! { <CheckTab {entry} /> });

#[derive(Properties, PartialEq)]
struct Props {
    entry: &'static Entry,
}

#[component]
fn CheckTab(&Props { entry }: &Props) -> Html {
    use_lang();
    let link = use_link();
    let Some(task) = Task::find(entry.slug) else { return Html::default() };
    let is_hunt = task.bug.is_some() && link.is_on(BUG);
    let mode = |name, hunts: bool| {
        let choose = move |_| {
            let link = (*address::current()).clone().without(CODE).with(BUG, hunts);
            if hunts != is_hunt {
                address::go(link);
            }
        };
        html! { <button aria-pressed={(hunts == is_hunt).to_string()} onclick={choose}>{ name }</button> }
    };
    html! {
        <>
            <Heading cover={entry} keys={&[KEYS] as &[_]} />
            <div class="statement">
                <p>{ prose(task.contract) }</p>
                if let Some(rule) = task.rule {
                    <details>
                        <summary>{ words::HOW_JUDGED }{ prose(rule.explanation()) }</summary>
                        <ul class="check-small-print">
                            { for words::SMALL_PRINT.map(|line| html! { <li>{prose(line)}</li> }) }
                        </ul>
                    </details>
                }
            </div>
            if task.bug.is_some() {
                <div class="row">
                    <div class="segmented" role="group" aria-label={words::WHOSE_PROGRAM}>
                        { mode(words::MY_PROGRAM, false) }
                        { mode(words::FIND_THE_BUG, true) }
                    </div>
                    if is_hunt { <p>{ words::HUNT }</p> }
                </div>
            }
            <>
                { for [html! { <Workbench key={u8::from(is_hunt)} {task} {is_hunt} /> }] }
            </>
        </>
    }
}
