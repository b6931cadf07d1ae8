//! The picture, under a grid of ninety buttons that is one stop for the Tab key.

use std::rc::Rc;

use yew::prelude::*;

use super::{drag, drawn, use_look, words};
use crate::i18n::Text;
use crate::web::widgets::use_latest;
use crate::web::{browser, store, use_lang, use_store};
use crate::xiangqi::diagram::{Diagram, Look, Mark};
use crate::xiangqi::editor::{Gesture, Place, describe};
use crate::xiangqi::{COLUMNS, Piece, Point, ROWS};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub diagram: Rc<Diagram>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn Board(Props { diagram, on_gesture }: &Props) -> Html {
    use_lang();
    let look = use_look();
    let cursor = use_store(Point::default, store::replace);
    // Handlers that stay the same let an untouched point skip its redraw.
    let on_gesture = use_latest(on_gesture.clone());
    let follow = cursor.clone();
    let on_focus = use_callback((), move |point, ()| follow.send(point));
    let spot = |point: Point| {
        let marks = diagram.marks.iter().filter(|(marked, _)| *marked == point).map(|(_, mark)| *mark);
        html! {
            <Spot
                {point}
                {look}
                code={diagram.setup.code(point)}
                marks={marks.collect::<Vec<_>>()}
                is_tab_stop={*cursor == point}
                on_gesture={on_gesture.clone()}
                on_focus={on_focus.clone()}
            />
        }
    };
    let row = |row: i32| {
        let points = (0..COLUMNS as i32).filter_map(|column| Point::new(row, column));
        html! { <div role="row">{ for points.map(|point| spot(look.seen(point))) }</div> }
    };
    html! {
        <div class="xq-board">
            <div aria-hidden="true">{ for diagram.layers(look).map(drawn) }</div>
            <div class="xq-points" role="grid" aria-label={words::BOARD}>
                { for (0..ROWS as i32).rev().map(row) }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SpotProps {
    point: Point,
    look: Look,
    code: i32,
    marks: Vec<Mark>,
    is_tab_stop: bool,
    on_gesture: Callback<Gesture>,
    on_focus: Callback<Point>,
}

#[component]
fn Spot(props: &SpotProps) -> Html {
    use_lang();
    let &SpotProps { point, look, code, is_tab_stop, ref marks, ref on_gesture, ref on_focus } = props;
    let gesture = on_gesture.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if press(&event, point, look, &gesture).is_some() {
            event.prevent_default();
        }
    };
    let class = classes!((code != 0).then_some("taken"), marks.contains(&Mark::Open).then_some("open"));
    html! {
        <div role="gridcell">
            <button
                id={id(point)}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                {class}
                data-place={drag::name(Place::Board(point))}
                aria-label={name(point, code, marks)}
                aria-pressed={marks.contains(&Mark::Held).then_some("true")}
                onclick={on_gesture.reform(move |_| Gesture::Tap(Place::Board(point)))}
                onfocus={on_focus.reform(move |_| point)}
                {onkeydown}
            />
        </div>
    }
}

fn id(point: Point) -> String {
    format!("point-{}", point.iccs())
}

fn name(point: Point, code: i32, marks: &[Mark]) -> Text {
    let marks = marks.iter().filter_map(|mark| match mark {
        Mark::Open => Some(words::OPEN.into()),
        Mark::InCheck => Some(words::IN_CHECK.into()),
        Mark::Fault(number) => Some(words::fault(number)),
        _ => None,
    });
    Text::list([words::standing(point, describe(code))].into_iter().chain(marks))
}

/// `None` for a key that is not the board's.
fn press(event: &KeyboardEvent, point: Point, look: Look, on_gesture: &Callback<Gesture>) -> Option<()> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let seen = look.seen(point);
    let go = |rows: i32, columns: i32| {
        let next = Point::new((seen.row() + rows).clamp(0, 9), (seen.column() + columns).clamp(0, 8));
        browser::focus(&id(look.seen(next.unwrap_or(seen))));
    };
    match event.key().as_str() {
        "ArrowUp" => go(1, 0),
        "ArrowDown" => go(-1, 0),
        "ArrowLeft" => go(0, -1),
        "ArrowRight" => go(0, 1),
        "PageUp" => go(9, 0),
        "PageDown" => go(-9, 0),
        "Home" => go(0, -8),
        "End" => go(0, 8),
        "Delete" | "Backspace" => on_gesture.emit(Gesture::Type(point, None)),
        key => on_gesture.emit(Gesture::Type(point, Some(Piece::from_letter(key.parse().ok()?)?))),
    }
    Some(())
}
