crate::i18n::phrases! {
    at_line(line, reason): "line {line}: {reason}", "第 {line} 行：{reason}", "第 {line} 行：{reason}";
    at_word(line, word, reason): "line {line}, word {word}: {reason}", "第 {line} 行第 {word} 項：{reason}", "第 {line} 行第 {word} 项：{reason}";
    quoted(word): "“{word}”", "「{word}」", "“{word}”";
    whole_number(what, low, high): "{what}, a whole number from {low} to {high}", "{what}（{low} 到 {high} 的整數）", "{what}（{low} 到 {high} 的整数）";
    not_a_number(word, expected): "{word} is not a whole number. Expected {expected}.", "{word}不是整數。這裡應是{expected}。", "{word}不是整数。这里应是{expected}。";
    out_of_range(word, expected): "{word} is out of range. Expected {expected}.", "{word}超出範圍。這裡應是{expected}。", "{word}超出范围。这里应是{expected}。";
    unexpected(word, expected): "{word} does not fit here. Expected {expected}.", "無法辨識{word}。這裡應是{expected}。", "无法识别{word}。这里应是{expected}。";
    still_needed(expected): "Still needed: {expected}.", "還需要：{expected}。", "还需要：{expected}。";
    left_over(word, complete): "{word} is one too many. Expected nothing after {complete}.", "多出了{word}。{complete}之後不應再有內容。", "多出了{word}。{complete}之后不应再有内容。";
    thousands(word): "{word} could be one number with thousands marks, or a list. Leave the commas out, or put a space after each.", "{word}可能是帶千分位的一個數，也可能是幾個數。請刪去逗號，或在每個逗號後加空格。", "{word}可能是带千位分隔符的一个数，也可能是几个数。请删去逗号，或在每个逗号后加空格。";
    spaced_thousands(word): "{word} could be one number with spaces between its thousands, or a list. Leave the spaces out, or put commas between the numbers.", "{word}可能是以空格分隔千位的一個數，也可能是幾個數。請刪去空格，或用逗號分開各數。", "{word}可能是用空格分隔千位的一个数，也可能是几个数。请删去空格，或用逗号分开各数。";
    too_large(mebibytes): "The input is larger than the limit of {mebibytes} MiB.", "輸入超過 {mebibytes} MiB 的上限。", "输入超过 {mebibytes} MiB 的上限。";
    command_set_aside(line): "Line {line} is a terminal command, so it was set aside.", "第 {line} 行是終端機指令，已略過。", "第 {line} 行是终端命令，已跳过。";
    wrapping_set_aside(line): "Line {line} only marks the text's format, so it was set aside.", "第 {line} 行只是格式標記，已略過。", "第 {line} 行只是格式标记，已跳过。";
    answer_set_aside(line): "From line {line} on, the text looks like a program's printed answer, so it was set aside.", "第 {line} 行起看來是程式印出的答案，已略過。", "第 {line} 行起像是程序输出的答案，已跳过。";
    NOT_TEXT: "This file is not text in UTF-8, UTF-16, Big5 or GBK. Save it again as UTF-8.", "這個檔案不是 UTF-8、UTF-16、Big5 或 GBK 編碼的文字。請另存為 UTF-8。", "这个文件不是 UTF-8、UTF-16、Big5 或 GBK 编码的文本。请另存为 UTF-8。";
}
