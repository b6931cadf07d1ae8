//! The dialog in which Moodle's grading worksheet is opened, its columns confirmed, and the filled one saved.

use yew::prelude::*;

use super::opening::table_chooser;
use super::{exports, words};
use crate::classroom::marking::export::moodle::{Choice, ReadWorksheet, Worksheet};
use crate::i18n::{Phrase, Text};
use crate::web::check_tab::opening::{Files, on_transfer};
use crate::web::classroom::reader::{bytes_of, use_reader};
use crate::web::widgets::{Dialog, Icon, icon};
use crate::web::{Store, browser, lang, use_lang, use_store};

type Opened = Option<Result<Worksheet, Text>>;

enum Action {
    Open(Result<Worksheet, Text>),
    Choose(Choice),
}

fn act(opened: &mut Opened, action: Action) {
    match (action, opened) {
        (Action::Open(worksheet), opened) => *opened = Some(worksheet),
        (Action::Choose(choice), Some(Ok(worksheet))) => worksheet.choose(choice),
        (Action::Choose(_), _) => {}
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub marks: exports::Props,
    pub on_close: Callback<()>,
}

#[component]
pub fn Moodle(Props { marks, on_close }: &Props) -> Html {
    use_lang();
    let (opened, reader) = (use_store(|| None, act), use_reader());
    let on_read = opened.callback(Action::Open);
    let open = Callback::from(move |file| {
        reader.start(async { bytes_of(file).await.map(ReadWorksheet) }, on_read.clone())
    });
    let dropped = open.clone();
    let ondrop = on_transfer(&Callback::from(move |files: Files| {
        files.into_iter().take(1).for_each(|(_, file)| dropped.emit(file))
    }));
    let rest = match &*opened {
        None => Html::default(),
        Some(Err(cause)) => html! { <p class="note bad" role="alert">{ cause.clone() }</p> },
        Some(Ok(worksheet)) => form(worksheet, marks, &opened),
    };
    html! {
        <div {ondrop}>
            <Dialog title={words::MOODLE} {on_close}>
                <div class="stack">
                    <p>{ words::MOODLE_STEPS }</p>
                    <p>{ table_chooser("worksheet", words::OPEN_WORKSHEET, open) }</p>
                    { rest }
                </div>
            </Dialog>
        </div>
    }
}

fn form(worksheet: &Worksheet, marks: &exports::Props, opened: &Store<Opened, Action>) -> Html {
    let menu = |id: &'static str, label: Phrase, chosen: Option<usize>, choice: fn(usize) -> Choice| {
        let is_feedback = label == words::FEEDBACK_COLUMN;
        // The first column is never chosen, so its place stands for none.
        let option = |(column, heading): (usize, &String)| {
            html! {
                <option
                    value={column.to_string()}
                    selected={chosen.unwrap_or(0) == column}
                    disabled={is_feedback && column == worksheet.grade}
                >
                    if column == 0 { { words::NO_COLUMN } } else { { heading } }
                </option>
            }
        };
        let options = worksheet.headings.iter().enumerate().skip(usize::from(!is_feedback)).map(option);
        let onchange = opened
            .callback(move |event| Action::Choose(choice(browser::value_of(&event).parse().unwrap_or(0))));
        // A menu that has been used no longer follows `selected`, so each choice gets a new one.
        let key = format!("{} {:?}", if is_feedback { worksheet.grade } else { 0 }, worksheet.headings);
        html! {
            <label class="row">
                { label }
                <>{ for [html! { <select {key} {id} {onchange}>{ for options }</select> }] }</>
            </label>
        }
    };
    let feedback = |column| Choice::Feedback(Some(column));
    let matched = worksheet.owners(&marks.rows).into_iter().flatten().count();
    let (own, filled) = (marks.clone(), worksheet.clone());
    let save = move |_| own.save("moodle.csv", filled.filled(&own.rows, lang()).as_bytes());
    html! {
        <>
            <p
                id="worksheet-matched"
                role="status"
                class={classes!("note", (matched == 0).then_some("bad"))}
            >
                { words::matched(matched, worksheet.size()) }
            </p>
            { menu("grade-column", words::GRADE_COLUMN, Some(worksheet.grade), Choice::Grade) }
            { menu("feedback-column", words::FEEDBACK_COLUMN, worksheet.feedback, feedback) }
            if let Some(maximum) = worksheet.exceeded_maximum(&marks.rows) {
                <p class="note warn">{ words::over_maximum(maximum.to_string()) }</p>
            }
            <p>
                <button id="save-worksheet" class="primary" disabled={matched == 0} onclick={save}>
                    { icon(Icon::Download) }
                    { words::SAVE_WORKSHEET }
                </button>
            </p>
        </>
    }
}
