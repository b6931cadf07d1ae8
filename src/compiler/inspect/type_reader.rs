//! Reads [`Types`] from the debug data of all a program's files.

use std::collections::BTreeMap;

use super::types::{Bits, Container, Field, Length, Style, Type, TypeId, Types};
use crate::compiler::ir::{Module, Node};

/// These are `char` by another name, and are meant as numbers.
const SMALL_NUMBERS: [&str; 2] = ["int8_t", "uint8_t"];

pub struct TypeReader<'a> {
    modules: &'a [Module<'a>],
    types: Types,
    /// By module and node.
    known: BTreeMap<(usize, u32), TypeId>,
    /// By what tells a struct from others across files, and its size. So a list is one type in every file.
    records: BTreeMap<(&'a str, Option<&'a str>, u32), TypeId>,
}

fn bytes(node: Node, field: &str) -> u32 {
    (node.count(field).unwrap_or_default() / 8) as u32
}

fn identity<'a>(node: Node<'_, 'a>) -> Option<&'a str> {
    node.field("identifier").or(node.field("name"))
}

impl<'a> TypeReader<'a> {
    pub fn new(modules: &'a [Module<'a>]) -> Self {
        Self { modules, types: Types::default(), known: BTreeMap::new(), records: BTreeMap::new() }
    }

    pub fn finish(self) -> Types {
        self.types
    }

    /// No node means `void`.
    pub fn read(&mut self, module: usize, node: Option<Node<'a, 'a>>) -> TypeId {
        let key = (module, node.map_or(u32::MAX, |node| node.number));
        if let Some(known) = self.known.get(&key) {
            return *known;
        }
        let id = match node.and_then(Node::plain) {
            None => self.types.add(Type::Opaque { name: String::new(), size: 0 }),
            Some(plain) if plain.is("DIBasicType") => {
                let mut names =
                    std::iter::successors(node, |node| node.child("baseType")).filter_map(|node| node.name());
                self.types.add(basic(plain, names.any(|name| SMALL_NUMBERS.contains(&name.as_str()))))
            }
            Some(plain) if plain.number != key.1 => self.read(module, Some(plain)),
            Some(plain) => self.read_plain(module, plain),
        };
        self.known.insert(key, id);
        id
    }

    fn read_plain(&mut self, module: usize, node: Node<'a, 'a>) -> TypeId {
        let mut base = || self.read(module, node.child("baseType"));
        let ty = match node.field("tag").map(|tag| tag.trim_start_matches("DW_TAG_")) {
            _ if node.is("DISubroutineType") => Type::Function,
            Some("pointer_type") => Type::Pointer(base()),
            Some("reference_type" | "rvalue_reference_type") => Type::Reference(base()),
            Some("enumeration_type") => {
                let base = base();
                let is_signed = matches!(*self.types.get(base), Type::Whole { is_signed: true, .. });
                let name = |item: Node| Some((item.field("value")?.parse().ok()?, item.name()?));
                let style = Style::Named(node.children("elements").into_iter().filter_map(name).collect());
                Type::Whole { size: bytes(node, "size"), is_signed, style }
            }
            Some("array_type") => {
                let length = |range: Node| match (range.child("count"), range.count("count")) {
                    (Some(variable), _) => Length::Variable(variable.number),
                    (_, count) => count.map_or(Length::Open, |count| Length::Fixed(count as u32)),
                };
                let (item, lengths) = (base(), node.children("elements").into_iter().rev().map(length));
                return lengths.fold(item, |item, length| self.types.add(Type::Array { item, length }));
            }
            Some("structure_type" | "class_type" | "union_type") => return self.record(module, node),
            _ => Type::Opaque { name: node.name().unwrap_or_default(), size: bytes(node, "size") },
        };
        self.types.add(ty)
    }

    fn record(&mut self, module: usize, node: Node<'a, 'a>) -> TypeId {
        let (module, node) = self.definition(node).unwrap_or((module, node));
        let (name, size) = (node.name().unwrap_or_default(), bytes(node, "size"));
        let key = identity(node).map(|identity| (identity, node.field("line"), size));
        if let Some(known) =
            key.and_then(|key| self.records.get(&key)).or(self.known.get(&(module, node.number)))
        {
            return *known;
        }
        let name = name.split('<').next().unwrap_or_default().trim_start_matches("basic_");
        // Its own members may point to it.
        let id = self.types.add(Type::Opaque { name: name.to_owned(), size });
        self.known.insert((module, node.number), id);
        self.records.extend(key.map(|key| (key, id)));
        let is_standard =
            node.field("identifier").is_some_and(|identifier| identifier.starts_with("\"_ZTSNSt3__2"));
        let ty = match () {
            () if is_standard => self.standard(module, node, name),
            () if node.has_flag("DIFlagFwdDecl") => None,
            () => Some(Type::Record { size, fields: self.fields(module, node, 0) }),
        };
        ty.into_iter().for_each(|ty| self.types.0[id.0] = ty.into());
        id
    }

    /// Of a struct that this file only declares.
    fn definition(&self, node: Node<'a, 'a>) -> Option<(usize, Node<'a, 'a>)> {
        let wanted = identity(node).filter(|_| node.has_flag("DIFlagFwdDecl"))?;
        self.modules.iter().enumerate().find_map(|(at, module)| {
            Some((at, module.metadata.definitions().find(|other| identity(*other) == Some(wanted))?))
        })
    }

    /// With those of its bases and of its nameless members.
    fn fields(&mut self, module: usize, record: Node<'a, 'a>, start: u32) -> Vec<Field> {
        let mut fields = Vec::new();
        for member in record.children("elements") {
            let is_part = matches!(member.field("tag"), Some("DW_TAG_member" | "DW_TAG_inheritance"));
            if !is_part
                || ["DIFlagArtificial", "DIFlagStaticMember", "DIFlagVirtual"]
                    .iter()
                    .any(|flag| member.has_flag(flag))
            {
                continue;
            }
            let (ty, offset) = (self.read(module, member.child("baseType")), start + bytes(member, "offset"));
            let bits = member.has_flag("DIFlagBitField").then(|| Bits {
                first: member.count("offset").unwrap_or_default() as u32 % 8,
                count: member.count("size").unwrap_or_default() as u32,
            });
            match (member.name(), member.child("baseType").and_then(Node::plain)) {
                (Some(name), _) => fields.push(Field { name, ty, offset, bits }),
                (None, Some(inner)) if inner.is("DICompositeType") => {
                    let (module, inner) = self.definition(inner).unwrap_or((module, inner));
                    fields.extend(self.fields(module, inner, offset));
                }
                (None, _) => {}
            }
        }
        fields
    }

    /// A type of the C++ library, by its contents. `None` leaves it opaque.
    fn standard(&mut self, module: usize, node: Node<'a, 'a>, name: &str) -> Option<Type> {
        if name == "string" && node.name()?.starts_with("basic_string<char,") {
            let item = self.types.add(Type::Whole { size: 1, is_signed: true, style: Style::Letter });
            return Some(Type::Container { kind: Container::String, item });
        }
        let parameters = node.children("templateParams");
        let mut parameter = |at: usize| Some(self.read(module, Some(parameters.get(at)?.child("type")?)));
        let (kind, item) = match name {
            "vector" => (Container::Vector, parameter(0)?),
            "deque" => (Container::Deque, parameter(0)?),
            "set" | "multiset" => (Container::Tree, parameter(0)?),
            "map" | "multimap" => {
                let (key, value) = (parameter(0)?, parameter(1)?);
                (Container::Tree, self.pair(key, value))
            }
            "pair" if !parameters.is_empty() => {
                return Some(Type::Record {
                    size: bytes(node, "size"),
                    fields: self.fields(module, node, 0),
                });
            }
            // Each is drawn as its first member.
            "array" | "stack" | "queue" | "priority_queue" | "__wrap_iter" => {
                let inner = self.fields(module, node, 0).first()?.ty;
                return Some((*self.types.get(inner)).clone());
            }
            _ => return None,
        };
        Some(Type::Container { kind, item })
    }

    fn pair(&mut self, key: TypeId, value: TypeId) -> TypeId {
        let field = |name: &str, ty, offset| Field { name: name.into(), ty, offset, bits: None };
        let offset = self.types.size(key).next_multiple_of(self.types.alignment(value));
        let fields = vec![field("first", key, 0), field("second", value, offset)];
        self.types.add(Type::Record { size: offset + self.types.size(value), fields })
    }
}

fn basic(node: Node, is_number: bool) -> Type {
    let size = bytes(node, "size");
    let (is_signed, style) =
        match node.field("encoding").map(|encoding| encoding.trim_start_matches("DW_ATE_")) {
            Some("float") => return Type::Real(size),
            Some("boolean") => (false, Style::Truth),
            Some("signed_char") => (true, if is_number { Style::Number } else { Style::Letter }),
            Some("unsigned_char") => (false, if is_number { Style::Number } else { Style::Letter }),
            Some("signed") => (true, Style::Number),
            Some("unsigned" | "UTF") => (false, Style::Number),
            _ => return Type::Opaque { name: node.name().unwrap_or_default(), size },
        };
    Type::Whole { size, is_signed, style }
}
