//! The checker's calls, each of which begins by making the subject that it carries.

use std::cell::Cell;
use std::rc::Rc;

use super::handler::Served;
use super::machine::Machine;
use crate::check::pack::Pack;
use crate::check::request::{Phase, Recipe, Request};
use crate::check::service::{self, Assignment, Service};
use crate::check::stepping::Inquiry;
use crate::check::upload::Upload;
use crate::check::worksheet::{self, Worksheet};
use crate::check::{Answer, Breakdown};
use crate::classroom::assignment::Prepared;
use crate::classroom::calls::{Consult, LinkSolution, Publish};
use crate::classroom::manuscript::Manuscript;
use crate::exercises::checks;
use crate::i18n::{Lang, Text};
use crate::jobs::{self, Progress};

thread_local! {
    /// Between requests.
    static SERVICE: Cell<Option<Service<Machine, Machine>>> = const { Cell::new(None) };
    /// The latest teacher's exercise.
    static OWN: Cell<Option<(Recipe, Rc<Prepared<Machine>>)>> = const { Cell::new(None) };
}

/// `None` unless it is a teacher's exercise.
fn prepared(recipe: &Recipe) -> Result<Option<Rc<Prepared<Machine>>>, Breakdown> {
    let Recipe::Own(packed) = recipe else { return Ok(None) };
    let prepared = match OWN.take().filter(|(known, _)| known == recipe) {
        Some((_, prepared)) => prepared,
        None => Rc::new(Prepared::new(jobs::unpack(packed).ok_or(Breakdown::NoSubject)?, Machine)),
    };
    OWN.set(Some((recipe.clone(), prepared.clone())));
    Ok(Some(prepared))
}

pub(super) fn assignment(recipe: &Recipe) -> Result<Assignment, Breakdown> {
    prepared(recipe)?.map_or_else(|| checks::assignment(recipe), |own| Ok(own.assignment()))
}

/// With a teacher's solution linked. That may fetch a library, for which the page waits only while compiling.
async fn ready_assignment(recipe: &Recipe, report: &dyn Fn(Phase)) -> Result<Assignment, Breakdown> {
    let Some(own) = prepared(recipe)? else { return checks::assignment(recipe) };
    if own.solution.loaded.get().is_none() {
        report(Phase::Compiling);
        own.solution.program().await?;
    }
    Ok(own.assignment())
}

/// A packed update, for the time before the first request can begin.
pub fn loading(permille: u16, is_cut: bool) -> Vec<u8> {
    jobs::pack(&Phase::Loading { permille: Some(permille), is_cut })
}

impl Served for Request {
    async fn serve(self, report: &dyn Fn(Phase)) -> Self::Reply {
        let assignment = ready_assignment(&self.subject, report).await?;
        with_service(async |service| service.serve(self, assignment, report).await).await
    }
}

impl Served for Inquiry {
    async fn serve(self, report: &dyn Fn(Phase)) -> Self::Reply {
        let assignment = ready_assignment(&self.request.subject, report).await?;
        with_service(async |service| service.answer(self, assignment, report).await).await
    }
}

/// One that has broken down is not used again.
async fn with_service<T>(
    work: impl AsyncFnOnce(&mut Service<Machine, Machine>) -> Result<T, Breakdown>,
) -> Result<T, Breakdown> {
    let mut service = SERVICE.take().unwrap_or_else(|| Service::new(Machine, Machine));
    let reply = work(&mut service).await;
    SERVICE.set(reply.is_ok().then_some(service));
    reply
}

impl Served for Pack {
    async fn serve(self, _: &dyn Fn(())) -> Self::Reply {
        assignment(&self.subject)?.pack(self.options).await
    }
}

impl Served for Upload {
    async fn serve(self, _: &dyn Fn(())) -> Self::Reply {
        let assignment = assignment(&self.subject).map_err(|breakdown| breakdown.text())?;
        self.open(&assignment)
    }
}

impl Served for Worksheet {
    async fn serve(self, _: &dyn Fn(Progress)) -> Self::Reply {
        worksheet::questions(&mut assignment(&self.subject)?.into_subject()?, self.seed, self.count).await
    }
}

impl Served for Publish {
    async fn serve(self, report: &dyn Fn(Phase)) -> Self::Reply {
        with_service(async |service| self.run(service, report).await).await
    }
}

/// For the site's build: the students' file, or why there is none. Nobody is there to weigh a caution, so
/// that stops it too.
pub async fn publish(authors_file: &str) -> Result<String, String> {
    let published = async {
        let manuscript = Manuscript::read(authors_file)?;
        let terms = manuscript.terms().map_err(|lack| lack.message)?;
        let reply = Publish { terms, source: manuscript.source }.serve(&drop).await;
        match reply.map_err(|breakdown| breakdown.text())? {
            Ok(published) if published.cautions.is_empty() => Ok(published.file),
            Ok(published) => Err(Text::sentences(published.cautions)),
            Err(report) => Err(report.summary),
        }
    };
    published.await.map_err(|why: Text| why.in_lang(Lang::En).to_owned())
}

impl Served for LinkSolution {
    async fn serve(self, report: &dyn Fn(Phase)) -> Self::Reply {
        report(Phase::Compiling);
        Ok(service::link(&self.0, &Machine).await?.into())
    }
}

impl Served for Consult {
    async fn serve(self, _: &dyn Fn(Progress)) -> Self::Reply {
        Ok(match assignment(&self.subject)?.into_subject()?.reference.answer(&self.input).await? {
            Answer::Output(answer) => Ok(answer),
            Answer::NotValid(why) => Err(why),
        })
    }
}
