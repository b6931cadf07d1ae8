//! Runs each exercise's `tests/cases.jsonl`: outputs computed by programs independent of Xiti.

use serde_json::Value;

fn cases_of(slug: &str) -> Option<String> {
    let courses = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/exercises")).unwrap();
    let file = format!("{}/tests/cases.jsonl", slug.replace('-', "_"));
    courses.flatten().find_map(|course| std::fs::read_to_string(course.path().join(&file)).ok())
}

#[test]
fn every_slug_gives_the_recorded_outputs() {
    for slug in xiti::slugs() {
        let cases = cases_of(slug).unwrap_or_else(|| panic!("{slug} has no tests/cases.jsonl"));
        for line in cases.lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let result = xiti::run(slug, case["input"].as_str().unwrap());
            assert_eq!(
                result.as_deref().ok(),
                case["output"].as_str(),
                "{slug}: {}: {result:?}",
                case["name"]
            );
        }
    }
}
