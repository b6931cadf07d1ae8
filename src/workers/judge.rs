//! The checker's calls, each of which begins by making the subject that it carries.

use std::cell::Cell;

use super::handler::Served;
use super::machine::Machine;
use crate::check::Breakdown;
use crate::check::pack::Pack;
use crate::check::request::{Phase, Request};
use crate::check::service::Service;
use crate::check::stepping::Inquiry;
use crate::check::upload::Upload;
use crate::check::worksheet::{self, Worksheet};
use crate::exercises::checks;
use crate::jobs;

thread_local! {
    /// Between requests.
    static SERVICE: Cell<Option<Service<Machine, Machine>>> = const { Cell::new(None) };
}

/// A packed update, for the time before the first request can begin.
pub fn loading(permille: u16) -> Vec<u8> {
    jobs::pack(&Phase::Loading { permille: Some(permille) })
}

impl Served for Request {
    async fn serve(self, report: &dyn Fn(Phase)) -> Self::Reply {
        let assignment = checks::assignment(&self.subject)?;
        with_service(async |service| service.serve(self, assignment, report).await).await
    }
}

impl Served for Inquiry {
    async fn serve(self, report: &dyn Fn(Phase)) -> Self::Reply {
        let assignment = checks::assignment(&self.request.subject)?;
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
        checks::pack(self).await
    }
}

impl Served for Upload {
    async fn serve(self, _: &dyn Fn(())) -> Self::Reply {
        let assignment = checks::assignment(&self.subject).map_err(|breakdown| breakdown.text())?;
        self.open(&assignment)
    }
}

impl Served for Worksheet {
    async fn serve(self, _: &dyn Fn(())) -> Self::Reply {
        worksheet::questions(&mut checks::subject(&self.subject)?, self.seed, self.count).await
    }
}
