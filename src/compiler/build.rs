//! From a project to a program: each file to IR, the pass over all of it, objects, and the link.

use super::inspect::Chart;
use super::instrument::{Refusal, Settings, Sites, Translation, instrument};
use super::project::Root;
use super::{
    Clang, Compiler, CompilerError, Diagnostic, Fault, Invocation, Language, Objects, Project, Severity,
    Source,
};
use super::{explain, log, scaffold, scan};

/// Mending one fault can bring the next to light.
const MOST_RETRIES: usize = 4;
/// A header that stands alone may count on what its `main` used to include.
const BEFORE_HEADERS: [&str; 4] = ["stdint.h", "stdio.h", "stdlib.h", "string.h"];

pub struct Built {
    /// `None` where the author's files have errors.
    pub program: Option<Executable>,
    /// Errors first.
    pub diagnostics: Vec<Diagnostic>,
    /// The teacher's rules that the program breaks. It can be run all the same.
    pub breaches: Vec<Diagnostic>,
}

pub struct Executable {
    pub wasm: Vec<u8>,
    /// What that was linked from.
    pub objects: Objects,
    pub sites: Sites,
    /// Where it is built for stepping.
    pub chart: Option<Chart>,
}

/// All builds check the program alike, and are made from the same IR.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Checking,
    Stepping,
    /// For a link, in which the C++ library's templates would otherwise take most of the room.
    Publishing,
}

/// What has been learnt of a project so far.
#[derive(Default)]
struct Progress {
    translations: Vec<Translation>,
    diagnostics: Vec<Diagnostic>,
    foreseen: Vec<Fault>,
    breaches: Vec<Diagnostic>,
}

impl Progress {
    fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

impl Project {
    /// `header` comes from [`Self::header_for`], and `most_memory` is in bytes.
    pub async fn build(
        &mut self,
        compiler: &mut Compiler<impl Clang>,
        most_memory: u32,
        header: Option<&Source>,
        purpose: Purpose,
    ) -> Result<Built, CompilerError> {
        let mut progress = Progress::default();
        for root in self.roots.clone() {
            self.translate(compiler, &root, header, &mut progress).await?;
        }
        let program = if progress.has_errors() {
            None
        } else {
            self.link(compiler, most_memory, purpose, &mut progress).await?
        };
        let has_errors = progress.has_errors();
        let notes = self.units.iter().flat_map(|unit| &unit.notes).chain(&self.notes).cloned();
        let mut diagnostics = Vec::<Diagnostic>::new();
        for diagnostic in progress.diagnostics.into_iter().chain(notes) {
            let is_told = match diagnostic.severity {
                Severity::Warning if has_errors => true,
                Severity::Adjusted => diagnostics.iter().any(|known| known.message == diagnostic.message),
                _ => diagnostics.contains(&diagnostic),
            };
            diagnostics.extend((!is_told).then_some(diagnostic));
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        let included = self.rules.refused_includes(&self.sources());
        let breaches = [progress.breaches, included, self.rules.refused_adjustments(&diagnostics)].concat();
        Ok(Built { program, diagnostics, breaches })
    }

    fn mentions(&self, word: &str) -> bool {
        self.sources().iter().any(|file| scan::all_tokens(&file.text).iter().any(|token| token.text == word))
    }

    fn invocation(&self, root: &Root, input_header: Option<&Source>) -> Invocation {
        let unit = &self.units[root.unit];
        let is_harness = unit.source.name == scaffold::HARNESS;
        let flags = match root.language {
            // Old gcc, and any that optimises, needs no second definition of an `inline` function.
            Language::C if self.roots.len() <= 1 + usize::from(self.is_harnessed) => "-fgnu89-inline",
            Language::Cpp if self.mentions("try") || self.mentions("throw") => {
                "-fcxx-exceptions -fignore-exceptions"
            }
            _ => "",
        };
        let flags = flags.to_owned() + &self.rules.flags();
        let mut includes = unit.headers.clone();
        includes.extend(BEFORE_HEADERS.iter().filter(|_| !root.includes.is_empty()));
        let includes = [includes, root.includes.iter().map(String::as_str).collect()].concat();
        // A harness by itself is the same for every author, so it is compiled once.
        let is_alone = is_harness && root.includes.is_empty();
        let own = if is_alone { vec![&unit.source] } else { self.sources() };
        let files = own.into_iter().chain(&self.supplied).chain(input_header);
        Invocation::translating(&unit.source.name, root.language, &flags, &includes, files)
    }

    async fn translate(
        &mut self,
        compiler: &mut Compiler<impl Clang>,
        root: &Root,
        input_header: Option<&Source>,
        progress: &mut Progress,
    ) -> Result<(), CompilerError> {
        let mut retries = 0..MOST_RETRIES;
        loop {
            let products = compiler.run(self.invocation(root, input_header)).await?;
            let messages = log::compiler_messages(&products.log, root.language == Language::Cpp);
            let is_concerned =
                |at, name: &str| at == root.unit || messages.iter().any(|message| message.file == name);
            let concerned =
                self.units.iter_mut().enumerate().filter(|(at, unit)| is_concerned(*at, &unit.source.name));
            if retries.next().is_some()
                && concerned.map(|(_, unit)| unit.mend(&messages)).filter(|is| *is).count() > 0
            {
                continue;
            }
            progress.diagnostics.extend(explain::explained(&messages, &self.sources(), self.long));
            progress.foreseen.extend(messages.iter().filter_map(explain::foreseen));
            let file = self.units[root.unit].source.name.clone();
            match products.made.as_deref().map(String::from_utf8_lossy) {
                Some(ir) => progress.translations.push(Translation { file, ir: ir.into_owned() }),
                None if progress.has_errors() => {}
                None => return Err(CompilerError(products.log.clone())),
            }
            return Ok(());
        }
    }

    async fn link(
        &self,
        compiler: &mut Compiler<impl Clang>,
        most_memory: u32,
        purpose: Purpose,
        progress: &mut Progress,
    ) -> Result<Option<Executable>, CompilerError> {
        let is_cpp = self.roots.iter().any(|root| root.language == Language::Cpp);
        let settings = Settings {
            is_harnessed: self.is_harnessed,
            long_size: self.long.size(),
            catches_exceptions: self.mentions("catch"),
            foreseen: std::mem::take(&mut progress.foreseen),
            stepping: (purpose == Purpose::Stepping).then(|| self.sources().into_iter().cloned().collect()),
            rules: self.rules.clone(),
            shrinks_library: is_cpp && purpose == Purpose::Publishing,
        };
        let instrumented = match instrument(&progress.translations, &settings) {
            Ok(instrumented) => instrumented,
            Err(Refusal::NotUnderstood(line)) => return Err(CompilerError(line)),
            Err(Refusal::Errors(errors)) => {
                progress.diagnostics.extend(errors);
                return Ok(None);
            }
        };
        progress.diagnostics.extend(instrumented.notes);
        progress.breaches = instrumented.breaches;
        let mut objects = Objects { is_cpp, files: Vec::new() };
        for ir in instrumented.modules {
            objects.files.push(
                compiler.run(Invocation::assembling(ir, settings.shrinks_library)).await?.or_error()?.into(),
            );
        }
        let products = compiler.run(objects.linking(most_memory)).await?;
        let (sites, errors) = (instrumented.sites, log::linker_errors(&products.log));
        let explained =
            errors.iter().map(|(error, line)| explain::link_error(error, line, &sites, &self.sources()));
        progress.diagnostics.extend(explained);
        match products.made {
            _ if !errors.is_empty() => Ok(None),
            Some(wasm) => Ok(Some(Executable { wasm, objects, sites, chart: instrumented.chart })),
            None => Err(CompilerError(products.log.clone())),
        }
    }
}
