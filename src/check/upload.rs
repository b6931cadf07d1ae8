//! Source files as editors save them. The tables for Big5 and GBK are large, so a worker does this.

use serde::{Deserialize, Serialize};

use crate::compiler::Source;
use crate::i18n::Text;
use crate::input::decode;
use crate::jobs::{Job, Progress, Worker};

/// Names and bytes.
#[derive(Serialize, Deserialize)]
pub struct Upload(pub Vec<(String, Vec<u8>)>);

impl Job for Upload {
    const WORKER: Worker = Worker::Judge;
    const NAME: &'static str = "upload";
    /// Each file with the encoding it was read in.
    type Output = Result<Vec<(Source, String)>, Text>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let read = |(name, bytes): (String, Vec<u8>)| {
            let readings =
                decode::readings(&bytes).map_err(|refusal| Text::of(&name) + ": " + refusal.text())?;
            let text = readings[0].text.replace("\r\n", "\n").replace('\r', "\n");
            Ok((Source { name, text }, readings[0].encoding.to_owned()))
        };
        self.0.into_iter().map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_big5_character_that_ends_in_a_backslash_stays_one_character() {
        let bytes = encoding_rs::BIG5.encode("puts(\"輸入成功\");\r\n").0.into_owned();
        assert!(bytes.contains(&b'\\'));
        let read = Upload(vec![("a.c".into(), bytes)]).run(&mut |_| ());
        assert_eq!(read, Ok(vec![(Source::new("a.c", "puts(\"輸入成功\");\n"), "Big5".into())]));
    }
}
