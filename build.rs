//! Lists the folders of the first weeks' exercises for the catalogue, so that adding one takes no Rust.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

const FOLDER: &str = "src/classroom/first_weeks";

/// The source of an `Entry` and of a `Blurb`.
struct Card {
    order: u64,
    entry: String,
    blurb: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" && env::var("PROFILE")? == "release" {
        // They tell what uses what, so that the site can be cut into downloads.
        println!("cargo::rustc-link-arg-bin=site=--emit-relocs");
    }
    let mut cards = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let folder = entry?.path();
        if folder.is_dir() {
            cards.push(card(&folder).map_err(|mistake| format!("{}: {mistake}", folder.display()))?);
        }
    }
    cards.sort_by_key(|card| (card.order, card.entry.clone()));
    let (entries, blurbs): (Vec<_>, Vec<_>) = cards.into_iter().map(|card| (card.entry, card.blurb)).unzip();
    let made = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(made.join("first_weeks_entries.rs"), format!("&[{}]", entries.join(",\n")))?;
    fs::write(made.join("first_weeks_blurbs.rs"), format!("&[{}]", blurbs.join(",\n")))?;
    Ok(())
}

fn card(folder: &Path) -> Result<Card, String> {
    let read = |name: &str| {
        let text = fs::read_to_string(folder.join(name)).map_err(|error| format!("{name}: {error}"))?;
        serde_json::from_str::<Value>(&text).map_err(|error| format!("{name}: {error}"))
    };
    let (authors, translations) = (read("exercise.json")?, read("translations.json")?);
    let card = read("card.json")?;
    let slug = folder.file_name().unwrap_or_default().to_string_lossy();
    let wordings = [&authors["exercise"], &translations["zh-Hant"], &translations["zh-Hans"]];
    let title = phrase("title", wordings.map(|wording| &wording["title"]))?;
    let words = |key| phrase(key, ["en", "zh-Hant", "zh-Hans"].map(|lang| &card[key][lang]));
    let name = |key| card[key].as_str().ok_or(format!("card.json has no {key}"));
    let place = format!("Some((Topic::{}, Level::{}))", name("topic")?, name("level")?);
    let (summary, skills) = (words("summary")?, words("skills")?);
    Ok(Card {
        order: card["order"].as_u64().ok_or("card.json has no order")?,
        entry: format!("Entry {{ slug: {slug:?}, course: &COURSE, title: {title} }}"),
        blurb: format!("Blurb {{ summary: {summary}, skills: {skills}, place: {place} }}"),
    })
}

fn phrase(name: &str, translations: [&Value; 3]) -> Result<String, String> {
    match translations.map(Value::as_str) {
        [Some(en), Some(hant), Some(hans)] => Ok(format!("phrase!({en:?}, {hant:?}, {hans:?})")),
        _ => Err(format!("`{name}` must be given in all three languages")),
    }
}
