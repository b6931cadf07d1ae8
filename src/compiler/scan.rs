//! Just enough reading of C to find names and top-level functions, without being fooled by comments.

use std::ops::Range;

/// A name, a number or one mark of punctuation. Comments and strings give none.
#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// A function's definition.
pub struct Function<'a> {
    pub name: Token<'a>,
    /// Everything before the body's brace.
    pub head: Vec<Token<'a>>,
    pub end: usize,
}

/// Outside directives.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    scan(source, false)
}

/// With those of `#define` and `#if`.
pub fn all_tokens(source: &str) -> Vec<Token<'_>> {
    scan(source, true)
}

fn scan(source: &str, has_directives: bool) -> Vec<Token<'_>> {
    let is_code = |directive: &str| {
        ["define", "if", "elif"].iter().any(|name| directive.trim_start().starts_with(name))
    };
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        start += if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + 4)
        } else if rest.starts_with("//") || first == '#' && !(has_directives && is_code(&rest[1..])) {
            until(rest, '\n')
        } else if first == '"' || first == '\'' {
            until(rest, first)
        } else if first.is_whitespace() {
            first.len_utf8()
        } else {
            let length = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()).max(first.len_utf8());
            found.push(Token { text: &rest[..length], start });
            length
        };
    }
    found
}

/// The length up to and including the next unescaped `close` or line break.
pub fn until(text: &str, close: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == close || letter == '\n' {
            return at + 1;
        }
    }
    text.len()
}

pub fn functions(source: &str) -> Vec<Function<'_>> {
    let (mut found, mut head, mut depth) = (Vec::new(), Vec::<Token>::new(), 0_usize);
    for token in tokens(source) {
        match token.text {
            "{" => depth += 1,
            "}" if depth == 1 => {
                let head = std::mem::take(&mut head);
                let name = head.windows(2).find(|pair| pair[1].text == "(").map(|pair| pair[0]);
                let name = name.filter(|_| head.last().is_some_and(|last| last.text == ")"));
                found.extend(name.map(|name| Function { name, head, end: token.start }));
                depth = 0;
            }
            "}" => depth = depth.saturating_sub(1),
            ";" if depth == 0 => head.clear(),
            _ if depth == 0 => head.push(token),
            _ => {}
        }
    }
    found
}

/// The names of its functions and macros.
pub fn defined(source: &str) -> Vec<&str> {
    let tokens = all_tokens(source);
    let macros = tokens.windows(3).filter(|three| (three[0].text, three[1].text) == ("#", "define"));
    macros
        .map(|three| three[2].text)
        .chain(functions(source).iter().map(|function| function.name.text))
        .collect()
}

/// The names that stand before a `(`: those called, declared or defined.
pub fn called(source: &str) -> Vec<&str> {
    tokens(source).windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text).collect()
}

/// The functions that it declares above its first definition.
pub fn prototypes(source: &str) -> Vec<&str> {
    let end = functions(source)
        .first()
        .and_then(|first| first.head.first())
        .map_or(source.len(), |head| head.start);
    called(&source[..end]).into_iter().filter(|name| !name.starts_with(['_', '('])).collect()
}

/// The names after `#include`, without their quotes.
pub fn includes(source: &str) -> impl Iterator<Item = Token<'_>> {
    source.lines().filter_map(|line| {
        let name = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let text = name.split(['<', '>', '"']).nth(1)?;
        Some(Token { text, start: text.as_ptr().addr() - source.as_ptr().addr() })
    })
}

/// The tokens inside the bracket that opens at `tokens[0]`.
pub fn inside<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth <= 0
    };
    tokens.get(1..tokens.iter().position(closes).unwrap_or(tokens.len())).unwrap_or_default()
}

/// Counted from 1.
pub fn line_of(source: &str, offset: usize) -> u32 {
    1 + source[..offset].matches('\n').count() as u32
}

/// The offset of a line and a byte column, both counted from 1.
pub fn offset_of(source: &str, line: u32, column: usize) -> usize {
    source.split_inclusive('\n').take(line.saturating_sub(1) as usize).map(str::len).sum::<usize>()
        + column.saturating_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    const SOURCE: &str = "#include <stdio.h>\n#define BODY \\\n void no() {}\n\
                          /* int main() {} */ int a[] = {1};\nstruct s { int b; };\n\
                          static void show(int n) { if (n) { puts(\"}\\\"\"); } } // }\nmain() { '{'; }";

    #[test]
    fn finds_functions_and_nothing_else() {
        let found: Vec<_> = functions(SOURCE)
            .iter()
            .map(|function| (function.name.text, line_of(SOURCE, function.end)))
            .collect();
        assert_eq!(found, [("show", 6), ("main", 7)]);
        assert_eq!(includes(SOURCE).map(|name| &SOURCE[name.span()]).collect::<Vec<_>>(), ["stdio.h"]);
        assert_eq!(defined(SOURCE), ["BODY", "show", "main"]);
        assert_eq!(prototypes("__attribute__((weak)) int a;\nint f(void);\nint main() { g(); }"), ["f"]);
    }

    #[test]
    fn any_text_can_be_scanned() {
        testing::for_all(500, testing::damaged(vec![SOURCE.into()]), |text| {
            assert!(functions(&text).iter().all(|function| text[function.end..].starts_with('}')));
        });
    }
}
