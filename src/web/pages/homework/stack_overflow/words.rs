crate::i18n::phrases! {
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
    TO_SCALE: "Drawn to scale. A model of Linux, without optimisation.", "按比例繪製。模擬的是 Linux，假設沒有最佳化。", "按比例绘制。模拟的是 Linux，假设没有优化。";
    WAYS_TO_MEND: "Ways to mend it", "修正的方法", "修正的方法";
}
