//! What is said of a fault, and of how a program's files fit together.

use crate::i18n::phrases;

phrases! {
    variable(name): "`{name}`", "`{name}`", "`{name}`";
    block(line): "the block allocated on line {line}", "第 {line} 行配置的記憶體", "第 {line} 行分配的内存";
    LITERAL: "a string literal", "字串常數", "字符串常量";
    GIVEN_ARRAY: "the array that your function was given", "傳給你的函式的陣列", "传给你的函数的数组";
    named_pointer(name): "The pointer `{name}`", "指標 `{name}`", "指针 `{name}`";
    pointer_for(function): "A pointer given to `{function}`", "傳給 `{function}` 的指標", "传给 `{function}` 的指针";
    A_POINTER: "A pointer on this line", "這一行的指標", "这一行的指针";
    READ: "read", "讀取", "读取";
    WRITTEN: "written", "寫入", "写入";
    EMPTY: "is empty", "是空的", "是空的";
    items(count): "has room for {count} {count|item|items}", "只放得下 {count} 個元素", "只放得下 {count} 个元素";
    bytes(count): "has {count} {count|byte|bytes}", "只有 {count} 個位元組", "只有 {count} 个字节";

    unset(name): "`{name}` is used here, but was never given a value. It does not start at 0.",
        "這裡用到 `{name}`，但它還沒有初始化。它不會自動從 0 開始。", "这里用到 `{name}`，但它还没有初始化。它不会自动从 0 开始。";
    no_result(name): "`{name}` reached its end without a `return`, and its result was then used. A recursive call needs its own `return` too.",
        "`{name}` 執行到結尾都沒有 `return`，它的回傳值卻被拿去用了。遞迴呼叫前面也要寫 `return`。",
        "`{name}` 运行到末尾都没有 `return`，它的返回值却被拿去用了。递归调用前面也要写 `return`。";
    unset_text(object, index): "This line reads {object} as a string, but its character {index} was never set.",
        "這一行把 {object} 當作字串讀取，但索引 {index} 的字元還沒有初始化。", "这一行把 {object} 当作字符串读取，但下标 {index} 的字符还没有初始化。";
    print_argument(function): "The format of `{function}` asks for a value that it was not given. Check the count and the types; to print `%`, write `%%`.",
        "`{function}` 的格式字串少了對應的引數。請檢查個數和型別；要印出 `%` 請寫 `%%`。", "`{function}` 的格式字符串缺少对应的实参。请检查个数和类型；要输出 `%` 请写 `%%`。";

    index(array, index, last): "`{array}[{index}]` is outside the array: the indexes of `{array}` run from 0 to {last}.",
        "`{array}[{index}]` 超出陣列範圍：`{array}` 的索引是 0 到 {last}。", "数组下标越界：访问了 `{array}[{index}]`，但 `{array}` 的下标是 0 到 {last}。";
    outside(name, verb, object, room): "`{name}` was {verb}, but it lies outside {object}, which {room}.",
        "{verb} `{name}` 時超出範圍：{object} {room}。", "{verb} `{name}` 时越界：{object} {room}。";
    overrun(end, verb, object, size): "This line needs {end} bytes of {object} to be {verb}, but there are only {size}.",
        "這一行要{verb} {object} 的 {end} 個位元組，但它只有 {size} 個。", "这一行要{verb} {object} 的 {end} 个字节，但它只有 {size} 个。";
    TERMINATOR: "A string takes one more byte than its length, for `'\\0'`.", "字串結尾的 `'\\0'` 也要佔一個位元組。", "字符串末尾的 `'\\0'` 也要占一个字节。";
    before(verb, object): "Memory before the start of {object} was {verb}.", "這一行{verb}了 {object} 開頭之前的記憶體。", "这一行{verb}了 {object} 开头之前的内存。";
    unterminated(object): "This line reads {object} as a string, but no `'\\0'` ends it, so the reading runs past its end.",
        "這一行把 {object} 當作字串讀取，但它沒有 `'\\0'` 結尾，所以讀到了範圍之外。", "这一行把 {object} 当作字符串读取，但它没有 `'\\0'` 结尾，所以读到了范围之外。";
    constant(object): "This line writes to {object}, which cannot be changed. For text that you will change, use an array: `char s[] = \"…\"`.",
        "這一行寫入 {object}，但它是不能修改的。要修改的文字請放在陣列裡：`char s[] = \"…\"`。", "这一行写入 {object}，但它是不能修改的。要修改的文字请放在数组里：`char s[] = \"…\"`。";
    wild(pointer): "{pointer} points at no variable and no block of memory. It may be a number, or far outside its array.",
        "{pointer} 沒有指向任何變數或配置的記憶體。可能是索引遠遠超出陣列範圍，或把整數當成了位址。", "{pointer} 没有指向任何变量或分配的内存。可能是下标严重越界，或把整数当成了地址。";
    length(name, length): "The array `{name}` is given the length {length}.", "陣列 `{name}` 的長度是 {length}，不能是負數。", "数组 `{name}` 的长度是 {length}，不能是负数。";
    subscript(name, index): "`{name}[{index}]` is outside the container: an index must be below `{name}.size()`.",
        "`{name}[{index}]` 超出容器範圍：索引必須小於 `{name}.size()`。", "`{name}[{index}]` 超出容器范围：下标必须小于 `{name}.size()`。";
    precondition(function): "`{function}` is asked for an item that the container does not have. The container may be empty.",
        "`{function}` 要用的元素不在容器裡，容器可能是空的。", "`{function}` 要用的元素不在容器里，容器可能是空的。";

    null(pointer): "{pointer} is null, so it points at nothing.", "{pointer} 是空指標，沒有指向任何東西。", "{pointer} 是空指针，没有指向任何东西。";
    refused(pointer, size): "{pointer} is null. `malloc` returned `NULL` when it was asked for {size} bytes.",
        "{pointer} 是空指標。先前要求 {size} 個位元組時，`malloc` 回傳了 `NULL`。", "{pointer} 是空指针。先前申请 {size} 个字节时，`malloc` 返回了 `NULL`。";
    freed(used, object, line): "{used} is used here, but {object} was already freed, on line {line}.",
        "這裡用到 {used}，但 {object} 已在第 {line} 行釋放。", "这里用到 {used}，但 {object} 已在第 {line} 行释放。";
    ended(used, object): "{used} is used here, but it lies in the local variable {object}, which ended with its function or block.",
        "這裡用到 {used}，但它位於區域變數 {object} 之中，而該變數已隨函式或區塊結束而消失。", "这里用到 {used}，但它位于局部变量 {object} 之中，而该变量已随函数或代码块结束而消失。";
    freed_twice(object, line): "This frees {object} a second time. It was first freed on line {line}.",
        "{object} 被釋放了兩次，第一次在第 {line} 行。", "{object} 被释放了两次，第一次在第 {line} 行。";
    NOT_A_BLOCK: "What is freed here is not the start of a block from `malloc` or `new`.",
        "這裡釋放的不是 `malloc` 或 `new` 回傳的位址。", "这里释放的不是 `malloc` 或 `new` 返回的地址。";

    overflow(sum, kind): "Overflow: `{sum}` does not fit in `{kind}`.", "溢位：`{sum}` 超出 `{kind}` 的範圍。", "溢出：`{sum}` 超出 `{kind}` 的范围。";
    shift(count, most): "A shift by {count} is not allowed: for this type it must be from 0 to {most}.",
        "不能位移 {count} 位：這個型別只能位移 0 到 {most} 位。", "不能移 {count} 位：这个类型只能移 0 到 {most} 位。";
    conversion(kind): "Overflow: a floating-point value does not fit in `{kind}`.", "溢位：浮點數的值超出 `{kind}` 的範圍。", "溢出：浮点数的值超出 `{kind}` 的范围。";
    BY_ZERO: "Division by zero.", "除以零。", "除以零。";
    by_zero_variable(name): "Division by zero: `{name}` is 0.", "除以零：`{name}` 是 0。", "除以零：`{name}` 是 0。";
    by_minus_one(least, kind): "`{least} / -1` does not fit in `{kind}`, and the processor refuses it.",
        "`{least} / -1` 超出 `{kind}` 的範圍，處理器無法計算。", "`{least} / -1` 超出 `{kind}` 的范围，处理器无法计算。";

    scan_address(function, name): "`{function}` needs the address of `{name}`, not its value. Write `&{name}`.",
        "`{function}` 需要 `{name}` 的位址，不是它的值。請寫 `&{name}`。", "`{function}` 需要 `{name}` 的地址，不是它的值。请写 `&{name}`。";
    scan_type(name, given, wanted, conversion): "The format reads `{wanted}`, but `{name}` holds `{given}`. For that type, write `{conversion}`.",
        "格式讀入的是 `{wanted}`，但 `{name}` 的型別是 `{given}`。這個型別要寫 `{conversion}`。", "格式读入的是 `{wanted}`，但 `{name}` 的类型是 `{given}`。这个类型要写 `{conversion}`。";
    scan_count(function): "The format of `{function}` has more `%` conversions than there are places to store them.",
        "`{function}` 的格式中，`%` 比用來存放的變數還多。", "`{function}` 的格式中，`%` 比用来存放的变量还多。";
    scan_size(function, name): "`{function}` needs the size of `{name}` as the next argument.", "`{function}` 需要在 `{name}` 後面再傳入它的大小。", "`{function}` 需要在 `{name}` 后面再传入它的大小。";
    scan_format(function): "`{function}` does not know one of the `%` conversions in this format. It takes no precision such as `.2`.",
        "`{function}` 不認得格式中的某個 `%`。它不接受 `.2` 這類精確度。", "`{function}` 不认识格式中的某个 `%`。它不接受 `.2` 这类精度。";

    LOOP: "This loop was still going round when the program was stopped.", "程式被終止時，這個迴圈還在執行。", "程序被终止时，这个循环还在执行。";
    LOOP_AT_END: "This loop keeps reading after the input has ended. Test for the end: `scanf(…) == 1`, or `EOF`.",
        "輸入已經結束，這個迴圈卻還一直讀取。請檢查輸入是否結束：`scanf(…) == 1` 或 `EOF`。", "输入已经结束，这个循环却还一直读取。请检查输入是否结束：`scanf(…) == 1` 或 `EOF`。";
    recursion(function, depth): "This call to `{function}` led {depth} calls deep with no end in sight. Check that every call comes nearer to the base case.",
        "這裡呼叫 `{function}` 已經遞迴了 {depth} 層，仍沒有結束。請確認每次呼叫都更接近終止條件。", "这里调用 `{function}` 已经递归了 {depth} 层，仍没有结束。请确认每次调用都更接近终止条件。";
    large_frame(name, size, stack): "`{name}` needs {size} bytes of the stack, which has {stack} MiB in all. Make a large array `static`, or get it from `malloc`.",
        "`{name}` 需要 {size} 個位元組的堆疊，但堆疊總共只有 {stack} MiB。大陣列請宣告為 `static`，或用 `malloc` 配置。",
        "`{name}` 需要 {size} 个字节的栈，但栈总共只有 {stack} MiB。大数组请声明为 `static`，或用 `malloc` 分配。";
    ASSERTION: "This `assert` failed: its condition is false.", "這個 `assert` 失敗了：它的條件不成立。", "这个 `assert` 失败了：它的条件不成立。";
    aborted(function): "The last call before the program stopped was this one, to `{function}`.", "程式停止前，最後呼叫的是這裡的 `{function}`。", "程序停止前，最后调用的是这里的 `{function}`。";

    argument_order(function): "Two arguments of `{function}` each call a function that reads, prints or changes something. C leaves their order open: Xiti starts from the left, but gcc and Visual C++ from the right. Make the calls in separate statements.",
        "`{function}` 有兩個引數都呼叫了會讀取、印出或改變資料的函式。C 沒有規定它們的先後：Xiti 從左邊開始，gcc 和 Visual C++ 卻從右邊開始。請分成不同的敘述來呼叫。",
        "`{function}` 有两个实参都调用了会读取、输出或改变数据的函数。C 没有规定它们的先后：Xiti 从左边开始，gcc 和 Visual C++ 却从右边开始。请分成不同的语句来调用。";
    NO_MAIN: "No file has a `main` function, which is where a program starts. Check its spelling.",
        "沒有任何檔案含有 `main` 函式，程式要從它開始執行。請檢查拼字。", "没有任何文件含有 `main` 函数，程序要从它开始运行。请检查拼写。";
    defined_twice(name, one, other): "`{name}` is defined twice: in {one} and in {other}. Keep one, or remove the file that is not part of this program.",
        "`{name}` 定義了兩次：在 {one} 和 {other}。請只保留一個，或移除不屬於這個程式的檔案。", "`{name}` 定义了两次：在 {one} 和 {other}。请只保留一个，或移除不属于这个程序的文件。";
}
