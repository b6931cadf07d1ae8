//! What is said of the step on show.

use yew::prelude::*;

use super::{values, words};
use crate::check::report::State;
use crate::check::stepping::culprit::Culprit;
use crate::check::stepping::{Notice, Shown, Trace};
use crate::compiler::inspect::moment::{Aim, Passage, Value};
use crate::i18n::Text;
use crate::web::prose;

const MOST_CHANGES: usize = 3;

pub fn view(trace: &Trace, shown: &Shown, notice: Option<Notice>) -> Html {
    let culprit = trace.culprit.as_ref().filter(|(step, _)| *step == shown.step);
    let notices = [words::LINE_NOT_RUN, words::NOT_SET_EARLIER, words::SET_HERE, words::PRINTED_HERE];
    let notice = notice.map(|notice| notices[notice as usize]);
    html! {
        <p id="say" class={classes!(culprit.map(|_| "at-culprit"))}>
            if let Some(notice) = notice { <span class="badge blue">{ notice }</span> }
            if let Some((_, culprit)) = culprit {
                <span class="badge bad">{ words::GOES_WRONG }</span>
                { prose(blame(trace, shown, culprit)) }
            } else if shown.step == trace.last {
                { prose(ending(trace)) }
            } else {
                { prose(Text::sentences(changes(shown).into_iter().chain([passage(shown)]))) }
            }
        </p>
    }
}

fn blame(trace: &Trace, shown: &Shown, culprit: &Culprit) -> Text {
    let trial = trace.report.trial.as_ref();
    let said = match culprit {
        Culprit::Cause(cause) => return cause.message.clone(),
        Culprit::End(_) if trace.report.state == State::Crash => return ending(trace),
        Culprit::End(_) => return words::ENDS_EARLY.into(),
        // A closing brace prints nothing.
        Culprit::Character { .. }
            if matches!(shown.moment.passage, Passage::Returning(_))
                && shown.moment.frames.len() == 2
                && values::is_supplied(&shown.moment.frames[0]) =>
        {
            words::LEFT_WRONG.into()
        }
        Culprit::Character { got, expected } => {
            let answer = trial.and_then(|trial| trial.expected.as_ref()).zip(*expected);
            match answer.map(|(answer, at)| character(&answer.text, at)) {
                Some(expected) => words::wrong_character(character(&trace.output.text, *got), expected),
                None => words::extra_character(character(&trace.output.text, *got)),
            }
        }
    };
    Text::sentences([said, words::FOLLOW_BACK.into()])
}

fn character(text: &str, at: usize) -> Text {
    match text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or('\n') {
        ' ' => words::SPACE.into(),
        '\n' => words::LINE_BREAK.into(),
        '\t' => words::TAB.into(),
        letter if letter.is_control() || letter == '`' => {
            words::character(format!("\\x{:02x}", letter as u32))
        }
        letter => words::character(letter),
    }
}

fn ending(trace: &Trace) -> Text {
    let trial =
        trace.report.trial.as_ref().filter(|trial| matches!(trial.state, State::Crash | State::Timeout));
    match trial {
        Some(trial) => {
            Text::sentences([words::STOPPED.into()].into_iter().chain(trial.explanations.last().cloned()))
        }
        None if trace.report.is_judged => {
            Text::sentences([words::ENDED.into(), trace.report.summary.clone()])
        }
        None => words::ENDED.into(),
    }
}

/// `None` for a pointer, which its arrow tells better than its address.
fn spoken(value: &Value) -> Option<String> {
    let cell =
        value.cell().filter(|cell| !cell.is_pointer || matches!(cell.aim, None | Some(Aim::Literal(_))))?;
    let text = if let Some(Aim::Literal(text)) = &cell.aim {
        text
    } else {
        cell.meaning.as_ref().unwrap_or(&cell.data)
    };
    Some(text.replace('`', "\\x60"))
}

fn change(shown: &Shown, value: &Value) -> Option<Text> {
    let (name, cell) = (&value.name, value.cell()?);
    Some(match &cell.aim {
        _ if cell.is_dangling() => words::now_dangles(name),
        Some(Aim::At(aim)) if cell.is_pointer && shown.moment.is_on_heap(aim.address) => {
            words::now_points_to_heap(name)
        }
        Some(Aim::At(aim)) if cell.is_pointer => words::now_points_to(name, &shown.pointee(*aim)?.1),
        _ => words::is_now(name, spoken(value)?),
    })
}

fn changes(shown: &Shown) -> Vec<Text> {
    let changed =
        shown.moment.values().into_iter().filter(|value| shown.has_changed(value) && !value.name.is_empty());
    let said = Vec::from_iter(changed.filter_map(|value| change(shown, value)).take(MOST_CHANGES + 1));
    if said.len() > MOST_CHANGES { Vec::new() } else { said }
}

fn passage(shown: &Shown) -> Text {
    let Some(frame) = shown.moment.frames.last() else { return Text::default() };
    let line = frame.place.1;
    match &shown.moment.passage {
        Passage::Line | Passage::Ended => words::about_to_run(line, &frame.function),
        Passage::Returning(result) => match result.as_ref().and_then(spoken) {
            Some(value) => words::returning_value(&frame.function, value),
            None => words::returning(&frame.function),
        },
        Passage::Back(function, result) => match result.as_ref().and_then(spoken) {
            Some(value) => words::back_with(function, value, line),
            None => words::back(function, line),
        },
    }
}
