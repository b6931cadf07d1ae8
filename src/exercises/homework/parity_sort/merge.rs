//! Merge sort, for a lane too long for bubble sort. It adds less to the download than the library's sort.

use super::Lane;
use super::scene::Card;

pub fn sort(cards: &mut [Card], lane: Lane) {
    sort_with(cards, lane, &mut Vec::new());
}

fn sort_with(cards: &mut [Card], lane: Lane, spare: &mut Vec<Card>) {
    if cards.len() < 2 {
        return;
    }
    let half = cards.len() / 2;
    sort_with(&mut cards[..half], lane, spare);
    sort_with(&mut cards[half..], lane, spare);

    spare.clear();
    let (mut left, mut right) = (0, half);
    while left < half && right < cards.len() {
        let source =
            if lane.is_before(cards[right].value, cards[left].value) { &mut right } else { &mut left };
        spare.push(cards[*source]);
        *source += 1;
    }
    spare.extend_from_slice(&cards[left..half]);
    cards[..right].copy_from_slice(spare);
}
