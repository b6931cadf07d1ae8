//! Whole seeded games, checked at every turn and then replayed from their logs.

use crate::mahjong::Tile;
use crate::mahjong::game::*;
use crate::random::Rng;

fn assert_all_accounted_for(referee: &Referee) {
    let hand = referee.hand();
    let mut copies = [[0; 2]; 34];
    let in_play = hand.players.iter().flat_map(|player| player.held().chain(player.public.tiles()));
    in_play.chain(referee.wall.left()).for_each(|tile| copies[tile.kind()][usize::from(tile.is_red())] += 1);
    let in_set = |tile: Tile| if tile.reddened().is_red() { [3, 1] } else { [4, 0] };
    assert!(Tile::kinds().all(|tile| copies[tile.kind()] == in_set(tile)));
    assert_eq!(referee.wall.left().count(), usize::from(hand.draws_left) + 14);
    assert_eq!(hand.scores.iter().sum::<i32>() + hand.position.sticks * STICK, 100_000);
}

fn play_and_replay(seed: u64, mut decide: impl FnMut(&Referee) -> Option<Action>) {
    let mut log = String::new();
    let watch = &mut |event: &Event, game: &Game| log += &mjai::write(event, game);
    let mut referee = Referee::new(seed, ["A", "B", "C", "D"], watch);
    while decide(&referee).is_some_and(|action| referee.act(&action, watch)) || referee.next_hand(watch) {
        assert_all_accounted_for(&referee);
    }
    assert_eq!(referee.game.scores.iter().sum::<i32>(), 100_000, "seed {seed}");

    let mut replayed = Game::default();
    let entries: Vec<_> = log.lines().map(|line| mjai::read(line).unwrap()).collect();
    let followed = mjai::follow(&entries).unwrap();
    assert_eq!(followed.notes, [], "seed {seed}");
    followed.events.iter().for_each(|(_, event)| replayed.apply(event).unwrap());
    assert_eq!((replayed.stage, replayed.scores), (Stage::Ended, referee.game.scores), "seed {seed}");
}

#[test]
fn a_thousand_games_among_bots_lose_no_tile_or_point() {
    const THREADS: u64 = 4;
    std::thread::scope(|scope| {
        for first in 0..THREADS {
            let seeds = (first..1000).step_by(THREADS as usize);
            scope.spawn(|| seeds.for_each(|seed| play_and_replay(seed, bot::decide)));
        }
    });
}

/// Bots avoid most calls and kans, so these players make every one they can, and sometimes decline a win.
#[test]
fn nor_do_games_among_reckless_players() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        play_and_replay(seed, |referee| {
            let (_, options) = referee.asked()?;
            let call = options
                .iter()
                .find(|option| matches!(option, Action::Call(call) if call.kind != CallKind::Chi));
            call.or_else(|| rng.one_in(6).then(|| rng.pick(options)))
                .cloned()
                .or_else(|| bot::decide(referee))
        });
    }
}
