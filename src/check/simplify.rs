//! The small steps from which a range builds its simplifications.

/// Numbers nearer to `target`, nearest first. The last two are one and two away, so parity can be kept.
pub fn nearer(value: i64, target: i64) -> Vec<i64> {
    let distance = value - target;
    let sign = distance.signum();
    let halves = std::iter::successors(Some(distance), |step| Some(step / 2)).take_while(|step| *step != 0);
    let mut found: Vec<_> = halves.map(|step| value - step).collect();
    if distance.abs() > 2 {
        found.extend([target + sign, target + 2 * sign, value - 2 * sign]);
    }
    found.sort_by_key(|number| (number - target).abs());
    found.dedup();
    if distance < 0 {
        found.push(target - distance);
    }
    found
}

/// The list without a half, without a quarter, and so on down to each single item.
pub fn shorter<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    stretches(items.len()).map(|cut| [&items[..cut.start], &items[cut.end..]].concat()).collect()
}

/// The list with a stretch of it set to `plain`, longest stretches first.
pub fn flatter(items: &[i64], plain: i64) -> Vec<Vec<i64>> {
    let changes = stretches(items.len()).filter(|span| items[span.clone()].iter().any(|item| *item != plain));
    let flatten = |span: std::ops::Range<usize>| {
        let mut flat = items.to_vec();
        flat[span].fill(plain);
        flat
    };
    changes.map(flatten).collect()
}

/// The list with one number nearer to `target`.
pub fn smaller(items: &[i64], target: i64) -> Vec<Vec<i64>> {
    let at = |index| nearer(items[index], target).into_iter().map(move |number| with(items, index, number));
    (0..items.len()).flat_map(at).collect()
}

/// The list in order, unless it already is.
pub fn sorted<T: Clone + Ord>(items: &[T]) -> Vec<Vec<T>> {
    let mut ordered = items.to_vec();
    ordered.sort();
    if ordered == items { Vec::new() } else { vec![ordered] }
}

pub fn with<T: Clone>(items: &[T], index: usize, item: T) -> Vec<T> {
    let mut changed = items.to_vec();
    changed[index] = item;
    changed
}

fn stretches(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let sizes =
        std::iter::successors((length > 0).then_some(length), |size| (*size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |start| start..length.min(start + size)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_move_towards_the_target_and_then_lose_their_sign() {
        assert_eq!(nearer(10, 0), [0, 1, 2, 5, 8, 9]);
        assert_eq!(nearer(-3, 0), [0, -1, -2, 3]);
        assert_eq!(nearer(10, 10), [0; 0]);
    }

    #[test]
    fn every_single_item_can_be_dropped() {
        let lists = shorter(&[1, 2, 3]);
        assert_eq!(lists[0], [0; 0]);
        assert!(lists.ends_with(&[vec![2, 3], vec![1, 3], vec![1, 2]]));
        assert!(shorter::<i64>(&[]).is_empty());
    }
}
