//! Temporary folders that go however we end.
//!
//! A killed process cleans nothing up, so a second one, the sweeper, hears of each folder as it
//! comes and goes. When its input closes, it removes those that are left.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitCode, Stdio};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{fs, thread};

use floodline_base::{Result, lock};

use super::own_binary::own_binary;
use super::{interrupt, signals, temporary};

pub const SWEEP: &str = "--internal-sweep";

static FOLDERS: LazyLock<Mutex<Folders>> = LazyLock::new(|| {
    let start = || {
        own_binary(SWEEP)?.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    Mutex::new(Folders { paths: BTreeSet::new(), sweeper: start().ok() })
});

struct Folders {
    paths: BTreeSet<PathBuf>,
    sweeper: Option<Child>,
}

impl Folders {
    fn set(&mut self, path: &Path, exists: bool) {
        note(&mut self.paths, path.to_owned(), exists);
        if let Some(pipe) = self.sweeper.as_mut().and_then(|sweeper| sweeper.stdin.as_mut())
            && let Ok(line) = serde_json::to_string(&(path.as_os_str(), exists))
        {
            let _ = pipe.write_all((line + "\n").as_bytes());
        }
    }
}

fn note(paths: &mut BTreeSet<PathBuf>, path: PathBuf, exists: bool) {
    if exists {
        paths.insert(path);
    } else {
        paths.remove(&path);
    }
}

/// A temporary folder, removed when it is dropped or we are ended.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        interrupt::clean_up_with(remove_all);
        let mut folders = lock(&FOLDERS);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let made = builder.prefix("floodline-").tempdir_in(temporary::folder());
        let path = made.map_err(|error| temporary::unwritable(&error))?.keep();
        folders.set(&path, true);
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // What will not go now is left for the sweeper.
        if remove(&self.0) {
            lock(&FOLDERS).set(&self.0, false);
        }
    }
}

/// Tries for a moment, since a dying program or a virus scanner may still be using the folder.
fn remove(path: &Path) -> bool {
    (0..8).any(|attempt| {
        let gone = fs::remove_dir_all(path).is_ok() || !path.exists();
        if !gone {
            thread::sleep(Duration::from_millis(1 << attempt));
        }
        gone
    })
}

/// Keeps the lock for good, so that no folder can be made afterwards.
fn remove_all() {
    let mut folders = lock(&FOLDERS);
    for path in folders.paths.clone() {
        folders.set(&path, !remove(&path));
    }
    // Windows keeps a folder while we have a file open in it, so the sweeper must then outlive us.
    if folders.paths.is_empty() {
        // Waiting closes its input first.
        let _ = folders.sweeper.as_mut().map(Child::wait);
    }
    std::mem::forget(folders);
}

/// The sweeper's `main`.
pub fn sweep() -> ExitCode {
    // A signal sent to every process of our name must not end the sweeper before its work.
    let _ = signals::on_interrupt(|_| ());
    let mut paths = BTreeSet::new();
    for line in io::stdin().lock().lines().map_while(io::Result::ok) {
        if let Ok((path, exists)) = serde_json::from_str::<(OsString, bool)>(&line) {
            note(&mut paths, path.into(), exists);
        }
    }
    paths.retain(|path| !remove(path));
    if paths.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
