//! What the runtime reports, put into words.

use serde::Deserialize;

use super::naming::{Naming, UNKNOWN};
use super::sites::{About, Sites};
use super::words;
use crate::compiler::{Diagnostic, Fault, FaultKind, Severity, mangling, scaffold};
use crate::i18n::Text;

/// A loop that has met the end of input this often is waiting for more.
const MANY_READS: i64 = 3;

/// From `runtime/report.c`.
#[derive(Debug, Deserialize)]
pub struct Finding {
    kind: Kind,
    site: u32,
    object: Option<Object>,
    numbers: [i64; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Unset,
    UnsetText,
    PrintArgument,
    Index,
    ReadOutside,
    WrittenOutside,
    Unterminated,
    Constant,
    Wild,
    Length,
    Container,
    Null,
    Freed,
    FreedTwice,
    NotABlock,
    Overflow,
    Shift,
    Conversion,
    ByZero,
    ByMinusOne,
    Foreseen,
    ScanAddress,
    ScanType,
    ScanCount,
    ScanSize,
    ScanFormat,
    Loop,
    Recursion,
    LargeFrame,
    Aborted,
}

#[derive(Debug, Deserialize)]
struct Object {
    storage: Storage,
    size: u64,
    made_at: u32,
    ended_at: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Storage {
    Local,
    Heap,
    Global,
    Constant,
}

#[derive(Debug, PartialEq)]
pub enum Explained {
    Fault(Fault),
    /// Where the program was stopped. Only its judge can say whether a loop is endless or merely slow.
    Stop(Diagnostic),
}

impl Sites {
    pub fn explain(&self, finding: &Finding) -> Explained {
        let site = self.get(finding.site);
        if let Some(About::Foreseen(fault)) = site.map(|site| &site.about) {
            return Explained::Fault(fault.clone());
        }
        let (kind, message) = Reading { sites: self, finding, about: site.map(|site| &site.about) }.worded();
        let diagnostic =
            Diagnostic::new(Severity::Error, message).placed(site.and_then(|site| site.place.clone()));
        match kind {
            Some(kind) => Explained::Fault(Fault { kind, diagnostic }),
            None => Explained::Stop(diagnostic),
        }
    }
}

struct Reading<'a> {
    sites: &'a Sites,
    finding: &'a Finding,
    about: Option<&'a About>,
}

impl Reading<'_> {
    fn worded(&self) -> (Option<FaultKind>, Text) {
        let [first, second, third] = self.finding.numbers;
        let (name, function, object) = (self.name(), self.function(), self.object());
        let (kind, message) = match self.finding.kind {
            Kind::Unset if matches!(self.about, Some(About::Function(_))) => {
                (FaultKind::Unset, words::no_result(name))
            }
            Kind::Unset => (FaultKind::Unset, words::unset(name)),
            Kind::UnsetText => (FaultKind::Unset, words::unset_text(object, first)),
            Kind::PrintArgument => (FaultKind::Unset, words::print_argument(function)),
            Kind::Index => (FaultKind::Bounds, words::index(name, second, third - 1)),
            Kind::ReadOutside | Kind::WrittenOutside => (FaultKind::Bounds, self.outside()),
            Kind::Unterminated => (FaultKind::Bounds, words::unterminated(object)),
            Kind::Constant => (FaultKind::Bounds, words::constant(object)),
            Kind::Wild => (FaultKind::Bounds, words::wild(self.pointer())),
            Kind::Length => (FaultKind::Bounds, words::length(name, first)),
            Kind::Container => (FaultKind::Bounds, self.container()),
            Kind::Null if first > 0 => (FaultKind::Null, words::refused(self.pointer(), first)),
            Kind::Null => (FaultKind::Null, words::null(self.pointer())),
            Kind::Freed => (FaultKind::Freed, self.freed()),
            Kind::FreedTwice => (FaultKind::Freed, words::freed_twice(object, self.ending_line())),
            Kind::NotABlock => (FaultKind::Freed, words::NOT_A_BLOCK.into()),
            Kind::Overflow => (FaultKind::Overflow, self.overflow()),
            Kind::Shift => (FaultKind::Overflow, words::shift(first, second - 1)),
            Kind::Conversion | Kind::Foreseen => (FaultKind::Overflow, words::conversion(type_name(first))),
            Kind::ByZero if name.is_empty() => (FaultKind::Division, words::BY_ZERO.into()),
            Kind::ByZero => (FaultKind::Division, words::by_zero_variable(name)),
            Kind::ByMinusOne => (FaultKind::Division, words::by_minus_one(first, type_name(second))),
            Kind::ScanAddress => (FaultKind::Scanf, words::scan_address(function, self.argument())),
            Kind::ScanType => {
                let [given, wanted] = [second, third].map(shape_name);
                (FaultKind::Scanf, words::scan_type(self.argument(), given.0, wanted.0, given.1))
            }
            Kind::ScanCount => (FaultKind::Scanf, words::scan_count(function)),
            Kind::ScanSize => (FaultKind::Scanf, words::scan_size(function, self.argument())),
            Kind::ScanFormat => (FaultKind::Scanf, words::scan_format(function)),
            Kind::Loop if first > MANY_READS => return (None, words::LOOP_AT_END.into()),
            Kind::Loop => return (None, words::LOOP.into()),
            Kind::Recursion => (FaultKind::Recursion, words::recursion(function, first)),
            Kind::LargeFrame => return (None, words::large_frame(name, second, third >> 20)),
            Kind::Aborted if function == "__assert_fail" => return (None, words::ASSERTION.into()),
            Kind::Aborted => return (None, words::aborted(function)),
        };
        (Some(kind), message)
    }

    fn naming(&self) -> Option<&Naming> {
        if let Some(About::Access(naming) | About::Index(naming)) = self.about { Some(naming) } else { None }
    }

    /// Of what stands at the site.
    fn name(&self) -> String {
        match self.about {
            Some(About::Access(naming) | About::Index(naming)) => naming.at(self.finding.numbers[0]),
            Some(About::Function(name)) => name.clone(),
            Some(About::Variable(name) | About::Arithmetic { name, .. }) => name.clone().unwrap_or_default(),
            _ => String::new(),
        }
    }

    fn function(&self) -> String {
        if let Some(About::Call { symbol, .. }) = self.about {
            mangling::readable(symbol)
        } else {
            String::new()
        }
    }

    fn arguments(&self) -> &[String] {
        if let Some(About::Call { arguments, .. }) = self.about { arguments } else { &[] }
    }

    /// The one that the first number counts, among those after the format.
    fn argument(&self) -> &str {
        let fixed = if self.function().starts_with("scanf") { 1 } else { 2 };
        self.arguments().get(fixed + self.finding.numbers[0] as usize).map_or("", String::as_str)
    }

    fn pointer(&self) -> Text {
        match self.naming().filter(|naming| naming.root != UNKNOWN) {
            Some(naming) => words::named_pointer(&naming.root),
            None if self.function().starts_with(char::is_alphabetic) => words::pointer_for(self.function()),
            None => words::A_POINTER.into(),
        }
    }

    fn object(&self) -> Text {
        let Some(object) = &self.finding.object else { return Text::default() };
        let site = self.sites.get(object.made_at);
        match (site.map(|site| &site.about), site.and_then(|site| site.place.as_ref())) {
            (_, Some((file, _))) if file == scaffold::HARNESS => words::GIVEN_ARRAY.into(),
            (Some(About::Variable(Some(name))), _) => words::variable(name),
            _ if object.storage == Storage::Constant => words::LITERAL.into(),
            (_, place) => words::block(place.map_or(0, |(_, line)| *line)),
        }
    }

    fn ending_line(&self) -> u32 {
        let site = self.finding.object.as_ref().and_then(|object| self.sites.get(object.ended_at));
        site.and_then(|site| site.place.as_ref()).map_or(0, |(_, line)| *line)
    }

    fn outside(&self) -> Text {
        let ([_, offset, length], object) = (self.finding.numbers, self.object());
        let size = self.finding.object.as_ref().map_or(0, |object| object.size);
        let verb = if self.finding.kind == Kind::ReadOutside { words::READ } else { words::WRITTEN };
        let Some(naming) = self.naming().filter(|_| !(0..size as i64).contains(&offset)) else {
            if offset < 0 {
                return words::before(verb, object);
            }
            let is_text =
                self.naming().is_none() && !["qsort", "memcmp", "fread"].contains(&self.function().as_str());
            let hint = is_text.then(|| words::TERMINATOR.into());
            return Text::sentences(
                [words::overrun(offset + length, verb, object, size)].into_iter().chain(hint),
            );
        };
        let room = match naming.item_size().filter(|item| size.is_multiple_of(*item)) {
            _ if size == 0 => words::EMPTY.into(),
            Some(item) => words::items(size / item),
            None => words::bytes(size),
        };
        words::outside(self.name(), verb, object, room)
    }

    fn container(&self) -> Text {
        let Some(About::Call { symbol, arguments }) = self.about else { return words::precondition("") };
        match arguments.first().filter(|_| mangling::is_subscript(symbol)) {
            Some(container) => words::subscript(container, self.finding.numbers[0]),
            None => words::precondition(self.function()),
        }
    }

    fn freed(&self) -> Text {
        let used = if self.naming().is_some() { words::variable(self.name()) } else { self.pointer() };
        match &self.finding.object {
            Some(Object { storage: Storage::Local, .. }) => words::ended(used, self.object()),
            _ => words::freed(used, self.object(), self.ending_line()),
        }
    }

    fn overflow(&self) -> Text {
        let [left, right, bits] = self.finding.numbers;
        let sign = if let Some(About::Arithmetic { sign, .. }) = self.about { sign } else { "" };
        let right = if right < 0 { format!("({right})") } else { right.to_string() };
        let sum =
            if (left, sign) == (0, "-") { format!("-{right}") } else { format!("{left} {sign} {right}") };
        let name = self.name();
        words::overflow(if name.is_empty() { sum } else { format!("{name} = {sum}") }, type_name(bits))
    }
}

fn type_name(bits: i64) -> &'static str {
    if bits == 32 { "int" } else { "long long" }
}

/// The type that a letter of a shape stands for, and the conversion that reads one.
fn shape_name(letter: i64) -> (&'static str, &'static str) {
    match letter as u8 {
        b'1' => ("char", "%c"),
        b'2' => ("short", "%hd"),
        b'4' => ("int", "%d"),
        b'8' => ("long long", "%lld"),
        b'F' => ("float", "%f"),
        b'D' => ("double", "%lf"),
        b'Q' => ("long double", "%Lf"),
        _ => ("void *", "%p"),
    }
}
