//! A preview of a table's first rows, and the question of which column holds each subject.

use yew::prelude::*;

use crate::exercises::homework::gsat::Gsat;
use crate::exercises::homework::gsat::cohort::SUBJECTS;
use crate::exercises::homework::gsat::read::names::{are_usable, column_name};
use crate::exercises::homework::gsat::read::survey::{Preview, Survey, width};
use crate::web::pages::homework::words;
use crate::web::{View, browser, use_lang};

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

#[component]
pub fn Chooser(Props { survey, view }: &Props) -> Html {
    use_lang();
    // A choice under way belongs to the survey it began from.
    let choice = use_state(|| None);
    let columns =
        choice.as_ref().filter(|(from, _)| from == survey).map_or(survey.columns, |(_, columns)| *columns);
    let menu = |subject: usize| {
        let (set, from) = (choice.setter(), survey.clone());
        let onchange = move |event: Event| {
            let mut columns = columns;
            columns[subject] = browser::value_of(&event).parse().ok();
            set.set(Some((from.clone(), columns)));
        };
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
    let own = survey.clone();
    let apply = view.editing(move |text| {
        browser::focus("stage");
        own.choose(text, &columns)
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
