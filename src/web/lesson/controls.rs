//! The player's buttons and `#step`.

use yew::prelude::*;

use super::words;
use crate::exercises::player::{Action, Player, SPEEDS};
use crate::i18n::Phrase;
use crate::web::browser;
use crate::web::widgets::{Icon, icon};

pub fn view(player: &Player, at: usize, last: usize, act: &Callback<Action>, extras: Html) -> Html {
    // `aria-disabled`, since a disabled button would drop the keyboard's focus at either end.
    let button = |name: Phrase, picture, action: Action, is_idle: bool| {
        let class = classes!("square", matches!(action, Action::PlayOrPause).then_some("primary"));
        html! {
            <button
                {class}
                aria-label={name}
                title={name}
                aria-disabled={is_idle.then_some("true")}
                onclick={act.reform(move |_| action.clone())}
            >
                { icon(picture) }
            </button>
        }
    };
    let (play, play_icon) =
        if player.is_playing { (words::PAUSE, Icon::Pause) } else { (words::PLAY, Icon::Play) };
    let number = |event: &Event| browser::value_of(event).parse().unwrap_or(0);
    let speeds = SPEEDS.iter().enumerate().map(|(speed, (name, _))| {
        html! { <option value={speed.to_string()} selected={speed == player.speed}>{ *name }</option> }
    });
    html! {
        <div class="controls" role="group" aria-label={words::PLAYER}>
            <div class="transport">
                { button(words::FIRST, Icon::First, Action::Seek(0), at == 0) }
                { button(words::BACK, Icon::Back, Action::Back, at == 0) }
                { button(play, play_icon, Action::PlayOrPause, last == 0) }
                { button(words::NEXT, Icon::Next, Action::Next, at == last) }
                { button(words::LAST, Icon::Last, Action::Seek(usize::MAX), at == last) }
            </div>
            <div class="scrub">
                <input
                    id="step"
                    type="range"
                    min="0"
                    max={last.to_string()}
                    value={at.to_string()}
                    aria-label={words::STEP}
                    aria-valuetext={words::step_of(at, last)}
                    oninput={act.reform(move |event: InputEvent| Action::Seek(number(&event)))}
                />
                <span class="count" aria-hidden="true">{ at }{ " / " }{ last }</span>
            </div>
            <select
                aria-label={words::SPEED}
                title={words::SPEED}
                onchange={act.reform(move |event| Action::Speed(number(&event)))}
            >
                { for speeds }
            </select>
            { extras }
        </div>
    }
}
