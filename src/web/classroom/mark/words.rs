crate::i18n::phrases! {
    DROP: "Drop the class's programs here", "把全班的程式拖放到這裡", "把全班的程序拖放到这里";
    DROP_ANOTHER: "Drop another class here", "把另一班拖放到這裡", "把另一个班拖放到这里";
    WHAT_TO_DROP: "The zip that Moodle or Canvas gives, or a folder with a file, a folder or a zip for each student. Marking starts at once.",
        "Moodle 或 Canvas 下載的 zip，或是一個資料夾，裡面每位學生一個檔案、資料夾或 zip。放開滑鼠就開始批改。", "Moodle 或 Canvas 下载的 zip，或者一个文件夹，里面每位学生一个文件、文件夹或 zip。松开鼠标就开始批改。";
    ROSTER_NOTE: "A roster with student numbers shows who handed in nothing.", "開啟含學號的名單，就能看出誰沒交。", "打开含学号的名单，就能看出谁没交。";
    STAYS_HERE: "Nothing leaves this device.", "所有資料都不會離開這台裝置。", "所有数据都不会离开这台设备。";
    OPEN_ROSTER: "Roster (CSV)", "名單（CSV）", "名单（CSV）";
    on_roster(count): "The roster has {count} {count|student|students}.", "名單上有 {count} 位學生。", "名单上有 {count} 位学生。";
    REMOVE_ROSTER: "Remove it", "移除名單", "移除名单";
    READING: "Reading the files…", "正在讀取檔案…", "正在读取文件…";
    TOO_MANY_TO_DROP: "This folder holds too many files to be dropped. Open it with the Folder button, or as a zip.",
        "這個資料夾的檔案太多，無法拖放。請按「資料夾」開啟，或改用 zip。", "这个文件夹的文件太多，无法拖放。请点“文件夹”打开，或改用 zip。";

    points_and_seed(points, seed): "Points and seed: {points} for a pass, seed {seed}", "配分與種子：通過得 {points} 分，種子 {seed}", "分值与种子：通过得 {points} 分，种子 {seed}";
    points(points): "Points: {points} for a pass", "配分：通過得 {points} 分", "分值：通过得 {points} 分";
    POINTS_NOTE: "A number from 0, with up to two decimals. To give one student other points, type in their row.",
        "請填 0 以上的數，最多兩位小數。要另外給某位學生分數，直接在他那一列輸入。", "请填 0 以上的数，最多两位小数。要另外给某位学生分数，直接在他那一行输入。";
    SEED: "Seed", "種子", "种子";
    SEED_NOTE: "The random inputs are drawn from this whole number. It cannot be 1, on which students practise. Changing it marks the class again.",
        "隨機測資由這個整數產生。不能是 1，因為那是學生練習用的種子。更改後會重新批改全班。", "随机测试数据由这个整数生成。不能是 1，因为那是学生练习用的种子。更改后会重新批改全班。";

    MARKS: "Marks", "成績", "成绩";
    marking(done, total): "Marking: {done} of {total} done…", "批改中：已完成 {done} 人，共 {total} 人…", "批改中：已完成 {done} 人，共 {total} 人…";
    stopped(done, total): "Stopped, with {done} of {total} done.", "已停止：完成 {done} 人，共 {total} 人。", "已停止：完成 {done} 人，共 {total} 人。";
    all_marked(total): "{total} {total|student is|students are} marked. Press a name to see the program.", "{total} 位學生都已批改。按姓名可以看程式。", "{total} 位学生都已批改。点姓名可以看程序。";
    some_broken(count, total): "Xiti could not mark {count} of the {total}. Try again, or give points by hand.",
        "{total} 人中有 {count} 人未能批改。請再試一次，或手動給分。", "{total} 人中有 {count} 人未能批改。请重试，或手动给分。";
    GO_ON: "Go on", "繼續", "继续";
    points_of(name): "Points for {name}", "{name} 的分數", "{name} 的分数";
    undo_points(name): "Set by hand. Give {name} the usual points again", "手動給分。改回 {name} 原本的分數", "手动给分。改回 {name} 原本的分数";
    UNLISTED: "Not on the roster", "不在名單上", "不在名单上";
    alike_set(number): "Alike {number}", "相似 {number}", "相似 {number}";
    ALIKE_NOTE: "Programs with the same “Alike” number differ only in names, comments and layout. That is no proof of copying: short programs often come out the same.",
        "「相似」編號相同的程式，只有名稱、註解和排版不同。這不代表抄襲：短的程式常常寫得一樣。", "“相似”编号相同的程序，只有名称、注释和排版不同。这不代表抄袭：短的程序常常写得一样。";
    alike_to(names): "The same but for names, comments and layout: {names}", "只有名稱、註解和排版不同：{names}", "只有名称、注释和排版不同：{names}";

    TO_MARKS: "All marks", "回到成績表", "返回成绩表";
    PREVIOUS: "Previous", "上一位", "上一位";
    NEXT: "Next", "下一位", "下一位";

    TO_GROUPS: "See the common mistakes", "查看常見錯誤", "查看常见错误";
    GROUPS: "For the next lesson", "下一堂課可以講", "下一节课可以讲";
    GROUPS_NOTE: "Students who fail in the same way, the largest group first. The projector shows the input and its right answer, and no names.",
        "犯同樣錯誤的學生歸為一組，人數多的在前。投影時只顯示輸入和正確答案，不會出現姓名。", "犯同样错误的学生归为一组，人数多的在前。投屏时只显示输入和正确答案，不会出现姓名。";
    students(count): "{count} {count|student|students}", "{count} 位學生", "{count} 位学生";
    PROJECT: "Put this input on the projector", "投影這組輸入", "投屏这组输入";
    more_groups(count): "Show more ({count} left)", "顯示更多（還有 {count} 組）", "显示更多（还有 {count} 组）";

    EXPORTS: "Save the marks", "儲存成績", "保存成绩";
    SPREADSHEET: "Spreadsheet (CSV)", "試算表（CSV）", "电子表格（CSV）";
    NOTES: "Feedback notes", "個別回饋", "个人反馈";
    FOR_MOODLE: "For Moodle…", "Moodle 格式…", "Moodle 格式…";
    FOR_CANVAS: "For Canvas", "Canvas 格式", "Canvas 格式";
    SAVED: "Saved.", "已儲存。", "已保存。";
    without_points(count): "{count} {count|student has|students have} no points yet.", "有 {count} 位學生還沒有分數。", "有 {count} 位学生还没有分数。";
    without_canvas_id(count): "{count} {count|row has|rows have} no Canvas ID, so check whom Canvas takes them for.",
        "有 {count} 列沒有 Canvas 編號，匯入時請確認對應到哪位學生。", "有 {count} 行没有 Canvas 编号，导入时请确认对应到哪位学生。";

    MOODLE: "Marks for Moodle", "匯入 Moodle 的成績", "导入 Moodle 的成绩";
    MOODLE_STEPS: "In Moodle, download the assignment's grading worksheet. Open it here to have it filled in, and then upload it to Moodle.",
        "先在 Moodle 下載這份作業的評分試算表，在這裡開啟並填入成績，再上傳到 Moodle。", "先在 Moodle 下载这份作业的评分工作表，在这里打开并填入成绩，再上传到 Moodle。";
    OPEN_WORKSHEET: "Open the worksheet", "開啟評分試算表", "打开评分工作表";
    matched(count, total): "{count} of the worksheet's {total} {total|row|rows} matched a student with points. Any others stay as they are.",
        "試算表的 {total} 列中，有 {count} 列對應到有分數的學生，其餘保持原樣。", "工作表的 {total} 行中，有 {count} 行对应到有分数的学生，其余保持原样。";
    GRADE_COLUMN: "Points go in", "分數填入", "分数填入";
    FEEDBACK_COLUMN: "Feedback goes in", "回饋填入", "反馈填入";
    NO_COLUMN: "(no column)", "（不填）", "（不填）";
    over_maximum(maximum): "The worksheet's maximum seems to be {maximum}, and some students have more. Change the points first.",
        "試算表的滿分似乎是 {maximum}，但有學生超過。請先調整配分。", "工作表的满分似乎是 {maximum}，但有学生超过。请先调整分值。";
    SAVE_WORKSHEET: "Confirm the columns, and save", "確認欄位並儲存", "确认各列并保存";
}
