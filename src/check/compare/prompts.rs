//! Prompts are not answers, and no one rule tells them apart in every real program.

use crate::check::run::Run;
use crate::input::Transcript;

/// The ways to read the output as an answer. Of two that fit equally well, the earlier is shown.
pub fn readings(run: &Run, prompts: &[String]) -> impl Iterator<Item = String> {
    let raw = &run.output[..];
    let reads: Vec<_> = run.reads.iter().map(|at| raw.len().min(*at)).collect();
    let mut parts = vec![without(unfinished_line, raw, 0, &reads), raw.to_vec()];
    // The very last read may only be there to keep a window open, and so come after the answer.
    for read in reads.iter().rev().take(2) {
        parts.extend([without(unfinished_line, raw, *read, &reads), raw[*read..].to_vec()]);
    }
    parts.push(without(worded_lines, raw, 0, &reads));
    parts.dedup();
    let texts = parts.into_iter().map(|part| String::from_utf8_lossy(&part).replace("\r\n", "\n"));
    texts.flat_map(move |text| without_known_prompts(&text, prompts).into_iter().chain([text]))
}

/// The output from `start` on. `prompt` says how much of what came before each read to drop from its end.
fn without(prompt: fn(&[u8]) -> usize, raw: &[u8], mut start: usize, reads: &[usize]) -> Vec<u8> {
    let mut kept = Vec::new();
    for read in reads {
        let printed = &raw[start..start.max(*read)];
        kept.extend(&printed[..printed.len() - prompt(printed)]);
        start += printed.len();
    }
    kept.extend(&raw[start..]);
    kept
}

fn unfinished_line(printed: &[u8]) -> usize {
    printed.iter().rev().take_while(|byte| **byte != b'\n').count()
}

/// Prompts on lines of their own, between parts of the answer.
fn worded_lines(printed: &[u8]) -> usize {
    let is_worded = |line: &&[u8]| line.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    printed.split_inclusive(|byte| *byte == b'\n').rev().take_while(is_worded).map(<[u8]>::len).sum()
}

/// `None` where there are none.
fn without_known_prompts(text: &str, prompts: &[String]) -> Option<String> {
    let answer = |line| match Transcript::strip_prompts(prompts, line) {
        rest if rest.len() == str::len(line) => line,
        rest if rest.trim().is_empty() => "",
        rest => rest.strip_prefix(' ').unwrap_or(rest),
    };
    Some(text.split_inclusive('\n').map(answer).collect::<String>())
        .filter(|stripped| stripped.len() < text.len())
}
