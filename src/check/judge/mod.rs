//! Runs a program on one input or on many, and says what came of it.

use super::classic::likeness;
use super::plan::Plan;
use super::report::{Report, State, Trial};
use super::request::Phase;
use super::run::{End, PART_VARIABLE, Program, Run};
use super::shrink::{Attempt, shrink};
use super::trial::{self, judged, limits, unjudged};
use super::{Answer, Breakdown, Case, Subject, USUAL_STEPS, words};
use crate::i18n::Text;

/// Every student meets the same inputs, so a verdict can be repeated and discussed.
pub const SEED: u64 = 1;
/// A program that ends after this share of its limit on some input is slow on the next, rather than stuck.
const SLOW_EFFORT: f64 = 1.0 / 64.0;

/// A program, and what its runs have shown so far.
pub struct Examinee<'a, P> {
    program: &'a mut P,
    /// Of the runs that ended.
    most_effort: f64,
    /// Until it shows that its `main` does not know them.
    has_parts: bool,
}

/// A trial, with how its run ended.
pub struct Tried {
    pub trial: Trial,
    end: End,
}

impl<'a, P: Program> Examinee<'a, P> {
    pub fn new(program: &'a mut P) -> Self {
        Self { program, most_effort: 0.0, has_parts: true }
    }

    pub fn is_worn_out(&self) -> bool {
        self.program.is_worn_out()
    }

    async fn run(&mut self, case: &Case, part: Option<&str>) -> Result<Run, Breakdown> {
        let run = self.program.run(&case.input, part, limits(case.value.steps(), &case.expected)).await?;
        if let End::Exited(_) = run.end {
            self.most_effort = self.most_effort.max(run.effort);
        }
        Ok(run)
    }

    /// Each function alone, where the course tests them so and the program knows how. Else the whole program.
    pub async fn try_case(&mut self, subject: &Subject, case: &Case) -> Result<Tried, Breakdown> {
        let Case { value, input, expected } = case;
        let is_excused = |got: &str| value.excuses(expected, got);
        let mut worst: Option<Tried> = None;
        for part in &subject.parts[..if self.has_parts { subject.parts.len() } else { 0 }] {
            let mut run = self.run(case, Some(part.name)).await?;
            let Some(errors) = run.errors.strip_prefix(&format!("{PART_VARIABLE}={}\n", part.name)) else {
                self.has_parts = false;
                break;
            };
            run.errors = errors.to_owned();
            let end = run.end;
            let mut trial = judged(subject, input, &(part.answer)(input, expected), run, &is_excused);
            trial.explanations.insert(0, part.explanation.into());
            trial.part = Some(part.name.to_owned());
            if trial.state != State::Pass {
                return Ok(Tried { trial, end });
            }
            let concern = |trial: &Trial| (!trial.faults.is_empty(), trial.got.mark.is_some());
            if worst.as_ref().is_none_or(|worst| concern(&trial) > concern(&worst.trial)) {
                worst = Some(Tried { trial, end });
            }
        }
        if let Some(tried) = worst {
            return Ok(tried);
        }
        let run = self.run(case, None).await?;
        Ok(Tried { end: run.end, trial: judged(subject, input, expected, run, &is_excused) })
    }

    /// The simplest input on which the program goes wrong in the same way, and whether that is certain.
    /// Small steps can end in a dead end, so it starts again from the shortest of `others` that does better.
    async fn smallest(
        &mut self,
        subject: &mut Subject,
        (mut case, mut shown): (Case, Tried),
        others: &[&Case],
        report: &dyn Fn(Phase),
    ) -> Result<(Tried, bool), Breakdown> {
        let mut count = 0;
        let mut attempt = async |subject: &Subject, simpler: &Case| {
            if self.program.is_worn_out() {
                return Ok(Attempt::GiveUp);
            }
            count += 1;
            report(Phase::Shrinking { tried: count });
            let tried = self.try_case(subject, simpler).await?;
            if tried.end.is_beyond_xiti() || !is_alike(&shown.trial, &tried.trial) {
                return Ok(Attempt::Passes);
            }
            shown = tried;
            Ok(Attempt::StillFails)
        };
        let mut is_smallest = shrink(subject, &mut case, &mut attempt).await?;
        let length = |case: &Case| case.input.split_whitespace().count();
        let is_better =
            |other: &&Case| length(other) < length(&case) && !other.value.is_error(&other.expected);
        let mut shorter: Vec<_> = others.iter().copied().filter(is_better).cloned().collect();
        shorter.sort_by_key(length);
        for mut other in shorter {
            if let Attempt::StillFails = attempt(subject, &other).await? {
                is_smallest = shrink(subject, &mut other, &mut attempt).await?;
                break;
            }
        }
        Ok((shown, is_smallest))
    }

    /// Says whether a run that used up its steps is slow or stuck.
    fn with_cause(&self, Tried { mut trial, end }: Tried) -> Trial {
        if end == End::TooSlow {
            let is_slow = self.most_effort >= SLOW_EFFORT;
            trial.explanations.pop();
            trial.explanations.push(if is_slow { words::SLOW } else { words::STUCK }.into());
            if !is_slow {
                trial::blame_loop(&mut trial);
            }
        }
        trial
    }

    /// The first input beyond the course on which the program goes wrong.
    async fn beyond(&mut self, subject: &mut Subject) -> Result<Option<Trial>, Breakdown> {
        for input in subject.range.harder_texts() {
            let Answer::Output(expected) = subject.reference.answer(&input).await? else { continue };
            let run = self.program.run(&input, None, limits(USUAL_STEPS, &expected)).await?;
            let trial = judged(subject, &input, &expected, run, &|_| false);
            if trial.state != State::Pass {
                return Ok(Some(Trial { explanations: vec![words::BEYOND.into()], ..trial }));
            }
        }
        Ok(None)
    }
}

/// A fault must stay the same fault, and a failure a failure.
fn is_alike(first: &Trial, other: &Trial) -> bool {
    let has_same_fault =
        first.faults.first().is_none_or(|fault| other.faults.first().is_some_and(|its| fault.is_like(its)));
    let outcome = |trial: &Trial| (trial.state == State::Pass, trial.state == State::Timeout);
    has_same_fault && outcome(first) == outcome(other)
}

/// Without a `random_count`, the subject chooses how many random inputs to try.
#[cfg(any(test, not(target_arch = "wasm32")))]
pub async fn check(
    subject: &mut Subject,
    program: &mut impl Program,
    seed: u64,
    random_count: Option<usize>,
    report: &dyn Fn(Phase),
) -> Result<Report, Breakdown> {
    let random_count = random_count.unwrap_or(subject.range.usual_count());
    let plan = Plan::new(subject, seed, random_count, &|_| true).await?;
    check_plan(subject, program, &plan, report).await
}

pub async fn check_plan(
    subject: &mut Subject,
    program: &mut impl Program,
    plan: &Plan,
    report: &dyn Fn(Phase),
) -> Result<Report, Breakdown> {
    let cases: Vec<_> = plan.fixed.iter().chain(&plan.random).collect();
    let total = cases.len();
    let mut examinee = Examinee::new(program);
    let (mut faulty, mut warnings, mut skipped) = (None, Vec::<Trial>::new(), Vec::new());
    for (done, case) in cases.iter().copied().enumerate() {
        report(Phase::Trying { done, total });
        let mut tried = examinee.try_case(subject, case).await?;
        if tried.trial.state == State::Wrong && examinee.program.learn_prompts(&case.input) {
            tried = examinee.try_case(subject, case).await?;
        }
        if tried.end.is_beyond_xiti() {
            skipped.push(tried.end);
        } else if tried.trial.state != State::Pass {
            let (tried, is_smallest) =
                examinee.smallest(subject, (case.clone(), tried), &cases[done + 1..], report).await?;
            let size = if is_smallest { words::SHRUNK } else { words::PARTLY_SHRUNK };
            let summary = Text::sentences([words::failed_at(done + 1, total), size.into()]);
            let trial = examinee.with_cause(tried);
            let likeness = likeness(subject, &mut examinee, &trial).await;
            return Ok(Report { likeness, ..Report::of(trial, summary) });
        } else if !tried.trial.faults.is_empty() {
            faulty.get_or_insert((case.clone(), tried));
        } else if tried.trial.got.mark.is_some()
            && warnings.iter().all(|known| known.explanations != tried.trial.explanations)
        {
            warnings.push(tried.trial);
        }
    }
    let judged = total - skipped.len();
    let summary = match skipped.first() {
        Some(end) if judged == 0 => return Err(Breakdown::Limit(limit(*end))),
        Some(end) => Text::sentences([words::passed(judged), words::skipped(skipped.len()), limit(*end)]),
        None if plan.is_exhaustive => words::passed_all(total),
        None => words::passed(total),
    };
    let mut outcome =
        Report { warnings, beyond: examinee.beyond(subject).await?, ..Report::new(State::Pass, summary) };
    if let Some(first) = faulty {
        outcome.summary = words::lucky(judged);
        let trial = examinee.smallest(subject, first, &cases, report).await?.0.trial;
        outcome.likeness = likeness(subject, &mut examinee, &trial).await;
        outcome.trial = Some(trial);
    }
    Ok(outcome)
}

fn limit(end: End) -> Text {
    if end == End::TooDeep { words::TOO_DEEP } else { words::THREW }.into()
}

/// Fails where the run says nothing about the program.
pub fn within_limits(run: Run) -> Result<Run, Breakdown> {
    if run.end.is_beyond_xiti() { Err(Breakdown::Limit(limit(run.end))) } else { Ok(run) }
}

/// An input that the student typed, which may lie outside the course's range.
pub async fn try_text(
    subject: &mut Subject,
    program: &mut impl Program,
    input: &str,
) -> Result<Report, Breakdown> {
    if let Some(case) = subject.read(input).await? {
        let tried =
            Examinee::new(program).try_case(subject, &Case { input: input.to_owned(), ..case }).await?;
        if tried.end.is_beyond_xiti() {
            return Err(Breakdown::Limit(limit(tried.end)));
        }
        let summary = if tried.trial.state == State::Pass { words::RIGHT_HERE } else { words::FAILS_HERE };
        return Ok(Report::of(tried.trial, summary.into()));
    }
    let (mut trial, summary) = match subject.reference.answer(input).await? {
        Answer::Output(expected) => {
            let run = within_limits(program.run(input, None, limits(10 * USUAL_STEPS, &expected)).await?)?;
            (judged(subject, input, &expected, run, &|_| false), words::BEYOND_COURSE.into())
        }
        Answer::NotValid(why) => {
            let run = within_limits(program.run(input, None, limits(USUAL_STEPS, "")).await?)?;
            (unjudged(input, run), words::no_answer(why))
        }
    };
    if trial.state == State::Wrong {
        trial.state = State::Pass;
    }
    Ok(Report { is_judged: false, ..Report::of(trial, summary) })
}

#[cfg(test)]
mod tests;
