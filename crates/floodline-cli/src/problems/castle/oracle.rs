//! A plain fill from each cell that is left.

use super::plan::{Edge, Plan};
use crate::catalog::Board;

/// The room of each cell and the size of each room, once a wall is `gone`.
pub fn rooms(plan: &Plan, gone: Option<Edge>) -> (Board<usize>, Vec<usize>) {
    let (mut rooms, mut sizes) =
        (Board::filled(plan.size().rows, plan.size().columns, usize::MAX), Vec::new());
    for seed in rooms.cells() {
        let (mut stack, mut size) = (vec![seed], 0);
        while let Some(cell) = stack.pop() {
            if rooms[cell] == usize::MAX {
                (rooms[cell], size) = (sizes.len(), size + 1);
                let is_open = |edge| !plan.has_wall(edge) || Some(edge) == gone;
                stack.extend(
                    rooms
                        .neighbours(cell)
                        .filter(|&next| is_open((cell.min(next), cell.max(next)))),
                );
            }
        }
        sizes.extend((size > 0).then_some(size));
    }
    (rooms, sizes)
}
