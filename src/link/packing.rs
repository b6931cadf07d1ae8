//! Text as it goes into a link: raw DEFLATE as base64url, and a sum that shows when that has been changed.

use std::sync::OnceLock;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::words::{DAMAGED, TOO_LARGE};
use crate::i18n::Phrase;

/// The most that a value may unpack to.
pub(super) const UNPACKED_LIMIT: usize = 1 << 20;

pub const TIGHTEST: u8 = 9;

pub fn pack(text: &str) -> String {
    pack_bytes(text.as_bytes(), if text.len() > 32 << 10 { 1 } else { TIGHTEST })
}

static ALLOWED: OnceLock<fn(&str) -> String> = OnceLock::new();

/// A first answer needs no compressor, so the site downloads it later and then calls this.
pub fn allow_packing() {
    let _ = ALLOWED.set(pack);
}

/// [`pack`], unless this is the site and it has not come yet.
pub(super) fn packer() -> Option<fn(&str) -> String> {
    if cfg!(all(target_arch = "wasm32", feature = "pages")) { ALLOWED.get().copied() } else { Some(pack) }
}

pub fn pack_bytes(bytes: &[u8], level: u8) -> String {
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(bytes, level))
}

/// Adler-32 of the packed characters themselves, so no change to one of them goes unseen.
pub fn sum_of(packed: &str) -> String {
    format!("{:08x}", miniz_oxide::mz_adler32_oxide(1, packed.as_bytes()))
}

/// As much of `sum` as there is must fit: a link may have none, or be cut short in it.
pub fn unpack(packed: &str, sum: &str) -> Result<String, Phrase> {
    String::from_utf8(unpack_bytes(packed, sum, UNPACKED_LIMIT)?).map_err(|_| DAMAGED)
}

pub fn unpack_bytes(packed: &str, sum: &str, most: usize) -> Result<Vec<u8>, Phrase> {
    let packed = packed.trim_end_matches('=');
    if !sum.bytes().zip(sum_of(packed).bytes()).all(|(given, right)| given.eq_ignore_ascii_case(&right)) {
        return Err(DAMAGED);
    }
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    decompress_to_vec_with_limit(&bytes, most)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { TOO_LARGE } else { DAMAGED })
}
