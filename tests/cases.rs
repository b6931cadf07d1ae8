//! Runs `tests/cases/<slug>.jsonl`: inputs whose outputs were computed by programs independent of Xiti.

use serde_json::Value;

#[test]
fn every_slug_gives_the_recorded_outputs() {
    for slug in xiti::slugs() {
        let path = format!("{}/tests/cases/{slug}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let cases = std::fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{path}: {cause}"));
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
