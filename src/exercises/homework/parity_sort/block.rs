//! Numbers cross from the worker as one block; one by one, a million would hold the page.

use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(numbers: &[i32], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(&numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())
}

pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<i32>, D::Error> {
    let (numbers, _) = <&[u8]>::deserialize(deserializer)?.as_chunks();
    Ok(numbers.iter().map(|bytes| i32::from_le_bytes(*bytes)).collect())
}
