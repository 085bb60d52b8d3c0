//! The folders of problems that the user has added, kept in `collections.json`:
//!
//! ```json
//! { "version": 1, "collections": [{ "folder": "/whole/path", "include": [] }] }
//! ```

mod index;
pub mod walk;

use std::path::{self, Component, Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::settings_file::{self, SettingsFile};
use crate::summary::Summary;
use crate::{files, layout, names};

/// Where problems usually lie. Looking there first needs no index.
const USUAL_PLACES: [&str; 5] = ["", "boj", "testcase/boj", "testcase", "problems"];
const MOST_NAMED: usize = 5;

#[derive(Default, Deserialize, Serialize)]
struct List {
    collections: Vec<Collection>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl SettingsFile for List {
    const NAME: &str = "collections";
    const VERSION: u64 = 1;

    fn repair() -> Text {
        say!(
            "mend that file, or delete it and add the collections again",
            "그 파일을 고치거나, 지운 뒤 폴더를 다시 등록하세요"
        )
    }
}

#[derive(Deserialize, Serialize)]
pub struct Collection {
    pub folder: PathBuf,
    /// More folders in which to look for its helpers' headers.
    #[serde(default)]
    pub include: Vec<PathBuf>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl Collection {
    /// `None` if its folder is gone.
    pub fn problems(&self) -> Option<Vec<Summary>> {
        self.folder.is_dir().then(|| index::renew(&self.folder))
    }

    /// At least those whose number, title or folder has this [key](names::key) in it.
    pub fn candidates(&self, key: &str) -> Vec<Summary> {
        index::candidates(&self.folder, key)
    }

    /// A short name by which one of its problems is found.
    pub fn name_of(&self, folder: &Path) -> String {
        let below =
            USUAL_PLACES.iter().filter_map(|it| folder.strip_prefix(self.folder.join(it)).ok());
        let shortest = below.min_by_key(|path| path.components().count()).unwrap_or(folder);
        let parts = shortest.iter().map(|part| part.to_string_lossy()).join("/");
        if parts.is_empty() { files::name_of(folder).into_owned() } else { parts }
    }

    /// `name` is the end of a folder's path, or the `number` in a description.
    fn find(&self, name: &str) -> Result<Option<PathBuf>> {
        let (root, path) = (&self.folder, Path::new(name));
        if name.is_empty() || !path.components().all(|part| matches!(part, Component::Normal(_))) {
            return Ok(None);
        }
        let mut usual =
            USUAL_PLACES.iter().map(|place| root.join(place).join(name).components().collect());
        if let Some(found) = usual.find(|it: &PathBuf| layout::is_problem(it)) {
            return Ok(Some(found));
        }
        let number = name.parse().ok();
        let is_named =
            |it: &Summary| it.folder.ends_with(name) || (number.is_some() && it.number == number);
        let named =
            self.candidates(&names::key(&files::name_of(path))).into_iter().filter(is_named);
        named.map(|it| it.folder).at_most_one().map_err(|several| {
            let some = several.take(MOST_NAMED).map(|it| self.name_of(&it)).join(", ");
            let root = root.display();
            Failure::new(say!(
                "{root} has several problems named '{name}'",
                "{root}에 이름이 '{name}'인 문제가 여러 개 있습니다"
            ))
            .help(say!("give more of the path, as in: {some}", "경로를 더 적어 주세요. 예: {some}"))
        })
    }
}

/// In the order in which they were added, and are searched.
pub fn all() -> Result<Vec<Collection>> {
    Ok(settings_file::read::<List>()?.collections)
}

/// The first collection that has a problem of this number or name, and that problem's folder.
pub fn find<'a>(
    collections: &'a [Collection],
    name: &str,
) -> Result<Option<(&'a Collection, PathBuf)>> {
    for collection in collections {
        // The next one may have another problem of this name.
        if !collection.folder.is_dir() {
            let folder = collection.folder.display();
            return Err(Failure::new(say!(
                "the collection {folder} is gone, and '{name}' may have been in it",
                "등록된 폴더 {folder}이(가) 없어져 '{name}' 문제가 거기 있었는지 알 수 없습니다"
            ))
            .help(say!(
                "`floodline collection remove DIR` forgets it, and `floodline collection add DIR` \
                 adds its new place",
                "`floodline collection remove DIR`로 등록을 해제하고, 옮긴 곳은 `floodline \
                 collection add DIR`로 등록하세요"
            )));
        }
        if let Some(found) = collection.find(name)? {
            return Ok(Some((collection, found)));
        }
    }
    Ok(None)
}

/// Gives its whole path, and its problems. One that is there already keeps its turn.
pub fn add(folder: &Path, include: &[PathBuf]) -> Result<(PathBuf, Vec<Summary>)> {
    let folder = whole_path(folder)?;
    let include = include.iter().map(|it| whole_path(it)).collect::<Result<Vec<_>>>()?;
    let problems = index::renew(&folder);
    if problems.is_empty() {
        let folder = folder.display();
        return Err(Failure::new(say!(
            "{folder} holds no problem",
            "{folder} 폴더에 문제가 없습니다"
        ))
        .help(say!(
            "a problem is a folder with problem.toml, problem.yaml or metadata.yaml",
            "problem.toml, problem.yaml, metadata.yaml 중 하나가 든 폴더가 문제입니다"
        )));
    }
    change(|all| {
        match all.iter_mut().find(|it| is_same(&it.folder, &folder)) {
            Some(known) if !include.is_empty() => known.include = include,
            Some(_) => {}
            None => all.push(Collection { folder: folder.clone(), include, others: Map::new() }),
        }
        Ok(())
    })?;
    Ok((folder, problems))
}

/// The folder itself is left alone, and need not exist any more.
pub fn remove(folder: &Path) -> Result<PathBuf> {
    change(|all| {
        let at = all.iter().position(|it| is_same(&it.folder, folder)).ok_or_else(|| {
            let folder = folder.display();
            Failure::new(say!("{folder} is not a collection", "등록되지 않은 폴더입니다: {folder}"))
                .help(say!(
                    "`floodline collection list` shows them",
                    "등록된 폴더는 `floodline collection list`로 볼 수 있습니다"
                ))
        })?;
        Ok(all.remove(at).folder)
    })
}

fn is_same(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| dunce::canonicalize(path).or_else(|_| path::absolute(path)).ok();
    resolved(one) == resolved(other)
}

fn whole_path(folder: &Path) -> Result<PathBuf> {
    files::require_folder(folder)?;
    dunce::canonicalize(folder).map_err(|error| Failure::reading(folder, &error))
}

fn change<T>(edit: impl FnOnce(&mut Vec<Collection>) -> Result<T>) -> Result<T> {
    settings_file::change(|list: &mut List| edit(&mut list.collections))
}
