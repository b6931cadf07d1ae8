//! The Check tab's part of the link.

crate::link::declare_keys! {
    /// The draft, packed as the input is.
    CODE: String = "code", Tab;
    CODE_SUM: String = "codesum", Tab;
    /// The step of the program that is shown, or at which it opens after a press.
    DEBUG: u32 = "debug", Tab;
    BUG: bool = "bug", Tab;
    /// The bits of `long`: 32, or else 64.
    LONG: u32 = "long", Tab;
    /// The teacher's rules. The first two are lists of names, and the third is `required` or `forbidden`.
    FORBID: String = "forbid", Page;
    DEFINE: String = "define", Page;
    RECURSION: String = "recursion", Page;
    STRICT: bool = "strict", Page;
    /// In MiB.
    STACK: u32 = "stack", Tab;
}
