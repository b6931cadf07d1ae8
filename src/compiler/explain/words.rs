//! Errors and warnings, in plain words.

use crate::i18n::phrases;

phrases! {
    full_width(typed, meant): "`{typed}` is a full-width character, typed with a Chinese input method. C needs the plain `{meant}`.",
        "`{typed}` 是中文輸入法打出的全形字元，C 語言要用半形的 `{meant}`。", "`{typed}` 是中文输入法打出的全角字符，C 语言要用半角的 `{meant}`。";
    WIDE_SPACE: "This line holds a full-width or invisible space. C needs plain spaces.",
        "這一行有全形或看不見的空白，C 語言要用半形空白。", "这一行有全角或看不见的空格，C 语言要用半角空格。";
    OPEN_STRING: "A string is not closed: its second `\"` is missing. A string cannot go on to the next line.",
        "字串沒有結束：少了第二個 `\"`。字串不能跨行。", "字符串没有结束：少了第二个 `\"`。字符串不能跨行。";
    OPEN_CHARACTER: "A character needs a `'` on each side, and exactly one character between them: `'a'`.",
        "字元的兩邊各要一個 `'`，中間恰好一個字元：`'a'`。", "字符的两边各要一个 `'`，中间恰好一个字符：`'a'`。";
    WIDE_CHARACTER: "This character does not fit in a `char`. Write it as a string, in double quotes.",
        "這個字放不進一個 `char`，請用雙引號寫成字串。", "这个字放不进一个 `char`，请用双引号写成字符串。";
    QUOTES: "These are the wrong quotes. One character takes single quotes, `'a'`; a string takes double quotes, `\"abc\"`.",
        "引號用錯了。單一字元用單引號：`'a'`；字串用雙引號：`\"abc\"`。", "引号用错了。单个字符用单引号：`'a'`；字符串用双引号：`\"abc\"`。";
    OPEN_COMMENT: "This comment is never closed with `*/`.", "這段註解沒有用 `*/` 結束。", "这段注释没有用 `*/` 结束。";
    SEMICOLON: "A semicolon `;` is missing here.", "這裡少了分號 `;`。", "这里少了分号 `;`。";
    FOR_SEMICOLONS: "The three parts of a `for` are separated by two semicolons: `for (i = 0; i < n; i++)`.",
        "`for` 的三個部分要用兩個分號隔開：`for (i = 0; i < n; i++)`。", "`for` 的三个部分要用两个分号隔开：`for (i = 0; i < n; i++)`。";
    OPEN_BRACE: "A closing brace `}` is missing. Follow the indentation upwards to find the block that is not closed.",
        "少了右大括號 `}`。請沿著縮排往上找沒有結束的區塊。", "少了右花括号 `}`。请沿着缩进往上找没有结束的代码块。";
    OPEN_FUNCTION: "A function begins here, but the one above has not ended: a closing brace `}` is missing before this line.",
        "這裡開始了新的函式，但上一個還沒結束：這一行之前少了右大括號 `}`。", "这里开始了新的函数，但上一个还没结束：这一行之前少了右花括号 `}`。";
    NESTED: "This function is inside another. gcc allows that, but it is not standard C, and Clang cannot compile it. Move it out, above the other.",
        "這個函式寫在另一個函式裡面。gcc 允許這樣寫，但這不是標準 C，Clang 無法編譯。請把它移到外面。",
        "这个函数写在另一个函数里面。gcc 允许这样写，但这不是标准 C，Clang 无法编译。请把它移到外面。";
    GCC_ONLY: "gcc allows an array of variable length inside a struct, but it is not standard C, and Clang cannot compile it. Give it a fixed length.",
        "gcc 允許結構裡有可變長度的陣列，但這不是標準 C，Clang 無法編譯。請改用固定長度。", "gcc 允许结构体里有变长数组，但这不是标准 C，Clang 无法编译。请改用固定长度。";
    NOT_HERE: "This is valid C, but Xiti cannot run `setjmp` or signals in a browser. Use `xiti check` on your own machine.",
        "這是合法的 C 程式，但 Xiti 無法在瀏覽器裡使用 `setjmp` 或訊號。請在自己的電腦上用 `xiti check`。", "这是合法的 C 程序，但 Xiti 无法在浏览器里使用 `setjmp` 或信号。请在自己的电脑上用 `xiti check`。";
    EXTRA_BRACE: "There is one closing brace `}` too many here or above, or an opening one is missing.",
        "這裡或前面多了一個右大括號 `}`，或少了左大括號。", "这里或前面多了一个右花括号 `}`，或少了左花括号。";
    OUTSIDE: "This statement stands outside any function. A `}` above may have closed the function too early.",
        "這個敘述不在任何函式裡面。前面可能多了一個 `}`，讓函式提早結束。", "这条语句不在任何函数里面。前面可能多了一个 `}`，让函数提前结束。";
    SEMICOLON_AFTER_HEAD: "Remove the `;` between the function's `)` and its `{`.", "請刪掉函式的 `)` 和 `{` 之間的 `;`。", "请删掉函数的 `)` 和 `{` 之间的 `;`。";
    OPEN_PARENTHESIS: "A closing parenthesis `)` is missing here, or a comma between two arguments.",
        "這裡少了右括號 `)`，或兩個引數之間少了逗號。", "这里少了右括号 `)`，或两个实参之间少了逗号。";
    EXTRA_PARENTHESIS: "There is one closing parenthesis `)` too many.", "多了一個右括號 `)`。", "多了一个右括号 `)`。";
    OPEN_BRACKET: "A closing bracket `]` is missing here.", "這裡少了右中括號 `]`。", "这里少了右方括号 `]`。";
    BARE_CONDITION: "The condition must stand in parentheses: `if (a > b)`.", "條件要放在括號裡：`if (a > b)`。", "条件要放在括号里：`if (a > b)`。";
    NO_WHILE: "A `do` block must be followed by `while (…);`.", "`do` 區塊後面要接 `while (…);`。", "`do` 的循环体后面要接 `while (…);`。";
    SEMICOLON_BEFORE_ELSE: "The `;` before this `else` ends the `if`, so the `else` has none. Remove that `;`.",
        "這個 `else` 前面的 `;` 結束了 `if`，所以 `else` 找不到配對。請刪掉那個 `;`。", "这个 `else` 前面的 `;` 结束了 `if`，所以 `else` 找不到配对。请删掉那个 `;`。";
    LONE_ELSE: "This `else` has no `if`. Remove any `;` straight after `if (…)`, and put two or more statements in `{ }`.",
        "這個 `else` 沒有配對的 `if`。`if (…)` 後面不要緊接 `;`，兩個以上的敘述要放在 `{ }` 裡。", "这个 `else` 没有配对的 `if`。`if (…)` 后面不要紧跟 `;`，两条以上的语句要放在 `{ }` 里。";
    NO_EXPRESSION: "A value is missing here: look for an operator or a comma with nothing after it.",
        "這裡少了一個值：請看看是不是有運算子或逗號後面沒有東西。", "这里少了一个值：请看看是不是有运算符或逗号后面没有东西。";
    DIRECTIVE: "This `#` line is misspelt. It should look like `#include <stdio.h>` or `#define N 10`.",
        "這行 `#` 指令寫錯了，應該像 `#include <stdio.h>` 或 `#define N 10`。", "这行 `#` 指令写错了，应该像 `#include <stdio.h>` 或 `#define N 10`。";
    no_file(name): "There is no file `{name}`. Check its spelling, or open it beside your program.",
        "找不到檔案 `{name}`。請檢查拼字，或把它和程式一起開啟。", "找不到文件 `{name}`。请检查拼写，或把它和程序一起打开。";

    undeclared(name): "`{name}` is not declared here. Declare it before its first use, in this block or one round it, and check its spelling.",
        "`{name}` 尚未宣告。請在使用之前，於這個區塊或外層區塊宣告它，並檢查拼字。", "`{name}` 在这里没有声明。请先在当前或外层的代码块中声明再使用，并检查拼写。";
    misspelt(name, meant): "`{name}` is not declared. Did you mean `{meant}`?", "`{name}` 沒有宣告。你是不是要寫 `{meant}`？", "`{name}` 没有声明。你是不是要写 `{meant}`？";
    no_member(name): "There is no member named `{name}` here. Check its spelling.", "這裡沒有名叫 `{name}` 的成員，請檢查拼字。", "这里没有名叫 `{name}` 的成员，请检查拼写。";
    struct_tag(name): "In C this type is called `struct {name}`. The name alone works only in C++, or after a `typedef`.",
        "在 C 裡，這個型別要寫成 `struct {name}`。只有 C++ 或用了 `typedef` 才能只寫名稱。", "在 C 里，这个类型要写成 `struct {name}`。只有 C++ 或用了 `typedef` 才能只写名字。";
    on_line(file, line): "on line {line} of {file}", "在 {file} 第 {line} 行", "在 {file} 第 {line} 行";
    IN_LIBRARY: "by a header that you include", "在你引入的標頭檔裡", "在你包含的头文件里";
    ABOVE: "above", "在前面", "在前面";
    redefined(name, place): "`{name}` is defined twice: it was already defined {place}. Remove one, or rename it.",
        "`{name}` 定義了兩次，{place}已經定義過。請刪掉一個或改名。", "`{name}` 定义了两次，{place}已经定义过。请删掉一个或改名。";
    ambiguous(name): "The C++ library has a `{name}` too, so the compiler cannot tell which you mean. Rename yours.",
        "C++ 的函式庫也有 `{name}`，編譯器分不出你指的是哪一個。請替你的 `{name}` 換個名稱。", "C++ 的标准库也有 `{name}`，编译器分不清你指的是哪一个。请给你的 `{name}` 换个名字。";
    conflicting(name, place): "`{name}` was declared with other types {place}. Make the two agree, or choose another name.",
        "`{name}` {place}宣告成別的型別。請讓兩者一致，或改用別的名稱。", "`{name}` {place}声明成别的类型。请让两者一致，或改用别的名字。";
    arguments(name, wanted, given): "`{name}` takes {wanted} {wanted|argument|arguments}, but this call gives it {given}.",
        "`{name}` 需要 {wanted} 個引數，但這裡給了 {given} 個。", "`{name}` 需要 {wanted} 个实参，但这里给了 {given} 个。";
    some_arguments(name): "The arguments of this call do not fit `{name}`: there are too few, too many, or of the wrong type.",
        "這個呼叫的引數和 `{name}` 不符：太少、太多，或型別不對。", "这个调用的实参和 `{name}` 不符：太少、太多，或类型不对。";
    CONST_SIZE: "In C a variable, even a `const` one, is not a constant, and gcc and Visual C++ refuse it here. Use `#define N 4` or an `enum`.",
        "在 C 裡，變數即使加了 `const` 也不算常數，gcc 和 Visual C++ 不接受它用在這裡。請改用 `#define N 4` 或 `enum`。",
        "在 C 里，变量即使加了 `const` 也不算常量，gcc 和 Visual C++ 不接受它用在这里。请改用 `#define N 4` 或 `enum`。";
    VARIABLE_INITIALISED: "An array whose length is a variable cannot be given values where it is declared; only g++ allows that. Set them in a loop, or with `memset`.",
        "長度是變數的陣列不能在宣告時給初值，只有 g++ 允許。請用迴圈或 `memset` 設定。", "长度是变量的数组不能在声明时赋初值，只有 g++ 允许。请用循环或 `memset` 设置。";
    GLOBAL_INITIALISER: "A global or `static` variable can start only from a constant. Set it inside a function.",
        "全域或 `static` 變數的初值只能是常數。請在函式裡設定它。", "全局或 `static` 变量的初值只能是常量。请在函数里给它赋值。";
    ARRAY_ASSIGNED: "An array cannot be assigned with `=`. Copy its items one by one, or a string with `strcpy`.",
        "陣列不能用 `=` 整個指定。請逐一複製元素，字串則用 `strcpy`。", "数组不能用 `=` 整体赋值。请逐个复制元素，字符串则用 `strcpy`。";
    NOT_ASSIGNABLE: "What stands left of `=` is not a variable. To compare, write `==`.", "`=` 的左邊不是變數。要比較請寫 `==`。", "`=` 的左边不是变量。要比较请写 `==`。";
    CONST_ASSIGNED: "This variable is `const`, so it cannot be changed.", "這個變數是 `const`，不能修改。", "这个变量是 `const`，不能修改。";
    NOT_AN_ARRAY: "What stands before `[` is not an array. Check its name, and how many indexes it takes.",
        "`[` 前面的不是陣列。請檢查名稱和索引的個數。", "`[` 前面的不是数组。请检查名字和下标的个数。";
    REAL_INDEX: "An index must be a whole number.", "索引必須是整數。", "下标必须是整数。";
    REAL_REMAINDER: "`%` works only on whole numbers, and one side is not one. `pow` returns a `double`.",
        "`%` 只能用於整數，但有一邊不是。`pow` 回傳的是 `double`。", "`%` 只能用于整数，但有一边不是。`pow` 返回的是 `double`。";
    operands(sign): "`{sign}` cannot be used on values of these types.", "`{sign}` 不能用在這些型別的值上。", "`{sign}` 不能用在这些类型的值上。";
    WRONG_TYPE: "This value is not of the type that is needed here.", "這個值的型別和這裡需要的不符。", "这个值的类型和这里需要的不符。";
    ARROW: "This is a pointer, so its members are reached with `->`.", "這是指標，存取成員要用 `->`。", "这是指针，访问成员要用 `->`。";
    DOT: "This is not a pointer, so its members are reached with `.`.", "這不是指標，存取成員要用 `.`。", "这不是指针，访问成员要用 `.`。";
    NOT_A_FUNCTION: "What stands before `(` is not a function. A variable may have its name, or a `*` is missing.",
        "`(` 前面的不是函式。可能有變數和它同名，或少了 `*`。", "`(` 前面的不是函数。可能有变量和它同名，或少了 `*`。";
    STRAY_BREAK: "This is not inside a loop. Look for a `;` straight after `for (…)` or `while (…)`, or a misplaced `}`.",
        "這裡不在迴圈裡面。請檢查 `for (…)` 或 `while (…)` 後面是否多了 `;`，或 `}` 放錯位置。", "这里不在循环里面。请检查 `for (…)` 或 `while (…)` 后面是否多了 `;`，或 `}` 放错位置。";
    SAME_CASE: "Two `case`s have the same value.", "有兩個 `case` 的值相同。", "有两个 `case` 的值相同。";
    OCTAL: "A number that begins with 0 is octal. Remove the 0.", "以 0 開頭的數是八進位，請去掉開頭的 0。", "以 0 开头的数是八进制，请去掉开头的 0。";
    NO_TIMES: "A name cannot begin with a digit, and multiplying needs its `*`: `2 * x`.", "名稱不能以數字開頭；相乘要寫出 `*`：`2 * x`。", "名字不能以数字开头；相乘要写出 `*`：`2 * x`。";
    HUGE_ARRAY: "This array is larger than all the memory that a program may have.", "這個陣列比程式能用的全部記憶體還大。", "这个数组比程序能用的全部内存还大。";
    other(text): "The compiler cannot accept this line: {text}", "編譯器無法接受這一行：{text}", "编译器无法接受这一行：{text}";

    AMPERSAND: "An address is needed here. In `scanf`, put `&` before the variable.", "這裡需要位址。在 `scanf` 中，變數前面要加 `&`。", "这里需要地址。在 `scanf` 中，变量前面要加 `&`。";
    NOT_A_STRING: "`%s` needs a string, but this is a number or one character. Use `%d` or `%c`.",
        "`%s` 需要字串，但這是一個數或單一字元。請用 `%d` 或 `%c`。", "`%s` 需要字符串，但这是一个数或单个字符。请用 `%d` 或 `%c`。";
    format(wanted, given): "The format does not fit: its `%` conversion is for `{wanted}`, but the value is `{given}`.",
        "格式不符：這個 `%` 用於 `{wanted}`，但值的型別是 `{given}`。", "格式不符：这个 `%` 用于 `{wanted}`，但值的类型是 `{given}`。";
    FEW_VALUES: "The format has more `%` conversions than there are values.", "格式中的 `%` 比後面的值多。", "格式中的 `%` 比后面的值多。";
    MANY_VALUES: "This value has no `%` conversion in the format, so it is ignored.", "格式中沒有對應這個值的 `%`，所以它沒有作用。", "格式中没有对应这个值的 `%`，所以它不起作用。";
    STRAY_PERCENT: "This `%` begins no conversion. Xiti prints it, as Linux does; `%%` is right everywhere.",
        "這個 `%` 後面不是有效的格式字元。Xiti 會像 Linux 一樣照印；寫 `%%` 在哪裡都正確。", "这个 `%` 后面不是有效的格式字符。Xiti 会像 Linux 一样照常输出；写 `%%` 在哪里都正确。";
    ASSIGNMENT: "`=` in a condition assigns. To compare, write `==`.", "條件裡的 `=` 是指定運算，不是比較；要比較請寫 `==`。", "条件里的 `=` 是赋值；要比较请写 `==`。";
    IDLE_COMPARISON: "`==` compares, and changes nothing. To assign, write `=`.", "`==` 是比較，不會改變任何值；要指定值請寫 `=`。", "`==` 是比较，不会改变任何值；要赋值请写 `=`。";
    CHAINED: "`a < b < c` does not mean what it does in mathematics. Write `a < b && b < c`.", "`a < b < c` 的意思和數學不同，請寫 `a < b && b < c`。", "`a < b < c` 的意思和数学不同，请写 `a < b && b < c`。";
    empty_body(keyword): "The `;` straight after this `{keyword}` is its whole body, so the next line is not part of it. Remove the `;`.",
        "這個 `{keyword}` 後面緊接的 `;` 就是它的整個主體（空敘述），下一行並不屬於它。請刪掉這個 `;`。", "这个 `{keyword}` 后面紧跟的 `;` 是一条空语句，成了它的全部内容，下一行并不属于它。请删掉这个 `;`。";
    no_value(name): "`{name}` has no value yet. It does not start at 0.", "`{name}` 還沒有初始化，它不會自動從 0 開始。", "`{name}` 还没有初始化，它不会自动从 0 开始。";
    NO_RETURN: "This function has no `return`, though its type promises a value. Return one, or make it `void`.",
        "這個函式應該回傳值，卻沒有 `return`。請回傳一個值，或改成 `void`。", "这个函数应该返回值，却没有 `return`。请返回一个值，或改成 `void`。";
    STRINGS_COMPARED: "`==` compares where two strings are, not their text. Use `strcmp`; for one character, use single quotes.",
        "`==` 比較的是字串的位址，不是內容。請用 `strcmp`；單一字元則用單引號。", "`==` 比较的是字符串的地址，不是内容。请用 `strcmp`；单个字符则用单引号。";
    CONSTANT_INDEX: "This index is outside the array. An array of N items has the indexes 0 to N − 1.",
        "這個索引超出陣列範圍。N 個元素的索引是 0 到 N − 1。", "这个下标越界了。N 个元素的下标是 0 到 N − 1。";
    UNSEQUENCED: "A variable is changed and also used in this one expression, so compilers disagree on the result. Split it into two statements.",
        "同一個運算式裡既修改又使用了某個變數，不同編譯器的結果會不同。請拆成兩個敘述。", "同一个表达式里既修改又使用了某个变量，不同编译器的结果会不同。请拆成两条语句。";
    NO_POWER: "`^` is not a power in C. Multiply, or use `pow`.", "C 的 `^` 不是次方。請用乘法或 `pow`。", "C 的 `^` 不是乘方。请用乘法或 `pow`。";
    LOCAL_RETURNED: "This returns the address of a local variable, which ends with the function.", "這裡回傳區域變數的位址，但它會隨函式結束而消失。", "这里返回局部变量的地址，但它会随函数结束而消失。";
    SIZE_OF_PARAMETER: "An array parameter is a pointer, so `sizeof` does not give the array's size. Pass the length too.",
        "陣列參數其實是指標，`sizeof` 得不到陣列的大小。請把長度也傳進來。", "数组形参其实是指针，`sizeof` 得不到数组的大小。请把长度也传进来。";
    NUMBER_AS_POINTER: "A number is used as a pointer here, or a pointer as a number. A `&` or a `*` may be missing.",
        "這裡把整數當成了指標，或把指標當成了整數。可能少了 `&` 或 `*`。", "这里把整数当成了指针，或把指针当成了整数。可能少了 `&` 或 `*`。";
    CONSTANT_OVERFLOW: "Overflow: these constants are worked out as `int`, and the result does not fit. Write one with `LL`, as in `100000LL`.",
        "溢位：這些常數以 `int` 計算，結果放不下。請在其中一個後面加上 `LL`，例如 `100000LL`。", "溢出：这些常量按 `int` 计算，结果放不下。请在其中一个后面加上 `LL`，例如 `100000LL`。";
    CONSTANT_SHIFT: "This shift is negative, or as wide as its type or wider. For 64 bits, write `1LL << n`.",
        "位移的位數是負數，或不小於型別的寬度。需要 64 位元請寫 `1LL << n`。", "移位的位数是负数，或不小于类型的宽度。需要 64 位请写 `1LL << n`。";
    CONSTANT_ZERO: "Division by zero.", "除以零。", "除以零。";
    FLUSH: "`fflush(stdin)` is not standard C. Here, as on a Linux judge, it keeps the rest of the line; on Windows it may throw that away.",
        "`fflush(stdin)` 不是標準 C。在這裡和 Linux 評測系統上，它會保留這一行剩下的輸入；在 Windows 上則可能丟掉。",
        "`fflush(stdin)` 不是标准 C。在这里和 Linux 评测系统上，它会保留这一行剩下的输入；在 Windows 上则可能丢掉。";
    narrow_pointers(name): "`{name}` holds pointers, but its room is counted with the `sizeof` of a number. That is enough here, and half of what a 64-bit machine needs. Write `sizeof *{name}`.",
        "`{name}` 存放的是指標，配置時卻用數值型別的 `sizeof` 計算大小。在這裡剛好夠用，在 64 位元的電腦上卻只有所需的一半。請寫 `sizeof *{name}`。",
        "`{name}` 存放的是指针，分配时却用数值类型的 `sizeof` 计算大小。在这里刚好够用，在 64 位的电脑上却只有所需的一半。请写 `sizeof *{name}`。";

    undefined(name): "`{name}` is used, but no file defines it. Write it, open the file that has it, or check its spelling.",
        "用到了 `{name}`，但沒有任何檔案定義它。請補上定義、開啟定義它的檔案，或檢查拼字。", "用到了 `{name}`，但没有任何文件定义它。请补上定义、打开定义它的文件，或检查拼写。";
    wanted(name): "The exercise asks for a function `{name}`, but no file defines it.", "題目要求寫出函式 `{name}`，但沒有任何檔案定義它。", "题目要求写出函数 `{name}`，但没有任何文件定义它。";
    rename(name, other): "The exercise asks for a function `{name}`. Rename `{other}` to `{name}`.", "題目要求的函式名稱是 `{name}`。請把 `{other}` 改名為 `{name}`。", "题目要求的函数名是 `{name}`。请把 `{other}` 改名为 `{name}`。";
    other_form(name): "`{name}` is defined, but not as it is declared. Give it the same parameters, and do not make it `static`.",
        "`{name}` 的定義和宣告不一致。參數必須相同，而且不能是 `static`。", "`{name}` 的定义和声明不一致。形参必须相同，而且不能是 `static`。";
    misdeclared(name): "`{name}` is called without its `#include`, or declared wrongly. Include its header.",
        "呼叫 `{name}` 之前沒有 `#include` 它的標頭檔，或宣告有誤。", "调用 `{name}` 之前没有 `#include` 它的头文件，或声明有误。";
    TOO_BIG: "The global and `static` arrays need more memory than a program may have here.",
        "全域和 `static` 陣列超過了程式在這裡能用的記憶體。", "全局和 `static` 数组超过了程序在这里能用的内存。";
}
