//! Calls to Clang and the linker, wherever they run.
//!
//! Each is called directly, without the driver, which would cost a call of its own.

use super::{Language, Source, stand_ins};

const CLANG: &str = "clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -disable-free -o -";
/// Warnings are chosen in `explain`. Those that Clang alone takes for errors are only warnings here, but a
/// `const` as an array's size is an error, as it is in every other C compiler.
const TO_IR: &str = "-emit-llvm -disable-llvm-passes -disable-llvm-verifier -debug-info-kind=constructor -gno-column-info \
    -fgnuc-version=4.2.1 -fvisibility=hidden -ffp-contract=off -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS \
    -ferror-limit 20 -fdiagnostics-show-category name -Wall -Wno-error=parentheses -I.";
const C: &str = "-x c -std=gnu17 -fcommon -Werror=gnu-folding-constant -Wno-error=implicit-int \
    -Wno-error=implicit-function-declaration -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=return-mismatch";
const CPP: &str = "-x c++ -std=gnu++17 -fno-strict-return -fno-threadsafe-statics -fno-sized-deallocation \
    -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION \
    -internal-isystem /usr/include/c++/v1";
const C_HEADERS: &str = "-internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1";
/// With the stack first, overflowing it runs off the bottom of memory and traps, as on a real machine.
const LINK: &str = "wasm-ld -m wasm32 -o - --no-demangle --error-limit=0 --strip-all --stack-first \
    -z stack-size=8388608 --export=__stack_pointer --export=__global_base --export=__heap_base \
    -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o \
    /usr/lib/runtime.o";
const C_LIBRARIES: &str = "-lc-printscan-long-double -lwasi-emulated-process-clocks -lc \
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a";
/// Calls whose products are remembered.
const MOST_REMEMBERED: usize = 8;

pub trait Clang {
    /// Lets the event loop turn, without which a browser never frees the memory of earlier calls.
    async fn run(&self, invocation: &Invocation) -> Result<Products, CompilerError>;
}

/// One run of a tool, among these files.
#[derive(Debug, Clone, PartialEq)]
pub struct Invocation {
    pub arguments: Vec<String>,
    pub files: Vec<(String, Vec<u8>)>,
    /// The C++ library is fetched for the first call that needs it.
    pub needs_cpp: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Products {
    /// Standard output. `None` where the tool failed.
    pub made: Option<Vec<u8>>,
    /// Standard error, cut short if it runs on.
    pub log: String,
}

impl Products {
    /// For a call that no program of an author's can make fail.
    pub(super) fn or_error(self) -> Result<Vec<u8>, CompilerError> {
        self.made.ok_or(CompilerError(self.log))
    }
}

/// The compiler itself went wrong, which says nothing about the program it was given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CompilerError(pub String);

fn words<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    lines.into_iter().flat_map(str::split_whitespace).map(str::to_owned).collect()
}

impl Invocation {
    /// `includes` come before the file's first line.
    pub(super) fn translating<'a>(
        name: &str,
        language: Language,
        flags: &str,
        includes: &[&str],
        files: impl IntoIterator<Item = &'a Source>,
    ) -> Self {
        let own = if language == Language::C { C } else { CPP };
        let stand_ins =
            format!("-internal-isystem /{0} -include /{0}/{1}", stand_ins::FOLDER, stand_ins::PRELUDE);
        let mut arguments = words([CLANG, TO_IR, &stand_ins, own, C_HEADERS, flags]);
        arguments.extend(includes.iter().flat_map(|header| ["-include".to_owned(), (*header).to_owned()]));
        arguments.push(format!("./{name}"));
        let files =
            files.into_iter().map(|file| (file.name.clone(), file.text.clone().into_bytes())).collect();
        Self { arguments, files, needs_cpp: language == Language::Cpp }
    }

    /// No optimiser touches the author's own functions, which are marked `optnone`.
    pub(super) fn assembling(ir: String, is_optimised: bool) -> Self {
        let level = if is_optimised { "-Oz" } else { "" };
        let arguments =
            words([CLANG, level, "-emit-obj -disable-llvm-verifier -discard-value-names -x ir a.ll"]);
        Self { arguments, files: vec![("a.ll".into(), ir.into_bytes())], needs_cpp: false }
    }

    pub(super) fn linking(objects: Vec<Vec<u8>>, needs_cpp: bool, most_memory: u32) -> Self {
        let files: Vec<_> = (0..).map(|at| format!("{at}.o")).zip(objects).collect();
        let memory = format!("--max-memory={most_memory}");
        let libraries = [if needs_cpp { "-lc++ -lc++abi" } else { "" }, C_LIBRARIES];
        let names = files.iter().map(|(name, _)| name.as_str());
        Self { arguments: words([LINK, &memory].into_iter().chain(names).chain(libraries)), files, needs_cpp }
    }
}

/// Clang, with its latest products. A harness, or a file that has not changed, is not compiled again.
pub struct Compiler<C> {
    clang: C,
    remembered: Vec<(Invocation, Products)>,
}

impl<C: Clang> Compiler<C> {
    pub fn new(clang: C) -> Self {
        Self { clang, remembered: Vec::new() }
    }

    pub(super) async fn run(&mut self, invocation: Invocation) -> Result<Products, CompilerError> {
        let products = match self.remembered.iter().position(|(known, _)| *known == invocation) {
            Some(at) => self.remembered.remove(at).1,
            None => self.clang.run(&invocation).await?,
        };
        self.remembered.insert(0, (invocation, products.clone()));
        self.remembered.truncate(MOST_REMEMBERED);
        Ok(products)
    }
}

/// Stands in for Clang, which runs only in a browser. Its product holds the text of the author's files
/// and the last header, and a `main` if that holds `main(`. It refuses `#error`, gives up in silence at
/// `#silent`, and breaks at `#break`.
#[cfg(test)]
pub fn pretend(invocation: &Invocation) -> Result<Products, CompilerError> {
    let own = invocation
        .files
        .iter()
        .filter(|(name, _)| !name.contains('/') || invocation.files.last().unwrap().0 == *name);
    let text: String = own.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
    if text.contains("#break") {
        return Err(CompilerError("out of memory".into()));
    }
    if text.contains("#error") || text.contains("#silent") {
        let log = if text.contains("#error") { "./a.c:1:1: error: refused\n" } else { "" };
        return Ok(Products { made: None, log: log.into() });
    }
    let main = if text.contains("main(") { "define i32 @main() {\nentry:\n  ret i32 0\n}\n" } else { "" };
    let made = format!("{main}source_filename = \"{}\"\n", text.replace(['"', '\n', '(', '@'], ""));
    Ok(Products { made: Some(made.into_bytes()), log: String::new() })
}
