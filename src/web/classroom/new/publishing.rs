//! `button#publish`, and what comes of it: a verdict on the solution, or the link and the file.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::{DeskStore, save, words};
use crate::check::attempt::{self, Attempt, Stage};
use crate::check::report::Report;
use crate::classroom::calls::{Publish, Published, SOLUTION};
use crate::classroom::desk::Action;
use crate::classroom::manuscript::{Lack, Manuscript};
use crate::compiler::{Diagnostic, HARNESS, punctuation};
use crate::i18n::Text;
use crate::link::Tab;
use crate::web::check_tab::attempts::use_watch;
use crate::web::check_tab::remarks::Remedies;
use crate::web::check_tab::results::{self, Manner};
use crate::web::check_tab::{outcome, workbench};
use crate::web::classroom::own;
use crate::web::share::LONGEST_TO_SEND;
use crate::web::widgets::{CopyButton, Icon, icon, progress};
use crate::web::{Store, address, browser, prose, store, use_store, words as shared};

type Outcome = Result<Published, Report>;

#[derive(Clone)]
pub struct Publishing {
    desk: DeskStore,
    attempt: Store<Attempt<Publish, Outcome>, attempt::Action<Publish, Outcome>>,
    /// Whether the last press found something lacking.
    was_lacking: Store<bool, bool>,
    compiler: Option<Text>,
    /// For the editor: what to mark, and the line to go to with a count.
    pub marks: Rc<Vec<Diagnostic>>,
    pub target: Store<Option<(u32, u32)>, u32>,
}

#[hook]
pub fn use_publishing(desk: &DeskStore) -> Publishing {
    let attempt = use_store(Attempt::default, Attempt::<Publish, Outcome>::act);
    use_watch(&attempt);
    let marks = use_memo(attempt.report(), |outcome| match outcome.as_deref() {
        Some(Err(report)) => workbench::marks(report),
        _ => Vec::new(),
    });
    let go_to = |target: &mut Option<(u32, u32)>, line| {
        *target = Some((line, target.map_or(0, |(_, count)| count + 1)))
    };
    Publishing {
        desk: desk.clone(),
        compiler: workbench::use_compiler_note(attempt.phase().is_some()),
        attempt,
        was_lacking: use_store(|| false, store::replace),
        marks,
        target: use_store(|| None, go_to),
    }
}

fn call_for(manuscript: &Manuscript) -> Result<Publish, Lack> {
    Ok(Publish { terms: manuscript.terms()?, source: manuscript.source.clone() })
}

/// Opens the fold that it may lie in.
fn show_field(id: &str) {
    if let Ok(Some(fold)) = document().query_selector(&format!("details:has(#{id})")) {
        let _ = fold.set_attribute("open", "");
    }
    browser::focus(id);
}

impl Publishing {
    pub fn starting<Event>(&self) -> Callback<Event> {
        let own = self.clone();
        Callback::from(move |_| {
            let call = call_for(&own.desk.manuscript);
            own.was_lacking.send(call.is_err());
            if let Ok(call) = call {
                own.attempt.send(attempt::Action::Start(call));
            }
        })
    }

    pub fn view(&self) -> Html {
        let latest = self.attempt.latest.as_ref();
        let now = (latest.is_some() || *self.was_lacking).then(|| call_for(&self.desk.manuscript));
        let lack = now.as_ref().and_then(|now| now.as_ref().err()).filter(|_| *self.was_lacking);
        let is_stale =
            latest.is_some_and(|(then, _)| now.as_ref().is_none_or(|now| now.as_ref() != Ok(then)));
        let stage = latest.map(|(_, stage)| stage).filter(|_| lack.is_none());
        let outcome = self.attempt.report().filter(|_| lack.is_none());
        let report = outcome.as_deref().and_then(|outcome| outcome.as_ref().err());
        let (state, headline, rest) = match (stage, outcome.as_deref()) {
            (_, Some(Ok(_))) if is_stale => {
                (None, html! { <p class="note">{ words::CHANGED }</p> }, Html::default())
            }
            (_, Some(Ok(published))) => (Some("pass"), success(published), self.handouts(published)),
            (_, Some(Err(report))) => (
                Some(report.state.name()),
                results::headline(report, words::NOT_PUBLISHED),
                self.details(report),
            ),
            (Some(Stage::Running(phase)), _) => {
                let cancel = self.attempt.callback(|_| attempt::Action::Cancel);
                (
                    Some("running"),
                    html! { <p class="unseen">{ shared::WORKING }</p> },
                    progress(&phase.progress(), cancel),
                )
            }
            (Some(Stage::Broken(breakdown)), _) => {
                (None, Html::default(), outcome::broken(breakdown, self.starting()))
            }
            (Some(_), _) => (None, html! { <p class="muted">{ shared::CANCELLED }</p> }, Html::default()),
            (None, _) => (None, Html::default(), Html::default()),
        };
        html! {
            <section class="card stack" aria-label={words::PUBLISH}>
                <div class="row">
                    <button
                        id="publish"
                        class="check-go primary"
                        aria-describedby="compiler-size"
                        onclick={self.starting()}
                    >
                        { icon(Icon::Play) }
                        { words::PUBLISH }
                    </button>
                    <span id="compiler-size" class="muted">
                        { words::PUBLISH_NOTE }
                        { " " }
                        { self.compiler.clone() }
                    </span>
                </div>
                <div id="error" role="alert">{ lack.map(lacking) }</div>
                <div
                    id="verdict"
                    class="check-outcome stack"
                    data-state={state}
                    data-fault={report.and_then(Report::fault).map(|fault| fault.kind.name())}
                    data-line={report.and_then(Report::line).map(|line| line.to_string())}
                >
                    <div class="check-headline" role="status">{ headline }</div>
                    { rest }
                </div>
            </section>
        }
    }

    fn details(&self, report: &Report) -> Html {
        let (target, desk, again) = (self.target.clone(), self.desk.clone(), self.starting());
        let go_to = Callback::from(move |(file, line): (String, u32)| match &*file {
            SOLUTION => target.send(line),
            HARNESS => show_field("supplied-main"),
            _ => show_field("supplied-header"),
        });
        let mend_punctuation = Callback::from(move |event: MouseEvent| {
            let mut mended = desk.manuscript.clone();
            for text in [&mut mended.source, &mut mended.header, &mut mended.main] {
                *text = punctuation::mended(text);
            }
            desk.send(Action::Mend(mended.into()));
            browser::focus("publish");
            again.emit(event);
        });
        let manner = Manner { shows_input: true, has_lesson: false, is_verdict: true };
        results::details(
            report,
            manner,
            &Remedies { go_to, mend_punctuation, explain: None, try_input: None },
        )
    }

    fn handouts(&self, Published { terms, link, file, cautions, .. }: &Published) -> Html {
        let link = own::link_to(link);
        let (url, name) = (address::url_of(&link), format!("{}.xiti.json", terms.file_stem()));
        let hosted = format!("#/own?file={name}");
        let (is_long, size, file) = (url.len() > LONGEST_TO_SEND, url.len().div_ceil(1000), file.clone());
        let download = move |_| browser::download(&name, "application/json", file.as_bytes());
        let caution = is_long.then(|| words::LONG_LINK.into());
        let prompts = &terms.prompts;
        html! {
            <>
                { for cautions.iter().map(|caution| html! { <p class="note warn">{ prose(caution) }</p> }) }
                if !prompts.is_empty() {
                    <p class="note">
                        { prose(words::prompts(Text::list(prompts.iter().map(|one| format!("`{one}`"))))) }
                    </p>
                }
                <div
                    class="new-handout"
                >
                    <p class="row">
                        <a id="exercise-link" class="button primary" href={link.hash()}>
                            { words::OPEN_LINK }
                            { icon(Icon::Next) }
                        </a>
                        <CopyButton label={shared::COPY_LINK} text={Callback::from(move |()| url.clone())} />
                    </p>
                    <p class="muted">
                        { Text::sentences([words::link_note(size)].into_iter().chain(caution)) }
                    </p>
                </div>
                <div class="new-handout">
                    <p>
                        <button id="exercise-file" onclick={download}>
                            { icon(Icon::Download) }
                            { words::SAVE_FILE }
                        </button>
                    </p>
                    <p class="muted">{ prose(words::file_note(hosted)) }</p>
                </div>
                <div class="new-handout">
                    <p><button onclick={save(&self.desk)}>{ icon(Icon::Download) }{ words::SAVE }</button></p>
                    <p class="muted">{ words::AUTHOR_NOTE }</p>
                </div>
                <div class="new-handout">
                    <p>
                        <a class="button" href={link.to_tab(Tab::Mark, &[]).hash()}>
                            { shared::MARK }
                            { icon(Icon::Next) }
                        </a>
                    </p>
                    <p class="muted">{ words::MARK_NOTE }</p>
                </div>
            </>
        }
    }
}

fn lacking(Lack { field, message }: &Lack) -> Html {
    let field = *field;
    html! {
        <div class="note bad row">
            <span>{ prose(message) }</span>
            <button onclick={move |_| show_field(field)}>{ words::GO_THERE }</button>
        </div>
    }
}

fn success(published: &Published) -> Html {
    let refused = (published.not_valid > 0).then(|| words::not_valid(published.not_valid));
    let summary = Text::sentences([words::answered(published.valid)].into_iter().chain(refused));
    html! { <><h2>{ icon(Icon::Tick) }{ words::PUBLISHED }</h2><p>{ summary }</p></> }
}
