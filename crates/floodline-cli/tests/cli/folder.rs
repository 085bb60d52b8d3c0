//! A learner's folder. The configuration and the cache are in its `home`.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, finish, floodline, has_korean};

pub struct Folder(pub TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = floodline();
        for name in ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"] {
            command.env(name, self.0.path().join("home"));
        }
        command.current_dir(&self.0).args(words.split(' '));
        command
    }

    pub fn run(&self, words: &str) -> Run {
        finish(&mut self.command(words))
    }

    /// `words` is the problem, the source and any flags.
    #[track_caller]
    pub fn report(&self, words: &str) -> Value {
        let run = self.run(&format!("judge --json {words}"));
        serde_json::from_str(&run.stdout).expect(&run.stderr)
    }

    /// Exit 2, with these words in English, and with a message in Korean too.
    #[track_caller]
    pub fn assert_refused(&self, words: &str, parts: &[&str]) {
        let Run { code, stdout, stderr } = self.run(words);
        assert_eq!((code, stdout.as_str()), (2, ""), "{stderr}");
        assert!(parts.iter().all(|part| stderr.contains(part)), "{stderr}");
        assert!(has_korean(&self.run(&format!("{words} --locale ko")).stderr));
    }
}

/// A right program for `maze`, for tests to spoil.
pub const MAZE: &str = "\
from collections import deque
n, m = map(int, input().split())
rows = [input() for _ in range(n)]
far = [[0] * m for _ in range(n)]
far[0][0] = 1
line = deque([(0, 0)])
while line:
    r, c = line.popleft()
    for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= y < n and 0 <= x < m and rows[y][x] == '1' and not far[y][x]:
            far[y][x] = far[r][c] + 1
            line.append((y, x))
print(far[-1][-1])
";

#[track_caller]
pub fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "no {old}");
        source.replace(old, new)
    })
}
