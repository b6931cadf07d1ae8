//! Three of Xiti's bots against npm's `@kobalab/majiang-ai`, which takes each seat in turn on each seed.
//!
//! Nearly all the time goes to the peer, so one peer a game gives the least error for it.

mod peer;
mod record;

use std::time::Duration;

use nix::time::ClockId;
use xiti::mahjong_bench::Table;

use peer::Peer;
use record::Record;

const DEFAULT_SEEDS: u64 = 150;
const SEEDS_BETWEEN_REPORTS: u64 = 10;

fn main() {
    let seeds = seeds_wanted();
    let (mut peer, mut record) = (Peer::start(), Record::default());
    for seed in 0..seeds {
        if seed > 0 && seed.is_multiple_of(SEEDS_BETWEEN_REPORTS) {
            eprintln!("so far, {record}");
        }
        record.start_seed();
        (0..4).for_each(|peer_seat| play(seed, peer_seat, &mut peer, &mut record));
    }
    peer.stop();
    println!("{record}");
}

fn seeds_wanted() -> u64 {
    // Cargo adds `--bench`.
    let Some(argument) = std::env::args().skip(1).find(|argument| argument != "--bench") else {
        return DEFAULT_SEEDS;
    };
    argument.parse().ok().filter(|&seeds| seeds >= 2).unwrap_or_else(|| {
        eprintln!("the number of seeds must be 2 or more, not {argument:?}");
        std::process::exit(2)
    })
}

fn play(seed: u64, peer_seat: usize, peer: &mut Peer, record: &mut Record) {
    let mut table = Table::new(seed);
    peer.sit(seed, peer_seat);
    loop {
        while let Some((seat, options)) = table.asked() {
            let (code, time) =
                if seat == peer_seat { peer.ask(&table.take_log(), &options) } else { ask_bot(&table) };
            assert!(table.play(&code), "seed {seed}, peer in seat {peer_seat}: {code} is not in {options:?}");
            record.side(seat == peer_seat).decisions.push(time);
        }
        peer.tell(&table.take_log());
        let wins = table.wins();
        (0..4).for_each(|seat| record.side(seat == peer_seat).add_hand(seat, &wins));
        if !table.next_hand() {
            break;
        }
    }
    (0..4).for_each(|seat| record.side(seat == peer_seat).add_place(table.place(seat)));
}

fn ask_bot(table: &Table) -> (String, Duration) {
    let cpu_time = || Duration::from(ClockId::CLOCK_PROCESS_CPUTIME_ID.now().expect("Unix has this clock"));
    let start = cpu_time();
    let code = table.bot_move().expect("a seat is being asked");
    (code, cpu_time() - start)
}
