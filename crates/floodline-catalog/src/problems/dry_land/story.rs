//! The water rises level by level, and then goes back to the best: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::story::{Filling, Ink, Key, REGION_COLOURS, Story, only};
use floodline_problem::{Board, limits};

use super::levels;
use crate::shared::patches::{self, BARE, EIGHT, FOUR, TAKEN};

const LAND: Key = Key::floor(words("land, with its height", "땅과 그 높이"));
const WATER: Key = Key::fill(words("under water", "잠긴 칸"), Ink::Blue, '~');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Whether the levels start at 1, and not at the lowest height.
    DryLevelLeftOut(#[serde(skip)] bool),
    MarksKept,
    StopsWhenFalling,
    DiagonalsJoin,
}

/// Each level that is tried, with the regions that are found there.
pub fn floods(land: &Board, wrong: Option<Rule>) -> impl Iterator<Item = (u8, Filling)> {
    let mut levels = levels(land);
    match wrong {
        Some(Rule::DryLevelLeftOut(true)) if levels[1] > 1 => levels[0] = 1,
        Some(Rule::DryLevelLeftOut(_)) => drop(levels.remove(0)),
        _ => {}
    }
    let moves = if wrong == Some(Rule::DiagonalsJoin) { EIGHT } else { FOUR };
    let (mut before, mut has_fallen) = (0, false);
    levels.into_iter().map_while(move |level| {
        let is_found = |cell| land[cell] > level && (level == 0 || wrong != Some(Rule::MarksKept));
        let dry =
            Board::from_fn(
                land.rows(),
                land.columns(),
                |it| if is_found(it) { TAKEN } else { BARE },
            );
        let filling = patches::filling(&dry, moves);
        let is_tried = !(has_fallen && wrong == Some(Rule::StopsWhenFalling));
        (has_fallen, before) = (filling.regions.len() < before, filling.regions.len());
        is_tried.then_some((level, filling))
    })
}

pub fn tell(land: &Board, wrong: Option<Rule>) -> Result<Story> {
    let mut story = Story::on_floor(land.rows(), land.columns(), LAND)?;
    let mut shown = Board::filled(land.rows(), land.columns(), LAND);
    land.cells().for_each(|cell| story.change(LAND, cell, Some(land[cell].into()), 0));
    let opening = say!(
        "Raise the water level by level, and count the dry regions each time.",
        "수위를 차례로 올리며, 그때마다 잠기지 않은 영역을 셉니다."
    );
    story.narrate(only(0), opening);
    let mut show = |story: &mut Story, (level, filling): &(u8, Filling), step: u32| {
        for cell in land.cells() {
            let is_dry = land[cell] > *level;
            let key = filling.labels[cell].map_or(if is_dry { LAND } else { WATER }, region);
            if std::mem::replace(&mut shown[cell], key) != key {
                story.change(key, cell, is_dry.then_some(land[cell].into()), step);
            }
        }
        limits::check_changes(story.changes.len())
    };

    let (mut step, mut best) = (1, None::<(u8, Filling)>);
    for flood in floods(land, wrong) {
        show(&mut story, &flood, step)?;
        let (level, count) = (flood.0, flood.1.regions.len());
        let regions = counted(count, "dry region");
        let sentence = match count {
            0 => say!("no dry region is found.", "남은 영역을 찾지 못합니다."),
            _ => say!("that leaves {regions}.", "영역이 {count}개 남습니다."),
        };
        story.tick(only(step), say!("level {level}", "수위 {level}"), sentence);
        best = best.filter(|best| best.1.regions.len() >= count).or(Some(flood));
        step += 1;
    }
    let best = best.expect("the land has a height");
    show(&mut story, &best, step)?;
    let level = best.0;
    let finding = match level {
        0 => say!(
            "No level leaves more regions than no water at all",
            "잠기지 않았을 때보다 영역이 많아지는 수위는 없습니다"
        ),
        _ => say!(
            "Level {level} leaves the most regions",
            "수위가 {level}일 때 영역이 가장 많습니다"
        ),
    };
    Ok(story.conclude_from(step, finding, best.1.regions.len().to_string()))
}

/// The blues are left to the water.
fn region(label: u32) -> Key {
    let colours = REGION_COLOURS.iter().filter(|(ink, _)| !matches!(ink, Ink::Sky | Ink::Blue));
    let count = colours.clone().count();
    let &(ink, glyph) =
        colours.into_iter().nth(label as usize % count).expect("it is below the count");
    Key::fill(words("dry region, with its heights", "잠기지 않은 영역과 그 높이"), ink, glyph)
}
