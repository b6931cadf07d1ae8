//! The listing's algorithm, line for line, with its steps.

use super::scene::{Card, Mark, Scene, Slot, WHOLE, resting, row};
use super::{Lane, Sorted, merge, words};
use crate::exercises::{Question, Step, Trace};
use crate::i18n::Text;

// Each stage has its own share of the lesson, so that a long run still shows all three.
const DEALS_SHOWN: usize = 40;
const COMPARISONS_SHOWN: u64 = 120;

pub fn sort(numbers: Vec<i32>, trace: &mut impl Trace<Scene>) -> Sorted {
    let mut lanes = deal(numbers, trace);
    for lane in Lane::BOTH {
        let [evens, odds] = &mut lanes;
        let (cards, other) = match lane {
            Lane::Even => (evens, resting(odds, Mark::Plain)),
            Lane::Odd => (odds, resting(evens, Mark::Settled)),
        };
        Bubbles { lane, cards, other }.sort(trace);
    }
    let cards = lanes.concat();
    trace.milestone(|| {
        let step = Step::new(words::PRINTS).code("printf(i == 0").var("size", cards.len());
        (step, Scene { waiting: resting(&cards, Mark::Settled), ..Scene::default() })
    });
    Sorted { evens: lanes[0].len(), numbers: cards.iter().map(|card| card.value).collect() }
}

fn deal(numbers: Vec<i32>, trace: &mut impl Trace<Scene>) -> [Vec<Card>; 2] {
    let card = |at: usize| Card { value: numbers[at], id: at as u32 };
    let waiting = |from: usize| row(numbers.len() - from, [0, 4], &|at| (card(from + at), Mark::Plain));
    trace.milestone(|| {
        let step = Step::new(words::starts(numbers.len())).code("evens = 0").var("size", numbers.len());
        (step, Scene { waiting: waiting(0), ..Scene::default() })
    });
    let mut lanes = [Vec::new(), Vec::new()];
    for (i, &number) in numbers.iter().enumerate() {
        lanes[Lane::of(number) as usize].push(card(i));
        if i >= DEALS_SHOWN {
            trace.skip(1);
            continue;
        }
        trace.step(|| {
            let draw = |lane: &Vec<Card>| {
                let mark = |at: usize| if lane[at] == card(i) { Mark::Moved } else { Mark::Plain };
                row(lane.len(), [0, lane.len().saturating_sub(1)], &|at| (lane[at], mark(at)))
            };
            let step = dealing(i, number).var("evens", lanes[0].len()).var("odds", lanes[1].len());
            (step, Scene { waiting: waiting(i + 1), lanes: lanes.each_ref().map(draw) })
        });
    }
    lanes
}

fn dealing(i: usize, number: i32) -> Step {
    let remainder = number % 2;
    let (say, code) = match remainder {
        0 => (words::deals_even(number), "array[evens++]"),
        1 => (words::deals_odd(number), "spare[odds++]"),
        _ => (words::deals_negative_odd(number), "spare[odds++]"),
    };
    let question = (i == 0 || number <= 0)
        .then(|| Question::choice(words::ask_remainder(number), [-1, 0, 1], remainder));
    Step::new(say).code(code).ask(question).var("i", i).var("array[i]", number).var("array[i] % 2", remainder)
}

/// One lane, as it is bubble sorted.
struct Bubbles<'a> {
    lane: Lane,
    cards: &'a mut [Card],
    /// The other lane, which stands still meanwhile.
    other: Vec<Slot>,
}

impl Bubbles<'_> {
    fn sort(&mut self, trace: &mut impl Trace<Scene>) {
        let size = self.cards.len();
        let all = size as u64 * (size as u64).saturating_sub(1) / 2;
        let (mut made, mut passes) = (0, 0);
        let turns = (1..size).rev().flat_map(|last| (0..last).map(move |j| (last, j)));
        for (last, j) in turns.take(COMPARISONS_SHOWN as usize) {
            if j == 0 {
                passes += 1;
                trace.step(|| self.pass(last));
            }
            let swaps = self.lane.is_before(self.cards[j + 1].value, self.cards[j].value);
            if swaps {
                self.cards.swap(j, j + 1);
            }
            made += 1;
            trace.step(|| self.comparison(last, j, swaps));
        }
        if made < all {
            merge::sort(self.cards, self.lane);
            trace.skip(all - made + (size - 1 - passes) as u64);
        }
        trace.milestone(|| {
            let (name, order) = (self.lane.name(), self.lane.order());
            let say = match all {
                0 => words::nothing_to_sort(name),
                1..=COMPARISONS_SHOWN => words::lane_sorted(name, order, all),
                _ => words::lane_cut_short(name, all),
            };
            let code = ["sort_lane(array, evens)", "sort_lane(array + evens"][self.lane as usize];
            (Step::new(say).code(code).var("size", size), self.scene(resting(self.cards, Mark::Settled)))
        });
    }

    fn pass(&self, last: usize) -> (Step, Scene) {
        let number = self.cards.len() - last;
        let values = self.cards[..=last].iter().map(|card| card.value);
        let carried = values.reduce(|a, b| if self.lane.is_before(a, b) { b } else { a }).unwrap_or_default();
        // It can be asked only of a lane that is drawn whole.
        let question = (last > 1 && self.cards.len() <= WHOLE)
            .then(|| Question::typed(words::ask_carried(self.lane.name(), last + 1), carried));
        let say = words::pass(self.lane.name(), number, last + 1, carried);
        let step = Step::new(say).code("last = size - 1").ask(question).var("last", last);
        (step, self.mid_pass(last, 0, Mark::Plain))
    }

    /// The cards at `j` and after it have just been compared, and are now in order.
    fn comparison(&self, last: usize, j: usize, swapped: bool) -> (Step, Scene) {
        let (first, second) = (self.cards[j].value, self.cards[j + 1].value);
        let (a, b) = if swapped { (first, second) } else { (second, first) };
        let mut say = vec![match self.lane {
            _ if a == b => words::compares_equal(a),
            Lane::Even => words::compares_evens(first, second),
            Lane::Odd => words::compares_odds(first, second),
        }];
        let (outcome, answer, code, mark) = match swapped {
            true => (words::THEY_SWAP, words::SWAP, "lane[j] = lane[j + 1]", Mark::Moved),
            false => (words::THEY_STAY, words::STAY, "if (before(", Mark::Compared),
        };
        say.push(outcome.into());
        if let (wrapped, true) = a.overflowing_sub(b) {
            say.push(words::subtraction_overflows(i64::from(a) - i64::from(b), wrapped));
        }
        let question = j
            .is_multiple_of(2)
            .then(|| Question::choice(words::ask_swap(b, a), [words::SWAP, words::STAY], answer));
        let step = Step::new(Text::sentences(say)).code(code).ask(question).var("last", last).var("j", j);
        (step.var("a", a).var("b", b).var("before(a, b)", u8::from(swapped)), self.mid_pass(last, j, mark))
    }

    /// With `pair` on the cards at `j` and after it.
    fn mid_pass(&self, last: usize, j: usize, pair: Mark) -> Scene {
        let mark = |at: usize| match at {
            _ if at > last => Mark::Settled,
            _ if at == j || at == j + 1 => pair,
            _ => Mark::Plain,
        };
        self.scene(row(self.cards.len(), [j, last], &|at| (self.cards[at], mark(at))))
    }

    fn scene(&self, own: Vec<Slot>) -> Scene {
        let mut lanes = [own, self.other.clone()];
        lanes.swap(0, self.lane as usize);
        Scene { waiting: Vec::new(), lanes }
    }
}
