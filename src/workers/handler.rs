//! A call without its types: bytes in, bytes out.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::JsValue;

use crate::check::Pending;
use crate::jobs::{self, Call, Job, Worker};

pub trait Served: Call {
    async fn serve(self, report: &dyn Fn(Self::Update)) -> Self::Reply;
}

impl<J: Job> Served for J {
    async fn serve(self, report: &dyn Fn(Self::Update)) -> Self::Reply {
        self.run(&mut |progress| report(progress))
    }
}

#[derive(Clone, Copy)]
pub struct Handler {
    pub worker: Worker,
    pub call: &'static str,
    pub serve: fn(Vec<u8>, Function) -> PendingReply,
}

type PendingReply = Pending<'static, Option<Vec<u8>>>;

impl Handler {
    pub const fn of<C: Served>() -> Self {
        Self { worker: C::SERVED_BY, call: C::ID, serve: |bytes, report| Box::pin(serve::<C>(bytes, report)) }
    }
}

async fn serve<C: Served>(request: Vec<u8>, report: Function) -> Option<Vec<u8>> {
    let report = |update| drop(report.call1(&JsValue::NULL, &Uint8Array::from(&jobs::pack(&update)[..])));
    Some(jobs::pack(&jobs::unpack::<C>(&request)?.serve(&report).await))
}
