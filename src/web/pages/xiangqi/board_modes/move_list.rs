//! A game's moves in the chosen notation, two to a row.

use yew::prelude::*;

use super::words;
use crate::web::board::use_look;
use crate::web::use_lang;
use crate::xiangqi::{Game, Side};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    /// Is given the number of half-moves to show. Without it the list is only read.
    #[prop_or_default]
    pub on_seek: Option<Callback<usize>>,
}

#[component]
pub fn MoveList(Props { game, on_seek }: &Props) -> Html {
    use_lang();
    let (look, list) = (use_look(), use_node_ref());
    use_effect_with((list.clone(), game.shown()), |(list, _)| reveal_current(list).unwrap_or_default());
    let moves = game.record().zip(1..).map(|((position, play), ply)| {
        let name = look.notation.write(position, play, look.lang);
        let current = (ply == game.shown()).then_some("step");
        let class = if position.mover() == Side::Red { "red" } else { "black" };
        html! {
            <li {class}>
                if let Some(on_seek) = on_seek {
                    <button class="quiet" aria-current={current} onclick={on_seek.reform(move |_| ply)}>
                        { name }
                    </button>
                } else {
                    <span aria-current={current}>{ name }</span>
                }
            </li>
        }
    });
    let class = classes!("xq-moves", on_seek.is_some().then_some("scroll"));
    html! { <ol ref={list} {class} aria-label={words::MOVES}>{ for moves }</ol> }
}

/// Scrolls the list alone; `scrollIntoView` would move the page too.
fn reveal_current(list: &NodeRef) -> Option<()> {
    let list = list.cast::<web_sys::Element>()?;
    let current = list.query_selector("[aria-current]").ok()??.get_bounding_client_rect();
    let below_top = (current.y() - list.get_bounding_client_rect().y()) as i32;
    list.set_scroll_top(list.scroll_top() + below_top - list.client_height() / 2);
    Some(())
}
