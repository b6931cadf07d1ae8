//! Refusals that may be no mistake in the log, but a rule that its game did not share with ours.

use crate::i18n::{Phrase, Text, phrases};
use crate::mahjong::game::{CallKind, Event, Fault, Game, Hand, Phase, Player};
use crate::mahjong::{is_complete, tile};

phrases! {
    other_rule(rule): "The log may follow another house rule. Here, {rule}.", "這份牌譜可能採用了不同的規則。在本規則中，{rule}。", "这份牌谱可能采用了不同的规则。在本规则中，{rule}。";
    PLAYS_ON: "a game lasts for the East round, or East and South, and is extended until someone has 30,000. Remove `end_game` to replay a shorter one", "對局是東風戰或半莊戰，無人達到 30000 點就延長。刪去 `end_game` 即可重播較短的對局", "对局是东风战或半庄战，无人达到 30000 点就延长。删去 `end_game` 即可回放较短的对局";
    BUST: "a score below 0 ends the game", "有人點數低於 0 就終局", "有人点数低于 0 就终局";
    LAST_ROUND: "from the last round on, the game ends when someone has 30,000 and the deal passes, or the dealer leads with 30,000; the extension lasts one wind at most", "從最後一局起，輪莊時有人達到 30000 點，或莊家以 30000 點以上領先，就終局；最多延長一個場風", "从最后一局起，轮庄时有人达到 30000 点，或庄家以 30000 点以上领先，就终局；最多延长一个场风";
    YAKUMAN: "no single yakuman is double, and pao covers the whole hand", "沒有雙倍役滿，包牌須負責整手牌", "没有双倍役满，包牌须负责整手牌";
    SCORING: "wins and draws are paid as on Tenhou, with no rounding up to mangan", "和牌與流局依天鳳規則結算，沒有切上滿貫", "和牌与流局按天凤规则结算，没有切上满贯";
    CLOSED_KAN: "a closed kan cannot be robbed, even for thirteen orphans", "不能搶暗槓，國士無雙也不例外", "不能抢暗杠，国士无双也不例外";
    SWAP_CALL: "swap-calling is never allowed", "一律禁止食替", "一律禁止食替";
    KAN_DORA: "only a closed kan turns its indicator at once", "只有暗槓會立刻翻開指示牌", "只有暗杠会立刻翻开指示牌";
    STICK_FIRST: "a riichi stick is paid even if the hand then ends in a draw", "即使隨即流局，也要先付立直棒", "即使随即流局，也要先付立直棒";
    ABORTS: "four winds, four riichi and four kans abort the hand", "四風連打、四家立直與四槓散了都是途中流局", "四风连打、四家立直和四杠散了都是途中流局";
    FIFTH_COPY: "a hand is not ready if it waits only on a tile of which it holds all four, melds included", "只聽自己已持有四張（含副露）的牌不算聽牌", "只听自己已持有四张（含副露）的牌不算听牌";
    FIRST_DRAW: "the dealer's fourteenth tile is a draw like any other", "莊家的第十四張牌也算摸牌", "庄家的第十四张牌也算摸牌";
}

/// The fault in words, and the rule that other games may lack. `game` is as the fault left it.
pub(super) fn explain(fault: Fault, event: &Event, game: &Game) -> Text {
    let rule = game.hand.as_ref().and_then(|hand| rule(fault, event, hand));
    Text::sentences([fault.text()].into_iter().chain(rule.map(other_rule)))
}

/// Why another program may have paid otherwise for this hand, where that can be told.
pub(super) fn explain_payments(hand: &Hand) -> Option<Text> {
    drew_on_fifth_copy(hand).then(|| other_rule(FIFTH_COPY))
}

/// RiichiEnv counts such a hand as ready.
fn drew_on_fifth_copy(hand: &Hand) -> bool {
    let is_exhausted = hand.outcome.as_ref().is_some_and(|end| end.wins().is_empty() && !end.is_abortive());
    let lacks_only_a_copy = |player: &Player| {
        let completes = |tile| is_complete(&tile::counts(player.held().chain([tile])));
        player.waits.is_empty() && player.public.groups().iter().flat_map(|meld| meld.tiles()).any(completes)
    };
    is_exhausted && hand.players.iter().any(lacks_only_a_copy)
}

fn rule(fault: Fault, event: &Event, hand: &Hand) -> Option<Phrase> {
    let public = &hand.players[hand.turn].public;
    let after_closed_kan = matches!(hand.phase, Phase::Draw { .. })
        && public.melds.last().is_some_and(|meld| meld.call.kind == CallKind::ClosedKan);
    Some(match (fault, event) {
        (Fault::HandDue(_) | Fault::EndDue | Fault::WrongScores(_), Event::Deal(_) | Event::EndGame)
            if drew_on_fifth_copy(hand) =>
        {
            FIFTH_COPY
        }
        (Fault::HandDue(_), Event::EndGame) => PLAYS_ON,
        (Fault::EndDue, Event::Deal(_)) if hand.scores.iter().any(|&score| score < 0) => BUST,
        (Fault::EndDue, Event::Deal(_)) => LAST_ROUND,
        (Fault::WrongScores(_), _) if hand.wins().iter().any(|win| win.value.score.yakuman > 0) => YAKUMAN,
        (Fault::WrongScores(_), _) => SCORING,
        (Fault::NothingToWinOn, _) if after_closed_kan => CLOSED_KAN,
        (Fault::SwapCall(_) | Fault::NoDiscardLeft, _) => SWAP_CALL,
        (Fault::IndicatorEarly, _) => KAN_DORA,
        (Fault::AcceptanceDue(_), Event::NoWinner(_)) => STICK_FIRST,
        (Fault::MustEnd(reason), Event::Draw { .. } | Event::Call { .. }) if reason.is_abortive() => ABORTS,
        (Fault::WrongDrawnFlag(_, false), _)
            if hand.turn == hand.position.dealer && public.river.is_empty() =>
        {
            FIRST_DRAW
        }
        _ => return None,
    })
}
