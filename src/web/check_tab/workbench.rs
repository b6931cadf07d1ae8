//! The editor beside its results.

use std::rc::Rc;

use yew::prelude::*;

use super::drafts::use_desk;
use super::editor::{self, Editor};
use super::keys::STACK;
use super::packs::Packs;
use super::results::{self, Place};
use super::runs::{Runs, Stage, use_runs};
use super::{files, words};
use crate::check::open_files::Action;
use crate::check::report::{Diagnostic, Report, Request, State, Work};
use crate::check::task::Task;
use crate::input::COMFORTABLE_SIZE;
use crate::link::Link;
use crate::web::widgets::{Icon, icon, on_typed, progress, worker_failed};
use crate::web::{address, browser, use_lang, use_link, words as shared};

/// In MiB. The program may have 1 GiB in all.
const STACK_SIZES: [u32; 7] = [1, 8, 64, 256, 384, 512, 960];
const USUAL_STACK: u32 = 8;

#[derive(Properties)]
pub struct Props {
    pub task: &'static Task,
    pub is_hunt: bool,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.task.slug, self.is_hunt) == (other.task.slug, other.is_hunt)
    }
}

#[component]
pub fn Workbench(&Props { task, is_hunt }: &Props) -> Html {
    use_lang();
    let link = use_link();
    let (desk, act) = use_desk(task, is_hunt);
    let upload = files::use_upload(act.clone());
    let picker = use_node_ref();
    let runs = use_runs();
    let is_running = matches!(runs.latest, Some((_, Stage::Running(_))));
    let compiler = use_compiler_status(is_running);
    let target = use_state(|| None::<(usize, u32, u32)>);
    let report = runs
        .latest
        .as_ref()
        .and_then(|(_, stage)| if let Stage::Done(report) = stage { Some(report.clone()) } else { None });
    let marks = use_memo(report, |report| report.as_deref().map(marks).unwrap_or_default());

    let sources = desk.draft.files().to_vec();
    let is_stale = runs.latest.as_ref().is_some_and(|(request, _)| request.files != sources);
    let send =
        runs.start.reform(move |work| Request { slug: task.slug.to_owned(), files: sources.clone(), work });
    let stack = link.get(STACK).filter(|size| STACK_SIZES.contains(size)).unwrap_or(USUAL_STACK);
    let check = send.reform(move |()| if task.rule.is_some() { Work::Check } else { Work::Stack(stack) });
    let (names, select, aim): (Vec<_>, _, _) =
        (desk.draft.files().iter().map(|file| file.name.clone()).collect(), act.clone(), target.clone());
    let go_to = Callback::from(move |(name, line): Place| {
        if let Some(file) = names.iter().position(|known| *known == name) {
            select.emit(Action::Select(file));
            aim.set(Some((file, line, aim.map_or(0, |(.., count)| count + 1))));
        }
    });
    let panel = Panel { task, link: &link, runs: &runs, go_to: &go_to, is_stale, is_hunt };
    let label = match (is_hunt, task.rule) {
        (true, _) => words::ASK_THE_CHECKER,
        (_, Some(_)) => words::CHECK,
        (_, None) => words::RUN,
    };
    let verdict = html! {
        <section class="card stack" key="verdict" aria-label={words::VERDICT}>
            <div class="row">
                if task.rule.is_none() { { stack_chooser(stack) } }
                <button
                    id="check"
                    class={classes!("check-go", (!is_hunt).then_some("primary"))}
                    aria-describedby="compiler-size"
                    onclick={check.reform(|_| ())}
                >
                    { icon(Icon::Play) }
                    { label }
                </button>
                <span id="compiler-size" class="muted">
                    { compiler.map(|(size, is_kept)| if is_kept { words::compiler_kept(size) } else { words::compiler_size(size) }) }
                </span>
            </div>
            { panel.outcome(false) }
        </section>
    };
    let mut cards = Vec::from_iter(task.rule.map(|_| panel.own_input(&send)));
    cards.insert(usize::from(is_hunt), verdict);
    let file = desk.file();
    html! {
        <div
            class="check-bench"
            ondragover={browser::allow_drop}
            ondrop={files::on_transfer::<DragEvent>(&upload)}
        >
            <section class="card check-source" onpaste={files::on_transfer::<Event>(&upload)}>
                { files::bar(&desk, &act, &upload, &picker) }
                <Editor
                    name={file.name.clone()}
                    text={file.text.clone()}
                    revision={desk.revision}
                    diagnostics={marks}
                    target={target.filter(|(file, ..)| *file == desk.current).map(|(_, line, count)| (line, count))}
                    on_edit={act.reform(Action::Edit)}
                    on_submit={check}
                />
                <p id="source-help" class="muted">
                    { words::EDITOR_KEYS }
                    if !is_hunt { { " " }{ words::DRAFT_IS_KEPT } }
                </p>
            </section>
            <div class="stack">
                <>{ for cards }</>
                if task.rule.is_some() && !is_hunt { <Packs slug={task.slug} /> }
            </div>
        </div>
    }
}

/// Asks again after each run, which may have fetched it.
#[hook]
fn use_compiler_status(is_running: bool) -> Option<(u32, bool)> {
    let status = use_state_eq(|| None);
    let set = status.setter();
    use_effect_with(is_running, |_| {
        wasm_bindgen_futures::spawn_local(async move { set.set(editor::compiler_status().await) })
    });
    *status
}

/// What to show on the editor's lines.
fn marks(report: &Report) -> Vec<Diagnostic> {
    let faults = report.trial.iter().chain(&report.warnings).flat_map(|trial| &trial.faults);
    faults.chain(&report.diagnostics).cloned().collect()
}

fn stack_chooser(chosen: u32) -> Html {
    let option = |size: u32| {
        html! { <option value={size.to_string()} selected={size == chosen}>{ size }{ " MiB" }</option> }
    };
    html! {
        <label class="row">
            { words::STACK_SIZE }
            <select onchange={address::choosing(STACK)}>{ for STACK_SIZES.map(option) }</select>
        </label>
    }
}

struct Panel<'a> {
    task: &'static Task,
    link: &'a Link,
    runs: &'a Runs,
    go_to: &'a Callback<Place>,
    is_stale: bool,
    is_hunt: bool,
}

impl Panel<'_> {
    fn own_input(&self, send: &Callback<Work>) -> Html {
        let given = self.link.input().filter(|text| text.len() <= COMFORTABLE_SIZE);
        let text: Rc<str> = given.cloned().unwrap_or_else(|| self.task.sample.into());
        let edit = on_typed(Callback::from(|text: String| address::edit(|link| link.set_input(text))));
        let rows = (text.lines().count() + 1).clamp(2, 11).to_string();
        let input = text.clone();
        let run = send.reform(move |_| Work::Try([input.trim_end_matches('\n'), "\n"].concat()));
        html! {
            <section class="card stack" key="own">
                <h2>
                    <label for="own-input">
                        { if self.is_hunt { words::YOUR_GUESS } else { words::OWN_INPUT } }
                    </label>
                </h2>
                <InputBox {text} {rows} oninput={edit} />
                <p>
                    <button id="run" class={classes!(self.is_hunt.then_some("primary"))} onclick={run}>
                        { icon(Icon::Play) }
                        { words::RUN_ON_IT }
                    </button>
                </p>
                { self.outcome(true) }
            </section>
        }
    }

    /// `#verdict`, or its like for a run on the student's own input.
    fn outcome(&self, of_own_input: bool) -> Html {
        let latest = self
            .runs
            .latest
            .as_ref()
            .filter(|(request, _)| matches!(request.work, Work::Try(_)) == of_own_input);
        let (state, said) = match latest.map(|(_, stage)| stage) {
            None | Some(Stage::Failed) => (None, Html::default()),
            Some(Stage::Cancelled) => (None, html! { <p class="muted">{ shared::CANCELLED }</p> }),
            Some(Stage::Running(_)) => (Some("running"), html! { <p class="unseen">{ shared::WORKING }</p> }),
            Some(Stage::Done(report)) => {
                (Some(report.state.name()), results::headline(report, self.title(report, of_own_input)))
            }
        };
        let rest = match latest {
            Some((_, Stage::Running(so_far))) => progress(so_far, self.runs.cancel.clone()),
            Some((request, Stage::Failed)) => {
                let request = request.clone();
                worker_failed(self.runs.start.reform(move |_| (*request).clone()))
            }
            Some((_, Stage::Done(report))) => {
                results::details(report, self.task, self.link, !of_own_input, self.go_to)
            }
            _ => Html::default(),
        };
        let has_counterexample = matches!(latest, Some((_, Stage::Done(report))) if report.trial.is_some() && self.task.rule.is_some());
        html! {
            <div
                id={if of_own_input { "run-verdict" } else { "verdict" }}
                class="check-outcome stack"
                data-state={state}
            >
                <div class="check-headline" role="status">{ said }</div>
                if self.is_stale && state.is_some_and(|state| state != "running") {
                    <p class="muted">{ words::STALE }</p>
                }
                { rest }
                if !of_own_input && !has_counterexample {
                    <pre id="counterexample" hidden=true />
                }
            </div>
        }
    }

    fn title(&self, report: &Report, of_own_input: bool) -> crate::i18n::Phrase {
        let is_judged = report.trial.as_ref().is_none_or(|trial| trial.expected.is_some());
        match report.state {
            State::CompileError => words::COMPILE_ERROR,
            State::Pass if !is_judged => words::FINISHED,
            State::Pass if self.is_hunt && of_own_input => words::NOT_YET,
            _ if self.is_hunt && of_own_input && is_judged => words::FOUND_IT,
            State::Pass => words::PASS,
            State::Wrong => words::WRONG,
            State::Crash => words::CRASH,
            State::Timeout => words::TIMEOUT,
        }
    }
}

#[derive(Properties, PartialEq)]
struct InputProps {
    text: Rc<str>,
    rows: AttrValue,
    oninput: Callback<InputEvent>,
}

/// Never written to while it has the focus, so that typing is never interrupted.
#[component]
fn InputBox(props: &InputProps) -> Html {
    use_lang();
    let node = use_node_ref();
    let own = node.clone();
    use_effect_with(props.text.clone(), move |text| {
        let stale = own
            .cast::<web_sys::HtmlTextAreaElement>()
            .filter(|area| !area.matches(":focus").unwrap_or_default());
        stale.iter().for_each(|area| area.set_value(text));
    });
    html! {
        <textarea
            ref={node}
            id="own-input"
            class="check-text"
            rows={props.rows.clone()}
            maxlength={COMFORTABLE_SIZE.to_string()}
            spellcheck="false"
            autocapitalize="off"
            oninput={props.oninput.clone()}
        />
    }
}
