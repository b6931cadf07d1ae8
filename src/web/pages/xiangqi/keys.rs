//! What is played from the input's position, as the link holds it.

use crate::link::{Value, declare_keys};

// The input can be edited on the Check tab, and moves belong to one position.
declare_keys! {
    MODE: Mode = "mode", Tab;
    /// In ICCS. Only their position can tell whether they are legal.
    MOVES: String = "moves", Tab;
    /// How many of the moves are on show.
    PLY: usize = "ply", Tab;
}

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Mode {
    #[default]
    Edit,
    Play,
    Solve,
}

impl Value for Mode {
    fn read(text: &str) -> Option<Self> {
        [Self::Play, Self::Solve].into_iter().find(|mode| mode.write().as_deref() == Some(text))
    }

    fn write(&self) -> Option<String> {
        match self {
            Self::Edit => None,
            Self::Play => Some("play".into()),
            Self::Solve => Some("solve".into()),
        }
    }
}
