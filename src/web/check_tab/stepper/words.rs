crate::i18n::phrases! {
    TITLE: "Step by step", "逐步執行", "单步执行";
    CLOSE: "Close the steps", "關閉逐步執行", "关闭单步执行";
    from_link(step): "This link opens a program at step {step}. Nothing runs until you ask.",
        "這個連結會在第 {step} 步開啟程式。按下按鈕之前，程式不會執行。", "这个链接会在第 {step} 步打开程序。按下按钮之前，程序不会运行。";
    open_at(step): "Run it to step {step}", "執行到第 {step} 步", "运行到第 {step} 步";
    OLD: "These steps are old: the program, its input or its rules have changed since.", "這些步驟是舊的：程式、輸入或規則後來改過了。", "这些步骤是旧的：程序、输入或规则后来改过了。";
    AGAIN: "Step through it as it is now", "用現在的版本重新執行", "用现在的版本重新运行";
    NO_STEPS: "Xiti cannot show this step. That says nothing against your program.", "Xiti 無法顯示這一步，這不代表你的程式有錯。", "Xiti 无法显示这一步，这不代表你的程序有错。";
    TO_CULPRIT: "To the mistake", "出錯的地方", "出错的地方";

    LEAPS: "Over and out of calls", "跳過或跳出函式", "跳过或跳出函数";
    OVER: "Over", "跳過", "跳过";
    OUT: "Out", "跳出", "跳出";
    STEP_OVER: "Step over", "跳過函式", "跳过函数";
    STEP_OUT: "Step out", "跳出函式", "跳出函数";
    BACK_OVER: "Step back over", "往回跳過函式", "往回跳过函数";
    BACK_OUT: "Step back out", "往回跳出函式", "往回跳出函数";
    CLICKS: "Click a line to run to it, a value to see where it was last set, or a character of the output to see what printed it.",
        "點某一行，就執行到那一行；點某個值，就回到上次設定它的地方；點輸出的字元，就到印出它的地方。",
        "点击某一行，就运行到那一行；点击某个值，就回到上次给它赋值的地方；点击输出的字符，就到输出它的地方。";
    KEYS: "← and → step; with Shift they step over, and Shift with ↓ or ↑ steps out. In a pane, ↓ and ↑ choose, and Enter acts.",
        "← → 走一步，加 Shift 是跳過函式；Shift 加 ↓ ↑ 是跳出函式。在各窗格裡，用 ↓ ↑ 選擇，按 Enter 確定。",
        "← → 走一步，加 Shift 是跳过函数；Shift 加 ↓ ↑ 是跳出函数。在各窗格里，用 ↓ ↑ 选择，按 Enter 确定。";

    about_to_run(line, function): "Line {line}, in `{function}`, is about to run.", "即將執行 `{function}` 裡的第 {line} 行。", "即将执行 `{function}` 里的第 {line} 行。";
    returning(function): "`{function}` is about to return.", "`{function}` 即將返回。", "`{function}` 即将返回。";
    returning_value(function, value): "`{function}` is about to return `{value}`.", "`{function}` 即將回傳 `{value}`。", "`{function}` 即将返回 `{value}`。";
    back(function, line): "`{function}` has returned, and line {line} goes on.", "`{function}` 已返回，第 {line} 行繼續執行。", "`{function}` 已返回，第 {line} 行继续执行。";
    back_with(function, value, line): "`{function}` has returned `{value}`, and line {line} goes on.",
        "`{function}` 回傳了 `{value}`，第 {line} 行繼續執行。", "`{function}` 返回了 `{value}`，第 {line} 行继续执行。";
    is_now(name, value): "`{name}` is now `{value}`.", "`{name}` 現在是 `{value}`。", "`{name}` 现在是 `{value}`。";
    now_points_to(name, target): "`{name}` now points to `{target}`.", "`{name}` 現在指向 `{target}`。", "`{name}` 现在指向 `{target}`。";
    now_points_to_heap(name): "`{name}` has a new target on the heap.", "`{name}` 現在指向堆積上的另一個位置。", "`{name}` 现在指向堆上的另一个位置。";
    now_dangles(name): "`{name}` now dangles: what it pointed to is gone.", "`{name}` 成了懸空指標：它指向的記憶體已經失效。", "`{name}` 成了悬空指针：它指向的内存已经失效。";
    ENDED: "The program has ended.", "程式已經結束。", "程序已经结束。";
    STOPPED: "The program was stopped here.", "程式在這裡被終止。", "程序在这里被终止。";
    GOES_WRONG: "Here", "就是這裡", "就是这里";
    wrong_character(got, expected): "This line prints the first wrong character: {got}, where the answer has {expected}.",
        "這一行印出了第一個錯誤的字元：印的是{got}，預期是{expected}。", "这一行输出了第一个错误的字符：输出的是{got}，预期是{expected}。";
    extra_character(got): "This line prints {got}, which the answer does not have.", "這一行印出了{got}，但預期輸出裡沒有。", "这一行输出了{got}，但预期输出里没有。";
    LEFT_WRONG: "Your function leaves things as they are here, and Xiti's `main` then prints a wrong answer from them.",
        "你的函式留下的結果就是現在這樣，Xiti 的 `main` 接著依此印出了錯的答案。", "你的函数留下的结果就是现在这样，Xiti 的 `main` 接着据此输出了错的答案。";
    ENDS_EARLY: "The program ends without printing the rest of the answer. Step back to see what it passed over.",
        "程式還沒印完答案就結束了。往回走，看看它漏掉了什麼。", "程序还没输出完答案就结束了。往回走，看看它漏掉了什么。";
    FOLLOW_BACK: "Click a value that looks wrong, to see where it came from.", "哪個值看起來不對，就點它，看它從哪裡來。", "哪个值看起来不对，就点它，看它从哪里来。";
    character(letter): "`{letter}`", "「`{letter}`」", "“`{letter}`”";
    SPACE: "a space", "空格", "空格";
    LINE_BREAK: "a line break", "換行", "换行";
    TAB: "a tab", "Tab", "Tab";
    LINE_NOT_RUN: "That line runs at no other step.", "其他步驟都沒有執行到那一行。", "其他步骤都没有执行到那一行。";
    NOT_SET_EARLIER: "No earlier step sets that.", "先前沒有任何一步設定過它。", "之前没有任何一步给它赋过值。";
    SET_HERE: "This step sets it.", "就是這一步設定了它。", "就是这一步给它赋值。";
    PRINTED_HERE: "It is printed at this step.", "它在這一步印出。", "它在这一步输出。";

    CODE: "Code", "程式碼", "代码";
    MEMORY: "Memory", "記憶體", "内存";
    GLOBALS: "Globals", "全域變數", "全局变量";
    HEAP: "Heap", "堆積（heap）", "堆";
    NO_MEMORY: "No call is under way.", "目前沒有函式在執行。", "目前没有函数在执行。";
    AS_IT_ENDED: "as it was when it returned", "返回時的樣子", "返回时的样子";
    SUPPLIED: "Xiti's own", "由 Xiti 提供", "由 Xiti 提供";
    on_line(line): "line {line}", "第 {line} 行", "第 {line} 行";
    more_calls(count): "{count} more {count|call|calls}", "還有 {count} 層呼叫", "还有 {count} 层调用";
    MORE_BLOCKS: "More blocks", "更多區塊", "更多内存块";
    fold(first, last): "Show items {first} to {last}", "顯示第 {first} 到 {last} 項", "显示第 {first} 到 {last} 项";
    EMPTY: "empty", "空的", "空的";
    RETURNS: "returns", "回傳", "返回";
    returned(function): "from {function}", "{function} 回傳", "{function} 返回";
    block(size, line): "{size} {size|byte|bytes}, from line {line}", "{size} 位元組，第 {line} 行配置", "{size} 字节，第 {line} 行分配";
    given_block(size): "{size} {size|byte|bytes}, from Xiti's own code", "{size} 位元組，由 Xiti 配置", "{size} 字节，由 Xiti 分配";
    freed_on(line): "freed on line {line}", "已在第 {line} 行釋放", "已在第 {line} 行释放";
    LOST: "no variable leads here", "沒有變數指向這裡", "没有变量指向这里";
    NEVER_FREED: "never freed", "沒有釋放", "没有释放";
    FREED: "freed", "已釋放", "已释放";
    gone(name): "{name} is gone", "{name} 已不存在", "{name} 已不存在";
    before(name): "before {name}", "{name} 之前", "{name} 之前";
    past(name): "past {name}", "{name} 之後", "{name} 之后";
    ITS_BLOCK: "its block", "區塊", "内存块";
    NO_ROOM: "no room", "放不下", "放不下";
    FUNCTION: "a function", "函式", "函数";
    points_to(name): "points to {name}", "指向 {name}", "指向 {name}";
    NEVER_SET: "never set", "未初始化", "未初始化";

    PRINTED: "Output so far", "目前的輸出", "目前的输出";
    READ_SO_FAR: " (read up to here) ", "（已讀到這裡）", "（已读到这里）";
}
