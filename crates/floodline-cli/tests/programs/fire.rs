//! A learner's solution to `fire`. The argument `queue-left-over` switches that bug on.

use std::collections::VecDeque;

fn main() {
    let keeps_queue = std::env::args().any(|argument| argument == "queue-left-over");
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = text.split_whitespace().skip(1);
    let mut queue: VecDeque<(usize, usize, u32, u8)> = VecDeque::new();
    while let (Some(width), Some(height)) = (tokens.next(), tokens.next()) {
        let (width, height): (usize, usize) = (width.parse().unwrap(), height.parse().unwrap());
        let mut map: Vec<Vec<u8>> = tokens.by_ref().take(height).map(Vec::from).collect();
        if !keeps_queue {
            queue.clear();
        }
        for who in *b"*@" {
            let cells =
                (0..height).flat_map(|row| (0..width).map(move |column| (row, column, 0, who)));
            queue.extend(cells.filter(|&(row, column, ..)| map[row][column] == who));
        }
        let mut answer = "IMPOSSIBLE".to_owned();
        while let Some((row, column, time, who)) = queue.pop_front() {
            let around = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            let is_inside = |&(row, column): &(usize, usize)| row < height && column < width;
            if who == b'@' && !around.iter().all(is_inside) {
                answer = (time + 1).to_string();
                break;
            }
            for (row, column) in around.into_iter().filter(is_inside) {
                if ![b'#', b'*', who].contains(&map[row][column]) {
                    map[row][column] = who;
                    queue.push_back((row, column, time + 1, who));
                }
            }
        }
        println!("{answer}");
    }
}
