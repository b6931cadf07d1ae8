//! The compiler and the sandbox of `static/js/check/machine.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::check::Breakdown;
use crate::check::run::Limits;
use crate::check::service::{Execution, Memory, Sandbox, Watch};
use crate::compiler::{Clang, CompilerError, Invocation, Products};

#[wasm_bindgen(js_namespace = machine)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn compile(command: Array, files: Array, needs_cpp: bool) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    fn load(program: &[u8], stack: u32, total: u32) -> Result<Program, JsValue>;
    #[wasm_bindgen(catch)]
    fn execute(
        program: &Program,
        input: &str,
        variable: Option<&str>,
        steps: f64,
        output: usize,
        orders: &[u32],
        on_pause: &mut dyn FnMut() -> bool,
    ) -> Result<Executed, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Compiled;
    #[wasm_bindgen(method, getter)]
    fn made(compiled: &Compiled) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn log(compiled: &Compiled) -> String;

    pub type Program;
    #[wasm_bindgen(method)]
    fn peek(program: &Program, address: u32, length: u32) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn ask(program: &Program, name: &str, argument: u32) -> u32;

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
    async fn run(&self, invocation: &Invocation) -> Result<Products, CompilerError> {
        let Invocation { arguments, files, needs_cpp } = invocation;
        let command = arguments.iter().map(JsValue::from).collect();
        let files = files.iter().map(|(name, bytes)| Array::of2(&name.into(), &Uint8Array::from(&bytes[..])));
        let compiled = compile(command, files.collect(), *needs_cpp).await;
        let compiled: Compiled = compiled.map_err(|thrown| CompilerError(describe(thrown)))?.unchecked_into();
        Ok(Products { made: compiled.made(), log: compiled.log() })
    }
}

impl Sandbox for Machine {
    type Loaded = Program;

    fn load(&self, program: &[u8], memory: Memory) -> Result<Program, Breakdown> {
        load(program, memory.stack, memory.total).map_err(broken_sandbox)
    }

    fn execute(
        &self,
        program: &Program,
        input: &str,
        variable: Option<&str>,
        limits: Limits,
        watch: Option<Watch>,
    ) -> Result<Execution, Breakdown> {
        let run = |orders: &[u32], mut on_pause: &mut dyn FnMut() -> bool| {
            execute(program, input, variable, limits.steps as f64, limits.output, orders, &mut on_pause)
        };
        let executed = match watch {
            Some((orders, on_pause)) => run(&orders.words(), on_pause),
            None => run(&[], &mut || true),
        };
        let executed = executed.map_err(broken_sandbox)?;
        Ok(Execution { output: executed.output(), rest: executed.rest() })
    }

    fn peek(&self, program: &Program, address: u32, length: u32) -> Vec<u8> {
        program.peek(address, length)
    }

    fn ask(&self, program: &Program, name: &str, argument: u32) -> u32 {
        program.ask(name, argument)
    }
}

fn broken_sandbox(thrown: JsValue) -> Breakdown {
    Breakdown::Sandbox(describe(thrown))
}
