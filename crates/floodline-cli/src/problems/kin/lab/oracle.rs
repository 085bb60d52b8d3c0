//! Every choice, and a plain search for each.

use floodline::Cell;

use super::{Case, Kind, WALL};
use crate::catalog::Board;

pub fn time<K: Kind>(map: &Board, sources: &[Cell]) -> Option<u32> {
    let times = map.spread(sources, |_, to, _| map[to] != WALL);
    map.find_any(K::TARGETS).try_fold(0, |latest, cell| Some(times[cell]?.max(latest)))
}

pub fn least_time<K: Kind>(case: &Case) -> Option<u32> {
    let viruses = case.viruses();
    let chosen = |mask: usize| {
        (0..viruses.len()).filter(|index| mask >> index & 1 == 1).map(|i| viruses[i]).collect()
    };
    let choices = (0..1 << viruses.len())
        .map(chosen)
        .filter(|sources: &Vec<Cell>| sources.len() == case.woken);
    choices.filter_map(|sources| time::<K>(&case.map, &sources)).min()
}
