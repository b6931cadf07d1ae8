//! Scores the same random winning hands with Xiti and with `riichienv-core`, on one thread.

use std::hint::black_box;
use std::time::Instant;

use xiti::mahjong_bench::ScoringSample;

const HANDS: u64 = 20_000;
const ROUNDS: usize = 15;

fn hands_a_second(samples: &[ScoringSample], score: fn(&ScoringSample) -> u32) -> f64 {
    let start = Instant::now();
    black_box(samples.iter().map(|sample| u64::from(score(black_box(sample)))).sum::<u64>());
    samples.len() as f64 / start.elapsed().as_secs_f64()
}

fn main() {
    let samples: Vec<_> = (0..HANDS).map(ScoringSample::random).collect();
    // The two take turns and each keeps its best round, so a busy machine slows both alike.
    let (mut xiti, mut peer) = (0_f64, 0_f64);
    for _ in 0..ROUNDS {
        xiti = xiti.max(hands_a_second(&samples, ScoringSample::by_xiti));
        peer = peer.max(hands_a_second(&samples, ScoringSample::by_peer));
    }
    println!("mahjong scoring, {} hands, best of {ROUNDS} rounds", samples.len());
    println!("  xiti            {xiti:>9.0} hands a second");
    println!("  riichienv-core  {peer:>9.0} hands a second");
    println!("  ratio           {:>9.1}", xiti / peer);

    let differing: Vec<_> = samples.iter().filter(|sample| sample.by_xiti() != sample.by_peer()).collect();
    println!("  payments differ on {} hands", differing.len());
    for sample in differing.iter().take(5) {
        println!("    {}: {} against {}", sample.text(), sample.by_xiti(), sample.by_peer());
    }
}
