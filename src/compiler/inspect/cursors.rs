//! Index variables: which item each of the innermost call's subscripts stands at now.

use super::drawing::{Drawing, Spot};
use super::items::{Items, Layout};
use super::moment::Standing;
use super::stack::{Call, Located};
use super::types::{Container, Type};

/// A function with more has a table of constants, or is made by a macro.
const MOST_SUBSCRIPTS: usize = 200;

#[derive(Debug, PartialEq)]
pub(super) struct Cursor {
    /// The item that it counts from, and the size of one.
    origin: u32,
    size: u32,
    index: i64,
    written: String,
}

/// The variables that names are looked up among, the innermost last.
struct Scope<'s, 'a> {
    visible: Vec<&'s Located<'a>>,
    /// Of every call.
    all: Vec<&'s Located<'a>>,
}

impl Drawing<'_> {
    pub fn aim_cursors(&mut self, globals: &[Located], calls: &[Call]) {
        let Some(call) = calls.last() else { return };
        let visible =
            globals.iter().chain(&call.variables).filter(|known| known.standing == Standing::InView);
        let scope = Scope {
            visible: visible.collect(),
            all: calls.iter().flat_map(|call| &call.variables).collect(),
        };
        for written in self.chart.routines[call.stop.routine].subscripts.iter().take(MOST_SUBSCRIPTS) {
            self.follow(&mut written.as_str(), &scope);
        }
        self.wanted = scope.visible.iter().filter_map(|known| self.address_in(known.spot)).collect();
    }

    /// Each index, with the text that gives it.
    pub fn cursors_on(&self, items: &Items) -> Vec<(i64, String)> {
        let on_row = |cursor: &Cursor| {
            let offset =
                cursor.origin.checked_sub(items.first.address).filter(|_| cursor.size == items.size)?;
            let first = offset.checked_div(items.size).filter(|first| first * items.size == offset)?;
            let is_inside = first == 0 || first < items.length && items.layout == Layout::Run;
            is_inside.then(|| (i64::from(first).saturating_add(cursor.index), cursor.written.clone()))
        };
        self.cursors.iter().filter_map(on_row).collect()
    }

    /// Reads such as `p->a[i+1].x` off the front of `text`, and notes the cursors on the way.
    fn follow(&mut self, text: &mut &str, scope: &Scope) -> Option<Spot> {
        let name = take_word(text);
        let mut spot = scope.visible.iter().rfind(|known| known.name == name)?.spot;
        loop {
            if let Type::Reference(target) = *self.types.get(spot.ty) {
                spot = self.spot_at(self.address_in(spot)?, target);
            }
            if let Some(rest) = text.strip_prefix('[') {
                *text = rest;
                spot = self.subscript(spot, text, scope)?;
            } else if let Some(rest) = text.strip_prefix('.').or(text.strip_prefix("->")) {
                *text = rest;
                if let Type::Pointer(target) = *self.types.get(spot.ty) {
                    spot = self.spot_at(self.address_in(spot)?, target);
                }
                let (Type::Record { fields, .. }, name) = (&*self.types.get(spot.ty), take_word(text)) else {
                    return None;
                };
                spot = spot.field(fields.iter().find(|field| field.name == name)?);
            } else {
                return Some(spot);
            }
        }
    }

    fn subscript(&mut self, array: Spot, text: &mut &str, scope: &Scope) -> Option<Spot> {
        let items = match *self.types.get(array.ty) {
            Type::Pointer(target) => {
                let address = self.address_in(array)?;
                // A parameter does not know the length of its rows, but the array that it was given does.
                let mut given = scope
                    .all
                    .iter()
                    .filter(|known| known.spot.address == address && self.types.size(target) == 0);
                let given = given.find_map(|known| self.items(known.spot));
                given.unwrap_or_else(|| self.run_of(self.spot_at(address, target), u32::MAX))
            }
            _ => self.items(array)?,
        };
        let (start, is_constant) = (*text, text.starts_with(|first: char| first.is_ascii_digit()));
        let mut index = if is_constant {
            take_word(text).parse().ok()?
        } else {
            let spot = self.follow(text, scope)?;
            i64::try_from(self.number(spot)?).ok()?
        };
        while let Some(rest) = text.strip_prefix(['+', '-']) {
            let sign = if text.starts_with('+') { 1 } else { -1 };
            *text = rest;
            index = index.checked_add(sign * take_word(text).parse::<i64>().ok()?)?;
        }
        let written = start[..start.len() - text.len()].to_owned();
        *text = text.strip_prefix(']')?;
        let cursor = Cursor { origin: items.first.address, size: items.size, index, written };
        // A map's subscript is a key.
        let is_position = !matches!(*self.types.get(array.ty), Type::Container { kind: Container::Tree, .. });
        if is_position && !is_constant && !self.cursors.contains(&cursor) {
            self.cursors.push(cursor);
        }
        items.spot(u32::try_from(index).ok().filter(|index| is_position && *index < items.length)?)
    }
}

fn take_word<'t>(text: &mut &'t str) -> &'t str {
    let word;
    (word, *text) = text
        .split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len()));
    word
}
