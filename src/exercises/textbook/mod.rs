//! Tasks from the mainland Chinese textbook.

super::list::modules!(textbook);
