//! A plain search from each cow.

use std::collections::{BTreeSet, HashSet};

use super::Farm;
use crate::catalog::Board;

/// Each pair once, the lower index first.
type Pairs = BTreeSet<(usize, usize)>;

pub fn pairs_apart(farm: &Farm) -> Pairs {
    let barred: HashSet<_> =
        farm.roads.iter().flat_map(|&(from, to)| [(from, to), (to, from)]).collect();
    let fields = Board::filled(farm.side, farm.side, ());
    let mut pairs = Pairs::new();
    for (first, &cow) in farm.cows.iter().enumerate() {
        let times = fields.spread(&[cow], |from, to, _| !barred.contains(&(from, to)));
        let unreached =
            (first + 1..farm.cows.len()).filter(|&second| times[farm.cows[second]].is_none());
        pairs.extend(unreached.map(|second| (first, second)));
    }
    pairs
}

pub fn pairs_in_different_groups(groups: &[Vec<usize>]) -> Pairs {
    let mut pairs = Pairs::new();
    for (index, group) in groups.iter().enumerate() {
        for &other in groups[index + 1..].iter().flatten() {
            pairs.extend(group.iter().map(|&cow| (cow.min(other), cow.max(other))));
        }
    }
    pairs
}
