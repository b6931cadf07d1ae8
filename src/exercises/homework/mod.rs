//! The Taiwanese university homework, apart from its two games.

super::list::modules!(homework);
pub mod paging;

use super::HOLE;
