crate::i18n::phrases! {
    DROP_IT: "Choose or drop the file that your teacher gave you. Its name ends in .xiti.json.", "請選擇或拖放老師給你的習題檔，檔名以 .xiti.json 結尾。", "请选择或拖放老师给你的习题文件，文件名以 .xiti.json 结尾。";
    OPENED_BEFORE: "Opened on this device", "這台裝置開啟過的習題", "这台设备打开过的习题";
    FORGET: "Take off the list", "從清單移除", "从列表移除";

    sample(number): "Sample {number}", "範例 {number}", "样例 {number}";
    sample_input(number): "Sample input {number}", "範例輸入 {number}", "样例输入 {number}";
    sample_output(number): "Sample output {number}", "範例輸出 {number}", "样例输出 {number}";
    supplied(name): "Your program is built with this `{name}`", "你的程式會和這個 `{name}` 一起編譯", "你的程序会和这个 `{name}` 一起编译";
    hint(number): "Hint {number}", "提示 {number}", "提示 {number}";

    START: "Show answers", "顯示答案", "显示答案";
    SANDBOX: "This runs the author's solution on this device, in a sandbox.", "這會在這台裝置的沙箱裡執行出題者的參考解答。", "这会在这台设备的沙箱里运行出题者的参考程序。";
    NO_COMPILER: "It needs no compiler, and downloads under 2 MB.", "不需要編譯器，下載量不到 2 MB。", "不需要编译器，下载量不到 2 MB。";
    NEEDS_CPP: "It needs the C++ library too.", "還需要 C++ 函式庫。", "还需要 C++ 标准库。";
    UNFIT: "This input is not of the shape or the range that the exercise promises, so no program is judged on it.",
        "這組輸入不符合題目保證的格式或範圍，所以不會用來評測程式。", "这组输入不符合题目保证的格式或范围，所以不会用来评测程序。";
}
