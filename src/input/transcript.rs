//! What a terminal shows besides the input: the command, the prompts and the printed answer.

use super::fold::{fold_char, is_blank};

/// An exercise's own patterns. They match the start of a line whatever the case and spacing, and `%d`
/// stands for any number.
#[derive(Debug, Clone, Copy)]
pub struct Transcript {
    pub prompts: &'static [&'static str],
    /// How the first line of the printed answer begins.
    pub answer_starts: &'static [&'static str],
}

impl Transcript {
    pub const NONE: Self = Self { prompts: &[], answer_starts: &[] };

    /// The line without the prompts at its front.
    pub fn strip_prompts<'a>(prompts: &[impl AsRef<str>], mut line: &'a str) -> &'a str {
        while let Some(rest) = prompts.iter().find_map(|prompt| after(prompt.as_ref(), line)) {
            line = rest;
        }
        line
    }

    pub(super) fn starts_answer(&self, line: &str) -> bool {
        self.answer_starts.iter().any(|start| after(start, line).is_some())
    }
}

/// What follows `pattern`, if the line begins with it.
fn after<'a>(pattern: &str, mut line: &'a str) -> Option<&'a str> {
    let is_digit = |typed| fold_char(typed).is_some_and(|plain| plain.is_ascii_digit());
    let mut pattern = pattern.chars().filter(|wanted| *wanted != ' ').peekable();
    while let Some(wanted) = pattern.next() {
        line = line.trim_start_matches(is_blank);
        line = if wanted == '%' && pattern.next_if_eq(&'d').is_some() {
            line.strip_prefix(is_digit)?.trim_start_matches(is_digit)
        } else {
            line.strip_prefix(|typed| {
                fold_char(typed).is_some_and(|plain| plain.eq_ignore_ascii_case(&wanted))
            })?
        };
    }
    Some(line)
}

/// Whether a folded, trimmed line is a shell's prompt, with or without a command after it.
pub(super) fn is_command(line: &str) -> bool {
    let sign_after = |user_and_host: &str| {
        line.split_once(['$', '%', '#']).is_some_and(|(before, after)| {
            before.contains(user_and_host)
                && !before.contains([',', ';', '\t'])
                && (after.is_empty() || after.starts_with(' '))
        })
    };
    let windows = line.strip_prefix("PS ").unwrap_or(line);
    let bare = line.strip_prefix(['$', '%', '>', '❯']).is_some_and(|command| {
        command.trim_start().chars().next().is_none_or(|first| first == '.' || first.is_ascii_alphabetic())
    });
    bare || line.starts_with("./")
        || line.starts_with(".\\")
        || (windows.get(1..3) == Some(":\\") && windows.contains('>'))
        || sign_after("@")
        || sign_after("~")
}

/// The fence that chat programs put round a block of text, or a spreadsheet's `sep=;`.
pub(super) fn is_wrapping(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|rest| rest.bytes().all(|byte| byte.is_ascii_alphabetic()))
        || line.strip_prefix("sep=").is_some_and(|separator| separator.len() <= 1)
}
