use std::cell::RefCell;

use pollster::block_on;

use super::*;
use crate::check::made_up;
use crate::check::request::Allowance;
use crate::compiler::{self, CompilerError, InputHeader, Invocation, Products};

/// Counts calls to the compiler. Its programs shout their input, unless their source says `mumble`.
#[derive(Clone, Default)]
struct Machine(Rc<Cell<usize>>);

impl Clang for Machine {
    async fn run(&self, invocation: &Invocation) -> Result<Products, CompilerError> {
        self.0.set(self.0.get() + 1);
        compiler::pretend(invocation)
    }
}

impl Sandbox for Machine {
    type Loaded = String;

    fn load(&self, program: &[u8], _: Memory) -> Result<String, Breakdown> {
        Ok(String::from_utf8_lossy(program).into_owned())
    }

    fn execute(
        &self,
        program: &String,
        input: &str,
        _: Option<&str>,
        _: Limits,
        _: Option<Watch>,
    ) -> Result<Execution, Breakdown> {
        let ends = [
            ("garble", "{"),
            ("crawl", r#""no-time""#),
            ("starve", r#""no-memory""#),
            ("", r#"{"exited":0}"#),
        ];
        let (_, end) = ends.into_iter().find(|(word, _)| program.contains(word)).unwrap();
        let rest = format!(r#"{{"reads":[],"errors":"","findings":[],"steps":0,"end":{end}}}"#);
        let output = match (program.contains("mumble"), program.contains("lisp")) {
            (true, true) => input.replace("cat", "cap"),
            (true, false) => input.to_owned(),
            _ => input.to_uppercase(),
        };
        Ok(Execution { output: output.into_bytes(), rest })
    }

    fn peek(&self, _: &String, _: u32, _: u32) -> Vec<u8> {
        Vec::new()
    }

    fn ask(&self, _: &String, _: &str, _: u32) -> u32 {
        0
    }
}

struct Bench {
    service: Service<Machine, Machine>,
    machine: Machine,
    phases: RefCell<Vec<Phase>>,
}

impl Bench {
    fn new() -> Self {
        let machine = Machine::default();
        Self { service: Service::new(machine.clone(), machine.clone()), machine, phases: RefCell::default() }
    }

    /// `words.h` holds the number of words, and `broken.h` does not compile for two of them.
    fn serve(&mut self, source: &str, work: Work) -> Result<Report, Breakdown> {
        let is_broken = source.contains("broken.h");
        let input_header = InputHeader {
            name: if is_broken { "broken.h" } else { "words.h" }.into(),
            write: Box::new(move |input| match input.split_whitespace().count() {
                0 => Err(Text::of("no words")),
                2 if is_broken => Ok("#error".into()),
                count => Ok(format!("int count = {count};")),
            }),
            typical_input: "a b c".into(),
        };
        let scaffold = Scaffold { input_header: Some(input_header), ..Scaffold::default() };
        let assignment =
            Assignment { scaffold, subject: Some(made_up::shouting("ant bee cat")), clues: Vec::new() };
        let files = vec![Source::new("a.c", source)];
        let request = Request::new(Recipe::BuiltIn("shouting".into()), files, work);
        self.phases.take();
        block_on(self.service.serve(request, assignment, &|phase| self.phases.borrow_mut().push(phase)))
    }

    /// The verdict, and the calls to the compiler that it took.
    fn cost(&mut self, source: &str, work: Work) -> (State, usize) {
        (self.serve(source, work).unwrap().state, self.machine.0.take())
    }
}

fn trying(input: &str) -> Work {
    Work::Try(input.into())
}

#[test]
fn a_program_is_built_again_only_when_its_source_or_memory_changes() {
    let mut bench = Bench::new();
    // To IR, to an object, and the link.
    assert_eq!(bench.cost("int main() {}", Work::Check), (State::Pass, 3));
    assert_eq!(bench.cost("int main() {}", trying("bee\n")), (State::Pass, 0));
    assert_eq!(*bench.phases.borrow(), [Phase::Running]);
    assert_eq!(bench.cost("int main() { }", trying("bee\n")), (State::Pass, 3));
    let run = Work::Run(Allowance { stack_mib: 1, memory_mib: 64, steps: 1 });
    assert_eq!(bench.cost("int main() { }", run), (State::Pass, 1));
}

#[test]
fn compiled_in_input_costs_a_build_for_each_header_and_says_so() {
    let (mut bench, source) = (Bench::new(), "#include \"words.h\"\nint main() {}");
    assert_eq!(bench.cost(source, Work::Check), (State::Pass, 3 * made_up::MOST_WORDS));
    let phases = bench.phases.take();
    let builds: Vec<_> = phases.windows(3).filter(|three| three[1] == Phase::Compiling).collect();
    assert_eq!(builds.len(), made_up::MOST_WORDS - 1);
    assert!(builds.iter().all(|three| three[0] == three[2]));
    assert_eq!(bench.cost(source, trying("cat ant\n")), (State::Pass, 0));
    let unfit = bench.serve(source, trying("\n")).unwrap();
    assert_eq!((unfit.state, unfit.summary), (State::CompileError, Text::of("no words")));
}

#[test]
fn marking_says_that_only_the_layout_is_wrong_if_that_holds_on_every_input() {
    let marked = |source| {
        let report = Bench::new().serve(source, Work::Mark(7)).unwrap();
        (report.state, report.is_layout_only, report.trial.map(|trial| trial.input))
    };
    assert_eq!(marked("int main() {}"), (State::Pass, false, None));
    assert_eq!(marked("int main() { mumble(); }"), (State::Wrong, true, Some("ant\n".into())));
    assert_eq!(marked("int main() { mumble(); lisp(); }"), (State::Wrong, false, Some("cat\n".into())));
}

#[test]
fn marking_draws_its_inputs_from_the_teachers_seed() {
    let mut bench = Bench::new();
    let mut inputs = |work| {
        bench.serve("int main() {}", work).unwrap();
        Vec::from_iter(
            bench.service.plan.iter().flat_map(|(_, plan)| &plan.random).map(|case| case.input.clone()),
        )
    };
    let practised = inputs(Work::Check);
    assert_ne!(inputs(Work::Mark(7)), practised);
    assert_eq!(inputs(Work::Check), practised);
}

#[test]
fn errors_in_the_source_are_a_verdict() {
    for source in ["#error", "int domain; /* no main */"] {
        let report = Bench::new().serve(source, Work::Check).unwrap();
        assert_eq!((report.state, report.diagnostics[0].severity), (State::CompileError, Severity::Error));
    }
}

#[test]
fn a_failure_of_the_checkers_own_is_no_verdict() {
    let failure = |source| Bench::new().serve(source, Work::Check).unwrap_err();
    assert_eq!(failure("#break"), Breakdown::Compiler("out of memory".into()));
    assert_eq!(
        failure("#include \"broken.h\"\nint main() {}"),
        Breakdown::Rebuild(Bench::new().serve("#error", Work::Check).unwrap().diagnostics[0].message.clone())
    );
    assert_eq!(failure("#silent"), Breakdown::Compiler(String::new()));
    assert_eq!(failure("int main() { crawl(); }"), Breakdown::SlowDevice);
    assert_eq!(failure("int main() { starve(); }"), Breakdown::NoMemory);
    assert!(matches!(failure("int main() { garble(); }"), Breakdown::Sandbox(_)));
}
