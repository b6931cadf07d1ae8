//! A program in any language, as a process with limits on time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::run::{End, Limits, Program, Run};

/// Two seconds for the usual budget.
const STEPS_PER_SECOND: f64 = 50e6;
const PATIENCE: Duration = Duration::from_secs(20);
const ERRORS_KEPT: usize = 2000;

pub struct Process {
    command: Vec<OsString>,
    time_limit: Option<Duration>,
    time_lost: Duration,
    /// Why the command could not be started, if it could not.
    pub trouble: Option<io::Error>,
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

impl Process {
    /// `command` is a program and its arguments. Without `time_limit`, each input sets its own.
    pub fn new(command: Vec<OsString>, time_limit: Option<Duration>) -> Self {
        Self { command, time_limit, time_lost: Duration::ZERO, trouble: None }
    }

    fn watch(&self, input: &str, time_limit: Duration, output_limit: usize) -> io::Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let deadline = Instant::now() + time_limit;
        let (sender, chunks) = mpsc::sync_channel(4);
        let (stdin, input) = (child.stdin.take(), input.to_owned());
        // A program may stop reading early, which breaks the pipe and is no fault.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        forward(child.stdout.take(), Stream::Output, sender.clone());
        forward(child.stderr.take(), Stream::Errors, sender);

        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let mut pause = Duration::from_micros(50);
        let end = loop {
            // Something that the program started may hold the pipes open after it has ended.
            let is_quiet = match chunks.recv_timeout(Duration::from_millis(250)) {
                Ok((Stream::Output, chunk)) => {
                    output.extend(chunk);
                    false
                }
                Ok((Stream::Errors, chunk)) => {
                    errors.extend(chunk.iter().take(ERRORS_KEPT - errors.len()));
                    false
                }
                Err(RecvTimeoutError::Timeout) => true,
                Err(RecvTimeoutError::Disconnected) => {
                    thread::sleep(pause);
                    pause = Duration::from_millis(10).min(2 * pause);
                    true
                }
            };
            if is_quiet && let Some(status) = child.try_wait()? {
                break ending(status);
            }
            if output.len() > output_limit || Instant::now() > deadline {
                stop(&mut child)?;
                break if output.len() > output_limit { End::TooMuchOutput } else { End::TooSlow };
            }
        };
        Ok(Run { output, errors: String::from_utf8_lossy(&errors).into_owned(), end, ..Run::default() })
    }
}

impl Program for Process {
    fn run(&mut self, input: &str, limits: Limits) -> Run {
        let time_limit =
            self.time_limit.unwrap_or(Duration::from_secs_f64(limits.steps as f64 / STEPS_PER_SECOND));
        let run = self.watch(input, time_limit, limits.output).unwrap_or_else(|trouble| {
            self.trouble = Some(trouble);
            Run { end: End::Trapped, ..Run::default() }
        });
        if run.end == End::TooSlow {
            self.time_lost += time_limit;
        }
        run
    }

    fn is_worn_out(&self) -> bool {
        self.time_lost >= PATIENCE || self.trouble.is_some()
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    });
}

fn ending(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Signal(signal);
    }
    End::Exited(status.code().unwrap_or_default())
}

/// Ends the program, and on Linux whatever it started, such as the real program behind a script. A process
/// group would do that everywhere, but would keep Ctrl-C from reaching the program.
fn stop(child: &mut Child) -> io::Result<()> {
    let descendants = descendants(&child.id().to_string());
    child.kill()?;
    if !descendants.is_empty() {
        let _ = Command::new("sh")
            .args(["-c", "kill -9 \"$@\"", "sh"])
            .args(descendants)
            .stderr(Stdio::null())
            .status();
    }
    child.wait().map(drop)
}

fn descendants(id: &str) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok()).collect();
    children
        .split_whitespace()
        .flat_map(|child| descendants(child).into_iter().chain([child.to_owned()]))
        .collect()
}
