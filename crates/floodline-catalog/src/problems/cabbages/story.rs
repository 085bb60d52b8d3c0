//! The patches fill one by one, on the field as a program sees it: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::limits;
use floodline_problem::story::Story;

use super::Field;
use crate::shared::patches::{self, BARE, DOWN_AND_RIGHT, EIGHT, FOUR, TAKEN};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    FieldLeftOver,
    VisitedLeftOver,
    CountLeftOver,
    SidesSwapped,
    DiagonalsJoin,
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
    let moves = match wrong {
        Some(Rule::DiagonalsJoin) => EIGHT,
        Some(Rule::DownAndRightOnly) => DOWN_AND_RIGHT,
        _ => FOUR,
    };
    let mut before = 0;
    for field in earlier.iter().filter(|_| wrong == Some(Rule::CountLeftOver)) {
        before += patches::filling(&field.map(&field.cabbages), FOUR).regions.len();
    }
    let (mut story, filling) = patches::fill(
        &map,
        moves,
        [words("bare ground", "빈 땅"), words("cabbage", "배추"), words("patch", "덩어리")],
    )?;
    patches::label(&mut story, &filling, words("the count so far", "지금까지 센 수"), before + 1..);
    let (count, answer) = (filling.regions.len(), before + filling.regions.len());
    let fills = counted(count, "search");
    let conclusion = say!(
        "No cabbage is left after {fills}: the answer is {answer}.",
        "{count}번 탐색하면 남는 배추가 없습니다. 답은 {answer}입니다."
    );
    Ok(story.conclude(filling.end, conclusion, answer.to_string()))
}
