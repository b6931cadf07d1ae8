//! The course calculator: a hand built group by group, and each yaku with its tiles lit.

mod editor;
mod reference;

use std::rc::Rc;

use yew::prelude::*;

use super::{controls, hand, words};
use crate::exercises::riichi::carry;
use crate::exercises::riichi::conditions::condition;
use crate::exercises::riichi::riichi_yaku::{
    Answer, FormState, RiichiYaku, Scene, Test, Typed, Verdict, course,
};
use crate::exercises::riichi::words::worth;
use crate::i18n::Text;
use crate::link::Declaration;
use crate::web::widgets::{Folded, Icon, icon};
use crate::web::{Page, View};

impl Page for RiichiYaku {
    const KEYS: &[&[Declaration]] = &[super::draft::KEYS];

    fn explore(view: &View<Self>) -> Html {
        html! { <editor::Editor ..view.clone() /> }
    }

    fn analysis(_: &View<Self>, answer: &Rc<Answer>) -> Option<Html> {
        (!answer.tests.is_empty()).then(|| result(answer))
    }

    fn scene(answer: &Answer, scene: &Scene) -> Html {
        let so_far = scene.read.map(|read| 1 << (read - 1)).filter(|_| answer.typed.state.loose.is_empty());
        let lines = (0..course::YAKU.len()).map(|at| checklist_line(answer, scene, at));
        html! {
            <div class="stack riichi-scene">
                { hand::whole(&answer.parts, scene.lit.or(so_far)) }
                if !answer.tests.is_empty() {
                    { winds(&answer.typed.state) }
                    <ul class="riichi-checklist">{ for lines }</ul>
                } else {
                    <p class="note bad">{ words::NOT_SCORED }</p>
                }
            </div>
        }
    }

    fn extras(_: &View<Self>) -> Html {
        html! { <reference::Reference /> }
    }

    fn figure(input: &str) -> Html {
        let draft = Typed::of(input).state;
        html! { <>{ hand::whole(&draft.parts(), None) }{ winds(&draft) }</> }
    }
}

fn winds(draft: &FormState) -> Html {
    html! { <p class="riichi-winds">{ words::winds_are(draft.winds[0], draft.winds[1]) }</p> }
}

fn line(answer: &Answer, test: &Test, badge: Html, why: Text) -> Html {
    html! {
        <li>
            <div><p><b>{ Text::of(test.named) }</b>{ " " }{ badge }</p><p class="muted">{ why }</p></div>
            { hand::whole(&answer.parts, Some(test.lit)) }
        </li>
    }
}

/// Each yaku that nearly counts or is not printed, and why.
fn near_misses(answer: &Answer) -> impl Iterator<Item = (&Test, Text)> {
    answer.tests.iter().enumerate().filter_map(|(at, test)| match &test.verdict {
        Verdict::Near(why) => Some((test, why.clone())),
        Verdict::Counts(_) if !answer.prints(at) => Some((test, words::HIDDEN.into())),
        _ => None,
    })
}

fn result(answer: &Rc<Answer>) -> Html {
    let scored = answer.lines.iter().map(|&(at, value)| {
        let test = &answer.tests[at];
        let badge = html! { <span class="badge good">{ worth(value, answer.is_yakuman) }</span> };
        line(answer, test, badge, condition(test.named.0).into())
    });
    let (missed, own) = (near_misses(answer).count(), answer.clone());
    let contents = move |()| {
        let lines = near_misses(&own).map(|(test, why)| line(&own, test, Html::default(), why));
        html! { <ul class="riichi-lines">{ for lines }</ul> }
    };
    let total = worth(answer.total(), answer.is_yakuman);
    html! {
        <section class="stack riichi-result">
            <h2>{ if answer.lines.is_empty() { words::NO_YAKU.into() } else { total } }</h2>
            if !answer.lines.is_empty() {
                <ul class="riichi-lines" aria-label={words::YAKU}>{ for scored }</ul>
            }
            if missed > 0 {
                <Folded summary={words::near_misses(missed)} {contents} />
            }
            if let Some(input) = carry::to_points(answer) {
                { controls::carry(carry::POINTS_SLUG, input, words::TO_POINTS, words::TO_POINTS_CAVEAT) }
            }
        </section>
    }
}

fn checklist_line(answer: &Answer, scene: &Scene, at: usize) -> Html {
    let verdict = answer.tests.get(at).filter(|_| at < scene.tested).map(|test| &test.verdict);
    let (class, mark, spoken) = match verdict {
        None => ("waiting", Html::default(), None),
        Some(Verdict::Counts(_)) if scene.has_ended && !answer.prints(at) => {
            ("hidden", icon(Icon::Tick), Some(words::HIDDEN))
        }
        Some(Verdict::Counts(_)) => ("counts", icon(Icon::Tick), Some(words::COUNTS)),
        Some(Verdict::Near(_)) => ("near", "≈".into(), Some(words::NEARLY)),
        Some(Verdict::No) => ("fails", icon(Icon::Close), Some(words::FAILS)),
    };
    let named = course::YAKU[at];
    html! {
        <li class={classes!(class, named.0.is_yakuman().then_some("yakuman"))}>
            if at + 1 == scene.tested && !scene.has_ended { <i class="riichi-cursor" data-flip="cursor" /> }
            <span class="mark" aria-hidden="true">{ mark }</span>
            <span>{ Text::of(named) }</span>
            if let Some(spoken) = spoken { <span class="unseen">{ spoken }</span> }
            if let Some(&Verdict::Counts(value)) = verdict { <b class="appear">{ value }</b> }
        </li>
    }
}
