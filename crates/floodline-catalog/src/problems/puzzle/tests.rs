use floodline_problem::plain::PlainSearch;

use super::generate::HARDEST;
use super::rules::{BOARDS, inversions, number_of, numbered, place_of, slid, slides};
use super::{LONGEST, SOLVED, Tiles};

pub fn slid_by_the_statement(board: Tiles, &tile: &u8) -> Option<Tiles> {
    let (gap, place) = (place_of(&board, 0), place_of(&board, tile));
    ((place / 3).abs_diff(gap / 3) + (place % 3).abs_diff(gap % 3) == 1).then(|| slid(&board, tile))
}

#[test]
fn the_even_boards_can_be_solved_and_the_hardest_are_among_the_tests() {
    let onward = |number| slides(&numbered(number), None).map(|(_, next)| number_of(&next));
    let moves = PlainSearch::over(BOARDS).run([number_of(&SOLVED)], onward).times;
    assert_eq!(moves.iter().max(), Some(&Some(LONGEST as u32)));
    assert!(HARDEST.iter().all(|board| moves[number_of(board)] == Some(LONGEST as u32)));
    for (number, moves) in moves.iter().enumerate() {
        assert_eq!(moves.is_some(), inversions(&numbered(number)).is_multiple_of(2));
    }
}
