//! `#/own`: an exercise in the teachers' format, from a link, a file or Xiti's first weeks, with its tabs.

mod answers;
mod first;
mod opener;
mod starting;
mod statement;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::answers::Answers;
use self::opener::Opener;
use super::files;
use crate::check::task::Task;
use crate::classroom::exercise::Exercise;
use crate::exercises::catalogue::{OWN, TEACHERS};
use crate::exercises::first_weeks::{self, FIRST};
use crate::exercises::{Cover, Entry};
use crate::i18n::Text;
use crate::link::keys::HOMEWORK;
use crate::link::{self, Link};
use crate::web::catalogue::opened::OPENED;
use crate::web::check_tab::{self, Workbench, drafts, rules};
use crate::web::frame::Same;
use crate::web::{Heading, address, browser, storage, store, use_lang, use_link, use_store, words as shared};

link::declare_keys! {
    /// The exercise, packed.
    EXERCISE: String = "ex", Page;
    /// Or else the path of its file.
    FILE: String = "file", Page;
}

/// For the browser's tab: the sum of an `ex`, and on the next line its linked solution.
const PROGRAM_KEY: &str = "xiti.v1.program";

/// An exercise that has been read.
pub struct Opened {
    exercise: Exercise,
    task: Rc<Task>,
    /// Of its `ex`, which is different for every publication. For one of Xiti's, its slug.
    sum: String,
    /// Where it is one of Xiti's.
    entry: Option<&'static Entry>,
}

impl Opened {
    /// A solution that this tab has met whole needs no compiler, after a reload too.
    fn new(exercise: Exercise, packed: &str) -> Self {
        let (sum, kept) = (link::sum_of(packed), storage::recall(PROGRAM_KEY).unwrap_or_default());
        let exercise = match kept.split_once('\n').filter(|(known, _)| *known == sum) {
            Some((_, program)) if exercise.linked.is_none() => exercise.with_program(program),
            _ => exercise,
        };
        Self { task: Rc::new(exercise.task()), exercise, sum, entry: None }
    }

    fn keep_program(exercise: &Exercise, sum: &str) {
        if let Some(program) = exercise.program() {
            storage::keep(Some(PROGRAM_KEY.into()), &format!("{sum}\n{program}"));
        }
    }

    fn cover(&self) -> Cover {
        if let Some(entry) = self.entry {
            return entry.into();
        }
        let (slug, title) = (self.exercise.terms.file_stem().into(), Text::of(&self.exercise.terms.title));
        Cover { slug, title, ..Cover::from(&OWN) }
    }

    fn is_homework(&self) -> bool {
        let path = address::current().get(FILE).unwrap_or_default();
        let names = [path.as_str(), path.rsplit('/').next().unwrap_or_default(), &self.task.slug];
        let is_named = |name: &&str| !name.is_empty() && browser::is_set_as_homework(name);
        self.exercise.terms.homework || address::is_homework() || names.iter().any(is_named)
    }

    /// For the catalogue, with what the link adds to the exercise. Xiti's own are there already.
    fn remember(&self, link: &Link) {
        if self.entry.is_some() {
            return;
        }
        let mut own = rules::only(link).with(HOMEWORK, link.is_on(HOMEWORK));
        for key in [EXERCISE, FILE] {
            link.get(key).into_iter().for_each(|text| own.set(key, text));
        }
        let keys = own.hash().split_once('?').map(|(_, keys)| keys.to_owned()).unwrap_or_default();
        storage::save_setting(
            &[OPENED, &self.task.slug].concat(),
            &format!("{}\n{keys}", self.exercise.terms.title),
        );
    }
}

/// The link that students get. It leaves the language to them.
pub fn link_to(packed: &str) -> Link {
    Link::default().to(OWN.slug).with(EXERCISE, packed.to_owned())
}

/// Goes to the exercise in a file, with the tab and the rules of the link that is open.
fn open_file(text: &str) -> Result<(), Text> {
    let (exercise, packed) = Exercise::from_file(text)?;
    Opened::keep_program(&exercise, &link::sum_of(&packed));
    address::go((*address::current()).clone().without(FILE).without(FIRST).with(EXERCISE, packed));
    Ok(())
}

type Outcome = Result<Same<Opened>, Text>;

/// `None` while a file is on its way, or where the link names no exercise.
#[hook]
fn use_opened(link: &Link) -> Option<Outcome> {
    let opened = |exercise, packed: &str| Same(Rc::new(Opened::new(exercise, packed)));
    let first = first::use_first(link);
    // The credit goes by this key, so nobody else's exercise may open beside it.
    let is_teachers = !link.has(FIRST);
    let from_link = use_memo(link.get(EXERCISE).filter(|_| is_teachers), |packed| {
        packed.as_deref().map(|packed| Ok(opened(Exercise::from_link(packed)?, packed)))
    });
    let path = link.get(FILE).filter(|_| is_teachers && from_link.is_none());
    let fetched = use_store(|| None::<(String, Outcome)>, store::replace);
    let own = fetched.clone();
    use_effect_with(path.clone(), move |path| {
        let Some(path) = path.clone() else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let read = files::fetch(&path).await.and_then(|text| Exercise::from_file(&text));
            if address::current().get(FILE).as_ref() == Some(&path) {
                own.send(Some((path, read.map(|(exercise, packed)| opened(exercise, &packed)))));
            }
        });
    });
    let from_file =
        || fetched.as_ref().filter(|(known, _)| Some(known) == path.as_ref()).map(|(_, own)| own.clone());
    first.or((*from_link).clone()).or_else(from_file)
}

/// Each tab is in a download of its own.
type Tab = fn(&Rc<Opened>) -> Html;

pub fn view(tab: Tab) -> Html {
    html! { <Own {tab} /> }
}

#[derive(Properties)]
struct Props {
    tab: Tab,
}

/// Another tab is another route, whose page starts afresh.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
fn Own(&Props { tab }: &Props) -> Html {
    use_lang();
    let link = use_link();
    let outcome = use_opened(&link);
    let opened = outcome.clone().and_then(Result::ok);
    use_effect_with((opened, rules::only(&link), link.is_on(HOMEWORK)), |(opened, ..)| {
        opened.iter().for_each(|Same(opened)| opened.remember(&address::current()));
    });
    let Same(opened) = match outcome {
        Some(Ok(opened)) => opened,
        None if link.has(FILE) || link.has(FIRST) => {
            return html! { <p class="loading" role="status">{ shared::LOADING }</p> };
        }
        other => return html! { <Opener trouble={other.and_then(Result::err)} /> },
    };
    // Another exercise starts afresh.
    html! { for page in [tab(&opened)] { <key={opened.sum.clone()}>{ page }</> } }
}

pub fn answers_tab(opened: &Rc<Opened>) -> Html {
    html! { <Answers opened={Same(opened.clone())} /> }
}

pub fn mark_tab(opened: &Rc<Opened>) -> Html {
    super::mark_tab(opened.cover(), &opened.task, false)
}

pub fn check_tab(opened: &Rc<Opened>) -> Html {
    let (task, own) = (opened.task.clone(), opened.task.clone());
    let cover = opened.cover();
    let with_program = Callback::from(move |link| drafts::with_code(&own, link));
    html! {
        <>
            <Heading {cover} keys={&[check_tab::KEYS] as &[_]} has_steps=false {with_program} />
            <Workbench {task} is_hunt=false assignment={statement::whole(opened)} />
        </>
    }
}

/// For a projector or an iframe, whose heading has no credit.
fn credit() -> Html {
    let course = if address::current().has(FIRST) { &first_weeks::COURSE } else { &TEACHERS };
    html! { <p class="credit own-credit">{ course.name }</p> }
}
