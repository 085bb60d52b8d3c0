//! Branch and bound over the presses of the free switches.
//!
//! Each node is a list of presses in ascending order of switch, so each set of counts comes up
//! once. It is a solution too, costing its length plus the pivot presses still needed. A list as
//! long as the best total cannot improve on it, and the best total is usually far below the longest
//! list. Where the switches are sparse it is not, but there the pivot counts that no later switch
//! touches are settled early, and add to the bound.

use super::eliminate::{Reduced, total};

/// Counts that are updated as one vector, in one step of work.
const LANES: usize = 16;

/// The counts of the free switches in a best solution, unless that takes more than `work` steps.
pub(super) fn least(system: &Reduced, mut work: u64) -> Option<Vec<u8>> {
    let (field, free) = (system.field, system.effects.len());
    let width = system.needed.len().div_ceil(LANES);
    let effects: Vec<_> = system.effects.iter().flat_map(|effect| vectors(effect)).collect();
    let settled = settled_masks(system);
    // The pivot presses needed after each prefix of `pressed`, one after another.
    let mut needed: Vec<_> = vectors(&system.needed).collect();
    let mut pressed = Vec::new();
    let mut counts = vec![0; free];
    let (mut best_total, mut best_counts) = (total(&system.needed), counts.clone());

    let mut switch = 0;
    loop {
        let depth = pressed.len();
        let settled_total = || {
            let pairs = needed[depth * width..][..width].iter().zip(&settled[switch * width..]);
            pairs
                .map(|(counts, mask)| {
                    total_of(std::array::from_fn(|lane| counts[lane] & mask[lane]))
                })
                .sum::<usize>()
        };
        if switch == free || depth + 1 + settled_total() >= best_total {
            let Some(last) = pressed.pop() else { return Some(best_counts) };
            counts[last] -= 1;
            switch = last + 1;
            continue;
        }
        if counts[switch] + 1 == field.modulus() {
            switch += 1;
            continue;
        }

        work = work.checked_sub(width as u64)?;
        if needed.len() < (depth + 2) * width {
            needed.resize((depth + 2) * width, [0; LANES]);
        }
        let mut sum = depth + 1;
        for at in 0..width {
            let mut rest = needed[depth * width + at];
            field.subtract_from(&mut rest, &effects[switch * width + at]);
            sum += total_of(rest);
            needed[(depth + 1) * width + at] = rest;
        }
        pressed.push(switch);
        counts[switch] += 1;
        if sum < best_total {
            best_total = sum;
            best_counts.copy_from_slice(&counts);
        }
    }
}

/// For each free switch, all ones at the pivots that neither it nor a later one affects.
fn settled_masks(system: &Reduced) -> Vec<[u8; LANES]> {
    let last_to_affect = |pivot| system.effects.iter().rposition(|effect| effect[pivot] != 0);
    let lasts: Vec<_> = (0..system.needed.len()).map(last_to_affect).collect();
    let mut masks = Vec::new();
    for switch in 0..system.effects.len() {
        let mask: Vec<_> =
            lasts.iter().map(|&last| if last < Some(switch) { u8::MAX } else { 0 }).collect();
        masks.extend(vectors(&mask));
    }
    masks
}

#[inline(always)]
fn total_of(counts: [u8; LANES]) -> usize {
    counts.into_iter().map(u32::from).sum::<u32>() as usize
}

fn vectors(counts: &[u8]) -> impl Iterator<Item = [u8; LANES]> {
    counts
        .chunks(LANES)
        .map(|chunk| std::array::from_fn(|lane| chunk.get(lane).copied().unwrap_or(0)))
}
