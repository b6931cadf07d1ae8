//! Edits that move numbers and letters towards zero.

use super::sites::NumberSite;
use crate::check::simplify::nearer;
use crate::classroom::format::fit::Edit;
use crate::classroom::format::sum::Span;

/// With more numbers than this, there are too many pairs to try.
const MOST_PAIRED: usize = 5;
const SMALLEST_TRIED: i64 = 10;

pub fn each<'a>(sites: &'a [NumberSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    sites.iter().flat_map(|site| moves(site).map(|by| Edit::Move { numbers: [site.at; 2], by }))
}

/// Each of the first few values. No halving of 25 is the square of a prime, but 4 is.
pub fn smallest<'a>(sites: &'a [NumberSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    sites.iter().filter(|site| !site.is_letter).flat_map(|site| {
        let distance = site.value.saturating_sub(site.target);
        let steps = 1..distance.saturating_abs().min(SMALLEST_TRIED);
        steps.map(move |step| Edit::Move { numbers: [site.at; 2], by: distance.signum() * step - distance })
    })
}

/// Equal values together, and close ones. One at a time, a bug that needs them so would hide, or let them
/// creep down in tiny steps.
pub fn alike<'a>(sites: &'a [NumberSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    let mut sites: Vec<_> = sites.iter().filter(|site| !site.is_count).collect();
    sites.sort_by_key(|site| (site.is_letter, site.value));
    let mut groups = Vec::new();
    for closeness in [8, u64::MAX] {
        let is_close = |one: &&NumberSite, next: &&NumberSite| {
            one.is_letter == next.is_letter
                && one.value.abs_diff(next.value) <= one.value.unsigned_abs() / closeness
        };
        for group in sites.chunk_by(is_close).filter(|group| group.len() > 1) {
            let (first, last) = (group[0], group[group.len() - 1]);
            if closeness == u64::MAX || first.value != last.value {
                let nearest_zero = if first.value < 0 { last } else { first };
                groups.push((nearest_zero, Span { low: first.value, high: last.value }));
            }
        }
    }
    groups.into_iter().flat_map(|(site, span)| {
        moves(site).map(move |by| Edit::MoveAlike { span, are_letters: site.is_letter, by })
    })
}

/// Two by the same amount, which keeps a rule such as `a + b = c`.
pub fn pairs<'a>(sites: &'a [NumberSite<'a>]) -> impl Iterator<Item = Edit<'a>> {
    let sites = if sites.len() <= MOST_PAIRED { sites } else { &[] };
    let distance = |site: &NumberSite| site.value.abs_diff(site.target);
    let pairs = sites.iter().flat_map(move |one| sites.iter().map(move |other| (one, other)));
    pairs
        .filter(move |(one, other)| distance(one) < distance(other) && (one.value < 0) == (other.value < 0))
        .flat_map(|(one, other)| moves(one).map(|by| Edit::Move { numbers: [one.at, other.at], by }))
}

/// What may be added to a number, boldest first.
fn moves(site: &NumberSite) -> impl Iterator<Item = i64> + use<> {
    let NumberSite { value, target, is_letter, .. } = *site;
    // `nearer` takes the distance's absolute value, which the lowest number does not have.
    let mut values = nearer(value.max(-i64::MAX), target.max(-i64::MAX));
    if !is_letter {
        values.extend(plainer_digits(value));
    }
    values.into_iter().filter_map(move |next| next.checked_sub(value)).filter(|by| *by != 0)
}

/// A power of ten, fewer digits, or zeros for some. Halving would lose a year such as 1900.
fn plainer_digits(value: i64) -> impl Iterator<Item = i64> {
    let top = value.unsigned_abs().max(1).ilog10();
    let units = (0..=top).rev().map(|place| 10_i64.pow(place));
    let plainer = move |unit: i64| [value / unit, value / unit * unit, value - value / unit % 10 * unit];
    std::iter::once(value.signum() * 10_i64.pow(top)).chain(units.flat_map(plainer))
}
