use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::phrase;

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Score a win in Japanese mahjong under Tenhou's rules: its yaku, its fu, and who pays what. Every way to read the hand is tried, and the one that pays most is taken.\nWith 13 tiles the page shows the waits, or how far the hand is from ready. Furiten is not checked.",
        "依天鳳規則計算日本麻將的和牌：役、符，以及誰付多少。每一種拆法都會試過，取點數最高的一種。\n只有 13 張時，頁面會顯示聽哪些牌，或離聽牌還有多遠。不檢查振聽。",
        "按天凤规则计算日本麻将的和牌：役、符，以及谁付多少。每一种拆法都会试过，取点数最高的一种。\n只有 13 张时，页面会显示听哪些牌，或离听牌还有多远。不检查振听。",
    ),
    input_format: phrase!(
        "Tiles are digits and then a suit: `m` man, `p` pin, `s` sou, `z` honours (1-4 East, South, West, North; 5-7 White, Green, Red). `0` is a red five.\nFirst the concealed tiles without the winning tile, then in any order: `ron 1m` or `tsumo 1m`; calls such as `chi 123m`, `pon 555z`, `kan 1111p` and `ankan 9999s`; `seat` and `round` with `E`, `S`, `W` or `N` (seat S and round E if left out); `dora` and `ura` with their indicators; `honba` and `sticks` with a number.\nAlso `riichi`, `double-riichi`, `ippatsu`, `haitei`, `houtei`, `rinshan`, `chankan`, `tenhou`, `chiihou`, and `double-yakuman` to allow double yakuman.\nEvery word and tile may be written in Chinese too, as in `自摸七筒 立直`.",
        "牌以數字加花色表示：`m` 萬、`p` 筒、`s` 索、`z` 字牌（1-4 東南西北，5-7 白發中）。`0` 是赤五。\n先寫手牌（不含和的那張），其餘順序不拘：`ron 1m` 或 `tsumo 1m`；鳴牌如 `chi 123m`、`pon 555z`、`kan 1111p`、`ankan 9999s`；`seat` 和 `round` 接 `E`、`S`、`W`、`N`（預設為南家、東場）；`dora` 和 `ura` 接指示牌；`honba` 和 `sticks` 接數字。\n另有 `riichi`、`double-riichi`、`ippatsu`、`haitei`、`houtei`、`rinshan`、`chankan`、`tenhou`、`chiihou`，以及承認雙倍役滿的 `double-yakuman`。\n每個詞和每張牌都可以寫中文，空格可省，例如 `123萬55筒78索 碰中中中 暗槓9999筒 自摸9索 東場 南家 寶牌指示牌北 1本場`。",
        "牌用数字加花色表示：`m` 万、`p` 筒、`s` 索、`z` 字牌（1-4 东南西北，5-7 白发中）。`0` 是赤五。\n先写手牌（不含和的那张），其余顺序不限：`ron 1m` 或 `tsumo 1m`；鸣牌如 `chi 123m`、`pon 555z`、`kan 1111p`、`ankan 9999s`；`seat` 和 `round` 接 `E`、`S`、`W`、`N`（默认为南家、东场）；`dora` 和 `ura` 接指示牌；`honba` 和 `sticks` 接数字。\n另有 `riichi`、`double-riichi`、`ippatsu`、`haitei`、`houtei`、`rinshan`、`chankan`、`tenhou`、`chiihou`，以及承认双倍役满的 `double-yakuman`。\n每个词和每张牌都可以写中文，空格可省，例如 `123万55筒78索 碰中中中 暗杠9999筒 自摸9索 东场 南家 宝牌指示牌北 1本场`。",
    ),
    output_format: phrase!(
        "One line for each yaku, by value and then by name; then the dora, the total, any limit, the payments and `Winner gets`. A complete hand with no yaku prints `No yaku`.",
        "每個役一行，先依番數、再依名稱排序；接著是寶牌、總計、滿貫等級（如有）、各家支付和 `Winner gets`。牌型完整但沒有役時印 `No yaku`。",
        "每个役一行，先按番数、再按名称排序；接着是宝牌、总计、满贯等级（如有）、各家支付和 `Winner gets`。牌型完整但没有役时输出 `No yaku`。",
    ),
    samples: &[
        Sample {
            name: phrase!("Riichi and pinfu", "立直平和", "立直平和"),
            input: "23m406p234789s99p ron 1m riichi dora 8s",
        },
        Sample {
            name: phrase!("Calls", "鳴牌", "鸣牌"),
            input: "123m55p78s pon 777z ankan 9999p tsumo 9s honba 1 sticks 1",
        },
        Sample {
            name: phrase!("Two readings", "兩種拆法", "两种拆法"),
            input: "11122233m789p99s tsumo 3m seat E",
        },
        Sample {
            name: phrase!("Nine gates", "九蓮寶燈", "九莲宝灯"),
            input: "1112345678999s ron 5s double-yakuman",
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Stopping at the first reading", "找到第一種拆法就停", "找到第一种拆法就停"),
            why: phrase!(
                "These tiles are seven pairs, but as four sequences they are Ryanpeikou, which pays more.",
                "這手牌是七對子，但拆成四組順子就是二盃口，點數更高。",
                "这手牌是七对子，但拆成四组顺子就是二杯口，点数更高。",
            ),
            input: "223344m66778p99s ron 8p",
        },
        Mistake {
            name: phrase!("Concealing a triplet won by ron", "把榮和的刻子當成暗刻", "把荣和的刻子当成暗刻"),
            why: phrase!(
                "A discard completes the fourth triplet, so this is three concealed triplets and not a yakuman.",
                "第四組刻子由別家打出的牌完成，所以只是三暗刻，不是役滿。",
                "第四组刻子由别家打出的牌完成，所以只是三暗刻，不是役满。",
            ),
            input: "222m444p66688s99p ron 8s",
        },
        Mistake {
            name: phrase!("Counting dora as a yaku", "把寶牌當成役", "把宝牌当成役"),
            why: phrase!(
                "Dora add to a hand that already has a yaku. Alone they win nothing.",
                "寶牌只在已經有役時加番，單靠寶牌不能和牌。",
                "宝牌只在已经有役时加番，单靠宝牌不能和牌。",
            ),
            input: "23m406p789s99p chi 234s ron 1m dora 8p",
        },
    ],
    listing: Listing::None,
};
