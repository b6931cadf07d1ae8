use super::*;
use crate::classroom::marking::testing::class_of;
use crate::testing;

fn students(bytes: &[u8]) -> Vec<String> {
    let list = &Roster::read(bytes).unwrap().0[0];
    list.iter().map(|student| format!("{} {}", student.number, student.name)).collect()
}

/// The number of each submission's owner, or `-`, and then those of the absent.
fn matched(roster: &str, paths: &[&str]) -> String {
    let Matched { owners, absent } =
        Roster::read(roster.as_bytes()).unwrap().matched(&class_of(paths).submissions);
    let owners = owners.iter().map(|owner| owner.as_ref().map_or("-", |owner| &owner.number));
    let absent = absent.iter().map(|student| student.number.as_str());
    Vec::from_iter(owners.chain(["|"]).chain(absent)).join(" ")
}

#[test]
fn a_roster_is_read_as_people_save_it() {
    for text in [
        "學號,姓名\n00123,甲同學\nB4567,乙同學\n",
        "2026 年 1 班名單,,\r\n\r\n序號,姓名,學號\r\n1,甲同學,00123\r\n,,\r\n2,乙同學,B4567\r\n",
        "00123;甲同學\nB4567;乙同學\nB4567;乙同學",
        "Class 3 of 2026\n1\t00123\t甲同學\t男\n2\tB4567\t乙同學\t男\n",
        "Name,Student ID,Mail\n甲同學,\"=\"\"00123\"\"\",a1@example.org\n乙同學, Ｂ４５６７ ,b2@example.org\n,2 in all,",
        "00123 甲同學\nB4567 乙同學",
    ] {
        assert_eq!(students(text.as_bytes()), ["00123 甲同學", "B4567 乙同學"], "{text}");
    }
    assert_eq!(students(&encoding_rs::GBK.encode("学号,姓名\n1001,甲同学").0), ["1001 甲同学"]);
    assert_eq!(students(b"First name,Last name,ID number\nAnn,A,7"), ["7 Ann A"]);
}

#[test]
fn thousands_marks_do_not_cut_a_number() {
    for mark in [",", ".", " ", "'", "\u{a0}", "\u{202f}"] {
        let text = format!("Name;ID\nAnn;110{mark}001\nBo;1{mark}110{mark}002");
        assert_eq!(students(text.as_bytes()), ["110001 Ann", "1110002 Bo"], "{mark:?}");
    }
    assert_eq!(students(b"3E12,Ann\n3E13,Bo"), ["3E12 Ann", "3E13 Bo"]);
}

#[test]
fn student_numbers_that_lost_their_digits_are_refused() {
    for (text, number) in [
        ("No,Name,Student ID\n1,Ann,2.02312E+11\n2,Bo,2.02312E+11\n3,Cy,2.02312E+11", "2.02312E+11"),
        ("1;Ann;20231\n2;Bo;2,02312e+11", "2,02312e+11"),
    ] {
        assert_eq!(Roster::read(text.as_bytes()), Err(words::rounded_number(number)));
    }
    let beside_another = "Card,Name,Student ID\n4.40301E+17,Ann,7001\n4.40301E+17,Bo,7002";
    assert_eq!(students(beside_another.as_bytes()), ["7001 Ann", "7002 Bo"]);
}

#[test]
fn a_roster_without_numbers_or_past_the_limit_is_refused() {
    assert_eq!(Roster::read(b"Name\nAnn\nBo"), Err(words::NO_NUMBERS.into()));
    let crowd: String = (0..=MOST_STUDENTS).map(|at| format!("{at}\n")).collect();
    assert_eq!(Roster::read(crowd.as_bytes()), Err(words::too_many_students(MOST_STUDENTS)));
}

#[test]
fn numbers_are_matched_whole_in_any_name() {
    let paths = ["a_11012.c", "b/hw1-b2002.c", "c3003甲.c", "D_9_assignsubmission_file/0404_hw.c"];
    assert_eq!(matched("1101\nB2002\n3003\n404\n", &paths), "- B2002 3003 404 | 1101");
}

#[test]
fn an_exercises_number_is_not_taken_for_a_seat() {
    assert_eq!(matched("1\n2\n3\n4", &["hw_1_02.c", "hw_1_03.c", "hw_1_x.c", "hw_1_y.c"]), "2 3 - - | 1 4");
    assert_eq!(matched("1\n2\n3", &["hw1_02.c", "hw3.c"]), "2 - | 1 3");
}

#[test]
fn the_column_that_names_the_files_is_used() {
    let roster = "Student,ID,SIS User ID\nPoints Possible,,\n\"A, Ann\",11,900001\n\"B, Bo\",12,900002";
    assert_eq!(matched(roster, &["x_11_501_a.c"]), "11 | 12");
    assert_eq!(matched(roster, &["900002.c"]), "900002 | 900001");
    let worksheet = "Identifier,Full name\nParticipant 5,Ann\nParticipant 6,Bo";
    assert_eq!(matched(worksheet, &["Other_6_assignsubmission_file/a.c"]), "6 | 5");
}

#[test]
fn one_system_number_that_is_also_a_seat_is_chance() {
    assert_eq!(matched("1,Ann\n2,Bo\n3,Cy", &["ann_9_501_a.c", "zed_2_502_a.c"]), "1 - | 2 3");
}

#[test]
fn a_name_serves_where_there_is_no_number_and_no_namesake() {
    let paths = ["A Ann_1_assignsubmission_file/a.c", "Bo_2_assignsubmission_file/a.c"];
    assert_eq!(matched("7001,Ann A\n7002,Bo\n7003,Bo", &paths), "7001 - | 7002 7003");
}

#[test]
fn whatever_the_roster_nobody_is_both_present_and_absent() {
    let class = class_of(&["1001.c", "b_2.c", "x_11_501_a.c"]);
    testing::for_all(500, testing::damaged(vec!["No,ID,Name\n1,1001,Ann\n2,11,Bo\n".into()]), |text| {
        if let Ok(roster) = Roster::read(text.as_bytes()) {
            let Matched { owners, absent } = roster.matched(&class.submissions);
            assert!(owners.len() == 3 && owners.iter().flatten().all(|owner| !absent.contains(owner)));
        }
    });
}
