//! The rules that an event can break, and how each is explained.

use super::{CallKind, DrawReason, Position, Scores, Seat, mjai, words};
use crate::i18n::{Text, phrases};
use crate::mahjong::Tile;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    StartDue,
    FirstHandDue,
    HandDue(Position),
    EndDue,
    AfterTheEnd,
    WrongScores(Scores),
    HandIsOver,
    MustEnd(DrawReason),
    DrawDue(Seat),
    DiscardDue(Seat),
    AcceptanceDue(Seat),
    IndicatorDue,
    IndicatorEarly,
    NoIndicatorDue,
    /// With the number of copies in a set.
    TooMany(Tile, u8),
    PartlyHidden,
    HiddenAtTheEnd,
    NotHeld(Tile),
    /// With the copies held, and those needed.
    TooFewHeld(Tile, u8, u8),
    /// The five that is named is red and the one held is plain, or the reverse.
    OtherFive(Tile),
    WrongDrawnFlag(Tile, bool),
    SwapCall(Tile),
    NoDiscardLeft,
    WrongShape(CallKind),
    OwnDiscard,
    NotOnOffer(Seat, Tile),
    AlreadyCalled(Seat, CallKind),
    AddedTileCalled,
    AlreadyPon(Tile),
    ChiFromAfar,
    KanAfterCall,
    KanWithoutDraw,
    FifthKan,
    NoSuchPon,
    /// An added kan misstates its pon. With the red five, and whether the pon has it.
    RedFiveInPon(Tile, bool),
    KanChangesWaits,
    LockedByRiichi,
    RiichiOpen,
    RiichiTwice,
    RiichiPoints,
    RiichiLate,
    RiichiNotReady,
    NothingToWinOn,
    NotComplete(Tile),
    NoYaku,
    FuritenDiscarded(Tile),
    FuritenThisTurn(Tile),
    FuritenInRiichi(Tile),
    RonTooLate,
    RonOutOfOrder,
    NoTripleRon,
    UraCount(usize),
    UraDiffer,
    NineTerminalsLate,
    NineTerminalsFew,
}

impl Fault {
    pub fn text(self) -> Text {
        let fixed = match self {
            Self::HandDue(next) => return hand_due(words::round(next), next.dealer, next.honba, next.sticks),
            Self::WrongScores(scores) => return wrong_scores(Text::list(scores)),
            Self::MustEnd(reason) => {
                return must_end(words::draw_name(reason), mjai::reason_name(reason));
            }
            Self::DrawDue(seat) => return draw_due(seat),
            Self::DiscardDue(seat) => return discard_due(seat),
            Self::AcceptanceDue(seat) => return acceptance_due(seat),
            Self::TooMany(five, 3) => return too_many_plain(five, mjai::tile_name(five.reddened())),
            Self::TooMany(tile, copies) => return too_many(tile, copies),
            Self::NotHeld(tile) => return not_held(tile),
            Self::TooFewHeld(tile, held, needed) => return too_few_held(tile, held, needed),
            Self::OtherFive(red) if red.is_red() => return held_is_plain(red, mjai::tile_name(red.plain())),
            Self::OtherFive(five) => return held_is_red(five, mjai::tile_name(five.reddened())),
            Self::AlreadyCalled(seat, kind) => return already_called(seat, words::call_name(kind)),
            Self::AlreadyPon(tile) => return already_pon(tile),
            Self::RedFiveInPon(red, true) => return pon_has_red(red, mjai::tile_name(red)),
            Self::RedFiveInPon(red, false) => return pon_lacks_red(red, mjai::tile_name(red)),
            Self::WrongDrawnFlag(tile, true) => return not_just_drawn(tile),
            Self::WrongDrawnFlag(tile, false) => return only_just_drawn(tile),
            Self::SwapCall(tile) => return swap_call(tile),
            Self::NotOnOffer(seat, tile) => return not_on_offer(tile, seat),
            Self::NotComplete(tile) => return not_complete(tile),
            Self::FuritenDiscarded(tile) => return furiten_discarded(tile),
            Self::FuritenThisTurn(tile) => return furiten_this_turn(tile),
            Self::FuritenInRiichi(tile) => return furiten_in_riichi(tile),
            Self::UraCount(count) => return ura_count(count),
            Self::StartDue => START_DUE,
            Self::FirstHandDue => FIRST_HAND_DUE,
            Self::EndDue => END_DUE,
            Self::AfterTheEnd => AFTER_THE_END,
            Self::HandIsOver => HAND_IS_OVER,
            Self::IndicatorDue => INDICATOR_DUE,
            Self::IndicatorEarly => INDICATOR_EARLY,
            Self::NoIndicatorDue => NO_INDICATOR_DUE,
            Self::NoDiscardLeft => NO_DISCARD_LEFT,
            Self::WrongShape(CallKind::Chi) => NOT_A_RUN,
            Self::WrongShape(_) => NOT_ALIKE,
            Self::OwnDiscard => OWN_DISCARD,
            Self::PartlyHidden => PARTLY_HIDDEN,
            Self::HiddenAtTheEnd => HIDDEN_AT_THE_END,
            Self::AddedTileCalled => ADDED_TILE_CALLED,
            Self::ChiFromAfar => CHI_FROM_AFAR,
            Self::KanAfterCall => KAN_AFTER_CALL,
            Self::KanWithoutDraw => KAN_WITHOUT_DRAW,
            Self::FifthKan => FIFTH_KAN,
            Self::NoSuchPon => NO_SUCH_PON,
            Self::KanChangesWaits => KAN_CHANGES_WAITS,
            Self::LockedByRiichi => LOCKED_BY_RIICHI,
            Self::RiichiOpen => RIICHI_OPEN,
            Self::RiichiTwice => RIICHI_TWICE,
            Self::RiichiPoints => RIICHI_POINTS,
            Self::RiichiLate => RIICHI_LATE,
            Self::RiichiNotReady => RIICHI_NOT_READY,
            Self::NothingToWinOn => NOTHING_TO_WIN_ON,
            Self::NoYaku => NO_YAKU,
            Self::RonTooLate => RON_TOO_LATE,
            Self::RonOutOfOrder => RON_OUT_OF_ORDER,
            Self::NoTripleRon => NO_TRIPLE_RON,
            Self::UraDiffer => URA_DIFFER,
            Self::NineTerminalsLate => NINE_TERMINALS_LATE,
            Self::NineTerminalsFew => NINE_TERMINALS_FEW,
        };
        fixed.into()
    }
}

phrases! {
    START_DUE: "A log begins with `start_game`.", "牌譜須以 `start_game` 開始。", "牌谱必须以 `start_game` 开始。";
    FIRST_HAND_DUE: "No hand has been dealt yet. Expected `start_kyoku`.", "還沒有配牌，這裡應該是 `start_kyoku`。", "还没有配牌，这里应该是 `start_kyoku`。";
    hand_due(round, dealer, honba, sticks): "The game goes on. Expected `start_kyoku` for {round}, with seat {dealer} dealing, {honba} honba and {sticks} {sticks|stick|sticks}.", "對局尚未結束，這裡應該是{round}的 `start_kyoku`：座位 {dealer} 做莊，{honba} 本場，{sticks} 根立直棒。", "对局尚未结束，这里应该是{round}的 `start_kyoku`：座位 {dealer} 坐庄，{honba} 本场，{sticks} 根立直棒。";
    END_DUE: "That was the last hand of the game. Expected `end_game`.", "上一局已是最後一局，這裡應該是 `end_game`。", "上一局已是最后一局，这里应该是 `end_game`。";
    AFTER_THE_END: "Nothing can follow `end_game`.", "`end_game` 之後不能再有內容。", "`end_game` 之后不能再有内容。";
    wrong_scores(scores): "`scores` does not follow from the play. Expected {scores}.", "`scores` 與對局過程不符，應該是 {scores}。", "`scores` 与对局过程不符，应该是 {scores}。";
    HAND_IS_OVER: "The hand has its result. Expected `end_kyoku`.", "本局已有結果，這裡應該是 `end_kyoku`。", "本局已有结果，这里应该是 `end_kyoku`。";
    must_end(name, reason): "{name}: that discard can be won on, but play cannot go on. Expected `ryukyoku`, whose reason is `{reason}`.", "{name}：這張捨牌只能榮和，不能繼續打。這裡應該是 `ryukyoku`，原因為 `{reason}`。", "{name}：这张舍牌只能荣和，不能继续打。这里应该是 `ryukyoku`，原因为 `{reason}`。";
    draw_due(seat): "This is out of turn. Seat {seat} draws next.", "順序不對，接下來應由座位 {seat} 摸牌。", "顺序不对，接下来应由座位 {seat} 摸牌。";
    discard_due(seat): "This is out of turn. Seat {seat} has yet to discard.", "順序不對，座位 {seat} 還沒有打牌。", "顺序不对，座位 {seat} 还没有打牌。";
    acceptance_due(seat): "Seat {seat} has declared riichi. Expected a ron, or `reach_accepted` for that seat.", "座位 {seat} 宣告了立直，這裡應該是榮和，或該座位的 `reach_accepted`。", "座位 {seat} 宣告了立直，这里应该是荣和，或该座位的 `reach_accepted`。";
    INDICATOR_DUE: "A kan's indicator must be turned first. Expected `dora`.", "必須先翻開槓寶牌指示牌，這裡應該是 `dora`。", "必须先翻开杠宝牌指示牌，这里应该是 `dora`。";
    INDICATOR_EARLY: "An open or added kan turns its indicator after the replacement draw, with the next discard.", "明槓與加槓的指示牌，要等摸完嶺上牌、打牌時才翻開。", "明杠与加杠的指示牌，要等摸完岭上牌、打牌时才翻开。";
    NO_INDICATOR_DUE: "No kan is waiting for an indicator.", "目前沒有要翻指示牌的槓。", "目前没有要翻指示牌的杠。";
    too_many(tile, copies): "One {tile} too many: a set of tiles has only {copies}.", "{tile}太多了：一副牌只有 {copies} 張。", "{tile}太多了：一副牌只有 {copies} 张。";
    not_held(tile): "The hand does not hold the {tile} that this needs.", "手牌裡沒有所需的{tile}。", "手牌里没有所需的{tile}。";
    too_many_plain(tile, red): "One {tile} too many: a set has only 3 plain ones. The fourth is the red five, written `{red}`.", "{tile}太多了：一副牌只有 3 張普通的，第四張是赤五，寫作 `{red}`。", "{tile}太多了：一副牌只有 3 张普通的，第四张是赤五，写作 `{red}`。";
    too_few_held(tile, held, needed): "This needs {needed} of {tile} from the hand, which holds only {held}.", "這需要從手牌拿出 {needed} 張{tile}，但手上只有 {held} 張。", "这需要从手牌拿出 {needed} 张{tile}，但手上只有 {held} 张。";
    held_is_red(tile, red): "The hand is short of a plain {tile}: it holds the red five, written `{red}`.", "手牌少一張普通的{tile}：手上那張是赤五，寫作 `{red}`。", "手牌少一张普通的{tile}：手上那张是赤五，写作 `{red}`。";
    held_is_plain(red, plain): "The hand does not hold the {red}: it holds a plain five, written `{plain}`.", "手牌裡沒有{red}：手上的是普通的五，寫作 `{plain}`。", "手牌里没有{red}：手上的是普通的五，写作 `{plain}`。";
    already_called(seat, call): "Seat {seat} has already called that discard ({call}).", "這張捨牌已經被座位 {seat} {call}走了。", "这张舍牌已经被座位 {seat} {call}走了。";
    ADDED_TILE_CALLED: "A tile added to a pon is no discard: it can be won on, but not called.", "加槓的牌不是捨牌：可以搶槓，但不能吃、碰、槓。", "加杠的牌不是舍牌：可以抢杠，但不能吃、碰、杠。";
    already_pon(tile): "This player already has a pon of {tile}. The fourth joins it only from their own hand, by `kakan`.", "這位玩家已經碰了{tile}。第四張只能從自己的手牌加槓（`kakan`）。", "这位玩家已经碰了{tile}。第四张只能从自己的手牌加杠（`kakan`）。";
    pon_has_red(red, name): "The pon holds the {red}, so `consumed` must have `{name}` once.", "碰的那組牌含{red}，`consumed` 應該恰好有一張 `{name}`。", "碰的那组牌含{red}，`consumed` 应该恰好有一张 `{name}`。";
    pon_lacks_red(red, name): "The pon does not hold the {red}, so `consumed` must not have `{name}`.", "碰的那組牌不含{red}，`consumed` 不應該有 `{name}`。", "碰的那组牌不含{red}，`consumed` 不应该有 `{name}`。";
    PARTLY_HIDDEN: "A draw is `?` if that seat's hand was dealt hidden, and otherwise a tile.", "配牌隱藏的座位，摸的牌要寫 `?`；其他座位則要寫明是哪張牌。", "配牌隐藏的座位，摸的牌要写 `?`；其他座位则要写明是哪张牌。";
    HIDDEN_AT_THE_END: "A hand with hidden tiles cannot be settled. Save the log again once the hand is over.", "有隱藏手牌的一局無法結算。請在這一局結束後重新儲存牌譜。", "有隐藏手牌的一局无法结算。请在这一局结束后重新保存牌谱。";
    not_just_drawn(tile): "{tile} is not the tile just drawn, so `tsumogiri` must be false.", "{tile}不是剛摸到的牌，`tsumogiri` 應該是 false。", "{tile}不是刚摸到的牌，`tsumogiri` 应该是 false。";
    only_just_drawn(tile): "The only {tile} held is the tile just drawn, so `tsumogiri` must be true.", "手上唯一的{tile}是剛摸到的，`tsumogiri` 應該是 true。", "手上唯一的{tile}是刚摸到的，`tsumogiri` 应该是 true。";
    swap_call(tile): "Swap-calling is banned: {tile} cannot be discarded straight after that call.", "禁止食替：鳴牌後不能馬上打{tile}。", "禁止食替：鸣牌后不能马上打{tile}。";
    NO_DISCARD_LEFT: "This call would leave only discards that are banned as swap-calling.", "這樣鳴牌後，剩下的牌都因禁止食替而不能打。", "这样鸣牌后，剩下的牌都因禁止食替而不能打。";
    NOT_A_RUN: "A chi needs three tiles in a row, in one suit.", "吃必須是同一花色的三張連續的牌。", "吃必须是同一花色的三张连续的牌。";
    NOT_ALIKE: "A pon or kan needs tiles of one kind.", "碰與槓必須是相同的牌。", "碰与杠必须是相同的牌。";
    OWN_DISCARD: "Nobody can call or win on a tile that they let go themselves.", "自己打出的牌，不能自己鳴牌或榮和。", "自己打出的牌，不能自己鸣牌或荣和。";
    not_on_offer(tile, seat): "`pai` or `target` is wrong: the tile in play is {tile}, from seat {seat}.", "`pai` 或 `target` 不對：目前的牌是座位 {seat} 的{tile}。", "`pai` 或 `target` 不对：当前的牌是座位 {seat} 的{tile}。";
    CHI_FROM_AFAR: "Only the next seat may chi a discard.", "只有下家可以吃。", "只有下家可以吃。";
    KAN_AFTER_CALL: "A closed or added kan follows a draw, never a chi or pon.", "暗槓與加槓只能在摸牌後進行，吃、碰之後不行。", "暗杠与加杠只能在摸牌后进行，吃、碰之后不行。";
    KAN_WITHOUT_DRAW: "A kan needs a draw left in the wall.", "牌山已摸完，不能開槓。", "牌山已摸完，不能开杠。";
    FIFTH_KAN: "There are four kans on the table already.", "場上已經有四個槓。", "场上已经有四个杠。";
    NO_SUCH_PON: "An added kan needs the player's own pon of those tiles.", "加槓必須加在自己碰過的同一組牌上。", "加杠必须加在自己碰过的同一组牌上。";
    KAN_CHANGES_WAITS: "In riichi, a closed kan must use the tile just drawn and leave the waits as they are.", "立直後的暗槓必須用剛摸到的牌，而且不能改變聽牌。", "立直后的暗杠必须用刚摸到的牌，而且不能改变听牌。";
    LOCKED_BY_RIICHI: "A hand in riichi cannot change: it discards what it draws.", "立直後不能改變手牌，只能打出摸到的牌。", "立直后不能改变手牌，只能打出摸到的牌。";
    RIICHI_OPEN: "Riichi needs a closed hand.", "門清才能立直。", "门清才能立直。";
    RIICHI_TWICE: "This player has declared riichi already.", "這位玩家已經立直了。", "这位玩家已经立直了。";
    RIICHI_POINTS: "Riichi needs 1,000 points or more.", "至少要有 1000 點才能立直。", "至少要有 1000 点才能立直。";
    RIICHI_LATE: "Riichi needs four or more draws left.", "牌山至少要剩四張才能立直。", "牌山至少要剩四张才能立直。";
    RIICHI_NOT_READY: "Riichi needs a discard that leaves the hand ready.", "立直時，打出一張後必須聽牌。", "立直时，打出一张后必须听牌。";
    NOTHING_TO_WIN_ON: "There is no tile to win on. A win follows one's own draw, a discard or an added kan.", "目前沒有可以和的牌：只能和自己摸的牌、別人的捨牌或加槓的牌。", "目前没有可以和的牌：只能和自己摸的牌、别人的舍牌或加杠的牌。";
    not_complete(tile): "{tile} does not complete the hand.", "{tile}不是這手牌聽的牌。", "{tile}不是这手牌听的牌。";
    NO_YAKU: "No yaku: the hand is complete, but a win needs a yaku, and dora are not one.", "無役：牌型已完成，但和牌需要役，寶牌不算役。", "无役：牌型已完成，但和牌需要役，宝牌不算役。";
    furiten_discarded(tile): "Furiten: the hand waits on {tile}, which is among its own discards, so it can win only by tsumo.", "振聽：所聽的{tile}自己打過，所以只能自摸。", "振听：所听的{tile}自己打过，所以只能自摸。";
    furiten_this_turn(tile): "Furiten: {tile} went by, so there is no ron until this hand's next discard.", "同巡振聽：剛才放過了{tile}，下次打牌前不能榮和。", "同巡振听：刚才放过了{tile}，下次打牌前不能荣和。";
    furiten_in_riichi(tile): "Furiten: {tile} went by after riichi, so this hand can win only by tsumo.", "立直振聽：立直後放過了{tile}，本局只能自摸。", "立直振听：立直后放过了{tile}，本局只能自摸。";
    RON_TOO_LATE: "A ron on a riichi discard comes before `reach_accepted`.", "榮和立直宣言牌必須在 `reach_accepted` 之前。", "荣和立直宣言牌必须在 `reach_accepted` 之前。";
    RON_OUT_OF_ORDER: "Wins on one tile come in turn order after the discarder.", "多家榮和同一張牌時，必須從放銃者起按行牌順序排列。", "多家荣和同一张牌时，必须从放铳者起按行牌顺序排列。";
    NO_TRIPLE_RON: "A triple ron needs three players who can win on the tile.", "三家和需要三位玩家都能榮和這張牌。", "三家和需要三位玩家都能荣和这张牌。";
    ura_count(count): "`ura_markers` needs {count} {count|tile|tiles}: one for each indicator turned.", "`ura_markers` 應有 {count} 張：每張已翻開的指示牌各一張。", "`ura_markers` 应有 {count} 张：每张已翻开的指示牌各一张。";
    URA_DIFFER: "All winners must have the same `ura_markers`.", "各和牌者的 `ura_markers` 必須相同。", "各和牌者的 `ura_markers` 必须相同。";
    NINE_TERMINALS_LATE: "A player can abort the hand only on their first draw, with no call or kan before it.", "九種九牌只能在第一次摸牌、且之前無人鳴牌或開槓時宣告。", "九种九牌只能在第一次摸牌、且之前无人鸣牌或开杠时宣告。";
    NINE_TERMINALS_FEW: "Aborting the hand needs nine kinds of terminals and honours.", "九種九牌需要九種不同的么九牌。", "九种九牌需要九种不同的幺九牌。";
}
