//! The text can say Tsumo only beside a winning tile, so until then the link does.

use super::{Hand, Typed};
use crate::exercises::riichi::picks::Unfinished;

impl Unfinished for Hand {
    fn read(text: &str) -> Self {
        Typed::hand_in(text)
    }

    fn write(&self) -> String {
        self.text()
    }

    fn picks(&self) -> String {
        if self.situation.tsumo { "tsumo" } else { "ron" }.into()
    }

    fn with_picks(&self, picks: &str) -> Option<Self> {
        let mut hand = self.clone();
        hand.situation.tsumo = picks == "tsumo";
        Some(hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exercises::riichi::picks::reloaded;

    #[test]
    fn tsumo_waits_for_its_tile_and_never_overrules_the_text() {
        let mut hand = Hand::read("123m");
        hand.situation.tsumo = true;
        assert_eq!((hand.save(), reloaded(&hand)), (("123m".into(), Some("tsumo".into())), hand));
        assert!(!Hand::restore("123m ron 4m", Some("tsumo")).situation.tsumo);
    }
}
