//! Learns a process's prompts, which a pipe does not show, by typing at it on a terminal.

use std::collections::BTreeSet;

use super::compare::last_line;
use super::run::Read;

/// The last line before each read that has been seen. A digit stands for any number.
#[derive(Default)]
pub struct Prompts(BTreeSet<Vec<u8>>);

impl Prompts {
    /// `printed` holds what came before each word of input was read. Returns whether any prompt is new.
    pub fn learn(&mut self, printed: &[Vec<u8>]) -> bool {
        let known = self.0.len();
        for bytes in printed {
            // A Windows program's prompts are not UTF-8, and these are only measured.
            let ascii: String =
                bytes.iter().map(|byte| if byte.is_ascii() { char::from(*byte) } else { '?' }).collect();
            let mut line = bytes[bytes.len() - last_line(&ascii).len()..].to_vec();
            line.iter_mut().filter(|byte| byte.is_ascii_digit()).for_each(|digit| *digit = b'0');
            line.dedup_by(|one, other| (*one, *other) == (b'0', b'0'));
            self.0
                .extend(line.iter().any(|byte| !byte.is_ascii_whitespace() && *byte != b'0').then_some(line));
        }
        self.0.len() > known
    }

    /// A read after each prompt that starts a line, or follows another.
    pub fn reads_in(&self, output: &[u8]) -> Vec<Read> {
        let (mut found, mut at) = (Vec::new(), 0);
        while at < output.len() && !self.0.is_empty() {
            let prompt = self.0.iter().filter_map(|prompt| length_at_start(prompt, &output[at..])).max();
            at += prompt
                .or_else(|| Some(1 + output[at..].iter().position(|byte| *byte == b'\n')?))
                .unwrap_or(output.len());
            found.extend(prompt.map(|_| Read { printed: at, takes_input: true }));
        }
        found
    }
}

fn length_at_start(prompt: &[u8], text: &[u8]) -> Option<usize> {
    prompt.iter().try_fold(0, |at, wanted| match wanted {
        b'0' => Some(at + text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count())
            .filter(|end| *end > at),
        _ => (text.get(at) == Some(wanted)).then_some(at + 1),
    })
}

#[cfg(unix)]
pub mod terminal {
    use std::fs::File;
    use std::io::{self, Read, Write};
    use std::os::fd::{AsFd, OwnedFd};
    use std::process::Command;

    use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
    use nix::sys::termios::{LocalFlags, OutputFlags, SetArg, SpecialCharacterIndices, tcgetattr, tcsetattr};

    /// More than any prompts need.
    const MOST_PRINTED: usize = 1 << 20;

    /// On one, the C library shows a prompt before it reads.
    pub struct Terminal {
        keyboard_and_screen: File,
        programs_end: OwnedFd,
        /// Hands over a line that has not ended.
        send: u8,
    }

    fn has_bytes(end: impl AsFd, wait: PollTimeout) -> io::Result<bool> {
        Ok(poll(&mut [PollFd::new(end.as_fd(), PollFlags::POLLIN)], wait)? > 0)
    }

    impl Terminal {
        pub fn for_command(command: &mut Command) -> io::Result<Self> {
            let ends = nix::pty::openpty(None, None)?;
            let mut modes = tcgetattr(&ends.slave)?;
            modes.local_flags.remove(LocalFlags::ECHO | LocalFlags::ISIG);
            modes.output_flags.remove(OutputFlags::OPOST);
            tcsetattr(&ends.slave, SetArg::TCSANOW, &modes)?;
            // Python prompts on standard error at a terminal, and on standard output at a pipe.
            command
                .stdin(ends.slave.try_clone()?)
                .stdout(ends.slave.try_clone()?)
                .stderr(ends.slave.try_clone()?);
            let send = modes.control_chars[SpecialCharacterIndices::VEOF as usize];
            Ok(Self { keyboard_and_screen: ends.master.into(), programs_end: ends.slave, send })
        }

        /// What is printed before each word is read. A program that has taken a word's first letter has
        /// shown its prompt, and waits for the rest, so nothing depends on how fast it runs.
        pub fn type_in(
            &mut self,
            input: &str,
            mut is_over: impl FnMut() -> bool,
        ) -> io::Result<Vec<Vec<u8>>> {
            let mut stretches = Vec::new();
            for word in input.as_bytes().split_inclusive(u8::is_ascii_whitespace) {
                let (first, rest) = word.split_at(1);
                self.press(first)?;
                let mut printed = Vec::new();
                loop {
                    let is_taken = !has_bytes(&self.programs_end, PollTimeout::ZERO)?;
                    let wait = if is_taken { PollTimeout::ZERO } else { PollTimeout::from(1_u8) };
                    if has_bytes(&self.keyboard_and_screen, wait)? {
                        let mut buffer = [0; 4096];
                        let length = self.keyboard_and_screen.read(&mut buffer)?;
                        printed.extend(&buffer[..length]);
                    } else if is_taken {
                        break;
                    }
                    if printed.len() > MOST_PRINTED || !is_taken && is_over() {
                        return Ok(stretches);
                    }
                }
                // A line break is a whole answer by itself, after which the program may print anything.
                stretches.extend((!first[0].is_ascii_whitespace()).then_some(printed));
                self.press(rest)?;
            }
            Ok(stretches)
        }

        fn press(&mut self, keys: &[u8]) -> io::Result<()> {
            let send = keys.last().filter(|last| **last != b'\n').map(|_| self.send);
            self.keyboard_and_screen.write_all(&[keys, send.as_slice()].concat())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prompts_are_found_again_whatever_their_numbers() {
        let mut prompts = Prompts::default();
        let printed = ["== Menu ==\nRow 1: ", "", "3\n", "Go on\n"].map(|text| text.as_bytes().to_vec());
        assert!(prompts.learn(&printed) && !prompts.learn(&printed));
        let reads = prompts.reads_in(b"Row 1: Row 12: 3\nGo on\nsee Row 3: ");
        assert_eq!(Vec::from_iter(reads.iter().map(|read| read.printed)), [7, 15, 23]);
    }
}
