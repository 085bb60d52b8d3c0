//! The picture as each of the two sees it, with its regions numbered one by one: rightly, or by a
//! wrong rule.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::Board;
use floodline_problem::story::{Filling, Ink, Key, Story, only, place};

use crate::shared::patches::{EIGHT, FOUR};

const LEGEND: &[(u8, Key)] = &[
    (b'R', Key::fill(words("red", "빨강"), Ink::Red, 'R')),
    (b'G', Key::fill(words("green", "초록"), Ink::Green, 'G')),
    (b'B', Key::fill(words("blue", "파랑"), Ink::Sky, 'B')),
];
const ALIKE: Key = Key::fill(words("red or green", "빨강 또는 초록"), Ink::Yellow, 'Y');
/// After this many in a picture, the rest are numbered together.
const IN_TURN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MarksKept,
    OneWayBlind,
    DiagonalsJoin,
}

/// With all three colours, and colour-blind.
pub fn fillings(picture: &Board, wrong: Option<Rule>) -> [Filling; 2] {
    let moves = if wrong == Some(Rule::DiagonalsJoin) { EIGHT } else { FOUR };
    [false, true].map(|is_blind| {
        let looks_like = move |seed: u8, other: u8| match (seed, other) {
            (b'R', b'G') => is_blind,
            (b'G', b'R') => is_blind && wrong != Some(Rule::OneWayBlind),
            _ => seed == other,
        };
        let onward = |seed: Cell, cell: Cell| {
            picture.moves(cell, moves).filter(move |&it| looks_like(picture[seed], picture[it]))
        };
        let is_skipped = is_blind && wrong == Some(Rule::MarksKept);
        Filling::by_seed(picture.shape(), picture.cells().filter(|_| !is_skipped), onward)
    })
}

pub fn tell(picture: &Board, wrong: Option<Rule>) -> Result<Story> {
    let headings = [say!("Three colours", "세 가지 색"), say!("Colour-blind", "적록색약")];
    let mut story = Story::on_copies(picture, LEGEND, 2)?.in_panels(headings);
    picture.find_any(b"RG").for_each(|cell| story.lay(ALIKE, story.in_panel(1, cell)));
    let opening = say!(
        "Count the regions twice: as they are, and with red and green as one colour.",
        "구역을 두 번 셉니다. 한 번은 그대로, 한 번은 빨강과 초록을 같은 색으로 봅니다."
    );
    story.narrate(only(0), opening);

    let (fillings, mut first) = (fillings(picture, wrong), 1);
    for (panel, filling) in fillings.iter().enumerate() {
        for cell in picture.cells() {
            let (Some(label), shown) = (filling.labels[cell], story.in_panel(panel, cell)) else {
                continue;
            };
            let key = story.terrain[usize::from(story.ground[shown])];
            story.change(key, shown, Some(label + 1), first + label.min(IN_TURN as u32));
        }
        for (number, region) in (1..).zip(&filling.regions).take(IN_TURN) {
            let (from, size, cells) =
                (place(region.seed), region.size, counted(region.size, "cell"));
            let sentence = say!(
                "it starts at {from}, and has {cells}.",
                "{from}에서 시작하는 {size}칸입니다."
            );
            story.tick(only(first), say!("region {number}", "{number}번 구역"), sentence);
            first += 1;
        }
        if filling.regions.len() > IN_TURN {
            let alike =
                say!("each is numbered in the same way.", "모두 같은 방법으로 번호를 붙입니다.");
            story.tick(only(first), say!("the rest", "나머지"), alike);
            first += 1;
        }
    }
    let [seeing, blind] = fillings.map(|filling| filling.regions.len());
    let regions = counted(seeing, "region");
    let finding = say!(
        "The picture has {regions} in three colours, and {blind} in two",
        "구역은 세 가지 색으로 보면 {seeing}개, 두 가지 색으로 보면 {blind}개입니다"
    );
    Ok(story.conclude_from(first, finding, format!("{seeing} {blind}")))
}
