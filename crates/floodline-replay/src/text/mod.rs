//! A replay as text: each pane's account, and its last step drawn in characters that need no
//! colour.

mod block;
mod still;

use floodline_base::words::{Locale, Text, say};
use floodline_problem::story::{Key, Paint, Spread, capitalised};
use itertools::Itertools;
use textwrap::core::display_width;

use self::block::{Block, Detail, style};
pub use self::still::own_run;
use super::lettering::{Letter, Lettering, glyphs};
use super::{DIFFERENCE, Pane, Replay, legend};
use crate::prose::{STRONG, padded, styled, wrapped};

/// A taller board would scroll its account out of sight.
const MOST_ROWS: usize = 120;
const GUTTER: &str = "    ";

/// `width` is the number of columns to fill.
pub fn render(replay: &Replay, width: usize) -> String {
    let paragraph = |text: &str| wrapped("", text, width);
    let mut parts = Vec::new();
    for Pane { heading, story } in &replay.panes {
        let account = paragraph(Text::join(&story.account, " ").get(replay.locale));
        parts.push(format!("{}\n{account}", styled(STRONG, heading)));
    }
    let drawing = [Detail::Numbers, Detail::Glyphs, Detail::Tight]
        .into_iter()
        .find_map(|detail| draw(replay, detail, width));
    parts.push(drawing.unwrap_or_else(|| {
        let advice = say!(
            "The board is too large to draw here. --play and -o FILE.html show it.",
            "판이 너무 커서 여기에는 그리지 않습니다. --play나 -o FILE.html로 볼 수 있습니다."
        );
        paragraph(advice.get(replay.locale))
    }));
    parts.extend(replay.difference.iter().map(|difference| paragraph(&difference.text)));
    parts.extend(replay.notes.iter().map(|note| paragraph(note)));
    parts.join("\n\n") + "\n"
}

/// The boards and their legend, if they fit.
fn draw(replay: &Replay, detail: Detail, width: usize) -> Option<String> {
    let (rows, columns) = replay.panes.first()?.story.ground.shape();
    if columns > width || rows.div_ceil(width / columns) > MOST_ROWS {
        return None;
    }
    let mut by_pane: Vec<_> =
        replay.panes.iter().map(|pane| blocks(replay, pane, detail)).collect::<Option<_>>()?;
    let keys: Vec<_> = by_pane.iter().flatten().flat_map(|block| block.keys.clone()).collect();
    if by_pane.iter().flatten().any(|block| block.width() > width) {
        return None;
    }
    let headings = replay.panes.iter().map(|pane| styled(STRONG, &pane.heading));
    let mut parts = match &mut by_pane[..] {
        [alone] => vec![flow(alone, width)],
        [right, wrong] if right.len() == 1 && wrong.len() == 1 => {
            right.append(wrong);
            right.iter_mut().zip(headings).for_each(|(block, it)| block.lines.insert(0, it));
            vec![flow(right, width)]
        }
        _ => headings.zip(&by_pane).map(|(it, own)| it + "\n" + &flow(own, width)).collect(),
    };
    // Room for the rulers, and for the fences between rows.
    if parts.iter().any(|part| part.lines().count() > 2 * MOST_ROWS) {
        return None;
    }
    parts.push(legend_lines(keys, replay.locale, width));
    parts.retain(|part| !part.is_empty());
    Some(parts.join("\n\n"))
}

/// The last step of each panel. Where the times of two spreads would mix, each gets a board of its
/// own.
fn blocks(replay: &Replay, Pane { story, .. }: &Pane, detail: Detail) -> Option<Vec<Block>> {
    let is_timed = |spread: &&Spread| {
        detail == Detail::Numbers
            && spread.times_name.is_some()
            && spread.steps.contains(&story.last_step)
            && story.ground.cells().any(|cell| spread.times[cell].is_some())
    };
    let timed = story.spreads.iter().filter(is_timed).unique_by(|it| it.times_name).collect_vec();
    let are_mixed = timed.len() > 1;
    let lettering = Lettering::new(story, replay.last_step(), replay.difference.as_ref());
    let title = |spread: &Spread| spread.times_name.map(|it| capitalised(it.get(replay.locale)));

    let letter = |cell| lettering.letter(cell, detail == Detail::Numbers && !are_mixed);
    let panels = story.panels.iter().map(|panel| {
        let heading = panel.heading.as_ref().map(|heading| heading.get(replay.locale).to_owned());
        let times = timed.first().filter(|_| !are_mixed && replay.panes.len() == 1);
        Block::new(story, panel, heading.or_else(|| title(times?)), detail, letter)
    });
    let apart = timed.iter().filter(|_| are_mixed).map(|spread| {
        Block::new(story, &story.panels[0], title(spread), detail, |cell| {
            let (ground, number) =
                (story.terrain[usize::from(story.ground[cell])], spread.times[cell]);
            let key = number.map_or(ground, |_| spread.key);
            Letter {
                text: number.map_or(ground.glyph.to_string(), |time| time.to_string()),
                paint: Paint { key, age: Paint::AT_REST, number, later: None },
                mark: None,
                beside: letter(cell).beside.filter(|&(key, _)| key == DIFFERENCE),
            }
        })
    });
    panels.chain(apart).collect()
}

/// As many in a row as fit.
fn flow(blocks: &[Block], width: usize) -> String {
    let widest = blocks.iter().map(Block::width).max().unwrap_or(0);
    let across = ((width + GUTTER.len()) / (widest + GUTTER.len())).max(1);
    let side_by_side = |row: &[Block]| {
        let has_title = row.iter().any(|block| block.title.is_some());
        let lines = row.iter().map(|block| {
            let title = has_title.then(|| styled(STRONG, block.title.as_deref().unwrap_or("")));
            title.into_iter().chain(block.lines.iter().cloned()).collect_vec()
        });
        let lines = lines.collect_vec();
        let line = |at: usize| {
            let parts = lines.iter().map(|own| own.get(at).map_or("", |line| line.trim_end()));
            parts.map(|part| padded(part, widest)).join(GUTTER).trim_end().to_owned()
        };
        (0..lines.iter().map(Vec::len).max().unwrap_or(0))
            .map(line)
            .join("\n")
            .trim_end()
            .to_owned()
    };
    blocks.chunks(across).map(side_by_side).join("\n\n")
}

fn legend_lines(keys: Vec<Key>, locale: Locale, width: usize) -> String {
    let glyph = |key: &Key| styled(style(*key), glyphs(*key));
    let mut lines = vec![String::new()];
    for entry in legend::entries(keys, locale) {
        let item = format!("{} {}", entry.keys.iter().map(glyph).collect::<String>(), entry.name);
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = item,
            Some(line) if display_width(line) + 3 + display_width(&item) <= width => {
                *line += &format!("   {item}")
            }
            _ => lines.push(item),
        }
    }
    lines.join("\n")
}
