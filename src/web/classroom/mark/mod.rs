//! The Mark tab of every exercise.

use std::rc::Rc;

use yew::prelude::*;

use crate::check::task::Task;
use crate::i18n::Text;
use crate::web::use_lang;

crate::link::declare_keys! {
    /// The row that is open.
    ROW: usize = "row", Tab;
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Rc<Task>,
    pub title: Text,
}

#[component]
pub fn Marking(_: &Props) -> Html {
    use_lang();
    Html::default()
}
