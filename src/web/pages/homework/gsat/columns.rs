//! A preview of a table's first rows, and the question of which column holds each subject.

use yew::prelude::*;

use super::words;
use crate::exercises::homework::gsat::Gsat;
use crate::exercises::homework::gsat::cohort::SUBJECTS;
use crate::exercises::homework::gsat::read::names::{Columns, are_usable, column_name};
use crate::exercises::homework::gsat::read::survey::{Preview, Survey, width};
use crate::web::{View, browser, use_lang, use_store};

pub fn preview(rows: &Preview) -> Html {
    let row = |(line, cells): &(usize, Vec<String>)| {
        html! {
            <tr>
                <th scope="row">{ *line }</th>
                { for cells.iter().map(|cell| html! { <td>{cell.clone()}</td> }) }
            </tr>
        }
    };
    let letters = (0..width(rows)).map(|column| html! { <th scope="col">{ column_name(column) }</th> });
    html! {
        <div class="scroll sheet-preview" tabindex="0" role="group" aria-label={words::FIRST_ROWS}>
            <table class="data">
                <tbody><tr><td />{ for letters }</tr>{ for rows.iter().map(row) }</tbody>
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub survey: Survey,
    pub view: View<Gsat>,
}

/// A choice under way belongs to the survey it began from.
#[derive(Clone, Default)]
struct Choice(Option<(Survey, Columns)>);

struct Pick {
    survey: Survey,
    subject: usize,
    column: Option<usize>,
}

impl Choice {
    fn columns(&self, survey: &Survey) -> Columns {
        self.0.as_ref().filter(|(from, _)| from == survey).map_or(survey.columns, |(_, columns)| *columns)
    }

    fn apply(&mut self, Pick { survey, subject, column }: Pick) {
        let mut columns = self.columns(&survey);
        columns[subject] = column;
        self.0 = Some((survey, columns));
    }
}

#[component]
pub fn Chooser(Props { survey, view }: &Props) -> Html {
    use_lang();
    let choice = use_store(Choice::default, Choice::apply);
    let columns = choice.columns(survey);
    let menu = |subject: usize| {
        let from = survey.clone();
        let onchange = choice.callback(move |event: Event| Pick {
            survey: from.clone(),
            subject,
            column: browser::value_of(&event).parse().ok(),
        });
        let option = |column: Option<usize>| {
            let name = column.map_or(words::NOBODY_SAT.to_string(), column_name);
            let (value, selected) =
                (column.map_or(String::new(), |column| column.to_string()), column == columns[subject]);
            // Once a menu has been used, only a new option element can change what it shows.
            html! { <option key={format!("{value}{selected}")} {value} {selected}>{ name }</option> }
        };
        let choices = [None].into_iter().chain((0..width(&survey.preview)).map(Some));
        html! {
            <label>
                { SUBJECTS[subject] }
                <select aria-label={SUBJECTS[subject]} {onchange}>{ for choices.map(option) }</select>
            </label>
        }
    };
    let (survey_now, chosen) = (survey.clone(), choice.clone());
    let apply = view.live.editing_with(move |text, _| {
        let columns = Some(chosen.columns(&survey_now)).filter(are_usable)?;
        browser::focus("stage");
        Some(survey_now.choose(text, &columns))
    });
    html! {
        <div class="stack">
            { preview(&survey.preview) }
            <div class="row column-menus">{ for (0..6).map(menu) }</div>
            <div class="row">
                <button class="primary" disabled={!are_usable(&columns)} onclick={apply}>
                    { words::USE_COLUMNS }
                </button>
                <span role="status">if !are_usable(&columns) { { words::COLUMNS_DIFFER } }</span>
            </div>
        </div>
    }
}
