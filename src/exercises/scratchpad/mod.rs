//! `#/c`: a Check tab with no exercise, for any program at all.

use super::Entry;
use super::catalogue::TOOLS;
use crate::check::request::Recipe;
use crate::check::task::{Mode, Task};
use crate::compiler::Rules;
use crate::exercises::blurb::Blurb;
use crate::i18n::{Phrase, phrase};

pub const ENTRY: Entry =
    Entry { slug: "c", course: &TOOLS, title: phrase!("C scratchpad", "C 練習區", "C 练习区") };

pub const BLURB: Blurb = Blurb {
    summary: phrase!(
        "Run any C program, step by step, with its memory drawn.",
        "一步步執行任何 C 程式，同時觀察記憶體的變化。",
        "一步步运行任何 C 程序，同时观察内存的变化。",
    ),
    skills: phrase!("pointers|recursion|malloc", "指標|遞迴|malloc", "指针|递归|malloc"),
    place: None,
};

pub const STATEMENT: Phrase = phrase!(
    "Write any C or C++ program, and give it an input. Run it, or step through it, forwards and backwards.",
    "寫下任何 C 或 C++ 程式，再給它一組輸入。可以直接執行，也可以向前、向後逐步執行。",
    "写下任何 C 或 C++ 程序，再给它一组输入。可以直接运行，也可以向前、向后单步执行。",
);

/// Every example reads it, so choosing one never replaces the reader's input.
const SAMPLE: &str = "5\n3 1 4 1 5\n";

/// The first is the starter.
const EXAMPLES: [(Phrase, &str); 5] = [
    (phrase!("An array", "陣列", "数组"), include_str!("sum.c")),
    (phrase!("Pointers", "指標", "指针"), include_str!("pointers.c")),
    (phrase!("Recursion", "遞迴", "递归"), include_str!("recursion.c")),
    (phrase!("malloc", "malloc", "malloc"), include_str!("malloc.c")),
    (phrase!("A linked list", "鏈結串列", "链表"), include_str!("list.c")),
];

pub fn task() -> Task {
    Task {
        slug: ENTRY.slug.into(),
        file_stem: ENTRY.slug.into(),
        subject: Recipe::Free,
        skeleton: EXAMPLES[0].1.into(),
        bug: None,
        rules: Rules::default(),
        mode: Mode::Free { sample: SAMPLE, examples: &EXAMPLES },
    }
}
