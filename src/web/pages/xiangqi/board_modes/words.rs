crate::i18n::phrases! {
    MODE: "What the board does", "棋盤模式", "棋盘模式";
    EDIT: "Set up", "擺棋", "摆棋";
    PLAY: "Play both sides", "雙方走棋", "双方走棋";
    SOLVE: "Solve it", "自己破解", "自己破解";
    FLIP: "Flip", "翻轉", "翻转";
    LETTERS: "Letters", "字母棋子", "字母棋子";
    NOTATION: "Notation", "記譜法", "记谱法";
    CHINESE: "Chinese", "中文記譜", "中文记谱";

    HOW_TO_EDIT: "Take a piece from the tray or the board, then choose its point. Or drag it; a finger taps it first.", "從棋盒或棋盤選一個棋子，再選位置；也可以拖曳（觸控要先點一下）。", "从棋盒或棋盘选一个棋子，再选位置；也可以拖动（触屏要先点一下）。";
    NO_BOARD: "The text holds no whole board at present. Changing this board will replace it.", "目前的文字不是完整的棋盤；更動這個棋盤就會取代它。", "目前的文本不是完整的棋盘；改动这个棋盘就会替换它。";
    TRAY: "Tray", "棋盒", "棋盒";
    in_tray(piece, count): "{piece}, {count} left", "{piece}，還有 {count} 個", "{piece}，还有 {count} 个";
    ERASE: "Remove", "移除", "移除";
    UNDO: "Undo", "復原", "撤销";
    REDO: "Redo", "重做", "重做";
    CLEAR: "Clear", "清空", "清空";
    START: "Start position", "開局", "开局";
    MIRROR: "Mirror", "左右對調", "左右对调";
    SWAP: "Swap colours", "紅黑對調", "红黑对调";
    TURN: "To move", "輪到", "轮到";
    FAULTS: "No game can have this board", "這個盤面不可能出現", "这个局面不可能出现";
    REPAIR_FIRST: "Repair the board before playing on it.", "請先修正盤面，才能走棋。", "请先修正局面，才能走棋。";

    MOVES: "Moves", "棋譜", "棋谱";
    NO_MOVES: "Choose a piece to see where it may go. A refused move is explained.", "選一個棋子，就會顯示它能走到哪裡；不能走時會說明原因。", "选一个棋子，就会显示它能走到哪里；不能走时会说明原因。";
    FIRST: "To the start", "回到開頭", "回到开头";
    BACK: "One move back", "退一步", "退一步";
    NEXT: "One move on", "進一步", "进一步";
    LAST: "To the end", "跳到最後", "跳到最后";
    COPY_MOVES: "Copy moves", "複製棋譜", "复制棋谱";
    USE_POSITION: "Use this position", "改用這個盤面", "改用这个局面";
    NEEDS_RED: "The exercise needs Red to move.", "這一題必須輪到紅方走。", "这道题必须轮到红方走。";

    EXCHANGE: "Copy, paste or save", "複製、貼上或儲存", "复制、粘贴或保存";
    COPY_AS: "Copy the position as", "複製盤面", "复制局面";
    FEN: "FEN (B, N, w)", "FEN（B、N、w）", "FEN（B、N、w）";
    WXF_FEN: "FEN (E, H, r)", "FEN（E、H、r）", "FEN（E、H、r）";
    GRID: "The course's grid", "課程的代碼表", "课程的代码表";
    INITIALISER: "C initialiser", "C 初始化式", "C 初始化列表";
    SAVE_AS: "Save the picture as", "儲存圖片", "保存图片";
    NO_PNG: "This browser could not make a PNG. Save the SVG instead.", "這個瀏覽器無法產生 PNG，請改存 SVG。", "这个浏览器无法生成 PNG，请改存 SVG。";
    PASTE: "Paste a FEN, a PGN, a grid or a C initialiser", "貼上 FEN、PGN、代碼表或 C 初始化式", "粘贴 FEN、PGN、代码表或 C 初始化列表";
    LOAD: "Put it on the board", "放上棋盤", "放上棋盘";

    KEYS: "Keyboard", "鍵盤操作", "键盘操作";
    KEY_HELP: "On the board, the arrow keys move about, Enter picks up or puts down, and Escape lets go.\nWhen setting up, a letter from `K A E H R C P` puts a piece down: a capital for Red, a small letter for Black. Delete removes one. Ctrl+Z and Ctrl+Y undo and redo.", "在棋盤上，方向鍵移動，Enter 拿起或放下，Escape 取消。\n擺棋時，按 `K A E H R C P` 直接放棋子：大寫是紅方，小寫是黑方。Delete 移除棋子；Ctrl+Z、Ctrl+Y 是復原與重做。", "在棋盘上，方向键移动，Enter 拿起或放下，Escape 取消。\n摆棋时，按 `K A E H R C P` 直接放棋子：大写是红方，小写是黑方。Delete 移除棋子；Ctrl+Z、Ctrl+Y 是撤销与重做。";
}
