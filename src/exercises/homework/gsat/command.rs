//! `xiti gsat`, which also reads spreadsheets. Where the page would ask, it shows the same preview and
//! names the option that answers.

use std::borrow::Cow;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::files::{self, Kind, Source};
use super::read::names::{self, Columns};
use super::read::survey::{Survey, width};
use super::read::{Student, Verdict, marks};
use super::{Gsat, read};
use crate::exercises::command::{Failure, OwnCommand};
use crate::exercises::{Exercise, Untraced};
use crate::i18n::{Lang, Text, phrases};
use crate::input::{Place, Reader};

pub const COMMAND: OwnCommand = OwnCommand { define, answer };

phrases! {
    answer_with(option): "Choose with {option}.", "請用 {option} 指定。", "请用 {option} 指定。";
    no_such_row(option, line): "{option} {line} does not fit this file: no row of the table starts on that line.", "{option} {line} 不適用於這個檔案：那一行不是表格中的資料。", "{option} {line} 不适用于这个文件：那一行不是表格中的数据。";
    not_offered(option, names): "{option} does not fit this file. It can be read as: {names}.", "{option} 不適用於這個檔案。可用的有：{names}。", "{option} 不适用于这个文件。可用的有：{names}。";
}

const COLUMNS_HELP: &str =
    "The columns of Chinese, English, Math A, Math B, Social and Science, such as C,D,E,-,F,G";

fn define(command: Command) -> Command {
    let columns = |list: &str| names::parse_columns(list).ok_or(read::words::BAD_CHOICE.in_lang(Lang::En));
    let lines = |name, help| {
        let lines = Arg::new(name).long(name).value_name("LINES").value_delimiter(',').help(help);
        lines.value_parser(clap::value_parser!(usize)).action(ArgAction::Append)
    };
    command
        .arg(lines("use", "Count the rows on these lines as students, such as 5,6"))
        .arg(lines("skip", "Leave out the rows on these lines"))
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

    let text = with_marks(&source.text, arguments, columns)?;
    let mut reader = Reader::new(&text, Gsat::TRANSCRIPT);
    let cohort = read::cohort(&mut reader, columns).map_err(|refusal| {
        let is_doubtful =
            |row: &Student| row.verdict == Verdict::Doubtful && Some(&row.place) == refusal.place.as_ref();
        match (Survey::of(&text), rows(&text, columns, is_doubtful).first()) {
            (survey, _) if survey.is_in_doubt && columns.is_none() => {
                Failure::Refused(refusal.text() + preview(&survey) + "\n" + answer_with("--columns"))
            }
            (_, Some(Place { line, .. })) => {
                Failure::Refused(refusal.text() + "\n" + answer_with(format!("--use {line} / --skip {line}")))
            }
            _ => refusal.into(),
        }
    })?;
    let standards = Gsat::solve(cohort, &mut Untraced);
    reader.into_notes().iter().chain(&Gsat::remarks(&standards)).for_each(tell);
    Ok(Gsat::print(&standards))
}

/// The places of the rows that are wanted.
fn rows(text: &str, columns: Option<Columns>, is_wanted: impl Fn(&Student) -> bool) -> Vec<Place> {
    let mut places = Vec::new();
    // Whatever is wrong with the text is reported when it is read for its answer.
    let _ = read::students(&mut Reader::new(text, Gsat::TRANSCRIPT), columns, &mut |row| {
        places.extend(is_wanted(&row).then_some(row.place));
        Ok(())
    });
    places
}

/// Writes `--use` and `--skip` into the text, as the page would.
fn with_marks<'a>(
    text: &'a str,
    arguments: &ArgMatches,
    columns: Option<Columns>,
) -> Result<Cow<'a, str>, Failure> {
    let mut text = Cow::Borrowed(text);
    for option in ["use", "skip"] {
        let lines: Vec<usize> = arguments.get_many(option).unwrap_or_default().copied().collect();
        if lines.is_empty() || (columns.is_none() && Survey::of(&text).is_in_doubt) {
            continue;
        }
        let places = rows(&text, columns, |row| lines.contains(&row.place.line));
        let is_table = !read::is_in_brackets(&text);
        if let Some(line) =
            lines.iter().find(|line| !is_table || places.iter().all(|place| place.line != **line))
        {
            return Err(Failure::Usage(no_such_row(format!("--{option}"), line)));
        }
        for place in places.iter().rev() {
            text = marks::with_mark(&text, &place.bytes, option == "use").into();
        }
    }
    Ok(text)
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
