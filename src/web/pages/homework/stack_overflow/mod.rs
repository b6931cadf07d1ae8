//! The program, its controls, and memory drawn to scale.

mod words;

use std::rc::Rc;

use yew::prelude::*;

use crate::exercises::homework::stack_overflow::form::{FormState, Part};
use crate::exercises::homework::stack_overflow::{
    Program, Scene, StackOverflow, Storage, TYPES, Verdict, size,
};
use crate::i18n::Phrase;
use crate::web::widgets::Field;
use crate::web::{Page, View, browser, prose};

impl Page for StackOverflow {
    fn explore(view: &View<Self>) -> Html {
        let draft = form_in(&view.text);
        html! {
            <div class="stack">
                <div class="memory-controls">
                    { choice(view, &draft, Part::Type, words::TYPE, &TYPES.map(|(name, _)| name)) }
                    { amount(view, &draft, Part::Count, words::ELEMENTS) }
                    { choice(view, &draft, Part::Place, words::PLACE, &Storage::ALL.map(Storage::keyword)) }
                    { amount(view, &draft, Part::Limit, words::LIMIT) }
                </div>
                if let Some(program) = &view.answer {
                    <pre class="memory-program" role="group" aria-label={words::PROGRAM}>
                        { program.source() }
                    </pre>
                    { Self::scene(program, &program.scene()) }
                    <p class={classes!("note", tone(program.verdict()))}>{ prose(program.reason()) }</p>
                }
            </div>
        }
    }

    fn analysis(view: &View<Self>, program: &Rc<Program>) -> Option<Html> {
        remedies(view, program)
    }

    fn scene(program: &Program, scene: &Scene) -> Html {
        // The scale follows the step, so that growth can be seen even where the array dwarfs the limit.
        let (limit, whole) = (program.limit(), scene.bytes.max(program.limit() / 4 * 5));
        let share = |name, bytes: u64| format!("--{name}:calc({}% / 1000)", bytes * 100_000 / whole);
        let width = |bytes| share("part", bytes);
        let names = [words::STACK, words::STATIC_DATA, words::HEAP];
        let region = |(storage, name): (Storage, Phrase)| {
            let (is_stack, is_here) =
                (storage == Storage::Local, storage == scene.storage && scene.bytes > 0);
            let excess = if is_stack && is_here { scene.bytes.saturating_sub(limit) } else { 0 };
            let within = scene.bytes - excess;
            html! {
                <div class="memory-region">
                    <p class="row">
                        <b>{ name }</b>
                        if is_stack { <span class="muted">{ words::limit_at(size(limit)) }</span> }
                        if is_here { <span class="badge blue">{ words::array_of(size(scene.bytes)) }</span> }
                        if excess > 0 { <span class="badge bad">{ words::past_limit(size(excess)) }</span> }
                    </p>
                    <div
                        class={classes!("memory-track", is_stack.then_some("limited"))}
                        style={share("room", limit)}
                    >
                        if is_stack { <i class="room" style={width(limit)} /> }
                        if is_here { <i class="block" data-flip="array" style={width(within)} /> }
                        if excess > 0 { <i class="excess" style={width(excess)} /> }
                    </div>
                </div>
            }
        };
        html! {
            <div class="stack memory">
                { for Storage::ALL.into_iter().zip(names).map(region) }
                <p class="row memory-verdict">
                    <span class="muted">{ words::TO_SCALE }</span>
                    if let Some(verdict) = scene.verdict {
                        <b class={classes!("badge", tone(verdict))}>{ verdict.name() }</b>
                    }
                </p>
            </div>
        }
    }
}

fn form_in(text: &str) -> FormState {
    FormState::read(text.get(..1000).unwrap_or(text))
}

fn tone(verdict: Verdict) -> &'static str {
    ["bad", "warn", "good", "good"][verdict as usize]
}

fn choice(
    view: &View<StackOverflow>,
    draft: &FormState,
    part: Part,
    name: Phrase,
    choices: &[&'static str],
) -> Html {
    let button = |&word: &&'static str| {
        let choose = view.editing(move |text| form_in(text).with(part, word));
        html! {
            <button class="mono" aria-pressed={(draft.get(part) == word).to_string()} onclick={choose}>
                { word }
            </button>
        }
    };
    html! {
        <>
            <span aria-hidden="true">{ name }</span>
            <div>
                <div class="segmented" role="group" aria-label={name}>{ for choices.iter().map(button) }</div>
            </div>
        </>
    }
}

fn amount(view: &View<StackOverflow>, draft: &FormState, part: Part, name: Phrase) -> Html {
    let on_text = view.live.editing_with(move |text, typed: String| form_in(text).with(part, &typed));
    let (stops, at) = draft.stops(part);
    let last = stops.len() - 1;
    let slide = on_text.reform(move |event: InputEvent| {
        stops[browser::value_of(&event).parse().unwrap_or(0).min(last)].to_string()
    });
    let value = draft.get(part).to_owned();
    let refused_word =
        view.refusal.as_ref().and_then(|refusal| view.text.get(refusal.place.as_ref()?.bytes.clone()));
    html! {
        <>
            <span aria-hidden="true">{ name }</span>
            <div class="row">
                <Field
                    class="mono"
                    label={name}
                    invalid={refused_word == Some(&value)}
                    value={value.clone()}
                    {on_text}
                    digits=true
                />
                <input
                    type="range"
                    max={last.to_string()}
                    value={at.to_string()}
                    oninput={slide}
                    aria-label={words::slider(name)}
                    aria-valuetext={value}
                />
            </div>
        </>
    }
}

fn remedies(view: &View<StackOverflow>, program: &Program) -> Option<Html> {
    let remedies = program.remedies();
    let item = |(name, cost, mended): &(_, Phrase, Program)| {
        let mended = *mended;
        let apply = view.editing(move |_| {
            // The list goes away once the program runs.
            browser::focus("stage");
            mended.text()
        });
        let (name, cost) = (prose(name), prose(cost));
        html! { <li><button onclick={apply}>{ name }</button><p class="muted">{ cost }</p></li> }
    };
    (!remedies.is_empty()).then(|| {
        html! {
            <div class="stack">
                <h2>{ words::WAYS_TO_MEND }</h2>
                <ul class="memory-remedies">{ for remedies.iter().map(item) }</ul>
            </div>
        }
    })
}
