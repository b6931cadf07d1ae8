//! Arrays and containers, and which of their items are shown.

use std::collections::BTreeSet;

use super::cells::{LONGEST_TEXT, quoted};
use super::drawing::{Drawing, MANY_VALUES, Setness, item_name};
use super::items::{Items, Layout};
use super::moment::{Row, Shape, Value};
use super::types::Type;

/// Items that stay in view on each side of one that is pointed at.
const AROUND: u32 = 2;
/// Items are told apart by this many of their first bytes.
const COMPARED: u32 = 256;

/// How many items a row shows.
#[derive(Clone, Copy)]
struct Room {
    /// Whatever they hold.
    whole: u32,
    /// Of a longer row's first.
    least: u32,
    most: u32,
}

const FOR_NUMBERS: Room = Room { whole: 40, least: 8, most: 100 };
const FOR_LETTERS: Room = Room { whole: 12, least: 2, most: 100 };
const FOR_GRIDS: Room = Room { whole: 16, least: 4, most: 24 };
const FOR_LAYERS: Room = Room { whole: 4, least: 2, most: 8 };
const WHEN_FULL: Room = Room { whole: 3, least: 2, most: 2 };

impl Drawing<'_> {
    /// `columns` are the items to show, where this is one row of a grid.
    pub fn row(&mut self, name: &str, items: &Items, columns: Option<&BTreeSet<u32>>) -> Row {
        let shown = columns.cloned().unwrap_or_else(|| self.shown(items, self.room_for(items)));
        let spots = Vec::from_iter(shown.iter().filter_map(|index| Some((*index, items.spot(*index)?))));
        self.is_partial |=
            spots.len() < items.length as usize && self.types.may_hold_pointers(items.first.ty);

        let is_grid = self.types.is_array_of_scalars(items.first.ty);
        let rows: Option<Vec<_>> =
            if is_grid { spots.iter().map(|(_, spot)| self.items(*spot)).collect() } else { None };
        let room = if self.count > MANY_VALUES { WHEN_FULL } else { FOR_GRIDS };
        let columns = BTreeSet::from_iter(rows.iter().flatten().flat_map(|row| self.shown(row, room)));
        let mut item = |(at, (index, spot))| {
            let name = item_name(name, index);
            let Some(rows) = &rows else { return (index, self.value(name, spot)) };
            let shape = Shape::Row(self.row(&name, &rows[at], Some(&columns)));
            (index, Value { name, span: self.span(spot), shape })
        };
        let drawn = spots.into_iter().enumerate().map(&mut item).collect();
        Row {
            length: items.length,
            is_grid: rows.is_some_and(|rows| !rows.is_empty()),
            items: drawn,
            cursors: self.cursors_on(items),
            text: self.text_of(items),
        }
    }

    fn text_of(&self, items: &Items) -> Option<String> {
        let (address, length) = (items.first.address, items.length);
        match items.layout {
            Layout::Text => {
                Some(quoted(&self.process.bytes(address, length.min(LONGEST_TEXT)), length > LONGEST_TEXT))
            }
            Layout::Run if self.types.is_letter(items.first.ty) && !self.is_unset(items.first) => {
                self.text(address, length)
            }
            _ => None,
        }
    }

    fn room_for(&self, items: &Items) -> Room {
        match *self.types.get(items.first.ty) {
            _ if self.count > MANY_VALUES => WHEN_FULL,
            _ if self.types.is_letter(items.first.ty) => FOR_LETTERS,
            _ if self.types.is_scalar(items.first.ty) => FOR_NUMBERS,
            Type::Array { item, .. } if !self.types.is_scalar(item) => FOR_LAYERS,
            _ => FOR_GRIDS,
        }
    }

    /// The part that is in use, the last item, what is pointed at, and what the reader has unfolded.
    fn shown(&self, items: &Items, room: Room) -> BTreeSet<u32> {
        let length = items.length;
        if length <= room.whole {
            return (0..length).collect();
        }
        let bytes = |index| Some(self.process.bytes(items.spot(index)?.address, items.size.min(COMPARED)));
        let last = bytes(length - 1);
        let in_use = match items.layout {
            _ if items.first.setness == Setness::Unset => 0,
            // Its text is quoted whole.
            Layout::Text => room.whole - 1,
            Layout::Run => {
                (0..length.min(room.most)).rfind(|index| bytes(*index) != last).map_or(0, |index| index + 1)
            }
            _ => length,
        };
        let mut shown = BTreeSet::from_iter(0..in_use.saturating_add(1).clamp(room.least, room.most));
        shown.insert(length - 1);

        let index_of = |address: &u32| address.checked_sub(items.first.address)?.checked_div(items.size);
        let cursors = self.cursors_on(items).into_iter().filter_map(|(index, _)| u32::try_from(index).ok());
        for index in self.wanted.iter().filter_map(index_of).chain(cursors).filter(|index| *index < length) {
            shown.extend(index.saturating_sub(AROUND)..=index.saturating_add(AROUND));
        }
        for (_, first) in self.unfolded.rows.iter().filter(|(row, _)| *row == items.whole) {
            shown.extend(*first..first.saturating_add(room.most.max(FOR_LAYERS.most)));
        }
        // A fold takes the room of an item.
        let alone =
            Vec::from_iter(shown.iter().filter(|index| shown.contains(&(*index + 2))).map(|index| index + 1));
        shown.into_iter().chain(alone).filter(|index| *index < length).collect()
    }
}
