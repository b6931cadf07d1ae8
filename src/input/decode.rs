//! A file's bytes as text. The tables are large, so pages reach this only through a worker.

use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::{Refusal, SIZE_LIMIT, words};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decoded {
    /// `UTF-8`, `UTF-16LE`, `UTF-16BE`, `Big5` or `GBK`.
    pub encoding: &'static str,
    pub text: String,
}

/// Every way the bytes read as text, likeliest first. There are two only where Big5 and GBK both fit.
pub fn readings(bytes: &[u8]) -> Result<Vec<Decoded>, Refusal> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Refusal::too_large());
    }
    let read = |encoding: &'static Encoding, bytes| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        (!text.contains('\0')).then(|| Decoded { encoding: encoding.name(), text: text.into_owned() })
    };
    let mut found: Vec<_> = match Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        Some((encoding, mark)) => read(encoding, &bytes[mark..]).into_iter().collect(),
        None => match read(UTF_8, bytes) {
            Some(utf8) => vec![utf8],
            None => [GBK, BIG5].into_iter().filter_map(|encoding| read(encoding, bytes)).collect(),
        },
    };
    if found.len() == 2 && looks_like_big5(bytes) {
        found.reverse();
    }
    if found.is_empty() { Err(Refusal::new(words::NOT_TEXT)) } else { Ok(found) }
}

/// The likeliest reading.
pub fn text(bytes: &[u8]) -> Result<String, Refusal> {
    Ok(readings(bytes)?.swap_remove(0).text)
}

/// ASCII in UTF-16 has a zero in every other byte, which no other encoding here has at all.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let zeros = |side| bytes.iter().take(4096).skip(side).step_by(2).filter(|byte| **byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) > bytes.len().min(4096) / 8).then_some((if odd > even { UTF_16LE } else { UTF_16BE }, 0))
}

/// Each encoding keeps its everyday characters in a block of its own; the fuller block wins.
fn looks_like_big5(bytes: &[u8]) -> bool {
    let mut lead_for_big5 = 0_i64;
    let mut bytes = bytes.iter().copied();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        let trail = bytes.next().unwrap_or(0);
        lead_for_big5 += i64::from((0xa1..=0xc6).contains(&lead));
        lead_for_big5 -= i64::from(matches!(lead, 0xa1..=0xa3 | 0xb0..=0xd7) && trail >= 0xa1);
    }
    lead_for_big5 > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_encoding() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        assert_eq!(text(&utf16("\u{feff}5條 6條")).unwrap(), "5條 6條");
        assert_eq!(text(&utf16("1 2 3")).unwrap(), "1 2 3");
        assert_eq!(text(&BIG5.encode("國文,英文,數學").0).unwrap(), "國文,英文,數學");
        assert_eq!(text(&GBK.encode("国文,英文,数学").0).unwrap(), "国文,英文,数学");
    }

    #[test]
    fn refuses_what_is_not_text() {
        assert!(text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff").is_err());
    }
}
