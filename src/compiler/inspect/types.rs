//! A program's types, as far as a picture needs them.

use std::rc::Rc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TypeId(pub(super) usize);

#[derive(Debug, Clone, Default)]
pub struct Types(pub(super) Vec<Rc<Type>>);

/// Sizes are in bytes.
#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    Whole {
        size: u32,
        is_signed: bool,
        style: Style,
    },
    Real(u32),
    Pointer(TypeId),
    Reference(TypeId),
    Array {
        item: TypeId,
        length: Length,
    },
    Record {
        size: u32,
        fields: Vec<Field>,
    },
    Container {
        kind: Container,
        item: TypeId,
    },
    Function,
    /// One that is not looked into, such as `void` or a stream.
    Opaque {
        name: String,
        size: u32,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Style {
    Number,
    Letter,
    Truth,
    Named(Vec<(i128, String)>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Length {
    Fixed(u32),
    /// Held by the variable with this number.
    Variable(u32),
    Open,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub ty: TypeId,
    pub offset: u32,
    pub bits: Option<Bits>,
}

/// Counted from the lowest bit of the first byte.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bits {
    pub first: u32,
    pub count: u32,
}

/// Of libc++. `items.rs` knows their layouts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Container {
    String,
    Vector,
    Deque,
    /// A `set` or a `map`.
    Tree,
}

impl Types {
    pub fn add(&mut self, ty: Type) -> TypeId {
        self.0.push(ty.into());
        TypeId(self.0.len() - 1)
    }

    pub fn get(&self, id: TypeId) -> Rc<Type> {
        self.0[id.0].clone()
    }

    /// 0 where that is not known.
    pub fn size(&self, id: TypeId) -> u32 {
        match *self.get(id) {
            Type::Whole { size, .. }
            | Type::Real(size)
            | Type::Record { size, .. }
            | Type::Opaque { size, .. } => size,
            Type::Pointer(_) | Type::Reference(_) => 4,
            Type::Array { item, length: Length::Fixed(length) } => self.size(item).saturating_mul(length),
            Type::Array { .. } | Type::Function => 0,
            Type::Container { kind: Container::Deque, .. } => 24,
            Type::Container { .. } => 12,
        }
    }

    pub fn alignment(&self, id: TypeId) -> u32 {
        match &*self.get(id) {
            Type::Whole { size, .. } | Type::Real(size) => (*size).max(1),
            Type::Array { item, .. } => self.alignment(*item),
            Type::Record { fields, .. } => {
                fields.iter().map(|field| self.alignment(field.ty)).max().unwrap_or(1)
            }
            _ => 4,
        }
    }

    pub fn is_scalar(&self, id: TypeId) -> bool {
        matches!(*self.get(id), Type::Whole { .. } | Type::Real(_) | Type::Pointer(_) | Type::Reference(_))
    }

    pub fn is_pointer(&self, id: TypeId) -> bool {
        matches!(*self.get(id), Type::Pointer(_) | Type::Reference(_))
    }

    pub fn is_array_of_scalars(&self, id: TypeId) -> bool {
        matches!(*self.get(id), Type::Array { item, .. } if self.is_scalar(item))
    }

    pub fn is_letter(&self, id: TypeId) -> bool {
        matches!(*self.get(id), Type::Whole { style: Style::Letter, .. })
    }

    /// Errs towards yes.
    pub fn may_hold_pointers(&self, id: TypeId) -> bool {
        match &*self.get(id) {
            Type::Whole { .. } | Type::Real(_) | Type::Container { kind: Container::String, .. } => false,
            Type::Array { item, .. } => self.may_hold_pointers(*item),
            Type::Container { item, .. } => !self.is_scalar(*item) || self.may_hold_pointers(*item),
            Type::Record { fields, .. } => fields.iter().any(|field| self.may_hold_pointers(field.ty)),
            _ => true,
        }
    }

    /// The one struct of this size, if there is only one.
    pub fn only_record_of(&self, wanted: u32) -> Option<TypeId> {
        let fits = |id: &TypeId| matches!(*self.get(*id), Type::Record { size, .. } if size == wanted);
        let mut all = (0..self.0.len()).map(TypeId).filter(fits);
        all.next().filter(|_| all.next().is_none())
    }
}
