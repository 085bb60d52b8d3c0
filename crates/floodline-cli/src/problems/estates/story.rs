//! The estates fill one by one, and their sizes are put in order: rightly, or by a wrong rule.

use super::lines;
use crate::catalog::Board;
use crate::catalog::story::{Story, some_of};
use crate::failure::Result;
use crate::problems::kin::patches::{self, Steps};
use crate::words::{say, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    LoneHouseIsZero,
    FirstHouseTwice,
    Diagonals,
    DownAndRightOnly,
    Unsorted,
    SortedAsText,
    EqualSizesMerged,
}

pub fn tell(map: &Board, wrong: Option<Rule>) -> Result<Story> {
    let steps = match wrong {
        Some(Rule::Diagonals) => Steps::WithDiagonals,
        Some(Rule::DownAndRightOnly) => Steps::DownAndRight,
        _ => Steps::Four,
    };
    let (mut story, filling) =
        patches::fill(map, steps, [words("house", "집"), words("estate", "단지")])?;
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
    let (count, listed) = (sizes.len(), some_of(sizes.iter().map(usize::to_string)));
    let conclusion = if sizes.is_empty() {
        say!("There is no house: the answer is 0.", "집이 없습니다. 답은 0입니다.")
    } else {
        say!(
            "The answer is the count, {count}, and then the sizes: {listed}.",
            "답은 단지 수 {count}, 그리고 집의 수 {listed}입니다."
        )
    };
    Ok(story.conclude(filling.end, conclusion, lines(&sizes)))
}
