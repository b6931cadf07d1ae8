//! Playing a problem out. The worker answers each move with the longest defence, and supplies hints.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::layout::Layout;
use super::playing::{Hand, use_hand};
use super::source::{leave_moves, show};
use super::{MoveList, Source, open_problem};
use crate::exercises::xiangqi::xiangqi_mate::coach::{Advice, Coach};
use crate::exercises::xiangqi::xiangqi_mate::problems::PROBLEMS;
use crate::exercises::xiangqi::xiangqi_mate::words;
use crate::i18n::Text;
use crate::web::widgets::{Icon, icon, worker_failed};
use crate::web::worker::{Status, use_job};
use crate::web::{store, use_lang, use_store};
use crate::xiangqi::diagram::{Mark, Tone};
use crate::xiangqi::{Game, Position};

/// Long enough to see one's own move land before the reply.
const REPLY_MILLISECONDS: u32 = 450;

/// What the solver has found in the input's position.
#[derive(Clone, Copy, PartialEq)]
pub enum Mate {
    Unknown,
    In(u8),
    NoneWithin(u8),
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub source: Source,
    pub game: Game,
    pub mate: Mate,
}

/// How many hints were given, and for which position.
#[derive(Clone, Default)]
struct Hints(Option<(Position, u32)>);

impl Hints {
    fn given_for(&self, position: &Position) -> u32 {
        self.0.filter(|(hinted, _)| hinted == position).map_or(0, |(_, count)| count)
    }

    fn give(&mut self, position: Position) {
        self.0 = Some((position, self.given_for(&position) + 1));
    }
}

#[component]
pub(super) fn Solving(Props { source, game, mate }: &Props) -> Html {
    use_lang();
    let Hand { mut diagram, refusal, on_gesture } = use_hand(source, game, Some(source.setup.mover));
    let (attacker, position) = (source.setup.mover, *game.position());
    let coach = if let Mate::In(length) = *mate { Coach::new(game, length) } else { None };
    let tries = use_store(|| 0, store::count);
    let status = use_job((coach.clone(), *tries), |(coach, _)| coach.clone());
    let advice = match status.as_deref() {
        Some(Status::Done(advice)) => Some(*advice),
        _ => None,
    };
    use_effect_with((game.clone(), advice), |(game, advice)| {
        let next = if let Some(Advice::Reply(reply)) = advice { Some(game.with(*reply)) } else { None };
        let pause = next.map(|next| Timeout::new(REPLY_MILLISECONDS, move || show(&next)));
        move || drop(pause)
    });
    let hints = use_store(Hints::default, Hints::give);
    let hints_given = hints.given_for(&position);

    let is_solved = !position.has_move() && position.mover() != attacker;
    let may_move = coach.as_ref().is_some_and(|coach| !coach.is_defending && coach.left > 0)
        && advice != Some(Advice::Escaped);
    let hides_output = !is_solved && !matches!(mate, Mate::NoneWithin(_));
    let (news, mood): (Text, _) = match (*mate, &coach, advice, refusal) {
        (Mate::Unknown, ..) => (words::NOT_READY.into(), "warn"),
        (Mate::NoneWithin(limit), ..) => {
            (Text::sentences([words::no_mate(attacker, limit), words::NOTHING_TO_SOLVE.into()]), "warn")
        }
        _ if is_solved => (Text::sentences([words::SOLVED.into(), game.state()]), "good"),
        (_, None, ..) => (game.state(), "bad"),
        (_, Some(coach), ..) if coach.is_defending => (words::defending(attacker.other()), ""),
        _ if !may_move => (words::escaped(attacker.other()), "bad"),
        (.., Some(why)) => (why, "bad"),
        (.., Some(Advice::Hint(play)), _) if hints_given > 0 => {
            let piece = diagram.setup.describe(play.from);
            if hints_given == 1 {
                diagram.marks.push((play.from, Mark::Hinted));
                (words::hint_piece(piece, play.from), "warn")
            } else {
                diagram.arrow(play, Tone::Answer);
                (words::hint_move(piece, play.from, play.to), "warn")
            }
        }
        (_, Some(coach), ..) => (words::your_move(attacker, coach.left), ""),
    };
    let take_back =
        source.with_game(|game, _| show(&game.clone().cut_to(game.shown().saturating_sub(1) / 2 * 2)));
    let hint = source.with_game(move |game, _| hints.send(*game.position()));
    let is_at_start = game.moves().is_empty().to_string();
    let number = PROBLEMS.iter().position(|problem| problem.setup() == source.setup);
    let next = &PROBLEMS[number.map_or(0, |number| (number + 1) % PROBLEMS.len())];
    let on_gesture = if may_move { on_gesture } else { Callback::noop() };
    html! {
        <Layout source={source.clone()} diagram={Rc::new(diagram)} {on_gesture} {news} {mood}>
            if matches!(status.as_deref(), Some(Status::Failed)) { { worker_failed(tries.callback(|_| ())) } }
            <div class={classes!("xq-tools", hides_output.then_some("xq-unsolved"))}>
                <button aria-disabled={(!may_move).to_string()} data-once="true" onclick={hint}>
                    { if hints_given == 0 { words::HINT } else { words::SHOW_MOVE } }
                </button>
                <button aria-disabled={is_at_start.clone()} onclick={take_back}>
                    { icon(Icon::Undo) }
                    { words::TAKE_BACK }
                </button>
                <button aria-disabled={is_at_start} onclick={|_| leave_moves()}>{ words::START_OVER }</button>
                <button
                    class={classes!(is_solved.then_some("primary"))}
                    data-once="true"
                    onclick={move |_| open_problem(next.input())}
                >
                    { words::NEXT_PROBLEM }
                    { icon(Icon::Next) }
                </button>
            </div>
            <MoveList game={game.clone()} />
            if hides_output { <p class="muted">{ words::BLURRED }</p> }
        </Layout>
    }
}
