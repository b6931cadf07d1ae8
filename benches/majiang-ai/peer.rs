//! The Node process that holds majiang-ai. It answers each line of JSON with one; see `peer.js`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};

pub struct Peer {
    node: Child,
    answers: BufReader<ChildStdout>,
}

#[derive(Deserialize)]
struct Decision {
    code: String,
    microseconds: u64,
}

impl Peer {
    pub fn start() -> Self {
        let mut node = Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/majiang-ai/peer.js"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node should be installed");
        let answers = BufReader::new(node.stdout.take().expect("it is piped"));
        Self { node, answers }
    }

    /// Starts a game with a new player, who remembers nothing of the walls. The seed is for error messages.
    pub fn sit(&mut self, seed: u64, seat: usize) {
        self.exchange::<IgnoredAny>(&json!({ "game": { "seed": seed, "seat": seat } }));
    }

    pub fn tell(&mut self, log: &str) {
        self.exchange::<IgnoredAny>(&json!({ "log": log }));
    }

    /// The move after `log`, and the CPU time that it took.
    pub fn ask(&mut self, log: &str, options: &[String]) -> (String, Duration) {
        let Decision { code, microseconds } = self.exchange(&json!({ "log": log, "options": options }));
        (code, Duration::from_micros(microseconds))
    }

    pub fn stop(mut self) {
        // Waiting closes its input, which ends it.
        assert!(self.node.wait().is_ok_and(|status| status.success()), "the peer failed");
    }

    fn exchange<Answer: DeserializeOwned>(&mut self, request: &Value) -> Answer {
        let requests = self.node.stdin.as_mut().expect("it is piped");
        let mut answer = String::new();
        let sent = requests.write_all(format!("{request}\n").as_bytes());
        let length = sent.and_then(|()| self.answers.read_line(&mut answer));
        assert!(length.is_ok_and(|length| length > 0), "the peer has stopped, for the reason above");
        serde_json::from_str(&answer).expect("the peer answers in JSON")
    }
}
