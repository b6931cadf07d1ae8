//! What an exercise adds to the shared frame.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

use super::LiveText;
use super::download::Download;
use super::lesson::{self, Taught};
use crate::exercises::{Detail, Exercise, Parsed, Solution};
use crate::input::{Refusal, SIZE_LIMIT};
use crate::link::Declaration;

/// Reading a longer text could take more than a frame.
const SOLVED_AT_ONCE: usize = 30_000;

pub trait Page: Exercise {
    /// Opened and dropped files go to [`View::file`] instead of into the text box.
    const FILES: bool = false;
    /// `false` drops the Random button and the worksheet, where making an input is too heavy for a page.
    const RANDOM: bool = true;
    /// `false` for a tool that records no steps: it has no tabs, and the projector shows `explore`.
    const STEPS: bool = true;

    /// The `KEYS` that the page and its widgets declare.
    const KEYS: &'static [&'static [Declaration]] = &[];

    /// The exercise's own form, board or picker, with a picture of the answer.
    fn explore(view: &View<Self>) -> Html;

    /// More about the answer. It stands under the picture, but after the output where there is one column.
    fn analysis(_view: &View<Self>, _answer: &Rc<Self::Answer>) -> Option<Html> {
        None
    }

    /// The picture at one step. Keep its size steady from step to step.
    fn scene(answer: &Self::Answer, scene: &Self::Scene) -> Html;

    /// Controls of the exercise's own that stand in the player, such as a choice of what to follow.
    fn lesson_tools(_answer: &Self::Answer) -> Html {
        Html::default()
    }

    /// Further `section.card`s, below the output.
    fn extras(_view: &View<Self>) -> Html {
        Html::default()
    }

    /// Puts the whole page inside the contexts that its components read.
    fn in_context(page: Html) -> Html {
        page
    }

    /// A picture of an input, for a worksheet's question. It must not give the answer away.
    fn figure(_input: &str) -> Html {
        Html::default()
    }
}

/// Also serves as a component's properties: `html! { <Editor ..view.clone() /> }`.
#[derive(Properties)]
pub struct View<E: Exercise> {
    /// It may be up to 32 MiB long: past `COMFORTABLE_SIZE`, draw from the answer alone.
    pub text: Rc<str>,
    /// `None` while the text is refused or a worker is busy with it.
    pub answer: Option<Rc<E::Answer>>,
    pub refusal: Option<Refusal>,
    /// For handlers, which must not build on `text` or `answer`.
    pub live: LiveText,
    /// The file last opened or dropped, for a page with [`Page::FILES`].
    pub file: Option<web_sys::File>,
}

impl<E: Exercise> View<E> {
    /// See [`LiveText::editing`].
    pub fn editing<Event>(&self, make: impl Fn(&str) -> String + 'static) -> Callback<Event> {
        self.live.editing(make)
    }

    /// The answer to the text as it is now. `None` where that is refused, or must wait for a worker.
    pub fn current_answer(&self) -> Option<Rc<E::Answer>> {
        let text = self.live.current();
        if Rc::ptr_eq(&text, &self.text) {
            return self.answer.clone();
        }
        Some(attempt::<E>(&text, Parsed::answer)?.ok()?.detail::<E>()?.answer.clone())
    }

    /// A handler that replaces the text with what `make` gives for the current answer, if there are both.
    pub fn editing_answer<Event>(
        &self,
        make: impl Fn(&E::Answer) -> Option<String> + 'static,
    ) -> Callback<Event> {
        let view = self.clone();
        self.live.editing_with(move |_, _| make(&*view.current_answer()?))
    }
}

impl<E: Exercise> Clone for View<E> {
    fn clone(&self) -> Self {
        let Self { text, answer, refusal, live, file } = self;
        Self {
            text: text.clone(),
            answer: answer.clone(),
            refusal: refusal.clone(),
            live: live.clone(),
            file: file.clone(),
        }
    }
}

impl<E: Exercise> PartialEq for View<E> {
    fn eq(&self, other: &Self) -> bool {
        let identity = |view: &Self| view.answer.as_ref().map(Rc::as_ptr);
        Rc::ptr_eq(&self.text, &other.text)
            && identity(self) == identity(other)
            && (&self.refusal, &self.file) == (&other.refusal, &other.file)
    }
}

impl Parts {
    pub const fn of<P: Taught>() -> Self {
        Self {
            solver: P::ENTRY.slug,
            lesson: P::lesson,
            takes_files: P::FILES,
            has_steps: P::STEPS,
            figure: P::figure,
            keys: P::KEYS,
            in_context: P::in_context,
            solve_if_quick: |text| attempt::<P>(text, Parsed::answer),
            unpack: |bytes| Some(Box::new((P::WIRE?.unpack)(bytes)?)),
            explore: |state| P::explore(&state.view()),
            analysis: |state| {
                let view = state.view();
                P::analysis(&view, view.answer.as_ref()?)
            },
            extras: |state| P::extras(&state.view()),
        }
    }
}

impl lesson::Parts {
    pub const fn of<P: Page>() -> Self {
        Self {
            slug: P::ENTRY.slug,
            listing: P::GUIDE.listing,
            solve_if_quick: |text, focus| {
                attempt::<P>(text, |parsed| parsed.with_focus(focus).solve(true, None))
            },
            draw: lesson::draw,
            tools: |solved| Some(P::lesson_tools(&solved.detail::<P>()?.answer)),
            scene: |solved, step| {
                let detail = solved.detail::<P>()?;
                Some(P::scene(&detail.answer, detail.scenes.get(step)?))
            },
        }
    }
}

/// `None` leaves the text to a worker.
fn attempt<E: Exercise>(text: &str, solve: impl FnOnce(Parsed<E>) -> (Solution, Detail<E>)) -> Attempt {
    if E::ALWAYS_SLOW || text.len() > SOLVED_AT_ONCE {
        return (text.len() > SIZE_LIMIT).then(|| Err(Refusal::too_large()));
    }
    let (solution, detail) = match Parsed::<E>::read(text) {
        Ok(parsed) if E::is_slow(&parsed.input) => return None,
        Ok(parsed) => solve(parsed),
        Err(refusal) => return Some(Err(refusal)),
    };
    Some(Ok(Solved { solution: solution.into(), detail: Some(Box::new(detail)) }))
}

pub(super) type Attempt = Option<Result<Solved, Refusal>>;

/// A [`Page`] without its types, so that the frame is compiled once. Its words come apart, as a `Handout`.
#[derive(Clone, Copy)]
pub struct Parts {
    /// Its name in the worker that takes slow inputs.
    pub(super) solver: &'static str,
    pub(super) lesson: fn() -> Download<&'static lesson::Parts>,
    pub(super) keys: &'static [&'static [Declaration]],
    pub(super) in_context: fn(Html) -> Html,
    pub(super) takes_files: bool,
    pub(super) has_steps: bool,
    pub(super) figure: fn(&str) -> Html,
    pub(super) solve_if_quick: fn(&str) -> Attempt,
    pub(super) unpack: fn(&[u8]) -> Option<Box<dyn Any>>,
    pub(super) explore: fn(&State) -> Html,
    pub(super) analysis: fn(&State) -> Option<Html>,
    pub(super) extras: fn(&State) -> Html,
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        self.solver == other.solver
    }
}

pub(super) struct Solved {
    pub solution: Rc<Solution>,
    pub detail: Option<Box<dyn Any>>,
}

impl Solved {
    fn detail<E: Exercise>(&self) -> Option<&Detail<E>> {
        self.detail.as_ref()?.downcast_ref()
    }
}

/// Each run is its own: comparing two by content would cost as much as solving.
impl PartialEq for Solved {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A [`View`] without its types.
pub(super) struct State {
    pub text: Rc<str>,
    pub solved: Option<Rc<Solved>>,
    pub refusal: Option<Refusal>,
    pub live: LiveText,
    pub file: Option<web_sys::File>,
}

impl State {
    fn view<E: Exercise>(&self) -> View<E> {
        View {
            text: self.text.clone(),
            answer: self.solved.as_ref().and_then(|solved| Some(solved.detail::<E>()?.answer.clone())),
            refusal: self.refusal.clone(),
            live: self.live.clone(),
            file: self.file.clone(),
        }
    }
}
