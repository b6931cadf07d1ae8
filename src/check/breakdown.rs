//! Failures that are not the student's.

use serde::{Deserialize, Serialize};

use crate::compiler::CompilerError;
use crate::i18n::{Text, phrases};

phrases! {
    compiler(cause): "The compiler broke down. {cause}", "編譯器發生故障。{cause}", "编译器发生故障。{cause}";
    rebuild(cause): "The program was built once, but could not be built again for another input. {cause}",
        "程式先前編譯成功，但換一組輸入後卻無法重新編譯。{cause}", "程序之前编译成功，但换一组输入后却无法重新编译。{cause}";
    sandbox(cause): "The sandbox that runs programs broke down. {cause}", "執行程式的沙箱發生故障。{cause}", "运行程序的沙箱发生故障。{cause}";
    reference(cause): "The right answer could not be worked out. {cause}", "無法算出正確答案。{cause}", "无法算出正确答案。{cause}";
    not_started(name, cause): "Cannot start {name}: {cause}", "無法啟動 {name}：{cause}", "无法启动 {name}：{cause}";
    archive(cause): "The zip file could not be written. {cause}", "無法建立 zip 檔。{cause}", "无法生成 zip 文件。{cause}";
    NO_SUBJECT: "This exercise has no answers to compare with.", "這一題沒有答案可以比對。", "这道题没有答案可以比较。";
    WORKER: "The checker could not be downloaded, or it stopped. Check the connection.", "檢查器下載失敗或中途停止。請檢查網路。", "检查器下载失败或中途停止。请检查网络。";
    SILENT_RUN: "The checker stopped answering. This device may be short of memory, or busy.", "檢查器沒有回應。這台裝置可能記憶體不足或負載過重。", "检查器没有响应。这台设备可能内存不足或负载过高。";
    SLOW_DEVICE: "This device took too long over one input, before the program had used the steps it is allowed. Close other tabs, or use a faster device.",
        "這台裝置執行一組測資就花了太久，但程式其實還沒超過步數上限。請關閉其他分頁，或換一台較快的裝置。", "这台设备运行一组测试数据就花了太长时间，但程序其实还没超过步数上限。请关闭其他标签页，或换一台更快的设备。";
    NO_MEMORY: "This device could not give the program the memory it is allowed.", "這台裝置的記憶體不足，無法配給程式應有的用量。", "这台设备内存不足，无法给程序分配应有的内存。";
    SILENT_COMPILER: "The compiler stopped answering.", "編譯器沒有回應。", "编译器没有响应。";
}

/// Why there is no verdict. It says nothing about the program.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breakdown {
    Compiler(String),
    /// With the first error of a program that has its input compiled in.
    Rebuild(Text),
    Sandbox(String),
    /// A subject's [`Reference`](super::subject::Reference) neither answered nor refused.
    Reference(Text),
    NotStarted {
        command: String,
        cause: String,
    },
    Archive(String),
    NoSubject,
    /// It was not fetched, it died, or its reply could not be read.
    Worker,
    SilentCompiler,
    SilentRun,
    SlowDevice,
    NoMemory,
    /// The program does something valid that cannot be run here.
    Limit(Text),
}

impl Breakdown {
    pub fn text(&self) -> Text {
        match self {
            Self::Compiler(cause) => compiler(cause),
            Self::Rebuild(cause) => rebuild(cause),
            Self::Sandbox(cause) => sandbox(cause),
            Self::Reference(cause) => reference(cause),
            Self::NotStarted { command, cause } => not_started(command, cause),
            Self::Archive(cause) => archive(cause),
            Self::NoSubject => NO_SUBJECT.into(),
            Self::Worker => WORKER.into(),
            Self::SilentCompiler => SILENT_COMPILER.into(),
            Self::SilentRun => SILENT_RUN.into(),
            Self::SlowDevice => SLOW_DEVICE.into(),
            Self::NoMemory => NO_MEMORY.into(),
            Self::Limit(what) => what.clone(),
        }
    }
}

impl From<CompilerError> for Breakdown {
    fn from(CompilerError(cause): CompilerError) -> Self {
        Self::Compiler(cause)
    }
}
