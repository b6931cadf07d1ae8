//! The steps: the hand is read, each yaku is tested, and the lines are printed.

use super::{Answer, Verdict, words};
use crate::exercises::riichi::conditions::condition;
use crate::exercises::riichi::layout::Parts;
use crate::exercises::riichi::words::{han, worth};
use crate::exercises::{Question, Step, Trace};
use crate::i18n::Text;
use crate::mahjong::yaku::Facts;

#[derive(Default)]
pub struct Scene {
    /// How many parts of the hand have been read, if not all.
    pub read: Option<usize>,
    pub lit: Option<Parts>,
    /// How many yaku have been tested. Until the end, the last of them is the current one.
    pub tested: usize,
    pub has_ended: bool,
}

pub fn read(answer: &Answer, trace: &mut impl Trace<Scene>) {
    let state = &answer.typed.state;
    for (at, group) in state.groups.iter().enumerate() {
        trace.step(|| {
            let state = if group.open { words::OPEN_WORD } else { words::CLOSED_WORD };
            let say = words::reads_group(at + 1, answer.parts[at].name(), words::shape(group.shape), state);
            let step = Step::new(say).code("melds.add").var("open", u8::from(group.open));
            (step, Scene { read: Some(at + 1), ..Scene::default() })
        });
    }
    let Some(reading) = state.reading().filter(|_| answer.typed.fault.is_none()) else { return };
    trace.step(|| {
        let step = match state.pair {
            Some(pair) => Step::new(words::reads_pair(pair)).code("pair = read"),
            None => Step::new(words::READS_SPECIAL).code("== 14"),
        };
        (step, Scene { read: Some(answer.parts.len()), ..Scene::default() })
    });
    trace.step(|| {
        let ([seat, round], closed) = (state.winds, reading.form.is_closed());
        let state = if closed { words::HAND_IS_CLOSED } else { words::HAND_IS_OPEN };
        let step = Step::new(words::reads_rest(reading.winning, seat, round, state)).code("closed = ");
        let step = step.var("winning", reading.winning).var("seat", seat).var("round", round);
        (step.var("closed", u8::from(closed)), Scene::default())
    });
}

/// The step for the last of `answer.tests`.
pub fn tested(answer: &Answer, facts: &Facts) -> (Step, Scene) {
    let test = &answer.tests[answer.tests.len() - 1];
    let (named, yaku) = (test.named, test.named.0);
    let (say, code, value) = match &test.verdict {
        &Verdict::Counts(value) if value < yaku.value(true, true) => {
            (words::counts_less(named, han(value), condition(yaku)), "found.add", value)
        }
        &Verdict::Counts(value) => {
            (words::counts(named, worth(value, yaku.is_yakuman()), condition(yaku)), "found.add", value)
        }
        Verdict::Near(why) => {
            (words::nearly(named, why), if yaku.fits(facts) { "closed_only" } else { "fits(" }, 0)
        }
        Verdict::No => (words::fails(named, condition(yaku)), "fits(", 0),
    };
    let question = (test.verdict != Verdict::No).then(|| match yaku.is_yakuman() {
        true => Question::choice(words::ask_yakuman(named, condition(yaku)), 0..=2_u8, value),
        false => Question::choice(words::ask_han(named, condition(yaku)), 0..=6_u8, value),
    });
    let sum = |yakuman: bool| -> u8 {
        let lines = answer.lines.iter().filter(|(at, _)| answer.tests[*at].named.0.is_yakuman() == yakuman);
        lines.map(|(_, value)| value).sum()
    };
    let step =
        Step::new(say).code(code).ask(question).var("closed", u8::from(facts.closed)).var("yaku", named);
    let lit = (test.verdict != Verdict::No).then_some(test.lit);
    (
        step.var("han", sum(false)).var("yakuman", sum(true)),
        Scene { lit, tested: answer.tests.len(), ..Scene::default() },
    )
}

pub fn hidden(answer: &Answer) -> (Step, Scene) {
    (
        Step::new(words::YAKUMAN_HIDES).code("keep_yakuman").var("han", 0).var("yakuman", answer.total()),
        ending(answer),
    )
}

pub fn printed(answer: &Answer) -> (Step, Scene) {
    let total = worth(answer.total(), answer.is_yakuman);
    let say = match &answer.typed.fault {
        Some(fault) => {
            return (Step::new(words::unreasonable(fault.text())).code("Unreasonable"), ending(answer));
        }
        None if answer.lines.is_empty() => Text::of(words::PRINTS_NO_YAKU),
        None if answer.total() >= 13 => words::prints_kazoe(total),
        None => words::prints(total),
    };
    (
        Step::new(say)
            .code("print(sorted")
            .var(if answer.is_yakuman { "yakuman" } else { "han" }, answer.total()),
        ending(answer),
    )
}

fn ending(answer: &Answer) -> Scene {
    Scene { tested: answer.tests.len(), has_ended: true, ..Scene::default() }
}
