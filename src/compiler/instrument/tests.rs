//! The pass, on IR as Clang writes it. What the runtime then does is tested in a browser, on tests/programs.

use super::*;
use crate::compiler::FaultKind;
use crate::i18n::Lang;

/// Line N is the location `!N`. `!100` and up are the functions, and `!200` and up the variables, named here.
const FUNCTIONS: [&str; 3] = ["main", "f", "g"];
const VARIABLES: [&str; 4] = ["n", "m", "a", "p"];

/// `CODE @ N` stands on line N, and `int %x` or `arg %x` declares a variable.
fn module(file: &str, code: &str) -> Translation {
    let mut ir = String::new();
    for line in code.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let variable =
            |name: &str| 200 + VARIABLES.iter().position(|known| name[1..].starts_with(known)).unwrap();
        ir += &match (line.split_once(' '), line.rsplit_once(" @ ")) {
            (Some(("int", name)), _) => {
                format!("    #dbg_declare(ptr {name}, !{}, !DIExpression(), !1)", variable(name))
            }
            (Some(("arg", name)), _) => {
                format!("    #dbg_declare(ptr {name}, !{}, !DIExpression(), !1)", variable(name) + 10)
            }
            (Some(("define", _)), _) => {
                let function = FUNCTIONS.iter().position(|name| line.contains(&format!("@{name}("))).unwrap();
                format!("{line} !dbg !{} {{\nentry:", 100 + function)
            }
            (_, Some((code, line))) => format!("  {code}, !dbg !{line}"),
            _ if line.starts_with(['@', '}']) || line.starts_with("declare") || line.ends_with(':') => {
                line.to_owned()
            }
            _ => format!("  {line}"),
        };
        ir += "\n";
    }
    ir += &format!("!0 = !DIFile(filename: \"./{file}\")\n");
    ir.extend((1..20).map(|line| format!("!{line} = !DILocation(line: {line}, scope: !100)\n")));
    for (number, name) in (100..).zip(FUNCTIONS) {
        ir += &format!("!{number} = distinct !DISubprogram(name: \"{name}\", file: !0, line: 1)\n");
    }
    for (number, name) in (200..).zip(VARIABLES) {
        ir += &format!("!{number} = !DILocalVariable(name: \"{name}\", file: !0, line: 2)\n");
        ir += &format!("!{} = !DILocalVariable(name: \"{name}\", arg: 1, file: !0, line: 1)\n", number + 10);
        ir += &format!("!{} = !DIGlobalVariableExpression(var: !{number})\n", number + 20);
    }
    Translation { file: file.into(), ir }
}

fn instrumented(code: &str) -> Instrumented {
    instrument(&[module("a.c", code)], &Settings::default()).unwrap()
}

fn in_main(body: &str) -> Instrumented {
    instrumented(&format!("define i32 @main()\n{body}\nret i32 0\n}}"))
}

impl Instrumented {
    /// The arguments of each call to a function of the runtime.
    fn calls(&self, name: &str) -> Vec<Vec<&str>> {
        let start = format!(" @__xiti_{name}(");
        let lines = self.modules.iter().flat_map(|ir| ir.lines()).filter(|line| !line.starts_with("declare"));
        let lists = lines.filter_map(|line| line.split_once(&start)?.1.strip_suffix(')'));
        lists
            .map(|list| list.split(", ").filter_map(|argument| argument.rsplit(' ').next()).collect())
            .collect()
    }

    /// What is said when the runtime reports this from a site.
    fn said(
        &self,
        site: &str,
        kind: &str,
        object: &str,
        numbers: [i64; 3],
    ) -> (Option<FaultKind>, u32, String) {
        let json = format!(r#"{{"kind":"{kind}","site":{site},"object":{object},"numbers":{numbers:?}}}"#);
        let (kind, diagnostic) = match self.sites.explain(&serde_json::from_str(&json).unwrap()) {
            Explained::Fault(fault) => (Some(fault.kind), fault.diagnostic),
            Explained::Stop(diagnostic) => (None, diagnostic),
        };
        (kind, diagnostic.place.unwrap().1, diagnostic.message.in_lang(Lang::En).to_owned())
    }
}

#[test]
fn only_a_scalar_that_may_be_unset_is_flagged() {
    let program = in_main(
        "%n = alloca i32\n%m = alloca i32\nint %n\nint %m
        store i32 1, ptr %n
        br i1 true, label %then, label %end
        then:
        store i32 2, ptr %m
        br label %end
        end:
        %0 = load i32, ptr %n @ 5
        %1 = load i32, ptr %m @ 6
        %cmp = icmp eq i32 %0, %1",
    );
    let [check] = &program.calls("use")[..] else { panic!() };
    let (kind, line, text) = program.said(check[1], "unset", "null", [0; 3]);
    assert_eq!((kind, line, &text[..8]), (Some(FaultKind::Unset), 6, "`m` is u"));
    assert!(program.modules[0].contains("store i32 -16843010, ptr %m") && program.calls("read").is_empty());
}

#[test]
fn a_copy_is_followed_and_an_argument_that_is_never_read_is_no_use() {
    let program = instrumented(
        "define void @f(i32 %n)\n%n.addr = alloca i32\nstore i32 %n, ptr %n.addr\narg %n.addr\nret void\n}
        define i32 @main()
        %n = alloca i32\n%m = alloca i64\nint %n\nint %m
        %0 = load i32, ptr %n @ 3
        %conv = sext i32 %0 to i64
        store i64 %conv, ptr %m
        %1 = load i32, ptr %n @ 4
        call void @f(i32 %1)
        ret i32 0\n}",
    );
    assert_eq!((program.calls("carry").len(), program.calls("use").len()), (1, 0));
    assert!(program.modules[0].contains("store i32 %xiti.2, ptr %m.flag"));
}

#[test]
fn a_size_keeps_its_sign_when_it_is_widened_unless_it_is_only_ordered() {
    let program = in_main(
        "%length = call i32 @strlen(ptr null)\n%last = sub i32 %length, 1\n%other = call i32 @rand()
        %kept = zext i32 %last to i64\n%plain = zext i32 %other to i64
        %limit = zext i32 %last to i64\n%cmp = icmp slt i64 0, %limit
        %same = icmp eq i64 %kept, 4294967295",
    );
    for line in ["%kept = sext", "%plain = zext", "%limit = zext", "%same = icmp eq i64 %kept, 4294967295"] {
        assert!(program.modules[0].contains(line), "{line}");
    }
}

#[test]
fn a_missing_return_is_a_fault_only_where_the_result_is_used() {
    let with = |rest: &str| {
        instrumented(&format!(
            "define i32 @f()\n%retval = alloca i32\n%0 = load i32, ptr %retval @ 7\nret i32 %0\n}}
            define i32 @main()\n%call = call i32 @f()\n{rest}\n}}"
        ))
    };
    assert!(with("ret i32 0").calls("use").is_empty());
    let program = with("ret i32 %call");
    assert_eq!(program.calls("use").len(), 1);
    let (_, line, text) = program.said(program.calls("carry")[0][1], "unset", "null", [0; 3]);
    assert!(line == 7 && text.starts_with("`f` reached its end without a `return`"));
}

#[test]
fn an_access_is_checked_against_its_root_and_named_with_its_indexes() {
    let program = in_main(
        "%a = alloca [3 x [4 x i32]]\nint %a
        %row = getelementptr inbounds [3 x [4 x i32]], ptr %a, i32 0, i32 2
        %cell = getelementptr inbounds [4 x i32], ptr %row, i32 0, i32 %index
        %end = getelementptr inbounds [4 x i32], ptr %row, i32 0, i32 4
        store i32 1, ptr %cell @ 9",
    );
    let ([local], [index], [write]) =
        (&program.calls("local")[..], &program.calls("index")[..], &program.calls("write")[..])
    else {
        panic!("only the index that is used, and not known to fit, is checked")
    };
    assert_eq!(
        (&local[..2], &index[..4], &write[..3]),
        (&["1", "48"][..], &["%a", "%row", "%index", "4"][..], &["%a", "%cell", "4"][..])
    );
    let expected = "`a[2][4]` is outside the array: the indexes of `a[2]` run from 0 to 3.";
    assert_eq!(
        program.said(index[4], "index", "null", [32, 4, 4]),
        (Some(FaultKind::Bounds), 9, expected.into())
    );
    let object = format!(r#"{{"storage":"local","size":48,"made_at":{},"ended_at":0}}"#, local[2]);
    let (.., text) = program.said(write[3], "written-outside", &object, [-4, -4, 4]);
    assert_eq!(text, "`a[-1][3]` was written, but it lies outside `a`, which has room for 3 items.");
}

#[test]
fn only_arithmetic_that_can_go_wrong_is_checked() {
    let program = in_main(
        "%a = add i32 %x, 1\n%b = mul nsw i64 %y, 2 @ 4\n%c = sdiv i32 %x, 10\n%d = urem i32 %x, %x
        %e = shl i32 1, 31\n%f = shl i32 1, %x",
    );
    let counts = ["add32", "mul64", "sdiv32", "udiv32", "shift32"].map(|name| program.calls(name).len());
    assert_eq!(counts, [0, 1, 0, 1, 1]);
    let (.., text) = program.said(program.calls("mul64")[0][2], "overflow", "null", [1 << 62, -4, 64]);
    assert_eq!(text, "Overflow: `4611686018427387904 * (-4)` does not fit in `long long`.");
}

#[test]
fn scanf_is_told_what_each_argument_really_is() {
    let program = in_main(
        "%n = alloca i32\n%m = alloca double\n%a = alloca [9 x i8]\nint %n\nint %m\nint %a
        store i32 0, ptr %n
        %0 = load i32, ptr %n
        %call = call i32 (ptr, ...) @scanf(ptr @.str, i32 %0, ptr %m, ptr %a, ptr null) @ 8",
    );
    assert_eq!(program.calls("scanf")[0][0], "@xiti.text.iD1p");
    let at = program.modules[0].split(", ptr @__xiti_at").next().unwrap().rsplit(' ').next().unwrap();
    let (kind, line, text) = program.said(at, "scan-address", "null", [0; 3]);
    assert!(kind == Some(FaultKind::Scanf) && line == 8 && text.ends_with("Write `&n`."), "{text}");
}

#[test]
fn an_outer_loop_has_the_higher_site() {
    let program = in_main(
        "br label %outer\nouter:\nbr label %inner\ninner:
        br i1 true, label %inner, label %next @ 4
        next:\nbr i1 true, label %outer, label %end @ 3\nend:",
    );
    let [outer, inner] = &program.calls("turn")[..] else { panic!() };
    assert!(outer[0] > inner[0]);
    assert_eq!([outer, inner].map(|turn| program.said(turn[0], "loop", "null", [0; 3]).1), [3, 4]);
}

#[test]
fn recursion_across_files_becomes_tasks_and_phis_follow_the_cut_blocks() {
    let one = "declare i32 @g()\ndefine i32 @f()\n%call = call i32 @g()\nbr label %end
        end:\n%0 = phi i32 [ %call, %entry ]\nret i32 %0\n}
        define i32 @main()\n%call = call i32 @f()\nret i32 0\n}";
    let other = "declare i32 @f()\ndefine i32 @g()\n%call = call i32 @f()\nret i32 %call\n}";
    let program = instrument(&[module("a.c", one), module("b.c", other)], &Settings::default()).unwrap();
    let ir = &program.modules[0];
    assert!(
        ir.contains("define hidden void @f.task(ptr %xiti.result)")
            && ir.contains("declare void @g.task(ptr)")
    );
    assert!(ir.contains("call i32 @f.own()") && !ir.contains("@main.0.task"));
    let label = ir.split("phi i32 [ %call, %").nth(1).unwrap().split(' ').next().unwrap();
    assert!(
        ir.split(&format!("\n{label}:\n"))
            .nth(1)
            .unwrap()
            .split(':')
            .next()
            .unwrap()
            .contains("br label %end")
    );
}

#[test]
fn a_call_is_fitted_to_its_function_and_the_authors_main_is_set_aside() {
    let harness = "@n = weak global [7 x i32] zeroinitializer, !dbg !220\ndeclare i32 @f(i32)
        define i32 @main()\n%call = call i32 @f(i32 1)\nret i32 %call\n}";
    let own = "@n = common global [6 x i32] zeroinitializer, !dbg !220
        define i1 @f()\nret i1 true\n}\ndefine i32 @main()\nret i32 0\n}";
    let settings = Settings { is_harnessed: true, ..Settings::default() };
    let Instrumented { modules, notes, .. } =
        instrument(&[module("h.c", harness), module("a.c", own)], &settings).unwrap();
    for line in ["declare i1 @f.own()", "zext i1", "call i32 @main.0()", "@n.own = external hidden global"] {
        assert!(modules[0].contains(line), "{line}");
    }
    assert!(
        modules[1].contains("@n.own = global <{ [6 x i32], [32 x i8] }>") && modules[1].contains("@main.1()")
    );
    assert_eq!(notes[0].message, crate::compiler::words::MAIN_SET_ASIDE.into());
}

#[test]
fn a_missing_or_doubled_definition_is_the_authors_error_and_strange_ir_is_not() {
    let refusal = |files: &[Translation]| instrument(files, &Settings::default()).err().unwrap();
    let main = |file| module(file, "define i32 @main()\nret i32 0\n}");
    let error = |message| Diagnostic::new(crate::compiler::Severity::Error, message);
    assert_eq!(refusal(&[module("a.c", "")]), Refusal::Errors(vec![error(words::NO_MAIN.into())]));
    let twice = error(words::defined_twice("main", "a.c", "b.c")).at("b.c", 1);
    assert_eq!(refusal(&[main("a.c"), main("b.c")]), Refusal::Errors(vec![twice]));
    let strange = Translation { file: "a.c".into(), ir: "define what".into() };
    assert_eq!(refusal(&[strange]), Refusal::NotUnderstood("define what".into()));
}

#[test]
fn two_arguments_with_side_effects_get_a_warning() {
    let warnings = |second: &str| {
        in_main(&format!("%0 = call i32 @getchar()\n%1 = call i32 @{second}()\n%add = add i32 %1, 1\ncall void @show(i32 %0, i32 %add) @ 6"))
            .notes
    };
    assert_eq!(warnings("rand")[0].place, Some(("a.c".into(), 6)));
    assert_eq!(warnings("clock"), []);
}
