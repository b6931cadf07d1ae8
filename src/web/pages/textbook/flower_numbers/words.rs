crate::i18n::phrases! {
    DIGITS: "Digits, N", "位數 N", "位数 N";
    SLIDER: "N, as a slider", "用滑桿選 N", "用滑块选 N";
    FEWER: "One digit fewer", "少一位", "少一位";
    MORE: "One digit more", "多一位", "多一位";
    found(count, n): "{count} flower {count|number|numbers} of {n} {n|digit|digits}", "{n} 位的鮮花數有 {count} 個", "{n} 位的鲜花数有 {count} 个";
    NUMBER: "A number to take apart", "要拆解的數", "要拆分的数";
    TAKE_APART: "Take it apart", "逐位拆解", "逐位拆分";
    WORK: "Cases to look at", "要檢查的情況", "要检查的情况";
    LOG_SCALE: "Each mark along a bar is ten times the one before.", "長條上每一格是前一格的十倍。", "横条上每一格是前一格的十倍。";
    DIGIT: "digit", "數字", "数字";
    HOW_MANY: "how many", "個數", "个数";
    LOWEST: "Lowest sum in this branch", "這個分支最小的總和", "这个分支最小的总和";
    HIGHEST: "Highest sum in this branch", "這個分支最大的總和", "这个分支最大的总和";
    one_too_many(digit, copies): "One {digit} too many: the branch has {copies}", "多了一個 {digit}：這個分支只有 {copies} 個", "多了一个 {digit}：这个分支只有 {copies} 个";
    SAME_DIGITS: "The sum has these very digits", "總和正好由這些數字組成", "总和正好由这些数字组成";
    OTHER_DIGITS: "The sum has other digits", "總和的數字不是這一組", "总和的数字不是这一组";
    EQUAL: "Equal to the number", "與原數相等", "与原数相等";
    NOT_EQUAL: "Not equal to the number", "與原數不相等", "与原数不相等";
    TO_THE_POWER: " to the power ", " 的次方，指數 ", " 的幂，指数 ";
}
