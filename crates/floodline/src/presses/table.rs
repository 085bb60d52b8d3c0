//! The fewest presses for every state that can be reached.
//!
//! A state is a list of pivot presses still needed, read as a number in base `p`. With the pivots
//! alone it costs the sum of its digits. Each free switch then improves the whole table, in passes
//! that offer 1, 2, 4… presses.

use super::eliminate::Reduced;
use super::field::Field;

/// 128 MiB of costs.
const MAX_STATES: usize = 1 << 26;

/// The work that [`least`] takes, unless the table is too large.
pub(super) fn steps(system: &Reduced) -> Option<u64> {
    let rank = u32::try_from(system.needed.len()).ok()?;
    let states = usize::from(system.field.modulus())
        .checked_pow(rank)
        .filter(|&states| states <= MAX_STATES)?;
    (states as u64).checked_mul(1 + (system.effects.len() * batches(system.field).count()) as u64)
}

/// The counts of the free switches in a best solution.
pub(super) fn least(system: &Reduced) -> Vec<u8> {
    let (field, rank) = (system.field, system.needed.len());
    let mut costs = vec![0_u16];
    for _ in 0..rank {
        let digits = 0..u16::from(field.modulus());
        costs =
            costs.iter().flat_map(|&cost| digits.clone().map(move |digit| cost + digit)).collect();
    }
    for effect in &system.effects {
        for presses in batches(field) {
            let mut change = vec![0; rank];
            field.subtract_multiple(&mut change, effect, presses);
            // Digits do not carry, so two small tables give each state's successor.
            let (high, low) = change.split_at(rank / 2);
            let (high, low) = (successors(field, high), successors(field, low));
            for (row, &next_row) in high.iter().enumerate() {
                for (column, &next_column) in low.iter().enumerate() {
                    let offer = costs[next_row * low.len() + next_column] + u16::from(presses);
                    let cost = &mut costs[row * low.len() + column];
                    *cost = offer.min(*cost);
                }
            }
        }
    }

    // Press whatever lowers the cost. A switch that does not help now cannot help later, as presses
    // commute.
    let base = usize::from(field.modulus());
    let cost_of = |state: &[u8]| {
        costs[state.iter().fold(0, |index, &digit| index * base + usize::from(digit))]
    };
    let mut state = system.needed.clone();
    let mut counts = vec![0; system.effects.len()];
    for (count, effect) in counts.iter_mut().zip(&system.effects) {
        let mut next = state.clone();
        field.subtract_from(&mut next, effect);
        while cost_of(&next) < cost_of(&state) {
            *count += 1;
            state.copy_from_slice(&next);
            field.subtract_from(&mut next, effect);
        }
    }
    counts
}

/// Numbers of presses whose subsets add up to each count below the modulus.
fn batches(field: Field) -> impl Iterator<Item = u8> {
    (0..8).map(|bit| 1 << bit).take_while(move |&presses| presses < field.modulus())
}

/// For each number with as many digits as `change`, the number after adding `change` digit by
/// digit.
fn successors(field: Field, change: &[u8]) -> Vec<usize> {
    change.iter().fold(vec![0], |prefixes, &amount| {
        let extend = |prefix: usize, digit| {
            prefix * usize::from(field.modulus()) + usize::from(field.add(digit, amount))
        };
        prefixes
            .iter()
            .flat_map(|&prefix| (0..field.modulus()).map(move |digit| extend(prefix, digit)))
            .collect()
    })
}
