use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "Read two polynomials, f and g. Print them, then the derivative of their product and the derivative of their quotient.\nThe quotient rule is (gf′ − fg′) / g². Cancel the common power of x, and nothing else.",
        "讀入兩個多項式 f 和 g。先印出它們，再印出兩者之積的導函數，以及兩者之商的導函數。\n商的微分公式是 (gf′ − fg′) / g²。只約去分子分母共同的 x 次方，其他不約分。",
        "读入两个多项式 f 和 g。先输出它们，再输出两者之积的导数，以及两者之商的导数。\n商的求导法则是 (gf′ − fg′) / g²。只约去分子分母共同的 x 的幂，其他不约分。",
    ),
    input_format: phrase!(
        "Four lines: the degree of f (0 to 255), its `int32_t` coefficients from the highest power down, then the same for g. The first coefficient is not 0, unless the degree is 0.",
        "四行：f 的次數（0 到 255）、由最高次項起的 `int32_t` 係數，接著是 g 的次數和係數。除非次數是 0，否則第一個係數不能是 0。",
        "四行：f 的次数（0 到 255）、从最高次项起的 `int32_t` 系数，接着是 g 的次数和系数。除非次数是 0，否则第一个系数不能是 0。",
    ),
    output_format: phrase!(
        "f and g with spaces round their signs, then both derivatives with none. The fraction's bar is as long as its longer part.\nIf g is 0, the fraction is 0 over 0; otherwise a zero numerator gives 0 over 1. Coefficients are exact, even past 64 bits.",
        "f 和 g 的加減號兩側有空格，兩個導函數則沒有。分數線與分子、分母中較長的一個等長。\ng 是 0 時，分子和分母都印 0；其他情況下若分子是 0，分母就印 1。係數即使超過 64 位元也要精確。",
        "f 和 g 的加减号两侧有空格，两个导数则没有。分数线与分子、分母中较长的一个等长。\ng 是 0 时，分子和分母都输出 0；其他情况下若分子是 0，分母就输出 1。系数即使超过 64 位也要精确。",
    ),
    samples: &[
        Sample {
            name: phrase!("The course's example", "課程範例", "课程样例"),
            input: "2\n1 0 1\n2\n1 0 0\n",
        },
        Sample {
            name: phrase!("A full grid", "每項都有係數", "每项都有系数"),
            input: "3\n2 -3 1 4\n2\n1 2 -5\n",
        },
        Sample { name: phrase!("Dividing by zero", "除以零", "除以零"), input: "1\n2 1\n0\n0\n" },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Subtracting the wrong way round", "分子減反了", "分子减反了"),
            why: phrase!(
                "The numerator is gf′ − fg′. The other order changes every sign: 1/x falls, so its derivative must be negative.",
                "分子是 gf′ − fg′，減反了每一項都會變號。1/x 是遞減的，導函數一定是負的。",
                "分子是 gf′ − fg′，减反了每一项都会变号。1/x 是递减的，导数一定是负的。",
            ),
            input: "0\n1\n1\n1 0\n",
        },
        Mistake {
            name: phrase!(
                "Printing `1x`, `x^1` or `+-`",
                "印出 `1x`、`x^1` 或 `+-`",
                "输出 `1x`、`x^1` 或 `+-`"
            ),
            why: phrase!(
                "A coefficient of 1 or -1 shows only its sign, except in the constant term. Terms with coefficient 0 are left out.",
                "係數是 1 或 -1 時只印正負號，但常數項例外。係數是 0 的項不印。",
                "系数是 1 或 -1 时只输出正负号，但常数项例外。系数是 0 的项不输出。",
            ),
            input: "3\n-1 0 -1 -1\n1\n1 1\n",
        },
        Mistake {
            name: phrase!("Printing nothing for zero", "結果是零時什麼都沒印", "结果是零时什么都没输出"),
            why: phrase!(
                "When f is a multiple of g, every term of the numerator cancels. A loop that skips zero terms must still print `0`.",
                "f 是 g 的常數倍時，分子每一項都會消掉。略過零項的迴圈最後仍要印出 `0`。",
                "f 是 g 的常数倍时，分子每一项都会消掉。跳过零项的循环最后仍要输出 `0`。",
            ),
            input: "1\n6 2\n1\n3 1\n",
        },
        Mistake {
            name: phrase!("Trusting `int64_t`", "以為 `int64_t` 一定夠用", "以为 `int64_t` 一定够用"),
            why: phrase!(
                "One product of two `int32_t` values just fits in 64 bits. A sum of three may not, and differentiating multiplies it again.",
                "兩個 `int32_t` 相乘剛好放得進 64 位元，但三個乘積相加就可能放不下，微分時還要再乘一次。",
                "两个 `int32_t` 相乘刚好放得进 64 位，但三个乘积相加就可能放不下，求导时还要再乘一次。",
            ),
            input: "2\n2000000000 2000000000 2000000000\n2\n2000000000 2000000000 1900000000\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "Results pass 64 bits. GCC and Clang have a 128-bit integer.",
                "結果會超過 64 位元。GCC 和 Clang 有 128 位元的整數。",
                "结果会超过 64 位。GCC 和 Clang 有 128 位整数。"
            ),
            phrase!(
                "A polynomial is an array: p[k] is the coefficient of x^k.",
                "多項式用陣列表示：p[k] 是 x^k 的係數。",
                "多项式用数组表示：p[k] 是 x^k 的系数。"
            ),
            phrase!(
                "printf has no format for 128 bits. Returns the text's end.",
                "printf 沒有 128 位元的格式。回傳字串的結尾。",
                "printf 没有 128 位的格式。返回字符串的末尾。"
            ),
            phrase!(
                "Writes p divided by x^cut, with gap on each side of a sign.",
                "寫出 p 除以 x^cut 的結果，正負號兩邊各放一個 gap。",
                "写出 p 除以 x^cut 的结果，正负号两边各放一个 gap。"
            ),
        ],
    ),
};

phrases! {
    degree(name): "the degree of {name}", "{name} 的次數", "{name} 的次数";
    coefficients(name): "the coefficients of {name}", "{name} 的係數", "{name} 的系数";
    coefficient(name, power): "the coefficient of x^{power} in {name}", "{name} 的 x^{power} 項係數", "{name} 的 x^{power} 项系数";
    degree_stands_alone(word, name): "{word} follows the degree of {name}. Expected the degree alone, and the coefficients on the next line.", "{name} 的次數後面多了{word}。次數應單獨一行，係數寫在下一行。", "{name} 的次数后面多了{word}。次数应单独一行，系数写在下一行。";
    miscount(name, degree, needed, found): "{name} has degree {degree}, so it needs {needed} {needed|coefficient|coefficients} on this line. There {found|is|are} {found}.", "{name} 是 {degree} 次，這一行應有 {needed} 個係數，現在有 {found} 個。", "{name} 是 {degree} 次，这一行应有 {needed} 个系数，现在有 {found} 个。";
    leading_zero(name, degree): "The first coefficient is 0, so {name} would not have degree {degree}. Expected another number, or a lower degree.", "第一個係數是 0，{name} 就不是 {degree} 次了。請改用其他數，或降低次數。", "第一个系数是 0，{name} 就不是 {degree} 次了。请改用其他数，或降低次数。";
    rest_of(name): "the rest of {name}(x)", "{name}(x) 其餘的部分", "{name}(x) 其余的部分";
    not_a_term(written): "Expected a term such as 3x^2, -x or 5, but found “{written}”.", "這裡應是 3x^2、-x 或 5 這樣的項，而不是「{written}」。", "这里应是 3x^2、-x 或 5 这样的项，而不是“{written}”。";
    power_too_high(power): "The power {power} is too high. Expected 0 to 255.", "{power} 次太高了，應是 0 到 255。", "{power} 次太高了，应是 0 到 255。";
    coefficient_too_large(value): "The coefficient {value} is out of range. Expected -2147483648 to 2147483647.", "係數 {value} 超出範圍，應是 -2147483648 到 2147483647。", "系数 {value} 超出范围，应是 -2147483648 到 2147483647。";
    DIVIDES_BY_ZERO: "g is 0, so f/g has no value anywhere; the course prints 0 over 0.", "g 是 0，f/g 處處沒有定義；課程規定分子和分母都印 0。", "g 是 0，f/g 处处没有定义；课程规定分子和分母都输出 0。";
    first_overflow(name, power, value): "64 bits are not enough: in {name}, the coefficient of x^{power} is {value}.", "64 位元不夠用：{name} 的 x^{power} 項係數是 {value}。", "64 位不够用：{name} 的 x^{power} 项系数是 {value}。";
    wraps(value, wrapped): "{value} passes 64 bits: an `int64_t` would wrap to {wrapped}.", "{value} 超過 64 位元，用 `int64_t` 會溢位成 {wrapped}。", "{value} 超过 64 位，用 `int64_t` 会溢出成 {wrapped}。";
    LAYS_GRID: "Every term of f multiplies every term of g, and products with the same power lie on one diagonal.", "f 的每一項都要乘上 g 的每一項；次方相同的乘積落在同一條斜線上。", "f 的每一项都要乘以 g 的每一项；次数相同的乘积落在同一条斜线上。";
    lone_cell(power, sum): "Only one cell has the power {power}, so that coefficient is {sum}.", "只有一格是 {power} 次，所以這一項的係數是 {sum}。", "只有一格是 {power} 次，所以这一项的系数是 {sum}。";
    sums_diagonal(power, addends, sum): "The cells on this diagonal all have the power {power}, so they add up: {addends} = {sum}.", "這條斜線上每一格都是 {power} 次，所以相加：{addends} = {sum}。", "这条斜线上每一格都是 {power} 次，所以相加：{addends} = {sum}。";
    sums_long_diagonal(power, count, sum): "The {count} cells on this diagonal all have the power {power}, and add up to {sum}.", "這條斜線上的 {count} 格都是 {power} 次，相加得 {sum}。", "这条斜线上的 {count} 格都是 {power} 次，相加得 {sum}。";
    derives(before, after, power): "`{before}` becomes `{after}`: the coefficient is multiplied by {power}, and the power drops by one.", "`{before}` 變成 `{after}`：係數乘以 {power}，次方減一。", "`{before}` 变成 `{after}`：系数乘以 {power}，次数减一。";
    no_term(power): "There is no term with the power {power}, so nothing comes of it.", "沒有 {power} 次項，微分後也就沒有對應的項。", "没有 {power} 次项，求导后也就没有对应的项。";
    drops_constant(value): "The constant {value} never changes, so it drops out and (fg)′ is complete.", "常數 {value} 不會變，微分後消失，(fg)′ 便完成了。", "常数 {value} 不会变，求导后消失，(fg)′ 就完成了。";
    FINDS_DF: "The quotient rule needs f′, so f is differentiated term by term.", "商的微分公式要用到 f′，所以把 f 逐項微分。", "商的求导法则要用到 f′，所以对 f 逐项求导。";
    FINDS_DG: "It needs g′ too, found in the same way.", "公式也要用到 g′，求法相同。", "法则也要用到 g′，求法相同。";
    FINDS_G_DF: "The numerator starts with the bottom times the derivative of the top: gf′.", "分子的前半是分母乘上分子的導函數：gf′。", "分子的前半是分母乘以分子的导数：gf′。";
    FINDS_F_DG: "Its other half is the top times the derivative of the bottom: fg′.", "後半是分子乘上分母的導函數：fg′。", "后半是分子乘以分母的导数：fg′。";
    SUBTRACTS: "fg′ is taken from gf′, power by power, to give the numerator.", "gf′ 逐項減去 fg′，得到分子。", "gf′ 逐项减去 fg′，得到分子。";
    SQUARES: "The denominator is g times itself.", "分母是 g 乘上自己。", "分母是 g 乘以自己。";
    cancels(factor): "Every term above and below the bar contains `{factor}`, so it is cancelled.", "分子和分母的每一項都含有 `{factor}`，所以把它約去。", "分子和分母的每一项都含有 `{factor}`，所以把它约去。";
    NOTHING_CANCELS: "There is a constant term, so no power of x can be cancelled.", "因為有常數項，所以沒有 x 可以約去。", "因为有常数项，所以没有 x 可以约去。";
    ZERO_OVER_ONE: "The numerator is 0, so the fraction is written as 0 over 1.", "分子是 0，所以分母直接寫成 1。", "分子是 0，所以分母直接写成 1。";
    PRINTS: "Both derivatives are known, so they are printed from the highest power down.", "兩個導函數都求好了，於是由最高次項起印出。", "两个导数都求好了，于是从最高次项起输出。";
    ask_sum(power): "What is the coefficient of `x^{power}` in the product?", "乘積中 `x^{power}` 的係數是多少？", "乘积中 `x^{power}` 的系数是多少？";
    ask_derived(before, power): "Differentiate `{before}`. What is the coefficient of `x^{power}`?", "把 `{before}` 微分，`x^{power}` 的係數是多少？", "对 `{before}` 求导，`x^{power}` 的系数是多少？";
    ASK_CANCELLED: "Which power of x cancels? Answer 0 if none does.", "可以約去 x 的幾次方？不能約就答 0。", "可以约去 x 的几次方？不能约就答 0。";
}
