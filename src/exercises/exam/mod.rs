//! Questions from the Hong Kong exam paper.

super::list::modules!(exam);
