//! Bars for the sixteen grades. Each standard's line drops from a label at its own height, so equal
//! standards never hide each other.

use yew::prelude::*;

use super::words;
use crate::exercises::homework::gsat::cohort::SUBJECTS;
use crate::exercises::homework::gsat::{Cut, STANDARDS, Standards};
use crate::exercises::spaced;
use crate::i18n::Text;

const LEFT: u32 = 8;
const BAR_STEP: u32 = 14;
const LABEL_STEP: u32 = 13;
const FLOOR: u32 = 136;
const TALLEST: u32 = 60;
/// Where the lines leave their labels.
const LABELS_END: u32 = 62;

pub fn distributions(standards: &Standards) -> Html {
    html! { <div class="distributions">{ for (0..6).map(|subject| distribution(standards, subject)) }</div> }
}

fn distribution(standards: &Standards, subject: usize) -> Html {
    let (counts, cuts) = (&standards.cohort.counts[subject], &standards.cuts[subject]);
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let centre = |grade: u32| LABELS_END + LEFT + grade * BAR_STEP;
    let bar = |(grade, &count): (u32, &u32)| {
        let (x, height) = (centre(grade), (count * TALLEST).div_ceil(most));
        html! {
            <>
                <path class="bar" d={format!("M{} {FLOOR}v-{height}h12v{height}z", x - 6)}>
                    <title>{ count }</title>
                </path>
                if grade % 3 == 0 {
                    <text class="tick" x={x.to_string()} y={(FLOOR + 13).to_string()}>{ grade }</text>
                }
            </>
        }
    };
    let label = |level: usize, cut: &Cut| Text::of(STANDARDS[level].0) + " " + cut.grade;
    let line = |(level, cut): (usize, &Cut)| {
        let y = 8 + level as u32 * LABEL_STEP;
        html! {
            <>
                <text x={(LABELS_END - 3).to_string()} y={(y + 4).to_string()}>{ label(level, cut) }</text>
                <path class="cut" d={format!("M{LABELS_END} {y}H{}V{FLOOR}", centre(cut.grade.into()))} />
            </>
        }
    };
    let named = Text::list(cuts.iter().enumerate().map(|(level, cut)| label(level, cut)));
    html! {
        <figure>
            <figcaption>
                <b>{ SUBJECTS[subject] }</b>
                { " " }
                <span class="muted">{ words::sat(standards.cohort.sat(subject)) }</span>
            </figcaption>
            <svg
                viewBox="0 0 290 152"
                role="img"
                aria-label={words::distribution(SUBJECTS[subject], spaced(counts), named)}
            >
                { for (0..).zip(counts).map(bar) }
                <path class="floor" d={format!("M{LABELS_END} {FLOOR}H288")} />
                if !cuts.is_empty() {
                    <text
                        class="most"
                        x={(LABELS_END - 3).to_string()}
                        y={(FLOOR - TALLEST + 8).to_string()}
                    >
                        { most }
                    </text>
                    <text class="most" x={(LABELS_END - 3).to_string()} y={FLOOR.to_string()}>{ 0 }</text>
                }
                <>
                    { for cuts.iter().enumerate().map(line) }
                </>
            </svg>
        </figure>
    }
}
