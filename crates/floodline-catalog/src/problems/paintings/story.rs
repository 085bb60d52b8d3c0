//! The paintings fill one by one, each with its area: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::Board;
use floodline_problem::story::Story;

use crate::shared::patches::{self, DOWN_AND_RIGHT, EIGHT, FOUR};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// What the maximum starts as.
    NoPainting(#[serde(skip)] &'static str),
    LoneCellIsZero,
    FirstCellTwice,
    DiagonalsJoin,
    DownAndRightOnly,
}

pub fn tell(sheet: &Board, wrong: Option<Rule>) -> Result<Story> {
    let moves = match wrong {
        Some(Rule::DiagonalsJoin) => EIGHT,
        Some(Rule::DownAndRightOnly) => DOWN_AND_RIGHT,
        _ => FOUR,
    };
    let names = [words("blank", "빈칸"), words("painted", "색칠한 칸"), words("painting", "그림")];
    let (mut story, filling) = patches::fill(sheet, moves, names)?;
    let areas = filling.regions.iter().map(|region| match wrong {
        Some(Rule::LoneCellIsZero) if region.size == 1 => 0,
        Some(Rule::FirstCellTwice) if region.size > 1 => region.size + 1,
        _ => region.size,
    });
    patches::label(&mut story, &filling, words("its area", "그림의 넓이"), areas.clone());
    let (count, paintings) = (areas.len(), counted(areas.len(), "painting"));
    let (finding, largest) = match (areas.max(), wrong) {
        (Some(area), _) => (
            say!(
                "The sheet has {paintings}, and the largest area is {area}",
                "그림은 {count}개이고 가장 넓은 것은 {area}칸입니다"
            ),
            area.to_string(),
        ),
        (None, Some(Rule::NoPainting(first))) => (
            say!("The maximum never changes", "최댓값이 한 번도 바뀌지 않습니다"),
            first.to_owned(),
        ),
        (None, _) => (say!("There is no painting", "그림이 없습니다"), "0".to_owned()),
    };
    Ok(story.conclude_from(filling.end, finding, format!("{count}\n{largest}")))
}
