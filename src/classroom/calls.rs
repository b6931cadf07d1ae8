//! What the pages of a teacher's exercise ask of a worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::exercise::{Exercise, Terms};
use super::handing_out::MOST_IN_LINK;
use super::manuscript::as_input;
use crate::check::Breakdown;
use crate::check::report::{Report, State};
use crate::check::request::{Phase, Recipe, Request, Work};
use crate::check::service::{Sandbox, Service};
use crate::compiler::{Clang, Objects, Source};
use crate::i18n::{Text, phrases};
use crate::input::{archive, decode};
use crate::jobs::{Call, Job, Progress, Worker};

/// The solution's name in messages.
pub const SOLUTION: &str = "solution.c";
/// The samples that students are shown with their answers. The rest are only tried.
const SHOWN_SAMPLES: usize = 3;
/// Bytes of an answer that is shown with its sample.
const LONGEST_SHOWN: usize = 4000;

phrases! {
    too_large(size): "The exercise and its compiled solution come to over {size} MiB. Look for a large table with initial values.",
        "習題加上編譯後的參考解答超過 {size} MiB。請看看是否有帶初值的大型陣列。", "习题加上编译后的参考解答超过 {size} MiB。请看看是否有带初值的大型数组。";
    NO_INPUTS: "This zip holds no file whose name ends in `.in`.", "這個 zip 裡沒有檔名以 `.in` 結尾的檔案。", "这个 zip 里没有文件名以 `.in` 结尾的文件。";
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Publish {
    pub terms: Terms,
    pub source: String,
}

impl Call for Publish {
    const SERVED_BY: Worker = Worker::Clang;
    const ID: &'static str = "publish";
    type Update = Phase;
    type Reply = Result<Result<Published, Report>, Breakdown>;
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Published {
    pub terms: Terms,
    /// The value of `ex`.
    pub link: String,
    pub file: String,
    /// How many inputs the solution answered, and how many it refused.
    pub valid: usize,
    pub not_valid: usize,
}

impl Publish {
    pub async fn run(
        self,
        service: &mut Service<impl Clang, impl Sandbox>,
        report: &dyn Fn(Phase),
    ) -> <Self as Call>::Reply {
        let Self { mut terms, source } = self;
        // The recipe tells one build from the next, and the header and `main` are part of this one.
        let subject = Recipe::Own(Rc::new(crate::jobs::pack(&(&terms.header, &terms.main)).into()));
        let request = Request::new(subject, vec![Source::new(SOLUTION, &source)], Work::Check);
        let request = Request { rules: terms.rules.clone(), ..request };
        let inputs = (terms.inputs(), terms.samples.clone());
        let vetted = match service.vet(&request, terms.scaffold(), inputs, report).await? {
            Ok(vetted) => vetted,
            Err(verdict) => return Ok(Err(verdict)),
        };
        let shown = vetted.answers.into_iter().take(SHOWN_SAMPLES);
        terms.answers = shown.take_while(|answer| answer.len() <= LONGEST_SHOWN).collect();
        (terms.prompts, terms.steps) = (vetted.prompts, vetted.steps);
        terms.random_count = terms.random_count.min(vetted.random_count);
        let exercise =
            Exercise { terms, objects: vetted.objects, linked: Some(Rc::new(vetted.linked.into())) };
        let Some((file, link)) = exercise.to_link().and_then(|link| Some((exercise.to_file(&link)?, link)))
        else {
            return Ok(Err(Report::new(State::CompileError, too_large(MOST_IN_LINK >> 20))));
        };
        Ok(Ok(Published {
            terms: exercise.terms,
            link,
            file,
            valid: vetted.valid,
            not_valid: vetted.not_valid,
        }))
    }
}

/// Makes a link's solution whole.
#[derive(Clone, Serialize, Deserialize)]
pub struct LinkSolution(pub Objects);

impl Call for LinkSolution {
    const SERVED_BY: Worker = Worker::Clang;
    const ID: &'static str = "link";
    type Update = Phase;
    type Reply = Result<ByteBuf, Breakdown>;
}

/// Asks the solution for one input's answer.
#[derive(Serialize, Deserialize)]
pub struct Consult {
    pub input: String,
    pub subject: Recipe,
}

impl Call for Consult {
    const SERVED_BY: Worker = Worker::Judge;
    const ID: &'static str = "consult";
    type Update = Progress;
    /// The inner error says why the input is not valid.
    type Reply = Result<Result<String, Text>, Breakdown>;
}

/// The inputs in a judge's zip, in the order of their numbers, or else in a plain file.
#[derive(Serialize, Deserialize)]
pub struct OpenSamples {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Job for OpenSamples {
    const WORKER: Worker = Worker::Judge;
    const NAME: &'static str = "samples";
    type Output = Result<Vec<String>, Text>;

    fn run(self, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let is_input = |path: &str| {
            path.to_lowercase().ends_with(".in") && !path.split('/').any(|part| part.starts_with("._"))
        };
        let mut files = match archive::is_named_as_one(&self.name) {
            true => archive::unpack(&self.bytes, is_input, crate::input::SIZE_LIMIT)?,
            false => vec![(self.name, self.bytes)],
        };
        if files.is_empty() {
            return Err(NO_INPUTS.into());
        }
        files.sort_by_key(|(path, _)| (!path.contains("sample"), path.len(), path.clone()));
        let text = |(path, bytes): &(String, Vec<u8>)| {
            let text = decode::text(bytes).map_err(|refusal| Text::of(path) + ": " + refusal.text())?;
            Ok(as_input(&text))
        };
        files.iter().map(text).collect()
    }
}
