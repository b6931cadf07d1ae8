//! The mahjong bots over 200 games among themselves: how they play, and how long a decision takes.

use xiti::mahjong_bench::Trial;

const GAMES: u64 = 200;

fn main() {
    let Trial { decisions: mut times, hands, drawn, dealt_in, riichi, called } = Trial::of(GAMES);
    let percent = |count: usize, of: usize| 100.0 * count as f64 / of as f64;
    println!("mahjong bots: {GAMES} games, {hands} hands, {:.1}% drawn", percent(drawn, hands));
    let [dealt_in, riichi, called] = [dealt_in, riichi, called].map(|count| percent(count, 4 * hands));
    println!("  per player and hand: deal-in {dealt_in:.1}%, riichi {riichi:.1}%, calls {called:.1}%");
    times.sort_unstable();
    let [median, slow] = [50, 95].map(|percentile| times[times.len() * percentile / 100]);
    println!("  {} decisions: median {median:.1?}, 95th percentile {slow:.1?}", times.len());
}
