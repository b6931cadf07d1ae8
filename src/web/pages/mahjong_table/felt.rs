//! The table from above. Each side is drawn as its player sees it, and the style sheet turns it.

use yew::prelude::*;

use super::words;
use crate::exercises::mahjong_table::narration::Names;
use crate::exercises::mahjong_table::picture::{Laid, Picture, Shout, lay_out};
use crate::exercises::mahjong_table::picture::{RIICHI, RON, TSUMO};
use crate::i18n::Text;
use crate::mahjong::Tile;
use crate::mahjong::game::{Exposed, SEATS, Seat, words as game_words};
use crate::web::tiles::Drawn;

const ROW: usize = 6;

/// `on_rack` is the seat whose hand is drawn elsewhere, as buttons.
pub fn felt(picture: &Picture, names: &Names, on_rack: Option<Seat>) -> Html {
    html! {
        <div class="mj-felt">
            { centre(picture) }
            { for SEATS.map(|seat| side(picture, seat, &names[seat], on_rack != Some(seat))) }
        </div>
    }
}

/// A tile with its dora mark.
pub fn marked(picture: &Picture, tile: Tile) -> Drawn {
    let is_dora = picture.is_dora(tile);
    Drawn::new(tile).class(is_dora.then_some("mj-dora")).note(is_dora.then_some(words::DORA))
}

/// The first group lies furthest right, as at a real table.
pub fn melds(melds: &[Exposed], owner: Seat, draw: &dyn Fn(Tile) -> Drawn) -> Html {
    let laid = |laid| match laid {
        Laid::Upright(tile) => draw(tile).html(),
        Laid::Sideways(tile) => draw(tile).turned(true).html(),
        Laid::FaceDown => Drawn::new(None).html(),
    };
    let groups = melds.iter().map(
        |exposed| html! { <span class="mj-row">{ for lay_out(exposed, owner).into_iter().map(laid) }</span> },
    );
    html! {
        if !melds.is_empty() {
            <span class="mj-melds" role="group" aria-label={words::MELDS}>{ for groups }</span>
        }
    }
}

fn centre(picture: &Picture) -> Html {
    let position = picture.position;
    let face_down = (picture.indicators.len()..5).map(|_| Drawn::new(None).html());
    let counter = |class: &'static str, label: Text, count: i32| {
        html! { <span role="img" aria-label={label.clone()} title={label}><i {class} />{ count }</span> }
    };
    html! {
        <div class="mj-centre">
            <b>{ game_words::round(position) }</b>
            <span class="mj-counters">
                { counter("mj-honba", words::honba(position.honba), position.honba) }
                { counter("mj-sticks", words::sticks(position.sticks), position.sticks) }
            </span>
            <span class="mj-row" role="group" aria-label={words::INDICATORS} title={words::INDICATORS}>
                { for picture.indicators.iter().map(|&tile| Drawn::new(tile).html()) }
                <span class="mj-row" aria-hidden="true">{ for face_down }</span>
            </span>
            <span class="mj-left">{ words::tiles_left(picture.draws_left) }</span>
        </div>
    }
}

fn side(picture: &Picture, seat: Seat, name: &Text, with_hand: bool) -> Html {
    let side = &picture.sides[seat];
    let wind = picture.position.wind_of(seat);
    let shout = side.shout.map(|shout| match shout {
        Shout::Call(kind) => game_words::call_name(kind),
        Shout::Riichi => RIICHI,
        Shout::Ron => RON,
        Shout::Tsumo => TSUMO,
    });
    let plate = classes!(
        "mj-plate",
        (seat == picture.turn).then_some("in-turn"),
        (seat == picture.position.dealer).then_some("dealer")
    );
    html! {
        <div
            class={classes!("mj-side", shout.is_some().then_some("shouting"))}
            data-seat={seat.to_string()}
            role="group"
            aria-label={words::side(name, wind)}
        >
            <div class={plate}>
                <span class="mj-upright">
                    <b aria-hidden="true">{ words::wind_mark(wind) }</b>
                    { side.score }
                </span>
            </div>
            if side.riichi { <i class="mj-stick" role="img" aria-label={RIICHI} /> }
            { river(picture, seat) }
            if with_hand {
                <span class="mj-name" aria-hidden="true">
                    <span class="mj-upright">{ name.clone() }</span>
                </span>
                <div class="mj-hand">
                    { concealed(picture, seat) }
                    { melds(&side.melds, seat, &|tile| marked(picture, tile)) }
                </div>
            }
            if let Some(shout) = shout {
                <b class="mj-shout" aria-hidden="true">{ shout }</b>
            }
        </div>
    }
}

fn concealed(picture: &Picture, seat: Seat) -> Html {
    let side = &picture.sides[seat];
    let draw = |tile: Option<Tile>| tile.map_or_else(|| Drawn::new(None), |tile| marked(picture, tile));
    let (role, label) = match side.concealed.first() {
        Some(None) => ("img", words::face_down(side.concealed.iter().chain(&side.drawn).count())),
        _ => ("group", words::HAND.into()),
    };
    html! {
        <span class="mj-row" {role} aria-label={label}>
            <>{ for side.concealed.iter().map(|&tile| draw(tile).html()) }</>
            if let Some(tile) = side.drawn { { draw(tile).class("mj-drawn").html() } }
        </span>
    }
}

fn river(picture: &Picture, seat: Seat) -> Html {
    let river = &picture.sides[seat].river;
    let on_offer = river.len().checked_sub(1).filter(|_| picture.discard_on_offer && picture.turn == seat);
    let tile = |at: usize| {
        let discard = river[at];
        let notes = [
            (picture.is_dora(discard.tile), words::DORA),
            (discard.turned, RIICHI),
            (discard.called, words::CALLED),
        ];
        let notes: Vec<_> = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
        marked(picture, discard.tile)
            .turned(discard.turned)
            .class(classes!(
                discard.called.then_some("mj-called"),
                (on_offer == Some(at)).then_some("mj-offer")
            ))
            .note((!notes.is_empty()).then(|| Text::list(notes)))
            .html()
    };
    // The third row runs on for as long as it needs.
    let rows = [0..ROW, ROW..2 * ROW, 2 * ROW..usize::MAX];
    let rows = rows.map(
        |row| html! { <span class="mj-row">{ for (row.start..row.end.min(river.len())).map(tile) }</span> },
    );
    html! { <div class="mj-river" role="group" aria-label={words::DISCARDS}>{ for rows }</div> }
}
