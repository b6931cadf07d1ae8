//! A whole check: a student's own, or a teacher's marking.

use std::rc::Rc;

use super::{Compiled, Sandbox};
use crate::check::compare::{Forgiving, Mercy};
use crate::check::plan::Plan;
use crate::check::report::{Report, State};
use crate::check::request::Recipe;
use crate::check::{Breakdown, Subject, judge, words};
use crate::compiler::Clang;
use crate::i18n::Text;

impl<C: Clang, S: Sandbox> Compiled<'_, C, S> {
    pub(super) async fn check(
        &mut self,
        recipe: &Recipe,
        subject: &mut Subject,
        seed: u64,
    ) -> Result<Report, Breakdown> {
        let (key, enter) = ((recipe.clone(), seed), self.entering());
        let plan = match self.plan.take().filter(|(known, _)| *known == key) {
            Some((_, plan)) => plan,
            None => Plan::new(subject, seed, subject.range.usual_count(), &|_| true).await?,
        };
        let outcome = judge::check_plan(subject, self, &plan, &enter).await?;
        *self.plan = Some((key, plan));
        Ok(outcome)
    }

    /// Layout is forgiven at first, so that a slip in it hides no real mistake on a later input.
    pub(super) async fn mark(
        &mut self,
        recipe: &Recipe,
        mut subject: Subject,
        seed: u64,
    ) -> Result<Report, Breakdown> {
        let mercy = Rc::new(Mercy::default());
        subject.comparison = Box::new(Forgiving { exact: subject.comparison, mercy: mercy.clone() });
        let kind = self.check(recipe, &mut subject, seed).await?;
        if kind.state != State::Pass || !mercy.was_needed.get() {
            return Ok(kind);
        }
        mercy.is_withdrawn.set(true);
        let mut exact = self.check(recipe, &mut subject, seed).await?;
        if exact.state == State::Wrong {
            exact.is_layout_only = true;
            exact.summary = Text::sentences([words::LAYOUT_ONLY.into(), exact.summary]);
        }
        Ok(exact)
    }
}
