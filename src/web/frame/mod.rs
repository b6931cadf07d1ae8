//! The frame of every exercise page: samples, the stage, the text box and the output.

pub mod files;
mod guide;
mod output;
mod settling;
mod solving;
mod text_box;
pub mod worksheet;

use std::rc::Rc;

use yew::prelude::*;

pub use self::guide::listed as formats;
pub use self::output::Output;
use self::settling::{Drawn, use_settled};
use self::solving::use_solving;
pub use self::text_box::{TextBox, preview};
use super::download::use_download;
use super::later::later;
use super::lesson::{self, Stage};
use super::live_text::{LiveText, offer_text, undoing, with_undo};
use super::page::{Parts, State};
use super::widgets::{Icon, icon};
use super::{Heading, browser, use_link, words};
use crate::exercises::Handout;
use crate::link::keys::{EMBED, FOCUS, PRESENT, WORKSHEET};
use crate::random::Rng;
use crate::web::use_lang;

/// Compared by identity, since a text may be 32 MiB long.
pub struct Same<T: ?Sized>(pub Rc<T>);

impl<T: ?Sized> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Properties, PartialEq, Clone)]
pub struct Props {
    pub parts: &'static Parts,
    pub handout: Same<Handout>,
}

#[component]
pub fn Frame(props: &Props) -> Html {
    use_lang();
    let link = use_link();
    (props.parts.in_context)(if link.has(WORKSHEET) && props.handout.0.random.is_some() {
        later!(tools::sheet, worksheet::view, props.clone())
    } else {
        html! { <Workspace ..props.clone() /> }
    })
}

#[component]
fn Workspace(props: &Props) -> Html {
    use_lang();
    let link = use_link();
    let (parts, Same(handout)) = (props.parts, &props.handout);
    let (slug, first_sample) = (&handout.cover.slug, handout.first_sample());
    let text = link.input().unwrap_or(&first_sample).clone();
    with_undo(|undo| undo.first_sample = first_sample.clone());
    let present = link.is_on(PRESENT);
    let in_lesson = link.step().is_some() || (present && parts.has_steps);
    let lesson = use_download(in_lesson.then(parts.lesson), drop);
    let solving =
        use_solving(parts, text.clone(), lesson.map(|lesson| (lesson, link.get(FOCUS).unwrap_or_default())));
    let files = files::use_files(parts.takes_files);

    let state = State {
        text: text.clone(),
        solved: solving.solved.clone(),
        refusal: solving.refusal.clone(),
        live: LiveText { first_sample },
        file: files.for_page.clone(),
    };
    let fault = state.refusal.clone().or_else(|| state.solved.as_ref()?.solution.fault.clone());
    let place = fault.as_ref().and_then(|fault| fault.place.clone());
    // A fault that has an answer is explained beside that answer.
    let message = fault.filter(|fault| state.refusal.is_some() || fault.unfinished);
    let has_extras = !present && !link.is_on(EMBED);
    let Drawn { picture, analysis, extras } = use_settled(&text, &link, solving.is_running, &|| Drawn {
        picture: if in_lesson { Html::default() } else { (parts.explore)(&state) },
        analysis: (!in_lesson && !present).then(|| (parts.analysis)(&state)).flatten(),
        extras: if has_extras { (parts.extras)(&state) } else { Html::default() },
    });
    let stage = if let Some(parts) = lesson {
        (parts.draw)(lesson::Props { parts, solved: state.solved.clone(), waiting: solving.panel.clone() })
    } else if in_lesson {
        html! { <div class="stage card"><p class="loading" role="status">{ words::LOADING }</p></div> }
    } else {
        html! { <div class="stage card"><Stage fits={present}>{ picture }</Stage></div> }
    };
    let layout = in_lesson.then_some("in-lesson").or(analysis.is_some().then_some("with-analysis"));
    html! {
        <>
            <Heading
                cover={handout.cover.clone()}
                keys={parts.keys}
                can_present=true
                has_worksheet={handout.random.is_some()}
                has_steps={parts.has_steps || in_lesson}
                beside_tabs={samples(handout, &text)}
            >
                <guide::Statement ..props.clone() />
            </Heading>
            <div
                class={classes!("workspace", slug.to_string(), layout)}
                ondragover={browser::allow_drop}
                ondrop={files.on_drop.clone()}
            >
                { stage }
                <div class="texts">
                    <TextBox
                        slug={slug.clone()}
                        text={Same(text)}
                        {message}
                        {place}
                        on_file={files.on_file.clone()}
                        carried={link.carried()}
                    >
                        { files.note(&state.text) }
                    </TextBox>
                    <Output slug={slug.clone()} solved={state.solved.clone()}>
                        if !in_lesson { { solving.panel } }
                    </Output>
                </div>
                if let Some(analysis) = analysis { <div class="analysis card">{ analysis }</div> }
            </div>
            if has_extras { { extras }<guide::Mistakes ..props.clone() /> }
        </>
    }
}

pub fn samples(handout: &Handout, text: &Rc<str>) -> Html {
    let buttons = handout.samples.iter().map(|sample| {
        html! {
            <button
                class="chip"
                aria-pressed={(sample.input == *text).to_string()}
                onclick={loading(&sample.input)}
            >
                { sample.name.clone() }
            </button>
        }
    });
    let random = handout
        .random
        .clone()
        .map(|random| move |_| offer_text(random(&mut Rng::new(browser::fresh_seed())).into()));
    let is_own = |text: &Rc<str>| handout.samples.iter().all(|sample| sample.input != *text);
    let has_displaced_own = with_undo(|undo| undo.displaced(text).is_some_and(is_own));
    let bring_back = undoing(true).reform(|_| browser::focus("stage"));
    html! {
        <div class="row samples" role="group" aria-label={words::SAMPLES}>
            <div class="chips">
                <span class="muted" aria-hidden="true">{ words::SAMPLES }</span>
                { for buttons }
                if let Some(random) = random {
                    <button class="chip" onclick={random}>{ icon(Icon::Die) }{ words::RANDOM }</button>
                }
            </div>
            if has_displaced_own {
                <button class="chip own" onclick={bring_back}>{ icon(Icon::Undo) }{ words::MY_INPUT }</button>
            }
        </div>
    }
}

fn loading(input: &Rc<str>) -> Callback<MouseEvent> {
    let input = input.clone();
    Callback::from(move |_| offer_text(input.clone()))
}
