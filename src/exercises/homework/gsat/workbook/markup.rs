//! Follows a part's tags without keeping them, to refuse what the XML reader would hold in memory.

use crate::exercises::homework::gsat::files::words;
use crate::input::Refusal;

/// The reader keeps the name of every open tag.
const DEEPEST: usize = 100;
/// It holds each tag, text and cell whole.
const LONGEST_MIB: usize = 1;
/// Each style is copied out in full, with its font's name and its number format. Excel allows far fewer.
const MOST_STYLE_TAGS: usize = 300_000;
const LONGEST_STYLE_TAG: usize = 1000;

#[derive(Default)]
pub struct Markup {
    /// The tag or comment being read, from its `<`.
    tag: Vec<u8>,
    quote: Option<u8>,
    depth: usize,
    is_in_cell: bool,
    /// Bytes since the last tag outside a cell.
    held: usize,
    style_tags: usize,
    /// The workbook asks for its formulas to be worked out when it is opened.
    pub is_stale: bool,
}

impl Markup {
    pub fn follow(&mut self, bytes: &[u8]) -> Result<(), Refusal> {
        for &byte in bytes {
            self.held += 1;
            if self.tag.is_empty() && byte != b'<' {
                continue;
            }
            self.tag.push(byte);
            match (byte, self.quote) {
                (b'"' | b'\'', None) if !matches!(self.tag[1], b'!' | b'?') => self.quote = Some(byte),
                (b'>', None) => self.end_tag()?,
                _ if self.quote == Some(byte) => self.quote = None,
                _ => {}
            }
        }
        if self.held > LONGEST_MIB << 20 { Err(Refusal::new(words::too_long(LONGEST_MIB))) } else { Ok(()) }
    }

    fn end_tag(&mut self) -> Result<(), Refusal> {
        match self.tag[1..] {
            [b'!', b'-', b'-', .., b'-', b'-', _] | [b'!', b'[', .., b']', b']', _] | [b'?', .., b'?', _] => {
            }
            [b'!', b'-' | b'[', ..] | [b'?', ..] => return Ok(()),
            [b'!', ..] => return Err(super::damaged()),
            [b'/', ..] => {
                self.depth = self.depth.saturating_sub(1);
                self.is_in_cell &= local_name(&self.tag[2..]) != b"c";
            }
            _ => self.open()?,
        }
        self.tag.clear();
        if !self.is_in_cell {
            self.held = 0;
        }
        Ok(())
    }

    fn open(&mut self) -> Result<(), Refusal> {
        let has = |text: &[u8]| self.tag.windows(text.len()).any(|bytes| bytes == text);
        let stays_open = !self.tag.ends_with(b"/>");
        self.depth += usize::from(stays_open);
        match local_name(&self.tag[1..]) {
            b"c" => self.is_in_cell |= stays_open,
            b"calcPr" => self.is_stale = has(b"fullCalcOnLoad=\"1") || has(b"fullCalcOnLoad=\"t"),
            b"xf" | b"font" | b"name" | b"fill" | b"border" | b"numFmt" => {
                self.style_tags += 1;
                if self.style_tags > MOST_STYLE_TAGS || self.tag.len() > LONGEST_STYLE_TAG {
                    return Err(Refusal::new(words::too_many_styles(MOST_STYLE_TAGS, LONGEST_STYLE_TAG)));
                }
            }
            _ => {}
        }
        if self.depth > DEEPEST { Err(Refusal::new(words::too_deep(DEEPEST))) } else { Ok(()) }
    }
}

fn local_name(tag: &[u8]) -> &[u8] {
    let name = tag.split(|byte| matches!(byte, b'/' | b'>' | ..=b' ')).next().unwrap_or_default();
    name.rsplit(|byte| *byte == b':').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_closing_tags_count() {
        let follow = |piece: &str| Markup::default().follow(piece.repeat(DEEPEST + 1).as_bytes());
        for closed in ["<a/>", "<a b='>'>x > y</a>", "<!-- > <a> -->", "<![CDATA[> <a>]]>", "<?a > <b> ?>"] {
            assert_eq!(follow(closed), Ok(()), "{closed}");
        }
        for open in ["<a>", "<a b=\"/>\">", "<a><!-- > </a> -->", "<a><![CDATA[></a>]]>"] {
            assert_eq!(follow(open), Err(Refusal::new(words::too_deep(DEEPEST))), "{open}");
        }
    }
}
