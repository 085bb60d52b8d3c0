//! Built helpers, kept from one run to the next as `helpers/RECIPE/CONTENTS`. Both names are
//! hashes: one of all that went into the build, and one of the program's own bytes.
//!
//! A file gets its name in one step and is never changed, so two judges need no lock. A damaged one
//! no longer fits its name, and is built again. Trouble here costs only time, and is not reported.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::{files, places};

pub struct Shelf(PathBuf);

impl Shelf {
    pub fn for_recipe<'a>(ingredients: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let mut recipe = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        ingredients.for_each(|bytes| recipe.update(Sha256::digest(bytes)));
        Some(Self(places::cache()?.join("helpers").join(hexadecimal(&recipe.finalize()))))
    }

    pub fn find(&self) -> Option<PathBuf> {
        let is_whole = |path: &PathBuf| fs::read(path).is_ok_and(|it| self.path_of(&it) == *path);
        // The disk may forbid running it, or a backup may have lost its permissions.
        files::in_folder(&self.0)
            .ok()?
            .into_iter()
            .filter(is_whole)
            .find_map(|it| which::which(it).ok())
    }

    pub fn keep(&self, program: &Path) -> std::io::Result<()> {
        let path = self.path_of(&fs::read(program)?);
        fs::create_dir_all(&self.0)?;
        let copy = tempfile::Builder::new().make_in(&self.0, |copy| fs::copy(program, copy))?;
        copy.persist(path).map(drop).map_err(|error| error.error)
    }

    fn path_of(&self, program: &[u8]) -> PathBuf {
        self.0.join(hexadecimal(&Sha256::digest(program)) + EXE_SUFFIX)
    }
}

/// Of 128 bits, since a path on Windows must stay short.
fn hexadecimal(hash: &[u8]) -> String {
    hash.iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}
