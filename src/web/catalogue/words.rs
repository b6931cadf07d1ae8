use crate::exercises::shelves::Grouping;
use crate::i18n::{Phrase, phrase, phrases};

phrases! {
    HERO: "Write C. See why it fails.", "動手寫 C，看懂錯在哪裡。", "动手写 C，看懂错在哪里。";
    HERO_NOTE: "Exercises for a first course, with a checker that shows where a program goes wrong.",
        "C 語言入門習題。直接在這裡檢查你的程式，一步步看它哪裡出錯。", "C 语言入门习题。直接在这里检查你的程序，一步步看它哪里出错。";

    MORE: "Scratchpad, and for teachers", "練習區與教師工具", "练习区与教师工具";
    SCRATCHPAD: "Scratchpad", "C 練習區", "C 练习区";
    OPEN: "Open an exercise", "開啟習題檔", "打开习题文件";
    WHICH_TO_MARK: "Which exercise did the class hand in?", "全班交的是哪一道習題？", "全班交的是哪一道习题？";
    NOT_LISTED: "An exercise of your own is listed here once you have opened its link or its file.",
        "自己出的習題，開啟過它的連結或習題檔之後，就會列在這裡。", "自己出的习题，打开过它的链接或习题文件之后，就会列在这里。";

    GROUPING: "Order of the exercises", "習題的分類方式", "习题的分类方式";
    JUMP_TO: "Jump to", "跳到", "跳到";
    passed_here(count): "{count} passed", "已通過 {count} 題", "已通过 {count} 题";
    ON_THIS_DEVICE: "On this device", "在這台裝置上", "在这台设备上";
    PASSED: "Passed", "已通過", "已通过";
    WRITE_IT: "Write it", "寫程式", "写程序";
}

pub fn by(grouping: Grouping) -> Phrase {
    match grouping {
        Grouping::Topic => phrase!("By topic", "依主題", "按主题"),
        Grouping::Difficulty => phrase!("By difficulty", "依難度", "按难度"),
        Grouping::Course => phrase!("By course", "依課程", "按课程"),
    }
}
