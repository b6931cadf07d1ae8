//! What a solution's runs say about the exercise that it is meant for.

use crate::compiler::{Diagnostic, Fault, FaultKind, Severity};
use crate::i18n::phrases;

/// A program that reads to the end of its input may try this often after that.
const MOST_READS_AT_END: u32 = 3;

phrases! {
    READS_ON: "The solution goes on reading after this input has ended, so the format makes less than it reads. Is a count such as `{n}` or a `repeat` missing?",
        "這組輸入已經結束，參考解答卻還在讀取：格式產生的資料比它要讀的少。是不是漏了 `{n}` 之類的個數或 `repeat`？",
        "这组输入已经结束，参考程序却还在读取：格式生成的数据比它要读的少。是不是漏了 `{n}` 之类的个数或 `repeat`？";
    no_number(word): "The solution prints `{word}`, which is no number. Look for a division by zero, or the root of a negative number.",
        "參考解答印出了 `{word}`，這不是有效的數值。請看看是否除以零，或對負數開了根號。", "参考程序输出了 `{word}`，这不是有效的数值。请看看是否除以零，或对负数开了根号。";
}

/// A run that C allows, but whose answer no right program could be held to. `origins` are the input and the
/// source, from which a word may have been copied.
pub(super) fn senseless(reads_at_end: u32, output: &str, origins: [&str; 2]) -> Option<Fault> {
    let is_computed = |word: &&str| {
        ["nan", "inf"].contains(word) && !origins.iter().any(|text| text.to_lowercase().contains(word))
    };
    let (kind, message) = match output.split(|letter: char| !letter.is_alphabetic()).find(is_computed) {
        _ if reads_at_end > MOST_READS_AT_END => (FaultKind::Scanf, READS_ON.into()),
        word => (FaultKind::Division, no_number(word?)),
    };
    Some(Fault { kind, diagnostic: Diagnostic::new(Severity::Error, message) })
}

/// What any of its answers has had.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Looks {
    pub has_words: bool,
    /// Lines that are indented, or whose words stand in columns.
    pub is_laid_out: bool,
    pub has_decimals: bool,
}

impl Looks {
    pub(super) fn note(&mut self, output: &str) {
        let is_spaced = |line: &str| line.starts_with([' ', '\t']) || line.contains("  ");
        let is_decimal =
            |three: &[u8]| three[1] == b'.' && three[0].is_ascii_digit() && three[2].is_ascii_digit();
        self.has_words |= !output.trim().is_empty();
        self.is_laid_out |= output.lines().map(str::trim_end).any(is_spaced);
        self.has_decimals |= output.as_bytes().windows(3).any(is_decimal);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_computed_nan_or_many_reads_at_the_end_are_senseless() {
        let kind = |reads, output, input| senseless(reads, output, [input, "x"]).map(|fault| fault.kind);
        assert_eq!([kind(0, "mean=-nan\n", "0"), kind(0, "inf", "")], [Some(FaultKind::Division); 2]);
        assert_eq!([kind(2, "banana info", ""), kind(0, "nan", "NAN")], [None; 2]);
        assert_eq!(kind(4, "1", ""), Some(FaultKind::Scanf));
    }

    #[test]
    fn layout_and_decimals_are_noticed() {
        let looks = |output| {
            let mut looks = Looks::default();
            looks.note(output);
            [looks.has_words, looks.is_laid_out, looks.has_decimals]
        };
        assert_eq!([" \n", "1 2.  \n"].map(looks), [[false; 3], [true, false, false]]);
        assert_eq!([" *\n***\n", "1  0.5"].map(looks), [[true, true, false], [true; 3]]);
    }
}
