crate::i18n::phrases! {
    too_many_students(most): "There are more than {most} students here, which is the limit. Mark them in parts.", "學生超過 {most} 人的上限，請分批批改。", "学生超过 {most} 人的上限，请分批批改。";
    too_large(size): "The programs and zips here come to more than {size} MiB unpacked, which is the limit.",
        "這裡的程式和 zip 檔解壓縮後超過 {size} MiB 的上限。", "这里的程序和 zip 文件解压后超过 {size} MiB 的上限。";
    too_deep(most): "Zips lie inside one another more than {most} deep, which is the limit.", "zip 檔裡又有 zip 檔，超過 {most} 層的上限。", "zip 文件层层嵌套，超过 {most} 层的上限。";
    file_too_large(size): "This file is past the limit of {size} KiB for a program.", "這個檔案太大：每個程式的上限是 {size} KiB。", "这个文件太大：每个程序的上限是 {size} KiB。";
    UNREADABLE: "The browser could not read this file.", "瀏覽器無法讀取這個檔案。", "浏览器无法读取这个文件。";
    OTHER_ARCHIVE: "Only zip archives can be opened. Unpack this one, and open the folder.", "只能開啟 zip 壓縮檔。請先解壓縮，再開啟資料夾。", "只能打开 zip 压缩包。请先解压，再打开文件夹。";
    NO_STUDENTS: "There is no C or C++ file in what was opened.", "開啟的內容裡沒有 C 或 C++ 檔案。", "打开的内容里没有 C 或 C++ 文件。";
    EMPTY: "Only empty files were handed in.", "繳交的檔案都是空的。", "提交的文件都是空的。";
    NO_SOURCE: "No C or C++ file was handed in.", "沒有繳交 C 或 C++ 檔案。", "没有提交 C 或 C++ 文件。";
    only(files): "No C or C++ file was handed in, only {files}.", "沒有繳交 C 或 C++ 檔案，只有 {files}。", "没有提交 C 或 C++ 文件，只有 {files}。";
    NO_PROGRAM_IN_TEXT: "The online text holds no program.", "線上文字裡沒有程式。", "在线文本里没有程序。";
    FROM_TEXT: "The program was taken from the online text.", "程式取自線上文字。", "程序取自在线文本。";
    chosen(count, file): "Of {count} programs handed in, {file} was marked.", "繳交了 {count} 個程式，批改的是 {file}。", "提交了 {count} 个程序，批改的是 {file}。";
    ABSENT: "Nothing was handed in.", "沒有繳交。", "没有提交。";

    NO_NUMBERS: "No column of this file holds student numbers.", "這個檔案裡沒有任何一欄是學號。", "这个文件里没有任何一列是学号。";
    rounded_number(number): "The student number {number} was saved with an exponent, which drops digits. In the original workbook, format that column as Number with no decimals, and save it as CSV again.",
        "學號 {number} 被存成科學記號，後面的位數會遺失。請在原本的活頁簿中把這一欄設為沒有小數的「數值」格式，再另存為 CSV。",
        "学号 {number} 被存成了科学记数法，后面的位数会丢失。请在原来的工作簿里把这一列设为没有小数的“数值”格式，再另存为 CSV。";
    NOT_A_WORKSHEET: "This is not a grading worksheet: it needs a row of headings, and a row for each student.",
        "這不是評分試算表：需要一列標題，而且每位學生各一列。", "这不是评分工作表：需要一行表头，而且每位学生各占一行。";

    PASS: "Passed", "通過", "通过";
    LUCKY: "Right only by luck", "只是碰巧正確", "只是碰巧正确";
    LAYOUT: "Only the layout is wrong", "僅格式錯誤", "仅格式错误";
    WRONG: "Wrong answer", "答案錯誤", "答案错误";
    CRASH: "Crashed", "執行時錯誤", "运行时错误";
    TIMEOUT: "Did not finish", "執行逾時", "运行超时";
    COMPILE_ERROR: "Does not compile", "編譯錯誤", "编译错误";
    BREAKS_RULES: "Breaks a rule", "違反規則", "违反规则";
    MISSING: "No program", "沒有程式", "没有程序";
    FINISHED: "Finished", "執行完畢", "运行完毕";
    NOT_MARKED: "Not marked", "未批改", "未批改";

    UNSET: "Unset value", "變數未初始化", "变量未初始化";
    BOUNDS: "Out of bounds", "存取超出範圍", "访问越界";
    FREED: "Freed memory", "使用已釋放的記憶體", "使用已释放的内存";
    NULL: "Null pointer", "空指標", "空指针";
    OVERFLOW: "Overflow", "溢位", "溢出";
    DIVISION: "Division by zero", "除以零", "除以零";
    SCANF: "Misused scanf", "scanf 用法錯誤", "scanf 用法错误";
    LOOP: "Endless loop", "無窮迴圈", "死循环";
    RECURSION: "Endless recursion", "無窮遞迴", "无限递归";

    labelled(label, value): "{label}: {value}", "{label}：{value}", "{label}：{value}";
    at_line(file, line): "{file}, line {line}", "{file} 第 {line} 行", "{file} 第 {line} 行";
}

/// What the page and the exports both say.
pub mod headings {
    crate::i18n::phrases! {
        STUDENT: "Student", "學生", "学生";
        NUMBER: "Student number", "學號", "学号";
        ID: "ID", "系統編號", "系统编号";
        VERDICT: "Verdict", "結果", "结果";
        STATE: "State", "狀態代碼", "状态代码";
        FAULT: "Fault", "錯誤類型", "错误类型";
        LAYOUT_ONLY: "Layout only", "僅格式錯誤", "仅格式错误";
        POINTS: "Points", "分數", "分数";
        BY_HAND: "Set by hand", "手動給分", "手动给分";
        FAILING_INPUT: "Smallest failing input", "未通過的最小測資", "未通过的最小测试数据";
        ALIKE: "Alike", "相似", "相似";
        LATE: "Late", "遲交", "迟交";
        REMARKS: "Remarks", "備註", "备注";
        INPUT: "Input", "輸入", "输入";
        EXPECTED: "Expected", "預期輸出", "预期输出";
        GOT: "Got", "實際輸出", "实际输出";
        YES: "Yes", "是", "是";
    }
}
