//! One input, as a tree that follows its format.

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// Also a letter.
    Number(i64),
    Choice(usize, Box<Value>),
    /// Of a row or a list. A fixed word has none.
    Items(Box<[Value]>),
}

/// Numbers nearer to zero come first, and of two as near, the positive one.
type Rank = (u64, bool);

impl Value {
    pub(super) fn word() -> Self {
        Self::Items(Box::default())
    }

    pub(super) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(super) fn items(&self) -> &[Self] {
        if let Self::Items(items) = self { items } else { &[] }
    }

    /// How many values it is made of, itself included.
    pub(super) fn weight(&self) -> usize {
        1 + match self {
            Self::Number(_) => 0,
            Self::Choice(_, chosen) => chosen.weight(),
            Self::Items(items) => items.iter().map(Self::weight).sum(),
        }
    }

    /// Every simplification lowers this, which is why no chain of them is endless.
    pub(super) fn complexity(&self) -> (usize, Vec<Rank>) {
        let mut ranks = Vec::new();
        self.add_ranks(&mut ranks);
        (ranks.len(), ranks)
    }

    fn add_ranks(&self, ranks: &mut Vec<Rank>) {
        match self {
            Self::Number(number) => ranks.push((number.unsigned_abs(), *number < 0)),
            Self::Choice(index, chosen) => {
                ranks.push((*index as u64, false));
                chosen.add_ranks(ranks);
            }
            Self::Items(items) => {
                ranks.push((items.len() as u64, false));
                items.iter().for_each(|item| item.add_ranks(ranks));
            }
        }
    }
}
