//! The inputs that a check tries, in order.

use std::collections::BTreeSet;

use super::range::Input;
use super::{Breakdown, Case, Subject};
use crate::random::Rng;

/// Draws allowed for each random input that is wanted, since some are repeats or not valid.
const DRAWS_EACH: usize = 40;

pub struct Plan {
    /// The samples that lie within the course's range, then the edge cases.
    pub fixed: Vec<Case>,
    pub random: Vec<Case>,
    /// Whether random inputs were asked for, and the fixed ones are all there are.
    pub is_exhaustive: bool,
}

impl Plan {
    /// No input comes twice. There are fewer than `random_count` only where no more suit.
    pub async fn new(
        subject: &mut Subject,
        seed: u64,
        random_count: usize,
        suits: &dyn Fn(&Case) -> bool,
    ) -> Result<Self, Breakdown> {
        let range = subject.range.clone();
        let mut seen = BTreeSet::new();
        let samples: Vec<_> = subject.samples.iter().map(|text| range.clone().parse(text)).collect();
        let mut given = samples.into_iter().chain(range.clone().edge_cases()).flatten();
        let fixed = fresh_cases(subject, &mut given, usize::MAX, &mut seen, suits).await?;
        let mut rng = Rng::new(seed);
        let draws = 0..random_count.saturating_mul(DRAWS_EACH);
        let mut drawn = draws.map_while(|_| range.clone().draw(&mut rng)).flatten();
        let random = fresh_cases(subject, &mut drawn, random_count, &mut seen, suits).await?;
        Ok(Self { fixed, is_exhaustive: random.is_empty() && random_count > 0, random })
    }
}

async fn fresh_cases(
    subject: &mut Subject,
    values: &mut dyn Iterator<Item = Input>,
    most: usize,
    seen: &mut BTreeSet<String>,
    suits: &dyn Fn(&Case) -> bool,
) -> Result<Vec<Case>, Breakdown> {
    let mut cases = Vec::new();
    while cases.len() < most
        && let Some(value) = values.next()
    {
        if seen.insert(value.text()) {
            cases.extend(subject.case(value).await?.filter(suits));
        }
    }
    Ok(cases)
}
