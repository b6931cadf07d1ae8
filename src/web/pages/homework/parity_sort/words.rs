crate::i18n::phrases! {
    ARRAY: "Array", "陣列", "数组";
    NEW_NUMBERS: "Numbers to add", "要加入的數", "要添加的数";
    ADD: "Add", "加入", "添加";
    remove(number): "Remove {number}", "移除 {number}", "删除 {number}";
    NO_CARDS: "none", "沒有", "没有";
    JUST_MOVED: "just moved", "剛移動", "刚移动";
    NOT_SWAPPED: "compared, not swapped", "比較後不交換", "比较后不交换";
    IN_PLACE: "in its final place", "已就定位", "已就位";
}
