//! The rules of xiangqi that a program must know.

use crate::exercises::checks::FinePrint;
use crate::i18n::{Phrase, Text, phrase};

pub const FINE_PRINT: &[FinePrint] = &[
    FinePrint {
        title: phrase!("How the pieces move", "棋子的走法", "棋子的走法"),
        rules: || MOVES.map(Text::from).into(),
    },
    FinePrint {
        title: phrase!("What makes a board invalid", "什麼樣的盤面不合法", "什么样的局面不合法"),
        rules: || FAULTS.map(Text::from).into(),
    },
];

#[rustfmt::skip]
const MOVES: [Phrase; 9] = [
    phrase!("A point is (row, column). These rules are Red's; for Black, read row i as row 9 − i.", "位置寫成（列, 欄）。以下是紅方的規則；黑方把第 i 列換成第 9 − i 列。", "位置写成（行, 列）。以下是红方的规则；黑方把第 i 行换成第 9 − i 行。"),
    phrase!("`General`: one step straight, within the palace, which is rows 0 to 2 and columns 3 to 5.", "`General`（帥）：直走或橫走一步，不出九宮（第 0 到 2 列、第 3 到 5 欄）。", "`General`（帅）：直走或横走一步，不出九宫（第 0 到 2 行、第 3 到 5 列）。"),
    phrase!("`Advisor`: one step diagonally, within the palace.", "`Advisor`（仕）：斜走一步，不出九宮。", "`Advisor`（仕）：斜走一步，不出九宫。"),
    phrase!("`Elephant`: two steps diagonally over an empty point, within rows 0 to 4.", "`Elephant`（相）：斜走兩步，象眼不能有子，不能過河（只在第 0 到 4 列）。", "`Elephant`（相）：斜走两步，象眼不能有子，不能过河（只在第 0 到 4 行）。"),
    phrase!("`Horse`: one step straight to an empty point, its leg, and then one diagonally onward.", "`Horse`（傌）：先直走或橫走一步，再往外斜走一步；第一步的位置（馬腳）不能有子。", "`Horse`（马）：先直走或横走一步，再向外斜走一步；第一步的位置（马腿）不能有子。"),
    phrase!("`Chariot`: any distance straight, over empty points.", "`Chariot`（俥）：直走或橫走任意步，中間不能有子。", "`Chariot`（车）：直走或横走任意步，中间不能有子。"),
    phrase!("`Cannon`: as the chariot, but it captures only over exactly one piece, its screen.", "`Cannon`（炮）：走法和俥相同，但吃子時中間要剛好隔一個子（炮架）。", "`Cannon`（炮）：走法和车相同，但吃子时中间要正好隔一个子（炮架）。"),
    phrase!("`Soldier`: one step forward. From row 5 on, one step sideways too.", "`Soldier`（兵）：往前一步；過河後（第 5 列起）也可以橫走一步。", "`Soldier`（兵）：向前一步；过河后（第 5 行起）也可以横走一步。"),
    phrase!("No move may leave Red's general attacked. None but the general's own may leave the generals facing, with nothing between them on one column.", "走完之後，紅帥不能被將軍；除了帥自己走出去之外，也不能讓將帥照面（在同一欄而且中間沒有子）。", "走完之后，红帅不能被将军；除了帅自己走出去之外，也不能让将帅照面（在同一列而且中间没有子）。"),
];

#[rustfmt::skip]
const FAULTS: [Phrase; 7] = [
    phrase!("A code that is not 0, 1 to 7 or 11 to 17.", "出現 0、1 到 7、11 到 17 以外的代碼。", "出现 0、1 到 7、11 到 17 以外的代码。"),
    phrase!("A side without exactly one general, or with more than five soldiers, or more than two of any other piece.", "某一方的將帥不是剛好一個，兵卒超過五個，或其他任何一種棋子超過兩個。", "某一方的将帅不是正好一个，兵卒超过五个，或其他任何一种棋子超过两个。"),
    phrase!("A general outside the palace, or an advisor anywhere but (0,3), (0,5), (1,4), (2,3) and (2,5).", "帥不在九宮裡，或仕不在 (0,3)、(0,5)、(1,4)、(2,3)、(2,5)。", "帅不在九宫里，或仕不在 (0,3)、(0,5)、(1,4)、(2,3)、(2,5)。"),
    phrase!("An elephant anywhere but (0,2), (0,6), (2,0), (2,4), (2,8), (4,2) and (4,6).", "相不在 (0,2)、(0,6)、(2,0)、(2,4)、(2,8)、(4,2)、(4,6)。", "相不在 (0,2)、(0,6)、(2,0)、(2,4)、(2,8)、(4,2)、(4,6)。"),
    phrase!("A soldier on rows 0 to 2, or in an odd column of row 3 or 4, or two soldiers in one column of those two rows.", "兵在第 0 到 2 列、在第 3 或 4 列的奇數欄，或這兩列的同一欄有兩個兵。", "兵在第 0 到 2 行、在第 3 或 4 行的奇数列，或这两行的同一列有两个兵。"),
    phrase!("Any of those for Black, with row i read as row 9 − i.", "黑方有上述任何一種情形（把第 i 列換成第 9 − i 列）。", "黑方有上述任何一种情形（把第 i 行换成第 9 − i 行）。"),
    phrase!("The generals face each other.", "將帥照面。", "将帅照面。"),
];
