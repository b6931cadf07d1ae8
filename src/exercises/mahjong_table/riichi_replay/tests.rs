use super::*;
use crate::exercises::{contract, solve};
use crate::i18n::Lang;
use crate::mahjong::game::mjai;
use crate::testing::{damaged, for_all};

const SAMPLE: &str = words::GUIDE.samples[0].input;

fn output(log: &str) -> Result<String, String> {
    let solved = solve::<Replay>(log, false);
    solved.map(|(solution, _)| solution.output).map_err(|refusal| refusal.text().in_lang(Lang::En).to_owned())
}

#[test]
fn keeps_the_contract() {
    contract::holds::<Replay>();
}

#[test]
fn blank_lines_are_skipped_but_counted() {
    assert_eq!(output(&SAMPLE.replace('\n', "\r\n \r\n")), output(SAMPLE));
    assert!(
        output("\n{\"type\":\"start_game\"}\n\n\nnonsense").unwrap_err().starts_with("line 5: This is not")
    );
}

#[test]
fn unknown_fields_are_ignored() {
    assert_eq!(output(&SAMPLE.replace("}\n", ",\"meta\":{\"q\":[0.5,null]}}\n")), output(SAMPLE));
}

#[test]
fn an_empty_log_is_an_error_on_line_1() {
    for empty in ["", "\n\n"] {
        assert!(output(empty).unwrap_err().starts_with("line 1: "));
    }
}

#[test]
fn a_log_with_no_finished_hand_gives_the_scores_at_its_start() {
    assert_eq!(output("{\"type\":\"start_game\"}").unwrap(), "unfinished 25000 25000 25000 25000\n");
    let deal: serde_json::Value = serde_json::from_str(SAMPLE.lines().nth(1).unwrap()).unwrap();
    let before_the_end = SAMPLE.split("{\"type\":\"end_kyoku\"").next().unwrap();
    let scores = spaced(deal["scores"].as_array().unwrap());
    assert_eq!(output(before_the_end).unwrap(), format!("unfinished {scores}\n"));
}

#[test]
fn a_malformed_line_names_its_field() {
    let fault = |from: &str, to: &str| output(&SAMPLE.replacen(from, to, 1)).unwrap_err();
    assert!(fault("\"aka_flag\":true", "\"aka_flag\":false").starts_with("line 1: `aka_flag`"));
    assert!(fault("\"honba\":", "\"honba\":99999999999").starts_with("line 2: `honba` has a wrong value"));
    assert!(fault("\"actor\"", "\"player\"").starts_with("line 3: `actor` is missing"));
    assert!(fault("\"tsumo\"", "\"nukidora\"").starts_with("line 3: `type`"));
}

#[test]
fn names_keep_their_full_width_letters_and_a_byte_order_mark_is_no_fault() {
    let names = |log: &str| solve::<Replay>(log, false).unwrap().1.answer.names.clone();
    assert_eq!(names(&SAMPLE.replace("Plum", "Ａ（梅）"))[1], Text::of("Ａ（梅）"));
    assert_eq!(output(&format!("\u{feff}{SAMPLE}")), output(SAMPLE));
}

#[test]
fn an_array_reads_as_its_lines_do() {
    let events: Vec<serde_json::Value> = SAMPLE.lines().map(|line| line.parse().unwrap()).collect();
    let array = serde_json::Value::from(events.clone());
    let indented = events.iter().map(|event| format!("{event:#}\n")).collect();
    for log in [format!("{array}"), format!("\u{feff}\r\n{array:#}\r\n"), indented] {
        assert_eq!(output(&log), output(SAMPLE));
    }
}

#[test]
fn a_fault_in_an_array_names_its_line_and_its_event() {
    let start = r#"{"type":"start_game"}"#;
    for (log, message) in [
        (format!("[{start},{start}]"), "line 1: Event 2: No hand has been dealt"),
        (format!("\n[\r\n{start},\r\n\r\n7]"), "line 5: Event 2: This is not a JSON object"),
        (format!("[{start},\n{{\"type\":"), "line 2: Event 2: The JSON is broken"),
        (format!("[{start}]\n[{start}]"), "line 2: Nothing can follow"),
        ("[]".into(), "line 1: A log begins"),
    ] {
        let refusal = output(&log).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn later_rounds_are_named_and_scored_by_their_wind() {
    // The winner has a triplet of South.
    for (wind, first_line) in [("S", "S4 1 0 0 +12300 -12300\nfinal"), ("W", "W4 1 0 0 +8300 -8300\nfinal")] {
        let log = SAMPLE.replace("\"bakaze\":\"E\"", &format!("\"bakaze\":\"{wind}\""));
        let log = log.replace("\"kyoku_first\":4", "\"kyoku_first\":0");
        assert!(output(&log).unwrap().starts_with(first_line), "{wind}");
    }
}

#[test]
fn each_hand_knows_its_first_step() {
    let (_, detail) = solve::<Replay>(words::GUIDE.samples[1].input, true).unwrap();
    assert!(detail.answer.hands.len() > 1);
    for (number, chapter) in detail.answer.hands.iter().enumerate() {
        assert_eq!(detail.scenes.iter().position(|scene| scene.hand == number), Some(chapter.first_step));
    }
}

#[test]
fn a_moved_or_missing_line_is_never_blamed_on_an_earlier_one() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let mut lines: Vec<_> = SAMPLE.lines().collect();
        let (from, to) = (rng.below(lines.len()), rng.below(lines.len() - 1));
        let moved = lines.remove(from);
        lines.splice(to..to, rng.one_in(2).then_some(moved));
        if let Err(message) = output(&lines.join("\n")) {
            let line: usize = message["line ".len()..].split(':').next().unwrap().parse().unwrap();
            assert!(line > from.min(to), "{message}");
        }
    }
}

fn sheet_of(log: &str) -> Sheet {
    let (solution, detail) = solve::<Replay>(log, false).unwrap();
    let sheet = detail.answer.sheet.clone();
    assert_eq!(sheet.sums(), sheet.totals);
    assert!(solution.output.ends_with(&format!(" {}\n", spaced(sheet.totals))));
    for (chapter, (cause, changes)) in detail.answer.hands.iter().zip(&sheet.rows) {
        assert!(matches!(cause, Cause::Hand(position) if position.round == chapter.position.round));
        assert!(changes.is_none() || *changes == chapter.report.as_ref().map(|report| report.changes));
    }
    sheet
}

#[test]
fn the_sheet_adds_up_to_the_output_wherever_a_log_stops() {
    let mut rng = Rng::new(1);
    for seed in 0..40 {
        let log = bot::self_play_log(seed);
        let lines: Vec<_> = log.lines().collect();
        for end in [lines.len(), lines.len() - 1, lines.len() - 2, 1 + rng.below(lines.len())] {
            assert_eq!(sheet_of(&lines[..end].join("\n")).changes_by(Cause::LaterHands), None);
        }
    }
    assert_eq!(sheet_of(SAMPLE).start, [32_800, 8000, 40_600, 18_600]);
}

#[test]
fn sticks_left_at_the_end_have_a_row() {
    let sheet = sheet_of(&bot::self_play_log(38));
    assert_eq!(sheet.changes_by(Cause::SticksLeft), Some([2000, 0, 0, 0]));
    assert_eq!(sheet.totals, [32_600, 15_000, 23_000, 29_400]);
}

/// The first hand of a game among bots without its result, as seat 0 saw it, and each picture that it saw.
fn hand_as_seen(seed: u64) -> (String, Vec<Picture>) {
    let (mut log, mut pictures, mut is_over) = (String::new(), Vec::new(), false);
    bot::self_play(seed, &mut |event, game| {
        is_over |= matches!(event, Event::Win { .. } | Event::NoWinner(_));
        if !is_over {
            log += &mjai::write(&event.seen_by(0), game);
            pictures.extend(game.hand.iter().map(|hand| Picture::of(hand, event, Some(0))));
        }
    });
    (log, pictures)
}

#[test]
fn a_hand_in_play_replays_as_its_player_saw_it() {
    let mut logs = String::new();
    for seed in 0..150 {
        let (log, pictures) = hand_as_seen(seed);
        let (_, detail) = solve::<Replay>(&log, true).unwrap();
        assert!(detail.scenes.iter().map(|scene| &scene.picture).eq(&pictures), "{seed}");
        logs += &log;
    }
    for event in ["chi", "pon", "ankan", "kakan", "reach_accepted"] {
        assert!(logs.contains(event), "{event}");
    }
}

#[test]
fn hidden_tiles_are_refused_outside_a_hand_in_play() {
    let (log, _) = hand_as_seen(1);
    let fault = |log: &str| output(log).unwrap_err();
    assert!(fault(&log.replace(",\"in_play\":true", "")).starts_with("line 2: `tehais`"));
    assert!(fault(&format!("{log}{{\"type\":\"ryukyoku\"}}")).contains("cannot be settled"));
    assert!(fault(&log.replacen("\"pai\":\"?\"", "\"pai\":\"1m\"", 1)).contains("A draw is `?`"));
    assert!(
        fault(&SAMPLE.replacen("\"pai\":\"3m\"", "\"pai\":\"?\"", 1)).starts_with("line 3: A draw is `?`")
    );
}

#[test]
fn a_damaged_hand_in_play_never_panics() {
    for_all(200, damaged(vec![hand_as_seen(2).0]), |log| drop(solve::<Replay>(&log, true)));
}
