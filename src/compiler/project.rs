//! One author's files, with what they need to become a program.

use super::clang::OUT;
use super::mend::Unit;
use super::{Clang, Compiler, CompilerError, Diagnostic, InputHeader, Invocation, OwnMain, Scaffold};
use super::{Severity, Source, log, scan, words};
use crate::i18n::Text;

const RUNTIME: &str = include_str!("runtime.c");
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
/// With the stack first, overflowing it runs off the bottom of memory and traps, as on a real machine.
const LINK_FLAGS: &str = "-flto -lm -lc-printscan-long-double -lwasi-emulated-process-clocks \
    -Wl,--stack-first -Wl,--export=__stack_pointer";

/// In bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Memory {
    pub stack: u32,
    pub total: u32,
}

pub struct Project {
    units: Vec<Unit>,
    /// Headers that Xiti adds.
    supplied: Vec<Source>,
    /// The harness, where it is used, and the headers that it is built with.
    main: Option<(Source, Vec<Source>)>,
    /// Where the program includes it.
    input_header: Option<InputHeader>,
    notes: Vec<Diagnostic>,
}

pub struct Built {
    /// `None` where the author's files have errors.
    pub program: Option<Vec<u8>>,
    /// Errors first.
    pub diagnostics: Vec<Diagnostic>,
}

impl Project {
    pub fn new(scaffold: Scaffold, mut files: Vec<Source>) -> Self {
        let Scaffold { headers, harness, input_header } = scaffold;
        let mut notes = Vec::new();
        let input_header = input_header.filter(|header| is_included(&files, &header.name));
        if let Some(header) = input_header.as_ref().filter(|header| has(&files, &header.name)) {
            files.retain(|file| file.name != header.name);
            notes.push(Diagnostic::new(Severity::Adjusted, words::header_replaced(&header.name)));
        }
        let mut supplied = Vec::new();
        for name in STAND_IN_NAMES.into_iter().filter(|name| is_included(&files, name) && !has(&files, name))
        {
            notes.push(Diagnostic::new(Severity::Adjusted, words::stand_in(name)));
            supplied.push(Source::new(name, STAND_IN));
        }
        supplied.extend(headers.iter().filter(|header| !has(&files, &header.name)).cloned());

        let mut units: Vec<_> = files.into_iter().map(Unit::new).collect();
        let harness =
            harness.filter(|harness| harness.own_main == OwnMain::SetAside || !has_main_that_reads(&units));
        if harness.is_some() {
            units.iter_mut().for_each(Unit::set_main_aside);
        }
        let main = harness.map(|harness| (Source::new("harness.c", &harness.main), headers));
        Self { units, supplied, main, input_header, notes }
    }

    /// The header that compiles this input in, or without one a typical input. `None` where a single build
    /// serves every input.
    pub fn header_for(&self, input: Option<&str>) -> Result<Option<Source>, Text> {
        let Some(header) = &self.input_header else { return Ok(None) };
        let text = (header.write)(input.unwrap_or(&header.typical_input))?;
        Ok(Some(Source { name: header.name.clone(), text }))
    }

    /// `header` comes from [`Self::header_for`].
    pub async fn build(
        &mut self,
        compiler: &mut Compiler<impl Clang>,
        memory: Memory,
        header: Option<&Source>,
    ) -> Result<Built, CompilerError> {
        let (mut objects, mut diagnostics) = (Vec::new(), Vec::new());
        for root in self.roots() {
            objects.push(self.compile(&compiler.clang, root, header, &mut diagnostics).await?);
        }
        let mut program = None;
        if let Some(mut objects) = objects.into_iter().collect::<Option<Vec<_>>>() {
            objects.push(compiler.own_object(Source::new("runtime.c", RUNTIME), &[]).await?);
            if let Some((main, headers)) = &self.main {
                objects.push(compiler.own_object(main.clone(), headers).await?);
            }
            if let Some(header) = &self.input_header {
                objects.push(compiler.own_object(Source::new("support.c", &header.support), &[]).await?);
            }
            program = link(&compiler.clang, &objects, memory, &mut diagnostics).await?;
        }
        diagnostics.extend(self.units.iter().flat_map(|unit| &unit.notes).chain(&self.notes).cloned());
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.dedup();
        Ok(Built { program, diagnostics })
    }

    fn sources(&self) -> impl Iterator<Item = &Source> {
        self.units.iter().map(|unit| &unit.source)
    }

    /// The `.c` files, less any that another includes.
    fn roots(&self) -> Vec<usize> {
        let is_root = |file: &Source| !file.is_header() && !is_included(self.sources(), &file.name);
        self.sources().enumerate().filter(|(_, file)| is_root(file)).map(|(at, _)| at).collect()
    }

    async fn compile(
        &mut self,
        clang: &impl Clang,
        root: usize,
        input_header: Option<&Source>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Option<Vec<u8>>, CompilerError> {
        let is_posix = is_included(self.sources(), "unistd.h");
        let renames = if is_posix { &[][..] } else { &SHADOWED };
        let mut retries = 0..MOST_RETRIES;
        loop {
            let unit = &self.units[root];
            let path = format!("./{}", unit.source.name);
            let headers = unit.headers.iter().flat_map(|header| ["-include", header]);
            let sources = self.sources().chain(&self.supplied);
            let files = sources.chain(input_header).map(Source::as_file).collect();

            let more: Vec<_> = renames.iter().copied().chain(headers).chain(["-c", &path]).collect();
            let mut products = clang.run(Invocation::of_one_file(STUDENT_FLAGS, more, files)).await?;
            let (object, log) = (products.files.remove(OUT), products.log);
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
            return Ok(object);
        }
    }
}

async fn link(
    clang: &impl Clang,
    objects: &[Vec<u8>],
    memory: Memory,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Option<Vec<u8>>, CompilerError> {
    let names: Vec<_> = (0..objects.len()).map(|at| format!("{at}.o")).collect();
    let files = names.iter().zip(objects).map(|(name, object)| (name.as_str(), &object[..])).collect();
    let flags = [&names.join(" "), LINK_FLAGS].join(" ");
    let sizes = format!("-Wl,-z,stack-size={},--max-memory={}", memory.stack, memory.total);
    let mut products = clang.run(Invocation::of_one_file(&flags, [&sizes, log::TRACE_MAIN], files)).await?;
    let (program, errors) = (products.files.remove(OUT), log::linker_errors(&products.log));
    if program.is_none() && errors.is_empty() {
        return Err(CompilerError(products.log));
    }
    // The C library's start-up code accepts a missing `main`, and traps when it is called.
    let has_main = log::defines_main(&products.printed, &names);
    diagnostics.extend((!has_main).then(|| Diagnostic::new(Severity::Error, words::undefined("main"))));
    diagnostics.extend(errors);
    Ok(program.filter(|_| has_main))
}

fn has(files: &[Source], name: &str) -> bool {
    files.iter().any(|file| file.name == name)
}

fn is_included<'a>(files: impl IntoIterator<Item = &'a Source>, name: &str) -> bool {
    files.into_iter().any(|file| scan::includes(&file.text).any(|other| other == name))
}

fn has_main_that_reads(units: &[Unit]) -> bool {
    let texts = || units.iter().map(|unit| unit.source.text.as_str());
    texts().flat_map(scan::functions).any(|function| function.name.text == "main")
        && texts().flat_map(scan::tokens).any(|token| READERS.contains(&token.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project(scaffold: Scaffold, files: &[(&str, &str)]) -> Project {
        Project::new(scaffold, files.iter().map(|(name, text)| Source::new(name, text)).collect())
    }

    fn harnessed(own_main: OwnMain) -> Scaffold {
        Scaffold::harnessed("int main() { twice(); }", own_main, vec![Source::new("twice.h", "")])
    }

    #[test]
    fn main_and_the_header_are_supplied_unless_the_student_did() {
        let bare = project(harnessed(OwnMain::KeptIfItReads), &[("a.c", "void twice() {}")]);
        assert_eq!((bare.main.is_some(), bare.supplied[0].name.as_str()), (true, "twice.h"));
        let files = [("a.c", "int main() { scanf(); }"), ("twice.h", "")];
        let whole = project(harnessed(OwnMain::KeptIfItReads), &files);
        assert!(whole.main.is_none() && whole.supplied.is_empty());
    }

    #[test]
    fn a_main_that_cannot_play_the_input_is_set_aside() {
        for (own_main, body) in [(OwnMain::KeptIfItReads, "twice();"), (OwnMain::SetAside, "getchar();")] {
            let project = project(harnessed(own_main), &[("a.c", &format!("void main() {{ {body} }}"))]);
            assert!(project.main.is_some());
            assert_eq!(project.units[0].source.text, format!(" int students_main() {{ {body} return 0;}}"));
        }
    }

    #[test]
    fn an_included_c_file_is_not_compiled_again() {
        let files = [("b.c", ""), ("a.c", "#include \"b.c\""), ("c.h", "")];
        assert_eq!(project(Scaffold::default(), &files).roots(), [1]);
    }

    #[test]
    fn input_is_compiled_in_only_where_its_header_is_included() {
        let scaffold = || {
            let input_header = InputHeader {
                name: "data.h".into(),
                write: Box::new(|input| Ok(format!("int size = {};", input.len()))),
                typical_input: "abc".into(),
                support: String::new(),
            };
            Scaffold { input_header: Some(input_header), ..Scaffold::default() }
        };
        assert_eq!(project(scaffold(), &[("a.c", "")]).header_for(Some("x")), Ok(None));
        let including = project(scaffold(), &[("a.c", "#include \"data.h\""), ("data.h", "int size = 9;")]);
        assert_eq!(including.header_for(None), Ok(Some(Source::new("data.h", "int size = 3;"))));
        assert_eq!(
            (including.units.len(), &including.notes[0].message),
            (1, &words::header_replaced("data.h"))
        );
    }
}
