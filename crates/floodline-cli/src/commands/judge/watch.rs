//! `--watch`. It polls, which sees a save in the same way whether an editor writes the file or
//! replaces it, and on any kind of disk.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use floodline_base::words::say;
use floodline_folders::files;

use crate::commands::Exit;
use crate::stop::{Result, Stop};
use crate::terminal;

const PAUSE: Duration = Duration::from_millis(100);

/// A package has its tests this deep, and links may go round in a circle.
const DEEPEST: usize = 4;

pub struct Watched<'a> {
    pub files: Vec<&'a Path>,
    /// The problem's, in which any file may come, change or go.
    pub folder: Option<&'a Path>,
    /// What the judge itself writes, which may be in that folder.
    pub written: Vec<&'a Path>,
}

/// Runs `judge` now and after each save, until we are interrupted.
pub fn run(files: &Watched<'_>, mut judge: impl FnMut() -> Result<Exit>) -> Result<Exit> {
    // Before the judgement, so that a save during it is not missed.
    let mut judged = stamps(files);
    loop {
        match judge() {
            // A name that was wrong from the start will not be saved.
            Err(Stop::Failed(failure)) if !judged.contains(&None) => terminal::complain(&failure),
            outcome => drop(outcome?),
        }
        terminal::note(&say!(
            "waiting for the next save; Ctrl-C ends",
            "다시 저장하면 채점합니다. 끝내려면 Ctrl-C를 누르세요"
        ));
        judged = next_save(files, &judged);
    }
}

type Stamp = Option<(Option<SystemTime>, u64)>;

fn stamps(Watched { files, folder, written }: &Watched<'_>) -> Vec<Stamp> {
    let stamp = |file: &Path| file.metadata().ok().map(|it| (it.modified().ok(), it.len()));
    let is_read = |path: &PathBuf| {
        let is_written = |it: &&Path| {
            it.file_name() == path.file_name() && same_file::is_same_file(it, path).unwrap_or(false)
        };
        !files::name_of(path).starts_with('.') && !written.iter().any(is_written)
    };
    let mut all: Vec<_> = files.iter().map(|file| stamp(file)).collect();
    let mut folders: Vec<_> = folder.iter().map(|it| it.to_path_buf()).collect();
    for _ in 0..DEEPEST {
        let inside = folders.iter().flat_map(|it| files::in_folder(it).unwrap_or_default());
        all.extend(inside.filter(is_read).filter_map(|file| stamp(&file)).map(Some));
        let below = folders.iter().flat_map(|it| files::folders_in(it).unwrap_or_default());
        folders = below.filter(is_read).collect();
    }
    all
}

/// Waits until the files have changed, are all there, and are left alone for a moment.
fn next_save(files: &Watched<'_>, judged: &[Stamp]) -> Vec<Stamp> {
    let mut before = stamps(files);
    loop {
        thread::sleep(PAUSE);
        let now = stamps(files);
        if now == before && now != judged && !now.contains(&None) {
            return now;
        }
        before = now;
    }
}
