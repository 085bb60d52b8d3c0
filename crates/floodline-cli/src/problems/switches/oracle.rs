//! Every way to press each switch up to four times; a fifth press undoes the other four.

use super::{Panel, total};

pub fn makes_equal(panel: &Panel, presses: &[u8]) -> bool {
    let shows = |cube: usize| {
        let switches = panel
            .wiring
            .iter()
            .zip(presses)
            .zip(1..)
            .filter(|((wires, _), _)| wires.contains(&cube));
        switches.fold(u32::from(panel.cubes[cube]), |sum, ((_, &count), number)| {
            sum + u32::from(count) * number
        }) % 5
    };
    (1..panel.cubes.len()).all(|cube| shows(cube) == shows(0))
}

pub fn fewest_presses(panel: &Panel) -> Option<usize> {
    let switches = panel.wiring.len() as u32;
    let digits = |code: u32| {
        (0..switches).map(|place| (code / 5u32.pow(place) % 5) as u8).collect::<Vec<_>>()
    };
    (0..5u32.pow(switches))
        .map(digits)
        .filter(|presses| makes_equal(panel, presses))
        .map(|way| total(&way))
        .min()
}
