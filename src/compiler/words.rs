//! What is said of a change that Xiti makes to a student's source, and of a teacher's rules.

use crate::i18n::phrases;

phrases! {
    read_as(old, new): "`{old}` was read as `{new}`.", "已把 `{old}` 當作 `{new}`。", "已把 `{old}` 当作 `{new}`。";
    included(header, name): "`#include <{header}>` was added for `{name}`. Add it yourself: a strict compiler insists.",
        "已為 `{name}` 補上 `#include <{header}>`。請自己加上，嚴格的編譯器會要求。", "已为 `{name}` 补上 `#include <{header}>`。请自己加上，严格的编译器会要求。";
    declared_early(name): "`{name}` is called above its definition, so a declaration was added. Add one yourself.",
        "`{name}` 在定義之前就被呼叫，所以補上了宣告。請自己加上。", "`{name}` 在定义之前就被调用，所以补上了声明。请自己加上。";
    stand_in(header): "`{header}` is not a standard header, so a stand-in was used.", "`{header}` 不是標準的標頭檔，已改用 Xiti 的替代版本。", "`{header}` 不是标准的头文件，已改用 Xiti 的替代版本。";
    supplied(name): "`{name}` is not in every compiler, so Xiti supplied it.", "不是每個編譯器都有 `{name}`，這裡由 Xiti 補上。", "不是每个编译器都有 `{name}`，这里由 Xiti 补上。";
    taken_on_linux(name): "Linux's headers have a `{name}` of their own, so yours was renamed. Choose another name for a Linux judge.",
        "Linux 的標頭檔已有 `{name}`，所以 Xiti 替你的同名定義改了名。要交到 Linux 評測系統，請換個名稱。", "Linux 的头文件已有 `{name}`，所以 Xiti 给你的同名定义改了名。要交到 Linux 评测系统，请换个名字。";
    taken_in_cpp(name): "The C++ library has a `{name}` too, so yours was renamed. Choose another name, since some compilers refuse it.",
        "C++ 的函式庫也有 `{name}`，所以 Xiti 替你的同名定義改了名。有些編譯器不接受這個名稱，請換一個。", "C++ 的标准库也有 `{name}`，所以 Xiti 给你的同名定义改了名。有些编译器不接受这个名字，请换一个。";
    zeroed(name): "Only g++ lets an array of variable length be given values where it is declared, so `{name}` was cleared with `memset`.",
        "只有 g++ 允許可變長度的陣列在宣告時給初值，所以改用 `memset` 把 `{name}` 清為 0。", "只有 g++ 允许变长数组在声明时赋初值，所以改用 `memset` 把 `{name}` 清零。";
    header_replaced(name): "Your `{name}` was set aside. Xiti writes one for each input.", "你的 `{name}` 不會用到，Xiti 會為每組輸入另外產生。", "你的 `{name}` 不会用到，Xiti 会为每组输入另外生成。";
    file_set_aside(name): "{name} was set aside. Xiti's own `main` reads the input and calls your functions.",
        "{name} 不會用到，改由 Xiti 的 `main` 讀入輸入並呼叫你的函式。", "{name} 不会用到，改由 Xiti 的 `main` 读入输入并调用你的函数。";
    MAIN_SET_ASIDE: "Your `main` was set aside. Xiti's own reads the input and calls your functions.",
        "你的 `main` 不會執行，改由 Xiti 的 `main` 讀入輸入並呼叫你的函式。", "你的 `main` 不会运行，改由 Xiti 的 `main` 读入输入并调用你的函数。";
    AS_CPP: "This is C++, so the program was compiled as C++17.", "這是 C++ 的寫法，所以程式以 C++17 編譯。", "这是 C++ 的写法，所以程序按 C++17 编译。";
    LONG_64: "`long` has 64 bits here, as on Linux and macOS. For Windows' 32, use the switch beside Check.",
        "這裡的 `long` 和 Linux、macOS 一樣是 64 位元。要用 Windows 的 32 位元，請改「檢查」旁邊的選項。",
        "这里的 `long` 和 Linux、macOS 一样是 64 位。要用 Windows 的 32 位，请改“检查”旁边的选项。";
    LONG_32: "`long` has 32 bits here, as on Windows. A Linux judge gives it 64.", "這裡的 `long` 和 Windows 一樣是 32 位元；Linux 評測系統則是 64 位元。", "这里的 `long` 和 Windows 一样是 32 位；Linux 评测系统则是 64 位。";

    do_not_use(names): "Do not use {names}.", "不可使用 {names}。", "不得使用 {names}。";
    do_define(names): "Define {names}.", "必須定義 {names}。", "必须定义 {names}。";
    USE_RECURSION: "Use recursion.", "必須使用遞迴。", "必须使用递归。";
    NO_RECURSION: "Do not use recursion.", "不可使用遞迴。", "不得使用递归。";
    STRICT: "Strict: standard C or C++ only, and prompts and spacing count.", "嚴格模式：只能用標準的 C 或 C++，提示文字和空白也列入比對。", "严格模式：只能用标准的 C 或 C++，提示文字和空白也参与比较。";
    used(name): "The rules forbid `{name}`, and it is used here.", "規則不允許使用 `{name}`，而這裡用到了。", "规则不允许使用 `{name}`，而这里用到了。";
    used_from(header): "The rules forbid `<{header}>`, and this line uses it.", "規則不允許使用 `<{header}>`，而這一行用到了。", "规则不允许使用 `<{header}>`，而这一行用到了。";
    not_defined(name): "The rules ask for a function called `{name}`. Define it, and call it.", "規則要求有名為 `{name}` 的函式。請定義並呼叫它。", "规则要求有名为 `{name}` 的函数。请定义并调用它。";
    NOT_RECURSIVE: "The rules ask for recursion, and no function that the program uses calls itself.", "規則要求使用遞迴，但程式用到的函式都沒有呼叫自己。", "规则要求使用递归，但程序用到的函数都没有调用自己。";
    recursive(name): "The rules forbid recursion, and `{name}` leads to a call of itself.", "規則不允許遞迴，而 `{name}` 會呼叫到自己。", "规则不允许递归，而 `{name}` 会调用到自己。";
    not_adjusted(note): "The rules are strict, and the program builds only with this adjustment: {note}", "這一題採用嚴格模式，而程式要經過這項調整才能編譯：{note}", "这道题采用严格模式，而程序要经过这项调整才能编译：{note}";
}
