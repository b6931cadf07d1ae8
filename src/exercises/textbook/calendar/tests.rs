use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::Lang;
use crate::testing::for_all;

fn title(text: &str) -> Result<String, String> {
    let solved =
        solve::<Calendar>(text, false).map_err(|refusal| refusal.text().in_lang(Lang::En).to_owned());
    Ok(solved?.1.answer.month.title())
}

#[test]
fn keeps_the_contract() {
    contract::holds::<Calendar>();
}

#[test]
#[cfg(not(target_arch = "wasm32"))]
fn the_listing_agrees() {
    let mut inputs = contract::inputs::<Calendar>(40);
    for year in [1, 4, 100, 1600, 1899, 1900, 2000, 9999] {
        inputs.extend([1, 2, 3, 5, 12].map(|month| format!("{year} {month}")));
    }
    contract::listing_agrees::<Calendar>(&inputs);
}

#[test]
fn both_methods_agree_with_walking_from_the_first_day() {
    // 1 January of the year 1 was a Monday.
    let mut column = 0;
    for month in std::iter::successors(Month::new(1, 1), |month| month.plus(1)) {
        assert_eq!((Zeller::of(month).column(), DayCount::to(month).column()), (column, column), "{month:?}");
        column = (column + month.length()) % 7;
    }
}

#[test]
fn the_lesson_dwells_on_leap_years_and_the_weekday() {
    for_all(200, (month::YEARS, 1..=12), |(year, number)| {
        let (_, detail) = solve::<Calendar>(&format!("{year} {number}"), true).unwrap();
        let count = |is_meant: fn(&&Scene) -> bool| detail.scenes.iter().filter(is_meant).count();
        assert!(detail.scenes.is_sorted_by(|a, b| a < b), "{:?}", detail.scenes);
        assert_eq!(count(|scene| matches!(scene, Scene::Day(_))), 3);
        assert!(count(|scene| **scene < Scene::Length) > count(|scene| **scene >= Scene::Length));
        assert_eq!(detail.scenes.last(), Some(&Scene::Day(detail.answer.month.length())));
    });
}

#[test]
fn the_questions_have_the_right_answers() {
    let answers = |text| {
        let steps = solve::<Calendar>(text, true).unwrap().0.steps;
        Text::list(steps.into_iter().filter_map(|step| Some(step.question?.answer)))
            .in_lang(Lang::En)
            .to_owned()
    };
    // February's length, multiples of 100, leap days, 1 January, March, the month; then `m` and the layout.
    assert_eq!(answers("2019 9"), "28, 2, 29, Tuesday, Friday, Sunday, 9, 6, Monday");
    assert_eq!(answers("2000 2"), "29, 1, 24, Saturday, Tuesday, 14, 1, Tuesday");
    assert_eq!(answers("1600 1"), "29, 3, 73, Saturday, 13, 5, Monday");
    assert_eq!(answers("1900 2"), "28, Thursday, 14, 3, Wednesday");
}

#[test]
fn reads_a_month_however_it_is_written() {
    for typed in [
        "2019-09",
        "2019/9",
        "2019 / 9",
        "2019 - 09",
        "2019年9月",
        "2019 年 9 月",
        "２０１９年九月",
        "九月 2019年",
        "Sep 2019",
        "SEP. 2019",
        "sept2019",
        "Sep-2019",
        "September, 2019",
        "2019 Sep",
        "+2019\n009",
        "2019－9",
        "2019 9\nSEP. 2019\nMon Tue Wed Thu Fri Sat Sun",
        "$ ./month\nSep. 2019\nSEP. 2019\n",
    ] {
        assert_eq!(title(typed).as_deref(), Ok("SEP. 2019"), "{typed:?}");
    }
}

#[test]
fn refuses_what_is_not_a_month() {
    for (typed, start) in [
        ("2019 -9", "line 1, word 2: “-9” is out of range. Expected the month"),
        ("-2019 9", "line 1, word 1: “-2019” is out of range. Expected the year"),
        ("9 2019", "line 1, word 2: “2019” is out of range. Expected the month"),
        ("2019.9", "line 1, word 1: “2019.9” is not a whole number"),
        ("2019 Ju", "line 1, word 2: “Ju”"),
        ("2019-09-01", "line 1, word 1: There is more here"),
        ("2019 9 1", "line 1, word 3: “1” is one too many"),
        ("2019年", "Still needed: the month"),
        ("Sep", "Still needed: the year"),
    ] {
        assert!(title(typed).unwrap_err().starts_with(start), "{:?}", title(typed));
    }
}

#[test]
fn the_picker_keeps_the_half_that_is_known() {
    assert_eq!(read::draft("Sep 2019"), ("2019".into(), Some(9)));
    assert_eq!(read::draft("2019-13"), ("2019".into(), None));
    assert_eq!(read::draft("20199 2"), ("20199".into(), Some(2)));
    assert_eq!(read::draft(&read::write("", Some(5))), (String::new(), Some(5)));
}

#[test]
fn previous_and_next_cross_years_and_stop_at_the_ends() {
    let plus = |year, number, months| Month::new(year, number).unwrap().plus(months);
    assert_eq!((plus(1999, 12, 1), plus(2000, 1, -1)), (Month::new(2000, 1), Month::new(1999, 12)));
    assert_eq!((plus(1, 1, -1), plus(9999, 12, 1)), (None, None));
}
