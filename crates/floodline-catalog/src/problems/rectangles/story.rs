//! The paper with its rectangles, and the regions that are left: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{say, words};
use floodline_problem::story::{Key, Numbering, Story, abridged};
use floodline_problem::{Board, limits};
use itertools::Itertools;

use super::{Paper, lines};
use crate::shared::patches::{self, BARE, FOUR, TAKEN};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    CornersAsCells,
    SidesSwapped,
    Unsorted,
    SortedAsText,
    LoneCellIsZero,
}

/// The cells that are left count as taken.
pub fn drawn(&Paper { rows, columns, ref rectangles }: &Paper, wrong: Option<Rule>) -> Board {
    let is_scanned = |(y, x)| wrong != Some(Rule::SidesSwapped) || x < rows && y < columns;
    let mut map = Board::from_fn(rows, columns, |cell| if is_scanned(cell) { TAKEN } else { BARE });
    let more = usize::from(wrong == Some(Rule::CornersAsCells));
    for &[x1, y1, x2, y2] in rectangles {
        let cells = itertools::iproduct!(y1..rows.min(y2 + more), x1..columns.min(x2 + more));
        cells.for_each(|cell| map[cell] = BARE);
    }
    map
}

pub fn tell(paper: &Paper, wrong: Option<Rule>) -> Result<Story> {
    limits::check_story(paper.rows, paper.columns)?;
    let map = drawn(paper, wrong);
    let legend = [
        (TAKEN, Key::floor(words("not covered", "덮이지 않은 칸"))),
        (BARE, patches::solid(words("rectangle", "직사각형"))),
    ];
    let mut story =
        Story { numbering: Numbering::Map { first: 0 }, ..Story::on_map(&map, &legend)? };
    let opening = say!(
        "The rectangles are drawn first. Rows are y and columns are x, both from 0.",
        "먼저 직사각형을 그립니다. 행이 y, 열이 x이고 둘 다 0부터 셉니다."
    );
    story.state(0, opening);
    let filling = patches::filling(&map, FOUR);
    filling.draw(&mut story, words("region", "영역"));
    patches::narrate(&mut story, &filling);

    let is_lost = |size| size == 1 && wrong == Some(Rule::LoneCellIsZero);
    let mut areas =
        filling.regions.iter().map(|it| if is_lost(it.size) { 0 } else { it.size }).collect_vec();
    patches::label(&mut story, &filling, words("its area", "영역의 넓이"), areas.iter().copied());
    match wrong {
        Some(Rule::Unsorted) => {}
        Some(Rule::SortedAsText) => areas.sort_by_key(usize::to_string),
        _ => areas.sort_unstable(),
    }
    let (count, listed) = (areas.len(), abridged(&areas.iter().join(" ")));
    let conclusion = match count {
        0 => say!("No cell is left: the answer is 0.", "남은 칸이 없습니다. 답은 0입니다."),
        _ => say!(
            "The answer is the count, {count}, and then the areas: {listed}.",
            "답은 영역의 수 {count}, 그리고 넓이 {listed}입니다."
        ),
    };
    Ok(story.conclude(filling.end, conclusion, lines(&areas)))
}
