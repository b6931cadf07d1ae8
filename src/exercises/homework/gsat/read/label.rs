//! How far a row's label says that the row holds statistics. The words alone settle nothing: see `roster`.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Says {
    Nothing,
    /// It may as well be a name: `Max`, `Chan Tai Sum`.
    Perhaps,
    /// A statistic among other words: `某校平均`, but also `王平均`.
    Partly,
    /// A statistic and nothing else: `Class average`, `到考人數`.
    Plainly,
}

const STATISTICS: &str = "average averages avg mean median total totals subtotal maximum minimum highest lowest \
    deviation stdev stddev std variance percentile quartile marks count summary absentees candidates points";
const ALSO_NAMES: &str = "max min sum sd n absent present mode top high low full out perfect";
const QUALIFIERS: &str = "class school national overall grand sub standard dev score scores grade grades \
    subject year of all the students student number possible a b c d";
const CHINESE_STATISTICS: &str = "平均 均分 均值 標準差 标准差 方差 變異數 中位 眾數 众数 人數 人数 滿分 满分 滿級 满级 配分 \
    最高 最低 最大 最小 總計 总计 合計 合计 小計 小计 總和 总和 總分 总分 統計 统计 頂標 顶标 前標 前标 均標 均标 後標 后标 \
    底標 底标 高標 高标 低標 低标 及格 百分 全校 全班 全國 全国 到考 應考 应考 實考 实考 缺考";
const CHINESE_QUALIFIERS: &str = "班級级全本校國国年各科總总到應应實实缺參参考試试生學学人值分數数率比位成績绩\
    一二三四五六七八九十甲乙丙丁";
const REMARKS: &str = "remark note comment 備註 备注 附註 附注 評語 评语 說明 说明";
const LONGEST: usize = 60;

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

pub fn says(label: &str) -> Says {
    if label.len() > LONGEST {
        return Says::Nothing;
    }
    let (mut is_statistic, mut is_name, mut has_more) = (false, false, false);
    for word in label.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()) {
        if is_in(STATISTICS, word) {
            is_statistic = true;
        } else if is_in(ALSO_NAMES, word) {
            is_name = true;
        } else {
            has_more = has_more || !is_in(QUALIFIERS, word);
        }
    }
    // There may be a million names, so a pair of letters is first looked for in the list as a whole.
    let mut passed = 0;
    for (at, letter) in label.char_indices().filter(|(_, letter)| ('㐀'..='龥').contains(letter)) {
        let pair = label.get(at..at + 6).filter(|pair| CHINESE_STATISTICS.contains(pair));
        match pair.and_then(|_| CHINESE_STATISTICS.split(' ').find(|known| label[at..].starts_with(known))) {
            Some(known) => (is_statistic, passed) = (true, at + known.len()),
            None => has_more = has_more || (at >= passed && !CHINESE_QUALIFIERS.contains(letter)),
        }
    }
    match (is_statistic, has_more) {
        (true, false) => Says::Plainly,
        (true, true) => Says::Partly,
        _ if label.contains('%') => Says::Partly,
        _ if is_name => Says::Perhaps,
        _ => Says::Nothing,
    }
}

/// Whether a heading is that of a column of remarks, which never says what a row is.
pub fn heads_remarks(heading: &str) -> bool {
    let heading = heading.to_ascii_lowercase();
    REMARKS.split(' ').any(|known| heading.contains(known))
}
