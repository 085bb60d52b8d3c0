//! The summaries of a collection's problems, kept in the cache so that a search opens one file and not
//! thousands. It is a text:
//!
//! ```text
//! HEADER              the paths that show whether problems have come or gone, with their times
//! KEY <tab> ENTRY     a line for each problem; the key has its title and its path
//! ```
//!
//! Only the lines that hold the word are parsed. Trouble with the file costs only time.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::{BaseStrategy, choose_base_strategy};
use floodline_base::Host;
use floodline_base::text::fingerprint;
use floodline_run::Machine;
use itertools::Itertools;
use memchr::{memchr, memmem, memrchr};
use serde::{Deserialize, Serialize};

use super::walk::Walk;
use crate::summary::Summary;
use crate::{described, files, layout, names};

/// An index of any other version is made again.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/1");
/// A disk may keep times only this exactly, so a newer file could change again unseen.
const SETTLING_TIME: Duration = Duration::from_secs(2);

#[derive(Deserialize, Serialize)]
struct Header {
    version: String,
    root: PathBuf,
    watched: Vec<(PathBuf, Stamp)>,
}

#[derive(Clone, Deserialize, Serialize)]
struct Entry(Stamp, Summary);

/// When some files last changed, in nanoseconds. `None` if that was just now.
#[derive(Clone, Copy, Deserialize, Serialize)]
struct Stamp(Option<u64>);

impl Stamp {
    fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let times = paths.into_iter().filter_map(|path| path.metadata().ok()?.modified().ok());
        let latest = times.max().unwrap_or(SystemTime::UNIX_EPOCH);
        let age = latest.elapsed().unwrap_or_else(|ahead| ahead.duration());
        let time = latest.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self((age > SETTLING_TIME).then_some(time.as_nanos() as u64))
    }

    fn of_problem(folder: &Path) -> Self {
        Self::of(layout::files_of_facts(folder).chain([folder.to_owned()]))
    }

    fn is(self, now: Self) -> bool {
        self.0.is_some() && self.0 == now.0
    }
}

impl Entry {
    /// `known` stands, unless the folder has changed since.
    fn of(folder: &Path, known: Option<&Self>) -> Self {
        let stamp = Stamp::of_problem(folder);
        let known = known.filter(|entry| entry.0.is(stamp));
        known.cloned().unwrap_or_else(|| Self(stamp, Summary::of(folder)))
    }

    fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(&line[memchr(b'\t', line)?..]).ok()
    }
}

/// At least those whose number, title or path has this [key](names::key) in it.
pub fn candidates(root: &Path, key: &str) -> Vec<Summary> {
    let text = stored(root);
    let Some(body) = current_body(root, &text) else { return renew(root) };
    let line_at = |at: usize| {
        let start = memrchr(b'\n', &body[..at]).map_or(0, |end| end + 1);
        start..memchr(b'\n', &body[at..]).map_or(body.len(), |length| at + length)
    };
    let lines = memmem::find_iter(body, key).filter(|at| *at < body.len()).map(line_at).dedup();
    let entries: Option<Vec<_>> = lines.map(|line| Entry::parse(&body[line])).collect();
    let current = |entry: &Entry| Entry::of(&entry.1.folder, Some(entry)).1;
    entries.map_or_else(|| renew(root), |entries| entries.iter().map(current).collect())
}

/// Looks at every folder, and opens those that have changed. Gives them all.
pub fn renew(root: &Path) -> Vec<Summary> {
    let text = stored(root);
    let body = parts(root, &text).map_or(&[][..], |(_, body)| body);
    let known = body.split(|&byte| byte == b'\n').filter_map(Entry::parse);
    let known: HashMap<_, _> = known.map(|entry| (entry.1.folder.clone(), entry)).collect();

    let Walk { problems, others } = Walk::of(root);
    // People edit a description in place. A package changes by `git pull`, which touches `.git`.
    let descriptions =
        problems.iter().map(|it| it.join(described::FILE_NAME)).filter(|it| it.is_file());
    let watched = others.into_iter().chain(descriptions).chain([root.join(".git")]);
    let watched = watched.map(|path| (path.clone(), Stamp::of([path]))).collect();
    let host: &dyn Host = &Machine::default();
    let entries =
        host.map_all(problems.len(), |at| Entry::of(&problems[at], known.get(&problems[at])));
    store(&Header { version: VERSION.to_owned(), root: root.to_owned(), watched }, &entries);
    entries.into_iter().map(|Entry(_, summary)| summary).collect()
}

fn current_body<'a>(root: &Path, text: &'a [u8]) -> Option<&'a [u8]> {
    let (header, body) = parts(root, text)?;
    header.watched.into_iter().all(|(path, stamp)| stamp.is(Stamp::of([path]))).then_some(body)
}

fn parts<'a>(root: &Path, text: &'a [u8]) -> Option<(Header, &'a [u8])> {
    let end = memchr(b'\n', text)?;
    let header: Header = serde_json::from_slice(&text[..end]).ok()?;
    (header.version == VERSION && header.root == root).then_some((header, &text[end + 1..]))
}

fn stored(root: &Path) -> Vec<u8> {
    path(root).and_then(|path| fs::read(path).ok()).unwrap_or_default()
}

fn store(header: &Header, entries: &[Entry]) -> Option<()> {
    let mut text = serde_json::to_string(header).ok()? + "\n";
    for entry @ Entry(_, Summary { folder, title, .. }) in entries {
        let key = names::key(&format!("{title}/{}", files::name_of(folder)));
        text += &format!("{key}\t{}\n", serde_json::to_string(entry).ok()?);
    }
    let path = path(&header.root)?;
    files::create_folder(path.parent()?).ok()?;
    files::write_atomically(&path, text.as_bytes()).ok()
}

fn path(root: &Path) -> Option<PathBuf> {
    let folder = choose_base_strategy().ok()?.cache_dir().join("floodline").join("indices");
    Some(folder.join(format!("{:08x}", fingerprint(&root.to_string_lossy()))))
}
