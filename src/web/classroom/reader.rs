//! Has a worker read the files that a teacher opens.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::i18n::Text;
use crate::jobs::Call;
use crate::web::worker::{self, Running, Status};
use crate::web::{Store, browser, store, use_store, words as shared};

/// The latest of the calls that each begin by reading files.
#[derive(Clone)]
pub struct Reader {
    pub is_busy: Store<bool, bool>,
    /// Counts the calls, so that one that is overtaken while it reads goes no further.
    latest: Rc<RefCell<(u32, Option<Running>)>>,
}

#[hook]
pub fn use_reader() -> Reader {
    Reader { is_busy: use_store(|| false, store::replace), latest: use_mut_ref(|| (0, None)) }
}

impl Reader {
    pub fn start<T: 'static, C: Call<Reply = Result<T, Text>>>(
        &self,
        call: impl Future<Output = Result<C, Text>> + 'static,
        on_reply: Callback<Result<T, Text>>,
    ) {
        let number = self.cancel();
        self.is_busy.send(true);
        let (is_busy, latest) = (self.is_busy.clone(), Rc::downgrade(&self.latest));
        let finish = move |reply| {
            is_busy.send(false);
            on_reply.emit(reply);
        };
        spawn_local(async move {
            let call = call.await;
            let Some(latest) = latest.upgrade().filter(|latest| latest.borrow().0 == number) else { return };
            let call = match call {
                Ok(call) => call,
                Err(cause) => return finish(Err(cause)),
            };
            latest.borrow_mut().1 = Some(worker::start(&call, move |status| match status {
                Status::Running(_) => {}
                Status::Done(reply) => finish(reply),
                Status::Failed => finish(Err(shared::WORKER_FAILED.into())),
            }));
        });
    }

    /// Gives the number of the next call.
    pub fn cancel(&self) -> u32 {
        self.is_busy.send(false);
        let mut latest = self.latest.borrow_mut();
        *latest = (latest.0 + 1, None);
        latest.0
    }
}

pub async fn bytes_of(file: File) -> Result<Vec<u8>, Text> {
    browser::read_file(&file).await.map_err(|refusal| refusal.text())
}
