//! Which problem a source is for, by the names of the file and its folders.

use std::path::{self, Path};

use floodline_catalog::Entry;
use floodline_folders::collections::Collection;
use floodline_folders::files::name_of;
use floodline_folders::names::{key, normal};
use floodline_folders::summary::Summary;
use itertools::Itertools;

use crate::commands::catalogue::{self, Listed};

const BAEKJOON: [&str; 4] = ["baekjoon", "boj", "bj", "백준"];
/// Their numbers and titles mean other problems than Baekjoon's do.
const OTHER_SITES: [&str; 18] = [
    "swea",
    "swexpert",
    "programmers",
    "프로그래머스",
    "pgs",
    "pg",
    "prg",
    "leetcode",
    "릿코드",
    "codetree",
    "코드트리",
    "jungol",
    "정올",
    "softeer",
    "codeup",
    "코드업",
    "codeforces",
    "atcoder",
];
/// A site's folder may be this far above the source, as in `SWEA/D2/1954/Solution.java`.
const FOLDERS_FOR_A_SITE: usize = 3;

pub struct FileNames<'a> {
    pub collections: &'a [Collection],
    /// The problems that lie in a study group's own folder. The result names one by its path.
    pub own: &'a [Summary],
}

impl FileNames<'_> {
    /// From the file's name, or else from its folder's, as in `17142/Main.java`.
    pub fn of_source(&self, source: &Path) -> Vec<String> {
        let mut names = parts(&path::absolute(source).unwrap_or_default());
        names.drain(..names.len().saturating_sub(1 + FOLDERS_FOR_A_SITE));
        let mut found = (0..names.len()).rev().take(2).map(|at| self.problems_in(&names, at));
        found.find(|problems| !problems.is_empty()).unwrap_or_default()
    }

    /// Each that the name at `at` in a path may mean.
    pub fn problems_in(&self, path: &[String], at: usize) -> Vec<String> {
        let (name, is_elsewhere) = (&path[at], is_of_another_site(path));
        let built_in = Entry::named(&name.to_lowercase()).filter(|_| !is_elsewhere);
        let numbers = numbers_in(name);
        let titles =
            numbers.iter().map(|it| &**it).chain([""]).map(|it| title_in(name, it, &path[..at]));
        let titles = titles.collect_vec();

        let is_own = |it: &&Summary| {
            let names = [key(&it.title), key(&name_of(&it.folder))];
            names.iter().any(|name| titles.contains(name) || numbers.contains(name))
        };
        let own = self.own.iter().filter(is_own).map(|it| it.folder.to_string_lossy().into_owned());
        if let own @ [_, ..] = &own.collect_vec()[..] {
            return own.to_vec();
        }
        if let Some(entry) = built_in {
            return vec![entry.number.to_string()];
        }
        // The title only matters where the numbers leave a doubt.
        if matches!(&numbers[..], [number] if !is_a_date(number)) && !is_elsewhere {
            return numbers;
        }
        let is_described = |it: &Listed| it.summary.as_ref().is_some_and(|it| it.is_described);
        let titled =
            titles.iter().filter(|it| it.contains(char::is_alphabetic)).flat_map(|title| {
                let all =
                    catalogue::titled(self.collections, title).unwrap_or_default().into_iter();
                // Some problem has nearly any short English word for its title, such as "test".
                all.filter(|it| match is_described(it) {
                    true => true,
                    false => !is_elsewhere && (!title.is_ascii() || numbers.contains(&it.name)),
                })
            });
        let titled = titled.map(|it| it.name).unique().collect_vec();
        match titled.iter().find(|it| numbers.contains(it)) {
            Some(by_both) => vec![by_both.clone()],
            None => numbers.into_iter().filter(|_| !is_elsewhere).chain(titled).collect(),
        }
    }
}

/// The names of its folders, and then its own without the extension.
pub fn parts(file: &Path) -> Vec<String> {
    let folders = file.parent().into_iter().flatten();
    folders.chain(file.file_stem()).map(|name| normal(&name.to_string_lossy())).collect()
}

/// The last name that mentions a site decides.
pub fn is_of_another_site(path: &[String]) -> bool {
    let site_in = |name: &String| {
        let name = name.to_lowercase();
        let has = |sites: &[&str]| {
            name.split(|it: char| !it.is_alphabetic()).any(|it| sites.contains(&it))
        };
        // SWEA grades its problems from D1 to D8.
        let mut words = name.split(|it: char| !it.is_alphanumeric());
        let has_a_grade =
            name.len() > 2 && words.any(|it| matches!(it.as_bytes(), [b'd', b'1'..=b'8']));
        if has(&BAEKJOON) {
            Some(false)
        } else {
            (has(&OTHER_SITES) || has_a_grade).then_some(true)
        }
    };
    path.iter().rev().find_map(site_in).unwrap_or(false)
}

/// Whether it is only the name of a site.
pub fn is_a_site(name: &str) -> bool {
    BAEKJOON.iter().chain(&OTHER_SITES).any(|site| *site == key(name))
}

/// The site's numbers have four or five digits, and in a file's name may have zeros before them.
fn numbers_in(name: &str) -> Vec<String> {
    let runs = name
        .split(|it: char| !it.is_ascii_digit())
        .filter(|run| run.len() > 4 || !run.starts_with('0'));
    let numbers = runs.filter_map(|run| run.parse::<u32>().ok());
    numbers.filter(|it| (1000..100_000).contains(it)).map(|it| it.to_string()).unique().collect()
}

/// A month and a day.
fn is_a_date(number: &str) -> bool {
    number.parse::<u32>().is_ok_and(|it| it / 100 <= 12 && (1..=31).contains(&(it % 100)))
}

/// The key of what is left without the number, the site, and the folders' names, such as a member's.
fn title_in(name: &str, number: &str, folders: &[String]) -> String {
    let is_a_gap = |it: char| "_-.[] ".contains(it);
    let name = name.replacen(number, "", 1);
    let is_other = |word: &str| {
        let word = key(word.trim_matches(is_a_gap));
        is_a_site(&word) || ["main", "번"].contains(&&*word)
    };
    let words = name.split_inclusive(is_a_gap).filter(|word| !is_other(word)).collect_vec();
    let is_a_folders =
        |word: &str| folders.iter().any(|it| key(it) == key(word.trim_matches(is_a_gap)));
    let own: String = words.iter().copied().filter(|word| !is_a_folders(word)).collect();
    key(&own).trim_matches(is_a_gap).to_owned()
}

#[test]
fn a_problem_is_found_as_learners_name_their_files() {
    let problems = |path| FileNames { collections: &[], own: &[] }.of_source(Path::new(path));
    for path in [
        "/a/2178.py",
        "/a/BOJ_2178_미로2.java",
        "/a/0312_02178-v2.cpp",
        "/2178. 미로 탐색/미로 탐색.py",
        "/2024/20240312_2178.py",
        "/a/Maze.java",
        "/김철수/[백준] 미로 탐색_김철수.py",
        "/a/\u{1106}\u{1175}\u{1105}\u{1169}\u{2005}탐색.py",
        "/a/2178_연구소.py",
        "/programmers/boj/2178.py",
    ] {
        assert_eq!(problems(path), ["2178"], "{path}");
    }
    for path in
        ["/a/main.py", "/a/escape.py", "/SWEA/D2/2178/Solution.java", "/a/Solution_D3_2178.java"]
    {
        assert_eq!(problems(path), [""; 0], "{path}");
    }
    for path in ["/a/1225_2178.py", "/a/1225_미로탐색.py"] {
        assert_eq!(problems(path), ["1225", "2178"], "{path}");
    }
    assert_eq!(problems("/a/토마토.py"), ["7576", "7569"]);
}
