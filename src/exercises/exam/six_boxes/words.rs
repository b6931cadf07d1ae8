use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{Phrase, phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Six boxes stand in a ring, each holding 2. The player and the computer take turns with a die, the player first. A roll of n adds 2 to box n and takes 1 from each of its neighbours. Whoever makes a box negative loses.",
        "六個格子圍成一圈，每格一開始都是 2。玩家先擲，與電腦輪流擲骰子。擲出 n，第 n 格加 2，兩旁的格子各減 1。誰讓任何一格變成負數，誰就輸。",
        "六个格子围成一圈，每格起初是 2。玩家先掷，与电脑轮流掷骰子。掷出 n，第 n 格加 2，两旁的格子各减 1。谁让任何一格变成负数，谁就输。",
    ),
    input_format: phrase!(
        "The rolls so far, each from 1 to 6. There may be none, and none may follow the end of the game.",
        "到目前為止擲出的點數，每個是 1 到 6。可以一個也沒有；遊戲結束後不能再有點數。",
        "到目前为止掷出的点数，每个是 1 到 6。可以一个也没有；游戏结束后不能再有点数。",
    ),
    output_format: phrase!(
        "A `Box # :` row and a `Value :` row, three columns to a number. Each roll adds a line such as `Player rolls a 4.` and a new `Value :` row.\nThe last line is `Player wins.`, `Computer wins.`, `Player to roll.` or `Computer to roll.`",
        "先印 `Box # :` 和 `Value :` 兩行，每個數佔三格。每擲一次，印一行如 `Player rolls a 4.`，再印新的 `Value :` 一行。\n最後一行是 `Player wins.`、`Computer wins.`、`Player to roll.` 或 `Computer to roll.`",
        "先输出 `Box # :` 和 `Value :` 两行，每个数占三列。每掷一次，输出一行如 `Player rolls a 4.`，再输出新的 `Value :` 一行。\n最后一行是 `Player wins.`、`Computer wins.`、`Player to roll.` 或 `Computer to roll.`",
    ),
    samples: &[
        Sample { name: phrase!("The exam's game", "試卷範例", "试卷样例"), input: "4 1 3 6 3\n" },
        Sample { name: phrase!("Before the first roll", "還沒擲骰子", "还没掷骰子"), input: "" },
        Sample { name: phrase!("Back to the start", "回到起點", "回到起点"), input: "1 2 3 4 5 6\n" },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Forgetting that it is a ring", "忘了格子圍成一圈", "忘了格子围成一圈"),
            why: phrase!(
                "Box 1's neighbour is box 6, not `box[0]`; box 6's is box 1, not `box[7]`, which is outside the array.",
                "第 1 格的鄰格是第 6 格，不是 `box[0]`；第 6 格的鄰格是第 1 格，不是陣列以外的 `box[7]`。",
                "第 1 格的邻格是第 6 格，不是 `box[0]`；第 6 格的邻格是第 1 格，不是数组之外的 `box[7]`。",
            ),
            input: "1 6\n",
        },
        Mistake {
            name: phrase!(
                "Wrapping with `(num + 1) % 6`",
                "用 `(num + 1) % 6` 繞圈",
                "用 `(num + 1) % 6` 绕圈"
            ),
            why: phrase!(
                "The boxes count from 1, so a roll of 5 gives box 0 instead of box 6. The next box is `num % 6 + 1`.",
                "格子從 1 起算，所以擲出 5 會得到第 0 格而不是第 6 格。下一格應是 `num % 6 + 1`。",
                "格子从 1 开始编号，所以掷出 5 会得到第 0 格而不是第 6 格。下一格应是 `num % 6 + 1`。",
            ),
            input: "5\n",
        },
        Mistake {
            name: phrase!("Ending the game at 0", "到 0 就結束遊戲", "到 0 就结束游戏"),
            why: phrase!(
                "An empty box is still in play. `endgame` must test `box[i] < 0`, not `box[i] <= 0`.",
                "格子是 0 時遊戲還沒結束。`endgame` 要檢查的是 `box[i] < 0`，不是 `box[i] <= 0`。",
                "格子是 0 时游戏还没结束。`endgame` 要判断的是 `box[i] < 0`，不是 `box[i] <= 0`。",
            ),
            input: "2 4\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[phrase!("box[0] is not used", "不使用 box[0]", "不使用 box[0]")],
    ),
};

pub const NAMES: [Phrase; 2] = [phrase!("player", "玩家", "玩家"), phrase!("computer", "電腦", "电脑")];
pub const TO_ROLL: [Phrase; 2] = [
    phrase!("Your turn.", "輪到你。", "轮到你。"),
    phrase!("The computer's turn.", "輪到電腦。", "轮到电脑。"),
];
pub const WINS: [Phrase; 2] =
    [phrase!("You win!", "你贏了！", "你赢了！"), phrase!("The computer wins.", "電腦贏了。", "电脑赢了。")];
pub const ROLL: [Phrase; 2] = [
    phrase!("Roll the die", "擲骰子", "掷骰子"),
    phrase!("Roll for the computer", "替電腦擲骰子", "替电脑掷骰子"),
];

phrases! {
    A_ROLL: "a roll of the die", "骰子的點數", "骰子的点数";
    after_the_end(word, roll, negative): "{word} comes after the end: roll {roll} made box {negative} negative. Expected no more rolls.", "{word}出現在遊戲結束之後：第 {roll} 次擲骰已讓第 {negative} 格變成負數，不應再有點數。", "{word}出现在游戏结束之后：第 {roll} 次掷骰已让第 {negative} 格变成负数，不应再有点数。";
    too_many(most): "The game is longer than the limit of {most} rolls.", "這局遊戲超過 {most} 次擲骰的上限。", "这局游戏超过 {most} 次掷骰的上限。";

    INIT: "`init` puts 2 in every box, so that each game starts the same.", "`init` 在每一格放入 2，讓每局遊戲的起點都一樣。", "`init` 在每一格放入 2，让每局游戏的起点都一样。";
    DISPLAYS: "`displaybox` prints the box numbers and, under them, what each box holds.", "`displaybox` 印出格子的編號，再在下面印出每格的值。", "`displaybox` 输出格子的编号，再在下面输出每格的值。";
    DISPLAYS_AGAIN: "The ring has changed, so its row of values is printed again.", "格子變了，所以再印一次各格的值。", "格子变了，所以再输出一次各格的值。";
    rolls(name, roll): "The {name} rolls a {roll}, so `rules({roll})` is called.", "{name}擲出 {roll}，於是呼叫 `rules({roll})`。", "{name}掷出 {roll}，于是调用 `rules({roll})`。";
    gains(number, value): "Box {number} was rolled, so it gains 2 and holds {value}.", "擲中第 {number} 格，所以它加 2，變成 {value}。", "掷中第 {number} 格，所以它加 2，变成 {value}。";
    loses(number, value): "Box {number} is a neighbour, so it loses 1 and holds {value}.", "第 {number} 格是鄰格，所以減 1，變成 {value}。", "第 {number} 格是邻格，所以减 1，变成 {value}。";
    loses_round_the_ring(number, roll, value): "The ring joins box {roll} to box {number}, so that one loses 1 and holds {value}.", "格子圍成一圈，第 {roll} 格與第 {number} 格相鄰，所以後者減 1，變成 {value}。", "格子围成一圈，第 {roll} 格与第 {number} 格相邻，所以后者减 1，变成 {value}。";
    GOES_ON: "No box is below 0, so `endgame` returns 0 and the die changes hands.", "沒有格子小於 0，所以 `endgame` 回傳 0，換對方擲骰子。", "没有格子小于 0，所以 `endgame` 返回 0，换对方掷骰子。";
    ends(negative, name): "Box {negative} is below 0, so `endgame` returns 1 and the {name}, who rolled, has lost.", "第 {negative} 格小於 0，所以 `endgame` 回傳 1，剛擲骰子的{name}輸了。", "第 {negative} 格小于 0，所以 `endgame` 返回 1，刚掷骰子的{name}输了。";
    other_wins(name): "The {name} wins, because the other side made a box negative.", "對方讓格子變成負數，所以{name}獲勝。", "对方让格子变成负数，所以{name}获胜。";
    out_of_rolls(name): "The input has no more rolls, so the game waits for the {name}.", "輸入裡沒有更多點數了，遊戲停在輪到{name}的時候。", "输入里没有更多点数了，游戏停在轮到{name}的时候。";
    ask_before(roll): "The box before box {roll} loses 1. Which box is that?", "第 {roll} 格的前一格要減 1。那是第幾格？", "第 {roll} 格的前一格要减 1。那是第几格？";
    ask_after(roll): "What will the box after box {roll} hold?", "第 {roll} 格的後一格會變成多少？", "第 {roll} 格的后一格会变成多少？";

    ring(values): "Boxes 1 to 6 hold {values}", "第 1 到 6 格依序是 {values}", "第 1 到 6 格依次是 {values}";
    last_roll(name, roll): "The {name} rolled a {roll}.", "{name}擲出 {roll}。", "{name}掷出 {roll}。";
    UNDO: "Undo", "復原", "撤销";
    NEW_GAME: "New game", "開新一局", "新开一局";
    YOUR_CHANCE: "Your exact chance of winning from here", "你從這裡獲勝的精確機率", "你从这里获胜的精确概率";
    PICK_A_FACE: "Or choose the next roll. Under each face is your chance after it.", "也可以指定下一個點數。點數下方是擲出後你的勝率。", "也可以指定下一个点数。点数下方是掷出后你的胜率。";
    face(roll, chance): "Roll a {roll}: {chance}", "擲出 {roll}：{chance}", "掷出 {roll}：{chance}";
    seed_note(seed): "Dice no. {seed}: this link always rolls the same faces, after an undo too.", "骰子編號 {seed}：這個連結擲出的點數永遠相同，復原後也一樣。", "骰子编号 {seed}：这个链接掷出的点数永远相同，撤销后也一样。";
    MEND_ROLLS: "Mend the rolls in the input, or start a new game.", "請修正輸入裡的點數，或開新一局。", "请改正输入里的点数，或新开一局。";

    SIMULATION: "Many games close in on the exact odds", "局數越多，越接近精確機率", "局数越多，越接近精确概率";
    simulation_note(exact): "Solving the game's equations gives the player {exact} from the start. Random games only approach that figure: a hundred times the games gain about one more digit.", "解出遊戲的聯立方程式，可知玩家開局的勝率是 {exact}。隨機對局只能逼近它：局數變成一百倍，精確度大約只多一位數。", "解出游戏的方程组，可知玩家开局的胜率是 {exact}。随机对局只能逼近它：局数变成一百倍，精度大约只提高一位。";
    SIMULATE: "Play 100,000 games", "模擬十萬局", "模拟十万局";
    simulated(games, wins, share, length): "The player won {wins} of {games} games ({share}); a game took {length} rolls on average.", "{games} 局中玩家贏了 {wins} 局（{share}）；平均每局擲 {length} 次。", "{games} 局中玩家赢了 {wins} 局（{share}）；平均每局掷 {length} 次。";
    CHART: "The player's share of wins as the games add up", "玩家勝率隨局數的變化", "玩家胜率随局数的变化";
    exact(chance): "exact: {chance}", "精確值 {chance}", "精确值 {chance}";
}
