//! The shape of an input, with examples as it is typed, and the samples.

use web_sys::File;
use yew::prelude::*;

use super::fields::Area;
use super::{DeskStore, words};
use crate::classroom::calls::OpenSamples;
use crate::classroom::desk::Action;
use crate::classroom::format::Format;
use crate::i18n::Text;
use crate::input::Refusal;
use crate::web::classroom::files::Chooser;
use crate::web::classroom::reader::{bytes_of, use_reader};
use crate::web::frame::preview;
use crate::web::widgets::{Icon, icon};
use crate::web::{prose, use_lang};

const EXAMPLES: usize = 5;
/// Bytes of an example that is shown whole.
const LONGEST_SHOWN: usize = 1000;

pub fn view(desk: &DeskStore) -> Html {
    let all = &desk.manuscript;
    let typed = (AttrValue::from(all.format.clone()), all.samples.clone(), desk.samples_notice.clone());
    html! { <Inputs {typed} revision={desk.revision} act={desk.callback(|action| action)} /> }
}

#[derive(Properties)]
struct Props {
    /// The format, the samples, and what came of the last file of those.
    typed: (AttrValue, Vec<String>, Option<Text>),
    revision: u32,
    act: Callback<Action>,
}

/// So that typing elsewhere does not make the examples again.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (&self.typed, self.revision) == (&other.typed, other.revision)
    }
}

#[component]
fn Inputs(&Props { typed: (ref text, ref samples, ref notice), revision, ref act }: &Props) -> Html {
    use_lang();
    let shape = use_memo(text.clone(), |text| (!text.trim().is_empty()).then(|| Format::parse(text)));
    let (reader, on_opened) = (use_reader(), act.reform(Action::OpenSamples));
    let on_file = Callback::from(move |file: File| {
        let call = async { Ok(OpenSamples { name: file.name(), bytes: bytes_of(file).await? }) };
        reader.start(call, on_opened.clone());
    });
    let format = shape.as_ref().as_ref().and_then(|shape| shape.as_ref().ok());
    let count = samples.len().max(1);
    let boxes = (0..count)
        .map(|at| sample(at, samples.get(at).map_or("", String::as_str), count, format, revision, act));
    html! {
        <>
            <section class="card stack">
                <h2><label for="format">{ words::FORMAT }</label></h2>
                <Area
                    id="format"
                    value={text.clone()}
                    {revision}
                    is_code=true
                    placeholder="n=1..20\n-100..100{n}"
                    on_text={act.reform(|text| Action::typing(|all| all.format = text))}
                />
                <div id="format-error" role="alert">
                    if let Some(Err(refusal)) = &*shape { { mistake(text, refusal) } }
                </div>
                <div id="examples" class="stack">
                    if let Some(format) = format { { examples(format) } }
                    if shape.is_none() { <p class="muted">{ words::NO_FORMAT }</p> }
                </div>
                { reference() }
            </section>
            <section class="card stack">
                <h2>{ words::SAMPLES }</h2>
                <div class="new-samples">{ for boxes }</div>
                <div class="row">
                    <button id="add-sample" onclick={act.reform(|_| Action::AddSample)}>
                        { icon(Icon::Plus) }
                        { words::ADD_SAMPLE }
                    </button>
                    <Chooser id="samples-file" label={words::OPEN_SAMPLES} accept=".zip,.in,.txt" {on_file} />
                </div>
                <p class="muted" role="status">
                    { prose(notice.clone().unwrap_or(words::SAMPLES_NOTE.into())) }
                </p>
            </section>
        </>
    }
}

fn mistake(text: &str, refusal: &Refusal) -> Html {
    let line = refusal.place.as_ref().and_then(|place| text.lines().nth(place.line.checked_sub(1)?));
    html! {
        <div class="note bad">
            <p>{ prose(refusal.text()) }</p>
            if let Some(line) = line {
                <pre class="new-quoted">{ line.chars().take(200).collect::<String>() }</pre>
            }
        </div>
    }
}

fn examples(format: &Format) -> Html {
    let example = |input: String| {
        html! {
            <li class="printout" tabindex="0">
                <pre>{ if input.len() > LONGEST_SHOWN { preview(&input) } else { input } }</pre>
            </li>
        }
    };
    html! {
        <>
            <p class="muted">{ words::EXAMPLES }</p>
            <ul class="new-examples">{ for format.examples(EXAMPLES).into_iter().map(example) }</ul>
        </>
    }
}

fn sample(
    at: usize,
    text: &str,
    count: usize,
    format: Option<&Format>,
    revision: u32,
    act: &Callback<Action>,
) -> Html {
    let id = if at == 0 { "sample".to_owned() } else { format!("sample-{}", at + 1) };
    let on_text = act.reform(move |text| {
        Action::typing(move |all| {
            all.samples.resize(all.samples.len().max(at + 1), String::new());
            all.samples[at] = text;
        })
    });
    html! {
        <div class="new-field">
            <div class="card-head">
                <label for={id.clone()}>{ words::sample(at + 1) }</label>
                if count > 1 {
                    <button
                        class="quiet square"
                        data-once="true"
                        aria-label={words::remove_sample(at + 1)}
                        onclick={act.reform(move |_| Action::RemoveSample(at))}
                    >
                        { icon(Icon::Close) }
                    </button>
                }
            </div>
            <Area {id} value={text.to_owned()} {revision} is_code=true {on_text} />
            if !text.trim().is_empty() && format.is_some_and(|format| !format.fits(text)) {
                <p class="note warn">{ words::UNFIT_SAMPLE }</p>
            }
        </div>
    }
}

fn reference() -> Html {
    let row = |(item, meaning): (&'static str, _)| {
        html! { <><dt><code>{ item }</code></dt><dd>{ prose(meaning) }</dd></> }
    };
    html! {
        <details class="new-reference">
            <summary>{ words::HOW_TO_FORMAT }</summary>
            <p>{ prose(words::FORMAT_LINES) }</p>
            <dl>{ for words::ITEMS.into_iter().map(row) }</dl>
            <p>{ prose(words::FURTHER_RULES) }</p>
        </details>
    }
}
