use super::*;
use crate::exercises::contract;

/// `§` stands for a read.
fn run(printed: &str) -> Run {
    let mut run = Run::default();
    for part in printed.split('§') {
        run.output.extend(part.bytes());
        run.reads.push(run.output.len());
    }
    run.reads.pop();
    run
}

/// The marked parts of both texts.
fn marks(rule: Rule, expected: &str, printed: &str) -> Option<(String, String)> {
    let transcript = Transcript { prompts: &["Enter number %d:"], answer_starts: &[] };
    let Comparison { got, difference } = compare(rule, transcript, "4 3 2 1\n", expected, &run(printed));
    difference.map(|difference| (expected[difference.expected].to_owned(), got[difference.got].to_owned()))
}

fn pair(expected: &str, got: &str) -> Option<(String, String)> {
    Some((expected.to_owned(), got.to_owned()))
}

#[test]
fn layouts_compare_line_by_line() {
    let chart = "  *\n1 2\n";
    assert_eq!(marks(Rule::Lines, chart, "\n  *   \r\n1 2 \n\n"), None);
    assert_eq!(marks(Rule::Lines, chart, " *\n1 2\n"), pair(" ", "*"));
    assert_eq!(marks(Rule::Lines, chart, "  *\n\n1 2\n"), pair("1", ""));
    assert_eq!(marks(Rule::Lines, chart, "  *\n"), pair("1 2", ""));
    assert_eq!(trailing_spaces("a\nb  \n"), Some(3..5));
}

#[test]
fn each_kind_of_prompt_is_set_aside() {
    let charts = "*\n1\n  *\n1\n";
    for printed in [
        "Groups?\n§Scores?\n§*\n1\n  *\n1\n",
        "n: §*\n1\nn: §  *\n1\n",
        "Enter number 1: *\n1\nEnter number 2:   *\n1\n",
        "§*\n1\n  *\n1\n§",
        "人數？\n§*\n1\n人數？\n§  *\n1\n",
    ] {
        assert_eq!(marks(Rule::Lines, charts, printed), None, "{printed:?}");
    }
    for printed in ["Tiles?\n§2T.§", "Tiles?\n§2T.\nPress any key§"] {
        assert_eq!(marks(Rule::Words, "2T.\n", printed), None, "{printed:?}");
    }
    assert_eq!(marks(Rule::Words, "2T.\n", "請輸入：§3T."), pair("2T.", "3T."));
    assert_eq!(marks(Rule::Words, "2T.\n", "§Answer: 2T."), pair("2T.", "Answer:"));
}

#[test]
fn the_exam_is_judged_by_its_result_rows() {
    let passes = "After pass 1 :\n1 2 3 4\n";
    for printed in ["Sorting: 5\nPass 1\n 1, 2, 3, 4", "pass 1: 1 2 3 4", "Before: 4 3 2 1\n01\n02\n03\n04\n"]
    {
        assert_eq!(marks(Rule::Numbers, passes, printed), None, "{printed:?}");
    }
    assert_eq!(marks(Rule::Numbers, passes, "1 2 3 4 0\n"), pair("", "0"));
    assert_eq!(marks(Rule::Numbers, passes, "1 2 4\n"), pair("3", "4"));
}

#[test]
fn the_row_of_box_numbers_may_repeat() {
    let game = "Box # : 1\nValue : 2\nRoll\nValue : 4\n";
    assert_eq!(marks(Rule::Boxes, game, "Box # : 1\nValue : 2\nRoll\nBox # :  1\nValue :  4\n"), None);
    assert_eq!(marks(Rule::Boxes, game, "Box # : 0\nValue : 2\n"), pair("1", "0"));
}

const DERIVATIVE: &str =
    "f(x): x^2 + 1\ng(x): x^2\n(f(x)g(x))': 4x^3+2x\n f(x)    -2\n(----)': ---\n g(x)    x^3\n";

#[test]
fn any_equal_polynomial_or_fraction_is_right() {
    let own = "Please enter f(x) degree: f(x): 1x^2+0x^1+1x^0\ng(x) : x^2\n(f(x)g(x))': 2 * x + 4x^3\n\
               f(x) 0x^2 + -4x\n(----)': ------\n g(x)  (2x^4)\n";
    assert_eq!(marks(Rule::Algebra, DERIVATIVE, own), None);
    for (right, wrong) in [("4x^3+2x", "4x^32x"), ("4x^3+2x", "4x^3+2x+"), ("-2", "2"), ("x^2 + 1", "")] {
        assert_eq!(marks(Rule::Algebra, DERIVATIVE, &DERIVATIVE.replace(right, wrong)), pair(right, wrong));
    }
    let nothing_over_nothing = DERIVATIVE.replace("-2", "0").replace("    x^3", "    0");
    assert_eq!(marks(Rule::Algebra, DERIVATIVE, &nothing_over_nothing), pair("-2", "0"));
}

#[test]
fn any_output_can_be_compared() {
    contract::for_all(300, contract::damaged(vec![DERIVATIVE.into(), "n: §1 2 3 4\n".into()]), |printed| {
        for rule in [Rule::Lines, Rule::Words, Rule::Boxes, Rule::Numbers, Rule::Algebra] {
            assert_eq!(marks(rule, DERIVATIVE, DERIVATIVE), None);
            marks(rule, DERIVATIVE, &printed);
        }
    });
}
