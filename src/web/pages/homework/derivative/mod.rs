//! Two polynomials, their derivatives set as mathematics, and plots.

mod form;
mod math;
mod scene;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::form::Form;
use super::FORM_SIZE;
use crate::exercises::homework::derivative::Derivative;
use crate::exercises::homework::derivative::plot::{Curve, HALF_HEIGHT, HALF_WIDTH, Plot, REACH};
use crate::exercises::homework::derivative::working::{Scene, Working};
use crate::i18n::Phrase;
use crate::web::{Page, View};

impl Page for Derivative {
    fn explore(view: &View<Self>) -> Html {
        let form =
            |which: usize| html! { <Form {which} text={view.text.clone()} live={view.live.clone()} /> };
        html! {
            <div class="stack">
                if view.text.len() <= FORM_SIZE { { for (0..2).map(form) } }
                if let Some(working) = &view.answer {
                    { framed(words::DERIVATIVES, working, results(working)) }
                }
            </div>
        }
    }

    fn analysis(_: &View<Self>, working: &Rc<Working>) -> Option<Html> {
        Some(plots(working))
    }

    fn scene(working: &Working, scene: &Scene) -> Html {
        let picture = match *scene {
            Scene::Multiply(power) => scene::grid(working, power),
            Scene::Derive(power) => scene::deriving(working, power),
            Scene::Quotient(stage) => scene::quotient(working, stage),
            Scene::Done => html! { <>{ results(working) }{ plots(working) }</> },
        };
        html! { <div class="derivative-scene">{ framed(words::WORKING, working, picture) }</div> }
    }
}

fn framed(name: Phrase, working: &Working, mathematics: Html) -> Html {
    html! {
        <>
            <div class="scroll mathematics" tabindex="0" role="group" aria-label={name}>{ mathematics }</div>
            if working.overflow().is_some() { <p class="muted">{ words::PAST_64_BITS }</p> }
        </>
    }
}

fn results(working: &Working) -> Html {
    let [over, under] = working.quotient.each_ref().map(math::polynomial);
    html! {
        <div class="equations results">
            { math::equation(math::symbols("(fg)′"), math::polynomial(&working.product_derivative)) }
            { math::equation(math::symbols("(f/g)′"), math::fraction(over, under)) }
        </div>
    }
}

fn plots(working: &Working) -> Html {
    let Working { f, g, product, product_derivative, numerator, square, .. } = working;
    html! {
        <div class="stack">
            <div class="plots">
                { plot(["fg", "(fg)′"], [(product, None), (product_derivative, None)]) }
                if !g.is_zero() { { plot(["f/g", "(f/g)′"], [(f, Some(g)), (numerator, Some(square))]) } }
            </div>
            <p class="muted">{ words::READING_PLOTS }</p>
        </div>
    }
}

fn plot(names: [&'static str; 2], curves: [Curve; 2]) -> Html {
    let Plot { paths: [function, derivative], top } = Plot::of(curves);
    let tick = |x: i32| {
        let at = x * HALF_WIDTH / REACH;
        html! {
            <>
                <path class="rule" d={format!("M{at} -{HALF_HEIGHT}V{HALF_HEIGHT}")} />
                <text x={(at + 20).to_string()} y={(HALF_HEIGHT - 30).to_string()}>{ x }</text>
            </>
        }
    };
    html! {
        <figure class="plot">
            <svg
                viewBox={format!("-{HALF_WIDTH} -{HALF_HEIGHT} {} {}", 2 * HALF_WIDTH, 2 * HALF_HEIGHT)}
                role="img"
                aria-label={words::plot_of(names[0], names[1], &top)}
            >
                { for (1 - REACH..REACH).map(tick) }
                <path
                    class="axis"
                    d={format!("M-{HALF_WIDTH} 0H{HALF_WIDTH}M0 -{HALF_HEIGHT}V{HALF_HEIGHT}")}
                />
                <path class="function" d={function} />
                <path class="slope" d={derivative} />
                <text x="20" y={(110 - HALF_HEIGHT).to_string()}>{ top }</text>
            </svg>
            <figcaption class="row centred">
                <i class="function" />
                { names[0] }
                <i class="slope" />
                { names[1] }
            </figcaption>
        </figure>
    }
}
