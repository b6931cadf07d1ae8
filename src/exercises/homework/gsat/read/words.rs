crate::i18n::phrases! {
    A_STUDENT: "a student's six grades", "一位考生的六科級分", "一位考生的六科级分";
    not_a_grade(word, subject): "{word} is not a grade. Expected {subject} as a whole number from 0 to 15, or - for an absence.", "{word}不是級分。這裡應是{subject}的級分（0 到 15 的整數），缺考請寫 -。", "{word}不是级分。这里应是{subject}的级分（0 到 15 的整数），缺考请写 -。";
    not_six(count): "This student has {count} {count|entry|entries}. Expected six grades, with - for an absence.", "這位考生有 {count} 項資料。應有六科級分，缺考請寫 -。", "这位考生有 {count} 项数据。应有六科级分，缺考请写 -。";
    ragged(count, width): "This row has {count} {count|cell|cells}, so its grades may be in the wrong columns. Expected {width}, with - for an absence and quotation marks round any cell that holds the separator.", "這一行有 {count} 格，級分可能錯位了。應有 {width} 格：缺考請寫 -，含有分隔符號的儲存格請加上引號。", "这一行有 {count} 格，级分可能错位了。应有 {width} 格：缺考请写 -，含有分隔符的单元格请加上引号。";
    TOO_MANY: "This student is past the limit of 2,000,000.", "這位考生已超過 2,000,000 人的上限。", "这位考生已超过 2,000,000 人的上限。";
    named_twice(subject): "Two columns are headed {subject}. Rename one, or choose the columns.", "有兩欄的標題都是{subject}。請改掉其中一個，或指定欄位。", "有两列的标题都是{subject}。请改掉其中一个，或指定各科所在的列。";
    not_named(subjects): "The header has no column for {subjects}. Name all six subjects, or choose the columns.", "標題列找不到{subjects}。請寫齊六科的名稱，或指定欄位。", "表头中找不到{subjects}。请写全六科的名称，或指定各科所在的列。";
    several_under(subject): "{subject} stands over several columns. Head the right one Grade, or choose the columns.", "{subject}底下有好幾欄。請把正確的一欄標為「級分」，或指定欄位。", "{subject}下面有好几列。请把正确的一列标为“级分”，或指定各科所在的列。";
    is_it_a_student(name): "{name} could be a student, or a row of statistics. Start the line with use: to count it, or with skip: to leave it out.", "{name}可能是考生，也可能是統計資料。要計入請在行首寫 use:，要略過請寫 skip:。", "{name}可能是考生，也可能是统计数据。要计入请在行首写 use:，要跳过请写 skip:。";
    unsaved(column, row): "Cell {column}{row} holds a formula with no saved value. Open the workbook in a spreadsheet program, and save it again.", "儲存格 {column}{row} 的公式沒有存下計算結果。請用試算表軟體開啟活頁簿，再存檔一次。", "单元格 {column}{row} 的公式没有保存计算结果。请用电子表格软件打开工作簿，再保存一次。";
    unusual(count, lines): "Counted {count} {count|row|rows} unlike the other students: {count|line|lines} {lines}.", "已計入 {count} 行與其他考生不太一樣的資料：第 {lines} 行。", "已计入 {count} 行与其他考生不太一样的数据：第 {lines} 行。";
    UNKNOWN_HEADER: "This looks like a header, but it does not name the subjects. Use Chinese, English, Math A, Math B, Social and Science, or choose the columns.", "這一行像是標題列，卻認不出科目。請用國文、英文、數學A、數學B、社會、自然，或指定欄位。", "这一行像是表头，却认不出科目。请用国文、英文、数学A、数学B、社会、自然，或指定各科所在的列。";
    too_many_columns(count): "There are {count} columns and no header. Expected six grades: add a header that names the subjects, or choose the columns.", "這裡有 {count} 欄，卻沒有標題列。應有六科級分：請加上寫有科目的標題列，或指定欄位。", "这里有 {count} 列，却没有表头。应有六科级分：请加上写有科目的表头，或指定各科所在的列。";
    BAD_CHOICE: "Expected six different columns, for Chinese, English, Math A, Math B, Social and Science, such as C D E - F G. A dash means that nobody sat it.", "應依序寫出國文、英文、數學A、數學B、社會、自然所在的六個不同欄位，例如 C D E - F G。- 表示無人應考。", "应依次写出国文、英文、数学A、数学B、社会、自然所在的六个不同的列，例如 C D E - F G。- 表示无人应考。";
    THE_ARRAY: "the array, as in int32_t score[][6] = {{…}}", "陣列，例如 int32_t score[][6] = {{…}}", "数组，例如 int32_t score[][6] = {{…}}";
    A_LIST: "a student's grades in brackets", "用括號括住的一位考生的級分", "用括号括起来的一位考生的级分";
    CLOSING_BRACKET: "the bracket that closes the list", "結束清單的右括號", "结束列表的右括号";
    SECOND_ARRAY: "A second pair of braces starts here. Expected only the array of grades.", "這裡出現第二組大括號。檔案中應只有級分陣列。", "这里出现第二组花括号。文件中应只有级分数组。";
    column_of(name): "the column of {name}", "{name} 的欄位索引", "{name} 的列下标";
    SHARED_COLUMN: "Another subject has this column too. Expected each of 0 to 5 once.", "另一科也用了這個欄位。0 到 5 應各用一次。", "另一科也用了这一列。0 到 5 应各用一次。";
    other_student_number(stated, count): "STUDENT_NUMBER is {stated}, but the array has {count} {count|row|rows}. Every row was used.", "STUDENT_NUMBER 是 {stated}，但陣列有 {count} 列。已採用全部的列。", "STUDENT_NUMBER 是 {stated}，但数组有 {count} 行。已采用全部的行。";
    row_used(students, line): "Read {students} {students|student|students} from line {line}.", "從第 {line} 行讀入 {students} 位考生。", "从第 {line} 行读入 {students} 位考生。";
    rows_used(students, first, last): "Read {students} students from lines {first} to {last}.", "從第 {first} 到 {last} 行讀入 {students} 位考生。", "从第 {first} 到 {last} 行读入 {students} 位考生。";
    in_column(subject, column): "{subject} ({column})", "{subject}（{column}）", "{subject}（{column}）";
    columns_used(columns): "Columns: {columns}.", "欄位：{columns}。", "各科所在的列：{columns}。";
    columns_under(line, columns): "Columns, under the header on line {line}: {columns}.", "標題列在第 {line} 行，欄位：{columns}。", "表头在第 {line} 行，各科所在的列：{columns}。";
    rows_set_aside(count, lines): "Set aside {count} {count|row|rows} of titles, remarks or totals: {count|line|lines} {lines}.", "已略過 {count} 行標題、備註或統計：第 {lines} 行。", "已跳过 {count} 行标题、备注或统计：第 {lines} 行。";
}
