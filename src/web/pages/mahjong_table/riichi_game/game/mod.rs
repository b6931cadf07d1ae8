//! One game: sends the person's wishes to the worker, saves each reply, and shows its frames in turn.

mod view;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{rack, storage};
use crate::exercises::mahjong_table::riichi_game::session::{Press, Session};
use crate::exercises::mahjong_table::riichi_game::settings::{Setting, Settings};
use crate::exercises::mahjong_table::riichi_game::turns::{Export, Play, Update, Wish};
use crate::exercises::mahjong_table::riichi_replay;
use crate::i18n::Lang;
use crate::web::worker::{self, Running, Status};
use crate::web::{address, browser, follow_lang};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seed: u64,
    pub on_new: Callback<()>,
    /// Asks before it erases.
    pub on_restart: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    DamagedSave,
    WorkerFailed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Result,
    Standings,
}

#[derive(Clone, Copy)]
pub enum LogUse {
    Download,
    Replay,
}

pub enum Message {
    Pressed(Press, bool),
    Played(Status<Option<Update>>),
    NextFrame,
    LangChanged,
    StorageChanged,
    Show(Option<Overlay>),
    Set(Setting),
    Export(LogUse),
    Exported(LogUse, Status<Option<String>>),
}

#[derive(Default)]
pub struct Game {
    session: Option<Session>,
    settings: Settings,
    trouble: Option<Trouble>,
    is_unsaved: bool,
    /// The table has just jumped to where another tab had got.
    is_overtaken: bool,
    overlay: Option<Overlay>,
    playing: Option<Running>,
    exporting: Option<Running>,
    pause: Option<Timeout>,
    /// The focus follows the game only for someone who is playing by keyboard.
    by_keyboard: bool,
    needs_focus: bool,
    _lang: Option<ContextHandle<Lang>>,
    _storage: Option<EventListener>,
}

impl Component for Game {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let _storage = Some(crate::web::storage::watch(move || link.send_message(Message::StorageChanged)));
        let _lang = follow_lang(context, || Message::LangChanged);
        let mut game = Self { settings: storage::settings(), _lang, _storage, ..Self::default() };
        game.send(context, Wish::Resume);
        game
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Pressed(..) if self.playing.is_some() => return false,
            Message::Pressed(press, by_keyboard) => {
                (self.by_keyboard, self.is_overtaken) = (by_keyboard, false);
                match (press, &mut self.session) {
                    (Press::Wish(wish), _) => self.send(context, wish),
                    (Press::Choose(choosing), Some(session)) => {
                        (session.choosing, self.needs_focus) = (choosing, true)
                    }
                    (Press::Choose(_), None) => {}
                }
            }
            Message::Played(Status::Running(_)) | Message::Exported(_, Status::Running(_)) => return false,
            Message::Played(status) => {
                self.playing = None;
                match status {
                    Status::Done(Some(update)) => self.receive(context, update),
                    Status::Done(None) => self.trouble = Some(Trouble::DamagedSave),
                    _ => self.trouble = Some(Trouble::WorkerFailed),
                }
            }
            Message::LangChanged => {}
            Message::StorageChanged => {
                self.settings = storage::settings();
                let moves = self.session.as_ref().map(|session| session.update.moves.clone());
                if let Some(moves) = moves {
                    self.give_way(context, &moves);
                }
            }
            Message::NextFrame => self.show_next_frame(context),
            Message::Show(overlay) => (self.overlay, self.needs_focus) = (overlay, overlay.is_none()),
            Message::Set(setting) => self.change(context, setting),
            Message::Export(purpose) => self.export(context, purpose),
            Message::Exported(purpose, Status::Done(Some(log))) => {
                use_log(context.props().seed, purpose, log)
            }
            Message::Exported(..) => (self.trouble, self.overlay) = (Some(Trouble::WorkerFailed), None),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        self.page(context)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let active = gloo::utils::document().active_element();
        let is_elsewhere = active.is_some_and(|active| {
            active.closest(".mj-panel, dialog[open]").is_ok_and(|found| found.is_some())
        });
        if std::mem::take(&mut self.needs_focus) && self.by_keyboard && !is_elsewhere {
            self.session.iter().for_each(rack::focus_choice);
        }
    }
}

impl Game {
    fn send(&mut self, context: &Context<Self>, wish: Wish) {
        let seed = context.props().seed;
        let in_play = self.session.as_ref().map(|session| session.update.moves.clone());
        let Some(moves) = in_play.or_else(|| Some(storage::load()?.moves(seed).to_owned())) else {
            self.trouble = Some(Trouble::DamagedSave);
            return;
        };
        let link = context.link().clone();
        let job = Play { seed, moves, wish, auto_pass: self.settings.auto_pass };
        self.playing = Some(worker::start(&job, move |status| link.send_message(Message::Played(status))));
        (self.trouble, self.overlay, self.pause) = (None, None, None);
    }

    /// Whether another tab has played on from `moves`. The table then goes to where that has got.
    fn give_way(&mut self, context: &Context<Self>, moves: &str) -> bool {
        let is_behind = storage::is_ahead_of(context.props().seed, moves);
        if is_behind {
            (self.session, self.is_overtaken) = (None, true);
            self.send(context, Wish::Resume);
        }
        is_behind
    }

    fn receive(&mut self, context: &Context<Self>, update: Update) {
        if self.give_way(context, &update.moves) {
            return;
        }
        self.is_unsaved = !storage::store(context.props().seed, &update.moves);
        match &mut self.session {
            Some(session) => session.receive(update),
            None => self.session = Some(Session::new(update)),
        }
        self.show_next_frame(context);
    }

    /// After a hand's last frame comes its result.
    fn show_next_frame(&mut self, context: &Context<Self>) {
        let Some(session) = &mut self.session else { return };
        self.pause = None;
        while !session.has_caught_up() {
            session.advance();
            let milliseconds = self.settings.speed.scale(session.frame().milliseconds);
            if milliseconds > 0 && (!session.has_caught_up() || session.is_hand_over()) {
                let link = context.link().clone();
                self.pause = Some(Timeout::new(milliseconds, move || link.send_message(Message::NextFrame)));
                return;
            }
        }
        self.overlay = session.is_hand_over().then_some(Overlay::Result);
        self.needs_focus = self.overlay.is_none();
    }

    fn change(&mut self, context: &Context<Self>, setting: Setting) {
        storage::set(setting);
        let settings = storage::settings();
        let starts_passing = settings.auto_pass && !self.settings.auto_pass;
        self.settings = settings;
        let is_asked = self.session.as_ref().is_some_and(|session| session.question().is_some());
        if starts_passing && is_asked && self.playing.is_none() {
            self.send(context, Wish::Resume);
        }
    }

    fn export(&mut self, context: &Context<Self>, purpose: LogUse) {
        let Some(session) = &self.session else { return };
        let link = context.link().clone();
        let job = Export { seed: context.props().seed, moves: session.update.moves.clone() };
        self.exporting =
            Some(worker::start(&job, move |status| link.send_message(Message::Exported(purpose, status))));
    }
}

fn use_log(seed: u64, purpose: LogUse, log: String) {
    match purpose {
        LogUse::Download => {
            browser::download(&format!("riichi-{seed}.jsonl"), "application/jsonl", log.as_bytes())
        }
        LogUse::Replay => address::go(address::current().to(riichi_replay::ENTRY.slug).with_input(log)),
    }
}
