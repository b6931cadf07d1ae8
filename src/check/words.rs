//! What a verdict says.

use crate::i18n::phrases;

phrases! {
    classic(name, why): "This looks like a classic mistake. {name}: {why}", "這很像一個常見錯誤。{name}：{why}", "这很像一个常见错误。{name}：{why}";
    CUT: "The connection was cut. The download goes on by itself when it is back.", "網路中斷了，恢復後會自動繼續下載。", "网络中断了，恢复后会自动继续下载。";
    LOADING: "Loading the compiler…", "正在載入編譯器…", "正在加载编译器…";
    RUNNING: "Running…", "正在執行…", "正在运行…";
    COMPILING: "Compiling…", "正在編譯…", "正在编译…";
    trying(at, total): "Trying input {at} of {total}…", "正在執行第 {at} 組測資，共 {total} 組…", "正在运行第 {at} 组测试数据，共 {total} 组…";
    shrinking(tried): "Found a failure. Trying simpler inputs: {tried}…", "找到錯誤了，正在嘗試更簡單的輸入：{tried}…", "找到错误了，正在尝试更简单的输入：{tried}…";
    passed(total): "Right on all {total} inputs tried. That is evidence, not a proof: other inputs may still fail.",
        "{total} 組測資全部通過。不過通過測試不代表一定正確，其他輸入仍可能出錯。",
        "{total} 组测试数据全部通过。不过通过测试不代表一定正确，其他输入仍可能出错。";
    passed_all(total): "Right on all {total} inputs in the course's range. That is not a proof for any other input or machine.",
        "課程範圍內的 {total} 組測資全部通過。這不保證換成其他輸入或其他電腦也正確。",
        "课程范围内的 {total} 组测试数据全部通过。这不保证换成其他输入或其他电脑也正确。";
    failed_at(at, total): "The program failed on input {at} of {total}.", "程式沒有通過第 {at} 組測資（共 {total} 組）。", "程序没有通过第 {at} 组测试数据（共 {total} 组）。";
    SHRUNK: "Here it is, simplified until no single further step still fails in the same way.", "這組測資已經盡量簡化，仍會造成同樣的錯誤。", "这组测试数据已经尽量简化，仍会引发同样的错误。";
    lucky(total): "The output was right on all {total} inputs tried, but only by luck. Here is the simplest input that shows why.",
        "{total} 組測資的輸出雖然都對，卻只是碰巧。以下是能看出問題的測資中最簡單的一組。", "{total} 组测试数据的输出虽然都对，却只是碰巧。以下是能看出问题的最简单的一组。";
    skipped(count): "Another {count} could not be judged here.", "另有 {count} 組無法在這裡評測。", "另有 {count} 组无法在这里评测。";
    BEYOND: "The course does not allow this input, so it does not count against you. The program goes wrong on it.",
        "這組輸入超出課程範圍，所以不影響結果；不過程式遇到它會出錯。", "这组输入超出课程范围，所以不影响结果；不过程序遇到它会出错。";
    PARTLY_SHRUNK: "Here it is, simplified as far as time allowed.", "時間有限，這組測資只簡化到這裡。", "时间有限，这组测试数据只简化到这里。";
    RAN: "The program ran to its end.", "程式已執行完畢。", "程序已运行完毕。";
    STOPPED: "The program did not reach its end.", "程式沒有執行到最後。", "程序没有运行到最后。";
    too_long_to_step(size): "This input is too long to step through: the limit is {size} KiB. Try a shorter one that goes wrong too.",
        "這組輸入太長，無法逐步執行，上限是 {size} KiB。請換一組較短、同樣會出錯的輸入。", "这组输入太长，无法单步执行，上限是 {size} KiB。请换一组较短、同样会出错的输入。";
    NOT_REPEATED: "The program did not run in the same way twice, so its steps cannot be shown.",
        "程式兩次執行的過程不同，所以無法顯示它的步驟。", "程序两次运行的过程不同，所以无法显示它的步骤。";
    RIGHT_HERE: "The program is right on this input.", "程式通過了這組輸入。", "程序通过了这组输入。";
    FAILS_HERE: "The program fails on this input.", "程式沒有通過這組輸入。", "程序没有通过这组输入。";
    BEYOND_COURSE: "This input does not count: it lies outside the course's range, or is not written as the sample is. Xiti's own answer is shown beside the output.",
        "這組輸入不列入評測：它超出課程範圍，或寫法與範例不同。下面並列 Xiti 的答案和程式的輸出。", "这组输入不参与评测：它超出课程范围，或写法与样例不同。下面并列 Xiti 的答案和程序的输出。";
    no_answer(why): "There is no answer to compare with, because the exercise refuses this input. {why}",
        "題目不接受這組輸入，所以沒有答案可以比對。{why}", "题目不接受这组输入，所以没有答案可以比较。{why}";
    NOT_COMPILED: "The program could not be built. Start with the first error.",
        "程式無法編譯。請從第一個錯誤改起。", "程序无法编译。请从第一个错误改起。";
    BREAKS_RULES: "The program breaks the teacher's rules, so it was not tried. You can still run it on an input of your own.",
        "程式違反老師訂的規則，所以沒有進行測試。你仍然可以用自己的輸入執行它。", "程序违反了老师定的规则，所以没有进行测试。你仍然可以用自己的输入运行它。";
    LAYOUT_ONLY: "On every input its words and numbers are right; only spacing, case or punctuation differs.",
        "每組測資輸出的文字和數字都對，只有空白、大小寫或標點不同。", "每组测试数据输出的文字和数字都对，只有空白、大小写或标点不同。";

    differs_on_line(line): "The first difference is on line {line} of the output.", "輸出從第 {line} 行開始與預期不同。", "输出从第 {line} 行开始与预期不同。";
    LAYOUT_DIFFERS: "The words and numbers are right here. Look at the spacing, the capitals and the punctuation.", "這裡的文字和數字都對，請檢查空白、大小寫和標點。", "这里的文字和数字都对，请检查空白、大小写和标点。";
    SILENT: "The program printed no answer.", "程式沒有印出答案。", "程序没有输出答案。";
    COMPLAINED: "The program stopped with an error.", "程式因錯誤而結束。", "程序因错误而结束。";
    TRAILING_SPACES: "Some lines end in spaces. Xiti accepts that, but a strict judge would not.",
        "有些行的結尾多了空格。Xiti 接受，但嚴格的評測系統不會。", "有些行的末尾多了空格。Xiti 接受，但严格的评测系统不会。";
    RIGHT_BY_LUCK: "The output was right, but the program did something that C leaves undefined. It may fail on another machine.",
        "輸出雖然正確，但程式含有 C 語言的未定義行為，換一台電腦就可能出錯。", "输出虽然正确，但程序含有 C 语言的未定义行为，换一台电脑就可能出错。";
    signal(number): "The program crashed with signal {number}. (11 is a bad address or a full stack, 8 a division by zero, 6 an abort.)",
        "程式當掉了，訊號為 {number}。（11 是位址錯誤或堆疊溢位，8 是除以零，6 是中止。）", "程序崩溃了，信号为 {number}。（11 是段错误或栈溢出，8 是除以零，6 是中止。）";
    CRASHED: "The program crashed.", "程式當掉了。", "程序崩溃了。";
    STACK_FULL: "Stack overflow: the calls under way and their local variables need more room than the stack has.",
        "堆疊溢位：尚未返回的函式呼叫和區域變數，所需的空間超過了堆疊的大小。", "栈溢出：尚未返回的函数调用和局部变量，所需的空间超过了栈的大小。";
    TOO_MUCH_MEMORY: "The program kept taking memory until it had all that it is allowed, and was stopped.",
        "超過記憶體限制：程式不斷配置記憶體，已被強制終止。", "内存超限：程序不断申请内存，已被强制终止。";
    TOO_MUCH_OUTPUT: "The program kept printing far too much, and was stopped.", "超過輸出限制：程式不斷輸出，已被強制終止。", "输出超限：程序不断输出，已被强制终止。";
    ENDLESS: "The program never ends: it came back to exactly the state that it had been in before.",
        "程式永遠不會結束：它回到了和先前一模一樣的狀態。", "程序永远不会结束：它回到了和先前一模一样的状态。";
    UNFINISHED: "The program ran far longer than the exercise needs, and was stopped.", "程式的執行時間遠超過這一題所需，已被強制終止。", "程序的运行时间远超这道题所需，已被强制终止。";
    STUCK: "The program seems never to end. It ran far longer than the exercise needs, and no other input took it long.",
        "程式似乎不會結束：這組測資的執行時間遠超過這一題所需，其他測資卻都很快。", "程序似乎不会结束：这组测试数据的运行时间远超这道题所需，其他各组却都很快。";
    SLOW: "The program is too slow, rather than endless: it ends on smaller inputs, but takes far longer than the exercise needs. Look for a quicker method.",
        "程式沒有陷入無窮迴圈，只是太慢：較小的輸入能執行完，但花的時間遠超過題目所需。請改用更快的演算法。", "程序没有陷入死循环，只是太慢：较小的输入能运行完，但花的时间远超过题目所需。请改用更快的算法。";
    TOO_DEEP: "Recursion through a function pointer or a library went deeper than this browser allows. That is Xiti's limit; if the recursion ends, your machine can run it.",
        "經由函式指標或函式庫的遞迴超過了這個瀏覽器能承受的深度。這是 Xiti 的限制；只要遞迴會結束，你的電腦就能執行。",
        "通过函数指针或库函数进行的递归超过了这个浏览器能承受的深度。这是 Xiti 的限制；只要递归会结束，你的电脑就能运行。";
    THREW: "The program threw an exception, and Xiti cannot follow one to its `catch`. That is Xiti's limit.",
        "程式拋出了例外，而 Xiti 無法跳到對應的 `catch`。這是 Xiti 的限制。", "程序抛出了异常，而 Xiti 无法跳到对应的 `catch`。这是 Xiti 的限制。";

    compile_with(files): "The pack also holds {files}, which the judge must compile with each submission.",
        "測資包另含 {files}，評測系統必須把它和每份繳交的程式一起編譯。", "测试数据包另含 {files}，评测系统必须把它和每份提交一起编译。";
    hydro_limit(most): "Hydro takes {most} tests at most, unless its owner raises that.", "Hydro 最多接受 {most} 組測資，除非管理員調高上限。", "Hydro 最多接受 {most} 个测试点，除非管理员调高上限。";

    ran_with_stack(size): "With a stack of {size} MiB, the program ran to its end.", "堆疊為 {size} MiB 時，程式順利執行完畢。", "栈为 {size} MiB 时，程序顺利运行完毕。";
    stopped_with_stack(size): "With a stack of {size} MiB, the program did not reach its end.", "堆疊為 {size} MiB 時，程式沒能執行完畢。", "栈为 {size} MiB 时，程序没能运行完毕。";
}
