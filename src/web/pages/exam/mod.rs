//! The pages of the Hong Kong exam paper.

crate::exercises::list::modules!(exam);
