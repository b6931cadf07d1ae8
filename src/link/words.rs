crate::i18n::phrases! {
    DAMAGED: "This link is cut short or damaged, so its input cannot be read. Ask for the link again, or start from a sample.", "這個連結不完整或已損壞，讀不出裡面的輸入。請對方再傳一次連結，或從範例開始。", "这个链接不完整或已损坏，读不出里面的输入。请让对方重新发送链接，或从样例开始。";
    TOO_LARGE: "This link unpacks to more than the limit of 1 MiB. Ask for the input as a file instead.", "這個連結解壓縮後超過 1 MiB 的上限。請改用檔案傳送輸入。", "这个链接解压后超过 1 MiB 的上限。请改用文件传送输入。";
    NOT_KEPT: "The input that was here is too large for this browser to keep over a reload. Open its file again.", "原本的輸入太大，這個瀏覽器重新載入後無法保留。請再開啟一次檔案。", "原来的输入太大，这个浏览器刷新后无法保留。请再打开一次文件。";
}
