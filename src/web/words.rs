crate::i18n::phrases! {
    SITE_TITLE: "Xiti 習題: C exercises, step by step", "Xiti 習題：一步步看懂 C 語言習題", "Xiti 习题：一步步看懂 C 语言习题";
    HERO: "See why the answer is right.", "不只看答案，更看懂為什麼。", "不只看答案，更看懂为什么。";
    HERO_NOTE: "Thirteen beginners' C exercises. Try any input, step through the working, and find where your own program goes wrong.", "十三道 C 語言入門習題。試任何輸入、逐步看過程，再找出自己的程式錯在哪裡。", "十三道 C 语言入门习题。试任意输入、逐步看过程，再找出自己的程序错在哪里。";
    FOOTER: "Everything runs in your browser. Nothing you type leaves it.", "一切都在你的瀏覽器內執行，輸入的內容不會送出。", "一切都在你的浏览器中运行，输入的内容不会上传。";
    NOTICES: "Licences", "授權條款", "许可协议";
    SKIP: "Skip to the content", "跳到主要內容", "跳到主要内容";
    ALL_EXERCISES: "All exercises", "所有習題", "所有习题";
    LANGUAGE: "Language", "語言", "语言";
    THEME: "Switch between light and dark", "切換淺色或深色", "切换浅色或深色";
    LOADING: "Loading…", "載入中…", "加载中…";
    LINK_TROUBLE: "This link does not open", "這個連結打不開", "这个链接打不开";
    no_such_page(slug): "No page is called “{slug}”. The link may have been cut short.", "沒有名為「{slug}」的頁面。連結可能不完整。", "没有名为“{slug}”的页面。链接可能不完整。";
    NO_SUCH_TAB: "This page has no such tab. The link may have been cut short.", "這個頁面沒有該分頁。連結可能不完整。", "这个页面没有该标签页。链接可能不完整。";
    open(title): "Open “{title}”", "開啟「{title}」", "打开“{title}”";

    VIEWS: "Views of this exercise", "這道習題的檢視方式", "这道习题的查看方式";
    EXPLORE: "Explore", "動手試", "动手试";
    STEP_THROUGH: "Step through", "逐步看", "逐步看";
    CHECK: "Check my program", "檢查我的程式", "检查我的程序";
    PRESENT: "Present", "投影", "投屏";
    LEAVE_PRESENTING: "Leave (Esc)", "離開（Esc）", "退出（Esc）";
    OPEN_IN_FULL: "Open the full page", "開啟完整頁面", "打开完整页面";
    FORMATS: "Input and output formats", "輸入與輸出格式", "输入与输出格式";
    SAMPLES: "Samples", "例子", "样例";
    RANDOM: "Random", "隨機", "随机";
    MISTAKES: "Classic mistakes", "常見錯誤", "常见错误";
    EXPOSE_IT: "Load an input that exposes it", "載入會出錯的輸入", "载入会出错的输入";

    INPUT: "Input", "輸入", "输入";
    OUTPUT: "Output", "輸出", "输出";
    OPEN_FILE: "Open a file", "開啟檔案", "打开文件";
    FILE_UNREADABLE: "The browser could not read that file.", "瀏覽器無法讀取這個檔案。", "浏览器无法读取这个文件。";
    CLEAR: "Clear", "清除", "清空";
    SHOW_SPACES: "Show spaces", "顯示空格", "显示空格";
    PRINTS_NOTHING: "There is nothing to print for this input.", "這個輸入沒有東西可印。", "这个输入没有内容可输出。";
    large_input(kilobytes): "The input is {kilobytes} kB, too large to edit here, so only its start is shown. All of it is used.", "輸入有 {kilobytes} kB，太大而無法在此編輯，所以只顯示開頭；計算時會用到全部。", "输入有 {kilobytes} kB，太大而无法在此编辑，所以只显示开头；计算时会用到全部。";
    large_output(kilobytes): "The output is {kilobytes} kB, so only its start is shown.", "輸出有 {kilobytes} kB，只顯示開頭。", "输出有 {kilobytes} kB，只显示开头。";
    SAVE_INPUT: "Save the input as a file", "把輸入存成檔案", "把输入保存为文件";
    SAVE_OUTPUT: "Save all of it", "儲存全部", "保存全部";
    COPY: "Copy", "複製", "复制";
    COPIED: "Copied", "已複製", "已复制";
    NOT_COPIED: "Copying is blocked here", "這裡無法複製", "这里无法复制";
    CLOSE: "Close", "關閉", "关闭";

    WORKING: "Working…", "計算中…", "计算中…";
    CANCEL: "Cancel", "取消", "取消";
    CANCELLED: "Cancelled.", "已取消。", "已取消。";
    START_AGAIN: "Start again", "重新開始", "重新开始";
    WORKER_FAILED: "This part of Xiti could not be downloaded, or it stopped. Check the connection; your input is kept.", "Xiti 的這個部分下載失敗或中途停止。請檢查網路；你的輸入仍然保留。", "Xiti 的这个部分下载失败或中途停止。请检查网络；你的输入仍然保留。";
    TRY_AGAIN: "Try again", "再試一次", "重试";

    SHARE: "Share", "分享", "分享";
    LINK: "Link", "連結", "链接";
    COPY_LINK: "Copy link", "複製連結", "复制链接";
    EMBED: "For a course page (iframe)", "嵌入課程網頁（iframe）", "嵌入课程网页（iframe）";
    COPY_SNIPPET: "Copy snippet", "複製程式碼", "复制代码";
    QR_CODE: "QR code of the link", "連結的 QR 碼", "链接的二维码";
    TOO_LARGE_FOR_LINK: "This input is too large for a link, so the address leaves it out. Share it as a file, to be opened on this page.", "這個輸入太大，放不進連結，所以網址不包含它。請用檔案分享，再在這個頁面開啟。", "这个输入太大，放不进链接，所以网址不包含它。请用文件分享，再在这个页面打开。";
    TOO_LARGE_FOR_CODE: "This link is too long for a QR code that scans from a seat. Send the link, or a file.", "這個連結太長，做成 QR 碼在座位上掃不到。請改傳連結或檔案。", "这个链接太长，做成二维码在座位上扫不出来。请改发链接或文件。";
    TOO_LONG_TO_SEND: "This link is too long for a QR code, and chat apps may cut it short. A file is safer.", "這個連結太長，做不成 QR 碼，通訊軟體也可能把它截斷。用檔案比較穩妥。", "这个链接太长，做不成二维码，聊天软件也可能把它截断。用文件比较稳妥。";
    ONLY_THIS_COMPUTER: "This address works on this computer only. For a class, put the site on any static web host.", "這個網址只能在這部電腦上開啟。要給全班使用，請把網站放到任何靜態網頁主機。", "这个网址只能在这台电脑上打开。要给全班使用，请把网站放到任意静态网站主机。";

    WORKSHEET: "Worksheet", "學習單", "练习卷";
    ANSWERS: "Answers", "答案", "答案";
    sheet_number(seed): "no. {seed}", "編號 {seed}", "编号 {seed}";
    BACK_TO_EXERCISE: "Back to the exercise", "回到習題", "返回习题";
    QUESTIONS: "Questions", "題數", "题数";
    NEW_SHEET: "New inputs", "換一組", "换一组";
    PRINT: "Print", "列印", "打印";
    NAME: "Name", "姓名", "姓名";
    CLASS: "Class", "班級", "班级";
    WRITE_THE_OUTPUT: "Write the output for each input.", "寫出每個輸入的輸出。", "写出每个输入对应的输出。";
}
