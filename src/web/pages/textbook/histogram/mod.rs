//! Voting buttons under a bar chart, with the stars beside it at the same heights.

use yew::prelude::*;

use super::edit_button;
use crate::exercises::textbook::histogram::form::{self, Action, FormState};
use crate::exercises::textbook::histogram::{
    AXIS, Counts, Group, Histogram, MOST_VOTES, Phase, SCORES, Scene,
};
use crate::i18n::{Text, phrases};
use crate::web::widgets::{Icon, icon};
use crate::web::{Page, View, browser};

phrases! {
    group_name(group): "Group {group}", "第 {group} 組", "第 {group} 组";
    group_of(group, count): "Group {group} of {count}", "第 {group} 組（共 {count} 組）", "第 {group} 组（共 {count} 组）";
    votes_cast(n, most): "{n} of {most} votes", "{n} / {most} 票", "{n} / {most} 票";
    vote(score): "Vote {score}", "投 {score} 分", "投 {score} 分";
    take_back(score): "Take back a vote for {score}", "收回一張 {score} 分的票", "收回一张 {score} 分的票";
    bar(score, n): "Score {score}: {n} {n|vote|votes}", "{score} 分：{n} 票", "{score} 分：{n} 票";
    remove_group(group): "Remove group {group}", "刪除第 {group} 組", "删除第 {group} 组";
    ADD_GROUP: "Add a group", "新增一組", "添加一组";
    HINT: "Press a score to vote for it.", "按分數即可投票。", "点分数即可投票。";
    VOTES: "Votes", "每一票", "每一票";
    STARS: "The same chart in stars", "用星號印出的同一張圖", "用星号输出的同一张图";
    UNREADABLE: "The voting buttons return once the text can be divided into groups.", "文字能分成各組之後，投票按鈕就會再出現。", "文本能分成各组之后，投票按钮就会重新出现。";
}

const ADD_GROUP_ID: &str = "add-group";
/// A chart has room for at least this many votes, so that the first few do not rescale it.
const LEAST_LEVELS: usize = 6;

impl Page for Histogram {
    fn explore(view: &View<Self>) -> Html {
        let Some(draft) = form_of(view.answer.as_deref(), &view.text) else {
            return html! { <p class="muted">{ UNREADABLE }</p> };
        };
        let more = pressing(view, &draft, Action::AddGroup);
        html! {
            <div class="stack">
                <div class="survey-groups">
                    { for (0..draft.groups.len()).map(|group| ballot(&draft, group, view)) }
                </div>
                <div class="row">
                    <button
                        id={ADD_GROUP_ID}
                        aria-disabled={more.is_none().then_some("true")}
                        onclick={more}
                    >
                        { icon(Icon::Plus) }
                        { ADD_GROUP }
                    </button>
                    <span class="muted">{ HINT }</span>
                </div>
            </div>
        }
    }

    fn scene(groups: &Vec<Group>, &Scene { group, phase }: &Scene) -> Html {
        let Group { scores, counts } = &groups[group];
        let levels = groups.iter().map(|group| group.counts.tallest()).max().unwrap_or(0) + 1;
        let (counted, line, lowest_printed) = match phase {
            Phase::Counted(counted) => (counted, None, levels),
            Phase::Measured => (scores.len(), Some(counts.tallest() + 1), levels),
            Phase::Scanned(level) => (scores.len(), Some(level), level),
            Phase::Finished => (scores.len(), None, 0),
        };
        let ticket = |(at, score): (usize, &usize)| {
            html! {
                <li class={(at < counted).then_some("counted")} data-flip={format!("vote {group} {at}")}>
                    if phase == Phase::Counted(at + 1) { <i class="textbook-cursor" data-flip="cursor" /> }
                    { score }
                </li>
            }
        };
        let pile = |score: usize| {
            let votes: Vec<_> = (0..counted).filter(|at| scores[*at] == score).collect();
            let block = |(below, at): (usize, &usize)| {
                html! {
                    <i
                        key={format!("{group} {at}")}
                        class={(line == Some(below + 1)).then_some("met")}
                        data-flip={format!("block {group} {at}")}
                        data-from={format!("vote {group} {at}")}
                    />
                }
            };
            html! {
                <div class="survey-column" role="img" aria-label={bar(score, votes.len())}>
                    <div class="survey-pile">{ for votes.iter().enumerate().map(block) }</div>
                    <b>{ score }</b>
                </div>
            }
        };
        html! {
            <div class="survey-scene" style={format!("--levels:{levels}")}>
                <h2>{ group_of(group + 1, groups.len()) }</h2>
                <ol class="survey-votes" aria-label={VOTES}>{ for scores.iter().enumerate().map(ticket) }</ol>
                <div class="survey-chart">
                    <div class="survey-columns">{ for (1..=SCORES).map(pile) }</div>
                    { stars(*counts, lowest_printed) }
                    if let Some(level) = line {
                        <div class="survey-line" data-flip="line" style={format!("--level:{level}")}>
                            if phase != Phase::Measured { <b>{ level }</b> }
                        </div>
                    }
                </div>
            </div>
        }
    }
}

fn form_of(answer: Option<&Vec<Group>>, text: &str) -> Option<FormState> {
    answer.map(|groups| FormState::of(groups)).or_else(|| FormState::read(text))
}

/// `None` where the action can do nothing to the form on show.
fn pressing(view: &View<Histogram>, shown: &FormState, action: Action) -> Option<Callback<MouseEvent>> {
    shown.after(action)?;
    let own = view.clone();
    Some(view.live.editing_with(move |text, _| form_of(own.current_answer().as_deref(), text)?.after(action)))
}

fn ballot(draft: &FormState, group: usize, view: &View<Histogram>) -> Html {
    let votes = &draft.groups[group];
    let counts = form::counts(votes);
    let column = |score: usize| {
        let count = counts.0[score - 1];
        let added = pressing(view, draft, Action::Vote { group, score });
        let removed = pressing(view, draft, Action::TakeBack { group, score });
        html! {
            <div class="survey-column">
                <div
                    class="survey-bar"
                    role="img"
                    aria-label={bar(score, count)}
                    style={format!("--count:{count}")}
                >
                    <span>{ count }</span>
                    <i />
                </div>
                { edit_button(added, "survey-vote", vote(score), html! { {score} }) }
                { edit_button(removed, "quiet", take_back(score), html! { {"−"} }) }
            </div>
        }
    };
    let remove = pressing(view, draft, Action::RemoveGroup(group)).map(|remove| {
        remove.reform(|click| {
            browser::focus(ADD_GROUP_ID);
            click
        })
    });
    let name: Text = group_name(group + 1);
    html! {
        <div
            class="survey-group"
            role="group"
            aria-label={name.clone()}
            style={format!("--levels:{}", counts.tallest().max(LEAST_LEVELS))}
        >
            <div class="card-head">
                <h2>{ name }</h2>
                <span class="muted">{ votes_cast(votes.len(), MOST_VOTES) }</span>
                { edit_button(remove, "quiet square", remove_group(group + 1), icon(Icon::Close)) }
            </div>
            <div class="survey-chart">
                <div class="survey-columns">{ for (1..=SCORES).map(column) }</div>
                { stars(counts, 0) }
            </div>
        </div>
    }
}

/// The printed rows from the top down to `lowest`, where 0 is the axis.
fn stars(counts: Counts, lowest: usize) -> Html {
    let row = |level: usize| html! { <span>{ (level >= lowest).then(|| counts.row(level)) }</span> };
    html! {
        <div class="survey-stars" role="img" aria-label={STARS}>
            { for (1..=counts.tallest()).rev().map(row) }
            <b>{ (lowest == 0).then_some(AXIS) }</b>
        </div>
    }
}
