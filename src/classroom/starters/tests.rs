use super::{STARTERS, Starter};
use crate::check::Range;
use crate::classroom::format::Format;
use crate::i18n::Lang;
use crate::random::Rng;
use crate::testing::gcc::Program;

fn built(starter: &Starter, source: &str) -> Program {
    let files = [("solution.c", source), ("exercise.h", starter.header), ("main.c", starter.main)];
    Program::compile(&Vec::from_iter(files.into_iter().filter(|(_, text)| !text.is_empty())))
}

#[test]
fn each_solution_answers_its_sample_and_survives_its_format() {
    let answers = ["8\n8\n", "50 -30\n", "14\n", "b1o2k2e2p1e1r1\n", "5.7071\n", "3\n"];
    for (starter, answer) in STARTERS.iter().zip(answers) {
        let (format, program) = (Format::parse(starter.format).unwrap(), built(starter, starter.source));
        assert_eq!(format.write(&format.read(starter.sample).unwrap()), starter.sample);
        assert_eq!(program.run(starter.sample), answer);
        let mut rng = Rng::new(1);
        for input in format.corners().into_iter().chain((0..40).filter_map(|_| format.random(&mut rng))) {
            assert!(program.run(&format.write(&input)).ends_with('\n'));
        }
    }
}

#[test]
fn a_skeleton_builds_and_is_not_yet_right() {
    let starter = STARTERS.iter().find(|starter| !starter.skeleton.is_empty()).unwrap();
    let skeleton = format!("#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n{}", starter.skeleton);
    assert_eq!(built(starter, &skeleton).run(starter.sample), "0\n");
}

#[test]
fn every_language_has_the_same_paragraphs_and_hints() {
    for phrase in STARTERS.iter().flat_map(|starter| [starter.statement, starter.hints]) {
        let outlines = Lang::ALL
            .map(|lang| phrase.in_lang(lang))
            .map(|text| (text.lines().count(), text.matches('`').count()));
        assert!(outlines[0].0 >= 3 && outlines == [outlines[0]; 3], "{phrase:?}");
    }
}
