//! How far marking has got, and how the class has done.

use yew::prelude::*;

use super::table::tone;
use super::{SessionStore, words};
use crate::check::request::Phase;
use crate::classroom::marking::queue::{Action, Pause};
use crate::classroom::marking::rows::Row;
use crate::classroom::marking::scheme::Grade;
use crate::classroom::marking::session;
use crate::jobs::Progress;
use crate::web::widgets::{Icon, icon, progress};
use crate::web::{browser, paragraphs, words as shared};

pub fn view(session: &SessionStore, rows: &[Row]) -> Html {
    // The button that was pressed is about to go.
    let press = |action: fn() -> Action| {
        session.callback(move |_| {
            browser::focus("mark-progress");
            session::Action::Queue(action())
        })
    };
    let (done, total) = (rows.iter().filter(|row| !row.is_waiting()).count(), rows.len());
    let unmarked = rows.iter().filter(|row| row.grade().is_none()).count();
    let (status, controls) = match (&session.queue.pause, session.queue.loading) {
        _ if done == total && unmarked == 0 => (Some(words::all_marked(total)), Html::default()),
        _ if done == total => (Some(words::some_broken(unmarked, total)), Html::default()),
        (Some(Pause::Cancelled), _) => (
            Some(words::stopped(done, total)),
            html! {
                <p>
                    <button id="go-on" class="primary" onclick={press(|| Action::GoOn)}>
                        { icon(Icon::Play) }
                        { words::GO_ON }
                    </button>
                </p>
            },
        ),
        (Some(Pause::Broken(breakdown)), _) => (
            Some(words::stopped(done, total)),
            html! {
                <div class="note bad stack" role="alert">
                    { paragraphs(breakdown.text()) }
                    <p><button onclick={press(|| Action::GoOn)}>{ shared::TRY_AGAIN }</button></p>
                </div>
            },
        ),
        (_, Some(phase @ Phase::Loading { permille: Some(_), .. })) => {
            (None, progress(&phase.progress(), press(|| Action::Cancel)))
        }
        _ => {
            let so_far =
                Progress { permille: Some((1000 * done / total) as u16), say: words::marking(done, total) };
            (None, progress(&so_far, press(|| Action::Cancel)))
        }
    };
    html! {
        <div id="mark-progress" class="stack" tabindex="-1" data-once="true">
            <p role="status" class={classes!(status.is_none().then_some("unseen"))}>{ status }</p>
            { controls }
            { tally(rows) }
        </div>
    }
}

fn tally(rows: &[Row]) -> Html {
    let counted =
        Grade::ALL.map(|grade| (grade, rows.iter().filter(|row| row.grade() == Some(grade)).count()));
    let badge = |(grade, count): (Grade, usize)| {
        html! { <li class={classes!("badge", tone(Some(grade)))}>{ grade.title() }<b>{ count }</b></li> }
    };
    let has_groups = rows.iter().any(|row| row.failure().is_some() || row.first_error().is_some());
    html! {
        <div class="row">
            <ul class="row mark-tally">
                { for counted.into_iter().filter(|(_, count)| *count > 0).map(badge) }
            </ul>
            if has_groups {
                <button class="mark-name" onclick={|_| browser::focus("groups-title")}>
                    { words::TO_GROUPS }
                </button>
            }
        </div>
    }
}
