//! A call in a log is refused for its real cause.

use super::script::hands;
use crate::i18n::Lang;
use crate::mahjong::game::mjai;

/// Why `line` cannot follow the script, in which seat 1 holds `hand` and seat 2 a pair of 1 man.
fn refusal(hand: &'static str, script: &str, line: &str) -> String {
    let mut lines = hands(["", hand, "11m 9p", ""]).log(script);
    lines.push(line.to_owned());
    let entries: Vec<_> = lines.iter().map(|line| mjai::read(line).unwrap()).collect();
    let (index, reason) = mjai::follow(&entries).unwrap_err();
    assert_eq!(index, lines.len() - 1);
    reason.in_lang(Lang::En).to_owned()
}

/// A call by seat 1, on seat 0's discard if it takes one.
fn call(kind: &str, tile: &str, consumed: &str) -> String {
    let consumed: Vec<_> = consumed.split(' ').collect();
    format!(r#"{{"type":"{kind}","actor":1,"target":0,"pai":"{tile}","consumed":{consumed:?}}}"#)
}

fn assert_causes<const N: usize>(cases: [(&'static str, &str, String, &str); N]) {
    for (hand, script, line, cause) in cases {
        let refusal = refusal(hand, script, &line);
        assert!(refusal.contains(cause), "{line}: {refusal}");
    }
}

#[test]
fn a_red_five_is_named() {
    let (red_pon, plain_pon) = ("=5p 1:pon:05p -9s =1z =1z =1z +5p", "=5p 1:pon:55p -9s =1z =1z =1z +0p");
    assert_causes([
        ("40p", "=3p", call("chi", "3p", "4p 5p"), "it holds the red five, written `5pr`"),
        ("45p", "=3p", call("chi", "3p", "4p 5pr"), "does not hold the red 5 pin: it holds a plain five"),
        ("05p", "=5p", call("pon", "5p", "5p 5p"), "it holds the red five"),
        ("05p", "=5p", call("pon", "5p", "5pr 5pr"), "One red 5 pin too many"),
        ("55p", "=0p", call("pon", "5p", "5p 5p"), "the tile in play is red 5 pin"),
        ("055p", "=1z +5p", call("ankan", "5p", "5p 5p 5p 5p"), "it holds the red five"),
        ("05p 9s", red_pon, call("kakan", "5p", "5p 5p 5p"), "The pon holds the red 5 pin"),
        ("55p 9s", plain_pon, call("kakan", "5pr", "5pr 5p 5p"), "The pon does not hold the red 5 pin"),
        ("55p 9s", plain_pon, call("kakan", "5p", "5p 5p 5p"), "it holds the red five"),
    ]);
}

#[test]
fn an_existing_pon_is_named() {
    let after_pon = |rest| format!("=2p 1:pon:22p -9s =1z =1z {rest}");
    assert_causes([
        ("22p 9s", &after_pon("=2p"), call("daiminkan", "2p", "2p 2p 2p"), "already has a pon of 2 pin"),
        ("22p 9s", &after_pon("=2p"), call("pon", "2p", "2p 2p"), "already has a pon of 2 pin"),
        ("22p 9s", &after_pon("=1z +2p"), call("ankan", "2p", "2p 2p 2p 2p"), "already has a pon of 2 pin"),
        ("23m", "=1m 2:pon:11m", call("chi", "1m", "2m 3m"), "Seat 2 has already called that discard (Pon)"),
        ("23m", "=1m 2:pon:11m -9p =1z =1z =1z +1m add:1m", call("chi", "1m", "2m 3m"), "added to a pon"),
    ]);
}

#[test]
fn missing_tiles_are_counted() {
    assert_causes([
        ("2p", "=2p", call("pon", "2p", "2p 2p"), "needs 2 of 2 pin from the hand, which holds only 1"),
        ("0p", "=5p", call("pon", "5p", "5p 5p"), "needs 2 of 5 pin from the hand, which holds only 1"),
        ("33p", "=3p", call("chi", "3p", "3p 3p"), "three tiles in a row"),
        ("222p", "=1z +2p", call("kakan", "2p", "2p 2p 2p"), "needs the player's own pon"),
    ]);
}
