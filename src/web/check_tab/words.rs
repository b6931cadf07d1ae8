use crate::i18n::{Phrase, phrase, phrases};

phrases! {
    ASSIGNMENT: "Assignment", "題目", "题目";
    SAMPLE_INPUT: "Sample input", "範例輸入", "样例输入";
    SAMPLE_OUTPUT: "Sample output", "範例輸出", "样例输出";
    HOW_JUDGED: "How it is judged: ", "評測方式：", "评测方式：";
    WHOSE_PROGRAM: "Whose program", "誰的程式", "谁的程序";
    MY_PROGRAM: "My program", "我的程式", "我的程序";
    FIND_THE_BUG: "Find the bug", "抓 Bug 挑戰", "找 Bug 挑战";
    HUNT: "This program passes the samples, and it is wrong. Can you find an input that shows it?",
        "這個程式能通過範例，卻藏著一個 bug。你能找到讓它出錯的輸入嗎？", "这个程序能通过样例，却藏着一个 bug。你能找到让它出错的输入吗？";

    EXAMPLES: "Examples", "範例", "示例";
    PROGRAM: "Program", "程式", "程序";
    OPEN_FILES: "Open files", "開啟檔案", "打开文件";
    OPEN_FOLDER: "Folder", "資料夾", "文件夹";
    SAVE: "Save", "儲存", "保存";
    FILE_NAME: "File name", "檔名", "文件名";
    KEYS: "Keys for C", "C 常用符號", "C 常用符号";
    UNDO: "Undo", "復原", "撤销";
    RESET: "Start again", "重新開始", "重新开始";
    FILES: "Files", "檔案", "文件";
    remove(name): "Remove {name}", "移除 {name}", "移除 {name}";
    picked(used, total): "Using {used} of the {total} source {total|file|files} opened. Tick the ones for this exercise.",
        "開啟了 {total} 個原始檔，用到其中 {used} 個。請勾選這一題的檔案。", "打开了 {total} 个源文件，用到其中 {used} 个。请勾选这道题的文件。";
    zip_too_large(size): "This zip file is too large: the limit is {size} MiB. Unpack it, and open the folder.",
        "這個 zip 檔太大，上限是 {size} MiB。請先解壓縮，再開啟資料夾。", "这个 zip 文件太大，上限是 {size} MiB。请先解压，再打开文件夹。";
    YES: "Yes", "好", "好";
    KEEP_MINE: "No, keep my draft", "不要，保留我的草稿", "不要，保留我的草稿";
    EARLIER: "Earlier version", "上一個版本", "上一个版本";
    EARLIER_NOTE: "Swap this draft with the one that it replaced", "和被這份草稿取代的版本對調", "和被这份草稿替换的版本对调";
    DAMAGED_DRAFT: "The draft kept on this device is damaged, or comes from a newer Xiti, so it cannot be opened. If you type here, it is kept as the earlier version.",
        "這台裝置上的草稿已損壞，或來自較新版的 Xiti，無法開啟。在這裡輸入的話，它會留作上一個版本。", "这台设备上的草稿已损坏，或来自较新版的 Xiti，无法打开。在这里输入的话，它会留作上一个版本。";
    SAVE_REMAINS: "Save what is left", "儲存剩下的內容", "保存剩下的内容";
    NOT_STORED: "This browser will not keep your draft: its storage is full or blocked. Press Save before you close or reload this tab.",
        "這個瀏覽器的儲存空間已滿或被封鎖，無法保存草稿。關閉或重新載入這個分頁前，請先按「儲存」。", "这个浏览器的存储空间已满或被禁用，无法保存草稿。关闭或刷新这个标签页前，请先点“保存”。";
    EDITOR_KEYS: "Ctrl+Enter checks. Esc, then Tab, leaves the editor.", "按 Ctrl+Enter 檢查；先按 Esc 再按 Tab 可離開編輯器。", "按 Ctrl+Enter 检查；先按 Esc 再按 Tab 可离开编辑器。";
    EDITOR_KEYS_TO_RUN: "Ctrl+Enter runs. Esc, then Tab, leaves the editor.", "按 Ctrl+Enter 執行；先按 Esc 再按 Tab 可離開編輯器。", "按 Ctrl+Enter 运行；先按 Esc 再按 Tab 可离开编辑器。";
    DRAFT_IS_KEPT: "You can drop C or C++ files, a folder or a zip here. Your draft stays on this device.",
        "可以把 C 或 C++ 檔案、資料夾或 zip 拖放到這裡。草稿存在這台裝置上。", "可以把 C 或 C++ 文件、文件夹或 zip 拖放到这里。草稿存在这台设备上。";
    DRAFT_IS_PRIVATE: "A link carries it only if you ask for that in Share.", "只有在「分享」裡勾選，連結才會帶著它。", "只有在“分享”里勾选，链接才会带着它。";
    VISIT_IS_NOT_KEPT: "You can try a change here. It is not kept, and alters neither the marks nor your own draft.", "可以在這裡試著修改；修改不會保存，也不影響分數和你自己的草稿。", "可以在这里试着修改；修改不会保存，也不影响分数和你自己的草稿。";

    CHECK: "Check", "檢查", "检查";
    ASK_THE_CHECKER: "Ask the checker", "讓檢查器來找", "让检查器来找";
    RUN: "Run", "執行", "运行";
    LONG_64: "64 bits (Linux)", "64 位元（Linux）", "64 位（Linux）";
    LONG_32: "32 bits (Windows)", "32 位元（Windows）", "32 位（Windows）";
    STACK_SIZE: "Stack size", "堆疊大小", "栈大小";
    compiler_size(size): "First use downloads the C compiler: {size} MB.", "第一次使用會下載 C 編譯器：{size} MB。", "第一次使用会下载 C 编译器：{size} MB。";
    compiler_kept(size): "The compiler ({size} MB) is on this device, and works offline.", "編譯器（{size} MB）已在這台裝置上，可離線使用。", "编译器（{size} MB）已在这台设备上，可离线使用。";
    OWN_INPUT: "An input of your own", "自訂輸入", "自定义输入";
    YOUR_GUESS: "Your input", "你的輸入", "你的输入";
    RUN_ON_IT: "Run on this input", "用這組輸入執行", "用这组输入运行";

    DEBUG: "Step through", "逐步執行", "单步执行";
    WHY: "Why?", "為什麼？", "为什么？";
    WHY_NOTE: "See your program at the moment that it goes wrong", "逐步執行你的程式，從出錯的那一刻看起", "单步执行你的程序，从出错的那一刻看起";

    VERDICT: "Verdict", "結果", "结果";
    PASS: "Passed", "通過", "通过";
    LUCKY: "Right only by luck", "只是碰巧正確", "只是碰巧正确";
    NOT_JUDGED: "Beyond the course", "超出課程範圍", "超出课程范围";
    BEYOND: "Beyond the course: a harder input goes wrong", "超出課程範圍：更難的輸入會出錯", "超出课程范围：更难的输入会出错";
    WRONG: "Wrong answer", "答案錯誤", "答案错误";
    COMPILE_ERROR: "Does not compile", "編譯錯誤", "编译错误";
    BREAKS_RULES: "Breaks a rule", "違反規則", "违反规则";
    LAYOUT_ONLY: "Only the layout is wrong", "僅格式錯誤", "仅格式错误";
    CRASH: "Crashed", "執行時錯誤", "运行时错误";
    TIMEOUT: "Did not finish", "執行逾時", "运行超时";
    FINISHED: "Finished", "執行完畢", "运行完毕";
    FOUND_IT: "You found it. Now, which line is to blame?", "找到了！那麼，是哪一行的問題？", "找到了！那么，是哪一行的问题？";
    NOT_YET: "Not this one. Keep hunting.", "不是這一組，再找找看。", "不是这一组，再找找看。";
    NO_VERDICT: "Xiti could not finish, so there is no verdict on your program. Your code is kept.",
        "Xiti 沒能完成檢查，所以你的程式還沒有結果。程式碼仍然保留。", "Xiti 没能完成检查，所以你的程序还没有结果。代码仍然保留。";
    STALE: "The program or its rules have changed since this result.", "程式或規則已經改過，這是修改前的結果。", "程序或规则已经改过，这是修改前的结果。";
    EXPECTED: "Expected", "預期輸出", "预期输出";
    GOT: "Got", "實際輸出", "实际输出";
    PROMPTS: "Grey text was taken for prompts, and was not compared.", "灰色的部分視為提示文字，不列入比對。", "灰色的部分视为提示文字，不参与比较。";
    CLASSIC: "This looks like a classic mistake", "這很像一個常見錯誤", "这很像一个常见错误";
    SHOW_CLASSIC: "Run on an input that shows it", "用會出錯的輸入執行看看", "用会出错的输入运行试试";
    MEND: "Mend the punctuation, and check again", "修正標點並重新檢查", "修正标点并重新检查";
    ORIGINAL: "The compiler's own words", "編譯器的原始訊息", "编译器的原始信息";
    ERRORS: "Standard error", "標準錯誤輸出", "标准错误输出";
    STEP_THROUGH_IT: "See how the answer is worked out", "看正確答案怎麼算出來", "看正确答案怎么算出来";
    ABOUT_THE_SOURCE: "About the code", "關於程式碼", "关于代码";
    ERROR: "Error", "錯誤", "错误";
    WARNING: "Warning", "警告", "警告";
    ADJUSTED: "Adjusted", "已調整", "已调整";
    at_line(file, line): "{file}, line {line}", "{file} 第 {line} 行", "{file} 第 {line} 行";
    more(count): "And {count} more.", "還有 {count} 則。", "还有 {count} 条。";

    RULES: "Rules: ", "規則：", "规则：";
    SETTING: "Set it for a class: rules, homework, marking", "指派給全班：規則、作業模式、批改", "布置给全班：规则、作业模式、批改";
    SETTING_NOTE: "These go into this page's link. Set them, and then share it.", "這些設定會寫進這一頁的連結。設定好再分享出去。", "这些设置会写进这一页的链接。设置好再分享出去。";
    FORBID: "May not use", "不可使用的函式或標頭檔", "不得使用的函数或头文件";
    not_checked(word): "`{word}` is neither a function nor a header. Students are told the rule, but it is not checked.", "`{word}` 不是函式，也不是標頭檔。學生會看到這條規則，但不會自動檢查。", "`{word}` 不是函数，也不是头文件。学生会看到这条规则，但不会自动检查。";
    DEFINE: "Must define", "必須定義的函式", "必须定义的函数";
    RECURSION: "Recursion", "遞迴", "递归";
    ALLOWED: "Allowed", "不限", "不限";
    REQUIRED: "Required", "必須使用", "必须使用";
    FORBIDDEN: "Forbidden", "不可使用", "不得使用";
    STRICT: "Strict: no `scanf_s`, `void main` or missing `#include`; prompts and spacing count", "嚴格模式：不接受 `scanf_s`、`void main` 或漏掉的 `#include`；提示文字和空白也列入比對", "严格模式：不接受 `scanf_s`、`void main` 或漏掉的 `#include`；提示文字和空白也参与比较";
    HOMEWORK: "Homework: hide listings, Find the bug and the last hint", "作業模式：隱藏範例程式、「抓 Bug 挑戰」和最後一個提示", "作业模式：隐藏示例程序、“找 Bug 挑战”和最后一个提示";
    COURTESY: "This is a courtesy, not a lock: a student who edits the link can get round it.", "這只能防君子，並沒有真正鎖住：學生修改連結就能繞過。", "这只能靠自觉，并没有真正锁住：学生修改链接就能绕过。";

    FOR_TEACHERS: "For teachers: test packs", "給老師：測資包", "给老师：测试数据包";
    PACKS: "Inputs and answers as a zip file for an online judge. One seed always gives the same file.",
        "把測資和答案打包成 zip，供線上評測系統匯入。同一個種子永遠得到同一個檔案。", "把测试数据和答案打包成 zip，供在线评测系统导入。同一个种子永远得到同一个文件。";
    SEED: "Seed", "種子", "种子";
    COUNT: "Tests", "測資組數", "测试点个数";
    pack_numbers(most): "The seed must be a whole number, and the number of tests from 1 to {most}.", "種子必須是整數，測資組數必須在 1 到 {most} 之間。", "种子必须是整数，测试点个数必须在 1 到 {most} 之间。";
    packed(count): "Saved {count} {count|test|tests}.", "已儲存 {count} 組測資。", "已保存 {count} 个测试点。";
    command_line(slug): "To check a program in any language on your own machine: `xiti check {slug} -- ./program`",
        "要在自己的電腦上檢查任何語言的程式：`xiti check {slug} -- ./program`", "要在自己的电脑上检查任何语言的程序：`xiti check {slug} -- ./program`";
}

pub const SMALL_PRINT: [Phrase; 4] = [
    phrase!(
        "Check tries the samples, the edge cases and hundreds of seeded inputs, and makes the first failure as small as it can.",
        "「檢查」會測試範例、邊界情況和數百組以固定種子產生的測資，再把第一組沒通過的測資盡量簡化。",
        "“检查”会测试样例、边界情况和数百组用固定种子生成的测试数据，再把第一组没通过的数据尽量简化。",
    ),
    phrase!(
        "Prompts printed before reading are set aside. Spaces at the end of a line are only a warning.",
        "讀取輸入前印出的提示文字不列入比對；行尾的空格只會得到警告。",
        "读取输入前输出的提示文字不参与比较；行末的空格只会得到警告。",
    ),
    phrase!(
        "The program is compiled by Clang, on this device, as C17 or C++17. It sees standard input and output and nothing else.",
        "程式由 Clang 在這台裝置上以 C17 或 C++17 編譯，只能使用標準輸入和輸出。",
        "程序由 Clang 在这台设备上按 C17 或 C++17 编译，只能使用标准输入和输出。",
    ),
    phrase!(
        "As it runs, Xiti watches for unset values, bad indexes and pointers, overflow, and loops with no end. Right output with such a fault is right only by luck.",
        "執行時，Xiti 會檢查未初始化的變數、錯誤的索引和指標、溢位，以及不會結束的迴圈。有這些問題時，即使輸出正確也只是碰巧。",
        "运行时，Xiti 会检查未初始化的变量、错误的下标和指针、溢出，以及不会结束的循环。有这些问题时，即使输出正确也只是碰巧。",
    ),
];
