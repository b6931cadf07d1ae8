//! The main tab: the answer for any input, on the page, on the projector or on a worksheet.

use std::rc::Rc;

use yew::prelude::*;

use super::starting::use_start;
use super::{KEYS, Opened, credit, statement, words};
use crate::check::Breakdown;
use crate::check::request::Recipe;
use crate::check::worksheet::{Question, Worksheet};
use crate::classroom::calls::Consult;
use crate::classroom::manuscript::as_input;
use crate::exercises::{Example, Handout, Solution};
use crate::i18n::Text;
use crate::input::{COMFORTABLE_SIZE, Refusal, SIZE_LIMIT};
use crate::link::keys::{PRESENT, WORKSHEET};
use crate::web::check_tab::rules;
use crate::web::frame::{self, Same, preview, worksheet};
use crate::web::live_text::with_undo;
use crate::web::page::Solved;
use crate::web::worker::{Status, use_job};
use crate::web::{Heading, browser, prose, store, use_lang, use_link, use_store, widgets, words as shared};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub opened: Same<Opened>,
}

fn handout(opened: &Opened) -> Handout {
    let terms = &opened.exercise.terms;
    let example = |(at, input): (usize, &str)| Example { name: words::sample(at + 1), input: input.into() };
    let mut inputs: Vec<_> = terms.samples.iter().take(terms.answers.len().max(1)).cloned().collect();
    if inputs.is_empty() {
        inputs.extend(terms.shape().iter().flat_map(|format| format.examples(1)));
    }
    Handout {
        cover: opened.cover(),
        statement: Text::default(),
        summary: Text::default(),
        formats: None,
        course_formats: None,
        samples: inputs.iter().map(String::as_str).enumerate().map(example).collect(),
        mistakes: Vec::new(),
        random: terms.by_hand(),
    }
}

#[component]
pub fn Answers(Props { opened: same @ Same(opened) }: &Props) -> Html {
    use_lang();
    let link = use_link();
    let (handout, start) = (use_memo(same.clone(), |_| handout(opened)), use_start(opened));
    let text = link.input().cloned().unwrap_or_else(|| handout.first_sample());
    with_undo(|undo| undo.first_sample = handout.first_sample());
    let is_sheet = link.has(WORKSHEET);
    let answer = use_answer(opened, start.clone().ok().filter(|_| !is_sheet), &text);
    let files = frame::files::use_files(false);
    if is_sheet {
        return html! { <Sheet opened={same.clone()} {start} /> };
    }
    let panel = start.err().unwrap_or(answer.panel);
    let heading = html! {
        <Heading
            cover={opened.cover()}
            keys={&[KEYS] as &[_]}
            can_present=true
            has_worksheet=true
            has_steps=false
        />
    };
    if link.is_on(PRESENT) {
        let texts = projected(&text, answer.solved, answer.refusal, panel);
        return html! { <>{ heading }{ credit() }{ texts }</> };
    }
    let slug = handout.cover.slug.clone();
    html! {
        <>
            { heading }
            { statement::view(opened, rules::list(&opened.task)) }
            { frame::samples(&handout, &text) }
            <div class="texts" ondragover={browser::allow_drop} ondrop={files.on_drop.clone()}>
                <frame::TextBox
                    slug={slug.clone()}
                    text={Same(text.clone())}
                    message={answer.refusal}
                    place={None}
                    on_file={files.on_file.clone()}
                    carried={link.carried()}
                >
                    { files.note(&text) }
                </frame::TextBox>
                <frame::Output {slug} solved={answer.solved}>{ panel }</frame::Output>
            </div>
        </>
    }
}

struct Answer {
    solved: Option<Rc<Solved>>,
    refusal: Option<Refusal>,
    /// Progress, or the way to try again.
    panel: Html,
}

#[hook]
fn use_answer(opened: &Opened, subject: Option<Recipe>, text: &Rc<str>) -> Answer {
    let (tries, cancelled) = (use_store(|| 0, store::count), use_store(|| None, store::replace));
    let is_cancelled = cancelled.as_ref() == Some(&(text.clone(), *tries));
    // Running the solution takes a download of its own, which a sample of Xiti's own can do without.
    let terms = &opened.exercise.terms;
    let mut samples =
        terms.samples.iter().zip(&terms.answers).filter(|_| opened.entry.is_some() && subject.is_some());
    let published = samples.find(|(sample, _)| ***sample == **text).map(|(_, answer)| answer);
    let subject = subject.filter(|_| published.is_none() && !is_cancelled && text.len() <= SIZE_LIMIT);
    let status = use_job((subject, text.clone(), *tries), |(subject, text, _)| {
        Some(Consult { subject: subject.clone()?, input: as_input(text) })
    });
    let (again, key) = (tries.callback(|_| ()), (text.clone(), *tries));
    let solved = |output: &String| {
        let notes = Vec::from_iter((!fits(opened, text)).then(|| words::UNFIT.into()));
        let solution = Solution { output: output.clone(), notes, fault: None, steps: Vec::new() };
        Rc::new(Solved { solution: solution.into(), detail: None })
    };
    let mut answer = Answer { solved: published.map(solved), refusal: None, panel: Html::default() };
    match status.as_deref() {
        None if is_cancelled => {
            answer.panel = html! { <p><button onclick={again}>{ shared::START_AGAIN }</button></p> }
        }
        None => answer.refusal = (text.len() > SIZE_LIMIT).then(Refusal::too_large),
        Some(Status::Running(progress)) => {
            let bar = widgets::progress(progress, cancelled.callback(move |_| Some(key.clone())));
            answer.panel = html! { <div class="own-waiting">{ bar }</div> };
        }
        Some(Status::Failed) => answer.panel = widgets::worker_failed(again),
        Some(Status::Done(Err(breakdown))) => answer.panel = broken(breakdown, again),
        Some(Status::Done(Ok(Err(why)))) => answer.refusal = Some(Refusal::new(why.clone())),
        Some(Status::Done(Ok(Ok(output)))) => answer.solved = Some(solved(output)),
    }
    answer
}

/// A large input is not read again at each drawing.
fn fits(opened: &Opened, text: &str) -> bool {
    let terms = &opened.exercise.terms;
    text.len() > COMFORTABLE_SIZE
        || terms.samples.contains(&as_input(text))
        || terms.shape().is_none_or(|format| format.fits(text))
}

fn broken(breakdown: &Breakdown, again: Callback<MouseEvent>) -> Html {
    html! {
        <div class="note bad row" role="alert">
            <span>{ prose(breakdown.text()) }</span>
            <button onclick={again}>{ shared::TRY_AGAIN }</button>
        </div>
    }
}

/// The class sees the input first, and the answer when the teacher starts the solution.
fn projected(text: &str, solved: Option<Rc<Solved>>, refusal: Option<Refusal>, panel: Html) -> Html {
    let shown = |text: &str| if text.len() > COMFORTABLE_SIZE { preview(text) } else { text.to_owned() };
    html! {
        <div class="own-projected">
            <section><h2>{ shared::INPUT }</h2><pre>{ shown(text) }</pre></section>
            <section>
                <h2>{ shared::OUTPUT }</h2>
                { panel }
                <p id="error" role="alert">{ refusal.map(|refusal| prose(refusal.text())) }</p>
                <pre id="output">{ solved.map(|solved| shown(&solved.solution.output)) }</pre>
            </section>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SheetProps {
    opened: Same<Opened>,
    start: Result<Recipe, Html>,
}

#[component]
fn Sheet(SheetProps { opened: Same(opened), start }: &SheetProps) -> Html {
    use_lang();
    let ((seed, count), tries) = (worksheet::chosen(&use_link()), use_store(|| 0, store::count));
    let status = use_job((start.clone().ok(), seed, count, *tries), |&(ref subject, seed, count, _)| {
        Some(Worksheet { subject: subject.clone()?, seed, count })
    });
    let (questions, panel): (&[Question], _) = match status.as_deref() {
        Some(Status::Done(Ok(questions))) => (questions, Html::default()),
        Some(Status::Done(Err(breakdown))) => (&[], broken(breakdown, tries.callback(|_| ()))),
        Some(Status::Failed) => (&[], widgets::worker_failed(tries.callback(|_| ()))),
        Some(Status::Running(_)) => (&[], html! { <p role="status">{ shared::WORKING }</p> }),
        None => (&[], start.clone().err().unwrap_or_default()),
    };
    let task = html! { <>{ statement::text(&opened.exercise.terms.statement) }{ panel }</> };
    let asked = questions
        .iter()
        .map(|one| worksheet::question(Html::default(), &one.input, &one.answer))
        .collect::<Html>();
    let answers =
        questions.iter().map(|one| html! { <li>{ worksheet::answer(&one.answer) }</li> }).collect::<Html>();
    html! { <worksheet::Sheets title={opened.cover().title} {task} questions={asked} {answers} /> }
}
