//! Which download draws which route. `static/js/shell/guess.js` guesses the same before any Rust has run.

use super::download::{Download, download};
use super::{Screen, catalogue, check_tab, classroom, pages};
use crate::exercises::catalogue::{NEW, OWN, page_at};
use crate::link::{Route, Tab};

/// `None` for a route that has no page.
pub fn download_for(route: &Route) -> Option<Download<Screen>> {
    if *route == Route::Catalogue {
        return Some(download!(catalogue, Screen, catalogue::SCREEN));
    }
    Some(match page_at(route)? {
        (_, Tab::Mark) => download!(mark, Screen, classroom::MARK),
        (entry, Tab::Check) if entry == &OWN => download!(own_check, Screen, classroom::OWN_CHECK),
        (entry, _) if entry == &OWN => download!(own, Screen, classroom::OWN_ANSWERS),
        (entry, _) if entry == &NEW => download!(new, Screen, classroom::NEW_FORM),
        (_, Tab::Check) => download!(check, Screen, check_tab::SCREEN),
        (entry, Tab::Main) => pages::download_of(entry.slug)
            .unwrap_or_else(|| download!(scratchpad, Screen, check_tab::SCRATCHPAD)),
    })
}
