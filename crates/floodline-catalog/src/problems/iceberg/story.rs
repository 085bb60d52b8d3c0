//! The ice melts year by year, and then its pieces take their colours: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::story::{Filling, Ink, Key, REGION_COLOURS, Story, only};
use floodline_problem::{Board, limits};
use itertools::Itertools;

use crate::shared::patches::{EIGHT, FOUR};

const WATER: Key = Key::fill(words("water", "바다"), Ink::Blue, '~');
const ICE: Key = Key::fill(words("ice, with its height", "얼음과 그 높이"), Ink::Floor, '#');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MeltsInPlace,
    VanishingCounts,
    OnlyOutsideWater,
    DiagonalsJoin,
}

/// The first year with another count of pieces than one, or in which nothing melts.
pub struct End {
    pub year: u32,
    pub pieces: Filling,
}

impl End {
    pub fn answer(&self, wrong: Option<Rule>) -> String {
        let count = self.pieces.regions.len();
        let counts = count > 1 || count == 0 && wrong == Some(Rule::VanishingCounts);
        if counts { self.year } else { 0 }.to_string()
    }
}

/// `watch` sees the heights after each year.
pub fn run(start: &Board, wrong: Option<Rule>, mut watch: impl FnMut(u32, &Board)) -> End {
    let moves = if wrong == Some(Rule::DiagonalsJoin) { EIGHT } else { FOUR };
    let (mut heights, mut year) = (start.clone(), 0);
    loop {
        let is_ice = |&cell: &_| heights[cell] > 0;
        let onward = |cell| heights.moves(cell, moves).filter(is_ice);
        let pieces = Filling::of(heights.shape(), heights.cells().filter(is_ice), onward);
        let next = melted(&heights, wrong);
        if pieces.regions.len() != 1 || next == heights {
            return End { year, pieces };
        }
        (heights, year) = (next, year + 1);
        watch(year, &heights);
    }
}

fn melted(before: &Board, wrong: Option<Rule>) -> Board {
    let is_outside = wrong == Some(Rule::OnlyOutsideWater);
    let sea = is_outside.then(|| before.spread(&[(0, 0)], |_, to| before[to] == 0));
    let mut after = before.clone();
    for cell in before.cells().filter(|&cell| before[cell] > 0) {
        let seen = if wrong == Some(Rule::MeltsInPlace) { &after } else { before };
        let melts = |&it: &_| seen[it] == 0 && sea.as_ref().is_none_or(|sea| sea[it].is_some());
        after[cell] =
            before[cell].saturating_sub(before.neighbours(cell).filter(melts).count() as u8);
    }
    after
}

pub fn tell(start: &Board, wrong: Option<Rule>) -> Result<Story> {
    let mut story = Story::on_floor(start.rows(), start.columns(), WATER)?;
    limits::check_changes(start.cells().map(|cell| usize::from(start[cell])).sum())?;
    let mut shown = start.clone();
    let ice = start.cells().filter(|&cell| start[cell] > 0).collect_vec();
    ice.iter().for_each(|&cell| story.change(ICE, cell, Some(start[cell].into()), 0));
    let opening = say!(
        "Each year, a cell of ice loses 1 for each side that touches water.",
        "해마다 얼음은 바다에 닿은 면의 수만큼 낮아집니다."
    );
    story.narrate(only(0), opening);

    let end = run(start, wrong, |year, heights| {
        let mut gone = 0;
        for &cell in ice.iter().filter(|&&cell| heights[cell] != shown[cell]) {
            let height = Some(heights[cell].into()).filter(|&height| height > 0);
            story.change(if height.is_some() { ICE } else { WATER }, cell, height, year);
            gone += usize::from(height.is_none());
        }
        shown = heights.clone();
        let sentence = match gone {
            0 => say!(
                "the ice gets lower, but no cell goes.",
                "얼음이 낮아지지만 사라지는 칸은 없습니다."
            ),
            1 => say!("1 cell melts away.", "1칸이 녹아 없어집니다."),
            _ => say!("{gone} cells melt away.", "{gone}칸이 녹아 없어집니다."),
        };
        story.tick(only(year), say!("year {year}", "{year}년째"), sentence);
    });

    let (End { year, pieces }, last_step) = (&end, end.year + 1);
    let colours =
        REGION_COLOURS.iter().filter(|it| !matches!(it.0, Ink::Sky | Ink::Blue)).collect_vec();
    for (cell, label) in ice.iter().filter_map(|&cell| Some((cell, pieces.labels[cell]?))) {
        let &(ink, glyph) = colours[label as usize % colours.len()];
        let key = Key::fill(words("piece, with its heights", "덩어리와 그 높이"), ink, glyph);
        story.change(key, cell, Some(shown[cell].into()), last_step);
    }
    let (count, years) = (pieces.regions.len(), counted(*year, "year"));
    let finding = match count {
        0 => say!(
            "After {years} all the ice is gone, and it never split",
            "{year}년 만에 갈라지지 않은 채 모두 녹습니다"
        ),
        1 => say!(
            "The ice melts no further, and is still one piece",
            "더 녹지 않는데 여전히 한 덩어리입니다"
        ),
        _ => say!(
            "After {years} the ice is in {count} pieces",
            "{year}년 뒤에 빙산이 {count}덩어리가 됩니다"
        ),
    };
    Ok(story.conclude_from(last_step, finding, end.answer(wrong)))
}
