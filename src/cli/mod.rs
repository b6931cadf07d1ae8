//! The `xiti` command.

mod io;
mod judge;
mod selfplay;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::exercises::blurb;
use crate::exercises::command::Failure;
use crate::exercises::registry::{self, Solver};
use crate::i18n::{Lang, Text};
use crate::input::decode;

/// A command that is not an exercise's.
pub struct Subcommand {
    name: &'static str,
    define: fn(Command) -> Command,
    run: fn(&ArgMatches, Lang) -> Result<(), Failure>,
}

pub fn main() -> ExitCode {
    let matches = command().get_matches();
    let lang = language(&matches);
    let (code, message) = match dispatch(&matches, lang) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Refused(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    io::tell(&message, lang);
    ExitCode::from(code)
}

fn subcommands() -> impl Iterator<Item = &'static Subcommand> {
    [selfplay::COMMANDS, judge::COMMANDS].into_iter().flatten()
}

fn command() -> Command {
    let lang = Arg::new("lang")
        .long("lang")
        .global(true)
        .value_parser(Lang::ALL.map(Lang::tag))
        .help("Language of messages [default: from LC_ALL, LC_MESSAGES or LANG]");
    let exercises = registry::all().map(|solver| {
        let file = Arg::new("FILE").value_parser(value_parser!(PathBuf)).help("[default: standard input]");
        let about = blurb::of(solver.entry).map(|blurb| blurb.summary.in_lang(Lang::En));
        let plain = Command::new(solver.entry.slug).about(about.unwrap_or_default()).arg(file);
        solver.command.iter().fold(plain, |command, own| (own.define)(command))
    });
    Command::new("xiti")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(lang)
        .subcommand(Command::new("list").about("Print each slug with its title."))
        .subcommands(exercises)
        .subcommands(subcommands().map(|own| (own.define)(Command::new(own.name))))
}

fn language(matches: &ArgMatches) -> Lang {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let chosen = matches.get_one::<String>("lang").cloned();
    let tag = chosen.or_else(|| ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set));
    tag.and_then(|tag| Lang::from_tag(&tag)).unwrap_or_default()
}

fn dispatch(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let (name, arguments) = matches.subcommand().expect("clap requires a subcommand");
    if let Some(own) = subcommands().find(|own| own.name == name) {
        return (own.run)(arguments, lang);
    }
    match registry::find(name) {
        Some(solver) => io::print(&answer(solver, arguments, &|note| io::tell(note, lang))?),
        None => {
            let line =
                |solver: &Solver| format!("{}\t{}\n", solver.entry.slug, solver.entry.title.in_lang(lang));
            io::print(&registry::all().map(line).collect::<String>())
        }
    }
}

fn answer(solver: &Solver, arguments: &ArgMatches, tell: &dyn Fn(&Text)) -> Result<String, Failure> {
    let file = io::read_input(arguments)?;
    if let Some(own) = solver.command {
        return (own.answer)(&file, arguments, tell);
    }
    let solution = solver.solve(&decode::text(&decode::unpacked(&file)?)?)?;
    solution.notes.iter().for_each(tell);
    Ok(solution.output)
}
