//! A file's bytes as text. The tables are large, so pages reach this only through a worker.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};
use flate2::read::MultiGzDecoder;
use serde::{Deserialize, Serialize};

use super::{Refusal, SIZE_LIMIT, words};

/// Hong Kong's domain tells the detector to expect Chinese in either script. With no hint, it takes a word
/// or two of Chinese among ASCII for Greek, Russian or Korean.
const EITHER_CHINESE: &[u8] = b"hk";
/// The detector weighs every byte in some twenty encodings, so it sees this much after the opening ASCII.
const SAMPLE: usize = 256 << 10;
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

crate::i18n::phrases! {
    read_in(name, encoding): "{name} was read as {encoding}.", "{name} 以 {encoding} 編碼讀取。", "{name} 以 {encoding} 编码读取。";
    DAMAGED_GZIP: "This gzip file is cut short or damaged. Download it again.", "這個 gzip 檔不完整或已損壞，請重新下載。", "这个 gzip 文件不完整或已损坏，请重新下载。";
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decoded {
    /// `UTF-8`, `UTF-16LE`, `UTF-16BE`, `Big5` or `GBK`.
    pub encoding: String,
    pub text: String,
}

/// The likeliest reading.
pub fn text(bytes: &[u8]) -> Result<String, Refusal> {
    Ok(likeliest(bytes)?.text)
}

/// The likeliest reading, and then the other of Big5 and GBK if it fits too, for a person to choose.
pub fn readings(bytes: &[u8]) -> Result<Vec<Decoded>, Refusal> {
    let first = likeliest(bytes)?;
    let other = [(BIG5, GBK), (GBK, BIG5)].into_iter().find(|(taken, _)| taken.name() == first.encoding);
    let other = other.and_then(|(_, other)| read(other, bytes)).filter(|other| other.text != first.text);
    Ok([first].into_iter().chain(other).collect())
}

/// For an exercise's input file, since game logs are often gzipped. Unpacking stops just past its limit.
pub fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Refusal> {
    if !bytes.starts_with(GZIP_MAGIC) {
        return Ok(bytes.into());
    }
    let mut plain = Vec::new();
    let outcome = MultiGzDecoder::new(bytes).take(SIZE_LIMIT as u64 + 1).read_to_end(&mut plain);
    outcome.map(|_| plain.into()).map_err(|_| Refusal::new(DAMAGED_GZIP))
}

fn likeliest(bytes: &[u8]) -> Result<Decoded, Refusal> {
    if bytes.len() > SIZE_LIMIT {
        return Err(Refusal::too_large());
    }
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let guess = detector.guess(Some(EITHER_CHINESE), Utf8Detection::Allow);
    read(guess, bytes).ok_or_else(|| Refusal::new(words::NOT_TEXT))
}

/// A byte order mark overrules `guess`.
fn read(guess: &'static Encoding, bytes: &[u8]) -> Option<Decoded> {
    let (text, encoding, is_malformed) = guess.decode(bytes);
    // Any bytes at all fit some one-byte encoding, so a damaged file would pass as one.
    let is_expected = [UTF_8, UTF_16LE, UTF_16BE, BIG5, GBK].contains(&encoding);
    (is_expected && !is_malformed && !text.contains('\0'))
        .then(|| Decoded { encoding: encoding.name().into(), text: text.into_owned() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn reads_each_encoding() {
        assert_eq!(text(&utf16("\u{feff}5條 6條")).unwrap(), "5條 6條");
        assert_eq!(text(&utf16("\u{feff}1 2 3")).unwrap(), "1 2 3");
        assert_eq!(text("\u{feff}5條".as_bytes()).unwrap(), "5條");
        assert_eq!(text(&BIG5.encode("國文,英文,數學").0).unwrap(), "國文,英文,數學");
        assert_eq!(text(&GBK.encode("国文,英文,数学").0).unwrap(), "国文,英文,数学");
    }

    #[test]
    fn a_few_chinese_characters_are_enough() {
        for (encoding, typed) in [
            (BIG5, "4筒 4筒 3條 4條\r\n"),
            (GBK, "4筒 4筒 3条 4条\r\n"),
            (BIG5, "1,2,缺考,4,5,6"),
            (GBK, "1,2,缺考,4,5,6"),
            (BIG5, "int sum; // 總和\r\n"),
            (GBK, "int sum; // 计算总和\r\n"),
            (UTF_8, "int sum; // 和\n"),
        ] {
            assert_eq!(text(&encoding.encode(typed).0).unwrap(), typed, "{}", encoding.name());
        }
    }

    #[test]
    fn the_sample_may_start_late_and_end_inside_a_character() {
        let typed = "1 ".repeat(SAMPLE) + &"國文,".repeat(SAMPLE / 4);
        for encoding in [UTF_8, BIG5] {
            assert!(text(&encoding.encode(&typed).0).unwrap() == typed, "{}", encoding.name());
        }
    }

    #[test]
    fn a_word_that_fits_both_has_both_readings() {
        let both = readings(&GBK.encode("1 计算").0).unwrap();
        assert!(both.len() == 2 && both.iter().any(|one| (&*one.encoding, &*one.text) == ("GBK", "1 计算")));
        assert_eq!(readings("1 计算".as_bytes()).unwrap().len(), 1);
    }

    #[test]
    fn gzip_is_unpacked_up_to_the_limit() {
        let gzip = |bytes: &[u8]| {
            let mut packed = Vec::new();
            flate2::read::GzEncoder::new(bytes, flate2::Compression::fast())
                .read_to_end(&mut packed)
                .unwrap();
            packed
        };
        assert_eq!(text(&gzip(b"int a;")), Err(Refusal::new(words::NOT_TEXT)));
        let text = |bytes: &[u8]| text(&unpacked(bytes)?);
        let packed = gzip(&BIG5.encode("國文,英文,數學").0);
        assert_eq!(text(&packed).unwrap(), "國文,英文,數學");
        assert_eq!(text(&packed[..packed.len() - 1]), Err(Refusal::new(DAMAGED_GZIP)));
        assert_eq!(text(&gzip(&[b'1'; 1 << 20]).repeat(1000)), Err(Refusal::too_large()));
    }

    #[test]
    fn refuses_what_is_not_text() {
        assert!(text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff").is_err());
        assert!(text(b"1 2 \xff").is_err());
    }

    #[test]
    fn utf16_needs_its_byte_order_mark() {
        assert_eq!(text(&utf16("1 2 3")), Err(Refusal::new(words::NOT_TEXT)));
    }
}
