mod bots;
mod calls;
#[cfg(not(target_arch = "wasm32"))]
mod games;
mod rules;
pub(super) mod script;
