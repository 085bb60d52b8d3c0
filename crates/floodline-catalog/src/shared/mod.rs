//! What related problems share. Each of them still has a folder of its own, with its data files.

pub mod chase;
pub mod escape;
pub mod graph;
pub mod lab;
pub mod line;
pub mod misread;
pub mod patches;
pub mod ripening;
pub mod route;
pub mod stack;

/// Down and right.
pub const KNIGHT_JUMPS: &[(isize, isize)] =
    &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
