//! Upright bars of stars. A terminal prints from the top, so a line scans down from the tallest bar.

pub mod check;
pub mod form;
mod signs;
#[cfg(test)]
mod tests;
pub mod words;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, catalogue};
use crate::i18n::{Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;
use form::FormState;

pub const ENTRY: Entry = Entry {
    slug: "histogram",
    course: &catalogue::TEXTBOOK,
    title: phrase!("Restaurant survey", "餐飲服務品質調查", "餐饮服务质量调查打分"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Count the scores and print upright bars of stars.",
        "統計評分，用星號印出直立的長條圖。",
        "统计打分，用星号输出竖直的直方图。"
    ),
    skills: phrase!("counting arrays|printing by rows", "計數陣列|逐行輸出", "计数数组|逐行输出"),
    place: Some((Topic::Arrays, Level::Easy)),
};

pub const MOST_GROUPS: usize = 9;
pub const MOST_VOTES: usize = 20;
pub const SCORES: usize = 5;
pub const AXIS: &str = "1 2 3 4 5";

pub struct Histogram;

pub struct Group {
    /// Each from 1 to 5.
    pub scores: Vec<usize>,
    pub counts: Counts,
}

/// How many votes each score has, from score 1 up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Counts(pub [usize; SCORES]);

pub struct Scene {
    pub group: usize,
    pub phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// So many votes have been counted.
    Counted(usize),
    Measured,
    /// The row at this height has just been printed.
    Scanned(usize),
    Finished,
}

impl Counts {
    pub fn tallest(self) -> usize {
        self.0.into_iter().max().unwrap_or(0)
    }

    /// The printed row at one height.
    pub fn row(self, level: usize) -> String {
        self.0.map(|count| if count >= level { "*" } else { " " }).join(" ").trim_end().to_owned()
    }

    /// The whole chart, axis included.
    pub fn stars(self) -> String {
        (1..=self.tallest()).rev().map(|level| self.row(level) + "\n").collect::<String>() + AXIS + "\n"
    }
}

impl Exercise for Histogram {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript = Transcript { prompts: &[], answer_starts: &["*"] };

    type Input = Vec<Vec<usize>>;
    type Answer = Vec<Group>;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Self::Input, Refusal> {
        let count = reader.int(words::GROUP_COUNT, 1..=MOST_GROUPS)?;
        let groups: Self::Input =
            (1..=count).map(|group| read_group(reader, group)).collect::<Result<_, _>>()?;
        reader.finish(words::last_score(count, groups.last().map_or(0, Vec::len)))?;
        Ok(groups)
    }

    fn solve(groups: Self::Input, trace: &mut impl Trace<Scene>) -> Vec<Group> {
        let chart = |(group, scores): (usize, Vec<usize>)| {
            let counts = count(group, &scores, trace);
            scan(group, counts, trace);
            Group { scores, counts }
        };
        groups.into_iter().enumerate().map(chart).collect()
    }

    fn print(groups: &Vec<Group>) -> String {
        groups.iter().map(|group| group.counts.stars()).collect()
    }

    fn random(rng: &mut Rng) -> String {
        let groups = (0..rng.range(1..=3)).map(|_| {
            let favourite = rng.range(1..=5);
            let votes = 0..rng.range(5..=14);
            votes.map(|_| if rng.one_in(4) { favourite } else { rng.range(1..=5) }.to_string()).collect()
        });
        FormState { groups: groups.collect() }.text()
    }
}

fn read_group(reader: &mut Reader, group: usize) -> Result<Vec<usize>, Refusal> {
    // The voting buttons write 0 for a group that has no votes yet.
    if let Some(word) = reader.clone().word()?.filter(|word| word.text == "0") {
        return Err(Refusal { unfinished: true, ..word.refuse(words::no_votes(group)) });
    }
    let n = reader.int(words::vote_count(group), 1..=MOST_VOTES)?;
    (1..=n).map(|vote| reader.int(words::score(vote, n, group), 1..=SCORES)).collect()
}

fn count(group: usize, scores: &[usize], trace: &mut impl Trace<Scene>) -> Counts {
    let mut counts = Counts::default();
    trace.milestone(|| {
        let step = Step::new(words::clears(group + 1)).code("= {0}").var("n", scores.len());
        (with_counts(step, counts), Scene { group, phase: Phase::Counted(0) })
    });
    for (i, &score) in scores.iter().enumerate() {
        counts.0[score - 1] += 1;
        trace.step(|| {
            let count = counts.0[score - 1];
            let question = (i == scores.len() / 2).then(|| Question::typed(words::ask_count(score), count));
            let step = Step::new(words::counts(score, count)).code("count[score]++").ask(question);
            (
                with_counts(step.var("i", i).var("score", score), counts),
                Scene { group, phase: Phase::Counted(i + 1) },
            )
        });
    }
    counts
}

fn scan(group: usize, counts: Counts, trace: &mut impl Trace<Scene>) {
    let tallest = counts.tallest();
    trace.milestone(|| {
        let step = Step::new(words::measures(tallest)).code("tallest = count[s]").var("tallest", tallest);
        let question = Question::typed(words::ASK_ROWS, tallest);
        (with_counts(step.ask(question), counts), Scene { group, phase: Phase::Measured })
    });
    for level in (1..=tallest).rev() {
        trace.step(|| {
            let reached: Vec<_> = (1..=SCORES).filter(|score| counts.0[score - 1] >= level).collect();
            let question = (level == tallest.div_ceil(2))
                .then(|| Question::choice(words::ask_stars(level), 1..=SCORES, reached.len()));
            let say = words::scans(level, reached.len(), Text::list(&reached));
            let step =
                Step::new(say).code("? '*' : ' '").ask(question).var("tallest", tallest).var("level", level);
            (with_counts(step, counts), Scene { group, phase: Phase::Scanned(level) })
        });
    }
    trace.milestone(|| {
        let step = Step::new(words::finishes(group + 1)).code(AXIS).var("tallest", tallest);
        (with_counts(step, counts), Scene { group, phase: Phase::Finished })
    });
}

fn with_counts(step: Step, counts: Counts) -> Step {
    (1..).zip(counts.0).fold(step, |step, (score, count)| step.var(&format!("count[{score}]"), count))
}
