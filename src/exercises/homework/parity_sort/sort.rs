//! The listing's algorithm, line for line, with its steps.

use std::ops::Range;

use super::scene::{Card, Mark, Scene, Slot, resting, row};
use super::{Lane, Sorted, words};
use crate::exercises::{Question, Step, Trace};
use crate::i18n::Text;

// Each stage has its own share of the lesson, so that a long run still shows all three.
const DEALS_SHOWN: usize = 40;
const COMPARISONS_SHOWN: usize = 100;

pub fn sort(numbers: Vec<i32>, trace: &mut Trace<Scene>) -> Sorted {
    let mut lanes = deal(numbers, trace);
    for lane in Lane::BOTH {
        let [evens, odds] = &mut lanes;
        let (cards, other) = match lane {
            Lane::Even => (evens, resting(odds, Mark::Plain)),
            Lane::Odd => (odds, resting(evens, Mark::Settled)),
        };
        let size = cards.len();
        let mut merger = Merger { lane, cards, other, spare: Vec::new(), comparisons: 0 };
        merger.sort(0..size, trace);
        trace.milestone(|| {
            let say = match merger.comparisons {
                0 => words::nothing_to_sort(lane.name()),
                count => words::lane_sorted(lane.name(), lane.order(), count),
            };
            let code = ["sort_lane(array, evens)", "sort_lane(array + evens"][lane as usize];
            (Step::new(say).code(code).var("size", size), merger.scene(resting(merger.cards, Mark::Settled)))
        });
    }
    let cards = lanes.concat();
    trace.milestone(|| {
        let step = Step::new(words::PRINTS).code("printf(i == 0").var("size", cards.len());
        (step, Scene { waiting: resting(&cards, Mark::Settled), ..Scene::default() })
    });
    Sorted { evens: lanes[0].len(), numbers: cards.iter().map(|card| card.value).collect() }
}

fn deal(numbers: Vec<i32>, trace: &mut Trace<Scene>) -> [Vec<Card>; 2] {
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

struct Merger<'a> {
    lane: Lane,
    cards: &'a mut [Card],
    /// The other lane, which stands still meanwhile.
    other: Vec<Slot>,
    spare: Vec<Card>,
    comparisons: usize,
}

impl Merger<'_> {
    fn sort(&mut self, stretch: Range<usize>, trace: &mut Trace<Scene>) {
        if stretch.len() < 2 {
            return;
        }
        let half = stretch.start + stretch.len() / 2;
        let (mut left, mut right) = (stretch.start..half, half..stretch.end);
        self.sort(left.clone(), trace);
        self.sort(right.clone(), trace);

        self.spare.clear();
        if self.comparisons >= COMPARISONS_SHOWN {
            trace.skip(1);
        } else {
            trace.step(|| {
                let step = Step::new(words::merges(left.len(), right.len())).code("while (i < half && j");
                let slots = self.mid_merge(stretch.start, &left, &right, None);
                (step.var("size", stretch.len()).var("half", left.len()), self.scene(slots))
            });
        }
        while !left.is_empty() && !right.is_empty() {
            let (a, b) = (self.cards[right.start], self.cards[left.start]);
            let from_right = self.lane.is_before(a.value, b.value);
            let (taken, passed, source) = if from_right { (a, b, &mut right) } else { (b, a, &mut left) };
            self.spare.push(taken);
            source.start += 1;
            self.comparisons += 1;
            if self.comparisons > COMPARISONS_SHOWN {
                trace.skip(1);
                continue;
            }
            trace.step(|| {
                let slots = self.mid_merge(stretch.start, &left, &right, Some(passed));
                (self.comparison(a.value, b.value, from_right), self.scene(slots))
            });
        }
        self.spare.extend_from_slice(&self.cards[left]);
        self.cards[stretch.start..right.start].copy_from_slice(&self.spare);
    }

    fn comparison(&self, a: i32, b: i32, from_right: bool) -> Step {
        let (first, second) = if from_right { (a, b) } else { (b, a) };
        let mut say = match self.lane {
            _ if a == b => words::compares_equal(a),
            Lane::Even => words::compares_evens(first, second),
            Lane::Odd => words::compares_odds(first, second),
        };
        if let (wrapped, true) = a.overflowing_sub(b) {
            say = Text::sentences([say, words::subtraction_overflows(i64::from(a) - i64::from(b), wrapped)]);
        }
        let question = (a != b && self.comparisons % 2 == 1)
            .then(|| Question::choice(words::ask_first(b, a), [b, a], first));
        let step = Step::new(say).code(["return a > b", "return a < b"][self.lane as usize]).ask(question);
        step.var("a", a).var("b", b).var("before(a, b)", u8::from(from_right))
    }

    /// The lane as if it were merged in place: the cards taken, then what is left of each half.
    fn mid_merge(
        &self,
        start: usize,
        left: &Range<usize>,
        right: &Range<usize>,
        passed: Option<Card>,
    ) -> Vec<Slot> {
        let taken_end = start + self.spare.len();
        let waiting = |card| (card, if Some(card) == passed { Mark::Passed } else { Mark::Merging });
        row(self.cards.len(), [taken_end, right.start], &|at| {
            if !(start..right.end).contains(&at) {
                (self.cards[at], Mark::Plain)
            } else if at < taken_end {
                (self.spare[at - start], if at + 1 == taken_end { Mark::Moved } else { Mark::Settled })
            } else if at < right.start {
                waiting(self.cards[left.start + at - taken_end])
            } else {
                waiting(self.cards[at])
            }
        })
    }

    fn scene(&self, own: Vec<Slot>) -> Scene {
        let mut lanes = [own, self.other.clone()];
        lanes.swap(0, self.lane as usize);
        Scene { waiting: Vec::new(), lanes }
    }
}
