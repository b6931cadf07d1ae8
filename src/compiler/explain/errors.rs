//! What an error means.

use super::{Context, words};
use crate::compiler::scan;
use crate::i18n::{Phrase, Text};

/// By something in Clang's text. The first that fits is taken.
const PLAIN: &[(&str, Phrase)] = &[
    ("missing terminating '\"'", words::OPEN_STRING),
    ("missing terminating '", words::OPEN_CHARACTER),
    ("empty character constant", words::OPEN_CHARACTER),
    ("character too large", words::WIDE_CHARACTER),
    ("unterminated /* comment", words::OPEN_COMMENT),
    ("in 'for' statement specifier", words::FOR_SEMICOLONS),
    ("expected ';'", words::SEMICOLON),
    ("expected '}'", words::OPEN_BRACE),
    ("extraneous closing brace", words::EXTRA_BRACE),
    ("expected ')'", words::OPEN_PARENTHESIS),
    ("extraneous ')'", words::EXTRA_PARENTHESIS),
    ("expected ']'", words::OPEN_BRACKET),
    ("expected '(' after", words::BARE_CONDITION),
    ("expected 'while' in do/while", words::NO_WHILE),
    ("invalid preprocessing directive", words::DIRECTIVE),
    ("expected \"FILENAME\"", words::DIRECTIVE),
    ("expected '>'", words::DIRECTIVE),
    ("folded to constant array", words::CONST_SIZE),
    ("folding it to a constant", words::CONST_SIZE),
    ("variable length array declaration not allowed", words::CONST_SIZE),
    ("variable-sized object may not be initialized", words::VARIABLE_INITIALISED),
    ("variable length array in structure", words::GCC_ONLY),
    ("is not a compile-time constant", words::GLOBAL_INITIALISER),
    ("array type '", words::ARRAY_ASSIGNED),
    ("not assignable", words::NOT_ASSIGNABLE),
    ("cannot assign to variable", words::CONST_ASSIGNED),
    ("subscripted value is not", words::NOT_AN_ARRAY),
    ("array subscript is not an integer", words::REAL_INDEX),
    ("did you mean to use '->'", words::ARROW),
    ("is not a pointer; did you mean to use '.'", words::DOT),
    ("is not a function or function pointer", words::NOT_A_FUNCTION),
    ("statement not in loop", words::STRAY_BREAK),
    ("duplicate case value", words::SAME_CASE),
    ("invalid digit", words::OCTAL),
    ("invalid suffix", words::NO_TIMES),
    ("array is too large", words::HUGE_ARRAY),
    ("Setjmp/longjmp support", words::NOT_HERE),
    ("wasm lacks signal support", words::NOT_HERE),
];

pub fn explained(context: &Context) -> Text {
    let name = context.message.quoted(0);
    let says = |clue| context.says(clue);
    let is_paired = |[open, close]: [&str; 2]| {
        let count = |mark| context.tokens.iter().filter(|token| token.text == mark).count();
        count(open) == count(close)
    };
    if says("function definition is not allowed") {
        return if is_paired(["{", "}"]) && !context.message.is_cpp {
            words::NESTED
        } else {
            words::OPEN_FUNCTION
        }
        .into();
    }
    if context.token(0) == "else" && says("expected expression") {
        let has_semicolon =
            context.token(-1) == ";" && ["}", ")", ";"].contains(&context.token(-2)) && is_stray(context);
        return if has_semicolon { words::SEMICOLON_BEFORE_ELSE } else { words::LONE_ELSE }.into();
    }
    if says("use of undeclared identifier") || says("unknown type name") || says("no member named") {
        return undeclared(context, name);
    }
    if let Some((_, phrase)) = PLAIN.iter().find(|(clue, _)| says(clue)) {
        return (*phrase).into();
    }
    let callee = || context.message.notes.first().map_or("", |note| note.quoted(0));
    let counts = || {
        context.message.text.split(|letter: char| !letter.is_ascii_digit()).filter(|part| !part.is_empty())
    };
    match () {
        () if says("too few arguments") || says("too many arguments") => {
            let (wanted, given) = (counts().rev().nth(1).unwrap_or("1"), counts().next_back().unwrap_or("0"));
            if says("argument '") || says("at least") {
                words::some_arguments(callee())
            } else {
                words::arguments(callee(), wanted, given)
            }
        }
        () if says("no matching function for call") || says("no matching member function") => {
            words::some_arguments(name)
        }
        () if says("file not found") => words::no_file(name),
        () if says("redefinition of") || says("redeclaration of") => {
            words::redefined(name, earlier_line(context))
        }
        () if says("reference to") && says("is ambiguous") => words::ambiguous(name),
        () if says("conflicting types for") => words::conflicting(name, earlier_line(context)),
        () if says("must use 'struct' tag") => words::struct_tag(context.message.quoted(1)),
        () if says("invalid operands") && context.token(0) == "%" => words::REAL_REMAINDER.into(),
        () if is_about_quotes(context) => words::QUOTES.into(),
        () if says("invalid operands") => words::operands(context.token(0)),
        () if says("incompatible type") || says("cannot initialize") || says("no viable") => {
            words::WRONG_TYPE.into()
        }
        () if says("expected identifier or '('") || says("expected unqualified-id") => {
            if context.token(0) == "{" && context.token(-1) == ";" {
                words::SEMICOLON_AFTER_HEAD
            } else {
                words::OUTSIDE
            }
            .into()
        }
        () if says("expected parameter declarator") && !is_paired(["{", "}"]) => words::EXTRA_BRACE.into(),
        () if says("expected expression") => words::NO_EXPRESSION.into(),
        () => words::other(context.message.text),
    }
}

/// `"a"` where a character belongs, or `'abc'` where a string does.
pub fn is_about_quotes(context: &Context) -> bool {
    let types = [context.message.quoted(0), context.message.quoted(1)];
    let is_string = |ty: &&str| ty.contains("char[") || ty.ends_with("char *");
    let column = context.message.column.saturating_sub(1);
    let starts_quoted = context.line().get(column..).is_some_and(|rest| rest.starts_with(['"', '\'']));
    let is_comparison =
        context.says("comparison between pointer and integer") && context.line().contains('"');
    is_comparison
        || types.iter().any(is_string)
            && types.iter().any(|ty| ["char", "int"].contains(ty))
            && (starts_quoted || context.line().contains("= \"") || context.line().contains("=\""))
}

/// Whether the `;` before an `else` is an empty statement, rather than the end of the second of two.
fn is_stray(context: &Context) -> bool {
    let before = &context.tokens[..context.at];
    let condition =
        before.iter().rposition(|token| token.text == "if").map(|at| (at, scan::inside(&before[at + 1..])));
    context.token(-2) != ")" || condition.is_some_and(|(at, inside)| at + inside.len() + 4 == context.at)
}

fn undeclared(context: &Context, name: &str) -> Text {
    let suggestion =
        context.message.text.split_once("did you mean '").and_then(|(_, rest)| rest.split('\'').next());
    let is_like = |token: &&scan::Token| token.text != name && token.text.eq_ignore_ascii_case(name);
    match suggestion.or(context.tokens.iter().find(is_like).map(|token| token.text)) {
        Some(meant) => words::misspelt(name, meant),
        None if context.says("no member named") => words::no_member(name),
        None => words::undeclared(name),
    }
}

fn earlier_line(context: &Context) -> Text {
    match context.message.notes.first() {
        Some(note) if crate::compiler::stand_ins::is_library(note.file) => words::IN_LIBRARY.into(),
        Some(note) => words::on_line(note.file, note.line),
        None => words::ABOVE.into(),
    }
}
