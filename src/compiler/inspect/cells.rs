//! Scalars: numbers, characters and pointers.

use super::drawing::{Drawing, Spot};
use super::heap::Lead;
use super::moment::{Aim, Cell, Shape, Span, UNSET, Value};
use super::process::{Object, Storage};
use super::types::{Style, Type, TypeId};
use crate::compiler::HARNESS;

/// Of a string that is quoted, in bytes.
pub(super) const LONGEST_TEXT: u32 = 200;

impl Drawing<'_> {
    /// `None` where it is unset, or outside memory.
    fn bits_of(&self, spot: Spot) -> Option<u128> {
        let span = self.span(spot);
        let bytes = self.process.bytes(span.address, span.size.min(16));
        let all = bytes.iter().rev().fold(0, |all, byte| all << 8 | u128::from(*byte));
        let own = spot.bits.map_or(all, |bits| all >> bits.first & !(u128::MAX << bits.count.min(127)));
        (bytes.len() == span.size as usize && span.size > 0 && !self.is_unset(spot)).then_some(own)
    }

    /// That of a whole number, a pointer or a reference.
    pub fn number(&self, spot: Spot) -> Option<i128> {
        let bits = self.bits_of(spot)?;
        match *self.types.get(spot.ty) {
            Type::Whole { size, is_signed: true, .. } => {
                let unused = 128 - spot.bits.map_or(8 * size, |bits| bits.count).clamp(1, 128);
                Some((bits as i128) << unused >> unused)
            }
            Type::Real(_) => None,
            _ => Some(bits as i128),
        }
    }

    /// `None` unless it is a pointer or a reference, and is set.
    pub fn address_in(&self, spot: Spot) -> Option<u32> {
        let is_pointer = self.types.is_pointer(spot.ty);
        Some(self.number(Some(spot).filter(|_| is_pointer)?)? as u32)
    }

    pub fn scalar(&mut self, name: String, spot: Spot) -> Value {
        let is_pointer = self.types.is_pointer(spot.ty);
        let plain = |data: String| Cell { data, meaning: None, is_pointer, aim: None };
        let cell = match (&*self.types.get(spot.ty), self.number(spot)) {
            (Type::Real(size), _) => plain(self.bits_of(spot).map_or(UNSET.into(), |bits| real(bits, *size))),
            (Type::Whole { style, .. }, Some(number)) => {
                Cell { meaning: meaning(number, style), ..plain(number.to_string()) }
            }
            (Type::Pointer(_) | Type::Reference(_), Some(0)) => plain("NULL".into()),
            (Type::Pointer(target), Some(address)) => {
                Cell { aim: self.aim(address as u32, *target, &name), ..plain(format!("{address:#x}")) }
            }
            (Type::Reference(target), Some(address)) => {
                let (address, target) = (address as u32, *target);
                let aim = self.aim(address, target, &format!("(&{name})"));
                // A reference to a number is that number, under another name.
                if matches!(
                    (&*self.types.get(target), &aim),
                    (Type::Whole { .. } | Type::Real(_), Some(Aim::At(_)) | None)
                ) {
                    let mut value = self.scalar(name, self.spot_at(address, target));
                    if let Shape::Cell(cell) = &mut value.shape {
                        cell.aim = aim;
                    }
                    return value;
                }
                Cell { aim, ..plain(format!("{address:#x}")) }
            }
            _ => plain(UNSET.into()),
        };
        Value { name, span: self.span(spot), shape: Shape::Cell(cell) }
    }

    fn aim(&mut self, address: u32, target: TypeId, pointer: &str) -> Option<Aim> {
        if *self.types.get(target) == Type::Function {
            return Some(Aim::Function);
        }
        let span = Span { address, size: self.types.size(target) };
        let Some(object) = self.process.object_at(address) else { return Some(Aim::At(span)) };
        let Object { span: whole, storage, is_dead, made_at, .. } = object;
        if storage == Storage::Heap && self.sites.allocates(made_at) {
            self.leads.push(Lead { object, address, target, pointer: pointer.to_owned() });
        }
        let variable = self.sites.variable(made_at).map(str::to_owned);
        Some(match storage {
            Storage::Local if is_dead || variable.is_some() && self.is_out_of_scope(object) => {
                Aim::Ended(variable.unwrap_or_default())
            }
            _ if is_dead => Aim::Freed(whole),
            _ if address < whole.address => Aim::Before(variable),
            _ if !whole.contains(address) && address != whole.address => Aim::Past(variable),
            Storage::Constant if variable.is_none() && self.types.is_letter(target) => {
                let room = whole.size - (address - whole.address);
                Aim::Literal(self.text(address, room).unwrap_or_default())
            }
            _ => Aim::At(span),
        })
    }

    /// A local object lasts as long as its call, though its variable may end sooner.
    fn is_out_of_scope(&self, local: Object) -> bool {
        let is_own = self.sites.place(local.made_at).is_some_and(|(file, _)| file != HARNESS);
        is_own && self.in_scope.as_ref().is_some_and(|all| !all.contains(&local.span.address))
    }

    /// Quoted, if a terminator comes within so many bytes.
    pub fn text(&self, address: u32, room: u32) -> Option<String> {
        let bytes = self.process.bytes(address, room.min(LONGEST_TEXT));
        match bytes.iter().position(|byte| *byte == 0) {
            Some(end) => Some(quoted(&bytes[..end], false)),
            None => (room > LONGEST_TEXT).then(|| quoted(&bytes, true)),
        }
    }
}

pub(super) fn quoted(bytes: &[u8], is_cut: bool) -> String {
    let letter = |letter: char| if letter.is_ascii() { escaped(letter as u8, b'"') } else { letter.into() };
    let letters: String = String::from_utf8_lossy(bytes).chars().map(letter).collect();
    format!("\"{letters}{}\"", if is_cut { "…" } else { "" })
}

fn escaped(byte: u8, quote: u8) -> String {
    match byte {
        0 => "\\0".into(),
        b'\n' | b'\t' | b'\r' | b'\\' => byte.escape_ascii().to_string(),
        _ if byte == quote => format!("\\{}", byte as char),
        b' '..=b'~' => (byte as char).into(),
        _ => format!("\\x{byte:02x}"),
    }
}

fn meaning(number: i128, style: &Style) -> Option<String> {
    match style {
        Style::Number => None,
        Style::Letter => {
            let is_legible = matches!(number, 0 | 9 | 10 | 13 | 32..=126);
            is_legible.then(|| format!("'{}'", escaped(number as u8, b'\'')))
        }
        Style::Truth => ["false", "true"].get(number as usize).map(|word| (*word).into()),
        Style::Named(names) => names.iter().find(|(value, _)| *value == number).map(|(_, name)| name.clone()),
    }
}

/// The fewest digits that give the value back. A `long double` is cut to a `double` first.
pub(super) fn real(bits: u128, size: u32) -> String {
    match size {
        4 => format!("{:?}", f32::from_bits(bits as u32)),
        8 => format!("{:?}", f64::from_bits(bits as u64)),
        _ => {
            let (exponent, fraction) = ((bits >> 112) as i32 & 0x7FFF, bits & ((1 << 112) - 1));
            let size = match (exponent, fraction) {
                (0, _) => 0.0,
                (0x7FFF, 1..) => f64::NAN,
                _ => (1.0 + fraction as f64 / 2_f64.powi(112)) * 2_f64.powi(exponent - 0x3FFF),
            };
            format!("{:?}", if bits >> 127 == 1 { -size } else { size })
        }
    }
}
