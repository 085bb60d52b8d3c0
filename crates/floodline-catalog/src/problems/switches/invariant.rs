//! The proof that a panel is impossible: a weighted sum of the cubes that no press changes.
//!
//! Modulo 5, the weights of each switch's cubes add up to 0, and so do all the weights. Equal cubes
//! then give the sum 0, while the start gives 1. By linear algebra, such weights exist whenever no
//! presses work.

use super::{MODULUS, Panel};

/// A weight for each cube, or `None` if the panel can be solved.
pub fn weights(panel: &Panel) -> Option<Vec<u8>> {
    let count = panel.cubes.len();
    // Each row is an equation: a factor for each weight, and last the right-hand side.
    let wired =
        |wires: &Vec<usize>| (0..=count).map(|cube| u8::from(wires.contains(&cube))).collect();
    let acting = (1..).zip(&panel.wiring).filter(|(number, _)| number % MODULUS != 0);
    let mut rows: Vec<Vec<u8>> = acting.map(|(_, wires)| wired(wires)).collect();
    rows.push([vec![1; count], vec![0]].concat());
    rows.push([panel.cubes.clone(), vec![1]].concat());

    let mut pivots = Vec::new();
    for index in 0..rows.len() {
        let Some(column) = rows[index].iter().position(|&factor| factor != 0) else { continue };
        let inverse = (1..MODULUS).find(|inverse| inverse * rows[index][column] % MODULUS == 1)?;
        let pivot: Vec<_> = rows[index].iter().map(|factor| factor * inverse % MODULUS).collect();
        for row in &mut rows {
            let times = MODULUS - row[column];
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(factor, pivot)| *factor = (*factor + times * pivot) % MODULUS);
        }
        rows[index] = pivot;
        pivots.push((index, column));
    }
    let mut weights = vec![0; count];
    for (index, column) in pivots {
        // A pivot on the right-hand side says 0 = 1.
        *weights.get_mut(column)? = rows[index][count];
    }
    Some(weights)
}

pub fn weighted_sum(weights: &[u8], cubes: &[u8]) -> u8 {
    weights.iter().zip(cubes).fold(0, |sum, (weight, cube)| (sum + weight * cube) % MODULUS)
}

#[test]
fn weights_prove_exactly_the_impossible_panels() {
    use floodline_problem::generate::{Rng, Size};

    let mut impossible = 0;
    for seed in 0..400 {
        let family = &super::generate::FAMILIES[seed % super::generate::FAMILIES.len()];
        let panel = (family.make)(
            &mut Rng::new(seed as u64),
            Size { rows: 1 + seed % 5, columns: 1 + seed / 5 % 6 },
        );
        let found = weights(&panel);
        assert_eq!(found.is_some(), super::rules::search(&panel, None).is_none(), "{panel:?}");
        let Some(weights) = found else { continue };
        impossible += 1;
        assert_eq!(weighted_sum(&weights, &vec![1; weights.len()]), 0);
        for switch in 0..panel.wiring.len() {
            assert_eq!(
                weighted_sum(&weights, &super::rules::press(&panel, &panel.cubes, switch, None)),
                1
            );
        }
    }
    assert!(impossible > 20);
}
