//! The teacher's points and seed, which are kept on the device.

use yew::prelude::*;

use super::words;
use crate::classroom::marking::scheme::{Change, Grade, Points, Scheme, read_seed};
use crate::i18n::Text;
use crate::web::widgets::Field;
use crate::web::{Store, browser, storage, store, use_lang, use_store};

fn stored(slug: &str) -> Scheme {
    Scheme::read(slug, &storage::keys(), storage::load)
}

fn save(slug: &str, change: Change) {
    let (key, text) = change.stored(slug);
    match change {
        Change::ByHand(_, None) => storage::remove(&key),
        Change::ByHand(..) => _ = storage::save_work(&key, &text),
        Change::Seed(_) | Change::Points(..) => storage::save_setting(&key, &text),
    }
}

/// The scheme as storage has it, with a seed, and what changes it there.
#[hook]
pub fn use_scheme(slug: &str) -> (Store<Scheme, Scheme>, Callback<Change>) {
    let with_seed = |slug: &str| {
        if stored(slug).seed.is_none() {
            // Past the students' own seed.
            save(slug, Change::Seed(2 + browser::fresh_seed()));
        }
        stored(slug)
    };
    let scheme = use_store(|| with_seed(slug), store::replace);
    let (own, watcher) = (scheme.clone(), scheme.clone());
    let on_change = use_callback(slug.to_owned(), move |change, slug| {
        save(slug, change);
        own.send(with_seed(slug));
    });
    use_effect_with(slug.to_owned(), move |slug| {
        let slug = slug.clone();
        let listener = storage::watch(move || watcher.send(with_seed(&slug)));
        move || drop(listener)
    });
    (scheme, on_change)
}

/// What a field sets.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Seed,
    Points(Grade),
    ByHand(u64),
}

impl Setting {
    fn read(self, text: &str) -> Option<Change> {
        Some(match self {
            Self::Seed => Change::Seed(read_seed(text)?),
            Self::Points(grade) => Change::Points(grade, Points::read(text)?),
            Self::ByHand(digest) if text.trim().is_empty() => Change::ByHand(digest, None),
            Self::ByHand(digest) => Change::ByHand(digest, Some(Points::read(text)?)),
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setting: Setting,
    pub value: AttrValue,
    pub label: Text,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    pub on_change: Callback<Change>,
}

/// What cannot be read is marked, and gives way to the value in force when the field is left.
#[component]
pub fn NumberField(Props { setting, value, label, id, on_change }: &Props) -> Html {
    use_lang();
    let is_refused = use_store(|| false, store::replace);
    let (setting, on_change) = (*setting, on_change.clone());
    let on_text =
        is_refused.callback(move |text: String| setting.read(&text).map(|one| on_change.emit(one)).is_none());
    html! {
        <span class="mark-number" onfocusout={is_refused.callback(|_| false)}>
            <Field id={id.clone()} {value} label={label.clone()} invalid={*is_refused} {on_text} />
        </span>
    }
}

pub fn card(scheme: &Scheme, has_seed: bool, on_change: &Callback<Change>) -> Html {
    let field = |label: Text, id: String, setting, value: String| {
        html! {
            <label>
                <span>{ label.clone() }</span>
                <NumberField id={AttrValue::from(id)} {setting} {value} {label} {on_change} />
            </label>
        }
    };
    let points = |grade: Grade| {
        let id = format!("points-{}", grade.name());
        field(grade.title().into(), id, Setting::Points(grade), scheme.points(grade).to_string())
    };
    let seed = scheme.seed.unwrap_or_default();
    let pass = scheme.points(Grade::Pass).to_string();
    html! {
        <details id="scheme" class="card mark-scheme">
            <summary>
                { if has_seed { words::points_and_seed(pass, seed) } else { words::points(pass) } }
            </summary>
            <div class="stack">
                <div class="mark-scheme-fields">{ for Grade::ALL.map(points) }</div>
                <p class="muted">{ words::POINTS_NOTE }</p>
                if has_seed {
                    <div class="mark-scheme-fields">
                        { field(words::SEED.into(), "seed".into(), Setting::Seed, seed.to_string()) }
                    </div>
                    <p class="muted">{ words::SEED_NOTE }</p>
                }
            </div>
        </details>
    }
}
