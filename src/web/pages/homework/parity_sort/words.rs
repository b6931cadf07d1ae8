crate::i18n::phrases! {
    ARRAY: "Array", "陣列", "数组";
    NEW_NUMBERS: "Numbers to add", "要加入的數", "要添加的数";
    ADD: "Add", "加入", "添加";
    remove(number): "Remove {number}", "移除 {number}", "删除 {number}";
    NO_CARDS: "none", "沒有", "没有";
    JUST_PLACED: "just placed", "剛放好", "刚放好";
    STILL_WAITING: "compared, and still waiting", "比較過，仍在等待", "比较过，仍在等待";
    BEING_MERGED: "being merged", "合併中", "合并中";
}
