//! The mahjong bots over 200 games among themselves: how they play, and how long a decision takes.

use std::time::Duration;

use xiti::mahjong_bench::Trial;

const GAMES: u64 = 200;
/// Quoted for npm's `@kobalab/majiang-ai`, not measured here.
const PEER_95TH_PERCENTILE: Duration = Duration::from_millis(190);

fn main() {
    let Trial { decisions: mut times, hands, drawn, dealt_in, riichi, called } = Trial::of(GAMES);
    let percent = |count: usize, of: usize| 100.0 * count as f64 / of as f64;
    println!("mahjong bots: {GAMES} games, {hands} hands, {:.1}% drawn", percent(drawn, hands));
    let [dealt_in, riichi, called] = [dealt_in, riichi, called].map(|count| percent(count, 4 * hands));
    println!("  per player and hand: deal-in {dealt_in:.1}%, riichi {riichi:.1}%, calls {called:.1}%");
    times.sort_unstable();
    let [median, slow] = [50, 95].map(|percentile| times[times.len() * percentile / 100]);
    let ratio = PEER_95TH_PERCENTILE.div_duration_f64(slow);
    println!("  {} decisions: median {median:.1?}, 95th percentile {slow:.1?}", times.len());
    println!("  that is 1/{ratio:.0} of the {PEER_95TH_PERCENTILE:?} quoted for @kobalab/majiang-ai");
}
