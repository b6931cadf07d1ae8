//! Test packs for an online judge.

use yew::prelude::*;

use super::words;
use crate::check::pack::{Layout, MOST_CASES, Pack};
use crate::i18n::Text;
use crate::web::widgets::{Field, Icon, icon};
use crate::web::worker::{self, Status};
use crate::web::{browser, prose, use_lang, words as shared};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub slug: &'static str,
}

#[component]
pub fn Packs(&Props { slug }: &Props) -> Html {
    use_lang();
    let (seed, count) = (use_state(|| "1".to_owned()), use_state(|| "20".to_owned()));
    let said = use_state(|| None::<Text>);
    let running = use_mut_ref(|| None);
    let number = |text: &str| crate::input::fold(text).trim().parse::<u64>().ok();
    let chosen_seed = number(&seed);
    let chosen_count = number(&count).filter(|count| (1..=u64::from(MOST_CASES)).contains(count));
    let save = |layout, name: &'static str| {
        let (running, say) = (running.clone(), said.setter());
        move |_| {
            let Some((seed, count)) = chosen_seed.zip(chosen_count) else {
                return say.set(Some(words::pack_numbers(MOST_CASES)));
            };
            say.set(Some(shared::WORKING.into()));
            let say = say.clone();
            let pack = Pack { slug: slug.to_owned(), seed, count: count as u32, layout };
            running.replace(Some(worker::start(&pack, move |status| match status {
                Status::Running(_) => {}
                Status::Done(Some(packed)) => {
                    browser::download(&format!("{slug}-{seed}-{name}.zip"), "application/zip", &packed.bytes);
                    say.set(Some(words::packed(packed.count)));
                }
                Status::Done(None) | Status::Failed => say.set(Some(shared::WORKER_FAILED.into())),
            })));
        }
    };
    let field = |label, text: &UseStateHandle<String>, is_valid: bool| {
        let set = text.setter();
        html! {
            <label class="row">
                { label }
                <Field
                    {label}
                    value={(**text).clone()}
                    digits=true
                    invalid={!is_valid}
                    on_text={Callback::from(move |text| set.set(text))}
                />
            </label>
        }
    };
    html! {
        <details class="card check-packs">
            <summary>{ words::FOR_TEACHERS }</summary>
            <div class="stack">
                <p>{ words::PACKS }</p>
                <div class="row">
                    { field(words::SEED, &seed, chosen_seed.is_some()) }
                    { field(words::COUNT, &count, chosen_count.is_some()) }
                </div>
                <div class="row">
                    <button onclick={save(Layout::Flat, "flat")}>
                        { icon(Icon::Download) }
                        { "Hydro / QDUOJ" }
                    </button>
                    <button onclick={save(Layout::DomJudge, "domjudge")}>
                        { icon(Icon::Download) }
                        { "DOMjudge" }
                    </button>
                    <span role="status">{ (*said).clone() }</span>
                </div>
                <p class="muted">{ prose(words::command_line(slug)) }</p>
            </div>
        </details>
    }
}
