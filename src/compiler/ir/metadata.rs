//! Debug data: places, and the names and types of variables.

use std::collections::BTreeMap;

use super::syntax::{self, items};

#[derive(Default)]
pub struct Metadata<'a>(pub(super) BTreeMap<u32, &'a str>);

/// Such as `!DILocation(line: 3, column: 5, scope: !7)`.
#[derive(Clone, Copy)]
pub struct Node<'m, 'a> {
    all: &'m Metadata<'a>,
    pub number: u32,
    text: &'a str,
}

impl<'a> Metadata<'a> {
    pub fn node(&self, number: impl Into<Option<u32>>) -> Option<Node<'_, 'a>> {
        let number = number.into()?;
        Some(Node { all: self, number, text: self.0.get(&number)?.trim_start_matches("distinct ") })
    }

    /// The structs, classes and unions that are defined, and not only declared.
    pub fn definitions(&self) -> impl Iterator<Item = Node<'_, 'a>> {
        let defined = self.0.iter().filter(|(_, text)| text.starts_with("distinct !DICompositeType"));
        defined.filter_map(|(number, _)| self.node(*number))
    }

    /// The names of all the members of all structs.
    pub fn member_names(&self) -> impl Iterator<Item = String> {
        let members = self.0.iter().filter(|(_, text)| text.starts_with("!DIDerivedType(tag: DW_TAG_member"));
        members.filter_map(|(number, _)| self.node(*number)?.name())
    }
}

impl<'a> Node<'_, 'a> {
    fn parts(&self) -> Vec<&'a str> {
        let list = self.text.find(['(', '{']).and_then(|open| syntax::bracketed(&self.text[open..]));
        items(list.unwrap_or_default().0)
    }

    fn follow(&self, reference: &str) -> Option<Self> {
        self.all.node(reference.strip_prefix('!')?.parse().ok())
    }

    pub fn field(&self, name: &str) -> Option<&'a str> {
        self.parts().into_iter().find_map(|part| part.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn child(&self, name: &str) -> Option<Self> {
        self.follow(self.field(name)?)
    }

    /// Of a tuple such as `!{!1, !2}`.
    pub fn item(&self, index: usize) -> Option<Self> {
        self.follow(self.parts().get(index)?)
    }

    /// All those of the tuple in a field, such as `elements`.
    pub fn children(&self, name: &str) -> Vec<Self> {
        let parts = self.child(name).map(|tuple| tuple.parts()).unwrap_or_default();
        parts.into_iter().filter_map(|part| self.follow(part)).collect()
    }

    /// Such as `DISubprogram`.
    pub fn is(&self, kind: &str) -> bool {
        self.text[1..].starts_with(kind)
    }

    pub fn count(&self, name: &str) -> Option<u64> {
        self.field(name)?.parse().ok()
    }

    pub fn name(&self) -> Option<String> {
        Some(syntax::unquoted(self.field("name")?).into_owned())
    }

    /// The file and the line of a location, a function or a variable.
    pub fn place(&self) -> Option<(String, u32)> {
        let file = self.child("file").or_else(|| self.child("scope")?.child("file"))?;
        let name = syntax::unquoted(file.field("filename")?);
        Some((name.trim_start_matches("./").to_owned(), self.field("line")?.parse().ok()?))
    }

    pub fn is_artificial(&self) -> bool {
        self.has_flag("DIFlagArtificial")
    }

    pub fn has_flag(&self, flag: &str) -> bool {
        self.field("flags").is_some_and(|flags| flags.contains(flag))
    }

    /// A type without its typedefs and qualifiers.
    pub fn plain(self) -> Option<Self> {
        match self.field("tag") {
            Some(
                "DW_TAG_typedef"
                | "DW_TAG_const_type"
                | "DW_TAG_volatile_type"
                | "DW_TAG_restrict_type"
                | "DW_TAG_atomic_type",
            ) => self.child("baseType")?.plain(),
            _ => Some(self),
        }
    }
}
