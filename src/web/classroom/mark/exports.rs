//! The buttons that save the marks.

use std::rc::Rc;

use yew::prelude::*;

use super::moodle::Moodle;
use super::words;
use crate::classroom::marking::export::notes::Notes;
use crate::classroom::marking::export::{self, safe_name};
use crate::classroom::marking::rows::Row;
use crate::i18n::{Phrase, Text};
use crate::web::classroom::reader::use_reader;
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, lang, store, use_lang, use_store};

#[derive(Properties, PartialEq, Clone)]
pub struct Props {
    pub rows: Rc<[Row]>,
    pub title: Text,
}

impl Props {
    pub fn save(&self, ending: &str, bytes: &[u8]) {
        let media_type = if ending.ends_with(".zip") { "application/zip" } else { "text/csv" };
        browser::download(&format!("{}-{ending}", safe_name(self.title.in_lang(lang()))), media_type, bytes);
    }

    fn spreadsheet(&self) -> Text {
        self.save("marks.csv", export::spreadsheet(&self.rows, lang()).as_bytes());
        self.saved(None)
    }

    fn canvas(&self) -> Text {
        self.save("canvas.csv", export::canvas(&self.rows, self.title.in_lang(lang())).as_bytes());
        let nameless =
            self.rows.iter().filter(|row| row.points.is_some() && export::canvas_id(row).is_none());
        self.saved(Some(nameless.count()).filter(|count| *count > 0).map(words::without_canvas_id))
    }

    /// What to say once a file has been saved.
    fn saved(&self, remark: Option<Text>) -> Text {
        let blank = self.rows.iter().filter(|row| row.points.is_none()).count();
        let blank = (blank > 0).then(|| words::without_points(blank));
        Text::sentences([words::SAVED.into()].into_iter().chain(blank).chain(remark))
    }
}

#[component]
pub fn Exports(props: &Props) -> Html {
    use_lang();
    let status = use_store(Text::default, store::replace);
    let forget = status.callback(|()| Text::default());
    use_effect_with(props.rows.clone(), move |_| forget.emit(()));
    let (zipper, is_moodle_open) = (use_reader(), use_store(|| false, store::replace));
    let saving = |save: fn(&Props) -> Text| {
        let marks = props.clone();
        status.callback(move |_| save(&marks))
    };
    let marks = props.clone();
    let on_zip = status.callback(move |zip: Result<Vec<u8>, Text>| {
        zip.map(|zip| marks.save("notes.zip", &zip)).map_or_else(|cause| cause, |()| marks.saved(None))
    });
    let Props { rows, title } = props.clone();
    let notes = Callback::from(move |_| {
        zipper.start(std::future::ready(Ok(Notes::new(&rows, title.in_lang(lang()), lang()))), on_zip.clone())
    });
    let button = |id: &'static str, label: Phrase, onclick: Callback<MouseEvent>| {
        html! { <button {id} {onclick}>{ icon(Icon::Download) }{ label }</button> }
    };
    html! {
        <div class="row" role="group" aria-label={words::EXPORTS}>
            { button("export", words::SPREADSHEET, saving(Props::spreadsheet)) }
            { button("export-notes", words::NOTES, notes) }
            { button("export-moodle", words::FOR_MOODLE, is_moodle_open.callback(|_| true)) }
            { button("export-canvas", words::FOR_CANVAS, saving(Props::canvas)) }
            <span id="export-status" class="muted" role="status">{ (*status).clone() }</span>
            if *is_moodle_open {
                <Moodle marks={props.clone()} on_close={is_moodle_open.callback(|()| false)} />
            }
        </div>
    }
}
