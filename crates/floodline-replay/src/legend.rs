//! What the colours, marks and numbers on the boards stand for.

use std::collections::HashSet;

use floodline_base::words::{Locale, say};
use floodline_problem::story::{Key, Story};
use itertools::Itertools;

use super::{DIFFERENCE, Replay};

/// Keys that share a name, such as the colours of regions. With no keys, it is a remark.
pub struct LegendEntry {
    pub name: String,
    pub keys: Vec<Key>,
}

impl Replay {
    /// For all the steps, or only for the last.
    pub fn legend(&self, is_still: bool) -> Vec<LegendEntry> {
        let stories = || self.panes.iter().map(|pane| &pane.story);
        let shown = |story: &Story| {
            let (mut keys, last) = (story.keys(), is_still.then(|| last_keys(story)));
            keys.retain(|key| last.as_ref().is_none_or(|last| last.contains(key)));
            keys
        };
        let marked = self.difference.iter().filter(|it| !it.cells.is_empty()).map(|_| DIFFERENCE);
        let mut entries = entries(stories().flat_map(shown).chain(marked), self.locale);
        let mut explained = HashSet::new();
        for entry in &mut entries {
            let mut spreads = stories().flat_map(|story| &story.spreads);
            let times = spreads.find_map(|it| it.times_name.filter(|_| it.key == entry.keys[0]));
            if let Some(times) = times.filter(|&times| explained.insert(times)) {
                let remark = say!(" (numbers: {times})", " (숫자: {times})", times);
                entry.name += remark.get(self.locale);
            }
        }
        let later = stories()
            .flat_map(|it| it.ground.cells().filter_map(|cell| it.paint(cell, u32::MAX).later));
        let names = later.dedup().map(|key| key.name.get(self.locale)).unique().join(", ");
        if !names.is_empty() {
            let remark = say!(
                "numbers on cells not reached: if it went on ({names})",
                "닿지 않은 칸의 숫자: 계속 진행했을 때 ({names})"
            );
            entries.push(LegendEntry { name: remark.into_string(self.locale), keys: Vec::new() });
        }
        entries
    }
}

fn last_keys(story: &Story) -> HashSet<Key> {
    let painted = story.ground.cells().map(|cell| story.paint(cell, u32::MAX).key).dedup();
    (painted.chain(story.fences.iter().map(|fences| fences.key)))
        .chain(story.marks_at(u32::MAX).map(|mark| mark.key))
        .chain(story.lines_at(u32::MAX).map(|line| line.key))
        .collect()
}

pub fn entries(keys: impl IntoIterator<Item = Key>, locale: Locale) -> Vec<LegendEntry> {
    let mut entries = Vec::<LegendEntry>::new();
    for key in keys.into_iter().filter(|key| !key.name.get(locale).is_empty()) {
        let name = key.name.get(locale);
        match entries.iter_mut().find(|entry| entry.name == name) {
            Some(entry) if entry.keys.contains(&key) => {}
            Some(entry) => entry.keys.push(key),
            None => entries.push(LegendEntry { name: name.to_owned(), keys: vec![key] }),
        }
    }
    entries
}
