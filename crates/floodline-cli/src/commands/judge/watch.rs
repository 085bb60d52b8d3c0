//! `--watch`. It polls, which sees a save in the same way whether an editor writes the file or
//! replaces it, and on any kind of disk.

use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use floodline_base::words::say;

use crate::commands::Exit;
use crate::stop::{Result, Stop};
use crate::terminal;

const PAUSE: Duration = Duration::from_millis(100);

/// Runs `judge` now and after each save, until we are interrupted.
pub fn run(files: &[&Path], mut judge: impl FnMut() -> Result<Exit>) -> Result<Exit> {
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

fn stamps(files: &[&Path]) -> Vec<Stamp> {
    files.iter().map(|file| file.metadata().ok().map(|it| (it.modified().ok(), it.len()))).collect()
}

/// Waits until the files have changed, are all there, and are left alone for a moment.
fn next_save(files: &[&Path], judged: &[Stamp]) -> Vec<Stamp> {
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
