//! Prompts are not answers, and no one rule tells them apart in every real program.
//!
//! What comes before a read that takes input may be a prompt, whatever it says. What comes after the last
//! such read is the answer, unless it asks for a key or repeats an earlier prompt.

use std::ops::Range;

use crate::check::run::Run;
use crate::input::Transcript;

/// One of these makes a last line a request, and not part of the answer.
const REQUESTS: &str = "press hit enter continue again key 按 繼續 继续 輸入 输入";
/// The request begins at the first of those or of these.
const OPENERS: &str = "please do would any try done finished program thank thanks bye goodbye \
    請 请 是否 程式 程序 結束 结束 完成 謝謝 谢谢";

/// All that was printed, with some of it taken for prompts.
#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    pub printed: String,
    /// In order, and apart.
    pub prompts: Vec<Range<usize>>,
    /// The rest.
    pub answer: String,
}

impl Reading {
    fn new(printed: &str, mut spans: Vec<Range<usize>>) -> Self {
        spans.sort_by_key(|span| span.start);
        let (mut prompts, mut answer, mut from) = (Vec::<Range<usize>>::new(), String::new(), 0);
        for span in spans.into_iter().filter(|span| !span.is_empty()) {
            match prompts.last_mut() {
                Some(last) if span.start <= from => last.end = from.max(span.end),
                _ => {
                    answer += &printed[from..span.start];
                    prompts.push(span.clone());
                }
            }
            from = from.max(span.end);
        }
        Self { answer: answer + &printed[from..], prompts, printed: printed.to_owned() }
    }

    /// Where a part of the answer stands in all that was printed.
    pub fn in_printed(&self, part: Range<usize>) -> Range<usize> {
        let moved = |offset: usize, is_end: bool| {
            let is_before = |prompt: &Range<usize>, at| prompt.start < at || prompt.start == at && !is_end;
            self.prompts
                .iter()
                .fold(offset, |at, prompt| at + if is_before(prompt, at) { prompt.len() } else { 0 })
        };
        let start = moved(part.start, false);
        start..if part.is_empty() { start } else { moved(part.end, true) }
    }
}

/// The ways to read the output as an answer. Of two that fit equally well, the earlier is shown.
pub fn readings(run: &Run, known: &[String]) -> impl Iterator<Item = Reading> + use<> {
    let (printed, stretches) = stretches(run);
    let asked: Vec<_> =
        stretches.iter().filter(|(_, takes_input)| *takes_input).map(|(span, _)| span.clone()).collect();
    let tails = |length: fn(&str) -> usize| -> Vec<_> {
        asked.iter().map(|span| span.end - length(&printed[span.clone()])..span.end).collect()
    };
    let mut ways = vec![tails(unfinished_line), Vec::new(), tails(worded_lines)];
    for opening in [asked.first(), asked.last()].into_iter().flatten().map(|span| 0..span.end) {
        ways.extend(
            [unfinished_line, worded_lines].map(|length| [vec![opening.clone()], tails(length)].concat()),
        );
    }
    let earlier: Vec<_> = asked.iter().map(|span| last_line(&printed[span.clone()])).collect();
    let pauses = stretches.iter().filter(|(_, takes_input)| !takes_input);
    let requests: Vec<_> =
        pauses.map(|(span, _)| span.end - request(&printed[span.clone()], &earlier)..span.end).collect();
    let extras = [[requests, known_prompts(&printed, known)].concat(), Vec::new()];
    let mut all: Vec<_> =
        extras.iter().flat_map(|extra| ways.iter().map(|way| [&way[..], extra].concat())).collect();
    all.iter_mut().for_each(|spans| spans.retain(|span| !span.is_empty()));
    all.dedup();
    all.into_iter().map(move |spans| Reading::new(&printed, spans))
}

/// The output as text, and the stretch of it before each read, with whether that took input. The end of the
/// output counts as a pause, since a pipe does not show one.
fn stretches(run: &Run) -> (String, Vec<(Range<usize>, bool)>) {
    let (mut printed, mut found, mut from) = (String::new(), Vec::new(), 0);
    let reads = run.reads.iter().map(|read| (read.printed, read.takes_input));
    for (end, takes_input) in reads.chain([(run.output.len(), false)]) {
        let (start, end) = (printed.len(), end.clamp(from, run.output.len()));
        printed += &String::from_utf8_lossy(&run.output[from..end]).replace("\r\n", "\n");
        found.push((start..printed.len(), takes_input));
        from = end;
    }
    (printed, found)
}

fn unfinished_line(printed: &str) -> usize {
    printed.rsplit('\n').next().map_or(0, str::len)
}

fn is_worded(line: &str) -> bool {
    line.contains(|letter: char| letter.is_ascii_alphabetic() || !letter.is_ascii())
}

/// Prompts on lines of their own, between parts of the answer.
fn worded_lines(printed: &str) -> usize {
    let (lines, last) = printed.split_at(printed.len() - unfinished_line(printed));
    last.len()
        + lines.split_inclusive('\n').rev().take_while(|line| is_worded(line)).map(str::len).sum::<usize>()
}

/// The last that is not blank, with all that follows it.
pub fn last_line(printed: &str) -> &str {
    let filled = printed.trim_end();
    &printed[filled.len() - unfinished_line(filled)..]
}

/// How much at the end of this is no answer.
fn request(printed: &str, earlier_prompts: &[&str]) -> usize {
    let line = last_line(printed);
    let wording = |text: &str| text.trim().replace(|letter: char| letter.is_ascii_digit(), "");
    let is_prompt = is_worded(line) || line.trim_end().ends_with([':', '?', '>']);
    if is_prompt && earlier_prompts.iter().any(|earlier| wording(earlier) == wording(line)) {
        return line.len();
    }
    let small = line.to_ascii_lowercase();
    let is_apart = |neighbour: Option<char>| neighbour.is_none_or(|letter| !letter.is_ascii_alphabetic());
    let first_of = |words: &str| {
        let found = words.split_whitespace().flat_map(|word| small.match_indices(word));
        let is_whole = |(at, word): &(usize, &str)| {
            !word.is_ascii()
                || is_apart(small[..*at].chars().next_back())
                    && is_apart(small[at + word.len()..].chars().next())
        };
        found.filter(is_whole).map(|(at, _)| at).min()
    };
    let Some(start) =
        first_of(REQUESTS).map(|start| first_of(OPENERS).map_or(start, |opener| opener.min(start)))
    else {
        return 0;
    };
    if line[..start].contains(char::is_alphanumeric) { line.len() - start } else { line.len() }
}

/// The exercise's own, at the front of any line.
fn known_prompts(printed: &str, prompts: &[String]) -> Vec<Range<usize>> {
    let prompt = |line| {
        let length = match Transcript::strip_prompts(prompts, line) {
            rest if rest.len() == str::len(line) => return None,
            rest if rest.trim().is_empty() => line.len(),
            rest => line.len() - rest.strip_prefix(' ').unwrap_or(rest).len(),
        };
        Some(super::span(printed, &line[..length]))
    };
    printed.split_inclusive('\n').filter_map(prompt).collect()
}
