//! `xiti check` and `xiti pack`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command, value_parser};
use pollster::block_on;

use super::{Failure, Subcommand, io};
use crate::check::native::{self, Process};
use crate::check::pack::{Layout, MOST_CASES, Options};
use crate::check::report::{Report, State, Trial};
use crate::check::request::Recipe;
use crate::check::{Breakdown, judge};
use crate::exercises::checks;
use crate::i18n::{Lang, Text, phrases};

pub const COMMANDS: &[Subcommand] = &[
    Subcommand { name: "check", define: define_check, run: check },
    Subcommand { name: "pack", define: define_pack, run: pack },
];

phrases! {
    only(count): "This exercise has only {count} different inputs; the pack holds them all.",
        "這一題只有 {count} 組不同的測資，已全部放入。", "这道题只有 {count} 组不同的测试数据，已全部放入。";
}

fn slug() -> Arg {
    Arg::new("SLUG")
        .required(true)
        .value_parser(PossibleValuesParser::new(checks::judged().map(|(slug, _)| slug)))
}

fn seed() -> Arg {
    Arg::new("seed")
        .long("seed")
        .value_name("S")
        .value_parser(value_parser!(u64))
        .help("Picks the random inputs [default: 1]")
}

fn count() -> Arg {
    Arg::new("count")
        .long("count")
        .value_name("N")
        .value_parser(value_parser!(u32).range(1..=i64::from(MOST_CASES)))
}

fn recipe(arguments: &ArgMatches) -> Recipe {
    Recipe::BuiltIn(arguments.get_one::<String>("SLUG").expect("clap requires it").clone())
}

/// Never exit 1, which is a verdict.
impl From<Breakdown> for Failure {
    fn from(breakdown: Breakdown) -> Self {
        Self::Usage(breakdown.text())
    }
}

fn define_check(command: Command) -> Command {
    let seconds = |text: &str| match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds, from 0.001 to 3600"),
    };
    let time_limit = Arg::new("time-limit").long("time-limit").value_name("SECONDS").value_parser(seconds);
    let program =
        Arg::new("COMMAND").required(true).num_args(1..).last(true).value_parser(value_parser!(OsString));
    command.about("Find the smallest input on which a program goes wrong.").args([
        slug(),
        seed(),
        count().help("Random inputs to try after the samples and edge cases [default: 500 or more]"),
        time_limit.help("For each run [default: 2, or more where an input needs it]"),
        program.help("A program that reads standard input, with its arguments"),
    ])
}

fn check(arguments: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let mut subject = checks::subject(&recipe(arguments))?;
    let command: Vec<OsString> = arguments.get_many("COMMAND").into_iter().flatten().cloned().collect();
    let seed = arguments.get_one("seed").copied().unwrap_or(judge::SEED);
    let count = arguments.get_one::<u32>("count").map(|count| *count as usize);
    let mut process = Process::new(command, arguments.get_one("time-limit").copied());
    native::forward_interrupts();
    let report = block_on(judge::check(&mut subject, &mut process, seed, count, &|_| ()))?;
    io::print(&written(&report, lang))?;
    if report.state == State::Pass { Ok(()) } else { Err(Failure::Refused(Text::default())) }
}

/// Scripts look for the lines `Input:`, `Expected:` and `Got:`, so those are never translated.
fn written(report: &Report, lang: Lang) -> String {
    let explanations = report.trial.iter().chain(&report.warnings).flat_map(|trial| &trial.explanations);
    let mut text: String =
        [&report.summary].into_iter().chain(explanations).map(|line| ended(line.in_lang(lang))).collect();
    text.extend(report.likeness.iter().map(|likeness| ended(likeness.text().in_lang(lang))));
    if let Some(Trial { input, explanations, .. }) = &report.beyond {
        text += &(ended(Text::sentences(explanations).in_lang(lang)) + input);
    }
    if let Some(Trial { input, expected: Some(expected), got, errors, .. }) = &report.trial {
        text += &format!("Input:\n{input}Expected:\n{}Got:\n{}", expected.text, ended(&got.text));
        if !errors.is_empty() {
            text += &format!("Standard error:\n{}", ended(errors));
        }
    }
    text
}

fn ended(text: &str) -> String {
    [text, if text.is_empty() || text.ends_with('\n') { "" } else { "\n" }].concat()
}

fn define_pack(command: Command) -> Command {
    let format = Arg::new("format").long("format").value_parser(["flat", "domjudge"]).default_value("flat");
    let out = Arg::new("out")
        .long("out")
        .value_name("FILE.zip")
        .required(true)
        .value_parser(value_parser!(PathBuf));
    command.about("Write inputs and answers as a zip file for an online judge.").args([
        slug(),
        seed(),
        count().default_value("20").help("How many tests"),
        format.help("flat suits Hydro and QDUOJ"),
        out.help("Where to write it"),
    ])
}

fn pack(arguments: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let is_flat = arguments.get_one::<String>("format").is_none_or(|format| format == "flat");
    let count = *arguments.get_one("count").expect("it has a default");
    let options = Options {
        seed: arguments.get_one("seed").copied().unwrap_or(judge::SEED),
        count,
        layout: if is_flat { Layout::Flat } else { Layout::DomJudge },
    };
    let packed = block_on(checks::assignment(&recipe(arguments))?.pack(options))?;
    let path = arguments.get_one::<PathBuf>("out").expect("clap requires it");
    std::fs::write(path, packed.bytes)
        .map_err(|cause| Failure::Usage(io::cannot_write(path.to_string_lossy(), cause.to_string())))?;
    if packed.count < count {
        io::tell(&only(packed.count), lang);
    }
    packed.advice.iter().for_each(|advice| io::tell(advice, lang));
    Ok(())
}
