//! The Mark tab of every exercise.

mod exports;
mod groups;
mod lanes;
mod moodle;
mod opening;
mod progress;
mod settings;
mod table;
mod visit;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::exports::Exports;
use self::groups::Groups;
use self::opening::Opening;
use self::visit::StudentVisit;
use crate::check::request::Work;
use crate::check::task::{Mode, Task};
use crate::classroom::marking::rows::Row;
use crate::classroom::marking::session::{Action, Session};
use crate::i18n::Text;
use crate::web::check_tab::lasting::{Left, use_lasting_store};
use crate::web::{Store, browser, check_tab, use_lang, use_link};

crate::link::declare_keys! {
    /// The row whose program is open.
    ROW: usize = "row", Tab;
}

type SessionStore = Store<Session, Action>;

thread_local! {
    static LEFT: Left<Session> = Left::default();
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Rc<Task>,
    pub title: Text,
}

/// Teachers' own exercises share one route, so the key keeps their classes apart.
#[component]
pub fn Marking(Props { task, title }: &Props) -> Html {
    use_lang();
    html! { <>{ for [html! { <Desk key={task.slug.as_str()} {task} title={title.clone()} /> }] }</> }
}

#[component]
fn Desk(Props { task, title }: &Props) -> Html {
    use_lang();
    let link = use_link();
    let session =
        use_lasting_store(&LEFT, Some(task.slug.clone()), || Session::new(lanes::count()), Session::act);
    let (scheme, on_change) = settings::use_scheme(&task.slug);
    let seed = scheme.seed.unwrap_or_default();
    let terms = use_memo((link.clone(), seed), |_| {
        let work =
            if let Mode::Run(stacks) = &task.mode { Work::Run(stacks.usual) } else { Work::Mark(seed) };
        check_tab::request(task, Vec::new(), work)
    });
    let act = use_callback((), {
        let session = session.clone();
        move |action, ()| session.send(action)
    });
    let on_terms = act.reform(Action::Terms);
    use_effect_with(terms, move |terms| on_terms.emit(terms.clone()));
    lanes::use_lanes(&session);

    let rows: Rc<[Row]> = session.rows(&scheme).into();
    let visited = link.get(ROW).and_then(|at| Some((at, session.request(rows.get(at)?.student.program?)?)));
    use_focus_on_return(visited.as_ref().map(|(at, _)| *at));
    let is_visiting = visited.is_some();
    let visit = visited.map(|(at, request)| {
        let (rows, on_change) = (rows.clone(), on_change.clone());
        html! { <StudentVisit {task} {rows} {at} request={Rc::new(request)} {on_change} /> }
    });
    let is_done = session.queue.is_done();
    html! {
        <>
            <div class="stack mark-desk" hidden={is_visiting}>
                <Opening
                    {task}
                    roster={session.roster.as_ref().map(|roster| roster.size())}
                    refusal={session.refusal.clone()}
                    has_class={!rows.is_empty()}
                    is_loading={!is_done && session.queue.loading.is_some()}
                    act={act.clone()}
                />
                { settings::card(&scheme, task.is_judged(), &on_change) }
                if !rows.is_empty() {
                    <section class="card stack" aria-labelledby="marks-title">
                        <h2 id="marks-title">{ words::MARKS }</h2>
                        { progress::view(&session, &rows) }
                        <Exports rows={rows.clone()} title={title.clone()} />
                        { table::view(&rows, is_done, &on_change, &act) }
                    </section>
                    <Groups {rows} has_input={task.is_judged()} />
                }
            </div>
            <>{ for visit }</>
        </>
    }
}

/// Back from a student's program, the focus is on that student's row.
#[hook]
fn use_focus_on_return(visited: Option<usize>) {
    let last = use_mut_ref(|| None);
    use_effect_with(visited, move |&visited| {
        if let (Some(left), None) = (last.replace(visited), visited) {
            browser::focus(&table::name_id(left));
        }
    });
}
