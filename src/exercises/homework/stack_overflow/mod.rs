//! Why a large local array crashes: a model of Linux, with the program built without optimisation.

pub mod check;
pub mod form;
mod parse;
pub mod words;

use std::ops::RangeInclusive;

use crate::exercises::blurb::{Blurb, Level, Topic};
use crate::exercises::{Entry, Exercise, Guide, Question, Step, Trace, catalogue};
use crate::i18n::{Phrase, Text, phrase};
use crate::input::{Reader, Refusal, Transcript};
use crate::random::Rng;

pub const ENTRY: Entry = Entry {
    slug: "stack-overflow",
    course: &catalogue::HOMEWORK,
    title: phrase!("What happens?", "為什麼會當掉？", "为什么会崩溃？"),
};

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Why one large array crashes a one-line program.",
        "只有一行的程式，為什麼宣告一個大陣列就當掉？",
        "只有一行的程序，为什么定义一个大数组就崩溃？"
    ),
    skills: phrase!("the stack|static|malloc", "堆疊|static|malloc", "栈|static|malloc"),
    place: Some((Topic::Memory, Level::Easy)),
};

/// Each element type with its size in bytes.
pub const TYPES: [(&str, u64); 6] =
    [("char", 1), ("int16_t", 2), ("int32_t", 4), ("int", 4), ("int64_t", 8), ("double", 8)];
pub const MOST_BYTES: u64 = 2_000_000_000;
pub const LIMITS_KIB: RangeInclusive<u64> = 128..=4_194_304;
pub const USUAL_LIMIT_KIB: u64 = 8192;
/// The environment, the arguments and other frames take an unknown part of this.
const MARGIN: u64 = 64 << 10;

pub struct StackOverflow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Local,
    Static,
    Heap,
}

impl Storage {
    pub const ALL: [Self; 3] = [Self::Local, Self::Static, Self::Heap];

    pub fn keyword(self) -> &'static str {
        ["local", "static", "heap"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Program {
    pub type_name: &'static str,
    pub element_bytes: u64,
    pub count: u64,
    pub storage: Storage,
    pub limit_kib: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Crashes,
    TooClose,
    Fits,
    OffTheStack,
}

/// Where the array is, and how many of its bytes are laid out so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scene {
    pub storage: Storage,
    pub bytes: u64,
    pub verdict: Option<Verdict>,
}

impl Program {
    pub fn bytes(&self) -> u64 {
        self.count * self.element_bytes
    }

    pub fn limit(&self) -> u64 {
        self.limit_kib << 10
    }

    pub fn verdict(&self) -> Verdict {
        match self.limit().saturating_sub(self.bytes()) {
            _ if self.storage != Storage::Local => Verdict::OffTheStack,
            // An array as large as the whole stack leaves no room for a return address.
            0 => Verdict::Crashes,
            1..=MARGIN => Verdict::TooClose,
            _ => Verdict::Fits,
        }
    }

    /// Why the verdict is what it is.
    pub fn reason(&self) -> Text {
        match (self.verdict(), self.storage) {
            (Verdict::Crashes, _) => words::crashes(size(self.bytes()), size(self.limit())),
            (Verdict::TooClose, _) => words::too_close(self.limit() - self.bytes()),
            (Verdict::Fits, _) => words::fits(size(self.limit() - self.bytes())),
            (_, Storage::Static) => words::AS_STATIC.into(),
            _ => words::ON_HEAP.into(),
        }
    }

    pub fn scene(&self) -> Scene {
        Scene { storage: self.storage, bytes: self.bytes(), verdict: Some(self.verdict()) }
    }

    /// The input that describes it.
    pub fn text(&self) -> String {
        format!("{} {} {} {}\n", self.type_name, self.count, self.storage.keyword(), self.limit_kib)
    }

    /// The C program that it stands for.
    pub fn source(&self) -> String {
        let Self { type_name, count, .. } = self;
        let (header, body) = match self.storage {
            Storage::Local => ("", format!("{type_name} array[{count}] = {{0}};")),
            Storage::Static => ("", format!("static {type_name} array[{count}] = {{0}};")),
            Storage::Heap => (
                "#include <stdlib.h>\n",
                format!("{type_name} *array = calloc({count}, sizeof *array);\n    free(array);"),
            ),
        };
        format!("#include <stdint.h>\n{header}\nint main(void)\n{{\n    {body}\n    return 0;\n}}\n")
    }

    /// Changes that make it run, each with its explanation. There are none if it runs already.
    pub fn remedies(&self) -> Vec<(Text, Phrase, Self)> {
        if matches!(self.verdict(), Verdict::Fits | Verdict::OffTheStack) {
            return Vec::new();
        }
        let limit_kib = ((self.bytes() + MARGIN) / 1024 + 1).next_power_of_two();
        let count = (self.limit() - MARGIN - 1) / self.element_bytes;
        let unit = 10_u64.pow(count.ilog10());
        let count = count / unit * unit;
        vec![
            (words::MAKE_STATIC.into(), words::STATIC_COSTS, Self { storage: Storage::Static, ..*self }),
            (words::USE_HEAP.into(), words::HEAP_COSTS, Self { storage: Storage::Heap, ..*self }),
            (words::raise_limit(limit_kib), words::LIMIT_COSTS, Self { limit_kib, ..*self }),
            (words::shrink(count), words::SHRINK_COSTS, Self { count, ..*self }),
        ]
    }
}

impl Verdict {
    pub fn name(self) -> Phrase {
        [words::CRASHES, words::TOO_CLOSE, words::RUNS, words::RUNS][self as usize]
    }
}

/// `381.5 MiB`, to the nearest tenth.
pub fn size(bytes: u64) -> String {
    let step = (bytes.max(1).ilog2() / 10).min(3);
    let unit = 1 << (10 * step);
    let name = ["B", "KiB", "MiB", "GiB"][step as usize];
    match (bytes * 10 + unit / 2) / unit {
        tenths if tenths % 10 == 0 => format!("{}\u{a0}{name}", tenths / 10),
        tenths => format!("{}.{}\u{a0}{name}", tenths / 10, tenths % 10),
    }
}

impl Exercise for StackOverflow {
    const ENTRY: &'static Entry = &ENTRY;
    const GUIDE: &'static Guide = &words::GUIDE;
    const TRANSCRIPT: Transcript =
        Transcript { prompts: &[], answer_starts: &["Array:", "Segmentation fault"] };

    type Input = Program;
    type Answer = Program;
    type Scene = Scene;

    fn parse(reader: &mut Reader) -> Result<Program, Refusal> {
        parse::program(reader)
    }

    fn solve(program: Program, trace: &mut impl Trace<Scene>) -> Program {
        let (bytes, limit) = (program.bytes(), program.limit());
        let mut show = |step: Step, on_stack: u64, scene| {
            trace.step(|| (step.var("ulimit -s", program.limit_kib).var("stack", size(on_stack)), scene));
        };
        let growing = |bytes| Scene { storage: Storage::Local, bytes, verdict: None };
        show(Step::new(words::starts(size(limit))).code("int main"), 0, growing(0));
        let say = words::measures(program.count, program.element_bytes, bytes);
        let question = Question::typed(words::ask_bytes(program.count, program.type_name), bytes);
        show(Step::new(say).code("#define COUNT").ask(question).var("sizeof array", bytes), 0, growing(0));

        // The place that was asked about comes last, so that the lesson ends on the answer.
        let others = Storage::ALL.into_iter().filter(|storage| *storage != program.storage);
        for storage in others.chain([program.storage]) {
            let placed = Program { storage, ..program };
            let code = ["in_frame[COUNT] =", "static TYPE", "calloc("][storage as usize];
            let question = Question::choice(
                words::ask_outcome(size(bytes), storage.keyword(), size(limit)),
                [words::RUNS, words::TOO_CLOSE, words::CRASHES],
                placed.verdict().name(),
            );
            let outcome = Step::new(placed.reason()).code(code).var("sizeof array", bytes);
            if storage != Storage::Local {
                show(outcome.ask(question), 0, placed.scene());
                continue;
            }
            let call = Step::new(words::CALLS).code("as_local();").ask(question);
            show(call.var("sizeof array", bytes), 0, growing(0));
            let room = program.count.min(limit / program.element_bytes);
            for elements in [room / 2, room].into_iter().filter(|part| (1..program.count).contains(part)) {
                let used = elements * program.element_bytes;
                let say = words::grows(elements, size(used), used * 100 / limit);
                show(Step::new(say).code(code).var("sizeof array", bytes), used, growing(used));
            }
            show(outcome, bytes, placed.scene());
        }
        program
    }

    fn print(program: &Program) -> String {
        let verdict = match (program.verdict(), program.storage) {
            (Verdict::Crashes, _) => "Segmentation fault: the array does not fit on the stack.",
            (Verdict::TooClose, _) => "Too close to call: the rest of the stack needs room too.",
            (Verdict::Fits, _) => "Runs: the array fits on the stack.",
            (_, Storage::Static) => "Runs: a static array is not on the stack.",
            _ => "Runs: a heap array is not on the stack.",
        };
        format!("Array: {} bytes\nStack limit: {} bytes\n{verdict}\n", program.bytes(), program.limit())
    }

    fn random(rng: &mut Rng) -> String {
        let (type_name, element_bytes) = *rng.pick(&TYPES);
        let count = (rng.range(1..=9) * 10_i64.pow(rng.range(4..=7) as u32)) as u64;
        let storage = if rng.one_in(2) { Storage::Local } else { *rng.pick(&Storage::ALL) };
        Program { type_name, element_bytes, count, storage, limit_kib: *rng.pick(&[1024, 8192, 8192, 65536]) }
            .text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::{Parsed, contract};

    fn program(text: &str) -> Program {
        Parsed::<StackOverflow>::read(text).unwrap().input
    }

    #[test]
    fn keeps_the_contract() {
        contract::holds::<StackOverflow>();
    }

    #[test]
    fn the_doubtful_band_is_the_last_64_kib() {
        let verdict = |spare: u64| program(&format!("char {} local", (8 << 20) - spare)).verdict();
        let expected = [Verdict::Crashes, Verdict::TooClose, Verdict::TooClose, Verdict::Fits];
        assert_eq!([0, 1, 65536, 65537].map(verdict), expected);
    }

    #[test]
    fn every_remedy_is_valid_input_and_runs() {
        for text in ["double 250000000 local 128", "char 8388000 local", "char 2000000000 local"] {
            let remedies = program(text).remedies();
            assert_eq!(remedies.len(), 4);
            for (_, _, mended) in remedies {
                assert_eq!(program(&mended.text()).verdict().name(), words::RUNS, "{mended:?}");
            }
        }
    }

    #[test]
    fn only_the_count_takes_thousands_marks() {
        assert_eq!(program("int, 1,000,000, local, 1024").count, 1_000_000);
        for text in [
            "int 1,00 local",
            "int 1, 000 local",
            "int 1000,000 local",
            "int 5 local 8,192",
            "int 5 local 524,288",
        ] {
            assert!(Parsed::<StackOverflow>::read(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_are_rounded_to_a_tenth() {
        assert_eq!([0, 8 << 20, 400_000_000].map(size), ["0\u{a0}B", "8\u{a0}MiB", "381.5\u{a0}MiB"]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_listing_crashes_when_the_model_says_so() {
        let listing = words::GUIDE.listing.source(crate::i18n::Lang::En).unwrap();
        for text in [
            "int32_t 100000000 local",
            "int 1000000 local",
            "int 1000000 local 1024",
            "char 8323071 local",
            "double 1048576 local",
        ] {
            let model = program(text);
            let source =
                listing.replace("int32_t", model.type_name).replace("100000000", &model.count.to_string());
            let compiled = crate::testing::gcc::Program::compile(&[("main.c", &source)]);
            let script = format!("ulimit -c 0 && ulimit -s {} && exec \"$0\"", model.limit_kib);
            let run = std::process::Command::new("/bin/sh")
                .env_clear()
                .arg("-c")
                .arg(script)
                .arg(compiled.path())
                .output();
            let last = if model.verdict() == Verdict::Fits { "local: 0\n" } else { "" };
            assert_eq!(
                String::from_utf8(run.unwrap().stdout).unwrap(),
                format!("static: 0\nheap: 0\n{last}"),
                "{text}"
            );
        }
    }
}
