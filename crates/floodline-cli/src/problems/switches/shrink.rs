//! Smaller panels.

use super::{MODULUS, Panel};
use crate::catalog::shrink::{Candidates, Weight};

pub fn weight(panel: &Panel) -> Weight {
    let wires = panel.wiring.iter().map(Vec::len).sum();
    [panel.cubes.len() + panel.wiring.len(), wires, super::total(&panel.cubes), 0]
}

pub fn smaller<'a>(panel: &'a Panel, candidates: &mut Candidates<'a, Panel>) {
    let edited = move |edit: &dyn Fn(&mut Panel)| {
        let mut panel = panel.clone();
        edit(&mut panel);
        panel
    };
    candidates.drop_items(&panel.wiring, |wiring| Panel { wiring, ..panel.clone() });
    for cube in (0..panel.cubes.len()).rev() {
        candidates.offer(move || without_cube(panel, cube));
    }
    for (switch, wires) in panel.wiring.iter().enumerate() {
        candidates.drop_items(wires, move |fewer| {
            edited(&|panel| panel.wiring[switch].clone_from(&fewer))
        });
    }
    for shift in 1..MODULUS {
        candidates.offer(move || {
            edited(&|panel| {
                panel.cubes.iter_mut().for_each(|cube| *cube = (*cube + shift) % MODULUS)
            })
        });
    }
    for (cube, &number) in panel.cubes.iter().enumerate() {
        candidates
            .lower(number.into(), move |lower| edited(&|panel| panel.cubes[cube] = lower as u8));
    }
}

/// A switch that loses its only cube is wired to all the rest, since dropping it would renumber the
/// others.
fn without_cube(panel: &Panel, gone: usize) -> Panel {
    let cubes = [&panel.cubes[..gone], &panel.cubes[gone + 1..]].concat();
    let rewired = |wires: &Vec<usize>| match wires[..] {
        [only] if only == gone => (0..cubes.len()).collect(),
        _ => wires
            .iter()
            .filter(|&&cube| cube != gone)
            .map(|&cube| cube - usize::from(cube > gone))
            .collect(),
    };
    Panel { wiring: panel.wiring.iter().map(rewired).collect(), cubes }
}
