use crate::exercises::{Guide, Listing, Mistake, Sample};
use crate::i18n::{phrase, phrases};

pub const GUIDE: Guide = Guide {
    statement: phrase!(
        "A program whose `main` holds only `int32_t array[100000000] = {0};` compiles, and crashes as soon as it starts. Explain why, and find ways to mend it.\nThis page is a model of Linux, with the program built without optimisation. With `-O2` the compiler removes the unused array, and the crash goes with it.",
        "`main` 裡只有 `int32_t array[100000000] = {0};` 的程式可以編譯，一執行卻立刻當掉。請解釋原因，並找出修正的方法。\n本頁模擬 Linux 的行為，並假設編譯時沒有最佳化。加上 `-O2`，編譯器會刪掉沒用到的陣列，程式也就不會當掉。",
        "`main` 里只有 `int32_t array[100000000] = {0};` 的程序可以编译，一运行却立刻崩溃。请解释原因，并找出修正的方法。\n本页模拟 Linux 的行为，并假设编译时没有优化。加上 `-O2`，编译器会删掉没用到的数组，程序也就不会崩溃。",
    ),
    input_format: phrase!(
        "`TYPE COUNT PLACE [LIMIT]`. The type is `char`, `int16_t`, `int32_t`, `int`, `int64_t` or `double`, and the array may take up to 2,000,000,000 bytes. The place is `local`, `static` or `heap`.\nThe stack limit is in KiB, as `ulimit -s` gives it: 128 to 4194304, or 8192 if left out.",
        "`型別 個數 位置 [上限]`。型別是 `char`、`int16_t`、`int32_t`、`int`、`int64_t` 或 `double`，陣列最多 2,000,000,000 位元組。位置是 `local`、`static` 或 `heap`。\n堆疊上限以 KiB 為單位，與 `ulimit -s` 相同：128 到 4194304，省略時是 8192。",
        "`类型 个数 位置 [上限]`。类型是 `char`、`int16_t`、`int32_t`、`int`、`int64_t` 或 `double`，数组最多 2,000,000,000 字节。位置是 `local`、`static` 或 `heap`。\n栈上限以 KiB 为单位，与 `ulimit -s` 相同：128 到 4194304，省略时是 8192。",
    ),
    output_format: phrase!(
        "The array's size, the stack limit and a verdict. Within 64 KiB under the limit it is too close to call.",
        "陣列大小、堆疊上限和結論。距離上限不超過 64 KiB 時無法斷定。",
        "数组大小、栈上限和结论。距离上限不超过 64 KiB 时无法断定。",
    ),
    samples: &[
        Sample {
            name: phrase!("The course's program", "課程的程式", "课程的程序"),
            input: "int32_t 100000000 local\n",
        },
        Sample {
            name: phrase!("A million ints", "一百萬個 int", "一百万个 int"),
            input: "int 1000000 local\n",
        },
        Sample {
            name: phrase!("Just too large", "剛好超過", "刚好超出"), input: "int 3000000 local\n"
        },
        Sample {
            name: phrase!("Just under", "差一點就滿", "差一点就满"), input: "char 8388000 local\n"
        },
    ],
    mistakes: &[
        Mistake {
            name: phrase!("Counting elements, not bytes", "只算個數，沒算位元組", "只算个数，没算字节"),
            why: phrase!(
                "Two million is well under eight million, but each `double` takes 8 bytes.",
                "兩百萬遠小於八百萬，但每個 `double` 佔 8 個位元組。",
                "两百万远小于八百万，但每个 `double` 占 8 个字节。",
            ),
            input: "double 2000000 local\n",
        },
        Mistake {
            name: phrase!("Blaming the computer's memory", "以為是電腦記憶體不夠", "以为是电脑内存不够"),
            why: phrase!(
                "The computer has room: the very same array runs on the heap. Only the stack has this small limit.",
                "電腦的記憶體夠用：同一個陣列放在堆積就能執行。只有堆疊才有這麼小的上限。",
                "电脑的内存够用：同一个数组放在堆上就能运行。只有栈才有这么小的上限。",
            ),
            input: "int32_t 100000000 heap\n",
        },
        Mistake {
            name: phrase!("“It runs on my machine”", "「在我的電腦上明明可以」", "“在我的电脑上明明可以”"),
            why: phrase!(
                "Limits differ. A million `int`s fit in Linux's usual 8 MiB, but not in the 1 MiB that is usual on Windows.",
                "各系統的上限不同。一百萬個 `int` 放得進 Linux 常見的 8 MiB，卻放不進 Windows 常見的 1 MiB。",
                "各系统的上限不同。一百万个 `int` 放得进 Linux 常见的 8 MiB，却放不进 Windows 常见的 1 MiB。",
            ),
            input: "int 1000000 local 1024\n",
        },
    ],
    listing: Listing::C(
        include_str!("listing.c"),
        &[
            phrase!(
                "One array in three places. Compile without optimisation.",
                "同一個陣列放在三個地方。編譯時不要開最佳化。",
                "同一个数组放在三个地方。编译时不要开优化。"
            ),
            phrase!(
                "Unbuffered, so that a crash loses nothing printed.",
                "不使用緩衝，程式當掉時印過的內容才不會遺失。",
                "不使用缓冲，程序崩溃时已输出的内容才不会丢失。"
            ),
        ],
    ),
};

phrases! {
    A_TYPE: "a type: char, int16_t, int32_t, int, int64_t or double", "型別（char、int16_t、int32_t、int、int64_t 或 double）", "类型（char、int16_t、int32_t、int、int64_t 或 double）";
    THE_COUNT: "the number of elements", "元素個數", "元素个数";
    count_of(name): "the number of {name} elements (2,000,000,000 bytes at most)", "總共不超過 2,000,000,000 位元組的 {name} 元素個數", "总共不超过 2,000,000,000 字节的 {name} 元素个数";
    A_PLACE: "a place: local, static or heap", "位置（local、static 或 heap）", "位置（local、static 或 heap）";
    THE_LIMIT: "the stack limit in KiB, without thousands marks", "不帶千分位、以 KiB 計的堆疊上限", "不带千位分隔符、以 KiB 计的栈上限";
    NOTHING_MORE: "nothing after the stack limit", "輸入的結尾", "输入的结尾";
    RUNS: "It runs", "正常執行", "正常运行";
    TOO_CLOSE: "Too close to call", "無法斷定", "无法断定";
    CRASHES: "It crashes", "程式當掉", "程序崩溃";
    starts(limit): "The program starts with an almost empty stack, which the system lets grow to {limit}.", "程式開始時堆疊幾乎是空的，系統最多讓它成長到 {limit}。", "程序开始时栈几乎是空的，系统最多让它增长到 {limit}。";
    measures(count, each, bytes): "Wherever it is put, the array needs {count} × {each} = {bytes} {bytes|byte|bytes}.", "不論放在哪裡，陣列都需要 {count} × {each} = {bytes} 位元組。", "不论放在哪里，数组都需要 {count} × {each} = {bytes} 字节。";
    CALLS: "A local array lives in its function's frame, so the call must find room for all of it on the stack.", "區域陣列放在函式的堆疊框裡，所以呼叫時必須在堆疊上騰出整個陣列的空間。", "局部数组放在函数的栈帧里，所以调用时必须在栈上留出整个数组的空间。";
    grows(elements, used, percent): "Room for {elements} {elements|element|elements} already takes {used}, which is {percent}% of the limit, and there are more to come.", "光是 {elements} 個元素就佔了 {used}，是上限的 {percent}%，後面還有更多。", "光是 {elements} 个元素就占了 {used}，是上限的 {percent}%，后面还有更多。";
    crashes(bytes, limit): "A frame holding {bytes} reaches past the limit of {limit}, so `= {0}` writes to memory the program does not own and the system stops it.", "裝著 {bytes} 的堆疊框超出 {limit} 的上限，`= {0}` 寫到不屬於程式的記憶體，系統便把程式終止。", "装着 {bytes} 的栈帧超出 {limit} 的上限，`= {0}` 写到不属于程序的内存，系统就把程序终止。";
    too_close(spare): "The array leaves only {spare} {spare|byte|bytes} of the stack, and the environment and other frames may need more than that.", "陣列只給堆疊留下 {spare} 位元組，環境變數和其他堆疊框可能不夠用。", "数组只给栈留下 {spare} 字节，环境变量和其他栈帧可能不够用。";
    fits(spare): "The whole frame fits on the stack with {spare} to spare, so the program runs.", "整個堆疊框都放得下，還剩 {spare}，所以程式正常執行。", "整个栈帧都放得下，还剩 {spare}，所以程序正常运行。";
    AS_STATIC: "As `static`, the array gets its own area when the program loads, so the stack limit does not apply.", "宣告為 `static` 時，陣列在程式載入時就有自己的區域，不受堆疊上限限制。", "声明为 `static` 时，数组在程序加载时就有自己的区域，不受栈上限限制。";
    ON_HEAP: "With `calloc`, the array is on the heap and only a pointer is on the stack, so the limit does not apply.", "用 `calloc` 時，陣列在堆積上，堆疊裡只有一個指標，所以不受上限限制。", "用 `calloc` 时，数组在堆上，栈里只有一个指针，所以不受上限限制。";
    ask_bytes(count, name): "How many bytes is `{name} array[{count}]`?", "`{name} array[{count}]` 佔多少位元組？", "`{name} array[{count}]` 占多少字节？";
    ask_outcome(bytes, place, limit): "What happens with a `{place}` array of {bytes}, when the stack limit is {limit}?", "堆疊上限是 {limit} 時，{bytes} 的 `{place}` 陣列會怎樣？", "栈上限是 {limit} 时，{bytes} 的 `{place}` 数组会怎样？";
    MAKE_STATIC: "Make it static", "改成 static", "改成 static";
    STATIC_COSTS: "One word does it, and a global array is the same. All calls then share one array.", "只要加一個關鍵字，改成全域陣列也一樣。不過每次呼叫會共用同一個陣列。", "只要加一个关键字，改成全局数组也一样。不过每次调用会共用同一个数组。";
    USE_HEAP: "Put it on the heap", "放到堆積上", "放到堆上";
    HEAP_COSTS: "The size can be chosen while the program runs. Check for `NULL`, and call `free` afterwards.", "大小可以在執行時才決定。記得檢查 `NULL`，用完要 `free`。", "大小可以在运行时再决定。记得检查 `NULL`，用完要 `free`。";
    raise_limit(kib): "Run ulimit -s {kib}", "執行 ulimit -s {kib}", "运行 ulimit -s {kib}";
    LIMIT_COSTS: "This helps only in that terminal. On a judge's machine the program still crashes.", "只對那個終端機有效，到了評測系統上還是會當掉。", "只对那个终端有效，到了评测机上还是会崩溃。";
    shrink(count): "Use {count} elements", "只用 {count} 個元素", "只用 {count} 个元素";
    SHRINK_COSTS: "Best of all, if the task does not need so many.", "如果題目用不到那麼多，這是最好的方法。", "如果题目用不到那么多，这是最好的办法。";
}
