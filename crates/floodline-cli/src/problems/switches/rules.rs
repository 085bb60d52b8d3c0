//! The usual method, a search over the cubes' states, and the ways it goes wrong.

use std::collections::HashSet;

use super::{MODULUS, Panel};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    ResetsToZero,
    AddsOne,
    StartNotTested,
    OnlyZeros,
}

/// The cubes after a press of `switch`, counted from 0. With no wrong rule, it is right.
pub fn press(panel: &Panel, cubes: &[u8], switch: usize, wrong: Option<Rule>) -> Vec<u8> {
    let added = if wrong == Some(Rule::AddsOne) { 1 } else { switch as u8 + 1 };
    let mut cubes = cubes.to_vec();
    for &cube in &panel.wiring[switch] {
        let sum = cubes[cube] + added;
        cubes[cube] =
            if sum >= MODULUS && wrong == Some(Rule::ResetsToZero) { 0 } else { sum % MODULUS };
    }
    cubes
}

/// The switches to press, in order, as the search finds them under a wrong rule.
pub fn search(panel: &Panel, rule: Rule) -> Option<Vec<usize>> {
    let is_goal = |cubes: &[u8]| {
        cubes.iter().all(|&cube| cube == if rule == Rule::OnlyZeros { 0 } else { cubes[0] })
    };
    let mut seen = HashSet::from([panel.cubes.clone()]);
    let mut layer = vec![(panel.cubes.clone(), vec![])];
    while !layer.is_empty() {
        let mut next_layer = Vec::new();
        for (cubes, presses) in layer {
            if is_goal(&cubes) && !(presses.is_empty() && rule == Rule::StartNotTested) {
                return Some(presses);
            }
            for switch in 0..panel.wiring.len() {
                let next = press(panel, &cubes, switch, Some(rule));
                if !seen.contains(&next) {
                    seen.insert(next.clone());
                    next_layer.push((next, [&presses[..], &[switch]].concat()));
                }
            }
        }
        layer = next_layer;
    }
    None
}
