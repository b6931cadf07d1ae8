//! The steps: one number taken apart, then what the search did and what it saved.

use super::decimal::Decimal;
use super::search::Outcome;
use super::{Flowers, Scene, grouped, words};
use crate::exercises::{Question, Step, Trace};

/// Only the table of powers comes before it.
pub const FIRST_PEELING_STEP: usize = 1;

pub fn teach(flowers: &Flowers, outcome: &Outcome, trace: &mut impl Trace<Scene>) {
    let n = flowers.n;
    trace.milestone(|| {
        let step = Step::new(words::tabulates(n)).code("power[d] *= d");
        (step.var("n", n).var("power[9]", flowers.powers[9].to_string()), Scene::Powers)
    });
    let number = flowers.example(trace.focus());
    take_apart(flowers, number, trace);
    compare_methods(flowers, number, trace);
    replay_search(flowers, outcome, trace);
    trace.milestone(|| {
        let count = flowers.numbers.len();
        let say = if count == 0 { words::none(n) } else { words::prints(count) };
        (Step::new(say).code("%lld").var("found", count), Scene::Numbers)
    });
}

fn take_apart(flowers: &Flowers, number: Decimal, trace: &mut impl Trace<Scene>) {
    let (n, digits) = (flowers.n, number.to_string());
    trace.milestone(|| {
        let step = Step::new(words::takes(&digits)).code("total = 0").var("rest", &digits).var("total", 0);
        (step, Scene::Peel { number, peeled: 0, sum: Decimal::ZERO, judged: false })
    });
    for (place, term) in flowers.peel(number).enumerate() {
        trace.step(|| {
            let (before, after) = (&digits[..n - place], &digits[..n - place - 1]);
            let (power, sum) = (flowers.powers[term.digit].to_string(), term.sum.to_string());
            let question = match place {
                0 => Some(Question::choice(words::ask_digit(before), 0..10_usize, term.digit)),
                1 if sum.len() <= 7 => Some(Question::typed(words::ASK_TOTAL, &sum)),
                _ => None,
            };
            let step = Step::new(words::peels(term.digit, power)).code("total += power").ask(question);
            let rest = if after.is_empty() { "0" } else { after };
            let scene = Scene::Peel { number, peeled: place + 1, sum: term.sum, judged: false };
            (step.var("rest", rest).var("digit", term.digit).var("total", sum), scene)
        });
    }
    trace.milestone(|| {
        let sum = flowers.power_sum(number);
        let (say, answer) = if sum == number {
            (words::is_flower(&digits), words::YES)
        } else {
            (words::is_not_flower(&digits, sum.to_string()), words::NO)
        };
        let question = Question::choice(words::ask_flower(&digits), [words::YES, words::NO], answer);
        let step = Step::new(say).code("power_sum(sum) == sum").ask(question).var("total", sum.to_string());
        (step, Scene::Peel { number, peeled: n, sum, judged: true })
    });
}

fn compare_methods(flowers: &Flowers, number: Decimal, trace: &mut impl Trace<Scene>) {
    let n = flowers.n;
    let [numbers, choices, _] = flowers.work();
    trace.milestone(|| {
        let question = (n <= 7).then(|| Question::typed(words::ask_numbers(n), &numbers));
        let step = Step::new(words::every_number(n, grouped(&numbers))).code("long long power_sum(");
        (step.ask(question).var("n", n), Scene::Work { methods: 1 })
    });
    trace.milestone(|| {
        let sum = flowers.power_sum(number);
        let step = Step::new(words::ORDER_IS_IRRELEVANT).code("choose(digit - 1").var("sum", sum.to_string());
        (step, Scene::Counts { number, sum })
    });
    trace.milestone(|| {
        let say = if choices.len() > numbers.len() {
            words::too_few_to_gain(&choices)
        } else {
            words::every_choice(grouped(&choices))
        };
        (Step::new(say).code("int count = 0").var("n", n), Scene::Work { methods: 2 })
    });
}

fn replay_search(flowers: &Flowers, outcome: &Outcome, trace: &mut impl Trace<Scene>) {
    if let Some(cut) = outcome.widest_cut {
        trace.milestone(|| {
            let digit = cut.low.digit(cut.place);
            let say = words::cuts(cut.free, &cut.low.to_string()[..flowers.n - cut.place], digit, cut.copies);
            let step =
                Step::new(say).code("void choose(").var("left", cut.free).var("sum", cut.low.to_string());
            (step, Scene::Cut(cut))
        });
    }
    for (index, &number) in outcome.found.iter().enumerate() {
        trace.milestone(|| {
            let sum = number.to_string();
            let step =
                Step::new(words::finds(&sum)).code("keep(sum)").var("sum", &sum).var("found", index + 1);
            (step, Scene::Counts { number, sum: number })
        });
    }
    trace.milestone(|| {
        let [numbers, _, branches] = flowers.work();
        let step = Step::new(words::work_done(grouped(branches), grouped(numbers))).code("choose(9, n, 0)");
        (step.var("found", outcome.found.len()), Scene::Work { methods: 3 })
    });
}
