use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "An old game has three suits, ranked 1 to 9, with four copies of each tile. Five tiles win when they make a pair and a meld. A meld is a triplet (three of the same tile) or a run (three ranks in a row in one suit).\nYou hold four tiles. Find every fifth tile that would win.",
        "一種古老的紙牌有三種花色，點數 1 到 9，每種牌各四張。五張牌能分成一個對子和一組面子就算胡。面子是刻子（三張相同）或順子（同花色連續三張）。\n你手上有四張牌。找出所有能讓你胡的第五張。",
        "一种古老的纸牌有三种花色，点数 1 到 9，每种牌各四张。五张牌能分成一个对子和一组面子就算胡牌。面子是刻子（三张相同）或顺子（同花色连续三张）。\n你手里有四张牌。找出所有能让你胡牌的第五张。",
    ),
    input_format: phrase!(
        "Four tiles, each a rank and a suit: `T` for bamboo, `B` for circles, `W` for characters. Chinese suit names work too, and the spaces may be left out.",
        "四張牌，每張先寫點數再寫花色：`T` 是條，`B` 是餅，`W` 是萬。也可以寫中文花色，空格可省略。",
        "四张牌，每张先写点数再写花色：`T` 是条，`B` 是饼，`W` 是万。也可以写中文花色，空格可省略。",
    ),
    output_format: phrase!(
        "Every winning tile followed by a full stop, in the order T, B, W and then by rank. `No jiaor` if there is none.",
        "先依 T、B、W，再依點數的順序，印出每張能胡的牌，每張後面加一個句點。一張也沒有就印 `No jiaor`。",
        "先按 T、B、W，再按点数的顺序，输出每张能胡的牌，每张后面加一个句点。一张也没有就输出 `No jiaor`。",
    ),
    samples: &[
        Sample { name: phrase!("Either end", "兩面聽", "两面听"), input: "4B 4B 3T 4T\n" },
        Sample { name: phrase!("Two pairs", "兩個對子", "两个对子"), input: "1T 6W 6W 1T\n" },
        Sample { name: phrase!("Three ways", "三面聽", "三面听"), input: "5W 5W 5W 6W\n" },
        Sample { name: phrase!("Not ready", "沒有聽牌", "没有听牌"), input: "1T 4B 7W 9W\n" },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Stopping at the first pair", "只試第一個對子", "只试第一个对子"),
            why: phrase!(
                "With two pairs in hand, either may be the pair while the other grows into a triplet. Try every pair.",
                "手上有兩個對子時，任何一個都可以當對子，另一個湊成刻子。每個對子都要試。",
                "手里有两个对子时，任何一个都可以当对子，另一个凑成刻子。每个对子都要试。",
            ),
            input: "1T 1T 2T 2T\n",
        },
        Mistake {
            name: phrase!(
                "Forgetting that the new tile can make the pair",
                "忘了新牌也能湊對子",
                "忘了新牌也能凑对子"
            ),
            why: phrase!(
                "Here the meld is already complete, and the lone tile waits for its twin.",
                "這手牌的面子已經齊了，等的是和單張相同的那張牌。",
                "这手牌的面子已经齐了，等的是和单张相同的那张牌。",
            ),
            input: "1T 8B 8B 8B\n",
        },
        Mistake {
            name: phrase!("Running off the end of a suit", "順子超出點數範圍", "顺子超出点数范围"),
            why: phrase!(
                "1 and 2 wait for a 3 alone: there is no rank 0, and no rank 10 after 8 and 9.",
                "1、2 只能等 3：沒有 0 點；8、9 之後也沒有 10 點。",
                "1、2 只能等 3：没有 0 点；8、9 之后也没有 10 点。",
            ),
            input: "1T 1T 1T 2T\n",
        },
        Mistake {
            name: phrase!("A run across two suits", "順子跨越花色", "顺子跨越花色"),
            why: phrase!(
                "In one array of 27, 9T and 1B are neighbours, but they never form a run. A run must start at rank 7 or lower.",
                "在 27 格的陣列裡，9T 和 1B 相鄰，卻不能連成順子。順子的第一張最大是 7。",
                "在 27 格的数组里，9T 和 1B 相邻，却不能连成顺子。顺子的第一张最大是 7。",
            ),
            input: "9T 1B 5W 5W\n",
        },
        Mistake {
            name: phrase!("Waiting for a fifth copy", "等第五張相同的牌", "等第五张相同的牌"),
            why: phrase!(
                "Five of one tile would be a pair and a triplet, but you already hold all four.",
                "五張相同的牌雖然可以分成對子和刻子，但四張已全在你手上。",
                "五张相同的牌虽然可以分成对子和刻子，但四张已全在你手里。",
            ),
            input: "7B 7B 7B 7B\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "1T to 9T, then 1B to 9B, then 1W to 9W",
                "依序是 1T 到 9T、1B 到 9B、1W 到 9W",
                "依次是 1T 到 9T、1B 到 9B、1W 到 9W"
            ),
            phrase!(
                "Are the three tiles in count a triplet or a run?",
                "count 裡的三張牌是刻子或順子嗎？",
                "count 里的三张牌是刻子或顺子吗？"
            ),
            phrase!(
                "Are the five tiles in count a pair and a meld?",
                "count 裡的五張牌是對子加面子嗎？",
                "count 里的五张牌是对子加面子吗？"
            ),
        ],
    ),
};

phrases! {
    A_TILE: "a tile such as 4B: a rank from 1 to 9, then T, B or W", "一張牌，例如 4B：先寫點數 1 到 9，再寫 T、B 或 W", "一张牌，例如 4B：先写点数 1 到 9，再写 T、B 或 W";
    suit_after(rank): "a suit after the {rank}: T, B or W", "{rank} 後面的花色（T、B 或 W）", "{rank} 后面的花色（T、B 或 W）";
    more_tiles(n): "{n} more {n|tile|tiles}, to make four", "{n} 張牌，湊足四張", "{n} 张牌，凑足四张";
    FOUR_TILES: "the four tiles", "四張牌", "四张牌";
    too_many(word): "{word} comes after the fourth tile. Expected exactly four tiles.", "第四張牌之後多出了{word}。手牌應剛好四張。", "第四张牌之后多出了{word}。手牌应正好四张。";
    NOT_READY: "None of the 27 tiles makes a pair and a meld, so the answer is `No jiaor`: the hand is not ready.", "27 種牌都湊不成對子加面子，所以答案是 `No jiaor`（沒有叫，即沒有聽牌）。", "27 种牌都凑不成对子加面子，所以答案是 `No jiaor`（没有叫，即没有听牌）。";

    COUNTS: "The hand is counted into an array of 27, so the order of its tiles no longer matters.", "把手牌記進 27 格的計數陣列，牌的先後順序就不再重要。", "把手牌记进 27 格的计数数组，牌的先后顺序就不再重要。";
    draws(tile): "{tile} joins the hand on trial; it is close to a tile you hold, so it might help.", "試著把 {tile} 加進手牌；它靠近手上的牌，也許有用。", "试着把 {tile} 加进手牌；它靠近手里的牌，也许有用。";
    fifth_copy(tile): "{tile} is struck out: you hold all four, and there is no fifth.", "劃掉 {tile}：四張都在你手上，沒有第五張。", "划掉 {tile}：四张都在你手里，没有第五张。";
    no_pair(tile): "{tile} is struck out: all five tiles differ, so there is no pair.", "劃掉 {tile}：五張牌各不相同，沒有對子。", "划掉 {tile}：五张牌各不相同，没有对子。";
    mixed_suits(tile, pair, rest): "{tile} is struck out: the pair of {pair} leaves {rest}, which are not of one suit.", "劃掉 {tile}：拿走一對 {pair}，剩下的 {rest} 花色不同。", "划掉 {tile}：拿走一对 {pair}，剩下的 {rest} 花色不同。";
    not_in_a_row(tile, pair, rest): "{tile} is struck out: the pair of {pair} leaves {rest}, which are neither all alike nor in a row.", "劃掉 {tile}：拿走一對 {pair}，剩下的 {rest} 既非三張相同，也不連續。", "划掉 {tile}：拿走一对 {pair}，剩下的 {rest} 既非三张相同，也不连续。";
    tries_other_pair(tile, pair, rest): "With {tile}, the pair of {pair} leaves {rest}, which is no meld, so it goes back and the other pair is tried.", "加入 {tile} 後拿走一對 {pair}，剩下的 {rest} 不成面子，所以放回去，改試另一個對子。", "加入 {tile} 后拿走一对 {pair}，剩下的 {rest} 不成面子，所以放回去，改试另一个对子。";
    wins_by_triplet(tile, pair, rest): "{tile} wins: the pair of {pair} leaves the triplet {rest}.", "{tile} 能胡：拿走一對 {pair}，剩下刻子 {rest}。", "{tile} 能胡：拿走一对 {pair}，剩下刻子 {rest}。";
    wins_by_run(tile, pair, rest): "{tile} wins: the pair of {pair} leaves the run {rest}.", "{tile} 能胡：拿走一對 {pair}，剩下順子 {rest}。", "{tile} 能胡：拿走一对 {pair}，剩下顺子 {rest}。";
    ends(tiles): "All 27 were tried in the order of the output, so the answer needs no sorting: {tiles}.", "27 種牌正是依輸出的順序試的，所以答案不必再排序：{tiles}。", "27 种牌正是按输出的顺序试的，所以答案不必再排序：{tiles}。";
    ask_wins(tile): "Does {tile} make a pair and a meld?", "加上 {tile} 能分成對子和面子嗎？", "加上 {tile} 能分成对子和面子吗？";
    WINS: "It wins", "能胡", "能胡";
    DOES_NOT_WIN: "It does not", "不能", "不能";
}
