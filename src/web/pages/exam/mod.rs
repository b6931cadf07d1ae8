//! The pages of the Hong Kong exam paper.

mod radix_sort;
mod six_boxes;
mod table_sum;

use crate::exercises::exam::radix_sort::RadixSort;
use crate::exercises::exam::six_boxes::SixBoxes;
use crate::exercises::exam::table_sum::TableSum;
use crate::web::Route;

pub const ROUTES: &[Route] = &[Route::of::<TableSum>(), Route::of::<RadixSort>(), Route::of::<SixBoxes>()];
