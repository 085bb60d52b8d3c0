//! Branch and bound for a few bits that hit every mask.
//!
//! Each node drops the candidates that another outdoes and those that the [bound] rules out. It
//! then branches on the mask with the fewest candidates left, since one of those must be chosen.

use std::cmp::Reverse;

use super::bound::{self, Need};
use super::{OutOfWork, Work};
use crate::bits::ones;

/// At most `choose` bits, among them one of each mask.
pub(super) fn find(
    masks: &[u64],
    choose: usize,
    work: &mut Work,
) -> Result<Option<u64>, OutOfWork> {
    search(bound::first_weights(masks), choose, work)
}

fn search(mut needs: Vec<Need>, choose: usize, work: &mut Work) -> Result<Option<u64>, OutOfWork> {
    work.spend(needs.len())?;
    if needs.is_empty() {
        return Ok(Some(0));
    }
    let common = needs.iter().fold(u64::MAX, |common, need| common & need.mask);
    if choose > 0 && common != 0 {
        return Ok(Some(1 << common.trailing_zeros()));
    }
    if choose <= 1 || needs.iter().any(|need| need.mask == 0) {
        return Ok(None);
    }

    drop_outdone_candidates(&mut needs, work)?;
    drop_implied_needs(&mut needs, work)?;
    let Some(bound) = bound::tighten(&mut needs, choose, work)? else { return Ok(None) };
    let mut allowed = bound.allowed;
    let scarcest = match bound.forced {
        0 => needs
            .iter()
            .map(|need| need.mask & allowed)
            .min_by_key(|mask| mask.count_ones())
            .unwrap_or(0),
        forced => 1 << forced.trailing_zeros(),
    };
    let mut options: Vec<_> = ones(scarcest).collect();
    options.sort_by_key(|&candidate| Reverse(bound.loads[candidate]));
    for candidate in options {
        let bit = 1 << candidate;
        let unmet = needs.iter().filter(|need| need.mask & bit == 0);
        let rest = unmet.map(|&need| Need { mask: need.mask & allowed, ..need }).collect();
        if let Some(chosen) = search(rest, choose - 1, work)? {
            return Ok(Some(chosen | bit));
        }
        // Every choice with this candidate has now been tried.
        allowed &= !bit;
    }
    Ok(None)
}

/// A candidate is of no use if another meets all the needs that it does.
fn drop_outdone_candidates(needs: &mut [Need], work: &mut Work) -> Result<(), OutOfWork> {
    work.spend(bound::entries(needs))?;
    let (mut always_beside, mut kept) = ([u64::MAX; 64], 0);
    for need in needs.iter() {
        kept |= need.mask;
        for candidate in ones(need.mask) {
            always_beside[candidate] &= need.mask;
        }
    }
    for candidate in ones(kept) {
        let others = kept & !(1 << candidate);
        if always_beside[candidate] & others != 0 {
            kept = others;
        }
    }
    needs.iter_mut().for_each(|need| need.mask &= kept);
    Ok(())
}

/// Meeting a need meets each superset of it, which can therefore hand over its weight.
fn drop_implied_needs(needs: &mut Vec<Need>, work: &mut Work) -> Result<(), OutOfWork> {
    needs.sort_by_key(|need| need.mask.count_ones());
    let mut kept = 0;
    for at in 0..needs.len() {
        let need = needs[at];
        let subset = needs[..kept].iter().position(|earlier| earlier.mask & !need.mask == 0);
        work.spend(subset.unwrap_or(kept))?;
        if let Some(subset) = subset {
            needs[subset].absorb(need);
        } else {
            needs[kept] = need;
            kept += 1;
        }
    }
    needs.truncate(kept);
    Ok(())
}
