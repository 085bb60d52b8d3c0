//! The moves of every board that can be solved, by one plain search back from the solved one.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use super::{SOLVED, Tiles};

pub fn onward(board: Tiles) -> impl Iterator<Item = Tiles> {
    let gap = board.iter().position(|&tile| tile == 0).unwrap();
    let beside = (0..9usize)
        .filter(move |place| (place / 3).abs_diff(gap / 3) + (place % 3).abs_diff(gap % 3) == 1);
    beside.map(move |place| {
        let mut next = board;
        next.swap(gap, place);
        next
    })
}

pub static MOVES: LazyLock<HashMap<Tiles, usize>> = LazyLock::new(|| {
    let (mut moves, mut queue) = (HashMap::from([(SOLVED, 0)]), VecDeque::from([(SOLVED, 0)]));
    while let Some((board, count)) = queue.pop_front() {
        for next in onward(board) {
            moves.entry(next).or_insert_with(|| {
                queue.push_back((next, count + 1));
                count + 1
            });
        }
    }
    moves
});

#[test]
fn the_hardest_boards_are_among_the_tests() {
    assert_eq!(MOVES.values().max(), Some(&super::LONGEST));
    assert!(super::generate::HARDEST.iter().all(|board| MOVES[board] == super::LONGEST));
}
