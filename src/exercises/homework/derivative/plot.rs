//! Curves as SVG paths, scaled so that most of each is in view.

use std::fmt::Write;

use super::polynomial::Polynomial;

/// x runs from minus this to this.
pub const REACH: i32 = 3;
/// The picture's size from its centre, which is the origin.
pub const HALF_WIDTH: i32 = 1200;
pub const HALF_HEIGHT: i32 = 800;
const POINTS_EACH_SIDE: i32 = 120;

/// A polynomial, or one over another.
pub type Curve<'a> = (&'a Polynomial, Option<&'a Polynomial>);

pub struct Plot {
    pub paths: [String; 2],
    /// The value at the top edge.
    pub top: String,
}

impl Plot {
    pub fn of(curves: [Curve; 2]) -> Self {
        let samples = curves.map(sample);
        let (top, name) = round_above(samples.iter().map(|points| typical_size(points)).fold(0.0, f64::max));
        Self { paths: samples.map(|points| path(&points, top)), top: name }
    }
}

/// Each value, with the sign of its denominator.
fn sample((over, under): Curve) -> Vec<(f64, bool)> {
    let point = |step| {
        let x = f64::from(step * REACH) / f64::from(POINTS_EACH_SIDE);
        let divisor = under.map_or(1.0, |under| under.at(x));
        (over.at(x) / divisor, divisor < 0.0)
    };
    (-POINTS_EACH_SIDE..=POINTS_EACH_SIDE).map(point).collect()
}

/// Poles and steep ends would flatten everything else, so the largest values are left out.
fn typical_size(points: &[(f64, bool)]) -> f64 {
    let sizes: Vec<_> = points.iter().map(|(y, _)| y.abs()).filter(|size| size.is_finite()).collect();
    let covers_most =
        |size: &f64| sizes.iter().filter(|other| *other <= size).count() * 10 >= sizes.len() * 7;
    sizes.iter().copied().filter(covers_most).reduce(f64::min).unwrap_or(0.0)
}

/// The first of 1, 2, 5, 10, 20… above `size`, and how it is written.
fn round_above(size: f64) -> (f64, String) {
    let mut unit = 1.0;
    for zeros in 0..300 {
        if let Some(digit) = [1, 2, 5].into_iter().find(|digit| f64::from(*digit) * unit > size) {
            let tail = if zeros < 5 { "0".repeat(zeros) } else { format!("e{zeros}") };
            return (f64::from(digit) * unit, format!("{digit}{tail}"));
        }
        unit *= 10.0;
    }
    (unit, "1e300".into())
}

fn path(points: &[(f64, bool)], top: f64) -> String {
    let mut path = String::new();
    let mut last_side = None;
    for (&(y, side), step) in points.iter().zip(-POINTS_EACH_SIDE..) {
        // The pen lifts across a pole.
        let pen = if last_side == Some(side) { 'L' } else { 'M' };
        last_side = y.is_finite().then_some(side);
        if y.is_finite() {
            let down = (-y / top).clamp(-9.0, 9.0) * f64::from(HALF_HEIGHT);
            let _ = write!(path, "{pen}{} {}", step * HALF_WIDTH / POINTS_EACH_SIDE, down as i32);
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_to_scale_and_a_pole_is_not_crossed() {
        let [one, x, zero] = [vec![1], vec![0, 1], vec![0]].map(Polynomial::new);
        let plot = Plot::of([(&x, None), (&one, Some(&x))]);
        assert_eq!(plot.top, "5");
        assert!(plot.paths[0].starts_with("M-1200 480L") && plot.paths[0].ends_with("L1200 -480"));
        assert_eq!(plot.paths[1].matches('M').count(), 2);
        assert_eq!(Plot::of([(&one, Some(&zero)); 2]).paths, ["", ""]);
    }
}
