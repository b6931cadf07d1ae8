crate::i18n::phrases! {
    as_polynomial(name): "{name}(x) as a polynomial", "{name}(x) 的多項式", "{name}(x) 的多项式";
    raise_degree(name): "Raise the degree of {name}", "提高 {name} 的次數", "提高 {name} 的次数";
    lower_degree(name): "Lower the degree of {name}", "降低 {name} 的次數", "降低 {name} 的次数";
    DEGREE: "Degree", "次數", "次数";
    WORKING: "The working", "計算過程", "计算过程";
    DERIVATIVES: "The two derivatives", "兩個導函數", "两个导数";
    PAST_64_BITS: "Boxed coefficients pass 64 bits.", "加框的係數超過 64 位元。", "加框的系数超过 64 位。";
    plot_of(first, second, top): "Plot of {first} and {second}, for x from −3 to 3 and y from −{top} to {top}", "{first} 與 {second} 的圖形，x 從 −3 到 3，y 從 −{top} 到 {top}", "{first} 与 {second} 的图像，x 从 −3 到 3，y 从 −{top} 到 {top}";
    READING_PLOTS: "Where a dashed derivative is above the axis, its solid curve rises.", "導函數（虛線）在 x 軸上方時，原函數（實線）遞增。", "导数（虚线）在 x 轴上方时，原函数（实线）递增。";
}
