//! Sets of points as bits of a `u128`, and the board's geometry worked out at compile time.

use super::point::POINTS;
use super::{Point, Side};

/// Bit `9 * i + j` is the point `(i,j)`.
pub type Bits = u128;

pub const EVERYWHERE: Bits = (1 << POINTS) - 1;

/// The first two run towards higher bits.
const STRAIGHT: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Destinations that one piece, on the leg or the eye, shuts off.
#[derive(Clone, Copy)]
pub struct Leap {
    pub over: Bits,
    pub to: Bits,
}

/// Where each kind of piece could go from one point on an empty board.
#[derive(Clone, Copy)]
pub struct Ways {
    pub rays: [Bits; 4],
    pub horse: [Leap; 4],
    pub elephant: [Leap; 4],
    pub general: Bits,
    pub advisor: Bits,
    pub soldier: [Bits; 2],
    /// One step straight, palace or not.
    pub neighbours: Bits,
}

/// From where a general on one palace point could be attacked.
#[derive(Clone, Copy)]
pub struct Exposure {
    pub lines: Bits,
    pub horses: Bits,
    pub soldiers: Bits,
    /// The lines and the horses' legs: no piece elsewhere can be pinned.
    pub shields: Bits,
    /// For each attacker's point, the points it has to pass.
    pub between: [Bits; POINTS],
}

#[inline(always)]
pub fn bit(point: Point) -> Bits {
    // A look-up, because wasm has no instruction for a 128-bit shift.
    SINGLE[point.index() % 128]
}

#[inline(always)]
pub fn ways(from: Point) -> &'static Ways {
    &WAYS[from.index()]
}

/// Only for a point in a palace.
#[inline(always)]
pub fn exposure(general: Point) -> &'static Exposure {
    &EXPOSURES[usize::from(PALACE_SLOTS[general.index()])]
}

#[inline(always)]
pub fn points(mut bits: Bits) -> impl Iterator<Item = Point> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let lowest = Point::from_index(bits.trailing_zeros() as usize);
            bits &= bits - 1;
            lowest
        })
    })
}

#[inline(always)]
pub fn without_lowest(bits: Bits) -> Bits {
    bits & bits.wrapping_sub(1)
}

#[inline(always)]
pub fn leaps(leaps: &[Leap; 4], occupied: Bits) -> Bits {
    leaps.iter().fold(0, |all, leap| all | if leap.over & occupied == 0 { leap.to } else { 0 })
}

/// Along all four rays, the points up to and including the first piece.
#[inline(always)]
pub fn slides(from: Point, occupied: Bits) -> Bits {
    let [north, east, south, west] = ways(from).rays;
    let upwards = |ray: Bits| ray & ((ray & occupied) ^ (ray & occupied).wrapping_sub(1));
    let downwards = |ray: Bits| ray & FROM_HIGHEST[(ray & occupied).leading_zeros() as usize];
    upwards(north) | upwards(east) | downwards(south) | downwards(west)
}

/// The points on which an elephant can be blocked.
#[inline(always)]
pub fn eyes(from: Point) -> Bits {
    ways(from).elephant.iter().fold(0, |eyes, leap| eyes | leap.over)
}

/// A table with one entry for each index below its length, built at compile time.
macro_rules! table {
    ($length:expr, |$index:ident| $entry:expr) => {{
        let mut $index = 0;
        let mut table = [$entry; $length];
        while $index < $length {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}

static SINGLE: [Bits; 128] = table!(128, |index| 1 << index);
/// By a set's leading zeros: its highest bit and all above, or everything for the empty set.
static FROM_HIGHEST: [Bits; 129] = table!(129, |zeros| Bits::MAX << 127_usize.saturating_sub(zeros));
static WAYS: [Ways; POINTS] = table!(POINTS, |index| ways_from(Point::from_index(index)));
static PALACE_SLOTS: [u8; POINTS] = table!(POINTS, |index| palace_slot(Point::from_index(index)));
static EXPOSURES: [Exposure; 18] = table!(18, |slot| exposure_of(palace_point(slot as i32)));

const fn palace_slot(point: Point) -> u8 {
    let row = if point.row() < 5 { point.row() } else { point.row() - 4 };
    if point.is_in_palace() { (3 * row + point.column() - 3) as u8 } else { 0 }
}

const fn palace_point(slot: i32) -> Point {
    Point::new(slot / 3 + if slot < 9 { 0 } else { 4 }, 3 + slot % 3).unwrap()
}

/// The point at that offset, or the empty set off the board.
const fn at(from: Point, rows: i32, columns: i32) -> Bits {
    match from.offset(rows, columns) {
        Some(point) => 1 << point.index(),
        None => 0,
    }
}

const fn union(sets: [Bits; 4]) -> Bits {
    sets[0] | sets[1] | sets[2] | sets[3]
}

const fn steps(from: Point, directions: [(i32, i32); 4]) -> Bits {
    union(table!(4, |way| at(from, directions[way].0, directions[way].1)))
}

const fn ray(from: Point, (rows, columns): (i32, i32)) -> Bits {
    match from.offset(rows, columns) {
        Some(next) => 1 << next.index() | ray(next, (rows, columns)),
        None => 0,
    }
}

const fn soldier(from: Point, side: Side) -> Bits {
    let sideways = if from.rank(side) >= 5 { at(from, 0, -1) | at(from, 0, 1) } else { 0 };
    at(from, side.forward(), 0) | sideways
}

const fn ways_from(from: Point) -> Ways {
    const RED_HALF: Bits = (1 << 45) - 1;
    const RED_PALACE: Bits = 0b111 << 3 | 0b111 << 12 | 0b111 << 21;
    let (half, palace) = match from.half() {
        Side::Red => (RED_HALF, RED_PALACE),
        Side::Black => (!RED_HALF, RED_PALACE << 63),
    };
    Ways {
        rays: table!(4, |way| ray(from, STRAIGHT[way])),
        horse: table!(4, |way| {
            let (i, j) = STRAIGHT[way];
            Leap { over: at(from, i, j), to: at(from, 2 * i + j, 2 * j + i) | at(from, 2 * i - j, 2 * j - i) }
        }),
        elephant: table!(4, |way| {
            let (i, j) = DIAGONAL[way];
            Leap { over: at(from, i, j), to: at(from, 2 * i, 2 * j) & half }
        }),
        general: steps(from, STRAIGHT) & palace,
        advisor: steps(from, DIAGONAL) & palace,
        soldier: [soldier(from, Side::Red), soldier(from, Side::Black)],
        neighbours: steps(from, STRAIGHT),
    }
}

const fn exposure_of(general: Point) -> Exposure {
    let ways = ways_from(general);
    let lines = union(ways.rays);
    Exposure {
        lines,
        horses: union(table!(4, |way| ways.horse[way].to)),
        soldiers: at(general, general.half().forward(), 0) | at(general, 0, -1) | at(general, 0, 1),
        shields: lines | steps(general, DIAGONAL),
        between: table!(POINTS, |index| between(Point::from_index(index), general)),
    }
}

const fn between(from: Point, to: Point) -> Bits {
    let (rows, columns) = (to.row() - from.row(), to.column() - from.column());
    let (i, j) = (rows.signum(), columns.signum());
    match (rows.abs(), columns.abs()) {
        (0, 1..) | (1.., 0) => ray(from, (i, j)) & ray(to, (-i, -j)),
        (1, 2) | (2, 1) => at(from, rows / 2, columns / 2),
        _ => 0,
    }
}
