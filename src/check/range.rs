//! The inputs that a subject's programs may meet.

use std::rc::Rc;

use crate::random::Rng;

pub const USUAL_STEPS: u64 = 100_000_000;

/// Which inputs there are, and which are simpler than which. Their answers, and any further rule of
/// validity, are left to the subject's reference.
pub trait Range: 'static {
    type Input;

    /// The text that a program reads.
    fn write(&self, input: &Self::Input) -> String;

    /// The inverse of `write`, for text that is already plain.
    fn read(&self, text: &str) -> Option<Self::Input>;

    /// Whether the input has the shape and range that the course promises. No other is written or simplified.
    fn admits(&self, input: &Self::Input) -> bool;

    /// The edge cases.
    fn corners(&self) -> Vec<Self::Input>;

    /// `None` where the corners are all the inputs there are.
    fn random(&self, rng: &mut Rng) -> Option<Self::Input>;

    /// Every single simplification, boldest first. No chain of them may be endless.
    fn simpler(&self, input: &Self::Input) -> Vec<Self::Input>;

    /// How many random inputs a check tries.
    fn random_count(&self) -> usize {
        500
    }

    /// What an honest but slow program may need.
    fn steps(&self, _input: &Self::Input) -> u64 {
        USUAL_STEPS
    }

    /// Inputs that the course does not allow, tried last. A failure on one is only a note.
    fn harder(&self) -> Vec<Self::Input> {
        Vec::new()
    }

    /// Whether this is no real question, such as an empty list. Shrinking never moves to one.
    fn is_error(&self, _input: &Self::Input, _expected: &str) -> bool {
        false
    }

    /// Whether an error message will do here.
    fn may_refuse(&self, input: &Self::Input, expected: &str) -> bool {
        self.is_error(input, expected)
    }

    /// Whether the course accepts nothing but the answer. A test pack holds only such inputs.
    fn has_one_answer(&self, input: &Self::Input, expected: &str) -> bool {
        !self.may_refuse(input, expected)
    }

    /// Whether output claims a result, rather than reporting an error in words of its own.
    fn gives_answer(&self, _output: &str) -> bool {
        true
    }
}

/// A [`Range`] without its type, so that the checker is compiled once. It yields only what it admits.
pub trait Inputs {
    fn parse(self: Rc<Self>, text: &str) -> Option<Input>;
    /// `None` stands for one that is not admitted.
    fn edge_cases(self: Rc<Self>) -> Vec<Option<Input>>;
    /// The outer `None` says that there are no random inputs.
    fn draw(self: Rc<Self>, rng: &mut Rng) -> Option<Option<Input>>;
    fn usual_count(&self) -> usize;
    fn harder_texts(&self) -> Vec<String>;
}

/// An admitted input of any range.
pub type Input = Rc<dyn Value>;

pub trait Value {
    fn text(&self) -> String;
    /// `None` keeps the place of one that is not admitted.
    fn simpler(&self) -> Vec<Option<Input>>;
    fn steps(&self) -> u64;
    fn is_error(&self, expected: &str) -> bool;
    fn has_one_answer(&self, expected: &str) -> bool;
    /// Whether an error will do, and the output reports one in words of its own.
    fn excuses(&self, expected: &str, got: &str) -> bool;
}

struct Admitted<R: Range> {
    range: Rc<R>,
    input: R::Input,
}

fn admitted<R: Range>(range: &Rc<R>, input: R::Input) -> Option<Input> {
    range.admits(&input).then(|| Rc::new(Admitted { range: range.clone(), input }) as Input)
}

impl<R: Range> Inputs for R {
    fn parse(self: Rc<Self>, text: &str) -> Option<Input> {
        admitted(&self, self.read(text)?)
    }

    fn edge_cases(self: Rc<Self>) -> Vec<Option<Input>> {
        self.corners().into_iter().map(|input| admitted(&self, input)).collect()
    }

    fn draw(self: Rc<Self>, rng: &mut Rng) -> Option<Option<Input>> {
        self.random(rng).map(|input| admitted(&self, input))
    }

    fn usual_count(&self) -> usize {
        self.random_count()
    }

    fn harder_texts(&self) -> Vec<String> {
        self.harder().iter().map(|input| self.write(input)).collect()
    }
}

impl<R: Range> Value for Admitted<R> {
    fn text(&self) -> String {
        self.range.write(&self.input)
    }

    fn simpler(&self) -> Vec<Option<Input>> {
        self.range.simpler(&self.input).into_iter().map(|input| admitted(&self.range, input)).collect()
    }

    fn steps(&self) -> u64 {
        self.range.steps(&self.input)
    }

    fn is_error(&self, expected: &str) -> bool {
        self.range.is_error(&self.input, expected)
    }

    fn has_one_answer(&self, expected: &str) -> bool {
        self.range.has_one_answer(&self.input, expected)
    }

    fn excuses(&self, expected: &str, got: &str) -> bool {
        self.range.may_refuse(&self.input, expected) && !self.range.gives_answer(got)
    }
}
