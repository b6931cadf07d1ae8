//! A page's input, and how much of it an address carries.

use std::cell::OnceCell;
use std::rc::Rc;

use super::escape;
use super::packing::{UNPACKED_LIMIT, packer, sum_of};

/// The longest input that is written to an address. Packing more would hold the page up.
pub(super) const WRITTEN_LIMIT: usize = 256 << 10;

/// Gives the input without the names of people in it, or `None` where it has none.
#[derive(Debug, Clone, Copy)]
pub struct Anonymiser(pub fn(&str) -> Option<String>);

/// A page has one at most, so there are never two to tell apart.
impl PartialEq for Anonymiser {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Carried {
    Whole,
    WithoutNames,
    /// The input is too large.
    Nothing,
}

#[derive(Debug)]
pub(super) struct Input {
    pub text: Rc<str>,
    anonymiser: Option<Anonymiser>,
    /// With the text that is carried.
    public: OnceCell<(Carried, Rc<str>)>,
    written: OnceCell<String>,
    /// What is written for want of a packer: as it came in a link, or else plainly.
    unpacked: OnceCell<String>,
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.text, &other.text) || self.text == other.text
    }
}

impl Input {
    pub fn new(text: Rc<str>, anonymiser: Option<Anonymiser>) -> Self {
        Self {
            text,
            anonymiser,
            public: OnceCell::new(),
            written: OnceCell::new(),
            unpacked: OnceCell::new(),
        }
    }

    /// What came in a link can go out in one, however large.
    pub fn received(text: String, written: String) -> Self {
        let input = Self::new(text.into(), None);
        if input.text.len() <= WRITTEN_LIMIT {
            return Self { unpacked: written.into(), ..input };
        }
        Self { public: (Carried::Whole, input.text.clone()).into(), written: written.into(), ..input }
    }

    /// `text`, where an address carries only `public` of it.
    pub fn behind(text: Rc<str>, public: Option<Rc<str>>) -> Self {
        let carried = if public.is_some() { Carried::WithoutNames } else { Carried::Nothing };
        Self { public: (carried, public.unwrap_or_default()).into(), ..Self::new(text, None) }
    }

    pub fn carried(&self) -> Carried {
        self.public().0
    }

    /// `in=…`, or `z=…` with its sum.
    pub fn written(&self) -> Option<&str> {
        let (carried, text) = self.public();
        let plain = || format!("in={}", escape(text));
        let shorter = |pack: fn(&str) -> String| {
            let (plain, packed) = (plain(), pack(text));
            let packed = format!("z={packed}&zsum={}", sum_of(&packed));
            if packed.len() < plain.len() { packed } else { plain }
        };
        (*carried != Carried::Nothing).then(|| match (self.written.get(), packer()) {
            (Some(written), _) => written.as_str(),
            (None, Some(pack)) => self.written.get_or_init(|| shorter(pack)),
            (None, None) => self.unpacked.get_or_init(plain),
        })
    }

    fn public(&self) -> &(Carried, Rc<str>) {
        self.public.get_or_init(|| {
            let anonymiser = self.anonymiser.filter(|_| self.text.len() <= UNPACKED_LIMIT);
            let (carried, text) = match anonymiser.and_then(|Anonymiser(anonymise)| anonymise(&self.text)) {
                Some(anonymous) => (Carried::WithoutNames, anonymous.into()),
                None => (Carried::Whole, self.text.clone()),
            };
            if text.len() > WRITTEN_LIMIT { (Carried::Nothing, Rc::default()) } else { (carried, text) }
        })
    }
}
