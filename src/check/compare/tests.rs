use super::testing::{marks, pair, takes_any_output};
use super::*;

#[test]
fn layouts_compare_line_by_line() {
    let chart = "  *\n1 2\n";
    assert_eq!(marks(&Lines, chart, "\n  *   \r\n1 2 \n\n"), None);
    assert_eq!(marks(&Lines, chart, " *\n1 2\n"), pair(" ", "*"));
    assert_eq!(marks(&Lines, chart, "  *\n\n1 2\n"), pair("1", ""));
    assert_eq!(marks(&Lines, chart, "  *\n"), pair("1 2", ""));
    assert_eq!(trailing_spaces("a\nb  \n").unwrap().1.got, 3..5);
}

#[test]
fn each_kind_of_prompt_is_set_aside() {
    let charts = "*\n1\n  *\n1\n";
    for printed in [
        "Groups?\n§Scores?\n§*\n1\n  *\n1\n",
        "n: §*\n1\nn: §  *\n1\n",
        "Enter number 1: *\n1\nEnter number 2:   *\n1\n",
        "§*\n1\n  *\n1\n¶",
        "*****\nWelcome\n*****\n§Group 1?\n> §*\n1\nGroup 2?\n> §  *\n1\n",
        "n: §*\n1\nn: §  *\n1\nn: ¶",
        "人數？\n§*\n1\n人數？\n§  *\n1\n",
    ] {
        assert_eq!(marks(&Lines, charts, printed), None, "{printed:?}");
    }
    for printed in [
        "Tiles?\n§2T.¶",
        "Tiles?\n§2T.\n-- Done! Press any key --\n¶",
        "§2T.请按任意键继续. . .",
        "Hit Enter to start¶Tiles: §2T.",
    ] {
        assert_eq!(marks(&Words, "2T.\n", printed), None, "{printed:?}");
    }
    assert_eq!(marks(&Words, "2T.\n", "請輸入：§3T."), pair("2T.", "3T."));
    assert_eq!(marks(&Words, "2T.\n", "§Answer: 2T."), pair("2T.", "Answer:"));
}

#[test]
fn setting_prompts_aside_hides_no_wrong_answer() {
    for printed in
        ["§2T.\nNo jiaor¶", "§2T.\nNo jiaor\n¶", "§2T.\nNo jiaor. Press any key¶", "§No jiaor\n¶2T."]
    {
        assert_eq!(marks(&Words, "2T.\n", printed).unwrap().1, "No", "{printed:?}");
    }
    assert_eq!(marks(&Lines, "*\n1\n*\n1\n", "§*\n1\n§*\n1\n1\n¶"), pair("", "1"));
}

#[test]
fn headings_do_not_count_beside_result_rows() {
    let passes = "After pass 1 :\n1 2 3 4\n";
    for printed in ["Sorting: 5\nPass 1\n 1, 2, 3, 4", "pass 1: 1 2 3 4", "Before: 4 3 2 1\n01\n02\n03\n04\n"]
    {
        assert_eq!(marks(&ResultRows, passes, printed), None, "{printed:?}");
    }
    assert_eq!(marks(&ResultRows, passes, "1 2 3 4 0\n"), pair("", "0"));
    assert_eq!(marks(&ResultRows, passes, "1 2 4\n"), pair("3", "4"));
}

#[test]
fn any_output_can_be_compared() {
    for rule in [&Lines as &dyn Comparison, &Words, &ResultRows] {
        takes_any_output(rule, "After pass 1 :\n1 2 3 4\n  *\n\nf(x): -2\n");
    }
}
