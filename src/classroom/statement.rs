//! A statement's prose and its code blocks. Nothing else in it is markup.

#[derive(Debug, PartialEq)]
pub enum Block {
    Prose(String),
    Code(String),
}

/// Code stands between two lines that start with three backticks, or after one that is never closed.
pub fn blocks(statement: &str) -> Vec<Block> {
    let is_fence = |line: &&str| line.trim().strip_prefix("```").is_some_and(|rest| !rest.contains("```"));
    let lines: Vec<_> = statement.lines().collect();
    let block = |(at, lines): (usize, &[&str])| {
        let text = lines.join("\n");
        let text = text.trim_start_matches('\n').trim_end().to_owned();
        (!text.is_empty()).then_some(if at % 2 == 1 { Block::Code(text) } else { Block::Prose(text) })
    };
    lines.split(is_fence).enumerate().filter_map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::Block::{Code, Prose};
    use super::*;

    #[test]
    fn lines_and_code_are_kept_as_they_were_written() {
        let statement =
            "Print <b>this</b>:\r\n  indented\n\n```c\n  *\n ***\n```\n\nUse ```a``` once.\n```\nopen";
        let wanted = [
            Prose("Print <b>this</b>:\n  indented".into()),
            Code("  *\n ***".into()),
            Prose("Use ```a``` once.".into()),
            Code("open".into()),
        ];
        assert_eq!(blocks(statement), wanted);
    }
}
