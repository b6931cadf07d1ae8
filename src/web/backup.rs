//! The dialog in which all drafts and saved games are downloaded as one file, and opened again.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::later::later;
use super::widgets::{Dialog, Icon, icon};
use super::worker::{self, Running, Status};
use super::{Store, browser, storage, store, use_lang, use_link, use_store, words};
use crate::exercises::backup::{Backup, Entries, Restore, Restored};
use crate::i18n::{Text, phrases};

phrases! {
    BACK_UP: "Back up my work", "備份我的進度", "备份我的进度";
    WHY: "Your programs and saved games are kept in this browser only, and it may clear them: Safari does after seven days without a visit. One file holds them all, for safety or for another device.",
        "你的程式和對局只存在這個瀏覽器裡，而瀏覽器可能清除它們：例如七天沒有造訪本站，Safari 就會清除。可以全部存成一個檔案，用來備份或帶到另一台裝置。",
        "你的程序和对局只存在这个浏览器里，而浏览器可能清除它们：例如七天没有访问本站，Safari 就会清除。可以全部保存为一个文件，用来备份或带到另一台设备。";
    DOWNLOAD: "Download everything", "全部下載", "全部下载";
    OPEN: "Open a backup", "開啟備份", "打开备份";
    taken(count): "Restored {count} {count|program or game|programs and games}.", "已還原 {count} 個程式或對局。", "已恢复 {count} 个程序或对局。";
    differing(count): "On this device {count} {count|differs|differ} from the file, and {count|was|were} left alone. A program that is replaced stays as its “Earlier version”; a game does not.",
        "這台裝置上有 {count} 個和檔案裡的不同，沒有更動。被取代的程式會留作「上一個版本」，對局則不會保留。",
        "这台设备上有 {count} 个和文件里的不同，没有改动。被替换的程序会留作“上一个版本”，对局则不会保留。";
    PREFER_FILE: "Replace with the file's", "改用檔案裡的", "改用文件里的";
    NO_ROOM: "This browser's storage is full or blocked, so they last only until this tab is closed.", "這個瀏覽器的儲存空間已滿或被封鎖，關閉這個分頁後就不會保留。", "这个浏览器的存储空间已满或被禁用，关闭这个标签页后就不会保留。";
}

#[derive(Clone, Default)]
struct Panel {
    said: Option<Text>,
    /// The file, while it has versions that were not taken.
    differing: Option<File>,
}

#[derive(Clone)]
struct Jobs {
    /// `None` while the dialog is closed.
    panel: Store<Option<Panel>, Option<Panel>>,
    running: Rc<RefCell<Option<Running>>>,
}

#[component]
pub fn BackupButton() -> Html {
    use_lang();
    let presses = use_store(|| 0, store::count);
    let dialog = (*presses > 0).then(|| later!(tools::backup, opened, *presses));
    html! { <><button onclick={presses.callback(|_| ())}>{ BACK_UP }</button>{ dialog }</> }
}

#[derive(Properties, PartialEq)]
pub(super) struct Pressed {
    pub presses: u32,
}

fn opened(&presses: &u32) -> Html {
    html! { <BackupDialog {presses} /> }
}

#[component]
fn BackupDialog(&Pressed { presses }: &Pressed) -> Html {
    use_lang();
    let jobs = Jobs { panel: use_store(|| None, store::replace), running: use_mut_ref(|| None) };
    let (picker, panel) = (use_node_ref(), jobs.panel.clone());
    let link = use_link();
    // The footer outlasts the page, but Back should still close the dialog.
    use_effect_with(link.route.clone(), move |_| {
        if panel.is_some() {
            panel.send(None);
        }
    });
    let panel = jobs.panel.clone();
    use_effect_with(presses, move |_| panel.send(Some(Panel::default())));
    let dialog = jobs.panel.as_ref().map(|panel| {
        let (saver, opener, chooser) = (jobs.clone(), jobs.clone(), picker.clone());
        let choose = move |_| chooser.cast::<HtmlInputElement>().iter().for_each(|picker| picker.click());
        let on_file = Callback::from(move |file| opener.restore(file, false));
        let prefer_file = panel.differing.clone().map(|file| {
            let jobs = jobs.clone();
            move |_| jobs.restore(file.clone(), true)
        });
        html! {
            <Dialog title={BACK_UP} on_close={jobs.panel.callback(|()| None)}>
                <div class="stack">
                    <p>{ WHY }</p>
                    <p class="row">
                        <button class="primary" onclick={move |_| saver.download()}>
                            { icon(Icon::Download) }
                            { DOWNLOAD }
                        </button>
                        <button onclick={choose}>{ icon(Icon::Upload) }{ OPEN }</button>
                        <input ref={picker} type="file" hidden=true onchange={browser::on_chosen(on_file)} />
                    </p>
                    <div role="status">
                        if let Some(said) = panel.said.clone() { <p class="note">{ said }</p> }
                    </div>
                    if let Some(onclick) = prefer_file { <p><button {onclick}>{ PREFER_FILE }</button></p> }
                </div>
            </Dialog>
        }
    });
    dialog.unwrap_or_default()
}

pub fn save(backup: &str) {
    browser::download("xiti-backup.json", "application/json", backup.as_bytes());
}

pub fn on_device() -> Entries {
    storage::keys().into_iter().filter_map(|key| storage::load(&key).map(|text| (key, text))).collect()
}

impl Jobs {
    fn say(&self, said: impl Into<Text>) {
        self.panel.send(Some(Panel { said: Some(said.into()), differing: None }));
    }

    fn download(&self) {
        let own = self.clone();
        self.running.replace(Some(worker::start(&Backup(on_device()), move |status| match status {
            Status::Running(_) => {}
            Status::Done(text) => save(&text),
            Status::Failed => own.say(words::WORKER_FAILED),
        })));
    }

    fn restore(&self, file: File, prefers_file: bool) {
        let own = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let restore = match browser::read_file(&file).await {
                Ok(bytes) => Restore { on_device: on_device(), prefers_file, file: bytes },
                Err(refusal) => return own.say(refusal.text()),
            };
            let (planned_for, running) = (restore.on_device.clone(), own.running.clone());
            running.replace(Some(worker::start(&restore, move |status| match status {
                Status::Running(()) => {}
                // Another tab has written in the meantime.
                Status::Done(Ok(_)) if planned_for != on_device() => own.restore(file.clone(), prefers_file),
                Status::Done(Ok(restored)) => own.write(restored, &file),
                Status::Done(Err(reason)) => own.say(reason),
                Status::Failed => own.say(words::WORKER_FAILED),
            })));
        });
    }

    fn write(&self, Restored { writes, tally }: Restored, file: &File) {
        let mut said = vec![taken(tally.taken)];
        let unstored = writes.iter().filter(|(key, text)| !storage::save_work(key, text)).count();
        said.extend((unstored > 0).then(|| NO_ROOM.into()));
        said.extend((tally.differing > 0).then(|| differing(tally.differing)));
        storage::announce();
        let differing = (tally.differing > 0).then(|| file.clone());
        self.panel.send(Some(Panel { said: Some(Text::sentences(said)), differing }));
    }
}
