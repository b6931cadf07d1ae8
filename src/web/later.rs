//! A piece of a page that is downloaded when it is first drawn.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

use super::download::{Download, use_download};
use super::{use_lang, words};

pub type Draw = fn(&dyn Any) -> Html;

/// `later!(download::own_name, draw, argument)` is `draw(&argument)`, with `draw` kept out of this download.
macro_rules! later {
    ($download:ident::$own:ident, $draw:expr, $argument:expr) => {{
        use $crate::web::later::{Draw, typed, view};
        let download = $crate::web::download::download!($download::$own, Draw, |any| typed($draw, any));
        view(download, $draw, $argument)
    }};
}

pub(super) use later;

pub fn typed<A: 'static>(draw: impl Fn(&A) -> Html, argument: &dyn Any) -> Html {
    argument.downcast_ref().map(draw).unwrap_or_default()
}

/// The function is given for its type alone.
pub fn view<A: 'static>(download: Download<Draw>, _: impl Fn(&A) -> Html, argument: A) -> Html {
    untyped(download, Rc::new(argument))
}

fn untyped(download: Download<Draw>, argument: Rc<dyn Any>) -> Html {
    html! { <Later {download} {argument} /> }
}

#[derive(Properties)]
struct Props {
    download: Download<Draw>,
    argument: Rc<dyn Any>,
}

/// What it draws can tell for itself whether anything has changed.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
fn Later(props: &Props) -> Html {
    use_lang();
    match use_download(Some(props.download), drop) {
        Some(draw) => draw(&*props.argument),
        None => html! { <p class="arriving" role="status">{ words::LOADING }</p> },
    }
}
