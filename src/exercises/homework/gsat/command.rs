//! `xiti gsat`, which also reads spreadsheets. Where the page would ask, it shows the same preview and
//! names the option that answers.

use clap::{Arg, ArgMatches, Command};

use super::files::{self, Kind, Source};
use super::read::names::{self, Columns};
use super::read::survey::{Survey, width};
use super::{Gsat, read};
use crate::exercises::command::{Failure, OwnCommand};
use crate::exercises::{Exercise, Trace};
use crate::i18n::{Lang, Text, phrases};
use crate::input::Reader;

pub const COMMAND: OwnCommand = OwnCommand { define, answer };

phrases! {
    answer_with(option): "Choose with {option}.", "請用 {option} 指定。", "请用 {option} 指定。";
    not_offered(option, names): "{option} does not fit this file. It can be read as: {names}.", "{option} 不適用於這個檔案。可用的有：{names}。", "{option} 不适用于这个文件。可用的有：{names}。";
}

const COLUMNS_HELP: &str =
    "The columns of Chinese, English, Math A, Math B, Social and Science, such as C,D,E,-,F,G";

fn define(command: Command) -> Command {
    let columns = |list: &str| names::parse_columns(list).ok_or(read::words::BAD_CHOICE.in_lang(Lang::En));
    command
        .arg(
            Arg::new("sheet").long("sheet").value_name("NAME").help("The sheet of an .xlsx workbook to read"),
        )
        .arg(
            Arg::new("encoding")
                .long("encoding")
                .value_name("NAME")
                .conflicts_with("sheet")
                .help("Big5 or GBK, for a text file that fits both"),
        )
        .arg(
            Arg::new("columns")
                .long("columns")
                .value_name("LIST")
                .allow_hyphen_values(true)
                .value_parser(columns)
                .help(COLUMNS_HELP),
        )
}

fn answer(file: &[u8], arguments: &ArgMatches, tell: &dyn Fn(&Text)) -> Result<String, Failure> {
    let columns = arguments.get_one::<Columns>("columns").copied();
    let (kind, sources) = files::sources(file)?;
    let source = &sources[choose(arguments, kind, &sources, columns)?];
    if kind == Kind::Sheet || source.name != "UTF-8" {
        tell(&kind.used(&source.name));
    }

    let mut reader = Reader::new(&source.text, Gsat::TRANSCRIPT);
    let cohort = read::cohort(&mut reader, columns).map_err(|refusal| match Survey::of(&source.text) {
        survey if survey.is_in_doubt && columns.is_none() => {
            Failure::Refused(refusal.text() + preview(&survey) + "\n" + answer_with("--columns"))
        }
        _ => refusal.into(),
    })?;
    let standards = Gsat::solve(cohort, &mut Trace::off());
    reader.into_notes().iter().chain(&Gsat::remarks(&standards)).for_each(tell);
    Ok(Gsat::print(&standards))
}

fn choose(
    arguments: &ArgMatches,
    kind: Kind,
    sources: &[Source],
    columns: Option<Columns>,
) -> Result<usize, Failure> {
    let given = |option| arguments.get_one::<String>(option).map(|name| (option, name));
    if let Some((option, name)) = given("sheet").or_else(|| given("encoding")) {
        let offered = || Text::list(sources.iter().map(|source| &source.name));
        return sources
            .iter()
            .position(|source| source.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| Failure::Usage(not_offered(format!("--{option} {name}"), offered())));
    }
    files::obvious(kind, sources, columns).ok_or_else(|| {
        let show = |source: &Source| {
            format!("\n{}:{}", source.name.escape_debug(), preview(&Survey::of(&source.text)))
        };
        let option = if kind == Kind::Sheet { "--sheet" } else { "--encoding" };
        Failure::Refused(
            kind.question() + sources.iter().map(show).collect::<String>() + "\n" + answer_with(option),
        )
    })
}

/// The first rows under their column letters, each on a new line.
fn preview(survey: &Survey) -> String {
    let letters: Vec<_> = (0..width(&survey.preview)).map(names::column_name).collect();
    let rows = survey.preview.iter().map(|(line, cells)| format!("\n{line}\t{}", cells.join("\t")));
    format!("\n\t{}", letters.join("\t")) + &rows.collect::<String>()
}
