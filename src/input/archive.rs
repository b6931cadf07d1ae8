//! Zip files, as any system makes them.

use std::io::{Cursor, Read};

use zip::{CompressionMethod, ZipArchive};

use super::decode;
use crate::i18n::{Text, is_chinese, phrases};

const MOST_ENTRIES: usize = 20_000;

phrases! {
    DAMAGED: "This zip file is damaged or cut short, or is another kind of archive. Make or download it again.",
        "這個 zip 檔已損壞、不完整，或其實是別種壓縮檔。請重新壓縮或下載。", "这个 zip 文件已损坏、不完整，或其实是别种压缩包。请重新压缩或下载。";
    ENCRYPTED: "This zip file is encrypted. Unpack it with its password, and open the folder.",
        "這個 zip 檔已加密。請先用密碼解壓縮，再開啟資料夾。", "这个 zip 文件已加密。请先用密码解压，再打开文件夹。";
    METHOD: "This zip file is compressed by a method that Xiti cannot read. Unpack it, and open the folder.",
        "Xiti 無法讀取這個 zip 檔的壓縮方式。請先解壓縮，再開啟資料夾。", "Xiti 无法读取这个 zip 文件的压缩方式。请先解压，再打开文件夹。";
    too_many(most): "This zip file is too large: it has more than {most} entries.", "這個 zip 檔太大：裡面超過 {most} 個項目。", "这个 zip 文件太大：里面超过 {most} 个条目。";
    too_large(size): "This zip file is too large: the files to be read from it unpack to more than {size} MiB.",
        "這個 zip 檔太大：要讀取的檔案解壓縮後超過 {size} MiB。", "这个 zip 文件太大：要读取的文件解压后超过 {size} MiB。";
}

pub fn is_named_as_one(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// A zip whose directory has been read. Nothing is unpacked until it is asked for.
pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub struct Entry {
    /// A folder's ends in a slash.
    pub path: String,
    /// What the archive claims, which may be false.
    pub size: u64,
    at: usize,
}

impl<'a> Archive<'a> {
    /// With its files and folders.
    pub fn open(zip: &'a [u8], most_entries: usize) -> Result<(Self, Vec<Entry>), Text> {
        let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|_| DAMAGED)?;
        if archive.len() > most_entries {
            return Err(too_many(most_entries));
        }
        let (mut names, mut places) = (Vec::new(), Vec::new());
        for at in 0..archive.len() {
            let entry = archive.by_index_raw(at).map_err(|_| DAMAGED)?;
            if !entry.is_symlink() {
                names.push(entry.name_raw().to_vec());
                places.push((entry.size(), at));
            }
        }
        let entry = |(name, (size, at)): (String, _)| Entry { path: name.replace('\\', "/"), size, at };
        Ok((Self(archive), decoded(&names).into_iter().zip(places).map(entry).collect()))
    }

    /// It stops one byte past `most_bytes`, whatever size the archive claims.
    pub fn read(&mut self, entry: &Entry, most_bytes: usize) -> Result<Vec<u8>, Text> {
        let raw = self.0.by_index_raw(entry.at).map_err(|_| DAMAGED)?;
        if raw.encrypted() {
            return Err(ENCRYPTED.into());
        }
        if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&raw.compression()) {
            return Err(METHOD.into());
        }
        drop(raw);
        let (file, mut bytes) = (self.0.by_index(entry.at).map_err(|_| DAMAGED)?, Vec::new());
        file.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
        Ok(bytes)
    }
}

/// Windows writes names in Big5 or GBK, and does not say so. One name often fits both, so all are read as one
/// text. They are read singly where that fails, or where some are in UTF-8 and others not.
fn decoded(names: &[Vec<u8>]) -> Vec<String> {
    // A GBK name may be valid UTF-8 by chance, but hardly as Chinese.
    let is_utf8_chinese =
        |name: &Vec<u8>| std::str::from_utf8(name).is_ok_and(|name| name.contains(is_chinese));
    let together = decode::text(&names.join(&b'\n')).unwrap_or_default();
    if !names.iter().any(is_utf8_chinese)
        && !together.is_empty()
        && together.split('\n').count() == names.len()
    {
        return together.split('\n').map(String::from).collect();
    }
    let alone = |name: &Vec<u8>| match std::str::from_utf8(name) {
        Ok(name) => name.to_owned(),
        Err(_) => decode::text(name).unwrap_or_else(|_| String::from_utf8_lossy(name).into()),
    };
    names.iter().map(alone).collect()
}

/// The path and the bytes of each file that is wanted. No more than `most_bytes` are ever unpacked.
pub fn unpack(
    zip: &[u8],
    is_wanted: fn(&str) -> bool,
    most_bytes: usize,
) -> Result<Vec<(String, Vec<u8>)>, Text> {
    let (mut archive, entries) = Archive::open(zip, MOST_ENTRIES)?;
    let (mut files, mut room) = (Vec::new(), most_bytes);
    for entry in entries.into_iter().filter(|entry| !entry.path.ends_with('/') && is_wanted(&entry.path)) {
        let bytes = archive.read(&entry, room)?;
        room = room.checked_sub(bytes.len()).ok_or_else(|| too_large(most_bytes >> 20))?;
        files.push((entry.path, bytes));
    }
    Ok(files)
}

#[cfg(test)]
pub mod tests {
    use std::io::Write;

    use proptest::prelude::*;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::testing;

    pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            writer.start_file(*name, SimpleFileOptions::default()).unwrap();
            writer.write_all(bytes).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }

    fn c_files(zip: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Text> {
        unpack(zip, |name| name.ends_with(".c"), 1 << 20)
    }

    /// With bytes replaced in the local header and in the directory alike.
    pub fn patched(mut zip: Vec<u8>, local_offset: usize, bytes: &[u8]) -> Vec<u8> {
        let directory = zip.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
        for at in [local_offset, directory + local_offset + if local_offset < 30 { 2 } else { 16 }] {
            zip[at..at + bytes.len()].copy_from_slice(bytes);
        }
        zip
    }

    #[test]
    fn only_wanted_files_are_unpacked_and_count_towards_the_limit() {
        let large = vec![0; 2 << 20];
        let zip = zipped(&[("hw\\a.c", b"int a;"), ("a.exe", &large)]);
        assert_eq!(c_files(&zip), Ok(vec![("hw/a.c".into(), b"int a;".to_vec())]));
        assert_eq!(c_files(&zipped(&[("a.c", &large)])), Err(too_large(1_usize)));
    }

    #[test]
    fn a_name_in_gbk_is_read() {
        let zip = patched(zipped(&[("12345678.c", b"")]), 30, &encoding_rs::GBK.encode("月历作业").0);
        assert_eq!(c_files(&zip).unwrap()[0].0, "月历作业.c");
    }

    #[test]
    fn names_are_read_in_the_encoding_that_fits_them_all() {
        let names = ["王一.c", "李二.c", "张三.c", "刘四.c", "计算机一班/说明.txt"];
        assert_eq!(decoded(&names.map(|name| encoding_rs::GBK.encode(name).0.into_owned())), names);
        let mixed = ["作業.c".into(), encoding_rs::BIG5.encode("月曆作業.c").0.into_owned()];
        assert_eq!(decoded(&mixed), ["作業.c", "月曆作業.c"]);
    }

    #[test]
    fn each_refusal_names_its_cause() {
        let zip = || zipped(&[("a.c", b"int main() { return 0; }")]);
        assert_eq!(c_files(&zip()[..60]), Err(DAMAGED.into()));
        assert_eq!(c_files(&patched(zip(), 14, b"crc?")), Err(DAMAGED.into()));
        assert_eq!(c_files(&patched(zip(), 6, &[1])), Err(ENCRYPTED.into()));
        assert_eq!(c_files(&patched(zip(), 8, &[14])), Err(METHOD.into()));
    }

    #[test]
    fn a_damaged_byte_never_gives_other_text() {
        let (text, zip) = (b"int main() { return 0; }", zipped(&[("a.c", b"int main() { return 0; }")]));
        testing::for_all(300, (0..zip.len(), any::<u8>()), |(at, byte)| {
            let mut damaged = zip.clone();
            damaged[at] = byte;
            assert!(c_files(&damaged).unwrap_or_default().iter().all(|(_, bytes)| bytes == text));
        });
    }
}
