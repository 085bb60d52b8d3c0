//! Floodline's own limits, far past the contests' bounds.

use floodline::Outcome;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

pub const CELLS: usize = 1 << 28;
/// A story keeps several times for each cell, and a page must still open in a browser.
const STORY_CELLS: usize = 1 << 22;
pub const FILE_BYTES: u64 = 1 << 30;

pub fn too_many_cells(rows: usize, columns: usize) -> Option<Failure> {
    let fits = rows.checked_mul(columns).is_some_and(|cells| cells <= CELLS);
    (!fits).then(|| {
        Failure::new(say!(
            "a grid of {rows} × {columns} is past Floodline's limit of 2^28 cells",
            "{rows} × {columns} 격자는 Floodline의 한도인 2^28칸을 넘습니다"
        ))
    })
}

pub fn check_story(rows: usize, columns: usize) -> Result<()> {
    if rows.saturating_mul(columns) <= STORY_CELLS {
        return Ok(());
    }
    Err(too_much_to_explain(say!(
        "a board of {rows} × {columns} is past the limit of 2^22 cells for an explanation",
        "{rows} × {columns} 판은 설명할 수 있는 한도인 2^22칸을 넘습니다"
    )))
}

/// The changes to a story's board, of which each is kept.
pub fn check_changes(count: usize) -> Result<()> {
    if count <= STORY_CELLS {
        return Ok(());
    }
    Err(too_much_to_explain(say!(
        "the board changes more often than the limit of 2^22 times for an explanation",
        "판이 바뀌는 횟수가 설명할 수 있는 한도인 2^22번을 넘습니다"
    )))
}

fn too_much_to_explain(message: Text) -> Failure {
    Failure::new(message).help(say!(
        "`solve --json` gives the answer and its witness",
        "답과 그 근거는 `solve --json`으로 볼 수 있습니다"
    ))
}

pub fn file_too_large() -> Failure {
    Failure::new(say!(
        "the input is past Floodline's limit of 1 GiB",
        "입력이 Floodline의 한도인 1 GiB를 넘습니다"
    ))
}

/// A search that gave up must never pass for one that found no solution.
pub fn decided<T>(outcome: Outcome<T>) -> Result<Option<T>> {
    match outcome {
        Outcome::Found(solution) => Ok(Some(solution)),
        Outcome::Impossible => Ok(None),
        Outcome::LimitReached => Err(too_much_work()),
    }
}

pub fn too_much_work() -> Failure {
    Failure::new(say!(
        "the search reached Floodline's work limit before it could prove an answer",
        "답을 확정하기 전에 탐색이 Floodline의 작업 한도에 도달했습니다"
    ))
}

pub(crate) fn too_many_empty_lines() -> Failure {
    Failure::new(say!(
        "this asks for more than Floodline's limit of 2^22 empty lines",
        "빈 줄이 Floodline의 한도인 2^22개보다 많아집니다"
    ))
}

/// In an input that is made from a description.
pub const GENERATED_VALUES: usize = 1 << 22;

pub(crate) fn too_many_values() -> Failure {
    Failure::new(say!(
        "such an input is past Floodline's limit of 2^22 values for one that it makes",
        "Floodline이 만드는 입력의 한도인 값 2^22개를 넘습니다"
    ))
}
