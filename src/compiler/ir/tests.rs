use super::syntax::{names, rename, split, unquoted};
use super::*;
use crate::testing;

const MODULE: &str = r#"%struct.node = type { i8, double, [3 x i16] }
@.str = private unnamed_addr constant [9 x i8] c"a, !b @c\00", align 1, !dbg !0
@other = external global [0 x i32], align 4

define hidden i32 @"\E6\95\B0"(ptr noundef byval(%struct.node) align 8 %p, ...) #0 !dbg !1 {
entry:
  %a = alloca [2 x [3 x i32]], align 16
    #dbg_declare(ptr %a, !2, !DIExpression(), !3)
  %0 = load volatile i32, ptr getelementptr inbounds ([0 x i32], ptr @other, i32 0, i32 3), align 4, !dbg !3
  switch i32 %0, label %end [
    i32 1, label %entry
  ], !dbg !3

end:                                              ; preds = %entry
  %call = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef 1.0) #2, !dbg !3
  %sub = sub nsw i32 0, %call
  ret i32 %sub
}

!1 = distinct !DISubprogram(name: "f", file: !4, line: 2)
!3 = !DILocation(line: 7, column: 1, scope: !1)
!4 = !DIFile(filename: "./a, b.c", directory: "")
"#;

#[test]
fn brackets_and_strings_hold_their_separators_and_names() {
    assert_eq!(split(r#"a (b, c), "d, e" , <{ f, g }>"#, b','), ["a (b, c)", r#""d, e""#, "<{ f, g }>"]);
    let line = r#"@a = [c"@no %no", %"x y", @a.b]"#;
    assert_eq!(Vec::from_iter(names(line)), ["@a", r#"%"x y""#, "@a.b"]);
    assert_eq!(rename(line, |name| (name == "@a").then_some("@z")), line.replacen("@a", "@z", 1));
    assert_eq!(unquoted(r#"%"\E6\95\B0\\1""#), r"数\1");
}

#[test]
fn a_module_is_read() {
    let module = Module::read(MODULE).unwrap();
    let values: Vec<_> = module.globals().map(|global| (global.ty, global.value)).collect();
    assert_eq!(values, [("[9 x i8]", Some(r#"c"a, !b @c\00""#)), ("[0 x i32]", None)]);

    let function = &module.functions[0];
    assert!(function.signature.is_variadic && function.signature.is_exported());
    assert_eq!(function.signature.parameters[0].value, "%p");
    assert_eq!(function.successors(), [vec![1, 0], vec![]]);
    let [_, declare, load, switch, call, negate, _] = &Vec::from_iter(function.instructions())[..] else {
        panic!()
    };
    assert_eq!(declare.op, Op::Declare { address: "%a", variable: 2, route: "" });
    let Op::Load { ty: "i32", from } = load.op else { panic!() };
    assert_eq!(Element::of_constant(from).unwrap().indexes[1].constant(), Some(3));
    assert_eq!(module.metadata.node(switch.location).unwrap().place(), Some(("a, b.c".into(), 7)));
    let Op::Call(Call { returns: "i32", callee: "@printf", arguments, fixed: Some(1) }) = &call.op else {
        panic!()
    };
    assert_eq!((arguments[1].ty, arguments[1].value), ("double", "1.0"));
    assert!(matches!(negate.op, Op::Binary { name: "sub", is_signed: true, right: "%call", .. }));
}

#[test]
fn records_are_laid_out_as_clang_lays_them_out() {
    let types = Module::read(MODULE).unwrap().types;
    assert_eq!(types.field("%struct.node", 2), Some((16, "[3 x i16]")));
    let sizes = ["[2 x %struct.node]", "<{ i8, i64 }>", "{ i1, ptr }"].map(|ty| types.size(ty));
    assert_eq!(sizes, [48, 9, 8]);
}

#[test]
fn any_text_is_read_or_refused() {
    testing::for_all(500, testing::damaged(vec![MODULE.into()]), |text| {
        if let Err(line) = Module::read(&text) {
            assert!(text.contains(line));
        }
    });
}
