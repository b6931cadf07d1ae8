//! A teacher's own exercise, as students get it. It holds the compiled solution, and never its source.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::check::compare::{Comparison, Lines, Numbers, Words};
use crate::check::request::Recipe;
use crate::check::task::{Mode, Task};
use crate::compiler::{Objects, Rules, Scaffold, Source};
use crate::jobs;

const USUAL_SKELETON: &str = "#include <stdio.h>\n\nint main(void)\n{\n    \n    return 0;\n}\n";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub terms: Terms,
    pub objects: Objects,
    /// The solution with its libraries, which a file holds and a link does not.
    pub linked: Option<Rc<ByteBuf>>,
}

/// All but the solution. These fields are stored in links and files, so a new one needs a default.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub title: String,
    pub statement: String,
    /// Empty where only the samples are tried.
    pub format: String,
    pub samples: Vec<String>,
    /// For the first few samples, which are those that students are shown.
    pub answers: Vec<String>,
    pub compared_by: ComparedBy,
    pub hints: Vec<String>,
    pub skeleton: String,
    pub header: Option<Source>,
    pub main: Option<String>,
    pub rules: Rules,
    pub homework: bool,
    /// What the solution prints to ask for input.
    pub prompts: Vec<String>,
    /// What a program is allowed on one input.
    pub steps: u64,
    pub random_count: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ComparedBy {
    #[default]
    Words,
    Lines,
    /// With the tolerance.
    Numbers(f64),
}

impl ComparedBy {
    pub fn comparison(self) -> Box<dyn Comparison> {
        match self {
            Self::Words => Box::new(Words),
            Self::Lines => Box::new(Lines),
            Self::Numbers(tolerance) => Box::new(Numbers { tolerance }),
        }
    }
}

/// The title, as far as any system takes it in a file's name.
pub fn file_stem(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words).join("-").to_lowercase().chars().take(40).collect();
    if stem.is_empty() { "exercise".into() } else { stem }
}

impl Terms {
    /// Names its draft and its files. It outlasts a mended solution or format, and so do students' drafts.
    pub fn slug(&self) -> String {
        let mut sum = flate2::Crc::new();
        sum.update([&*self.title, &self.statement].join("\n").as_bytes());
        format!("own-{:08x}", sum.sum())
    }

    pub fn file_stem(&self) -> String {
        file_stem(&self.title)
    }

    pub fn scaffold(&self) -> Scaffold {
        Scaffold {
            headers: Vec::from_iter(self.header.clone()),
            harness: self.main.clone(),
            input_header: None,
        }
    }

    /// The last hint all but gives the program away.
    pub fn hints(&self, is_homework: bool) -> &[String] {
        &self.hints[..self.hints.len().saturating_sub(usize::from(is_homework))]
    }

    fn starter(&self) -> String {
        let include = self.header.as_ref().map(|header| format!("#include \"{}\"\n", header.name));
        match (&self.main, include.unwrap_or_default()) {
            _ if !self.skeleton.trim().is_empty() => self.skeleton.clone(),
            (Some(_), include) => include + "\n",
            (None, include) => USUAL_SKELETON.replacen('\n', &format!("\n{include}"), 1),
        }
    }
}

impl Exercise {
    pub fn recipe(&self) -> Recipe {
        Recipe::Own(Rc::new(jobs::pack(self).into()))
    }

    pub fn task(&self) -> Task {
        let terms = &self.terms;
        let sample = terms.samples.first().cloned().unwrap_or_default();
        Task {
            slug: terms.slug(),
            file_stem: terms.file_stem(),
            subject: self.recipe(),
            skeleton: terms.starter(),
            bug: None,
            rules: terms.rules.clone(),
            mode: Mode::Judged { rule: terms.compared_by.comparison().explanation(), sample },
        }
    }
}
