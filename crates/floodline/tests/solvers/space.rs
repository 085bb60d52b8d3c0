use std::collections::{HashMap, VecDeque};

use floodline::{Cell3, Error, Grid3, Wave3};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{scramble, seeded};

fn plain_distances(open: &[Cell3], sources: &[Cell3]) -> HashMap<Cell3, u32> {
    let mut queue: VecDeque<_> = sources.iter().map(|&source| (source, 0)).collect();
    let mut steps = HashMap::new();
    while let Some((cell @ (a, b, c), depth)) = queue.pop_front() {
        if open.binary_search(&cell).is_ok() && !steps.contains_key(&cell) {
            steps.insert(cell, depth);
            for step in [1, usize::MAX] {
                let on = |place: usize| place.wrapping_add(step);
                queue.extend(
                    [(on(a), b, c), (a, on(b), c), (a, b, on(c))].map(|it| (it, depth + 1)),
                );
            }
        }
    }
    steps
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn distances_match_a_plain_search_with_buffers_reused(
        searches in vec(([1..14_usize, 1..14_usize, 1..14_usize], 0..60_usize, vec(any::<Index>(), 0..4)), 2),
        limit in prop_oneof![Just(u32::MAX), 0..12_u32],
        seed: u64,
    ) {
        let mut wave = Wave3::new().step_limit(limit);
        for ([layers, rows, columns], blocked, picks) in searches {
            let mut all = Vec::new();
            let mut grid = Grid3::from_fn(layers, rows, columns, |cell| {
                all.push(cell);
                scramble(seed, [all.len(), 0], 100) >= blocked
            })?;
            grid.set_open(all[all.len() / 2], false)?;
            let sources: Vec<_> = picks.iter().map(|pick| *pick.get(&all)).collect();
            sources.iter().try_for_each(|&source| grid.set_open(source, true))?;
            let open: Vec<_> = all.iter().copied().filter(|&cell| grid.is_open(cell)).collect();
            let expected = plain_distances(&open, &sources);
            let field = wave.distances(&grid, sources)?;
            for (&cell, &listed) in all.iter().zip(field.as_slice()) {
                let steps = expected.get(&cell).copied().filter(|&steps| steps <= limit);
                prop_assert_eq!((field.get(cell), listed), (steps, steps.unwrap_or(u32::MAX)));
                let nearer = field.downhill(cell).and_then(|next| field.get(next));
                prop_assert_eq!(nearer, steps.and_then(|steps| steps.checked_sub(1)));
            }
            let deepest = expected.values().copied().max().unwrap_or(0);
            prop_assert_eq!((field.depth(), field.limit_reached()), (deepest.min(limit), deepest > limit));
        }
    }
}

#[test]
fn bad_shapes_and_cells_are_errors() {
    for sides @ (layers, rows, columns) in [(0, 1, 1), (1 << 10, 1 << 10, 257), (usize::MAX, 2, 2)]
    {
        assert_eq!(Grid3::from_fn(layers, rows, columns, |_| true), Err(Error::BadShape3(sides)));
    }
    let (grid, mut wave) = (Grid3::from_fn(1, 1, 2, |cell| cell.2 == 0).unwrap(), Wave3::new());
    assert_eq!(wave.distances(&grid, [(0, 0, 1)]).err(), Some(Error::Blocked3((0, 0, 1))));
    assert_eq!(wave.distances(&grid, [(1, 0, 0)]).err(), Some(Error::Outside3((1, 0, 0))));
}
