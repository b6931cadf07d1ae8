//! Stands between the workbook's reader and the file. Names say nothing of how often a part is unpacked, or
//! whether it is held whole, so each is counted and looked through at the moment it is opened.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::damaged;
use super::markup::Markup;
use crate::exercises::homework::gsat::files::words;
use crate::input::{Refusal, SIZE_LIMIT};

/// A full sheet of grades unpacks to a little less. Sheets are streamed, so this bounds time alone.
const MOST_UNPACKED: u64 = 256 << 20;
const MOST_PARTS: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// What is unpacked now stays in memory.
    Opening,
    Counting,
    Reading,
}

pub struct Meter<'a> {
    bytes: &'a [u8],
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// By where their bytes start: each part's index and size.
    parts: BTreeMap<u64, Vec<(usize, u64)>>,
    unpacked: Cell<u64>,
    refusal: RefCell<Option<Refusal>>,
    stage: Cell<Stage>,
    /// The saved values of formulas may be placeholders.
    pub is_stale: Cell<bool>,
}

impl<'a> Meter<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
        if archive.len() > MOST_PARTS {
            return Err(Refusal::new(words::too_many_parts(MOST_PARTS)));
        }
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for index in 0..archive.len() {
            let part = archive.by_index_raw(index).map_err(|_| damaged())?;
            let size = part.size().max(part.compressed_size());
            // An empty part starts where the next one's header does.
            if size > 0 {
                parts.entry(part.data_start().ok_or_else(damaged)?).or_default().push((index, size));
            }
        }
        let (unpacked, refusal, is_stale) = Default::default();
        Ok(Self { bytes, archive, parts, unpacked, refusal, stage: Stage::Opening.into(), is_stale })
    }

    pub fn file(&self) -> File<'_> {
        File { meter: self, cursor: Cursor::new(self.bytes) }
    }

    /// Counts the parts that `open` opens, and unpacks none, so that too much is refused at once.
    pub fn rehearse(&self, open: impl FnOnce()) {
        let held = self.unpacked.get();
        self.stage.set(Stage::Counting);
        open();
        self.unpacked.set(held);
        self.stage.set(Stage::Reading);
    }

    /// Whether a part has been refused. The reader passes on some of the file's errors, and not all.
    pub fn verdict(&self) -> Result<(), Refusal> {
        self.refusal.borrow().clone().map_or(Ok(()), Err)
    }

    fn admit(&self, index: usize, size: u64) -> Result<(), Refusal> {
        let stage = self.stage.get();
        self.unpacked.set(self.unpacked.get().saturating_add(size));
        if self.unpacked.get() > if stage == Stage::Opening { SIZE_LIMIT as u64 } else { MOST_UNPACKED } {
            return Err(Refusal::new(words::unpacks_too_large(MOST_UNPACKED >> 20, SIZE_LIMIT >> 20)));
        }
        if stage == Stage::Counting { Ok(()) } else { self.look_through(index) }
    }

    /// Also holds the part to the size that it states.
    fn look_through(&self, index: usize) -> Result<(), Refusal> {
        let mut archive = self.archive.clone();
        let mut part = archive.by_index(index).map_err(|_| damaged())?;
        let (mut left, mut markup, mut chunk) = (part.size(), Markup::default(), vec![0; 1 << 16]);
        while let length @ 1.. = part.read(&mut chunk).map_err(|_| damaged())? {
            left = left.checked_sub(length as u64).ok_or_else(damaged)?;
            markup.follow(&chunk[..length])?;
        }
        self.is_stale.set(self.is_stale.get() || markup.is_stale);
        Ok(())
    }
}

pub struct File<'a> {
    meter: &'a Meter<'a>,
    cursor: Cursor<&'a [u8]>,
}

impl Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let meter = self.meter;
        if let Some(parts) = meter.parts.get(&self.cursor.position()) {
            let admit_all = |()| parts.iter().try_for_each(|(index, size)| meter.admit(*index, *size));
            meter.refusal.replace(meter.verdict().and_then(admit_all).err());
            if meter.verdict().is_err() || meter.stage.get() == Stage::Counting {
                return Err(io::ErrorKind::InvalidData.into());
            }
        }
        self.cursor.read(buffer)
    }
}

impl Seek for File<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(to)
    }
}
