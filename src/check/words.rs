//! What a verdict says.

use crate::i18n::phrases;

phrases! {
    LOADING: "Loading the compiler…", "正在載入編譯器…", "正在加载编译器…";
    RUNNING: "Running…", "正在執行…", "正在运行…";
    COMPILING: "Compiling…", "正在編譯…", "正在编译…";
    trying(at, total): "Trying input {at} of {total}…", "正在測試第 {at} 組輸入，共 {total} 組…", "正在测试第 {at} 组输入，共 {total} 组…";
    shrinking(tried): "Found a failure. Trying simpler inputs: {tried}…", "找到錯誤了，正在嘗試更簡單的輸入：{tried}…", "找到错误了，正在尝试更简单的输入：{tried}…";
    passed(total): "Right on all {total} inputs tried. That is evidence, not a proof: other inputs may still fail.",
        "測試的 {total} 組輸入全部正確。這只是證據，不是證明：其他輸入仍可能出錯。",
        "测试的 {total} 组输入全部正确。这只是证据，不是证明：其他输入仍可能出错。";
    passed_all(total): "Right on all {total} inputs in the course's range. That is not a proof for any other input or machine.",
        "課程範圍內的 {total} 組輸入全部正確。這不能證明其他輸入或其他電腦上也正確。",
        "课程范围内的 {total} 组输入全部正确。这不能证明其他输入或其他电脑上也正确。";
    failed_at(at, total): "The program failed on input {at} of {total}.", "程式在第 {at} 組輸入（共 {total} 組）出錯。", "程序在第 {at} 组输入（共 {total} 组）出错。";
    SHRUNK: "Here it is, simplified until no single further step still fails.", "以下輸入已經簡化，再簡化任何一步都不會出錯。", "以下输入已经简化，再简化任何一步都不会出错。";
    PARTLY_SHRUNK: "Here it is, simplified as far as time allowed.", "以下輸入已在時間內盡量簡化。", "以下输入已在时间内尽量简化。";
    RIGHT_HERE: "The program is right on this input.", "程式在這組輸入上是正確的。", "程序在这组输入上是正确的。";
    FAILS_HERE: "The program fails on this input.", "程式在這組輸入上出錯。", "程序在这组输入上出错。";
    BEYOND_COURSE: "Check would never try it: it lies outside the course's range, or is not laid out as the sample is.",
        "檢查不會用到這組輸入：它超出課程範圍，或格式與範例不同。", "检查不会用到这组输入：它超出课程范围，或格式与样例不同。";
    no_answer(why): "There is no answer to compare with, because the exercise refuses this input. {why}",
        "題目不接受這組輸入，所以沒有答案可以比較。{why}", "题目不接受这组输入，所以没有答案可以比较。{why}";
    NOT_COMPILED: "The program could not be built. Mend the first error first: it often causes the others.",
        "程式無法編譯。請先修正第一個錯誤，其他錯誤常由它引起。", "程序无法编译。请先修正第一个错误，其他错误常由它引起。";

    differs_on_line(line): "The first difference is on line {line} of the output.", "第一個不同之處在輸出的第 {line} 行。", "第一个不同之处在输出的第 {line} 行。";
    SILENT: "The program printed no answer.", "程式沒有印出答案。", "程序没有输出答案。";
    COMPLAINED: "The program stopped with an error.", "程式因錯誤而結束。", "程序因错误而结束。";
    TRAILING_SPACES: "Some lines end in spaces. Xiti accepts that, but a strict judge would not.",
        "有些行的結尾多了空格。Xiti 接受，但嚴格的評測系統不會。", "有些行的末尾多了空格。Xiti 接受，但严格的评测系统不会。";
    RIGHT_BY_LUCK: "The output was right, but the program did something that C leaves undefined. It may fail on another machine.",
        "輸出雖然正確，但程式做了 C 語言未定義的事，換一台電腦就可能出錯。", "输出虽然正确，但程序做了 C 语言未定义的事，换一台电脑就可能出错。";
    signal(number): "The program crashed with signal {number}. (11 is a bad address or a full stack, 8 a division by zero, 6 an abort.)",
        "程式當掉了，訊號為 {number}。（11 是位址錯誤或堆疊已滿，8 是除以零，6 是中止。）", "程序崩溃了，信号为 {number}。（11 是地址错误或栈已满，8 是除以零，6 是中止。）";
    TRAPPED: "The program crashed: it used an address that is not its own, or an assertion failed. Look at indexes, pointers and the `&` in `scanf`.",
        "程式當掉了：它用了不屬於自己的位址，或斷言失敗。請檢查索引、指標和 `scanf` 裡的 `&`。", "程序崩溃了：它用了不属于自己的地址，或断言失败。请检查下标、指针和 `scanf` 里的 `&`。";
    STOPPED_BY_FAULT: "The program crashed.", "程式當掉了。", "程序崩溃了。";
    STACK_FULL: "Stack overflow: the local variables need more room than the stack has. Make a huge array `static` or get it from `malloc`, and check that any recursion ends.",
        "堆疊溢位：區域變數需要的空間比堆疊還大。巨大的陣列請宣告為 `static` 或用 `malloc` 配置，並確認遞迴會結束。",
        "栈溢出：局部变量需要的空间比栈还大。巨大的数组请声明为 `static` 或用 `malloc` 分配，并确认递归会结束。";
    TOO_DEEP: "The recursion went thousands of calls deep, which is more than a browser allows. Check that it reaches its base case.",
        "遞迴深達數千層，超過瀏覽器的上限。請確認它會到達終止條件。", "递归深达数千层，超过浏览器的上限。请确认它会到达终止条件。";
    OUT_OF_MEMORY: "This device could not give the program the memory it needs.", "這部裝置無法提供程式所需的記憶體。", "这台设备无法提供程序所需的内存。";
    TOO_SLOW: "The program ran far longer than the exercise needs, and was stopped. Look for a loop that never ends, or one that waits for more input.",
        "程式執行得遠比題目所需的久，已被停止。請找找永不結束的迴圈，或一直等待更多輸入的迴圈。", "程序运行得远比题目所需的久，已被停止。请找找永不结束的循环，或一直等待更多输入的循环。";
    STUCK: "The program stopped answering and was ended. Look for a loop that never ends, or a write outside an array.",
        "程式不再回應，已被結束。請找找永不結束的迴圈，或寫到陣列外面的地方。", "程序不再响应，已被结束。请找找永不结束的循环，或写到数组外面的地方。";
    TOO_MUCH_OUTPUT: "The program kept printing far more output than the answer holds, and was stopped. Look for a loop that never ends.",
        "程式不斷輸出，遠多於答案的長度，已被停止。請找找永不結束的迴圈。", "程序不断输出，远多于答案的长度，已被停止。请找找永不结束的循环。";

    OVERFLOW: "Overflow: the result does not fit in its type.", "溢位：結果超出型別能存放的範圍。", "溢出：结果超出类型能存放的范围。";
    SHIFT: "A shift goes past the width of its type, or shifts a negative number.", "位移超過型別的寬度，或位移了負數。", "移位超过类型的宽度，或对负数移位。";
    INDEX: "An array index is out of bounds.", "陣列索引超出範圍。", "数组下标越界。";
    DIVISION: "Division by zero.", "除以零。", "除以零。";
    NULL: "A null pointer is used. `malloc` returns one when memory runs out.", "使用了空指標。記憶體不足時 `malloc` 會傳回空指標。", "使用了空指针。内存不足时 `malloc` 会返回空指针。";
    POINTER: "A pointer does not point at what it should.", "指標沒有指向該指的地方。", "指针没有指向该指的地方。";
    LENGTH: "An array's length is zero or negative.", "陣列的長度是零或負數。", "数组的长度是零或负数。";
    UNDEFINED: "Undefined behaviour.", "未定義行為。", "未定义行为。";

    ran_with_stack(size): "With a stack of {size} MiB, the program ran to its end.", "堆疊為 {size} MiB 時，程式順利執行完畢。", "栈为 {size} MiB 时，程序顺利运行完毕。";
    stopped_with_stack(size): "With a stack of {size} MiB, the program did not reach its end.", "堆疊為 {size} MiB 時，程式沒能執行完畢。", "栈为 {size} MiB 时，程序没能运行完毕。";
}
