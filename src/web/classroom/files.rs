//! An exercise's file, from the device or from the site's own host.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, HtmlElement, RequestCache, RequestInit, Response, Url};
use yew::prelude::*;

use crate::classroom::handing_out::{DAMAGED_FILE, MOST_IN_FILE, too_large};
use crate::i18n::{Phrase, Text, phrases};
use crate::web::widgets::{Icon, icon};
use crate::web::{browser, use_lang};

phrases! {
    OTHER_HOST: "This link names a file on another site. Xiti reads only those that lie beside it.", "這個連結指向其他網站的檔案；Xiti 只讀取同一個網站上的檔案。", "这个链接指向其他网站的文件；Xiti 只读取同一个网站上的文件。";
    not_fetched(path): "The file “{path}” could not be fetched from this site. Check the connection, and the file's name.",
        "無法從這個網站取得檔案「{path}」。請檢查網路和檔名。", "无法从这个网站取得文件“{path}”。请检查网络和文件名。";
}

async fn text_of(file: &Blob) -> Result<String, Text> {
    if file.size() > MOST_IN_FILE as f64 {
        return Err(too_large(MOST_IN_FILE >> 20));
    }
    JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).ok_or(DAMAGED_FILE.into())
}

pub fn reading(on_text: Callback<Result<String, Text>>) -> Callback<File> {
    Callback::from(move |file: File| {
        let on_text = on_text.clone();
        spawn_local(async move { on_text.emit(text_of(&file).await) });
    })
}

/// No request is made of any other host.
pub async fn fetch(path: &str) -> Result<String, Text> {
    let here = window().location();
    let url = Url::new_with_base(path, &here.href().unwrap_or_default()).ok();
    let url = url.filter(|url| here.origin() == Ok(url.origin()) && here.protocol() == Ok(url.protocol()));
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let request = window().fetch_with_str_and_init(&url.ok_or(OTHER_HOST)?.href(), &options);
    let body = async {
        let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
        JsFuture::from(response.ok().then(|| response.blob().ok())??).await.ok()
    };
    let missing = || not_fetched(path.chars().take(100).collect::<String>());
    text_of(body.await.ok_or_else(missing)?.unchecked_ref()).await
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub label: Phrase,
    pub accept: &'static str,
    #[prop_or_default]
    pub class: Classes,
    pub on_file: Callback<File>,
}

#[component]
pub fn Chooser(props: &Props) -> Html {
    use_lang();
    let input = use_node_ref();
    let own = input.clone();
    let press = move |_| own.cast::<HtmlElement>().iter().for_each(HtmlElement::click);
    let onchange = browser::on_chosen(props.on_file.clone());
    html! {
        <>
            <button class={props.class.clone()} onclick={press}>{ icon(Icon::Upload) }{ props.label }</button>
            <input ref={input} id={props.id} type="file" accept={props.accept} hidden=true {onchange} />
        </>
    }
}
