//! The patches fill one by one, on the field as a program sees it: rightly, or by a wrong rule.

use super::{Cabbages, Field};
use crate::catalog::story::Story;
use crate::catalog::{Problem, limits};
use crate::failure::Result;
use crate::problems::kin::patches::{self, BARE, Steps, TAKEN};
use crate::words::{counted, say, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    FieldLeftOver,
    VisitedLeftOver,
    CountLeftOver,
    SidesSwapped,
    Diagonals,
    DownAndRightOnly,
}

pub fn tell(field: &Field, earlier: &[Field], wrong: Option<Rule>) -> Result<Story> {
    limits::check_story(field.rows, field.columns)?;
    let (own, old) = (field.cabbages.iter(), earlier.iter().flat_map(|field| &field.cabbages));
    let map = match wrong {
        Some(Rule::FieldLeftOver) => field.map(own.chain(old)),
        Some(Rule::VisitedLeftOver) => {
            let (mut map, visited) = (field.map(own), field.map(old));
            visited.find(TAKEN).for_each(|cell| map[cell] = BARE);
            map
        }
        Some(Rule::SidesSwapped) => {
            field.map(own.filter(|cell| cell.0 < field.columns && cell.1 < field.rows))
        }
        _ => field.map(own),
    };
    let steps = match wrong {
        Some(Rule::Diagonals) => Steps::WithDiagonals,
        Some(Rule::DownAndRightOnly) => Steps::DownAndRight,
        _ => Steps::Four,
    };
    let mut before = 0;
    for field in earlier.iter().filter(|_| wrong == Some(Rule::CountLeftOver)) {
        before += Cabbages::solve(field)?.witness.map_or(0, |witness| witness.regions.len());
    }
    let (mut story, filling) =
        patches::fill(&map, steps, [words("cabbage", "배추"), words("patch", "덩어리")])?;
    patches::label(&mut story, &filling, words("the count so far", "지금까지 센 수"), before + 1..);
    let (count, answer) = (filling.regions.len(), before + filling.regions.len());
    let fills = counted(count, "fill");
    let conclusion = say!(
        "No cabbage is left after {fills}: the answer is {answer}.",
        "{count}번 칠하면 남는 배추가 없습니다. 답은 {answer}입니다."
    );
    Ok(story.conclude(filling.end, conclusion, answer.to_string()))
}
