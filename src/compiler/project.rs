//! One author's files: which are compiled, in which language, and with what beside them.

use super::mend::Unit;
use super::{Diagnostic, InputHeader, Language, Long, Rules, Scaffold, Severity, Source};
use super::{explain, scaffold, scan, stand_ins, words};
use crate::i18n::Text;

pub struct Project {
    pub(super) units: Vec<Unit>,
    /// The files that are each compiled by themselves. A harness comes first.
    pub(super) roots: Vec<Root>,
    /// Headers that Xiti adds.
    pub(super) supplied: Vec<Source>,
    pub(super) is_harnessed: bool,
    pub(super) long: Long,
    pub(super) rules: Rules,
    pub(super) notes: Vec<Diagnostic>,
    /// Where the program includes it.
    input_header: Option<InputHeader>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Root {
    pub unit: usize,
    pub language: Language,
    /// Headers that hold the functions which a harness calls.
    pub includes: Vec<String>,
}

impl Project {
    pub fn new(scaffold: Scaffold, mut files: Vec<Source>, long: Long) -> Self {
        let wanted: Vec<_> = scaffold.wanted().into_iter().map(str::to_owned).collect();
        let is_cpp = scaffold.is_cpp();
        let Scaffold { headers, harness, input_header } = scaffold;
        let mut notes = Vec::new();
        if let Some(header) =
            input_header.as_ref().filter(|header| files.iter().any(|file| file.name == header.name))
        {
            files.retain(|file| file.name != header.name);
            notes.push(Diagnostic::new(Severity::Adjusted, words::header_replaced(&header.name)));
        }
        let names = files.iter().chain(&headers).map(|file| file.name.as_str());
        let names: Vec<_> = names.chain(input_header.iter().map(|header| header.name.as_str())).collect();
        let units: Vec<_> = files.iter().map(|file| Unit::new(file.clone(), &names, long)).collect();

        let sources: Vec<_> = units.iter().map(|unit| &unit.source).collect();
        let harness = harness.map(|main| Unit::new(Source::new(scaffold::HARNESS, &main), &names, long));
        let main = harness.iter().map(|unit| &unit.source);
        let mut supplied =
            stand_ins::for_files(&Vec::from_iter(sources.iter().copied().chain(main)), &mut notes);
        // A `long` in a teacher's header must mean what it does in the student's file.
        let mended = |header: &Source| Unit::new(header.clone(), &names, long).source.text;
        supplied.extend(headers.iter().map(|header| stand_ins::supplied(&header.name, &mended(header))));
        notes.extend(sources.iter().copied().flat_map(explain::habits));
        let input_header =
            input_header.filter(|header| sources.iter().any(|file| includes(file, &header.name)));

        let is_harnessed = harness.is_some();
        let (roots, rules) = (Vec::new(), Rules::default());
        let mut project = Self { units, roots, supplied, is_harnessed, long, rules, notes, input_header };
        project.choose_roots(&wanted, harness);
        project.roots.iter_mut().filter(|_| is_cpp).for_each(|root| root.language = Language::Cpp);
        project
    }

    pub fn under(mut self, rules: Rules) -> Self {
        self.supplied.extend(rules.headers());
        Self { rules, ..self }
    }

    /// The header that compiles this input in, or without one a typical input. `None` where a single build
    /// serves every input.
    pub fn header_for(&self, input: Option<&str>) -> Result<Option<Source>, Text> {
        let Some(header) = &self.input_header else { return Ok(None) };
        let text = (header.write)(input.unwrap_or(&header.typical_input))?;
        Ok(Some(stand_ins::supplied(&header.name, &text)))
    }

    /// Whether its `main` is Xiti's, which asks for nothing before it reads.
    pub fn is_harnessed(&self) -> bool {
        self.is_harnessed
    }

    pub(super) fn sources(&self) -> Vec<&Source> {
        self.units.iter().map(|unit| &unit.source).collect()
    }

    /// Every file of code that no other includes. Where the wanted functions stand in a header alone, that is
    /// compiled with the harness, in place of the author's own `main` and whatever else includes it.
    fn choose_roots(&mut self, wanted: &[String], harness: Option<Unit>) {
        let sources = self.sources();
        let defines = |file: &Source, name: &str| scan::defined(&file.text).contains(&name);
        let has_wanted = |file: &Source| wanted.iter().any(|name| defines(file, name));
        let is_included = |file: &Source| sources.iter().any(|other| includes(other, &file.name));
        let is_root = |at: &usize| !sources[*at].is_header() && !is_included(sources[*at]);
        let (mut roots, mut notes): (Vec<_>, _) = ((0..sources.len()).filter(is_root).collect(), Vec::new());

        let mut headers: Vec<_> =
            sources.iter().filter(|file| harness.is_some() && has_wanted(file)).collect();
        headers.retain(|file| file.is_header() || is_included(file));
        roots.retain(|at| {
            let file = sources[*at];
            let is_test = defines(file, "main")
                && !has_wanted(file)
                && headers.iter().any(|header| includes(file, &header.name));
            notes.extend(
                is_test.then(|| Diagnostic::new(Severity::Adjusted, words::file_set_aside(&file.name))),
            );
            !is_test
        });
        headers.retain(|header| roots.iter().all(|at| !includes(sources[*at], &header.name)));

        // Code that is pasted has the name of a C file.
        let sign = sources.iter().filter(|file| !file.is_named_as_cpp()).find_map(|file| file.sign_of_cpp());
        let is_pasted =
            sign.is_some() && sources.iter().all(|file| file.is_header() || !file.is_named_as_cpp());
        let language =
            |file: &Source| match is_pasted || file.is_named_as_cpp() || file.sign_of_cpp().is_some() {
                true => Language::Cpp,
                false => Language::C,
            };
        notes.extend(is_pasted.then(|| Diagnostic::new(Severity::Adjusted, words::AS_CPP).placed(sign)));
        let root = |unit: usize| Root { unit, language: language(sources[unit]), includes: Vec::new() };
        let mut roots: Vec<_> = roots.into_iter().map(root).collect();
        if let Some(main) = harness {
            let home = sources.iter().copied().find(|file| has_wanted(file));
            let includes = headers.iter().map(|header| header.name.clone()).collect();
            roots.insert(
                0,
                Root { unit: sources.len(), language: home.map_or(Language::C, language), includes },
            );
            self.units.push(main);
        }
        self.roots = roots;
        self.notes.extend(notes);
    }
}

fn includes(file: &Source, name: &str) -> bool {
    scan::includes(&file.text).any(|include| include.text == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project(scaffold: Scaffold, files: &[(&str, &str)]) -> Project {
        Project::new(
            scaffold,
            files.iter().map(|(name, text)| Source::new(name, text)).collect(),
            Long::Bits64,
        )
    }

    fn harnessed() -> Scaffold {
        Scaffold::harnessed("void twice(void); int main() { twice(); }", vec![Source::new("twice.h", "")])
    }

    fn roots(project: &Project) -> Vec<(&str, Language)> {
        project
            .roots
            .iter()
            .map(|root| (project.units[root.unit].source.name.as_str(), root.language))
            .collect()
    }

    #[test]
    fn a_harness_is_in_the_language_of_the_functions_that_it_calls() {
        let project =
            project(harnessed(), &[("a.c", "int main() { scanf(); }"), ("b.CPP", "void twice() {}")]);
        let expected = [(scaffold::HARNESS, Language::Cpp), ("a.c", Language::C), ("b.CPP", Language::Cpp)];
        assert_eq!(roots(&project), expected);
    }

    #[test]
    fn definitions_may_stand_in_the_header_alone() {
        let (header, test) =
            (("twice.h", "static void twice() {}"), ("t.c", "#include \"twice.h\"\nint main() {}"));
        for files in [&[header][..], &[header, test]] {
            let project = project(harnessed(), files);
            assert_eq!(roots(&project), [(scaffold::HARNESS, Language::C)]);
            assert_eq!(project.roots[0].includes, ["twice.h"]);
        }
    }

    #[test]
    fn an_included_c_file_is_not_compiled_again() {
        let files = [("b.c", ""), ("a.c", "#include \"b.c\""), ("c.h", "")];
        assert_eq!(roots(&project(Scaffold::default(), &files)), [("a.c", Language::C)]);
    }

    #[test]
    fn pasted_cpp_is_compiled_as_that_with_a_note() {
        let project = project(Scaffold::default(), &[("main.c", "\n#include <iostream>")]);
        assert_eq!(roots(&project), [("main.c", Language::Cpp)]);
        assert_eq!(project.notes, [Diagnostic::new(Severity::Adjusted, words::AS_CPP).at("main.c", 2)]);
    }

    #[test]
    fn input_is_compiled_in_only_where_its_header_is_included() {
        let scaffold = || {
            let input_header = InputHeader {
                name: "data.h".into(),
                write: Box::new(|input| Ok(format!("int size = {};", input.len()))),
                typical_input: "abc".into(),
            };
            Scaffold { input_header: Some(input_header), ..Scaffold::default() }
        };
        assert_eq!(project(scaffold(), &[("a.c", "")]).header_for(Some("x")), Ok(None));
        let including = project(scaffold(), &[("a.c", "#include \"data.h\""), ("data.h", "int size = 9;")]);
        assert_eq!(including.header_for(None), Ok(Some(stand_ins::supplied("data.h", "int size = 3;"))));
        assert_eq!(
            (including.units.len(), &including.notes[0].message),
            (1, &words::header_replaced("data.h"))
        );
    }
}
