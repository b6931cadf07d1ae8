//! A program in any language, as a process with limits on time and output.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
#[cfg(unix)]
use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicUsize, Ordering},
};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::Breakdown;
use super::prompter::Prompts;
use super::run::{End, Limits, PART_VARIABLE, Program, Run};

/// Two seconds for the usual budget.
const STEPS_PER_SECOND: f64 = 50e6;
const PATIENCE: Duration = Duration::from_secs(20);
/// The share of its time that may go on merely starting a process.
const STARTING_EFFORT: f64 = 0.1;
const ERRORS_KEPT: usize = 2000;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
#[cfg(unix)]
const TIME_TO_TIDY_UP: Duration = Duration::from_millis(500);

/// The signal that has come, or 0.
#[cfg(unix)]
static INTERRUPT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub struct Process {
    command: Vec<OsString>,
    time_limit: Option<Duration>,
    time_lost: Duration,
    prompts: Prompts,
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

impl Process {
    /// `command` is a program and its arguments. Without `time_limit`, each input sets its own.
    pub fn new(command: Vec<OsString>, time_limit: Option<Duration>) -> Self {
        Self { command, time_limit, time_lost: Duration::ZERO, prompts: Prompts::default() }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command
    }

    /// What the program prints before it reads each word.
    #[cfg(unix)]
    fn at_terminal(&self, input: &str) -> io::Result<Vec<Vec<u8>>> {
        let mut command = self.command();
        let mut terminal = super::prompter::terminal::Terminal::for_command(&mut command)?;
        let (mut group, deadline) = (Group::spawn(command)?, Instant::now() + PATIENCE);
        terminal.type_in(input, || {
            group.heed_interrupt();
            Instant::now() > deadline || !matches!(group.0.try_wait(), Ok(None))
        })
    }

    fn watch(
        &self,
        input: &str,
        part: Option<&str>,
        time_limit: Duration,
        output_limit: usize,
    ) -> io::Result<Run> {
        let mut command = self.command();
        command.envs(part.map(|part| (PART_VARIABLE, part)));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(command)?;
        let deadline = Instant::now() + time_limit;
        let (sender, chunks) = mpsc::sync_channel(4);
        let (stdin, input) = (group.0.stdin().take(), input.to_owned());
        // A program may stop reading early, which breaks the pipe and is no fault.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        forward(group.0.stdout().take(), Stream::Output, sender.clone());
        forward(group.0.stderr().take(), Stream::Errors, sender);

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
                    pause = LONGEST_PAUSE.min(2 * pause);
                    true
                }
            };
            #[cfg(unix)]
            group.heed_interrupt();
            if is_quiet && let Some(status) = group.0.try_wait()? {
                break ending(status);
            }
            if output.len() > output_limit || Instant::now() > deadline {
                break if output.len() > output_limit { End::TooMuchOutput } else { End::TooSlow };
            }
        };
        let (reads, errors) = (self.prompts.reads_in(&output), String::from_utf8_lossy(&errors).into_owned());
        let effort = 1.0 - deadline.saturating_duration_since(Instant::now()).div_duration_f64(time_limit);
        Ok(Run { output, reads, errors, end, effort: effort - STARTING_EFFORT, ..Run::default() })
    }
}

impl Program for Process {
    async fn run(&mut self, input: &str, part: Option<&str>, limits: Limits) -> Result<Run, Breakdown> {
        let time_limit =
            self.time_limit.unwrap_or(Duration::from_secs_f64(limits.steps as f64 / STEPS_PER_SECOND));
        let run =
            self.watch(input, part, time_limit, limits.output).map_err(|cause| Breakdown::NotStarted {
                command: self.command[0].to_string_lossy().into_owned(),
                cause: cause.to_string(),
            })?;
        if run.end == End::TooSlow {
            self.time_lost += time_limit;
        }
        Ok(run)
    }

    fn is_worn_out(&self) -> bool {
        self.time_lost >= PATIENCE
    }

    /// Where there is no terminal to be had, only the exercise's own prompts are known.
    #[cfg(unix)]
    fn learn_prompts(&mut self, input: &str) -> bool {
        self.at_terminal(input).is_ok_and(|printed| self.prompts.learn(&printed))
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

/// A program and whatever it starts, such as the real program behind a script. Dropping it ends them all.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }

    /// Passes on a signal that has come for `xiti`, and then dies of it.
    #[cfg(unix)]
    fn heed_interrupt(&mut self) {
        let signal @ 1.. = INTERRUPT.load(Ordering::Relaxed) as i32 else { return };
        let _ = self.0.signal(signal);
        let deadline = Instant::now() + TIME_TO_TIDY_UP;
        while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(LONGEST_PAUSE);
        }
        let _ = self.0.kill();
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails only where all have ended already.
        let _ = self.0.kill();
    }
}

/// A program has a process group of its own, which the terminal's Ctrl-C does not reach. From now on, such
/// signals are passed to the program that is running, or the next, before they end `xiti`.
pub fn forward_interrupts() {
    #[cfg(unix)]
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP] {
        signal_hook::flag::register_usize(signal, INTERRUPT.clone(), signal as usize)
            .expect("these signals can be caught");
    }
}
