//! A teacher's compiled program as the source of right answers.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Sandbox, USUAL_MEMORY};
use crate::check::compare::last_line;
use crate::check::run::{End, Limits, Run};
use crate::check::subject::Reference;
use crate::check::{Answer, Breakdown, Pending};
use crate::compiler::{Clang, Objects, Sites};
use crate::i18n::phrases;
use crate::input::Transcript;

/// Bytes that a solution may print.
pub(super) const MOST_OUTPUT: usize = 4 << 20;
/// A line that starts with one of these asks for input.
const REQUESTS: [&str; 6] = ["enter ", "please enter", "please input", "please type", "請輸入", "请输入"];
/// So does one that starts with one of these, and ends as a question does.
const TOPICS: [&str; 7] = ["input", "type ", "please", "輸入", "输入", "請", "请"];
/// Such a line tells what became of the last input, so it is part of the answer.
const RETRIES: [&str; 3] = ["again", "重新", "再"];
const QUESTION_ENDS: [char; 6] = [':', '：', '?', '？', '>', '='];

phrases! {
    refused(status): "The solution does not accept this input: it exits with status {status}.", "參考解答不接受這組輸入：它的結束碼是 {status}。", "参考程序不接受这组输入：它的退出码是 {status}。";
    UNFINISHED: "The solution does not finish on this input.", "參考解答執行這組輸入時逾時。", "参考程序运行这组输入时超时。";
    FAULTY: "The solution was not written for this input: something in it is missing, too large or of the wrong kind.",
        "參考解答處理不了這組輸入：可能缺了資料、數值太大，或型別不對。", "参考程序处理不了这组输入：可能缺了数据、数值太大，或类型不对。";
}

/// It is linked and loaded when the first answer is asked for.
pub struct Solution<M: Sandbox> {
    pub machine: M,
    pub objects: Objects,
    /// With this, no compiler is needed.
    pub linked: Option<Vec<u8>>,
    /// What it prints to ask for input, as [`prompts_in`] gives them. They are no part of an answer.
    pub prompts: Vec<String>,
    pub steps: u64,
    pub loaded: OnceCell<M::Loaded>,
}

pub async fn link(objects: &Objects, clang: &impl Clang) -> Result<Vec<u8>, Breakdown> {
    Ok(objects.link(clang, USUAL_MEMORY.total).await?)
}

impl<M: Clang + Sandbox> Solution<M> {
    pub async fn program(&self) -> Result<&M::Loaded, Breakdown> {
        if let Some(loaded) = self.loaded.get() {
            return Ok(loaded);
        }
        let loaded = match &self.linked {
            Some(linked) => self.machine.load(linked, USUAL_MEMORY)?,
            None => self.machine.load(&link(&self.objects, &self.machine).await?, USUAL_MEMORY)?,
        };
        Ok(self.loaded.get_or_init(|| loaded))
    }
}

impl<M: Clang + Sandbox> Reference for Rc<Solution<M>> {
    fn answer<'a>(&'a mut self, input: &'a str) -> Pending<'a, Result<Answer, Breakdown>> {
        Box::pin(async move {
            let limits = Limits { steps: self.steps, output: MOST_OUTPUT };
            let execution = self.machine.execute(self.program().await?, input, None, limits, None)?;
            Ok(answer_of(&execution.read(&Sites::default(), limits)?, &self.prompts))
        })
    }
}

/// A run with a fault gives none, so that no student is held to what the solution printed by chance.
pub(super) fn answer_of(run: &Run, prompts: &[String]) -> Answer {
    match run.end {
        End::Exited(0) if run.faults.is_empty() => Answer::Output(without_prompts(run, prompts)),
        End::Exited(status) if status != 0 => Answer::NotValid(refused(status)),
        End::TooSlow | End::Endless | End::TooMuchOutput => Answer::NotValid(UNFINISHED.into()),
        _ => Answer::NotValid(FAULTY.into()),
    }
}

/// What was printed before each read, and then the rest.
fn stretches(run: &Run) -> (Vec<String>, String) {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let mut from = 0;
    let ends = run.reads.iter().map(|read| read.printed.min(run.output.len()));
    let asked = ends.map(|end| text(&run.output[std::mem::replace(&mut from, end).min(end)..end])).collect();
    (asked, text(&run.output[from..]))
}

fn without_prompts(run: &Run, prompts: &[String]) -> String {
    let (asked, rest) = stretches(run);
    let answer = |stretch: &String| {
        let line = last_line(stretch);
        let is_prompt = !line.trim().is_empty() && Transcript::strip_prompts(prompts, line).trim().is_empty();
        stretch[..stretch.len() - if is_prompt { line.len() } else { 0 }].to_owned()
    };
    asked.iter().map(answer).chain([rest]).collect()
}

/// The lines with which a run asks for input, as a [`Transcript`]'s patterns. Their words must stand in the
/// `source`, so input that is only echoed is never one. What might be an answer, such as `Case 1:`, is not.
pub(super) fn prompts_in(run: &Run, source: &str) -> Vec<String> {
    let pattern = |stretch: &String| {
        let whole = last_line(stretch);
        let (line, is_digit) = (whole.trim().to_lowercase(), |letter: char| letter.is_ascii_digit());
        let starts_with = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
        let is_label = !whole.contains('\n') && !line.contains(is_digit);
        let is_question = line.ends_with(QUESTION_ENDS) && (is_label || starts_with(&TOPICS));
        let is_retry = whole.contains('\n') && RETRIES.iter().any(|word| line.contains(word));
        let asks = (starts_with(&REQUESTS) || is_question) && !is_retry;
        let pieces: Vec<_> = whole.trim().split(is_digit).filter(|piece| !piece.is_empty()).collect();
        let pattern = pieces.join("%d") + if line.ends_with(is_digit) { "%d" } else { "" };
        (asks && pieces.iter().all(|piece| source.contains(piece)))
            .then(|| crate::input::fold(&pattern).into())
    };
    stretches(run).0.iter().filter_map(pattern).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::run::Read;

    /// `|` marks a read.
    fn run(printed: &str) -> Run {
        let read = |(count, (at, _))| Read { printed: at - count, takes_input: true };
        Run {
            reads: printed.match_indices('|').enumerate().map(read).collect(),
            ..Run::printing(printed.replace('|', ""))
        }
    }

    fn answer(printed: &str, source: &str) -> Answer {
        answer_of(&run(printed), &prompts_in(&run(printed), source))
    }

    #[test]
    fn a_solutions_prompts_are_no_part_of_its_answer() {
        let source = "n = | Enter number %d: | 請輸入年份：| Input the radius: ";
        for printed in [
            "n = |7\n",
            "Enter number 1: |Enter number 12: |7\n",
            "請輸入年份：\n|7\n",
            "Input the radius:\n|7\nn = |",
        ] {
            assert_eq!(answer(printed, source), Answer::Output("7\n".into()), "{printed}");
        }
    }

    #[test]
    fn what_may_be_an_answer_is_kept() {
        let source = "Case %d: | Invalid input | Sorted: | Please try again | Enter it again | 請重新輸入：";
        for printed in [
            "Case 1: |7\n",
            "Invalid input\n|",
            "1 |2 |",
            "enter echo me\n|",
            "Please try again\n|",
            "Enter it again\n|",
            "請重新輸入：\n|",
            "Sorted:\n|1\n",
        ] {
            assert_eq!(answer(printed, source), Answer::Output(printed.replace('|', "")), "{printed}");
        }
    }

    #[test]
    fn a_run_that_goes_wrong_gives_no_answer() {
        let ended = |end| answer_of(&Run { end, ..run("7") }, &[]);
        assert_eq!(ended(End::Exited(2)), Answer::NotValid(refused(2)));
        assert_eq!(ended(End::TooSlow), Answer::NotValid(UNFINISHED.into()));
        assert_eq!(ended(End::Faulted), Answer::NotValid(FAULTY.into()));
    }
}
