//! What the source calls a piece of memory, such as `grid[2][3]` or `node->next`.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Naming {
    /// A variable, or an expression that gives a pointer.
    pub root: String,
    pub is_pointer: bool,
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Step {
    /// `written` is the index as far as the IR tells it: a variable, a number, `i+1` or `…`.
    Item {
        size: u64,
        written: String,
    },
    Field {
        name: String,
        offset: u64,
    },
    /// Into an array whose rows have a length that only the running program knows.
    Row {
        written: String,
    },
}

pub const UNKNOWN: &str = "…";

impl Naming {
    pub fn of(variable: &str) -> Self {
        Self { root: variable.to_owned(), ..Self::default() }
    }

    pub fn as_written(&self) -> String {
        self.spelt(None)
    }

    /// With the indexes that lead to this many bytes from the root.
    pub fn at(&self, offset: i64) -> String {
        self.spelt(Some(offset))
    }

    /// The size of the items of the array that the root is or points into.
    pub fn item_size(&self) -> Option<u64> {
        if let Some(Step::Item { size: size @ 1.., .. }) = self.steps.first() { Some(*size) } else { None }
    }

    fn spelt(&self, mut offset: Option<i64>) -> String {
        let mut name = match (self.is_pointer, self.root.starts_with('*'), self.steps.is_empty()) {
            (true, _, true) => format!("*{}", self.root),
            (_, true, false) => format!("({})", self.root),
            _ => self.root.clone(),
        };
        for (at, step) in self.steps.iter().enumerate() {
            name += &match (step, &mut offset) {
                (Step::Item { size: size @ 1.., .. }, Some(offset)) => {
                    let index = offset.div_euclid(*size as i64);
                    *offset = offset.rem_euclid(*size as i64);
                    format!("[{index}]")
                }
                (Step::Item { written, .. }, _) => format!("[{written}]"),
                (Step::Field { name, offset: start }, _) => {
                    offset = offset.map(|offset| offset - *start as i64);
                    format!("{}{name}", if at == 0 && self.is_pointer { "->" } else { "." })
                }
                (Step::Row { written }, _) => {
                    offset = None;
                    format!("[{written}]")
                }
            };
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_is_spelt_as_indexes_and_fields() {
        let item = |size| Step::Item { size, written: "i".into() };
        let scores = || Step::Field { name: "scores".into(), offset: 8 };
        let naming = |steps| Naming { root: "p".into(), is_pointer: true, steps };
        assert_eq!(naming(vec![item(20), scores(), item(4)]).at(-20 + 8 + 8), "p[-1].scores[2]");
        assert_eq!(naming(vec![scores(), item(4)]).as_written(), "p->scores[i]");
        assert_eq!(naming(vec![Step::Row { written: "r".into() }, item(4)]).at(40), "p[r][i]");
        assert_eq!(naming(vec![]).at(0), "*p");
    }
}
