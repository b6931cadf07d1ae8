//! What is said about a student's source.

use crate::i18n::phrases;

phrases! {
    read_as(old, new): "`{old}` was read as `{new}`.", "已把 `{old}` 當作 `{new}`。", "已把 `{old}` 当作 `{new}`。";
    widened(old, new): "`{old}` was read as `{new}`, because `long` has 32 bits here. `{new}` is right everywhere.",
        "這裡的 `long` 只有 32 位元，所以把 `{old}` 當作 `{new}`。`{new}` 在哪裡都正確。", "这里的 `long` 只有 32 位，所以把 `{old}` 当作 `{new}`。`{new}` 在哪里都正确。";
    included(header, name): "`#include <{header}>` was added for `{name}`. Add it yourself: a strict compiler insists.",
        "已為 `{name}` 補上 `#include <{header}>`。請自己加上，嚴格的編譯器會要求。", "已为 `{name}` 补上 `#include <{header}>`。请自己加上，严格的编译器会要求。";
    declared_early(name): "`{name}` is called above its definition, so a declaration was added. Add one yourself.",
        "`{name}` 在定義之前就被呼叫，所以補上了宣告。請自己加上。", "`{name}` 在定义之前就被调用，所以补上了声明。请自己加上。";
    stand_in(header): "`{header}` is not standard C. A stand-in was used, in which pausing and clearing the screen do nothing.",
        "`{header}` 不是標準 C，已改用替代品；其中暫停和清除畫面都沒有作用。", "`{header}` 不是标准 C，已改用替代品；其中暂停和清屏都没有作用。";
    MAIN_SET_ASIDE: "Your `main` was set aside. Xiti's own reads the input and calls your functions.",
        "你的 `main` 不會執行，改由 Xiti 的 `main` 讀入輸入並呼叫你的函式。", "你的 `main` 不会运行，改由 Xiti 的 `main` 读入输入并调用你的函数。";
    header_replaced(name): "Your `{name}` was set aside. Xiti writes one for each input.", "你的 `{name}` 不會用到，Xiti 會為每組輸入另外產生。", "你的 `{name}` 不会用到，Xiti 会为每组输入另外生成。";
    SHORT_LONG: "`long` has 32 bits here and on Windows, but 64 on Linux and macOS. For 64 bits, write `long long` or `int64_t`.",
        "`long` 在這裡和 Windows 上是 32 位元，在 Linux 和 macOS 上是 64 位元。需要 64 位元請寫 `long long` 或 `int64_t`。",
        "`long` 在这里和 Windows 上是 32 位，在 Linux 和 macOS 上是 64 位。需要 64 位请写 `long long` 或 `int64_t`。";

    undefined(name): "`{name}` is needed, but no file defines it. Check its spelling.", "需要 `{name}`，但沒有任何檔案定義它。請檢查拼字。", "需要 `{name}`，但没有任何文件定义它。请检查拼写。";
    defined_twice(name): "`{name}` is defined in more than one file.", "`{name}` 在多個檔案中都有定義。", "`{name}` 在多个文件中都有定义。";
    TOO_BIG: "The global and `static` arrays, with the stack, need more memory than a program may have here.",
        "全域和 `static` 陣列加上堆疊，超過了程式在這裡能用的記憶體。", "全局和 `static` 数组加上栈，超过了程序在这里能用的内存。";
    gave_up(log): "The compiler gave up. {log}", "編譯器中途停止。{log}", "编译器中途停止。{log}";

    SEMICOLON: "A semicolon is missing here, or at the end of the line before.", "這裡或上一行的結尾少了分號。", "这里或上一行的末尾少了分号。";
    BRACE: "The braces do not pair up. The cause may be well above this line.", "大括號沒有成對，原因可能在更前面。", "花括号没有成对，原因可能在更前面。";
    UNDECLARED: "This name is not declared here. Check its spelling and its block.", "這個名稱在這裡沒有宣告，請檢查拼字和所在區塊。", "这个名字在这里没有声明，请检查拼写和所在的块。";
    FULL_WIDTH: "This line holds a character that C does not use, perhaps full-width punctuation.", "這一行有 C 不使用的字元，可能是全形標點。", "这一行有 C 不使用的字符，可能是全角标点。";
    AMPERSAND: "An address is needed here. In `scanf`, put `&` before the variable.", "這裡需要位址。在 `scanf` 中，變數前面要加 `&`。", "这里需要地址。在 `scanf` 中，变量前面要加 `&`。";
    FORMAT: "The `%` conversion does not suit the value's type.", "`%` 格式和值的型別不符。", "`%` 格式和值的类型不符。";
    ASSIGNMENT: "`=` assigns. To compare, write `==`.", "`=` 是指定；比較要寫 `==`。", "`=` 是赋值；比较要写 `==`。";
    UNINITIALISED: "The variable has no value yet. Here it starts at 0; on your machine it may hold anything.",
        "這個變數還沒有值。在這裡它從 0 開始，在你的電腦上可能是任何值。", "这个变量还没有值。在这里它从 0 开始，在你的电脑上可能是任何值。";
    NO_FILE: "Add that file, or check its name. Only C's standard headers are here.", "請加入該檔案或檢查檔名。這裡只有 C 的標準標頭檔。", "请添加该文件或检查文件名。这里只有 C 的标准头文件。";
}
