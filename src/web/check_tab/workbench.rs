//! The editor beside its results.

use std::rc::Rc;

use yew::prelude::*;

use super::attempts::{AttemptStore, use_attempt};
use super::dock::dock;
use super::drafts::{Drafts, use_drafts};
use super::editor::Editor;
use super::keys::{LONG, STACK};
use super::outcome::{Slot, outcome, use_outcome_in_view};
use super::own_input::{self, debug_button, own_input};
use super::packs::Packs;
use super::stepper::{self, Stepping, use_stepping};
use super::{assignment, files, glue, opening, rules, scratchpad, words};
use crate::check::report::{Report, Trial};
use crate::check::request::{Recipe, Request, Work};
use crate::check::task::{Mode, StackChoice, Task};
use crate::check::{attempt, draft, open_files};
use crate::compiler::{Diagnostic, Long, Source};
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon};
use crate::web::{address, browser, store, use_lang, use_link, use_store};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Rc<Task>,
    pub is_hunt: bool,
    #[prop_or_default]
    pub visit: Option<Rc<Visit>>,
    #[prop_or_default]
    pub assignment: Option<Html>,
}

/// A teacher's look at a student's program, which is stored nowhere.
#[derive(PartialEq)]
pub struct Visit {
    pub request: Rc<Request>,
    pub report: Option<Rc<Report>>,
}

/// With the rules and the `long` of the link as it is now.
pub fn request(task: &Task, files: Vec<Source>, work: Work) -> Request {
    Request { subject: task.subject.clone(), files, long: long(), rules: rules::in_force(task), work }
}

/// Whether a request was made of these files, under the rules and the `long` that the link has now.
pub fn is_current(request: &Request, task: &Task, files: &[Source]) -> bool {
    let Request { subject, files: sent, long: width, rules, work: _ } = request;
    sent == files && *width == long() && *rules == rules::in_force(task) && *subject == task.subject
}

/// What the cards share.
#[derive(Clone)]
pub struct Bench {
    pub task: Rc<Task>,
    pub is_hunt: bool,
    pub drafts: Drafts,
    pub attempt: AttemptStore,
    pub stepping: Stepping,
    visit: Option<Rc<Visit>>,
}

impl Bench {
    /// A handler that sends the files, as they then are, for the work that `choose` then gives.
    pub fn starting<Event>(&self, choose: impl Fn(&Task) -> Work + 'static) -> Callback<Event> {
        let Self { task, drafts, .. } = self.clone();
        self.attempt.callback(move |_| {
            let files = drafts.files().draft.files().to_vec();
            attempt::Action::Start(request(&task, files, choose(&task)))
        })
    }

    /// What `button#check` and Ctrl+Enter do. A visit meets the inputs that its student was marked on.
    fn starting_main_work<Event>(&self) -> Callback<Event> {
        let marked = self.visit.as_ref().map(|visit| visit.request.work.clone());
        self.starting(move |task| match marked.clone() {
            Some(work) => work,
            None if task.is_judged() => Work::Check,
            None => own_input::work(task),
        })
    }
}

#[component]
pub fn Workbench(Props { task, is_hunt, visit, assignment }: &Props) -> Html {
    use_lang();
    use_link();
    let drafts = use_drafts(task, *is_hunt, visit.clone());
    let attempt = use_attempt(visit.is_none().then(|| draft::key(&task.slug, *is_hunt)), visit.clone());
    let upload = opening::use_upload(&drafts, &task.subject);
    let stepping = use_stepping(task, &drafts);
    let is_opening = stepping.store.session.as_ref().is_some_and(|session| session.trace.is_none());
    let compiler = use_compiler_note(attempt.phase().is_some() || is_opening);
    let compiler = html! { <span id="compiler-size" class="muted">{ compiler }</span> };
    let marks = use_memo(attempt.report(), |report| report.as_deref().map(marks).unwrap_or_default());

    let bench = Bench {
        task: task.clone(),
        is_hunt: *is_hunt,
        drafts: drafts.clone(),
        attempt,
        stepping,
        visit: visit.clone(),
    };
    use_outcome_in_view(&bench.attempt);
    let assignment = assignment.clone().map(|contents| assignment::card(task, contents));
    let (bar, own) = match &task.mode {
        Mode::Judged { .. } => (Some(bar(&bench, compiler)), Some(own_input(&bench, Html::default()))),
        Mode::Run(_) => (Some(bar(&bench, compiler)), None),
        Mode::Free { .. } => (None, Some(own_input(&bench, html! { <>{ long_chooser() }{ compiler }</> }))),
    };
    let verdict = bar.is_some().then(|| verdict(&bench));
    let (results, own) = if *is_hunt { ([own, verdict], None) } else { ([verdict, None], own) };
    // The errors are shown as for any run, beside the editor and in it.
    let (run, button) = (bench.starting(own_input::work), if task.takes_input() { "run" } else { "check" });
    let steps = stepper::use_card(&bench.stepping, run.reform(move |()| browser::focus(button)));
    let (open, can_be_set) = (drafts.files(), !is_hunt && visit.is_none() && task.subject != Recipe::Free);
    html! {
        <>
            { stepper::invitation(&bench.stepping) }
            if !task.examples().is_empty() { { scratchpad::examples(task.examples(), &drafts) } }
            <div
                class="check-bench"
                ondragover={browser::allow_drop}
                ondrop={opening::on_transfer::<DragEvent>(&upload)}
            >
                <>{ assignment }</>
                <section
                    class="card check-source"
                    data-once="true"
                    onpaste={opening::on_transfer::<Event>(&upload)}
                >
                    { files::bar(&drafts, &upload) }
                    <Editor
                        name={open.file().name.clone()}
                        text={open.file().text.clone()}
                        revision={open.revision}
                        diagnostics={marks}
                        target={open.target.map(|line| (line, open.revision))}
                        on_edit={drafts.callback(open_files::Action::Edit)}
                        on_submit={bench.starting_main_work()}
                    />
                    <>{ bar }</>
                    { files::ways_back(&drafts) }
                    <p id="source-help" class="muted">{ help(&bench) }</p>
                </section>
                <div class="stack check-results">{ for results.into_iter().flatten() }</div>
                <div class="stack check-rest">
                    <>{ own }</>
                    if can_be_set { <rules::Setting /> }
                    if can_be_set && task.is_judged() { <Packs {task} /> }
                </div>
            </div>
            <div class="check-steps">{ steps }</div>
        </>
    }
}

fn help(Bench { task, is_hunt, visit, .. }: &Bench) -> Text {
    let keys = if task.is_judged() { words::EDITOR_KEYS } else { words::EDITOR_KEYS_TO_RUN };
    let kept: &[_] = match task.mode {
        _ if *is_hunt => &[],
        _ if visit.is_some() => &[words::VISIT_IS_NOT_KEPT],
        Mode::Free { .. } => &[words::DRAFT_IS_KEPT],
        _ => &[words::DRAFT_IS_KEPT, words::DRAFT_IS_PRIVATE],
    };
    Text::sentences([keys].iter().chain(kept))
}

/// Below the editor: the main button, and what it depends on.
fn bar(bench: &Bench, compiler: Html) -> Html {
    let label = match (bench.is_hunt, bench.task.is_judged()) {
        (true, _) => words::ASK_THE_CHECKER,
        (_, true) => words::CHECK,
        (_, false) => words::RUN,
    };
    // Safari leaves the focus in the editor, and so the keyboard over the verdict.
    let start = bench.starting_main_work().reform(|_| browser::focus("check"));
    let button = html! {
        <button
            id="check"
            class={classes!("check-go", (!bench.is_hunt).then_some("primary"))}
            aria-describedby="compiler-size"
            onclick={start}
        >
            { icon(Icon::Play) }
            { label }
        </button>
    };
    html! {
        <div class="row check-bar" data-once="false">
            { dock(button) }
            if let Mode::Run(stacks) = &bench.task.mode { { stack_chooser(stacks) } }
            if bench.task.is_judged() && !bench.is_hunt { { long_chooser() } }
            if !bench.task.takes_input() { { debug_button(bench) } }
            { compiler }
        </div>
    }
}

fn verdict(bench: &Bench) -> Html {
    html! {
        <section class="card check-verdict" key="verdict" aria-label={words::VERDICT}>
            { outcome(bench, Slot::Verdict, bench.starting_main_work()) }
        </section>
    }
}

/// The compiler's size, and whether it is kept. It asks again after each run, which may have fetched it.
#[hook]
pub fn use_compiler_note(is_running: bool) -> Option<Text> {
    let note = use_store(|| None, store::replace);
    let set = note.callback(|status: Option<_>| {
        let (size, is_kept): (u32, bool) = status?;
        Some(if is_kept { words::compiler_kept(size) } else { words::compiler_size(size) })
    });
    use_effect_with(is_running, |_| {
        wasm_bindgen_futures::spawn_local(async move { set.emit(glue::compiler_status().await) })
    });
    (*note).clone()
}

/// What to show on the editor's lines.
pub fn marks(report: &Report) -> Vec<Diagnostic> {
    report.trial.iter().flat_map(Trial::causes).chain(&report.diagnostics).cloned().collect()
}

pub fn long() -> Long {
    if address::current().get(LONG) == Some(32) { Long::Bits32 } else { Long::Bits64 }
}

fn long_chooser() -> Html {
    html! {
        <label class="row check-long">
            <code>{ "long" }</code>
            <select id="long" onchange={address::choosing(LONG)}>
                <option value="64" selected={long() == Long::Bits64}>{ words::LONG_64 }</option>
                <option value="32" selected={long() == Long::Bits32}>{ words::LONG_32 }</option>
            </select>
        </label>
    }
}

fn stack_chooser(stacks: &StackChoice) -> Html {
    let chosen = stacks.allowance(address::current().get(STACK)).stack_mib;
    let option = |&size: &u32| {
        html! { <option value={size.to_string()} selected={size == chosen}>{ size }{ " MiB" }</option> }
    };
    html! {
        <label class="row">
            { words::STACK_SIZE }
            <select onchange={address::choosing(STACK)}>{ for stacks.sizes_mib.iter().map(option) }</select>
        </label>
    }
}
