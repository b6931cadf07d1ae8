//! A program that is compiled and not yet linked. It is a few kB, where the linked one holds the libraries.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Clang, Compiler, CompilerError, Invocation};

/// These fields are part of a teacher's stored exercise.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Objects {
    pub is_cpp: bool,
    pub files: Vec<ByteBuf>,
}

impl Objects {
    pub(super) fn linking(&self, most_memory: u32) -> Invocation {
        Invocation::linking(self.files.iter().map(|file| file.to_vec()).collect(), self.is_cpp, most_memory)
    }

    /// With this release's runtime and libraries. `most_memory` is in bytes.
    pub async fn link(&self, clang: &impl Clang, most_memory: u32) -> Result<Vec<u8>, CompilerError> {
        clang.run(&self.linking(most_memory)).await?.or_error()
    }
}

impl<C: Clang> Compiler<C> {
    /// At no cost for a program that it has just built.
    pub async fn link(&mut self, objects: &Objects, most_memory: u32) -> Result<Vec<u8>, CompilerError> {
        self.run(objects.linking(most_memory)).await?.or_error()
    }
}
