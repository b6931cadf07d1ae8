//! Knows a classic mistake in a program that fails, by what the program does on a few telling inputs.

use super::judge::Examinee;
use super::report::{Likeness, State, Trial};
use super::run::Program;
use super::{Answer, Breakdown, Case, Subject};
use crate::compiler::FaultKind;
use crate::i18n::{Lang, Phrase};

/// The place of a mistake in its exercise's list, and one way in which it shows.
pub type Sign = (usize, &'static [Probe]);

/// An input that the course allows, and what a program with the mistake does on it.
pub type Probe = (&'static str, Does);

#[derive(Clone, Copy)]
pub enum Does {
    /// The mistake does no harm here, which sets it apart from others.
    Right,
    Wrong,
    /// Gives this wrong answer, made from the right one.
    Prints(fn(&str) -> String),
    /// Gives the answer to this other input.
    AsFor(&'static str),
    /// Gives a wrong or a right answer of which this holds.
    Shows(fn(&str) -> bool),
    /// With a piece of the fault's English message.
    Faults(FaultKind, &'static str),
}

#[derive(Clone, Copy)]
pub struct Classic {
    pub name: Phrase,
    pub why: Phrase,
    /// All must hold. The program goes wrong on the first.
    pub probes: &'static [Probe],
}

/// The first of the subject's mistakes that the program, which went wrong in `shown`, seems to make.
pub async fn likeness(
    subject: &mut Subject,
    examinee: &mut Examinee<'_, impl Program>,
    shown: &Trial,
) -> Option<Likeness> {
    'classics: for Classic { name, why, probes } in subject.classics.clone() {
        let (input, first) = probes[0];
        let explains = match first {
            Does::Faults(kind, _) => shown.faults.first().is_some_and(|fault| fault.kind == kind),
            _ => shown.state != State::Timeout,
        };
        for probe in probes {
            // The verdict stands, whatever becomes of a probe.
            if !explains || examinee.is_worn_out() || !holds(subject, examinee, probe).await.ok()? {
                continue 'classics;
            }
        }
        return Some(Likeness { name: name.into(), why: why.into(), input: input.to_owned() });
    }
    None
}

async fn holds(
    subject: &mut Subject,
    examinee: &mut Examinee<'_, impl Program>,
    &(input, does): &Probe,
) -> Result<bool, Breakdown> {
    let Some(case) = subject.read(input).await? else { return Ok(false) };
    let expected = match does {
        Does::Prints(spoil) => spoil(&case.expected),
        Does::AsFor(other) => match subject.reference.answer(other).await? {
            Answer::Output(answer) => answer,
            Answer::NotValid(_) => return Ok(false),
        },
        _ => case.expected.clone(),
    };
    let Trial { state, faults, got, .. } =
        examinee.try_case(subject, &Case { expected, ..case }).await?.trial;
    Ok(match does {
        Does::Right | Does::Prints(_) | Does::AsFor(_) => state == State::Pass,
        Does::Wrong => state == State::Wrong,
        Does::Shows(holds) => matches!(state, State::Pass | State::Wrong) && holds(&got.text),
        Does::Faults(kind, piece) => faults.first().is_some_and(|fault| {
            fault.kind == kind && fault.diagnostic.message.in_lang(Lang::En).contains(piece)
        }),
    })
}
