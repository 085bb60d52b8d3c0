//! The estates fill one by one, and their sizes are put in order: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{say, words};
use floodline_problem::Board;
use floodline_problem::story::{Story, some_of};

use super::lines;
use crate::shared::patches::{self, DOWN_AND_RIGHT, EIGHT, FOUR};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    LoneHouseIsZero,
    FirstHouseTwice,
    DiagonalsJoin,
    DownAndRightOnly,
    Unsorted,
    SortedAsText,
    EqualSizesMerged,
}

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let moves = match wrong {
        Some(Rule::DiagonalsJoin) => EIGHT,
        Some(Rule::DownAndRightOnly) => DOWN_AND_RIGHT,
        _ => FOUR,
    };
    let (mut story, filling) = patches::fill(
        map,
        moves,
        [words("bare ground", "빈 땅"), words("house", "집"), words("estate", "단지")],
    )?;
    let counted = |size| match wrong {
        Some(Rule::LoneHouseIsZero) if size == 1 => 0,
        Some(Rule::FirstHouseTwice) if size > 1 => size + 1,
        _ => size,
    };
    let mut sizes: Vec<_> = filling.regions.iter().map(|region| counted(region.size)).collect();
    patches::label(&mut story, &filling, words("its houses", "집의 수"), sizes.iter().copied());
    match wrong {
        Some(Rule::Unsorted) => {}
        Some(Rule::SortedAsText) => sizes.sort_by_key(usize::to_string),
        _ => sizes.sort_unstable(),
    }
    if wrong == Some(Rule::EqualSizesMerged) {
        sizes.dedup();
    }
    let (count, listed) = (sizes.len(), some_of(&sizes));
    let conclusion = if sizes.is_empty() {
        say!("There is no house: the answer is 0.", "집이 없습니다. 답은 0입니다.")
    } else {
        say!(
            "The answer is the count, {count}, and then the sizes: {listed}.",
            "답은 단지 수 {count}, 그리고 집의 수 {listed}입니다.",
            listed
        )
    };
    Ok(story.conclude(filling.end, conclusion, lines(&sizes)))
}
