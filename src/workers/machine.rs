//! The compiler and the sandbox of `static/js/check/clang.entry.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::check::Breakdown;
use crate::check::run::{Limits, Run};
use crate::check::service::Sandbox;
use crate::compiler::{Clang, CompilerError, Invocation, Products};

#[wasm_bindgen(js_namespace = machine)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn compile(options: Array, files: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    fn load(program: &[u8], stack: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    fn execute(program: &JsValue, input: &str, steps: f64, output: usize) -> Result<Executed, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Compiled;
    #[wasm_bindgen(method)]
    fn file(compiled: &Compiled, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn printed(compiled: &Compiled) -> String;
    #[wasm_bindgen(method, getter)]
    fn log(compiled: &Compiled) -> String;

    type Executed;
    #[wasm_bindgen(method, getter)]
    fn output(executed: &Executed) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn rest(executed: &Executed) -> String;

    #[wasm_bindgen(js_name = String)]
    fn describe(thrown: JsValue) -> String;
}

pub struct Machine;

impl Clang for Machine {
    async fn run(&self, invocation: Invocation<'_>) -> Result<Products, CompilerError> {
        let Invocation { arguments, files, outputs } = invocation;
        let options = arguments.into_iter().map(JsValue::from).collect();
        let files = files.into_iter().map(|(name, bytes)| Array::of2(&name.into(), &Uint8Array::from(bytes)));
        let compiled = compile(options, files.collect()).await;
        let compiled: Compiled = compiled.map_err(|thrown| CompilerError(describe(thrown)))?.unchecked_into();
        let files =
            outputs.iter().filter_map(|&name| Some((name.to_owned(), compiled.file(name)?))).collect();
        Ok(Products { files, printed: compiled.printed(), log: compiled.log() })
    }
}

impl Sandbox for Machine {
    type Loaded = JsValue;

    fn load(&self, program: &[u8], stack: u32) -> Result<JsValue, Breakdown> {
        load(program, stack).map_err(broken_sandbox)
    }

    fn execute(&self, program: &JsValue, input: &str, limits: Limits) -> Result<Run, Breakdown> {
        let executed = execute(program, input, limits.steps as f64, limits.output).map_err(broken_sandbox)?;
        Run::from_sandbox(executed.output(), &executed.rest())
    }
}

fn broken_sandbox(thrown: JsValue) -> Breakdown {
    Breakdown::Sandbox(describe(thrown))
}
