use crate::i18n::{Phrase, phrase, phrases};

phrases! {
    LEAD: "A statement, a solution and the shape of an input make a link for your class. Your work stays on this device.",
        "寫下題目、參考解答和輸入格式，就能得到給全班的連結。內容只存在這台裝置上。", "写下题目、参考程序和输入格式，就能得到给全班的链接。内容只存在这台设备上。";
    OPEN: "Open an author's file", "開啟出題檔", "打开出题文件";
    SAVE: "Save the author's file", "儲存出題檔", "保存出题文件";
    START_FROM: "Start from", "從範本開始", "从模板开始";
    FIRST_WEEKS: "An exercise of the first weeks…", "最初幾週的習題…", "最初几周的习题…";
    BLANK: "Blank", "空白", "空白";
    BRING_BACK: "Bring back my exercise", "取回我寫的習題", "找回我写的习题";
    NOT_STORED: "This browser will not keep your work: its storage is full or blocked. Save the author's file before you close or reload this tab.",
        "這個瀏覽器的儲存空間已滿或被封鎖，無法保存內容。關閉或重新載入前，請先儲存出題檔。", "这个浏览器的存储空间已满或被禁用，无法保存内容。关闭或刷新前，请先保存出题文件。";

    THE_TASK: "1. The task", "1. 題目", "1. 题目";
    TITLE: "Title", "標題", "标题";
    STATEMENT: "Statement", "題目敘述", "题目描述";
    STATEMENT_NOTE: "Say what the input and the output look like. Lines are kept, and so is code between ``` lines.",
        "請寫明輸入和輸出的格式。換行會保留；兩行 ``` 之間的內容會顯示成程式碼。", "请写明输入和输出的格式。换行会保留；两行 ``` 之间的内容会显示成代码。";
    SOLUTION: "2. Your solution, in C or C++", "2. 參考解答（C 或 C++）", "2. 参考程序（C 或 C++）";
    SOLUTION_NOTE: "Students get it compiled, never its source. Ctrl+Enter publishes. Esc, then Tab, leaves the editor.",
        "學生只會拿到編譯後的程式，看不到原始碼。按 Ctrl+Enter 發布；先按 Esc 再按 Tab 可離開編輯器。", "学生只会拿到编译后的程序，看不到源代码。按 Ctrl+Enter 发布；先按 Esc 再按 Tab 可离开编辑器。";

    FORMAT: "3. The shape of an input", "3. 輸入格式", "3. 输入格式";
    NO_FORMAT: "Without a format only the samples are tried, and a failure is not made smaller.", "沒有輸入格式時，只會測試範例，沒通過的測資也不會簡化。", "没有输入格式时，只会测试样例，没通过的测试数据也不会简化。";
    EXAMPLES: "It makes inputs such as these:", "它會產生這樣的測資：", "它会生成这样的测试数据：";
    HOW_TO_FORMAT: "How to write a format", "輸入格式怎麼寫", "输入格式怎么写";
    FORMAT_LINES: "One line of format makes one line of input, with single spaces between its items.", "格式的一行產生輸入的一行，各項之間隔一個空格。", "格式的一行生成输入的一行，各项之间隔一个空格。";
    FURTHER_RULES: "For any further rule, have the solution `return 1;` on an input that breaks it. Such an input is never used.",
        "還有其他限制時，讓參考解答遇到不符合的輸入就 `return 1;`，這種輸入就不會被採用。", "还有其他限制时，让参考程序遇到不符合的输入就 `return 1;`，这种输入就不会被采用。";
    SAMPLES: "4. Samples", "4. 範例", "4. 样例";
    sample(number): "Sample input {number}", "範例輸入 {number}", "样例输入 {number}";
    remove_sample(number): "Remove sample {number}", "移除範例 {number}", "移除样例 {number}";
    ADD_SAMPLE: "Add a sample", "新增範例", "添加样例";
    OPEN_SAMPLES: "Open a judge's zip", "開啟測資 zip", "打开测试数据 zip";
    SAMPLES_NOTE: "Students are shown the first three, with your solution's answers. All are tried.", "學生會看到前三組和參考解答算出的答案；每一組都會用來測試。", "学生会看到前三组和参考程序算出的答案；每一组都会用来测试。";
    UNFIT_SAMPLE: "This does not fit the format. It will still be tried, but is one of the two wrong?", "這組範例不符合輸入格式。它仍會用來測試，但請確認兩者是否有一個寫錯。", "这组样例不符合输入格式。它仍会用来测试，但请确认两者是否有一个写错。";

    JUDGING: "5. Judging, and extras", "5. 評測方式與其他設定", "5. 评测方式与其他设置";
    COMPARISON: "Compare output", "輸出的比對方式", "输出的比较方式";
    BY_WORDS: "Word by word, whatever the spacing", "逐項比對，不計空白", "逐项比较，不计空白";
    BY_LINES: "Line by line, with the spacing", "逐行比對，空白也算", "逐行比较，空白也算";
    BY_NUMBERS: "Numbers within a tolerance", "數字在容許誤差內即可", "数字在允许误差内即可";
    TOLERANCE: "Tolerance", "容許誤差", "允许误差";
    IN_USE: "in use", "已設定", "已设置";
    HELP: "Hints and a starter", "提示與起始程式碼", "提示与初始代码";
    HINTS: "Hints, one a line, the strongest last", "提示：一行一個，最明顯的放最後", "提示：一行一个，最明显的放最后";
    SKELETON: "The code that a student starts from", "學生的起始程式碼", "学生的初始代码";
    FUNCTION: "“Write this function”: a header and a main", "函式題：標頭檔與 main", "函数题：头文件与 main";
    FUNCTION_NOTE: "Every program, yours too, is built with these, and students can read them. The solution then holds only the functions.",
        "每個程式（包括參考解答）都會和它們一起編譯，學生也看得到它們。這時參考解答只需要寫函式。", "每个程序（包括参考程序）都会和它们一起编译，学生也看得到它们。这时参考程序只需要写函数。";
    header(name): "The header, `{name}`", "標頭檔 `{name}`", "头文件 `{name}`";
    MAIN: "The `main` that reads the input, calls the functions and prints", "負責讀入、呼叫函式並輸出的 `main`", "负责读入、调用函数并输出的 `main`";
    RULES: "Rules and homework", "規則與作業模式", "规则与作业模式";

    PUBLISH: "Publish", "發布", "发布";
    PUBLISH_NOTE: "Tries your solution on hundreds of inputs, then makes a link and a file. Nothing is uploaded.", "先用數百組測資測試參考解答，再產生連結和檔案；不會上傳任何東西。", "先用数百组测试数据检验参考程序，再生成链接和文件；不会上传任何东西。";
    GO_THERE: "Go there", "前往修改", "前往修改";
    NOT_PUBLISHED: "Not published", "發布失敗", "发布失败";
    PUBLISHED: "Ready for your class", "可以交給學生了", "可以发给学生了";
    CHANGED: "The exercise has changed. Publish it again for a new link and file.", "習題已經改過。請再發布一次，取得新的連結和檔案。", "习题已经改过。请再发布一次，得到新的链接和文件。";
    answered(count): "The solution answered {count} {count|input|inputs} without a fault.", "參考解答順利跑完了 {count} 組測資。", "参考程序顺利运行了 {count} 组测试数据。";
    not_valid(count): "It refused another {count}, and students never meet those.", "另有 {count} 組被它拒絕，學生不會遇到這些輸入。", "另有 {count} 组被它拒绝，学生不会遇到这些输入。";
    prompts(list): "These are taken for prompts, which students need not print: {list}. Under strict rules they would count.",
        "以下視為提示文字，學生不必印出：{list}。嚴格模式下才會列入比對。", "以下视为提示文字，学生不必输出：{list}。严格模式下才会参与比较。";
    OPEN_LINK: "Open it as a student", "以學生身分開啟", "以学生身份打开";
    MARK_NOTE: "Later, drop the class's programs there. The exercise's Check tab leads there too.", "收到作業後，把全班的程式拖放到那一頁；從習題的「檢查我的程式」也能進去。", "收到作业后，把全班的程序拖放到那一页；从习题的“检查我的程序”也能进去。";
    link_note(size): "The link holds the whole exercise, in {size} kB.", "整道習題都在連結裡，共 {size} kB。", "整道习题都在链接里，共 {size} kB。";
    LONG_LINK: "Chat apps may cut a link this long, so the file is safer.", "通訊軟體可能會截斷這麼長的連結，用檔案比較穩妥。", "聊天软件可能会截断这么长的链接，用文件比较稳妥。";
    SAVE_FILE: "Save the file for students", "儲存給學生的習題檔", "保存给学生的习题文件";
    file_note(link): "It answers without the compiler. Send it, or put it beside the site and share `{link}`, which fits a QR code.",
        "不必下載編譯器就能算出答案。可以直接傳給學生，或放進網站的資料夾再分享 `{link}`；這個連結夠短，可以做成 QR 碼。", "不必下载编译器就能算出答案。可以直接发给学生，或放进网站的目录再分享 `{link}`；这个链接足够短，可以做成二维码。";
    AUTHOR_NOTE: "Keep this one to yourself: it holds the solution, and reopens here.", "這個檔案請自己留著：它含有參考解答，之後可以在這一頁重新開啟。", "这个文件请自己留着：它含有参考程序，之后可以在这一页重新打开。";
}

pub const ITEMS: [(&str, Phrase); 11] = [
    ("-5..100", phrase!("An integer", "一個整數", "一个整数")),
    (
        "n=1..100",
        phrase!(
            "The same, named. A later bound or count may be `n` or `n-1`",
            "同上，並命名。之後的範圍或個數可以寫 `n` 或 `n-1`",
            "同上，并命名。之后的范围或个数可以写 `n` 或 `n-1`"
        ),
    ),
    (
        "0.00..9.99",
        phrase!("A decimal with that many places", "小數，位數和寫的一樣", "小数，位数和写的一样"),
    ),
    (
        "[a-z0-9]{1,20}",
        phrase!(
            "Text of that length, from those characters",
            "由這些字元組成、長度在範圍內的字串",
            "由这些字符组成、长度在范围内的字符串"
        ),
    ),
    ("add|sub|\"*\"", phrase!("One of them", "其中之一", "其中之一")),
    ("0  \"END\"", phrase!("Itself", "原樣輸出", "原样输出")),
    (
        "1..5{n}",
        phrase!(
            "`n` such items; also `{3}` or `{1,20}`",
            "`n` 個這樣的項目；也可以寫 `{3}` 或 `{1,20}`",
            "`n` 个这样的项；也可以写 `{3}` 或 `{1,20}`"
        ),
    ),
    (
        "(\"+\"|\"-\" 0..99){0,5}",
        phrase!("The items in brackets, as one item", "括號裡的項目合起來算一項", "括号里的项合起来算一项"),
    ),
    ("0..23~\":\"~0..59", phrase!("Items joined with no space", "項目之間不留空格", "各项之间不留空格")),
    (
        "let n=1..100",
        phrase!(
            "A name, on a line that makes no input",
            "只命名，這一行不產生輸入",
            "只命名，这一行不生成输入"
        ),
    ),
    (
        "repeat n",
        phrase!(
            "The lines indented under it, that many times; also `repeat 1..20`",
            "把下面縮排的各行重複這麼多次；也可以寫 `repeat 1..20`",
            "把下面缩进的各行重复这么多次；也可以写 `repeat 1..20`"
        ),
    ),
];
