//! The six boxes round a die.

use yew::prelude::*;

use crate::exercises::exam::six_boxes::{Game, Ring, Scene, words};
use crate::i18n::Text;

/// Clockwise from the top left.
const CENTRES: [(i32, i32); 6] = [(-66, -114), (66, -114), (132, 0), (66, 114), (-66, 114), (-132, 0)];

pub fn view(game: &Game, scene: &Scene) -> Html {
    let roll = scene.rolled.checked_sub(1).and_then(|last| game.rolls.get(last)).copied();
    let changes = roll.into_iter().flat_map(Ring::changes).take(scene.changed);
    let gain = |number| changes.clone().find(|(changed, _)| *changed == number).map(|(_, gain)| gain);
    let roller = roll.map(|_| words::NAMES[(scene.rolled - 1) % 2]);
    html! {
        <svg
            class="boxes-ring"
            viewBox="-188 -172 376 340"
            role="img"
            aria-label={words::ring(Text::list(scene.ring.0))}
        >
            <circle class="track" r="132" />
            if let Some((x, y)) = scene.marked_box.map(|number| CENTRES[usize::from(number) - 1]) {
                <rect
                    class="marker"
                    data-flip="marker"
                    x={(x - 44).to_string()}
                    y={(y - 44).to_string()}
                    width="88"
                    height="88"
                    rx="16"
                />
            }
            { for (1..=6).map(|number| one_box(number, scene.ring.holds(number), gain(number))) }
            // A new key makes a new element, which tumbles in.
            <g>
                { for [html! { <g key={scene.rolled} class="tumble">{die(roll)}</g> }] }
            </g>
            <text class="roller" y="48">{ roller.map(|name| name.to_string()).unwrap_or_default() }</text>
        </svg>
    }
}

fn one_box(number: u8, value: i8, gain: Option<i8>) -> Html {
    let (x, y) = CENTRES[usize::from(number) - 1];
    let counter = |at: i32| {
        let in_row = (i32::from(value) - at / 6 * 6).min(6);
        html! {
            <circle
                class="counter"
                cx={(at % 6 * 11 - (in_row - 1) * 11 / 2).to_string()}
                cy={(21 + at / 6 * 10).to_string()}
                r="4"
            />
        }
    };
    html! {
        <g
            class={classes!("box", (value < 0).then_some("negative"))}
            transform={format!("translate({x} {y})")}
        >
            <rect x="-40" y="-40" width="80" height="80" rx="12" />
            <text class="number" x="-27" y="-22">{ number }</text>
            <text class="value" y="9">{ value.to_string().replace('-', "−") }</text>
            { for (0..i32::from(value)).map(counter) }
            if let Some(gain) = gain {
                <g class={classes!("gain", (gain > 0).then_some("up"))} transform="translate(34 -38)">
                    <g class="appear">
                        <circle r="16" />
                        <text y="5">{ if gain > 0 { "+2" } else { "−1" } }</text>
                    </g>
                </g>
            }
        </g>
    }
}

/// 48 units wide, round the origin; blank before the first roll.
pub fn die(face: Option<u8>) -> Html {
    let face = face.unwrap_or(0);
    let pairs = [(12, -12), (12, 12), (12, 0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0, 0)));
    let radius = if face == 1 { "8" } else { "5" };
    let pip = |(x, y): (i32, i32)| html! { <circle cx={x.to_string()} cy={y.to_string()} r={radius} /> };
    // As on dice in this part of the world, the one and the four are red.
    html! {
        <g class={classes!("boxes-die", matches!(face, 1 | 4).then_some("red"))}>
            <rect x="-24" y="-24" width="48" height="48" rx="10" />
            { for pips.map(pip) }
        </g>
    }
}
