crate::i18n::phrases! {
    window(first, last, total): "{first}–{last} of {total}", "第 {first}–{last} 個，共 {total} 個", "第 {first}–{last} 个，共 {total} 个";
    earlier(list): "{list}: previous page", "{list}：上一頁", "{list}：上一页";
    later(list): "{list}: next page", "{list}：下一頁", "{list}：下一页";
    place_in(list): "{list}: position", "{list}：位置", "{list}：位置";
    and_more(count): "{count} more", "另 {count} 個", "另 {count} 个";
    CLEAR: "Clear", "清空", "清空";
}
