//! The Check tab's part of the link.

crate::link::declare_keys! {
    /// The draft, packed as the input is.
    CODE: String = "code", Tab;
    BUG: bool = "bug", Tab;
    /// In MiB.
    STACK: u32 = "stack", Tab;
}
