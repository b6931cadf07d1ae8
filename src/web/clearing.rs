//! For a shared computer: one press saves a backup, and leaves nothing for the next user.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::backup::{Pressed, on_device, save};
use super::later::later;
use super::widgets::Dialog;
use super::worker::{self, Running, Status};
use super::{Store, browser, store, use_lang, use_store, words};
use crate::exercises::backup::Backup;
use crate::i18n::phrases;

phrases! {
    CLEAR: "Save my work and clear this computer", "儲存我的進度並清除這台電腦", "保存我的进度并清除这台电脑";
    CLEARED: "This computer is cleared", "這台電腦已清除", "这台电脑已清除";
    TAKE_IT: "Your work is in xiti-backup.json, among the downloads. Take that with you, and delete it there. “Back up my work” opens it on any device.",
        "你的進度在剛下載的 xiti-backup.json 裡。請把它帶走，並從這台電腦刪除。在任何裝置上都能用「備份我的進度」開啟它。",
        "你的进度在刚下载的 xiti-backup.json 里。请把它带走，并从这台电脑删除。在任何设备上都能用“备份我的进度”打开它。";
    DONE: "I have the file", "檔案拿到了", "文件拿到了";
    AGAIN: "Download it again", "重新下載", "重新下载";
    UNDO: "Put my work back", "還原我的進度", "恢复我的进度";
}

#[derive(Clone)]
enum Stage {
    Idle,
    Failed,
    /// A download can be cancelled unseen, so the work is held until the student says that they have it.
    Cleared {
        backup: Rc<str>,
        go_on: Function,
    },
}

#[component]
pub fn ClearButton() -> Html {
    use_lang();
    let presses = use_store(|| 0, store::count);
    let outcome = (*presses > 0).then(|| later!(tools::clear, clearing, *presses));
    html! { <><button onclick={presses.callback(|_| ())}>{ CLEAR }</button>{ outcome }</> }
}

fn clearing(&presses: &u32) -> Html {
    html! { <Clearing {presses} /> }
}

#[component]
fn Clearing(&Pressed { presses }: &Pressed) -> Html {
    use_lang();
    let (stage, running) = (use_store(|| Stage::Idle, store::replace), use_mut_ref(|| None));
    let own = stage.clone();
    use_effect_with(presses, move |_| clear(&own, &running));
    match (*stage).clone() {
        Stage::Idle => Html::default(),
        Stage::Failed => html! { <p class="note bad" role="alert">{ words::WORKER_FAILED }</p> },
        Stage::Cleared { backup, go_on } => {
            let stage = stage.clone();
            let finish = Callback::from(move |is_undone| {
                let _ = go_on.call1(&JsValue::NULL, &JsValue::from_bool(is_undone));
                if is_undone {
                    stage.send(Stage::Idle);
                }
            });
            html! {
                <Dialog title={CLEARED} class="cleared" on_close={finish.reform(|()| true)}>
                    <div class="stack">
                        <p>{ TAKE_IT }</p>
                        <p class="row">
                            <button class="primary" onclick={finish.reform(|_| false)}>{ DONE }</button>
                            <button onclick={move |_| save(&backup)}>{ AGAIN }</button>
                            <button onclick={finish.reform(|_| true)}>{ UNDO }</button>
                        </p>
                    </div>
                </Dialog>
            }
        }
    }
}

fn clear(stage: &Store<Stage, Stage>, running: &Rc<RefCell<Option<Running>>>) {
    let (work, stage, own) = (on_device(), stage.clone(), running.clone());
    running.replace(Some(worker::start(&Backup(work.clone()), move |status| match status {
        Status::Running(_) => {}
        // Something has been stored in the meantime.
        Status::Done(_) if work != on_device() => clear(&stage, &own),
        Status::Done(backup) => {
            save(&backup);
            stage.send(Stage::Cleared { backup: backup.into(), go_on: browser::clear_computer() });
        }
        Status::Failed => stage.send(Stage::Failed),
    })));
}
