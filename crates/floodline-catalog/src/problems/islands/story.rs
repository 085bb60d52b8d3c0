//! The islands fill one by one, on the map as a program sees it: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::Board;
use floodline_problem::story::{Story, View};

use crate::shared::misread;
use crate::shared::patches::{self, BARE, EIGHT, FOUR, TAKEN};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    FourNeighbours,
    /// Which of the four.
    DiagonalMissing(#[serde(skip)] usize),
    SidesSwapped,
    VisitedLeftOver,
}

pub fn tell(map: &Board, earlier: &[Board], view: View<Rule>) -> Result<Story> {
    let (mut seen, mut moves) = (map.clone(), EIGHT.to_vec());
    match view.followed() {
        Some(Rule::FourNeighbours) => moves = FOUR.to_vec(),
        Some(Rule::DiagonalMissing(which)) => drop(moves.remove(FOUR.len() + which)),
        Some(Rule::SidesSwapped) => seen = misread::with_sides_swapped(map),
        Some(Rule::VisitedLeftOver) => {
            let visited = earlier.iter().flat_map(|old| old.find(TAKEN));
            visited.filter(|&cell| map.holds(cell)).for_each(|cell| seen[cell] = BARE);
        }
        None => {}
    }
    if view.compared() == Some(Rule::SidesSwapped) {
        seen = misread::squared(&seen);
    }
    let names = [words("sea", "바다"), words("land", "땅"), words("island", "섬")];
    let (mut story, filling) = patches::fill(&seen, &moves, names)?;
    patches::label(&mut story, &filling, words("the count so far", "지금까지 센 수"), 1..);
    let (count, searches) = (filling.regions.len(), counted(filling.regions.len(), "search"));
    let finding = match count {
        0 => say!("There is no land to search from", "탐색을 시작할 땅이 없습니다"),
        _ => say!("No land is left after {searches}", "{count}번 탐색하면 남는 땅이 없습니다"),
    };
    Ok(story.conclude_from(filling.end, finding, count.to_string()))
}
