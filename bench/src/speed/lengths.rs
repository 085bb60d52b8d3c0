//! Checks fields and paths on whole maps against a plain Dijkstra, which is another library's and
//! has its own rules for steps.

use floodline::{Cell, Grid, Neighbours, Terrain};
use pathfinding::prelude::dijkstra_reach;

use super::Options;
use super::jobs::{Steps, noisy, search_with};
use super::maps::{self, Random};
use crate::Result;
use crate::table::Table;

const STARTS: usize = 3;
const GOALS: usize = 100;

const RULES: [Steps; 5] = [
    Steps::FOUR,
    Steps(Neighbours::Eight, 1, 1),
    Steps::CUTTING,
    Steps(Neighbours::EightNoCutting, 2, 3),
    Steps::NO_CUTTING,
];

pub fn run(options: &Options) -> Result<()> {
    println!("\nFields and paths that equal a plain Dijkstra's, with costs of 1 and of 1 to 9.\n");
    let table = Table::start(&["Map", "Fields", "Paths"]);
    for (name, open) in options.maps(&[50])? {
        let (mut random, mut fields) = (Random::new(5), 0);
        for terrain in [Terrain::new(Grid::new(open.clone())), noisy(&open)?] {
            for rules in RULES {
                for start in maps::scattered(&open, STARTS, &mut random) {
                    check(&terrain, rules, start, &mut random)
                        .map_err(|error| format!("{name}, {rules:?}, from {start:?}: {error}"))?;
                    fields += 1;
                }
            }
        }
        table.row(&[name, fields.to_string(), (fields * GOALS).to_string()]);
    }
    Ok(())
}

/// `None` if there is no such step.
fn step_cost(terrain: &Terrain, rules: Steps, from: Cell, to: Cell) -> Option<u32> {
    let Steps(neighbours, side, diagonal) = rules;
    let is_cut = terrain.cost((from.0, to.1)) == 0 || terrain.cost((to.0, from.1)) == 0;
    let factor = match (from.0.abs_diff(to.0), from.1.abs_diff(to.1), neighbours) {
        (0, 1, _) | (1, 0, _) => side,
        (1, 1, Neighbours::Eight) => diagonal,
        (1, 1, Neighbours::EightNoCutting) if !is_cut => diagonal,
        _ => return None,
    };
    Some(u32::from(terrain.cost(to)) * u32::from(factor)).filter(|&cost| cost > 0)
}

/// Checks the field from `start`, and the paths to [`GOALS`] cells.
fn check(terrain: &Terrain, rules: Steps, start: Cell, random: &mut Random) -> Result<()> {
    let steps = |&from: &Cell| {
        let around = move |turn: usize| {
            ((from.0 + turn / 3).wrapping_sub(1), (from.1 + turn % 3).wrapping_sub(1))
        };
        (0..9).map(around).filter_map(move |to| Some((to, step_cost(terrain, rules, from, to)?)))
    };
    let reached: Vec<_> =
        dijkstra_reach(&start, steps).map(|it| (it.node, it.total_cost)).collect();

    let mut search = search_with(rules);
    let field = search.distances(terrain, [start])?;
    if field.as_slice().iter().filter(|&&cost| cost != u32::MAX).count() != reached.len()
        || reached.iter().any(|&(cell, cost)| field.get(cell) != Some(cost))
    {
        return Err("the field differs".into());
    }

    // The cells come in order of cost, so every other goal is a near one.
    for among in [reached.len(), reached.len().min(2000)].into_iter().cycle().take(GOALS) {
        let (goal, least) = reached[random.below(among)];
        let way = search.path(terrain, [start], goal)?.found().ok_or("a path is missing")?;
        let cells = way.path.cells();
        let spent = cells.windows(2).map(|step| step_cost(terrain, rules, step[0], step[1])).sum();
        if (cells[0], cells[cells.len() - 1], way.cost, spent) != (start, goal, least, Some(least))
        {
            return Err(format!("the path to {goal:?} does not cost {least}").into());
        }
    }
    Ok(())
}
