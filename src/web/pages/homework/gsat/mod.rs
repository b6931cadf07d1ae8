//! The table of students, and each subject's distribution with its five lines.

mod chart;
mod columns;
mod file;
mod scene;
mod students;
mod verdicts;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::columns::Chooser;
use self::file::FileReader;
use super::FORM_SIZE;
use crate::exercises::homework::gsat::read::survey::Survey;
use crate::exercises::homework::gsat::{Gsat, Scene, Standards};
use crate::web::widgets::Folded;
use crate::web::{Page, View};

impl Page for Gsat {
    const FILES: bool = true;

    fn explore(view: &View<Self>) -> Html {
        let survey = Survey::of(&view.text);
        let (is_in_doubt, is_plain) = (survey.is_in_doubt, survey.is_plain);
        let own = view.clone();
        let chooser =
            Callback::from(move |()| html! { <Chooser survey={survey.clone()} view={own.clone()} /> });
        html! {
            <div class="stack">
                <FileReader ..view.clone() />
                if !is_plain { { verdicts::of_long_text(view) } }
                if is_in_doubt {
                    <div class="note warn stack"><b>{ words::WHICH_COLUMNS }</b>{ chooser.emit(()) }</div>
                } else if view.text.len() <= FORM_SIZE {
                    { students::editable(view) }
                } else if let Some(standards) = &view.answer {
                    { students::first_rows(standards) }
                }
                if !is_in_doubt && !is_plain { <Folded summary={words::CHOOSE_COLUMNS} contents={chooser} /> }
            </div>
        }
    }

    fn analysis(_: &View<Self>, standards: &Rc<Standards>) -> Option<Html> {
        Some(chart::distributions(standards))
    }

    fn scene(standards: &Standards, scene: &Scene) -> Html {
        scene::draw(standards, *scene)
    }
}
