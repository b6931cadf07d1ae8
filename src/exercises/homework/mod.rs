//! The Taiwanese university homework, apart from its two games.

super::list::modules!(homework);

use super::HOLE;
