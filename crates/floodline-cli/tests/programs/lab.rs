//! A learner's solution to `lab`. Each argument switches a bug on.

use std::collections::VecDeque;

fn has(bug: &str) -> bool {
    std::env::args().any(|argument| argument == bug)
}

fn spread(map: &[usize], side: usize, sources: Vec<usize>) -> Option<usize> {
    let (dormant_as_wall, last_row_ignored) = (has("dormant-as-wall"), has("last-row-ignored"));
    let mut times = vec![None; map.len()];
    sources.iter().for_each(|&source| times[source] = Some(0));
    let mut queue = VecDeque::from(sources);
    while let Some(at) = queue.pop_front() {
        let (row, column) = (at / side, at % side);
        let around = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        for next in around
            .into_iter()
            .filter(|cell| cell.0 < side && cell.1 < side)
            .map(|cell| cell.0 * side + cell.1)
        {
            if times[next].is_none() && (map[next] == 0 || map[next] == 2 && !dormant_as_wall) {
                times[next] = times[at].map(|time| time + 1);
                queue.push_back(next);
            }
        }
    }
    let end = map.len() - if last_row_ignored { side } else { 0 };
    (0..end).filter(|&at| map[at] == 0).try_fold(0, |latest, at| Some(times[at]?.max(latest)))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let (side, woken, map) = (numbers[0], numbers[1], &numbers[2..]);
    let viruses: Vec<usize> = (0..map.len()).filter(|&at| map[at] == 2).collect();
    let best = (0..1usize << viruses.len())
        .filter(|mask| mask.count_ones() as usize == woken)
        .map(|mask| {
            (0..viruses.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| viruses[bit]).collect()
        })
        .filter_map(|sources| spread(map, side, sources))
        .min();
    println!("{}", best.map_or(-1, |time| time as i64));
}
