//! The picture of memory: globals, the stack of calls, and the heap beside them.

use web_sys::Element;
use yew::prelude::*;

use super::values::{Painter, is_supplied, span_text};
use super::{keys, numbers_at, words};
use crate::check::stepping::{Action, Move, Shown};
use crate::compiler::inspect::moment::{
    Block, Cluster, Fate, Frame, Passage, Shape, Span, Standing, UNSET, Variable,
};
use crate::i18n::Text;
use crate::web::check_tab::glue::Module;

#[hook]
pub fn use_memory(shown: &Shown, module: &Option<Module>, act: &Callback<Action>) -> Html {
    let picture = use_node_ref();
    let (node, module) = (picture.clone(), module.clone());
    use_effect(move || {
        module.iter().zip(node.cast::<Element>()).for_each(|(module, node)| module.draw_arrows(&node))
    });

    let moment = &shown.moment;
    let painter = Painter { shown, is_in_view: true };
    let frame = |(at, own): (usize, &Frame)| {
        html! {
            <>
                if own.left_out > 0 {
                    <button tabindex="-1" class="more" onclick={act.reform(|_| Action::MoreFrames)}>
                        { words::more_calls(own.left_out) }
                    </button>
                }
                { frame(painter, own, at + 1 == moment.frames.len()) }
            </>
        }
    };
    let on_value = act.clone();
    let onclick =
        move |event: MouseEvent| action_for(&event).into_iter().for_each(|action| on_value.emit(action));
    html! {
        <div class="pane stepper-memory">
            <div class="pane-head"><h3>{ words::MEMORY }</h3></div>
            <div
                class="pane-body"
                tabindex="0"
                role="group"
                aria-label={words::MEMORY}
                {onclick}
                onkeydown={keys::rove}
            >
                <div
                    ref={picture}
                    class={classes!("drawn", (!moment.heap.is_empty()).then_some("with-heap"))}
                >
                    <div class="calls">
                        if !moment.globals.is_empty() {
                            <div class="call globals">
                                <h4>{ words::GLOBALS }</h4>
                                { variables(painter, &moment.globals) }
                            </div>
                        }
                        <>
                            { for moment.frames.iter().enumerate().map(frame) }
                        </>
                        if moment.frames.is_empty() { <p class="muted">{ words::NO_MEMORY }</p> }
                    </div>
                    if !moment.heap.is_empty() {
                        <div class="heap">
                            <h4>{ words::HEAP }</h4>
                            <>{ for moment.heap.iter().map(|own| cluster(painter, own)) }</>
                            if moment.has_more_blocks {
                                <button
                                    tabindex="-1"
                                    class="more"
                                    onclick={act.reform(|_| Action::MoreBlocks)}
                                >
                                    { words::MORE_BLOCKS }
                                </button>
                            }
                        </div>
                    }
                    <svg
                        class="arrows"
                        aria-hidden="true"
                    />
                </div>
            </div>
        </div>
    }
}

fn action_for(event: &MouseEvent) -> Option<Action> {
    if let Some(&[address, size, first]) = numbers_at(event, "data-unfold").as_deref() {
        return Some(Action::UnfoldRow(Span { address, size }, first));
    }
    let &[address, size] = numbers_at(event, "data-span")?.as_slice() else { return None };
    // No step has set what is unset, whatever its bytes have been through.
    let is_unset =
        event.target_dyn_into::<Element>()?.closest(&format!("[data-value='{UNSET}']")).ok()?.is_some();
    Some(Action::Move(Move::ToSetting((!is_unset).then_some(Span { address, size }))))
}

fn variables(painter: Painter, all: &[Variable]) -> Html {
    let variable = |Variable { standing, is_static, value }: &Variable| {
        let painter = Painter { is_in_view: painter.is_in_view && *standing != Standing::Hidden, ..painter };
        let kind = match &value.shape {
            Shape::Cell(cell) => cell.is_pointer.then_some("pointer"),
            Shape::Row(_) => Some("wide"),
            _ => None,
        };
        html! {
            <div class={classes!("variable", kind, (*standing != Standing::InView).then_some("aside"))}>
                <span class="name">if *is_static { <small>{ "static " }</small> }{ &value.name }</span>
                { painter.value(value) }
            </div>
        }
    };
    html! { <div class="variables-of">{ for all.iter().map(variable) }</div> }
}

fn frame(painter: Painter, frame: &Frame, is_innermost: bool) -> Html {
    let result = match &painter.shown.moment.passage {
        Passage::Returning(Some(value)) if is_innermost => Some((words::RETURNS.into(), value)),
        Passage::Back(function, Some(value)) if is_innermost => Some((words::returned(function), value)),
        _ => None::<(Text, _)>,
    };
    let has_ended = painter.shown.moment.passage == Passage::Ended;
    let painter = Painter { is_in_view: !has_ended, ..painter };
    let place = match () {
        () if has_ended => words::AS_IT_ENDED.into(),
        () if is_supplied(frame) => words::SUPPLIED.into(),
        () => words::on_line(frame.place.1),
    };
    html! {
        <div
            class={classes!("call", is_innermost.then_some("innermost"), has_ended.then_some("ended"))}
            data-frame={(!has_ended).then(|| frame.function.clone())}
            data-in-view={is_innermost.then_some("nearest")}
        >
            <h4><code>{ &frame.function }</code><small>{ place }</small></h4>
            { variables(painter, &frame.variables) }
            if let Some((label, value)) = result {
                <div class="variable result">
                    <span class="name">{ label }</span>
                    { painter.result(value) }
                </div>
            }
        </div>
    }
}

fn cluster(painter: Painter, cluster: &Cluster) -> Html {
    if !cluster.is_list() {
        return html! { <div class="tree">{ subtree(painter, cluster, 0) }</div> };
    }
    html! {
        <div class="chain">{ for cluster.0.iter().map(|own| block(painter, own, cluster.0.len() == 1)) }</div>
    }
}

fn subtree(painter: Painter, cluster: &Cluster, at: usize) -> Html {
    let children = (at + 1..cluster.0.len()).filter(|child| cluster.0[*child].parent == Some(at));
    html! {
        <div class="subtree">
            { block(painter, &cluster.0[at], false) }
            <div class="children">{ for children.map(|child| subtree(painter, cluster, child)) }</div>
        </div>
    }
}

fn block(painter: Painter, Block { line, size, fate, value, .. }: &Block, is_alone: bool) -> Html {
    let origin = if *line == 0 { words::given_block(size) } else { words::block(size, line) };
    let (class, label) = match fate {
        Fate::Live => ("live", is_alone.then(|| origin.clone())),
        Fate::Lost if painter.shown.moment.footprint.depth == 0 => ("lost", Some(words::NEVER_FREED.into())),
        Fate::Lost => ("lost", Some(words::LOST.into())),
        Fate::Freed(line) => ("freed", Some(words::freed_on(line))),
    };
    html! {
        <div class="heap-block" data-block={class} title={origin}>
            if let Shape::Opaque(_) = value.shape {
                <div class="opaque" data-span={span_text(value.span)} />
            } else {
                { painter.value(value) }
            }
            if let Some(label) = label { <small>{ label }</small> }
        </div>
    }
}
