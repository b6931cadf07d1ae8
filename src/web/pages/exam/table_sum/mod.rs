//! Two grids and their sum.

use yew::prelude::*;

use crate::exercises::exam::table_sum::{CELLS, SIZE, Scene, TableSum, Tables, form, words};
use crate::i18n::Text;
use crate::input::COMFORTABLE_SIZE;
use crate::web::widgets::Field;
use crate::web::{Page, View};

impl Page for TableSum {
    fn explore(view: &View<Self>) -> Html {
        if view.text.len() > COMFORTABLE_SIZE {
            return Html::default();
        }
        let typed = form::cells(&view.text);
        let sums = view.answer.as_ref().map_or(vec![String::new(); CELLS], |tables| texts(&tables.sum));
        let editable = |table: usize| {
            grid(words::table(table + 1), &typed[table * CELLS..][..CELLS], &|at, value| {
                let [on_text, on_several] = [form::with_cell, form::with_pasted].map(|with| {
                    view.live.editing_with(move |text, typed: String| with(text, table * CELLS + at, &typed))
                });
                let label = words::cell(table + 1, at / SIZE + 1, at % SIZE + 1);
                let invalid = !value.is_empty() && value.parse::<i32>().is_err();
                html! { <Field value={value.to_owned()} {label} {on_text} {on_several} {invalid} /> }
            })
        };
        equation([
            editable(0),
            editable(1),
            grid(words::SUM.into(), &sums, &|_, sum| html! { <b>{ sum }</b> }),
        ])
    }

    fn scene(tables: &Tables, scene: &Scene) -> Html {
        let shown = |name: &'static str, values: Vec<String>, known: usize| {
            grid(Text::of(name), &values, &|at, value| {
                html! {
                    <>
                        if scene.cursor == Some(at) { <i class="cursor" data-flip={name} /> }
                        if at < known {
                            <b class={classes!((name == "sum").then_some("appear"))}>{ value }</b>
                        }
                    </>
                }
            })
        };
        let [a, b] = tables.addends.each_ref().map(|table| texts(table));
        equation([shown("a", a, CELLS), shown("b", b, CELLS), shown("sum", texts(&tables.sum), scene.filled)])
    }
}

fn texts(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

fn equation([a, b, sum]: [Html; 3]) -> Html {
    html! {
        <div class="table-equation">
            { a }
            <div><span class="sign">{ "+" }</span>{ b }</div>
            <div><span class="sign">{ "=" }</span>{ sum }</div>
        </div>
    }
}

fn grid(name: Text, values: &[String], cell: &dyn Fn(usize, &str) -> Html) -> Html {
    let widest = values.iter().map(String::len).max().unwrap_or(0).clamp(3, 11);
    let row = |i: usize| {
        let cells = (i * SIZE..(i + 1) * SIZE).map(|at| html! { <td>{ cell(at, &values[at]) }</td> });
        html! { <tr><th scope="row">{ i }</th>{ for cells }</tr> }
    };
    html! {
        <table class="number-grid" style={format!("--digits:{widest}")}>
            <caption>{ name }</caption>
            <tbody>
                <tr>
                    <td class="corner">{ "i\\j" }</td>
                    { for (0..SIZE).map(|j| html! { <th scope="col">{j}</th> }) }
                </tr>
                { for (0..SIZE).map(row) }
            </tbody>
        </table>
    }
}
