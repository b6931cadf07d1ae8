//! Tries a teacher's solution as a student's would be tried, before anyone is held to its answers.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::sense::{Looks, senseless};
use super::solution::{self, MOST_OUTPUT};
use super::{Compiled, Sandbox, Service, not_compiled};
use crate::check::compare::{Comparison, Difference, Words};
use crate::check::judge::{self, SEED};
use crate::check::plan::Plan;
use crate::check::report::{Excerpt, Report, State, Trial};
use crate::check::request::{Phase, Request};
use crate::check::run::{End, Limits, Program, Run};
use crate::check::{Answer, Breakdown, Inputs, Subject, USUAL_STEPS, trial};
use crate::compiler::{Clang, Diagnostic, Objects, Purpose, Scaffold, Severity};
use crate::i18n::{Text, phrases};

/// Has the sandbox show another day's clock.
const ANOTHER_DAY: &str = "XITI_DAY=another";
const LIMITS: Limits = Limits { steps: USUAL_STEPS, output: MOST_OUTPUT };
/// A student's check has fewer random inputs where they are heavy, but no fewer than this.
const FEWEST_RANDOM_INPUTS: usize = 40;
const STEPS_OF_A_CHECK: f64 = 2.0 * USUAL_STEPS as f64;
/// A student's program may take this many times the solution's steps.
const SLOWER: f64 = 10.0;
/// With a smaller share of valid inputs than one in this many, a check would have too few.
const RAREST_VALID: usize = 30;
const MOST_PROMPTS: usize = 20;

phrases! {
    FAULTY: "The solution goes wrong on an input. Mend it, narrow the format, or have it exit with status 1 on such an input.",
        "參考解答遇到某組輸入時出錯。請修正它、縮小格式的範圍，或讓它遇到這種輸入時回傳結束碼 1。", "参考程序在某组输入上出错。请修正它、缩小格式的范围，或让它遇到这种输入时返回退出码 1。";
    NOT_BUILT: "The solution could not be built. Start with the first error.", "參考解答無法編譯。請從第一個錯誤改起。", "参考程序无法编译。请从第一个错误改起。";
    BREAKS_RULES: "The solution breaks the exercise's own rules.", "參考解答違反了這一題自己的規則。", "参考程序违反了这道题自己的规则。";
    VARIES: "The output varies from run to run, so it may depend on the clock or on chance. Here are two runs on one input.",
        "每次執行的輸出不一樣，可能用到了時間或亂數。以下是同一組輸入的兩次結果。", "每次运行的输出不一样，可能用到了时间或随机数。以下是同一组输入的两次结果。";
    sample_refused(number, why): "Sample {number} has no answer. {why}", "範例 {number} 沒有答案。{why}", "样例 {number} 没有答案。{why}";
    few_valid(valid, total): "The solution accepts only {valid} of {total} inputs, and exits with a status other than 0 on the rest. Narrow the format, or end `main` with `return 0`.",
        "{total} 組測資中，參考解答只接受 {valid} 組，其餘的結束碼都不是 0。請縮小格式的範圍，或在 `main` 的最後寫 `return 0`。",
        "{total} 组测试数据中，参考程序只接受 {valid} 组，其余的退出码都不是 0。请缩小格式的范围，或在 `main` 的最后写 `return 0`。";
    SILENT: "The solution prints nothing on any input, so every program would pass.", "參考解答對任何輸入都沒有輸出，這樣任何程式都會通過。", "参考程序对任何输入都没有输出，这样任何程序都会通过。";
}

/// A solution that is fit to judge by, with what was learnt of it.
pub struct Vetted {
    pub objects: Objects,
    pub linked: Vec<u8>,
    pub prompts: Vec<String>,
    /// For each sample.
    pub answers: Vec<String>,
    /// What a student's program is allowed on one input.
    pub steps: u64,
    /// How many random inputs a check has time for.
    pub random_count: usize,
    pub valid: usize,
    pub not_valid: usize,
    pub looks: Looks,
}

/// There is nothing yet to compare a solution's output with.
struct Anything;

impl Comparison for Anything {
    fn explanation(&self) -> Text {
        Text::default()
    }

    fn difference(&self, _: &str, _: &str, _: &str) -> Option<Difference> {
        None
    }
}

/// The solution, and what its runs have shown so far.
struct Candidate<'a, C, S: Sandbox> {
    program: Compiled<'a, C, S>,
    source: String,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    valid: usize,
    not_valid: usize,
    looks: Looks,
    most_steps: f64,
    all_steps: f64,
    prompts: BTreeSet<String>,
    varied: Option<Trial>,
}

impl<C: Clang, S: Sandbox> Program for Candidate<'_, C, S> {
    async fn run(&mut self, input: &str, _: Option<&str>, _: Limits) -> Result<Run, Breakdown> {
        let mut run = self.program.run(input, None, LIMITS).await?;
        let (code, tally) = (&self.program.submission.builds[0].loaded()?.code, &mut self.tally);
        let output = String::from_utf8_lossy(&run.output).into_owned();
        if run.end == End::Exited(0) && run.faults.is_empty() {
            let reads_at_end = self.program.sandbox.ask(code, "reads_at_end", 0);
            run.faults.extend(senseless(reads_at_end, &output, [input, &self.source]));
        }
        match run.end {
            End::Exited(0) if run.faults.is_empty() => tally.valid += 1,
            End::Exited(status) if status != 0 => {
                tally.not_valid += 1;
                return Ok(Run::default());
            }
            _ => return Ok(run),
        }
        let steps = run.effort * LIMITS.steps as f64;
        (tally.most_steps, tally.all_steps) = (tally.most_steps.max(steps), tally.all_steps + steps);
        tally.looks.note(&output);
        tally.prompts.extend(solution::prompts_in(&run, &self.source));
        if tally.varied.is_none() {
            let again = self.program.sandbox.execute(code, input, Some(ANOTHER_DAY), LIMITS, None)?.output;
            tally.varied = (again != run.output).then(|| both_runs(input, &run.output, &again));
        }
        Ok(run)
    }

    fn is_worn_out(&self) -> bool {
        self.program.is_worn_out()
    }
}

fn both_runs(input: &str, first: &[u8], second: &[u8]) -> Trial {
    let [first, mut second] = [first, second]
        .map(|output| trial::unjudged(input, Run { output: output.to_vec(), ..Run::default() }));
    let (expected, got) =
        Words.difference(input, &first.got.text, &second.got.text).map(|at| (at.expected, at.got)).unzip();
    second.got.mark = got;
    Trial { state: State::Wrong, expected: Some(Excerpt { mark: expected, ..first.got }), ..second }
}

impl<C: Clang, S: Sandbox> Service<C, S> {
    /// The inner error is the verdict that stops the solution being published.
    pub async fn vet(
        &mut self,
        request: &Request,
        scaffold: Scaffold,
        (range, samples): (Rc<dyn Inputs>, Vec<String>),
        report: &dyn Fn(Phase),
    ) -> Result<Result<Vetted, Report>, Breakdown> {
        let mut program = match self.compiled(request, scaffold, Purpose::Publishing, report) {
            Ok(program) => program,
            Err(reason) => return Ok(Err(not_compiled(vec![Diagnostic::new(Severity::Error, reason)]))),
        };
        let at = program.build_for(None).await?;
        if let Some(refusal) = program.submission.builds[at].refusal(true) {
            let summary = if refusal.breaks_rules { BREAKS_RULES } else { NOT_BUILT }.into();
            return Ok(Err(Report { summary, ..refusal }));
        }
        let mut subject = Subject {
            name: String::new(),
            samples,
            prompts: Vec::new(),
            range,
            by_hand: None,
            comparison: Box::new(Anything),
            reference: Box::new(|_: &str| Answer::Output(String::new())),
            parts: Vec::new(),
            classics: Vec::new(),
        };
        let (enter, source) = (program.entering(), request.files.iter().map(|file| &*file.text).collect());
        let count = subject.range.usual_count();
        let mut candidate = Candidate { program, source, tally: Tally::default() };
        let plan = Plan::new(&mut subject, SEED, count, &|_| true).await?;
        if let Some(mut trial) = judge::check_plan(&mut subject, &mut candidate, &plan, &enter).await?.trial {
            trial.expected = None;
            trial.explanations.retain(|_| trial.state != State::Pass);
            // A fault is no pass here, even with the right output.
            let state = if trial.state == State::Pass { State::Crash } else { trial.state };
            return Ok(Err(Report { state, ..Report::of(trial, FAULTY.into()) }));
        }
        candidate.conclude(&subject.samples, request.rules.strict).await
    }
}

impl<C: Clang, S: Sandbox> Candidate<'_, C, S> {
    /// Under strict rules a student must print the prompts too.
    async fn conclude(
        self,
        samples: &[String],
        is_strict: bool,
    ) -> Result<Result<Vetted, Report>, Breakdown> {
        let Self { mut program, tally, .. } = self;
        let Tally { valid, not_valid, .. } = tally;
        let refusal = |summary| Ok(Err(Report::new(State::Wrong, summary)));
        if let Some(trial) = tally.varied {
            return Ok(Err(Report::of(trial, VARIES.into())));
        }
        let prompts = Vec::from_iter(tally.prompts.into_iter().filter(|_| !is_strict).take(MOST_PROMPTS));
        let mut answers = Vec::new();
        for (number, sample) in (1_usize..).zip(samples) {
            match solution::answer_of(&program.run(sample, None, LIMITS).await?, &prompts) {
                Answer::Output(answer) => answers.push(answer),
                Answer::NotValid(why) => return refusal(sample_refused(number, why)),
            }
        }
        if valid == 0 || valid * RAREST_VALID < valid + not_valid {
            return refusal(few_valid(valid, valid + not_valid));
        }
        if !tally.looks.has_words {
            return refusal(SILENT.into());
        }
        let objects = program.submission.builds[0].loaded()?.objects.clone();
        let linked = program.compiler.link(&objects, super::USUAL_MEMORY.total).await?;
        let affordable = (STEPS_OF_A_CHECK * valid as f64 / tally.all_steps.max(1.0)) as usize;
        let random_count = affordable.max(FEWEST_RANDOM_INPUTS);
        let steps = USUAL_STEPS.max((SLOWER * tally.most_steps) as u64);
        Ok(Ok(Vetted {
            objects,
            linked,
            prompts,
            answers,
            steps,
            random_count,
            valid,
            not_valid,
            looks: tally.looks,
        }))
    }
}
