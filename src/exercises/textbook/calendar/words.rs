use super::month::Month;
use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{Phrase, Text, phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Print the calendar of one month, with weeks that start on Monday. 1 January 1900 was a Monday.\nA year is a leap year if it divides by 4, except that a year ending in 00 must divide by 400.",
        "印出一個月的月曆，每週從星期一開始。1900 年 1 月 1 日是星期一。\n能被 4 整除的年份是閏年，但整百的年份必須能被 400 整除。",
        "输出一个月的月历，每周从星期一开始。1900 年 1 月 1 日是星期一。\n能被 4 整除的年份是闰年，但整百的年份必须能被 400 整除。",
    ),
    input_format: phrase!(
        "A year from 1 to 9999 and a month from 1 to 12. `2019-09`, `2019/9`, `2019年9月` and `Sep 2019` work too.",
        "年份（1 到 9999）和月份（1 到 12）。也可以寫成 `2019-09`、`2019/9`、`2019年9月` 或 `Sep 2019`。",
        "年份（1 到 9999）和月份（1 到 12）。也可以写成 `2019-09`、`2019/9`、`2019年9月` 或 `Sep 2019`。",
    ),
    output_format: phrase!(
        "A title such as `SEP. 2019`, the line `Mon Tue Wed Thu Fri Sat Sun`, 27 dashes, then the weeks. Each day takes three columns, with one space between days and none at the end of a line.",
        "先印標題（如 `SEP. 2019`）、`Mon Tue Wed Thu Fri Sat Sun` 和 27 個減號，再逐週印出。每天佔三格，中間隔一個空格，行尾不留空格。",
        "先输出标题（如 `SEP. 2019`）、`Mon Tue Wed Thu Fri Sat Sun` 和 27 个减号，再逐周输出。每天占三格，中间隔一个空格，行尾不留空格。",
    ),
    samples: &[
        Sample { name: phrase!("September 2019", "2019 年 9 月", "2019 年 9 月"), input: "2019 9\n" },
        Sample { name: phrase!("A leap day", "閏年二月", "闰年二月"), input: "2024 2\n" },
        Sample { name: phrase!("Before 1900", "1900 年以前", "1900 年以前"), input: "1815 12\n" },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Testing only `year % 4`", "只檢查 `year % 4`", "只判断 `year % 4`"),
            why: phrase!(
                "1900 and 2100 divide by 4 but are not leap years, so their February has 28 days.",
                "1900 和 2100 能被 4 整除，卻不是閏年，二月只有 28 天。",
                "1900 和 2100 能被 4 整除，却不是闰年，二月只有 28 天。",
            ),
            input: "2100 2\n",
        },
        Mistake {
            name: phrase!("Forgetting the 400-year rule", "忘了四百年一閏", "忘了四百年一闰"),
            why: phrase!(
                "2000 is a leap year after all. Miss its extra day, and every later month is one column out.",
                "2000 年仍是閏年。少算這一天，之後每個月都會差一欄。",
                "2000 年仍是闰年。少算这一天，之后每个月都会差一列。",
            ),
            input: "2000 2\n",
        },
        Mistake {
            name: phrase!("Zeller with January as month 1", "蔡勒公式把一月當成 1", "蔡勒公式把一月当成 1"),
            why: phrase!(
                "The formula takes January and February as months 13 and 14 of the year before. Here that changes the century too.",
                "公式把一、二月當成上一年的 13、14 月。這個範例連世紀數也會跟著變。",
                "公式把一、二月当成上一年的 13、14 月。这个样例连世纪数也会跟着变。",
            ),
            input: "2000 1\n",
        },
        Mistake {
            name: phrase!("A negative remainder", "餘數是負數", "余数是负数"),
            why: phrase!(
                "In C, `-31 % 7` is -3, which is no column. Write `(days % 7 + 7) % 7`.",
                "在 C 裡，`-31 % 7` 是 -3，對不上任何一欄。要寫 `(days % 7 + 7) % 7`。",
                "在 C 里，`-31 % 7` 是 -3，对不上任何一列。要写 `(days % 7 + 7) % 7`。",
            ),
            input: "1899 12\n",
        },
        Mistake {
            name: phrase!("A blank line at the end", "最後多一個空行", "最后多一个空行"),
            why: phrase!(
                "When the last day is a Sunday, the line has already ended. One more newline after the loop adds an empty line.",
                "最後一天是星期日時已經換過行，迴圈結束後再換一次就多出空行。",
                "最后一天是星期日时已经换过行，循环结束后再换一次就多出空行。",
            ),
            input: "2021 2\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "Both methods give the weekday of the 1st, with Monday as 0.",
                "兩種方法都算出 1 日是星期幾，星期一是 0。",
                "两种方法都算出 1 日是星期几，星期一是 0。"
            ),
            phrase!("Saturday is 0", "星期六是 0", "星期六是 0"),
        ],
    ),
};

pub const MONTHS: [Phrase; 12] = [
    phrase!("January", "1 月", "1 月"),
    phrase!("February", "2 月", "2 月"),
    phrase!("March", "3 月", "3 月"),
    phrase!("April", "4 月", "4 月"),
    phrase!("May", "5 月", "5 月"),
    phrase!("June", "6 月", "6 月"),
    phrase!("July", "7 月", "7 月"),
    phrase!("August", "8 月", "8 月"),
    phrase!("September", "9 月", "9 月"),
    phrase!("October", "10 月", "10 月"),
    phrase!("November", "11 月", "11 月"),
    phrase!("December", "12 月", "12 月"),
];

pub const WEEKDAYS: [Phrase; 7] = [
    phrase!("Monday", "星期一", "星期一"),
    phrase!("Tuesday", "星期二", "星期二"),
    phrase!("Wednesday", "星期三", "星期三"),
    phrase!("Thursday", "星期四", "星期四"),
    phrase!("Friday", "星期五", "星期五"),
    phrase!("Saturday", "星期六", "星期六"),
    phrase!("Sunday", "星期日", "星期日"),
];

pub fn month_name(month: Month) -> Text {
    month_of_year(MONTHS[month.number() as usize - 1], month.year())
}

phrases! {
    month_of_year(month, year): "{month} {year}", "{year} 年 {month}", "{year} 年 {month}";
    THE_YEAR: "the year", "年份", "年份";
    THE_MONTH: "the month", "月份", "月份";
    A_MONTH: "the month, from 1 to 12", "月份（1 到 12）", "月份（1 到 12）";
    YEAR_AND_MONTH: "a year and a month, such as 2019 9", "年份和月份，例如 2019 9", "年份和月份，例如 2019 9";
    THE_YEAR_AND_MONTH: "the year and the month", "年份和月份", "年份和月份";
    NO_DAY: "There is more here than a year and a month. Expected those two alone, with no day.", "年份和月份之後還有內容。這裡只需要年和月，不需要日。", "年份和月份之后还有内容。这里只需要年和月，不需要日。";
    PROLEPTIC: "The Gregorian calendar began in October 1582. This month follows its rules backwards, so it may differ from records of the time.", "現行的西曆（格里曆）始於 1582 年 10 月。這個月是依它的規則往回推算的，可能與當時的記載不同。", "公历始于 1582 年 10 月。这个月是按公历规则倒推的，可能与当时的记载不同。";

    starts(month): "The layout of {month} hangs on the weekday of its 1st, which two methods can find.", "要排出 {month}，先得知道 1 日是星期幾；有兩種方法可以算。", "要排出 {month}，先得知道 1 日是星期几；有两种方法可以算。";
    NO_YEARS: "The count starts on 1 January of this very year, so there are no whole years to add.", "計算正是從這一年的 1 月 1 日開始，所以沒有整年要加。", "计算正是从这一年的 1 月 1 日开始，所以没有整年要加。";
    years_after(years, leap_days, days): "From 1900, {years} whole {years|year|years} with {leap_days} leap {leap_days|day|days} {years|makes|make} {days} days.", "從 1900 年起有 {years} 個整年，其中有 {leap_days} 個閏日，共 {days} 天。", "从 1900 年起有 {years} 个整年，其中有 {leap_days} 个闰日，共 {days} 天。";
    years_before(years, leap_days, days): "Going back from 1900 by {years} {years|year|years} with {leap_days} leap {leap_days|day|days} takes the count to {days}.", "從 1900 年倒退 {years} 年，其中有 {leap_days} 個閏日，天數變成 {days}。", "从 1900 年倒退 {years} 年，其中有 {leap_days} 个闰日，天数变成 {days}。";
    YEARS_MOVE_THE_WEEKDAY: "365 days are 52 weeks and 1 day, so a year moves the weekday by 1, and a leap year by 2. The leap years must be counted.", "365 天是 52 週又 1 天，所以每過一年星期就移 1 天，閏年則移 2 天；因此要先數出有幾個閏年。", "365 天是 52 周零 1 天，所以每过一年星期就移 1 天，闰年则移 2 天；因此要先数出有几个闰年。";
    multiples_of_4(from, to, count): "Of the years from {from} to {to}, {count} {count|divides|divide} by 4. Only such a year can be a leap year.", "{from} 年到 {to} 年之中，有 {count} 年能被 4 整除；只有這種年份才可能是閏年。", "{from} 年到 {to} 年之中，有 {count} 年能被 4 整除；只有这种年份才可能是闰年。";
    multiples_of_100(count, left): "Years that divide by 100 are taken out: {count} here, which leaves {left}.", "能被 100 整除的年份要扣掉：這裡有 {count} 年，剩下 {left} 年。", "能被 100 整除的年份要减掉：这里有 {count} 年，剩下 {left} 年。";
    multiples_of_400(count, leap): "Years that divide by 400 are put back: {count} here, which makes {leap} leap {leap|year|years}.", "能被 400 整除的年份要加回來：這裡有 {count} 年，所以總共有 {leap} 個閏年。", "能被 400 整除的年份要加回来：这里有 {count} 年，所以一共有 {leap} 个闰年。";
    new_year(left, weekday): "Whole weeks aside, that is Monday plus {left}: 1 January is a {weekday}.", "去掉整週，就是星期一再加 {left} 天：1 月 1 日是{weekday}。", "去掉整周，就是星期一再加 {left} 天：1 月 1 日是{weekday}。";
    month_passes(month, length, extra, next, weekday): "{month} has {length} days, or 4 weeks and {extra} {extra|day|days}, so {next} starts on a {weekday}.", "{month}有 {length} 天，也就是 4 週又 {extra} 天，所以 {next} 1 日是{weekday}。", "{month}有 {length} 天，也就是 4 周加 {extra} 天，所以 {next} 1 日是{weekday}。";
    remainder(days, first, weekday): "Whole weeks change nothing, and {days} days leave {first} over, so the 1st is a {weekday}.", "整週不影響星期；{days} 天除以 7 餘 {first}，所以 1 日是{weekday}。", "整周不影响星期；{days} 天除以 7 余 {first}，所以 1 日是{weekday}。";
    negative_remainder(remainder, first, weekday): "C's `%` gives {remainder} here, so 7 is added to make {first}, and the 1st is a {weekday}.", "C 的 `%` 在這裡得 {remainder}，所以加 7 變成 {first}，1 日是{weekday}。", "C 的 `%` 在这里得 {remainder}，所以加 7 变成 {first}，1 日是{weekday}。";
    no_shift(m, j, k): "Zeller needs no loop: the month stays {m}, and the year splits into {j} hundreds and {k}.", "蔡勒公式不用迴圈：月份仍是 {m}，年份拆成世紀數 {j} 和剩下的 {k}。", "蔡勒公式不用循环：月份仍是 {m}，年份拆成世纪数 {j} 和余下的 {k}。";
    shifts(m, year): "Zeller's year starts in March, so that the leap day comes last; this is month {m} of {year}.", "蔡勒公式的一年從三月開始，好讓閏日排在最後；所以這是 {year} 年的 {m} 月。", "蔡勒公式的一年从三月开始，好让闰日排在最后；所以这是 {year} 年的 {m} 月。";
    terms(sum): "Each term is how far the months, years, leap days or centuries push the weekday on; rounded down, they add up to {sum}.", "每一項是月份、年份、閏日或世紀把星期往後推的天數；各自捨去小數，總和是 {sum}。", "每一项是月份、年份、闰日或世纪把星期往后推的天数；各自舍去小数，总和是 {sum}。";
    congruence(h, weekday): "The remainder is {h}, and Zeller counts from Saturday as 0, so it is a {weekday} again: the methods agree.", "餘數是 {h}，而蔡勒公式以星期六為 0，所以同樣是{weekday}：兩種方法一致。", "余数是 {h}，而蔡勒公式以星期六为 0，所以同样是{weekday}：两种方法一致。";
    fixed_length(length): "This month has {length} days in every year, so its length comes from the table.", "這個月每年都是 {length} 天，查表即可。", "这个月每年都是 {length} 天，查表即可。";
    february(year, length): "The table gives February 28 days, and a leap year adds one: in {year} it has {length}.", "表上的二月是 28 天，閏年再加一天；{year} 年的二月有 {length} 天。", "表里的二月是 28 天，闰年再加一天；{year} 年的二月有 {length} 天。";
    divides_by_4(year): "{year} divides by 4, so it may be a leap year. The next test is 100.", "{year} 能被 4 整除，可能是閏年；接著看能不能被 100 整除。", "{year} 能被 4 整除，可能是闰年；接下来看能不能被 100 整除。";
    divides_by_100(year): "{year} divides by 100 too, so the last test, 400, decides.", "{year} 也能被 100 整除，所以最後要看能不能被 400 整除。", "{year} 也能被 100 整除，所以最后要看能不能被 400 整除。";
    leap_century(year): "{year} divides by 400, so it is a leap year and February has 29 days.", "{year} 能被 400 整除，是閏年，所以二月有 29 天。", "{year} 能被 400 整除，是闰年，所以二月有 29 天。";
    common_century(year): "{year} divides by 100 but not by 400, so February has only 28 days.", "{year} 能被 100 整除，卻不能被 400 整除，所以二月只有 28 天。", "{year} 能被 100 整除，却不能被 400 整除，所以二月只有 28 天。";
    leap_year(year): "{year} divides by 4 and not by 100, so February has 29 days.", "{year} 能被 4 整除而不能被 100 整除，所以二月有 29 天。", "{year} 能被 4 整除而不能被 100 整除，所以二月有 29 天。";
    common_year(year): "{year} does not divide by 4, so February has 28 days.", "{year} 不能被 4 整除，所以二月有 28 天。", "{year} 不能被 4 整除，所以二月有 28 天。";
    HEADING: "The heading is printed first: seven names of three letters and six spaces make 27 columns.", "先印表頭：七個三字母的名稱加六個空格，共 27 格。", "先输出表头：七个三字母的名称加六个空格，共 27 格。";
    NO_BLANKS: "The 1st is a Monday, so no blank cells come before it.", "1 日是星期一，所以前面不用留空。", "1 日是星期一，所以前面不用留空。";
    blanks(first, weekday): "To put the 1st under {weekday}, {first} blank {first|cell|cells} of four spaces {first|comes|come} first.", "要讓 1 日對齊{weekday}，先留 {first} 個空位，每個是四個空格。", "要让 1 日对齐{weekday}，先留 {first} 个空位，每个是四个空格。";
    first_week(sunday): "Each day takes three columns, then a space. Day {sunday} is a Sunday, so a newline follows it instead.", "每一天佔三格，後面接一個空格；{sunday} 日是星期日，所以改成換行。", "每一天占三格，后面跟一个空格；{sunday} 日是星期日，所以改成换行。";
    full_weeks(weeks, sunday): "`% 7` brings the column back to Monday, so {weeks} full weeks follow in the same way, up to day {sunday}.", "`% 7` 讓欄位回到星期一；依此類推再印 {weeks} 個整週，直到 {sunday} 日。", "`% 7` 让列号回到星期一；以此类推再输出 {weeks} 个整周，直到 {sunday} 日。";
    last_day(day, weekday): "Day {day}, a {weekday}, is the last, so the line ends, once.", "{day} 日（{weekday}）是最後一天，所以換行，而且只換一次。", "{day} 日（{weekday}）是最后一天，所以换行，而且只换一次。";
    ask_february(year): "How many days has February in {year}?", "{year} 年的二月有幾天？", "{year} 年的二月有几天？";
    ask_centuries(from, to): "How many of the years from {from} to {to} divide by 100?", "{from} 年到 {to} 年之中，有幾年能被 100 整除？", "{from} 年到 {to} 年之中，有几年能被 100 整除？";
    ask_leap_years(from, to): "With the rule of 400, how many leap years are there from {from} to {to}?", "再算上四百年一閏，{from} 年到 {to} 年總共有幾個閏年？", "再算上四百年一闰，{from} 年到 {to} 年一共有几个闰年？";
    ask_next_month(month, next): "Once {month} has passed, on which weekday does {next} start?", "過完 {month}，{next} 1 日是星期幾？", "过完 {month}，{next} 1 日是星期几？";
    ask_weekday(days): "Day 0 was a Monday. Which weekday is day {days}?", "第 0 天是星期一，第 {days} 天是星期幾？", "第 0 天是星期一，第 {days} 天是星期几？";
    ASK_M: "Zeller's months run from 3 (March) to 14. What is `m` here?", "蔡勒公式的月份是 3（三月）到 14。這裡的 `m` 是多少？", "蔡勒公式的月份是 3（三月）到 14。这里的 `m` 是多少？";
    ASK_BLANKS: "How many blank cells come before the 1st?", "1 日之前要留幾個空位？", "1 日之前要留几个空位？";
    ask_last(day): "Under which weekday does day {day} go?", "{day} 日會排在星期幾？", "{day} 日会排在星期几？";
}
