//! Holds the Chinese to the tables in `docs/glossary.md`.
#![cfg(not(target_arch = "wasm32"))]

use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use serde_json::Value;

/// Macros whose texts come in threes: English, Traditional, Simplified.
const TRIPLE_MACROS: [&str; 3] = ["phrase", "phrases", "yaku"];
/// Stands for text that is not checked, so that lines keep their numbers and no new word forms.
const BLANK: char = '_';

#[derive(Debug, Clone, Copy, PartialEq)]
enum Script {
    Traditional,
    Simplified,
}

impl Script {
    const BOTH: [Self; 2] = [Self::Traditional, Self::Simplified];

    fn named_in(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        Self::BOTH.into_iter().find(|script| text.contains(["zh-hant", "zh-hans"][*script as usize]))
    }

    /// By Big5's common characters, since its rare ones include 体 and 机, and by GB 2312.
    fn has(self, letter: char) -> bool {
        let letter = letter.to_string();
        match self {
            Self::Traditional => {
                matches!(*encoding_rs::BIG5.encode(&letter).0, [0xa4..=0xc5, _] | [0xc6, 0x40..=0x7e])
            }
            Self::Simplified => matches!(*encoding_rs::GBK.encode(&letter).0, [0xb0..=0xf7, 0xa1..=0xfe]),
        }
    }

    fn is_foreign(self, letter: char) -> bool {
        is_chinese(letter) && !self.has(letter) && Self::BOTH[1 - self as usize].has(letter)
    }
}

fn is_chinese(letter: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&letter)
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: impl AsRef<Path>) -> String {
    String::from_utf8_lossy(&std::fs::read(root().join(path)).unwrap()).into_owned()
}

/// Paths from the top of the checkout.
fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = root().join(&folder).read_dir().unwrap().map(Result::unwrap);
    let paths = entries.map(|entry| folder.as_ref().join(entry.file_name()));
    let paths = paths.filter(|path| !path.ends_with("tests"));
    paths.flat_map(|path| if root().join(&path).is_dir() { files_in(path) } else { vec![path] }).collect()
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

struct Passage {
    script: Script,
    line: usize,
    text: String,
}

fn in_rust(code: TokenStream, in_triples: bool, found: &mut Vec<Passage>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut texts = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => {
                let called = match &tokens[..at] {
                    [.., TokenTree::Ident(name), TokenTree::Punct(mark)] if mark.as_char() == '!' => {
                        name.to_string()
                    }
                    _ => String::new(),
                };
                in_rust(group.stream(), TRIPLE_MACROS.contains(&called.as_str()), found);
            }
            TokenTree::Literal(text) if in_triples && text.to_string().ends_with(['"', '#']) => {
                texts.push(text);
            }
            _ => {}
        }
    }
    assert!(texts.len().is_multiple_of(3), "the texts from {} on are not in threes", texts[0]);
    for (script, text) in texts.chunks(3).flat_map(|triple| Script::BOTH.into_iter().zip(&triple[1..])) {
        found.push(Passage { script, line: text.span().start().line, text: text.to_string() });
    }
}

fn in_json(value: &Value, script: Option<Script>, file: &str, found: &mut Vec<Passage>) {
    match (value, script) {
        (Value::Object(fields), _) => {
            fields
                .iter()
                .for_each(|(key, value)| in_json(value, Script::named_in(key).or(script), file, found));
        }
        (Value::Array(items), _) => items.iter().for_each(|item| in_json(item, script, file, found)),
        (Value::String(_), Some(script)) => {
            let text = value.to_string();
            found.push(Passage { script, line: line_at(file, file.find(&text).unwrap_or(0)), text });
        }
        _ => {}
    }
}

fn in_html(file: &str) -> impl Iterator<Item = Passage> {
    file.match_indices("lang=\"").filter_map(|(at, attribute)| {
        let (tag, rest) = file[at + attribute.len()..].split_once('"')?;
        let element = file[..at].rsplit('<').next()?.split_whitespace().next()?;
        let text = rest.split_once(&format!("</{element}"))?.0.to_owned();
        Some(Passage { script: Script::named_in(tag)?, line: line_at(file, at), text })
    })
}

/// Prettier puts strings in single quotes.
fn in_javascript(file: &str) -> Vec<Passage> {
    let lines = (1..).zip(file.lines()).filter(|(_, code)| !code.trim_start().starts_with(['/', '*']));
    let texts =
        lines.flat_map(|(line, code)| code.split('\'').skip(1).step_by(2).map(move |text| (line, text)));
    let texts: Vec<_> = texts.collect();
    let chinese = |at: usize| texts.get(at).is_some_and(|(_, text)| text.contains(is_chinese));
    let script_of = |at: usize| match Script::named_in(texts[at - 1].1) {
        Some(script) => Some(script),
        None if chinese(at - 1) => Some(Script::Simplified),
        None => chinese(at + 1).then_some(Script::Traditional),
    };
    let passage = |at| Some(Passage { script: script_of(at)?, line: texts[at].0, text: texts[at].1.into() });
    (1..texts.len()).filter(|at| chinese(*at)).filter_map(passage).collect()
}

fn passages(path: &str, file: &str) -> Vec<Passage> {
    let mut found = Vec::new();
    match (Script::named_in(path), path.rsplit('.').next()) {
        (Some(script), _) => found.push(Passage { script, line: 1, text: file.into() }),
        (_, Some("rs")) => in_rust(file.parse().unwrap(), false, &mut found),
        (_, Some("json")) => in_json(&serde_json::from_str(file).expect(path), None, file, &mut found),
        (_, Some("html")) => found.extend(in_html(file)),
        (_, Some("js")) if !path.ends_with(".spec.js") => found = in_javascript(file),
        _ => {}
    }
    found
}

fn sources() -> impl Iterator<Item = (String, String)> {
    let folders = ["src", "static", "docs/zh-Hant", "docs/zh-Hans"];
    let paths = folders.into_iter().flat_map(files_in).chain(["index.html".into()]);
    paths.map(|path| (path.display().to_string(), read(path)))
}

/// Without code in backticks, and without titles, which keep their own script.
fn prose(text: &str) -> String {
    let mut closer = None;
    let shown = |letter| {
        closer = match (closer, letter) {
            (None, '`') => Some('`'),
            (None, '《') => Some('》'),
            _ => closer.filter(|closer| *closer != letter),
        };
        if closer.is_some() && letter != '\n' { BLANK } else { letter }
    };
    text.chars().map(shown).collect()
}

struct Term {
    script: Script,
    english: String,
    used: Vec<String>,
    avoided: Vec<String>,
}

#[derive(Default)]
struct Glossary {
    terms: Vec<Term>,
    allowed: [Vec<String>; 2],
}

/// The body of the table under a heading.
fn rows<'a>(page: &'a str, heading: &str) -> impl Iterator<Item = Vec<&'a str>> {
    let lines = page.split_once(heading).expect(heading).1.lines().skip_while(|line| !line.starts_with('|'));
    let lines = lines.take_while(|line| line.starts_with('|')).skip(2);
    lines.map(|line| line[1..].split_terminator('|').map(str::trim).collect())
}

impl Glossary {
    fn read() -> Self {
        let page = read("docs/glossary.md");
        let forms = |cell: &str| cell.split_terminator(", ").map(String::from).collect();
        let mut glossary = Self::default();
        for row in rows(&page, "## Terms") {
            assert_eq!(row.len(), 5, "{row:?}");
            for (script, cells) in Script::BOTH.into_iter().zip(row[1..].chunks(2)) {
                let (used, avoided) = (forms(cells[0]), forms(cells[1]));
                glossary.terms.push(Term { script, english: row[0].into(), used, avoided });
            }
        }
        for row in rows(&page, "## Exceptions") {
            let script = Script::BOTH.into_iter().find(|script| format!("{script:?}") == row[0]);
            glossary.allowed[script.expect(row[0]) as usize].extend(forms(row[1]));
        }
        glossary
    }

    fn faults(&self, path: &str, file: &str) -> Vec<String> {
        let mut faults = Vec::new();
        for Passage { script, line, text } in passages(path, file) {
            let allowed = self.allowed[script as usize].iter();
            let text = allowed.fold(prose(&text), |text, word| text.replace(word, &BLANK.to_string()));
            let place = |at| format!("{path}:{}", line + line_at(&text, at) - 1);
            for term in self.terms.iter().filter(|term| term.script == script) {
                for (at, form) in term.avoided.iter().flat_map(|form| text.match_indices(form.as_str())) {
                    let (used, english) = (term.used.join(" or "), &term.english);
                    faults.push(format!("{}: {form} should be {used} ({english})", place(at)));
                }
            }
            for (at, letter) in text.match_indices(|letter| script.is_foreign(letter)) {
                faults.push(format!("{}: {letter} is not {script:?}", place(at)));
            }
        }
        faults
    }
}

#[test]
fn the_chinese_keeps_to_the_glossary() {
    let glossary = Glossary::read();
    let faults: Vec<_> = sources().flat_map(|(path, file)| glossary.faults(&path, &file)).collect();
    assert!(
        faults.is_empty(),
        "reword these, or add an exception to docs/glossary.md:\n{}",
        faults.join("\n")
    );
}

#[test]
fn every_term_is_in_use() {
    let mut written = [String::new(), String::new()];
    for passage in sources().flat_map(|(path, file)| passages(&path, &file)) {
        written[passage.script as usize] += &(prose(&passage.text) + "\n");
    }
    let mut unused = Vec::new();
    for Term { script, used, .. } in Glossary::read().terms {
        unused.extend(used.into_iter().filter(|form| !written[script as usize].contains(form)));
    }
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_planted_fault_is_caught_in_every_kind_of_file() {
    let glossary = Glossary::read();
    for (path, file) in [
        ("a.rs", "phrases! { A: \"a\", \"甲\", \"甲\"; b(n): \"{n}\",\n\"{n} 是甚麼\", \"{n}\"; }"),
        ("b.rs", "const B: [Phrase; 1] = [phrase!(\"b\", \"乙\n甚麼\", \"乙\")];"),
        ("c.zh-Hant.md", "丙\n甚麼"),
        ("d.json", "{\"hints\": {\"zh-Hans\": [\"什么\"],\n\"zh-Hant\": [\"甚麼\"]}}"),
        ("e.html", "<p lang=\"en\">What</p>\n<p lang=\"zh-Hant\"><b>是</b>甚麼</p>"),
        ("f.js", "// It's a triple.\nconst f = ['What', '甚麼', '什么'];"),
        ("g.js", "const g = {\n'zh-Hant': '甚麼', 'zh-Hans': '什么' };"),
    ] {
        assert_eq!(glossary.faults(path, file), [format!("{path}:2: 甚麼 should be 什麼 (what)")]);
    }
}

#[test]
fn the_other_sides_terms_and_characters_are_caught() {
    assert_eq!(
        Glossary::read().faults("a.rs", r#"phrase!("", "內存 这体", "阵列 這")"#),
        [
            "a.rs:1: 內存 should be 記憶體 (memory)",
            "a.rs:1: 这 is not Traditional",
            "a.rs:1: 体 is not Traditional",
            "a.rs:1: 阵列 should be 数组 (array)",
            "a.rs:1: 這 is not Simplified",
        ]
    );
}

#[test]
fn code_titles_exceptions_and_data_are_left_alone() {
    let code = r#"phrase!("", "`甚麼`《程序设计》導函數", ""); const CLUES: [&str; 3] = ["a", "这", "這"];"#;
    assert_eq!(Glossary::read().faults("a.rs", code), [""; 0]);
}
