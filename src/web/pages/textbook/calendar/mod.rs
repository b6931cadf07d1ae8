//! A month picker and a drawn month.

mod scene;

use yew::prelude::*;

use super::edit_button;
use crate::exercises::textbook::calendar::month::{Month, YEARS, is_leap};
use crate::exercises::textbook::calendar::{Calendar, Scene, Sheet, read, words};
use crate::i18n::{Lang, Phrase, phrases};
use crate::input::for_form;
use crate::web::widgets::{Field, Icon, icon};
use crate::web::{Page, View, lang, replace_text};

phrases! {
    YEAR: "Year", "年份", "年份";
    MONTH: "Month", "月份", "月份";
    PREVIOUS_MONTH: "Previous month", "上個月", "上个月";
    NEXT_MONTH: "Next month", "下個月", "下个月";
    PREVIOUS_YEAR: "Previous year", "上一年", "上一年";
    NEXT_YEAR: "Next year", "下一年", "下一年";
    facts(length, weekday): "{length} days, starting on a {weekday}.", "共 {length} 天，從{weekday}開始。", "共 {length} 天，从{weekday}开始。";
    LEAP_YEAR: "Leap year", "閏年", "闰年";
}

/// The most weeks that a month touches. Drawing them all keeps the buttons still.
const WEEKS: usize = 6;

fn fields(text: &str) -> (String, Option<i32>) {
    read::draft(for_form(text))
}

impl Page for Calendar {
    fn explore(view: &View<Self>) -> Html {
        let (year, number) = fields(&view.text);
        let month = view.answer.as_ref().map(|sheet| sheet.month);
        let turn = |months, label: Phrase, face| {
            let onclick = view.editing_answer(move |sheet| sheet.month.plus(months).map(Month::text));
            let can_turn = month.and_then(|month| month.plus(months)).is_some();
            edit_button(can_turn.then_some(onclick), "square", label.into(), icon(face))
        };
        let choice = |(choice, name): (i32, Phrase)| {
            html! {
                <button
                    aria-pressed={(number == Some(choice)).to_string()}
                    onclick={view.editing(move |text| read::write(&fields(text).0, Some(choice)))}
                >
                    { short(name) }
                </button>
            }
        };
        let invalid = !year.is_empty() && !year.parse().is_ok_and(|year| YEARS.contains(&year));
        let on_text = view.live.editing_with(|text, year: String| read::write(&year, fields(text).1));
        html! {
            <div class="month-explore">
                <div class="stack">
                    <div class="month-turner">
                        { turn(-12, PREVIOUS_YEAR, Icon::Back) }
                        <Field
                            value={year.clone()}
                            label={YEAR}
                            placeholder={YEAR}
                            digits=true
                            {invalid}
                            {on_text}
                            on_several={Callback::from(replace_text)}
                        />
                        { turn(12, NEXT_YEAR, Icon::Next) }
                    </div>
                    <div class="month-choices" role="group" aria-label={MONTH}>
                        { for (1..).zip(words::MONTHS).map(choice) }
                    </div>
                </div>
                <div class="month-sheet">
                    <div class="month-turner">
                        { turn(-1, PREVIOUS_MONTH, Icon::Back) }
                        <h2 aria-live="polite">{ month.map_or(MONTH.into(), words::month_name) }</h2>
                        { turn(1, NEXT_MONTH, Icon::Next) }
                    </div>
                    { grid(view.answer.as_deref(), None) }
                    if let Some(sheet) = &view.answer {
                        <p class="muted">
                            { facts(sheet.month.length(), words::WEEKDAYS[sheet.count.column() as usize]) }
                            if is_leap(sheet.month.year()) { { " " }<span class="badge">{ LEAP_YEAR }</span> }
                        </p>
                    }
                </div>
            </div>
        }
    }

    fn scene(sheet: &Sheet, scene: &Scene) -> Html {
        scene::view(sheet, *scene)
    }
}

/// `Mon` or `Sep` in English; `一` or `9 月` in Chinese.
fn short(name: Phrase) -> &'static str {
    match lang() {
        Lang::En => &name.in_lang(Lang::En)[..3],
        chinese => name.in_lang(chinese).trim_start_matches("星期"),
    }
}

/// With a `scene`, only as much as has been printed.
fn grid(sheet: Option<&Sheet>, scene: Option<Scene>) -> Html {
    let reached = |at: Scene| scene.is_none_or(|scene| scene >= at);
    let cell = |week: usize, column: usize| match sheet.and_then(|sheet| sheet.weeks.get(week)?.get(column)) {
        Some(&Some(day)) if reached(Scene::Day(day)) => html! {
            <td class="day">
                if scene == Some(Scene::Day(day)) { <i class="textbook-cursor" data-flip="cursor" /> }
                { day }
            </td>
        },
        Some(None) if scene.is_some() && reached(Scene::Blanks) => html! { <td class="blank" /> },
        _ => html! { <td /> },
    };
    let name = |name: Phrase| html! { <th scope="col" abbr={name}>{ short(name) }</th> };
    let row = |week| html! { <tr>{ for (0..7).map(|column| cell(week, column)) }</tr> };
    html! {
        <table class="month-grid" aria-label={sheet.map(|sheet| words::month_name(sheet.month).to_string())}>
            <thead>
                <tr class={(!reached(Scene::Heading)).then_some("later")}>
                    { for words::WEEKDAYS.map(name) }
                </tr>
            </thead>
            <tbody>{ for (0..WEEKS).map(row) }</tbody>
        </table>
    }
}
