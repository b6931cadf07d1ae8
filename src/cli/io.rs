//! Files and standard streams, with failures as messages.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use clap::ArgMatches;

use super::Failure;
use crate::i18n::{Lang, Text, phrases};
use crate::input::{Refusal, SIZE_LIMIT};

phrases! {
    cannot_read(name, cause): "Cannot read {name}: {cause}", "無法讀取 {name}：{cause}", "无法读取 {name}：{cause}";
    cannot_write(name, cause): "Cannot write to {name}: {cause}", "無法寫入 {name}：{cause}", "无法写入 {name}：{cause}";
}

/// The bytes of the `FILE` argument or of standard input. Endless input stops at the limit.
pub(super) fn read_input(arguments: &ArgMatches) -> Result<Vec<u8>, Failure> {
    let path = arguments.get_one::<PathBuf>("FILE").filter(|path| path.as_os_str() != "-");
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    let outcome = match path {
        Some(path) => File::open(path).and_then(|mut file| read(&mut file)),
        None => read(&mut io::stdin()),
    };
    let name = || path.map_or("stdin".into(), |path| path.to_string_lossy());
    let length = outcome.map_err(|cause| Failure::Usage(cannot_read(name(), cause.to_string())))?;
    if length > SIZE_LIMIT { Err(Refusal::too_large().into()) } else { Ok(bytes) }
}

/// A reader that stops early, as `head` does, is no failure.
pub(super) fn print(output: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(output.as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Refused(cannot_write("stdout", cause.to_string())))
        }
        _ => Ok(()),
    }
}

/// Says something on standard error.
pub(super) fn tell(message: &Text, lang: Lang) {
    if !message.in_lang(lang).is_empty() {
        let _ = writeln!(io::stderr(), "{}", message.in_lang(lang));
    }
}
