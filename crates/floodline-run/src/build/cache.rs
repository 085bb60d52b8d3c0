//! What was built, kept from one command to the next:
//!
//! ```text
//! helpers/RECIPE/CONTENTS/…    the files
//! helpers/RECIPE/used          its time is that of the last use
//! ```
//!
//! Both names are hashes: one of all that went into the build, and one of the files themselves. A
//! folder gets its name in one step and is never changed, so two judges need no lock. A damaged one
//! no longer fits its name, and is built again. Trouble here costs only time, and is not reported.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::{BaseStrategy, choose_base_strategy};
use itertools::Itertools;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

/// Past this, the entries that were used longest ago are dropped.
const MOST_BYTES: u64 = 512 << 20;
const USED: &str = "used";

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(PathBuf);

impl Entry {
    pub fn for_recipe<'a>(ingredients: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let mut recipe = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        ingredients.for_each(|bytes| recipe.update(Sha256::digest(bytes)));
        let root = choose_base_strategy().ok()?.cache_dir().join("floodline").join("helpers");
        Some(Self(root.join(hexadecimal(recipe))))
    }

    /// The folder with its files, if they are there and whole.
    pub fn find(&self) -> Option<PathBuf> {
        let is_whole = |it: &PathBuf| name_for(it).is_ok_and(|name| it.ends_with(name));
        let folders = fs::read_dir(&self.0).ok()?.flatten().map(|entry| entry.path());
        let found = folders.filter(|path| path.is_dir()).find(is_whole)?;
        let _ = self.touch();
        Some(found)
    }

    /// Puts its files in `folder`, where they outlast the cache.
    pub fn restore(&self, folder: &Path) -> bool {
        self.find().is_some_and(|found| copy(&found, Path::new(""), folder).is_ok())
    }

    /// `outputs` are files or folders in `folder`. Gives where they are kept.
    pub fn keep(&self, folder: &Path, outputs: &[&str]) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        self.touch()?;
        let aside = tempfile::tempdir_in(&self.0)?;
        outputs.iter().try_for_each(|output| copy(folder, Path::new(output), aside.path()))?;
        let name = name_for(aside.path())?;
        let kept = self.0.join(&name);
        if !name_for(&kept).is_ok_and(|found| found == name) {
            let _ = fs::remove_dir_all(&kept);
            fs::rename(aside.path(), &kept)?;
        }
        self.0.parent().inspect(|root| trim(root, MOST_BYTES));
        Ok(kept)
    }

    fn touch(&self) -> io::Result<()> {
        File::create(self.0.join(USED))?.set_modified(SystemTime::now())
    }
}

fn files_in(path: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    WalkDir::new(path).sort_by_file_name().into_iter().filter_ok(|it| it.file_type().is_file())
}

fn copy(from: &Path, part: &Path, to: &Path) -> io::Result<()> {
    for file in files_in(&from.join(part)) {
        let file = file?.into_path();
        let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(&file, &copy)?;
        // A backup may have lost its permissions.
        #[cfg(unix)]
        fs::set_permissions(&copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    }
    Ok(())
}

fn name_for(folder: &Path) -> io::Result<String> {
    let (mut contents, mut buffer) = (Sha256::new(), vec![0; 64 << 10]);
    for path in files_in(folder) {
        let path = path?.into_path();
        let name = path.strip_prefix(folder).map_err(io::Error::other)?;
        contents.update(Sha256::digest(name.as_os_str().as_encoded_bytes()));
        let mut file = File::open(&path)?;
        while let count @ 1.. = file.read(&mut buffer)? {
            contents.update(&buffer[..count]);
        }
    }
    Ok(hexadecimal(contents))
}

/// Of 96 bits, since a path on Windows must stay short.
fn hexadecimal(hash: Sha256) -> String {
    hash.finalize().iter().take(12).map(|byte| format!("{byte:02x}")).collect()
}

fn trim(root: &Path, most_bytes: u64) {
    let last_use = |entry: &PathBuf| entry.join(USED).metadata().and_then(|it| it.modified()).ok();
    let entries = fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut bytes = 0;
    for entry in entries.sorted_by_cached_key(|entry| Reverse(last_use(entry))) {
        bytes +=
            files_in(&entry).flatten().flat_map(|it| it.metadata()).map(|it| it.len()).sum::<u64>();
        if bytes > most_bytes {
            let _ = fs::remove_dir_all(entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn folder_with(text: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("classes")).unwrap();
        fs::write(folder.path().join("classes/A"), text).unwrap();
        folder
    }

    #[test]
    fn a_damaged_entry_is_not_used_and_is_mended() {
        let [root, built, restored] = ["", "right", ""].map(folder_with);
        let entry = Entry(root.path().join("recipe"));
        let kept = entry.keep(built.path(), &["classes"]).unwrap();
        fs::write(kept.join("classes/A"), "wrong").unwrap();
        assert!(!entry.restore(restored.path()));
        entry.keep(built.path(), &["classes"]).unwrap();
        assert!(entry.restore(restored.path()));
        assert_eq!(fs::read_to_string(restored.path().join("classes/A")).unwrap(), "right");
    }

    #[test]
    fn those_used_longest_ago_are_dropped() {
        let (root, built) = (tempfile::tempdir().unwrap(), folder_with("ten bytes."));
        let entries = ["a", "b", "c", "d"].map(|name| Entry(root.path().join(name)));
        for (age, entry) in (1..=4).rev().zip(&entries) {
            entry.keep(built.path(), &["classes"]).unwrap();
            let used = File::create(entry.0.join(USED)).unwrap();
            used.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
        }
        assert!(entries[0].find().is_some());
        trim(root.path(), 25);
        assert_eq!(entries.map(|entry| entry.0.exists()), [true, false, false, true]);
    }
}
