//! What the pages of a teacher's exercise ask of a worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::exercise::{ComparedBy, Exercise, Terms};
use super::handing_out::MOST_IN_LINK;
use super::manuscript::as_input;
use crate::check::Breakdown;
use crate::check::report::{Report, State};
use crate::check::request::{Phase, Recipe, Request, Work};
use crate::check::service::{Looks, Sandbox, Service};
use crate::check::upload;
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
        "習題加上編譯後的參考解答超過 {size} MiB。請看看是否有帶初值的大型陣列。", "习题加上编译后的参考程序超过 {size} MiB。请看看是否有带初值的大型数组。";
    unfit_sample(number): "Sample {number} does not fit the format. If the format is the wrong one, right programs will fail.",
        "範例 {number} 不符合輸入格式。如果寫錯的是格式，正確的程式也會被判錯。", "样例 {number} 不符合输入格式。如果写错的是格式，正确的程序也会被判错。";
    LAID_OUT: "The answers are indented or in columns, but spacing is not compared. If it matters, compare line by line and publish again.",
        "答案有縮排或對齊，但目前不比對空白。如果排版也要正確，請改成逐行比對，再發布一次。", "答案有缩进或对齐，但目前不比较空白。如果排版也要正确，请改成逐行比较，再发布一次。";
    DECIMALS: "The answers have decimals, and every digit must match, so a program that rounds another way fails. To allow that, compare numbers within a tolerance, such as 0.01 for two places.",
        "答案含有小數，而且每一位都必須相同，捨入方式不同的程式會被判錯。若要放寬，請改成在容許誤差內比對，例如兩位小數用 0.01。",
        "答案含有小数，而且每一位都必须相同，舍入方式不同的程序会被判错。若要放宽，请改成在允许误差内比较，例如两位小数用 0.01。";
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
    /// What the teacher may not have meant.
    pub cautions: Vec<Text>,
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
        let cautions = cautions(&terms, vetted.looks);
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
            cautions,
        }))
    }
}

fn cautions(terms: &Terms, looks: Looks) -> Vec<Text> {
    let unfit = terms.shape().and_then(|format| terms.samples.iter().position(|sample| !format.fits(sample)));
    let ignores_layout = terms.compared_by == ComparedBy::Words && !terms.rules.strict;
    let is_exact = !matches!(terms.compared_by, ComparedBy::Numbers(_));
    let all = [
        unfit.map(|at| unfit_sample(at + 1)),
        (looks.is_laid_out && ignores_layout).then(|| LAID_OUT.into()),
        (looks.has_decimals && is_exact).then(|| DECIMALS.into()),
    ];
    all.into_iter().flatten().collect()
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
            let text = decode::text(bytes).map_err(|refusal| upload::about(path, refusal.text()))?;
            Ok(as_input(&text))
        };
        files.iter().map(text).collect()
    }
}
