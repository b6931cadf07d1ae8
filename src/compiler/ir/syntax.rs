//! Names, lists and strings.

use std::borrow::Cow;
use std::ops::Range;

/// The parts between separators that stand outside all brackets and quotes, trimmed. None is empty.
pub fn split(text: &str, separator: u8) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0_usize, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b')' | b']' | b'}' | b'>' => depth = depth.saturating_sub(1),
            _ if byte == separator && depth == 0 => {
                parts.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

pub fn items(text: &str) -> Vec<&str> {
    split(text, b',')
}

pub fn words(text: &str) -> Vec<&str> {
    split(text, b' ')
}

/// Where each `%local` and `@global` stands, sigil included.
pub fn name_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let after_quote = |open: usize| text[open + 1..].find('"').map_or(text.len(), |close| open + close + 2);
    let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-$._".contains(byte);
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + bytes.get(at..)?.iter().position(|byte| b"%@\"".contains(byte))?;
            at = match (bytes[start], bytes.get(start + 1)) {
                (b'"', _) => after_quote(start),
                (_, Some(b'"')) => after_quote(start + 1),
                _ => start + 1 + bytes[start + 1..].iter().take_while(is_plain).count(),
            };
            if bytes[start] != b'"' {
                return Some(start..at);
            }
        }
    })
}

pub fn names(text: &str) -> impl Iterator<Item = &str> {
    name_spans(text).map(|span| &text[span])
}

pub fn rename<'a>(text: &str, new_name: impl Fn(&str) -> Option<&'a str>) -> String {
    let (mut renamed, mut copied) = (String::with_capacity(text.len()), 0);
    for span in name_spans(text) {
        if let Some(name) = new_name(&text[span.clone()]) {
            renamed.extend([&text[copied..span.start], name]);
            copied = span.end;
        }
    }
    renamed + &text[copied..]
}

/// Another name, made from this one.
pub fn with_suffix(name: &str, suffix: &str) -> String {
    match name.strip_suffix('"') {
        Some(open) => format!("{open}{suffix}\""),
        None => format!("{name}{suffix}"),
    }
}

/// A name or a string, without its sigil, quotes and `\XX` escapes.
pub fn unquoted(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches(['%', '@']).trim_matches('"');
    if !text.contains('\\') {
        return text.into();
    }
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, tail @ ..] = rest {
        let code = tail.get(..2).and_then(|hex| u8::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
        let code = code.filter(|_| *first == b'\\');
        bytes.push(code.unwrap_or(*first));
        let is_doubled = rest.starts_with(br"\\");
        rest = &tail[if code.is_some() { 2 } else { usize::from(is_doubled) }..];
    }
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// A line's code, and the list of `!kind !node` that follows it.
pub fn without_attachments(line: &str) -> (&str, &str) {
    let after_strings = line.rfind('"').map_or(0, |quote| quote + 1);
    match line[after_strings..].find(", !") {
        Some(at) => line.split_at(after_strings + at),
        None => (line, ""),
    }
}

/// The number of the node that follows `kind`, such as `!dbg`.
pub fn attachment(text: &str, kind: &str) -> Option<u32> {
    let digits = text.rsplit_once(kind)?.1.strip_prefix(" !")?;
    digits.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// What stands in the brackets with which `text` begins, and what follows them.
pub fn bracketed(text: &str) -> Option<(&str, &str)> {
    let whole = *words(text).first()?;
    Some((whole.get(1..whole.len().checked_sub(1)?)?, &text[whole.len()..]))
}

/// The stretch of `text` from the start of one of its slices to the end of another.
pub fn stretch<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    &text[offset(first)..offset(last) + last.len()]
}
