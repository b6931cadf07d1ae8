//! Dragging pieces with a mouse, a finger or a pen. Anything inside with a `data-place` can be dragged
//! from; a press that ends where it began stays a click. A finger or a pen drags only the piece that is
//! already in hand, since from anywhere else it means to scroll.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::use_look;
use crate::web::widgets::use_latest;
use crate::web::{Store, use_lang, use_store};
use crate::xiangqi::editor::{Gesture, Place};
use crate::xiangqi::{Piece, Point, Setup};

/// In pixels. Phones still send a click after a shorter slip.
const SLIP: i32 = 16;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: Classes,
    pub setup: Setup,
    pub on_gesture: Callback<Gesture>,
    pub children: Html,
}

#[derive(Clone, Copy, PartialEq)]
struct Press {
    from: Place,
    at: (i32, i32),
}

#[derive(Clone, Default)]
struct Drag {
    press: Option<Press>,
    /// Where the piece is, once it is being carried.
    pointer: Option<(i32, i32)>,
}

enum Action {
    Press(Press),
    Carry(i32, i32),
    Release,
}

impl Drag {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Press(press) => *self = Self { press: Some(press), pointer: None },
            Action::Carry(x, y) => self.pointer = self.press.map(|_| (x, y)),
            Action::Release => *self = Self::default(),
        }
    }
}

/// The value of `data-place`.
pub fn name(place: Place) -> String {
    match place {
        Place::Board(point) => point.iccs(),
        Place::Tray(piece) => piece.fen_letter().into(),
        Place::Eraser => String::new(),
    }
}

fn place_of(element: Element) -> Option<Place> {
    let named = element.closest("[data-place]").ok()??.get_attribute("data-place")?;
    Point::all().map(Place::Board).chain(Piece::all().map(Place::Tray)).find(|place| name(*place) == named)
}

fn can_scroll(event: &PointerEvent) -> bool {
    matches!(event.pointer_type().as_str(), "touch" | "pen")
}

fn is_in_hand(element: &Element) -> bool {
    matches!(element.closest("[aria-pressed=true]"), Ok(Some(_)))
}

fn follow_pointer(drag: &Store<Drag, Action>, event: &PointerEvent, on_gesture: &Callback<Gesture>) {
    let Some(Press { from, at }) = drag.press.filter(|_| event.is_primary()) else { return };
    let (x, y, is_carried) = (event.client_x(), event.client_y(), drag.pointer.is_some());
    if event.type_() == "pointermove" {
        if is_carried || (x - at.0).abs().max((y - at.1).abs()) > SLIP {
            drag.send(Action::Carry(x, y));
            if !is_carried {
                on_gesture.emit(Gesture::Grab(from));
            }
        }
        return;
    }
    drag.send(Action::Release);
    on_gesture.emit(match document().element_from_point(x as f32, y as f32).and_then(place_of) {
        _ if !is_carried => return,
        _ if event.type_() == "pointercancel" => Gesture::Escape,
        under if under == Some(from) => return,
        Some(Place::Board(point)) => Gesture::Drop(from, Some(point)),
        // Most likely a scroll that began on the piece in hand.
        _ if can_scroll(event) => Gesture::Escape,
        _ => Gesture::Drop(from, None),
    });
}

#[component]
pub fn Draggable(props: &Props) -> Html {
    use_lang();
    let (look, frame) = (use_look(), use_node_ref());
    let drag = use_store(Drag::default, Drag::apply);
    let (own, on_gesture) = (drag.clone(), props.on_gesture.clone());
    let follow = use_latest(Callback::from(move |event| follow_pointer(&own, &event, &on_gesture)));
    // Always on, since a quick press is over before the redraw that could start listening for its end.
    use_effect_with((), move |()| {
        let listeners = ["pointermove", "pointerup", "pointercancel"].map(|kind| {
            let follow = follow.clone();
            EventListener::new(&document(), kind, move |event| {
                event.dyn_ref::<PointerEvent>().into_iter().for_each(|event| follow.emit(event.clone()));
            })
        });
        move || drop(listeners)
    });

    let carried = |setup: &Setup, place| match place {
        Place::Board(point) => setup.piece(point),
        Place::Tray(piece) => Some(piece),
        Place::Eraser => None,
    };
    let (setup, begin) = (props.setup.clone(), drag.clone());
    let onpointerdown = move |event: PointerEvent| {
        let may_drag = |target: &Element| !can_scroll(&event) || is_in_hand(target);
        let from = event.target_dyn_into().filter(may_drag).and_then(place_of);
        let from = from.filter(|place| carried(&setup, *place).is_some());
        if event.is_primary() && event.button() == 0 {
            let at = (event.client_x(), event.client_y());
            begin.send(from.map_or(Action::Release, |from| Action::Press(Press { from, at })));
        }
    };
    let ghost = || {
        let (piece, (x, y)) = (carried(&props.setup, drag.press?.from)?, drag.pointer?);
        // As shares of the frame, which a projector may have scaled.
        let frame = frame.cast::<Element>()?.get_bounding_client_rect();
        let share = |along: f64, whole: f64| (1000.0 * along / whole) as i32;
        let (left, top) =
            (share(f64::from(x) - frame.x(), frame.width()), share(f64::from(y) - frame.y(), frame.height()));
        Some(html! {
            <div class="xq-ghost" style={format!("--left:{left};--top:{top}")}>
                { super::piece(piece, look) }
            </div>
        })
    };
    let ghost = ghost();
    html! {
        <div ref={frame} class={props.class.clone()} {onpointerdown}>
            { props.children.clone() }
            <>{ ghost }</>
        </div>
    }
}
