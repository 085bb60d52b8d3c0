//! Looks problems up by their titles, in the course and in the collections.

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_catalog::{ALL, Entry};
use floodline_folders::collections::Collection;
use floodline_folders::layout::Additions;
use floodline_folders::names::key;
use floodline_folders::summary::Summary;
use itertools::Itertools;

use super::problem_name::Place;
use crate::progress;

pub struct Listed {
    /// What a command takes for it.
    pub name: String,
    pub number: Option<u32>,
    pub title: Text,
    pub place: Place,
    /// A built-in problem has none.
    pub summary: Option<Summary>,
}

impl Listed {
    fn built_in(entry: &'static Entry) -> Result<Self> {
        let (name, number) = (entry.number.to_string(), Some(entry.number));
        Ok(Self {
            name,
            number,
            title: entry.title()?,
            place: Place::BuiltIn(entry),
            summary: None,
        })
    }

    fn within(collection: &Collection, summary: Summary) -> Self {
        let additions = Additions { include: collection.include.clone(), reference: None };
        let number = summary.number;
        Self {
            name: number.map_or_else(|| collection.name_of(&summary.folder), |it| it.to_string()),
            number,
            title: Text::same(&summary.title),
            place: Place::Folder(summary.folder.clone(), additions),
            summary: Some(summary),
        }
    }

    /// The course adds a word in brackets where the site has two problems of one title.
    fn title_keys(&self) -> Vec<String> {
        let bare = self.title.ko.split_once(" (").filter(|_| self.summary.is_none());
        [&*self.title.ko, &self.title.en]
            .into_iter()
            .chain(bare.map(|it| it.0))
            .dedup()
            .map(key)
            .collect()
    }

    fn own_name(&self) -> &str {
        if let Place::BuiltIn(entry) = self.place { entry.name } else { &self.name }
    }
}

/// Those with `word` in their title or their name, or at the start of their number. An exact fit is first.
pub fn search(collections: &[Collection], word: &str) -> Result<Vec<Listed>> {
    let word = key(word);
    let rank = |listed: &Listed| {
        let is_a_number = listed.own_name().parse::<u32>().is_ok();
        let mut keys = listed.title_keys();
        keys.extend((!is_a_number).then(|| key(listed.own_name())));
        let fits = listed.name.starts_with(&word) || keys.iter().any(|it| it.contains(&word));
        fits.then(|| {
            (listed.name != word, !keys.contains(&word), listed.number.unwrap_or(u32::MAX))
        })
    };
    let ranked =
        candidates(collections, &word)?.into_iter().filter_map(|it| Some((rank(&it)?, it)));
    Ok(ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, listed)| listed).collect())
}

/// Those with just this title.
pub fn titled(collections: &[Collection], title: &str) -> Result<Vec<Listed>> {
    let title = key(title);
    let mut all = candidates(collections, &title)?;
    all.retain(|listed| listed.title_keys().contains(&title));
    Ok(all)
}

pub fn several_titled(title: &str, all: &[Listed]) -> Failure {
    let names = all.iter().map(|it| &it.name).join(", ");
    Failure::new(say!(
        "several problems have the title '{title}': {names}",
        "제목이 '{title}'인 문제가 여러 개 있습니다: {names}"
    ))
    .help(say!("give one of those in its place", "제목 대신 이 중 하나를 적으세요"))
}

/// Of several with one number, only the one that the number means.
fn candidates(collections: &[Collection], key: &str) -> Result<Vec<Listed>> {
    let mut all: Vec<_> = ALL.iter().map(Listed::built_in).try_collect()?;
    progress::if_slow(say!("Reading the collections", "문제 모음을 읽는 중"), || {
        for collection in collections.iter().filter(|_| !key.is_empty()) {
            all.extend(
                collection.candidates(key).into_iter().map(|it| Listed::within(collection, it)),
            );
        }
    });
    Ok(all.into_iter().unique_by(|listed| listed.name.clone()).collect())
}
