//! Code that is fetched when first needed. The site is one program, which a release build cuts at each
//! `download!`: whatever only that value reaches, words included, leaves the part that everyone fetches.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::OnceLock;

use yew::prelude::*;

#[derive(Clone, Copy)]
pub struct Download<T: 'static> {
    pub name: &'static str,
    pub held: &'static OnceLock<T>,
    pub fetch: fn() -> Pin<Box<dyn Future<Output = T>>>,
}

impl<T: Copy> Download<T> {
    pub async fn get(self) -> T {
        (self.fetch)().await
    }
}

/// `download!(name, Type, value)`. Values that share a download add names of their own: `name::own`.
macro_rules! download {
    ($name:ident, $kind:ty, $value:expr) => {
        $crate::web::download::download!($name::$name, $kind, $value)
    };
    ($name:ident::$own:ident, $kind:ty, $value:expr) => {{
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($name)]
        fn $own() -> $kind {
            $value
        }
        #[cfg(debug_assertions)]
        async fn $own() -> $kind {
            $value
        }
        static HELD: std::sync::OnceLock<$kind> = std::sync::OnceLock::new();
        $crate::web::download::Download { name: stringify!($name), held: &HELD, fetch: || Box::pin($own()) }
    }};
}

pub(super) use download;

/// `None` while it is on its way. `on_arrival` is called before the first drawing that has it.
#[hook]
pub fn use_download<T>(wanted: Option<Download<T>>, on_arrival: fn(T)) -> Option<T>
where
    T: Copy + 'static,
{
    let redraw = use_force_update();
    let held = wanted.and_then(|wanted| wanted.held.get().copied());
    let missing = wanted.filter(|_| held.is_none());
    use_effect_with(missing.map(|missing| std::ptr::from_ref(missing.held)), move |_| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(download) = missing {
            let is_wanted = is_wanted.clone();
            wasm_bindgen_futures::spawn_local(async move {
                let value = download.get().await;
                if is_wanted.get() {
                    on_arrival(*download.held.get_or_init(|| value));
                    redraw.force_update();
                }
            });
        }
        move || is_wanted.set(false)
    });
    held
}
