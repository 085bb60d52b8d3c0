//! The board after each move. An impossible one shows a count that stays odd, whatever moves.

use floodline_base::Result;
use floodline_base::words::{Text, say, words};
use floodline_problem::story::{Ink, Key, Mark, Story, View, only, onward, place};
use itertools::Itertools;

use super::rules::{self, Rule};
use super::{SIDE, Tiles, fewest_slides};
use crate::method::number_or;

const TILE: Key = Key::fill(words("tile", "타일"), Ink::Sky, ' ');
const MOVED: Key = Key::fill(words("just moved", "방금 민 타일"), Ink::Orange, ' ');
const GAP: Key = Key::fill(words("gap", "빈칸"), Ink::Floor, '.');

pub fn tell(tiles: &Tiles, view: View<Rule>) -> Result<Story> {
    let right = fewest_slides(tiles)?;
    let Some(rule) = view.compared() else {
        return right.map_or_else(|| impossible(tiles), |slides| solved(tiles, &slides));
    };
    // The shorter of the two solutions is one on which the rules disagree, if they do at all.
    let wrong = rules::search(tiles, Some(rule));
    let slides = [&right, &wrong]
        .into_iter()
        .flatten()
        .min_by_key(|slides| slides.len())
        .cloned()
        .unwrap_or_default();
    let fewest = if view.followed().is_some() { wrong } else { right }.map(|slides| slides.len());
    let (story, boards) = table(tiles, &slides, view.followed())?;
    let finding = match slides.get(boards.len() - 1) {
        Some(tile) => {
            say!(
                "By this rule, tile {tile} cannot slide now",
                "이 규칙에서는 지금 {tile}번 타일을 밀 수 없습니다"
            )
        }
        None if fewest == Some(slides.len()) => say!("This counts as solved", "완성으로 봅니다"),
        None => say!("This does not count as solved", "완성으로 보지 않습니다"),
    };
    let answer = number_or("-1", fewest);
    Ok(story.conclude_from(boards.len() as u32, finding, answer))
}

fn solved(tiles: &Tiles, slides: &[u8]) -> Result<Story> {
    let ((mut story, _), answer, listed) =
        (table(tiles, slides, None)?, slides.len(), slides.iter().join(", "));
    story.account.extend((answer > 0).then(|| {
        say!("Slide the tiles in this order: {listed}.", "타일을 {listed} 순서로 밉니다.")
    }));
    let conclusion = say!(
        "The tiles are in order, and no fewer moves will do: the answer is {answer}.",
        "타일이 모두 제자리에 왔고, 이보다 적게 밀어서는 맞출 수 없습니다. 답은 {answer}입니다."
    );
    Ok(story.conclude(answer as u32 + 1, conclusion, answer.to_string()))
}

fn impossible(tiles: &Tiles) -> Result<Story> {
    let (mut board, mut slides) = (*tiles, Vec::new());
    while let Some((tile, next)) =
        rules::slides(&board, None).find(|(tile, _)| slides.len() < 3 && !slides.contains(tile))
    {
        slides.push(tile);
        board = next;
    }
    let (mut story, boards) = table(tiles, &slides, None)?;
    let counts: Vec<_> = boards.iter().map(rules::inversions).collect();
    for (step, count) in (0..).zip(&counts) {
        story.narrate(
            only(step),
            say!(
                "The number of pairs of tiles in the wrong order is {count}.",
                "순서가 뒤바뀐 타일 쌍은 {count}개입니다."
            ),
        );
    }
    let counts = counts.iter().join(", ");
    let conclusion = say!(
        "Count the pairs of tiles that are out of reading order: {counts}. A move changes that by \
         0 or 2, so it stays odd and is never 0: the answer is -1.",
        "읽는 순서로 뒤바뀐 타일 쌍의 수는 {counts}입니다. 한 번 밀면 0이나 2만큼만 바뀌므로 늘 \
         홀수이고 0이 될 수 없습니다. 답은 -1입니다."
    );
    Ok(story.conclude(boards.len() as u32, conclusion, "-1".into()))
}

/// A board for each step, as far as the rule allows the slides. Also returns those boards.
fn table(tiles: &Tiles, slides: &[u8], wrong: Option<Rule>) -> Result<(Story, Vec<Tiles>)> {
    let mut boards = vec![*tiles];
    for &tile in slides {
        let Some((_, next)) =
            rules::slides(&boards[boards.len() - 1], wrong).find(|&(other, _)| other == tile)
        else {
            break;
        };
        boards.push(next);
    }
    let heading =
        |panel| if panel == 0 { say!("Start", "처음") } else { Text::same(format!("#{panel}")) };
    let story = Story::on_table((slides.len() + 1) * SIDE, SIDE)?;
    let mut story = story.in_panels((0..=slides.len()).map(heading));
    story.terrain = vec![GAP];
    story.narrate(only(0), say!("This is the board at the start.", "처음 판입니다."));
    // A slide that the rule refuses leaves the board as it was, so that only that tile differs.
    let unmoved = boards.last().filter(|_| boards.len() <= slides.len());
    for (panel, board) in boards.iter().chain(unmoved).enumerate() {
        let (step, before) = (panel as u32, &boards[panel.saturating_sub(1)]);
        let cell_of = |index: usize| (panel * SIDE + index / SIDE, index % SIDE);
        for (index, &tile) in board.iter().enumerate() {
            let cell = cell_of(index);
            story.names.insert(cell, Text::same(place((index / SIDE, index % SIDE))));
            let from = before.iter().position(|&it| it == tile).filter(|&old| old != index);
            let (key, text) = (if from.is_some() { MOVED } else { TILE }, tile.to_string());
            let mark = Mark { key, cell, text, steps: onward(step), from: from.map(cell_of) };
            story.marks.extend((tile != 0).then_some(mark));
        }
        if board != before {
            let tile = slides[panel - 1];
            let sentence =
                say!("tile {tile} slides into the gap.", "{tile}번 타일을 빈칸으로 밉니다.");
            story.tick(only(step), say!("move {step}", "{step}번째 이동"), sentence);
        }
    }
    Ok((story, boards))
}
