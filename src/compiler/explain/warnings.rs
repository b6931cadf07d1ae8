//! The warnings that point to a mistake. Those that correct code also draws are left out.

use super::{Context, diagnostic, errors, words};
use crate::compiler::log::Message;
use crate::compiler::{Fault, FaultKind, Long, Severity, scan};
use crate::i18n::{Phrase, Text};

const BY_FLAG: &[(&str, Phrase)] = &[
    ("format-insufficient-args", words::FEW_VALUES),
    ("format-extra-args", words::MANY_VALUES),
    ("format-invalid-specifier", words::STRAY_PERCENT),
    ("multichar", words::QUOTES),
    ("string-compare", words::STRINGS_COMPARED),
    ("array-compare", words::STRINGS_COMPARED),
    ("array-bounds", words::CONSTANT_INDEX),
    ("unsequenced", words::UNSEQUENCED),
    ("unused-comparison", words::IDLE_COMPARISON),
    ("xor-used-as-pow", words::NO_POWER),
    ("return-stack-address", words::LOCAL_RETURNED),
    ("sizeof-array-argument", words::SIZE_OF_PARAMETER),
];
/// Clang works these out itself, so nothing is left of them to check in the IR.
const IN_CONSTANTS: &[(&str, FaultKind, Phrase)] = &[
    ("integer-overflow", FaultKind::Overflow, words::CONSTANT_OVERFLOW),
    ("shift-count-overflow", FaultKind::Overflow, words::CONSTANT_SHIFT),
    ("shift-count-negative", FaultKind::Overflow, words::CONSTANT_SHIFT),
    ("division-by-zero", FaultKind::Division, words::CONSTANT_ZERO),
];

pub fn foreseen(message: &Message) -> Option<Fault> {
    let (_, kind, phrase) = IN_CONSTANTS.iter().find(|(flag, ..)| message.has_flag(flag))?;
    Some(Fault { kind: *kind, diagnostic: diagnostic(message, Severity::Error, (*phrase).into()) })
}

pub fn explained(context: &Context, long: Long) -> Option<Text> {
    let message = context.message;
    if let Some((_, phrase)) = BY_FLAG.iter().find(|(flag, _)| message.has_flag(flag)) {
        return Some((*phrase).into());
    }
    Some(match () {
        () if context.says("format specifies type") => return format(message, long),
        () if context.says("incomplete format specifier") => words::STRAY_PERCENT.into(),
        () if context.says("assignment as a condition") && is_slip(context) => words::ASSIGNMENT.into(),
        () if context.says("chained comparison") => words::CHAINED.into(),
        () if message.has_flag("empty-body") => words::empty_body(message.text.split(' ').next()?),
        () if message.has_flag("uninitialized") => words::no_value(message.quoted(0)),
        () if message.text.ends_with("does not return a value") && !is_old_style(context) => {
            words::NO_RETURN.into()
        }
        () if errors::is_about_quotes(context) => words::QUOTES.into(),
        () if message.has_flag("int-conversion") => words::NUMBER_AS_POINTER.into(),
        () => return foreseen(message).map(|fault| fault.diagnostic.message),
    })
}

/// `while (*to++ = *from++)` and `if (p = malloc(n))` are meant as they stand.
fn is_slip(context: &Context) -> bool {
    let Some(keyword) =
        context.tokens[..context.at].iter().rfind(|token| ["if", "while", "for"].contains(&token.text))
    else {
        return true;
    };
    let is_constant =
        context.token(1).starts_with(|first: char| first.is_ascii_digit() || "-)".contains(first));
    is_constant || keyword.text == "if" && context.token(2) != "(" && context.token(1) != "("
}

/// A function with no type before its name was never meant to return anything.
fn is_old_style(context: &Context) -> bool {
    let end = context.tokens.get(context.at).map(|brace| brace.start);
    scan::functions(context.source)
        .iter()
        .any(|function| Some(function.end) == end && function.head[0].start == function.name.start)
}

/// `format specifies type 'int *' but the argument has type 'count_t' (aka 'int')`
fn format(message: &Message, long: Long) -> Option<Text> {
    let (wanted, given) = message.text.split_once(" but the argument has ")?;
    let [wanted, given] = [wanted, given].map(|part| part.rsplit('\'').nth(1).unwrap_or_default());
    let is_address = |ty: &str| ty.contains(['*', '[']);
    if is_address(wanted) && !is_address(given) && wanted != "void *" {
        return Some(
            if wanted == "char *" && given == "int" { words::NOT_A_STRING } else { words::AMPERSAND }.into(),
        );
    }
    // Any `long` that is left is a `size_t` or the like, which fits `%d` and `%ld` on a real machine.
    let is_size =
        given.matches("long").count() == 1 && !given.contains(['*', 'd']) || given == "unsigned long";
    let as_on_theirs = if long == Long::Bits64 && wanted.matches("long").count() == 1 { 8 } else { 0 };
    let is_alike = match (size_of_whole(wanted), size_of_whole(given)) {
        (Some(one), Some(other)) => {
            is_address(wanted) == is_address(given) && (is_size || one.max(as_on_theirs) == other)
        }
        _ => wanted == "void *" && is_address(given),
    };
    (!is_alike).then(|| words::format(wanted, given))
}

/// Of a whole number, or of one that is pointed at.
fn size_of_whole(ty: &str) -> Option<u32> {
    let sizes =
        [("double", 0), ("float", 0), ("long long", 8), ("char", 1), ("short", 2), ("long", 4), ("int", 4)];
    sizes.into_iter().find(|(word, _)| ty.contains(word)).map(|(_, size)| size).filter(|size| *size > 0)
}
