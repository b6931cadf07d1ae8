//! From a student's files to a WebAssembly program: what to add, what to mend, and what to tell Clang.

mod log;
mod mend;
mod scan;
mod words;

use self::mend::Unit;
use super::draft::Source;
use super::report::{Diagnostic, Severity};
use super::task::Task;

const RUNTIME: &str = include_str!("runtime.c");
const GRADES: &str = include_str!("../../exercises/homework/gsat/gsat.h");
const GRADES_NAME: &str = "gsat.h";
const STAND_IN: &str = include_str!("stand-in.h");
const STAND_IN_NAMES: [&str; 3] = ["conio.h", "windows.h", "Windows.h"];
const READERS: [&str; 8] = ["scanf", "fscanf", "getchar", "getc", "fgetc", "fgets", "gets", "fread"];
/// Mending one fault can bring the next to light.
const MOST_RETRIES: usize = 4;

/// This C library calls these by their plain names, so a student's own `read` would take over `scanf`.
const SHADOWED: [&str; 4] = ["-Dread=read_", "-Dwrite=write_", "-Dclose=close_", "-Dlseek=lseek_"];

const STUDENT_FLAGS: &str = "-std=gnu17 -O0 -flto -fsanitize=undefined -fno-sanitize=function \
    -ftrivial-auto-var-init=zero -fsanitize-coverage=trace-pc,bb,no-prune -fcommon -I. \
    -D_WASI_EMULATED_PROCESS_CLOCKS -fdiagnostics-parseable-fixits -Wall -Wno-deprecated-non-prototype \
    -Wno-error=implicit-int -Wno-error=implicit-function-declaration -Wno-error=int-conversion \
    -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch";
const OWN_FLAGS: &str = "-std=gnu17 -O2 -flto -w";
/// With the stack first, overflowing it runs off the bottom of memory and traps, as on a real machine.
const LINK_FLAGS: &str = "-flto -lm -lc-printscan-long-double -lwasi-emulated-process-clocks \
    -Wl,--stack-first -Wl,--export=__stack_pointer";

pub trait Clang {
    /// Runs the driver among these files. Gives the file `out`, if it was made, and all that was printed.
    /// A `fixed` job never changes, so its result may be remembered.
    fn run(
        &mut self,
        arguments: &[String],
        files: &[(&str, &[u8])],
        fixed: bool,
    ) -> (Option<Vec<u8>>, String);
}

/// In bytes.
#[derive(Debug, Clone, Copy)]
pub struct Memory {
    pub stack: u32,
    pub total: u32,
}

pub struct Project {
    units: Vec<Unit>,
    /// Headers that Xiti adds.
    supplied: Vec<Source>,
    main: Option<(&'static str, &'static str)>,
    notes: Vec<Diagnostic>,
    /// Whether the input is compiled in, through `gsat.h`.
    pub embeds_grades: bool,
}

pub struct Built {
    pub program: Option<Vec<u8>>,
    /// Errors first.
    pub diagnostics: Vec<Diagnostic>,
}

impl Project {
    pub fn new(task: &'static Task, mut files: Vec<Source>) -> Self {
        let is_included = |files: &[Source], name| {
            files.iter().any(|file| scan::includes(&file.text).any(|other| other == name))
        };
        let has = |files: &[Source], name| files.iter().any(|file| file.name == name);
        let mut notes = Vec::new();
        let embeds_grades = task.slug == "gsat" && is_included(&files, GRADES_NAME);
        if embeds_grades && has(&files, GRADES_NAME) {
            files.retain(|file| file.name != GRADES_NAME);
            notes.push(Diagnostic::new(Severity::Adjusted, words::GRADES_REPLACED));
        }
        let stand_ins =
            STAND_IN_NAMES.into_iter().filter(|name| is_included(&files, name) && !has(&files, name));
        notes
            .extend(stand_ins.clone().map(|name| Diagnostic::new(Severity::Adjusted, words::stand_in(name))));
        let header =
            task.harness.as_ref().and_then(|harness| harness.header).filter(|(name, _)| !has(&files, name));
        let supplied = stand_ins
            .map(|name| (name, STAND_IN))
            .chain(header)
            .map(|(name, text)| Source::new(name, text))
            .collect();

        let mut units: Vec<_> = files.into_iter().map(Unit::new).collect();
        // A `main` that reads nothing is the student's own test, and could pass only one input.
        let harness =
            task.harness.as_ref().filter(|harness| harness.header.is_none() || !has_main_that_reads(&units));
        if harness.is_some() {
            units.iter_mut().for_each(Unit::set_main_aside);
        }
        Self { units, supplied, main: harness.map(|harness| (task.slug, harness.main)), notes, embeds_grades }
    }

    /// `students` is how many rows `gsat.h` has, where it is used.
    pub fn build(&mut self, clang: &mut dyn Clang, memory: Memory, students: usize) -> Built {
        if self.embeds_grades {
            self.supplied.retain(|file| file.name != GRADES_NAME);
            self.supplied.push(Source::new(GRADES_NAME, &GRADES.replace("HOW_MANY", &students.to_string())));
        }
        let mut diagnostics = Vec::new();
        let mut objects: Vec<_> =
            self.roots().into_iter().map(|root| self.compile(clang, root, &mut diagnostics)).collect();
        if objects.iter().all(Option::is_some) {
            for (name, text) in [("runtime", RUNTIME)].into_iter().chain(self.main) {
                let name = format!("{name}.c");
                objects.push(
                    clang.run(&arguments(OWN_FLAGS, ["-c", &name]), &[(&name, text.as_bytes())], true).0,
                );
            }
        }
        let objects: Option<Vec<_>> = objects.into_iter().collect();
        let program = objects.and_then(|objects| self.link(clang, &objects, memory, &mut diagnostics));
        diagnostics.extend(self.units.iter().flat_map(|unit| &unit.notes).chain(&self.notes).cloned());
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.dedup();
        Built { program, diagnostics }
    }

    /// The `.c` files, less any that another includes.
    fn roots(&self) -> Vec<usize> {
        let sources = || self.units.iter().map(|unit| &unit.source);
        let is_root = |file: &Source| {
            !file.is_header()
                && sources().flat_map(|other| scan::includes(&other.text)).all(|name| name != file.name)
        };
        sources().enumerate().filter(|(_, file)| is_root(file)).map(|(at, _)| at).collect()
    }

    fn compile(
        &mut self,
        clang: &mut dyn Clang,
        root: usize,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Vec<u8>> {
        let is_posix = self
            .units
            .iter()
            .flat_map(|unit| scan::includes(&unit.source.text))
            .any(|name| name == "unistd.h");
        let renames = if is_posix { &[][..] } else { &SHADOWED };
        let mut retries = 0..MOST_RETRIES;
        loop {
            let unit = &self.units[root];
            let path = format!("./{}", unit.source.name);
            let headers = unit.headers.iter().flat_map(|header| ["-include", header]);
            let sources = self.units.iter().map(|unit| &unit.source).chain(&self.supplied);
            let files: Vec<_> = sources.map(|file| (file.name.as_str(), file.text.as_bytes())).collect();

            let more = renames.iter().copied().chain(headers).chain(["-c", &path]);
            let (object, log) = clang.run(&arguments(STUDENT_FLAGS, more), &files, false);
            let messages = log::compiler_messages(&log);
            let is_concerned = |at: usize, unit: &Unit| {
                at == root || messages.iter().any(|message| message.file == unit.source.name)
            };
            let concerned = self.units.iter_mut().enumerate().filter(|(at, unit)| is_concerned(*at, unit));
            if retries.next().is_some()
                && concerned.map(|(_, unit)| unit.mend(&messages)).filter(|changed| *changed).count() > 0
            {
                continue;
            }
            for diagnostic in messages.iter().map(log::Message::diagnostic) {
                diagnostics.extend((!diagnostics.contains(&diagnostic)).then_some(diagnostic));
            }
            if object.is_none() && messages.iter().all(|message| message.severity != Severity::Error) {
                diagnostics.push(Diagnostic::new(
                    Severity::Error,
                    words::gave_up(log.lines().last().unwrap_or_default()),
                ));
            }
            return object;
        }
    }

    fn link(
        &self,
        clang: &mut dyn Clang,
        objects: &[Vec<u8>],
        memory: Memory,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Vec<u8>> {
        let names: Vec<_> = (0..objects.len()).map(|at| format!("{at}.o")).collect();
        let files: Vec<_> =
            names.iter().zip(objects).map(|(name, object)| (name.as_str(), &object[..])).collect();
        let sizes = format!("-Wl,-z,stack-size={},--max-memory={}", memory.stack, memory.total);
        let (program, log) =
            clang.run(&arguments(&[&names.join(" "), LINK_FLAGS].join(" "), [&sizes[..]]), &files, false);
        // The C library's start-up code accepts a missing `main`, and traps when it is called.
        let has_main = self.main.is_some() || self.units.iter().any(|unit| unit.source.text.contains("main"));
        diagnostics.extend((!has_main).then(|| Diagnostic::new(Severity::Error, words::undefined("main"))));
        diagnostics.extend(log::linker_errors(&log));
        program.filter(|_| has_main)
    }
}

fn has_main_that_reads(units: &[Unit]) -> bool {
    let texts = || units.iter().map(|unit| unit.source.text.as_str());
    texts().flat_map(scan::functions).any(|function| function.name.text == "main")
        && texts().flat_map(scan::tokens).any(|token| READERS.contains(&token.text))
}

fn arguments<'a>(flags: &'a str, more: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    flags.split_whitespace().chain(more).chain(["-o", "out"]).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project(slug: &str, files: &[(&str, &str)]) -> Project {
        Project::new(
            Task::find(slug).unwrap(),
            files.iter().map(|(name, text)| Source::new(name, text)).collect(),
        )
    }

    #[test]
    fn main_and_the_header_are_supplied_unless_the_student_did() {
        let bare = project("parity-sort", &[("a.c", "void mysort() {}")]);
        assert_eq!((bare.main.is_some(), bare.supplied[0].name.as_str()), (true, "mysort.h"));
        let whole = project("parity-sort", &[("a.c", "int main() { scanf(); }"), ("mysort.h", "")]);
        assert!(whole.main.is_none() && whole.supplied.is_empty());
    }

    #[test]
    fn a_main_that_cannot_play_the_input_is_set_aside() {
        for (slug, body) in [("parity-sort", "mysort();"), ("six-boxes", "getchar();")] {
            let project = project(slug, &[("a.c", &format!("void main() {{ {body} }}"))]);
            assert!(project.main.is_some());
            assert_eq!(project.units[0].source.text, format!(" int students_main() {{ {body} return 0;}}"));
        }
    }

    #[test]
    fn an_included_c_file_is_not_compiled_again() {
        assert_eq!(
            project("calendar", &[("b.c", ""), ("a.c", "#include \"b.c\""), ("c.h", "")]).roots(),
            [1]
        );
    }
}
