//! The system's folder for temporary files.

use std::env;
use std::io::{self, Read};
use std::path::{self, PathBuf};

use floodline_base::words::say;
use floodline_base::{Failure, Result};

/// More than a compiler, or all the runs at one time, keep there.
const ROOM_MEGABYTES: u64 = 32;

pub fn folder() -> PathBuf {
    // Only an empty TMPDIR has no whole path, and to other programs that means the usual folder.
    path::absolute(env::temp_dir()).unwrap_or_else(|_| "/tmp".into())
}

/// On a full disk a program's output is lost, and a compiler fails, without a word on why. So this
/// comes before any blame. It writes, since the free space says nothing of a quota.
pub fn require_room() -> Result<()> {
    let fill = |mut file| io::copy(&mut io::repeat(b'.').take(ROOM_MEGABYTES << 20), &mut file);
    tempfile::tempfile_in(folder()).and_then(fill).map(drop).map_err(|error| unwritable(&error))
}

pub fn unwritable(error: &io::Error) -> Failure {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Failure::writing(&folder(), error).help(say!(
        "judging needs {ROOM_MEGABYTES} MB for temporary files: make room there, or set \
         {variable} to another folder",
        "채점에는 임시 파일 공간이 {ROOM_MEGABYTES} MB 필요합니다. 그곳의 공간을 비우거나 \
         {variable} 환경 변수를 다른 폴더로 지정하세요"
    ))
}
