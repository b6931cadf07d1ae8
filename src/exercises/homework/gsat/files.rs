//! A saved file as text. A workbook may have several sheets, and old text files may fit two encodings;
//! one is taken without asking only where the others could not change the answer.

use serde::{Deserialize, Serialize};

use super::read::names::Columns;
use super::read::survey::{Preview, Survey};
use super::{Gsat, read, workbook};
use crate::exercises::Exercise;
use crate::i18n::Text;
use crate::input::{Reader, Refusal, SIZE_LIMIT, decode};
use crate::jobs::{Job, Progress, Worker};

pub mod words {
    crate::i18n::phrases! {
        NOT_A_WORKBOOK: "This file is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.", "這個檔案已損壞，或不是 .xlsx 活頁簿。請另存為 .xlsx 或 CSV。", "这个文件已损坏，或不是 .xlsx 工作簿。请另存为 .xlsx 或 CSV。";
        OLD_WORKBOOK: "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without a password.", "這是舊版 .xls 活頁簿，或設有密碼。請另存為沒有密碼的 .xlsx 或 CSV。", "这是旧版 .xls 工作簿，或设有密码。请另存为没有密码的 .xlsx 或 CSV。";
        NO_CELLS: "Every visible sheet of this workbook is empty.", "這個活頁簿中看得見的工作表都是空的。", "这个工作簿中可见的工作表都是空的。";
        unpacks_too_large(all, held): "This workbook unpacks past the limit of {all} MiB in all, or {held} MiB outside its sheets. Save the grades as CSV.", "這個活頁簿解壓縮後超過上限（全部 {all} MiB，工作表以外 {held} MiB）。請把成績另存為 CSV。", "这个工作簿解压后超过上限（全部 {all} MiB，工作表以外 {held} MiB）。请把成绩另存为 CSV。";
        too_many_parts(most): "This workbook is past the limit of {most} parts. Save the grades as CSV.", "這個活頁簿超過 {most} 個組件的上限。請把成績另存為 CSV。", "这个工作簿超过 {most} 个部件的上限。请把成绩另存为 CSV。";
        too_many_sheets(most): "This workbook is past the limit of {most} sheets. Save the grades as CSV.", "這個活頁簿超過 {most} 張工作表的上限。請把成績另存為 CSV。", "这个工作簿超过 {most} 张工作表的上限。请把成绩另存为 CSV。";
        too_many_styles(most, bytes): "This workbook's styles are past the limit of {most} tags of {bytes} bytes. Save the grades as CSV.", "這個活頁簿的樣式超過上限（{most} 個標籤，每個 {bytes} 位元組）。請把成績另存為 CSV。", "这个工作簿的样式超过上限（{most} 个标签，每个 {bytes} 字节）。请把成绩另存为 CSV。";
        too_deep(most): "This workbook is damaged: its tags are nested past the limit of {most}. Save it again as .xlsx or CSV.", "這個活頁簿已損壞：標籤的巢狀層數超過 {most} 層的上限。請另存為 .xlsx 或 CSV。", "这个工作簿已损坏：标签的嵌套层数超过 {most} 层的上限。请另存为 .xlsx 或 CSV。";
        too_long(size): "This workbook is damaged: a cell or a tag is past the limit of {size} MiB. Save it again as .xlsx or CSV.", "這個活頁簿已損壞：有儲存格或標籤超過 {size} MiB 的上限。請另存為 .xlsx 或 CSV。", "这个工作簿已损坏：有单元格或标签超过 {size} MiB 的上限。请另存为 .xlsx 或 CSV。";
        WHICH_SHEET: "Which sheet holds the grades?", "成績在哪一張工作表？", "成绩在哪一张工作表？";
        WHICH_ENCODING: "This file fits two encodings. Which one reads properly?", "這個檔案符合兩種編碼。哪一種的文字是正常的？", "这个文件符合两种编码。哪一种的文字是正常的？";
        used_sheet(name): "Used the sheet “{name}”; line numbers are its row numbers.", "已採用工作表「{name}」，訊息中的行號就是工作表的列號。", "已采用工作表“{name}”，消息中的行号与工作表的行号一致。";
        used_encoding(name): "Read the file as {name}.", "已用 {name} 編碼讀取檔案。", "已用 {name} 编码读取文件。";
    }
}

/// One way to read the file: a sheet, or an encoding.
pub struct Source {
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Sheet,
    Encoding,
}

impl Kind {
    pub fn question(self) -> Text {
        [words::WHICH_SHEET, words::WHICH_ENCODING][self as usize].into()
    }

    pub fn used(self, name: &str) -> Text {
        if self == Self::Sheet { words::used_sheet(name) } else { words::used_encoding(name) }
    }
}

pub fn sources(bytes: &[u8]) -> Result<(Kind, Vec<Source>), Refusal> {
    match bytes {
        _ if bytes.len() > SIZE_LIMIT => Err(Refusal::too_large()),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => Ok((Kind::Sheet, workbook::sheets(bytes)?)),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Refusal::new(words::OLD_WORKBOOK)),
        _ => {
            let source = |reading: decode::Decoded| Source { name: reading.encoding, text: reading.text };
            Ok((
                Kind::Encoding,
                decode::readings(&decode::unpacked(bytes)?)?.into_iter().map(source).collect(),
            ))
        }
    }
}

/// The source to use, unless a person must say.
pub fn obvious(kind: Kind, sources: &[Source], columns: Option<Columns>) -> Option<usize> {
    if sources.len() == 1 {
        return Some(0);
    }
    let read = |source: &Source| read::cohort(&mut Reader::new(&source.text, Gsat::TRANSCRIPT), columns);
    let outcomes: Vec<_> = sources.iter().map(read).collect();
    if kind == Kind::Encoding && outcomes[0] == outcomes[1] {
        return Some(0);
    }
    // A sheet with one slip in it may be the very sheet that was meant.
    let is_candidate = |at: &usize| {
        outcomes[*at].is_ok() || (kind == Kind::Sheet && Survey::of(&sources[*at].text).holds_grades())
    };
    let mut candidates = (0..sources.len()).filter(is_candidate);
    candidates.next().filter(|_| candidates.next().is_none())
}

/// Opens a file for the page.
#[derive(Serialize, Deserialize)]
pub struct Open {
    pub choice: Option<usize>,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub kind: Kind,
    /// Each source's name and first rows.
    pub options: Vec<(String, Preview)>,
    /// The source taken, with its text.
    pub taken: Option<(usize, String)>,
}

impl Job for Open {
    const WORKER: Worker = Worker::Sheets;
    const NAME: &'static str = "open";
    type Output = Result<Opened, Refusal>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let (kind, mut sources) = sources(&self.bytes)?;
        let options =
            sources.iter().map(|source| (source.name.clone(), Survey::of(&source.text).preview)).collect();
        let choice = self.choice.filter(|at| *at < sources.len()).or_else(|| obvious(kind, &sources, None));
        Ok(Opened { kind, options, taken: choice.map(|at| (at, sources.swap_remove(at).text)) })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::jobs::{pack, unpack};
    use crate::testing::for_all;

    #[test]
    fn the_page_is_offered_both_encodings_and_may_overrule() {
        let bytes = encoding_rs::BIG5.encode("國文,英文,數A,數B,社會,自然\n1,2,3,4,5,6").0.into_owned();
        let open = |choice| {
            let sent: Open = unpack(&pack(&Open { bytes: bytes.clone(), choice })).unwrap();
            sent.run(&mut |_| ()).unwrap()
        };
        let opened = open(None);
        let (taken, text) = opened.taken.unwrap();
        assert_eq!((opened.options.len(), &*opened.options[taken].0), (2, "Big5"));
        assert!(text.starts_with("國文"));
        assert!(!open(Some(1 - taken)).taken.unwrap().1.starts_with("國文"));
    }

    #[test]
    fn arbitrary_bytes_never_panic() {
        for_all(300, (any::<bool>(), prop::collection::vec(any::<u8>(), 0..80)), |(zipped, bytes)| {
            let bytes = [if zipped { &b"PK\x03\x04"[..] } else { b"" }, &bytes].concat();
            let opened = Open { bytes, choice: None }.run(&mut |_| ());
            assert!(opened.ok().is_none_or(|opened| !opened.options.is_empty()));
        });
    }
}
