crate::i18n::phrases! {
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
}
