//! The files that the site's build makes of the first weeks' exercises.

use wasm_bindgen_futures::JsFuture;

use crate::classroom::exercise::Exercise;
use crate::classroom::first_weeks::Translations;
use crate::classroom::manuscript::Manuscript;
use crate::exercises::{Entry, first_weeks};
use crate::i18n::{Lang, Text, phrases};
use crate::web::browser;

phrases! {
    unknown(slug): "Xiti has no exercise called “{slug}”. The link may have been cut short.", "Xiti 沒有名為「{slug}」的習題。連結可能不完整。", "Xiti 没有名为“{slug}”的习题。链接可能不完整。";
    not_fetched(title): "“{title}” could not be downloaded. Check the connection, then reload.", "「{title}」下載失敗。請檢查網路後重新載入。", "“{title}”下载失败。请检查网络后刷新。";
}

pub struct Published {
    pub entry: &'static Entry,
    pub english: Exercise,
    pub translations: Translations,
}

async fn fetch(entry: &Entry, file: &str) -> Result<String, Text> {
    let text = JsFuture::from(browser::packed_text(&["first-weeks/", entry.slug].concat(), file)).await;
    text.ok().and_then(|text| text.as_string()).ok_or_else(|| not_fetched(entry.title))
}

pub async fn published(slug: &str) -> Result<Published, Text> {
    let entry = first_weeks::find(slug).ok_or_else(|| unknown(String::from_iter(slug.chars().take(40))))?;
    let text = fetch(entry, "xiti.json").await?;
    Ok(Published {
        entry,
        english: Exercise::from_file(&text)?.0,
        translations: Translations::in_file(&text)?,
    })
}

pub async fn manuscript(entry: &Entry, lang: Lang) -> Result<Manuscript, Text> {
    let text = fetch(entry, "SOLUTION.json").await?;
    Ok(Translations::in_file(&text)?.manuscript(Manuscript::read(&text)?, lang))
}
