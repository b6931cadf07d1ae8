crate::i18n::phrases! {
    window(first, last, total): "{first}–{last} of {total}", "第 {first}–{last} 個，共 {total} 個", "第 {first}–{last} 个，共 {total} 个";
    earlier(list): "{list}: previous page", "{list}：上一頁", "{list}：上一页";
    later(list): "{list}: next page", "{list}：下一頁", "{list}：下一页";
    place_in(list): "{list}: position", "{list}：位置", "{list}：位置";
    and_more(count): "{count} more", "另 {count} 個", "另 {count} 个";
    CLEAR: "Clear", "清空", "清空";

    ARRAY: "Array", "陣列", "数组";
    NEW_NUMBERS: "Numbers to add", "要加入的數", "要添加的数";
    ADD: "Add", "加入", "添加";
    remove(number): "Remove {number}", "移除 {number}", "删除 {number}";
    NO_CARDS: "none", "沒有", "没有";
    JUST_PLACED: "just placed", "剛放好", "刚放好";
    STILL_WAITING: "compared, and still waiting", "比較過，仍在等待", "比较过，仍在等待";
    BEING_MERGED: "being merged", "合併中", "合并中";

    as_polynomial(name): "{name}(x) as a polynomial", "{name}(x) 的多項式", "{name}(x) 的多项式";
    raise_degree(name): "Raise the degree of {name}", "提高 {name} 的次數", "提高 {name} 的次数";
    lower_degree(name): "Lower the degree of {name}", "降低 {name} 的次數", "降低 {name} 的次数";
    DEGREE: "Degree", "次數", "次数";
    WORKING: "The working", "計算過程", "计算过程";
    DERIVATIVES: "The two derivatives", "兩個導函數", "两个导数";
    PAST_64_BITS: "Boxed coefficients pass 64 bits.", "加框的係數超過 64 位元。", "加框的系数超过 64 位。";
    plot_of(first, second, top): "Plot of {first} and {second}, for x from −3 to 3 and y from −{top} to {top}", "{first} 與 {second} 的圖形，x 從 −3 到 3，y 從 −{top} 到 {top}", "{first} 与 {second} 的图像，x 从 −3 到 3，y 从 −{top} 到 {top}";
    READING_PLOTS: "Where a dashed derivative is above the axis, its solid curve rises.", "虛線的導函數在橫軸上方時，實線的曲線便上升。", "虚线的导数在横轴上方时，实线的曲线就上升。";

    STUDENTS: "Students", "考生", "考生";
    grade_of(subject, student): "{subject}, student {student}", "第 {student} 位考生的{subject}", "第 {student} 位考生的{subject}";
    remove_student(student): "Remove student {student}", "移除第 {student} 位考生", "删除第 {student} 位考生";
    ADD_STUDENT: "Add a student", "加入考生", "添加考生";
    PASTE_OR_DROP: "Paste cells from a spreadsheet, or drop a .xlsx, CSV, TSV or gsat.h file here.", "可以貼上試算表的儲存格，或把 .xlsx、CSV、TSV、gsat.h 檔案拖到這裡。", "可以粘贴电子表格的单元格，或把 .xlsx、CSV、TSV、gsat.h 文件拖到这里。";
    too_long_to_edit(shown, total): "This list is too long to edit here. These are the first {shown} of {total} students.", "名單太長，無法在這裡編輯。以下是 {total} 位考生中的前 {shown} 位。", "名单太长，无法在这里编辑。以下是 {total} 位考生中的前 {shown} 位。";
    WHICH_COLUMNS: "Which column holds each subject?", "各科在哪一欄？", "各科在哪一列？";
    CHOOSE_COLUMNS: "Choose the columns", "指定欄位", "指定各科所在的列";
    USE_COLUMNS: "Use these columns", "採用這些欄位", "采用这些列";
    NOBODY_SAT: "none", "無", "无";
    COLUMNS_DIFFER: "Give each subject a column of its own, or none.", "請給每一科不同的欄位，或選「無」。", "请给每一科不同的列，或选“无”。";
    FIRST_ROWS: "The first rows", "開頭幾行", "开头几行";
    reading_file(name): "Reading {name}…", "正在讀取 {name}…", "正在读取 {name}…";
    use_source(name): "Use {name}", "採用 {name}", "采用 {name}";
    READ_ANOTHER_WAY: "Read it another way", "換個方式讀取", "换个方式读取";
    sat(count): "{count} sat", "{count} 人應考", "{count} 人应考";
    distribution(subject, counts, standards): "{subject}. Students with each grade from 0 to 15: {counts}. Standards: {standards}.", "{subject}。0 至 15 級分的人數：{counts}。五標：{standards}。", "{subject}。0 到 15 级分的人数：{counts}。五标：{standards}。";
    AS_LISTED: "as listed", "依名單順序", "按名单顺序";
    BY_RANK: "lowest first, with ranks below", "由低到高，下方是名次", "从低到高，下方是名次";
    STANDARD: "Standard", "五標", "五标";
    FIVE_STANDARDS: "The five standards", "各科五標", "各科五标";

    TYPE: "Type", "型別", "类型";
    ELEMENTS: "Elements", "元素個數", "元素个数";
    PLACE: "Place", "位置", "位置";
    LIMIT: "Stack limit (KiB)", "堆疊上限（KiB）", "栈上限（KiB）";
    slider(name): "{name}, slider", "{name}滑桿", "{name}滑块";
    PROGRAM: "The program", "程式", "程序";
    STACK: "Stack", "堆疊", "栈";
    STATIC_DATA: "Static data", "靜態資料區", "静态数据区";
    HEAP: "Heap", "堆積", "堆";
    limit_at(size): "limit {size}", "上限 {size}", "上限 {size}";
    array_of(size): "array {size}", "陣列 {size}", "数组 {size}";
    past_limit(size): "{size} past the limit", "超出上限 {size}", "超出上限 {size}";
    TO_SCALE: "Drawn to scale. A model of Linux, without optimisation.", "按比例繪製。這是 Linux 的模型，假設沒有最佳化。", "按比例绘制。这是 Linux 的模型，假设没有优化。";
    WAYS_TO_MEND: "Ways to mend it", "修正的方法", "修正的方法";
}
