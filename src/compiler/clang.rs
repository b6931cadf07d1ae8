//! Calls to Clang, wherever it runs.

use std::collections::BTreeMap;

use super::Source;

const OWN_FLAGS: &str = "-std=gnu17 -O2 -flto -w -I.";
pub(super) const OUT: &str = "out";

pub trait Clang {
    /// Lets the event loop turn, without which a browser never frees the memory of earlier calls.
    async fn run(&self, invocation: Invocation<'_>) -> Result<Products, CompilerError>;
}

/// One run of the driver, among these files.
pub struct Invocation<'a> {
    pub arguments: Vec<&'a str>,
    pub files: Vec<(&'a str, &'a [u8])>,
    /// The names of the files to bring back.
    pub outputs: &'a [&'a str],
}

impl<'a> Invocation<'a> {
    /// One that makes the single file [`OUT`].
    pub(super) fn of_one_file(
        flags: &'a str,
        more: impl IntoIterator<Item = &'a str>,
        files: Vec<(&'a str, &'a [u8])>,
    ) -> Self {
        let arguments = flags.split_whitespace().chain(more).chain(["-o", OUT]).collect();
        Self { arguments, files, outputs: &[OUT] }
    }
}

#[derive(Default)]
pub struct Products {
    /// Those of the outputs that were made.
    pub files: BTreeMap<String, Vec<u8>>,
    /// Standard output, in full.
    pub printed: String,
    /// Standard error, cut short if it runs on.
    pub log: String,
}

/// The compiler itself went wrong, which says nothing about the program it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CompilerError(pub String);

/// Clang, with the objects of Xiti's own C, which are the same for every program.
pub struct Compiler<C> {
    pub clang: C,
    own_objects: Vec<(Vec<Source>, Vec<u8>)>,
}

impl<C: Clang> Compiler<C> {
    pub fn new(clang: C) -> Self {
        Self { clang, own_objects: Vec::new() }
    }

    pub(super) async fn own_object(
        &mut self,
        code: Source,
        headers: &[Source],
    ) -> Result<Vec<u8>, CompilerError> {
        let sources = [&[code][..], headers].concat();
        if let Some((_, object)) = self.own_objects.iter().find(|(known, _)| *known == sources) {
            return Ok(object.clone());
        }
        let files = sources.iter().map(Source::as_file).collect();
        let invocation = Invocation::of_one_file(OWN_FLAGS, ["-c", &sources[0].name], files);
        let mut products = self.clang.run(invocation).await?;
        let object = products.files.remove(OUT).ok_or(CompilerError(products.log))?;
        self.own_objects.push((sources, object.clone()));
        Ok(object)
    }
}

/// Stands in for Clang, which runs only in a browser. Its product is the text of all that it was given.
/// That fails if it holds `#error`, breaks the compiler if it holds `#break`, and has a `main` if it holds
/// `main(`.
#[cfg(test)]
pub fn pretend(invocation: &Invocation) -> Result<Products, CompilerError> {
    let text: String = invocation.files.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    if text.contains("#break") {
        return Err(CompilerError("out of memory".into()));
    }
    if text.contains("#error") {
        return Ok(Products { log: "./a.c:1:1: error: refused\n".into(), ..Products::default() });
    }
    let printed = if text.contains("main(") { "0.o: definition of __main_void\n" } else { "" }.into();
    Ok(Products { files: [(OUT.into(), text.into_bytes())].into(), printed, log: String::new() })
}
