//! Whose each file in a study group's folder is, and for which problem.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_folders::collections::Collection;
use floodline_folders::files::{self, has_extension, name_of};
use floodline_folders::layout;
use floodline_folders::names::{key, normal};
use floodline_folders::summary::Summary;
use floodline_run::Language;
use itertools::Itertools;

use super::file_names::{FileNames, is_a_site, is_of_another_site, parts};

/// Far more than a group's year of work. It stops a command that was given a whole disk.
const MOST_ENTRIES: usize = 20_000;
/// What tools leave beside the sources, and is not worth a word.
const LEFTOVER_FOLDERS: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];
const LEFTOVER_FILES: [&str; 9] = ["class", "exe", "o", "obj", "pyc", "iml", "md", "csv", "html"];

#[derive(Default)]
pub struct Placing {
    /// Those who have handed nothing in are among them.
    pub members: BTreeSet<String>,
    pub placed: Vec<Placed>,
    /// Each with the reason.
    pub unplaced: Vec<(PathBuf, Text)>,
}

pub struct Placed {
    pub source: PathBuf,
    pub member: String,
    pub problem: String,
}

/// A source, and what its path may mean.
struct Reading {
    source: PathBuf,
    /// The group's folder, those below it, and the file.
    names: Vec<String>,
    /// The last of those that names any problem, and the problems.
    naming: Option<(usize, Vec<String>)>,
}

pub fn of(folder: &Path, collections: &[Collection]) -> Result<Placing> {
    let (files, own) = contents(folder)?;
    let file_names = FileNames { collections, own: &own };
    let group = normal(&name_of(&folder.canonicalize().unwrap_or_default()));
    let read = |source: PathBuf| {
        let below = parts(source.strip_prefix(folder).unwrap_or(&source));
        let names = [group.clone()].into_iter().chain(below).collect_vec();
        let mut namings = (0..names.len()).rev().map(|at| (at, file_names.problems_in(&names, at)));
        let naming = namings.find(|(_, problems)| !problems.is_empty());
        Reading { source, names, naming }
    };
    let (sources, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|it| Language::of_file(it).is_ok());
    let readings = sources.into_iter().map(read).collect_vec();

    let mut placing = Placing::default();
    for reading in &readings {
        match reading.problem(&readings) {
            Ok(problem) => {
                let member = reading
                    .member(|at| file_names.problems_in(&reading.names, at).contains(&problem));
                placing.placed.push(Placed { source: reading.source.clone(), member, problem });
            }
            Err(reason) => placing.unplaced.push((reading.source.clone(), reason)),
        }
    }
    let no_source = say!(
        "not a source in a language that Floodline runs",
        "Floodline이 실행할 수 있는 언어의 소스가 아닙니다"
    );
    placing.unplaced.extend(others.into_iter().map(|file| (file, no_source.clone())));

    placing.members = placing.placed.iter().map(|it| it.member.clone()).collect();
    let folders = files::folders_in(folder)?.into_iter().filter(|it| !is_leftover(it));
    let folders = folders.filter(|it| !own.iter().any(|problem| problem.folder.starts_with(it)));
    let folders =
        folders.map(|it| normal(&name_of(&it))).filter(|it| may_be_a_member(it)).collect_vec();
    if folders.iter().any(|it| placing.members.contains(it)) {
        placing.members.extend(folders);
    }
    Ok(placing)
}

impl Reading {
    /// The other files settle a doubt where they can. A guess could blame a right program.
    fn problem(&self, all: &[Self]) -> std::result::Result<String, Text> {
        // A folder that holds other problems too is named for a year, a day or a student.
        let is_a_problems_folder = |(at, problems): &&(usize, Vec<String>)| {
            let within = all.iter().filter(|other| other.names.starts_with(&self.names[..=*at]));
            within
                .filter_map(|other| other.naming.as_ref())
                .all(|(_, named)| named.iter().any(|it| problems.contains(it)))
        };
        let Some((_, problems)) = self.naming.as_ref().filter(is_a_problems_folder) else {
            return Err(match is_of_another_site(&self.names) {
                true => say!(
                    "for another site; `floodline new` in this folder makes its problem, under the file's name",
                    "다른 사이트의 문제입니다. 이 폴더에 파일과 같은 이름의 문제를 `floodline new`로 만드세요"
                ),
                false => say!(
                    "the name has no problem's number or title",
                    "이름에 문제 번호나 제목이 없습니다"
                ),
            });
        };
        let is_sure = |problem: &&String| {
            all.iter()
                .filter_map(|other| other.naming.as_ref())
                .any(|(_, named)| *named == [&***problem])
        };
        problems.iter().filter(is_sure).exactly_one().cloned().map_err(|_| {
            let several = problems.join(", ");
            say!(
                "the problem could be any of: {several}",
                "어느 문제인지 하나로 정할 수 없습니다: {several}"
            )
        })
    }

    /// The first name below the group's that is not the problem's. With none, it is all one person's work.
    fn member(&self, names_the_problem: impl Fn(usize) -> bool) -> String {
        let mut below = 1..self.names.len();
        let at = below.find(|&at| may_be_a_member(&self.names[at]) && !names_the_problem(at));
        self.names[at.unwrap_or(0)].clone()
    }
}

fn may_be_a_member(name: &str) -> bool {
    const OTHERS: [&str; 8] = ["week", "day", "주차", "일차", "회차", "src", "main", "solution"];
    let letters = key(name).replace(|it: char| !it.is_alphabetic(), "");
    !is_a_site(name) && !OTHERS.contains(&&*letters)
}

fn is_leftover(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.')
        || LEFTOVER_FOLDERS.contains(&&*name)
        || (path.is_file() && has_extension(path, &LEFTOVER_FILES))
}

/// Its files in the order of their paths, and the problems that it holds.
fn contents(root: &Path) -> Result<(Vec<PathBuf>, Vec<Summary>)> {
    let (mut all, mut problems, mut folders) = (Vec::new(), Vec::new(), vec![root.to_owned()]);
    let mut seen = BTreeSet::new();
    while let Some(folder) = folders.pop() {
        // A link may lead back up the tree.
        if !seen.insert(folder.canonicalize().unwrap_or_default()) {
            continue;
        }
        if layout::is_problem(&folder) {
            problems.push(Summary::of(&folder));
            continue;
        }
        all.extend(files::in_folder(&folder)?.into_iter().filter(|it| !is_leftover(it)));
        folders.extend(files::folders_in(&folder)?.into_iter().filter(|it| !is_leftover(it)));
        if all.len() + seen.len() > MOST_ENTRIES {
            let root = root.display();
            return Err(Failure::new(say!(
                "{root} has more than {MOST_ENTRIES} files and folders, which is Floodline's limit",
                "{root}의 파일과 폴더가 Floodline의 한도인 {MOST_ENTRIES}개를 넘습니다"
            )));
        }
    }
    all.sort();
    Ok((all, problems))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// "member problem" for each file, or "-".
    fn placed(files: &[&str]) -> Vec<String> {
        let temporary = tempfile::tempdir().unwrap();
        let group = temporary.path().join("group");
        for file in files.iter().map(|it| group.join(it)) {
            files::create_folder(file.parent().unwrap()).unwrap();
            std::fs::write(file, "").unwrap();
        }
        let Placing { placed, .. } = of(&group, &[]).unwrap();
        let found = |file| placed.iter().find(|it| it.source == group.join(file));
        files
            .iter()
            .map(|file| {
                found(file).map_or("-".into(), |it| format!("{} {}", it.member, it.problem))
            })
            .collect()
    }

    #[test]
    fn members_are_found_in_the_usual_layouts() {
        let files = [
            "김/1주차/BOJ_2178.java",
            "week2/이/7576/Main.java",
            "2178 미로/박.py",
            "2178.py",
            "7576/main.py",
        ];
        assert_eq!(placed(&files), ["김 2178", "이 7576", "박 2178", "group 2178", "group 7576"]);
    }

    #[test]
    fn the_other_files_settle_a_doubt_or_nothing_is_guessed() {
        let files = [
            "a/토마토.py",
            "b/7569.py",
            "b/1225_2178.py",
            "2024_c/5427.py",
            "2024_c/util.py",
            "a/swea/5427.py",
        ];
        assert_eq!(placed(&files), ["a 7569", "b 7569", "-", "2024_c 5427", "-", "-"]);
    }
}
