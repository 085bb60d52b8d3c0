//! A replay as text: each pane's account, and its last step drawn in characters that need no
//! colour.

use anstyle::{AnsiColor, Style};
use floodline::Cell;
use floodline_problem::story::{Form, Ink, Key, Paint, Spread, Story};
use floodline_problem::words::{Locale, Text, say};
use textwrap::core::display_width;

use super::lettering::{Letter, Lettering, glyphs};
use super::{DIFFERENCE, Pane, Replay, legend};
use crate::prose::{STRONG, padded, styled, wrapped};

/// A taller board would scroll its account out of sight.
const MOST_ROWS: usize = 120;
const GUTTER: &str = "    ";

/// From the most telling way to draw a board to the narrowest.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Times,
    Glyphs,
    Tight,
}

/// A drawn board, and the keys whose glyphs it uses.
struct Block {
    lines: Vec<String>,
    keys: Vec<Key>,
}

/// `width` is the number of columns to fill.
pub fn render(replay: &Replay, width: usize) -> String {
    let paragraph = |text: &str| wrapped("", text, width);
    let mut parts = Vec::new();
    for Pane { heading, story } in &replay.panes {
        parts.push(format!(
            "{}\n{}",
            styled(STRONG, heading),
            paragraph(Text::join(&story.account, " ").get(replay.locale))
        ));
    }
    let drawing = [Detail::Times, Detail::Glyphs, Detail::Tight]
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
    let ground = &replay.panes.first()?.story.ground;
    if ground.rows() > MOST_ROWS || ground.columns() > width {
        return None;
    }
    let by_pane: Vec<_> =
        replay.panes.iter().map(|pane| blocks(replay, pane, detail)).collect::<Option<_>>()?;
    let keys: Vec<_> = by_pane.iter().flatten().flat_map(|block| block.keys.clone()).collect();
    if by_pane.iter().flatten().any(|block| block.width() > width) {
        return None;
    }
    // Each pane sets its boards in a row, unless two can share one.
    let rows: Vec<Vec<Block>> = match &by_pane[..] {
        [right, wrong] if right.len() == 1 && wrong.len() == 1 => {
            vec![by_pane.into_iter().flatten().collect()]
        }
        _ => by_pane,
    };
    let mut parts: Vec<_> = rows.iter().map(|row| side_by_side(row, width)).collect();
    parts.push(legend_lines(keys, replay.locale, width));
    parts.retain(|part| !part.is_empty());
    Some(parts.join("\n\n"))
}

/// The last step. Where the times of two spreads would mix, each gets a board of its own.
fn blocks(replay: &Replay, pane: &Pane, detail: Detail) -> Option<Vec<Block>> {
    let story = &pane.story;
    let is_timed = |spread: &&Spread| {
        let has_cells = || story.ground.cells().any(|cell| spread.times[cell].is_some());
        detail == Detail::Times
            && spread.shows_times
            && spread.steps.contains(&story.last_step)
            && has_cells()
    };
    let timed: Vec<_> = story.spreads.iter().filter(is_timed).collect();
    let lettering = Lettering::new(story, replay.last_step(), replay.difference.as_ref());
    let times_of = |spread: &Spread| {
        let name = spread.key.name;
        say!("Times: {name}", "시각: {name}", name).get(replay.locale).to_owned()
    };
    let title = match timed[..] {
        _ if replay.panes.len() > 1 => pane.heading.clone(),
        [spread] => times_of(spread),
        _ => String::new(),
    };
    let mut blocks = vec![Block::new(story, replay.locale, &title, detail, |cell| {
        lettering.letter(cell, timed.len() == 1)
    })?];
    for spread in timed.iter().filter(|_| timed.len() > 1) {
        blocks.push(Block::new(story, replay.locale, &times_of(spread), detail, |cell| {
            let ground = story.terrain[usize::from(story.ground[cell])];
            let (key, time) =
                (spread.times[cell].map_or(ground, |_| spread.key), spread.times[cell]);
            let text = time.map_or(ground.glyph.to_string(), |time| time.to_string());
            let outline = lettering.letter(cell, false).outline.filter(|&key| key == DIFFERENCE);
            Letter { text, paint: Paint { key, age: None, time }, mark: None, outline }
        })?);
    }
    Some(blocks)
}

impl Block {
    /// `None` if the detail leaves no room for something on the board.
    fn new(
        story: &Story,
        locale: Locale,
        title: &str,
        detail: Detail,
        letter: impl Fn(Cell) -> Letter,
    ) -> Option<Self> {
        let (rows, columns) = (story.ground.rows(), story.ground.columns());
        let letters: Vec<_> = story.ground.cells().map(letter).collect();
        let fences = story.fence_set();
        let longest = letters.iter().map(|letter| letter.text.len()).max().unwrap_or(1);
        if detail == Detail::Tight && (longest > 1 || !fences.is_empty()) {
            return None;
        }
        let margin = if story.is_map { rows.to_string().len() + 2 } else { 0 };
        let pitch =
            longest + usize::from(detail != Detail::Tight) + usize::from(!fences.is_empty()) * 2;

        let mut lines = vec![styled(STRONG, title)];
        if story.is_map {
            let number = |column: usize| (column + 1) % 10usize.pow(longest.min(4) as u32);
            let lead = usize::from(!fences.is_empty());
            let numbers: String = (0..columns)
                .map(|at| format!("{:<pitch$}", format!("{:>1$}", number(at), longest + lead)))
                .collect();
            lines.push(styled(
                Style::new().dimmed(),
                format!("{:margin$}{}", "", numbers.trim_end()),
            ));
        }
        for (row, letters) in letters.chunks(columns).enumerate() {
            let mut headings =
                story.headings.iter().filter(|heading| heading.cell.0 == row).peekable();
            let mut line = String::new();
            if headings.peek().is_some() {
                headings.for_each(|heading| {
                    line = padded(&line, margin + heading.cell.1 * pitch) + heading.text.get(locale)
                });
                lines.push(line);
                continue;
            }
            if story.is_map {
                line = styled(Style::new().dimmed(), format!("{:>1$}  ", row + 1, margin - 2));
            }
            let is_fenced = |column: usize, other: Cell| fences.contains(&((row, column), other));
            for (column, letter) in letters.iter().enumerate() {
                let text = cell_text(letter, longest, detail);
                line += &match (fences.is_empty(), is_fenced(column, (row, column + 1))) {
                    (true, _) => text,
                    (false, fenced) => format!(" {text}{}", if fenced { '|' } else { ' ' }),
                };
            }
            lines.push(line);
            if !fences.is_empty() && row + 1 < rows {
                let edge = |column| {
                    if is_fenced(column, (row + 1, column)) { "-" } else { " " }.repeat(pitch - 1)
                };
                lines.push(
                    " ".repeat(margin) + &(0..columns).map(edge).collect::<Vec<_>>().join("+"),
                );
            }
        }
        let shown = |letter: &Letter| {
            let key = letter.mark.unwrap_or(letter.paint.key);
            [
                (key.form == Form::Trail || letter.text.starts_with(key.glyph)).then_some(key),
                letter.outline,
            ]
        };
        let fence = story.fences.iter().filter(|_| !fences.is_empty()).map(|fences| fences.key);
        Some(Self { lines, keys: letters.iter().flat_map(shown).flatten().chain(fence).collect() })
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| display_width(line.trim_end())).max().unwrap_or(0)
    }
}

fn cell_text(letter: &Letter, longest: usize, detail: Detail) -> String {
    let text = styled(
        style(letter.mark.unwrap_or(letter.paint.key)),
        format!("{:>longest$}", letter.text),
    );
    match (letter.outline.map(|key| styled(style(key).bold(), key.glyph)), detail) {
        (outline, Detail::Tight) => outline.unwrap_or(text),
        (outline, _) => text + outline.as_deref().unwrap_or(" "),
    }
}

/// The terminal's own colours, which suit its background whatever that is.
fn style(key: Key) -> Style {
    match key.ink {
        Ink::Paper | Ink::Floor | Ink::Wall => Style::new(),
        Ink::Pen => STRONG,
        Ink::Orange | Ink::Yellow => AnsiColor::Yellow.on_default(),
        Ink::Sky => AnsiColor::Cyan.on_default(),
        Ink::Green => AnsiColor::Green.on_default(),
        Ink::Blue => AnsiColor::BrightBlue.on_default(),
        Ink::Red => AnsiColor::Red.on_default(),
        Ink::Purple => AnsiColor::Magenta.on_default(),
    }
}

/// In one row if they fit, and otherwise one under the other.
fn side_by_side(blocks: &[Block], width: usize) -> String {
    let total: usize = blocks.iter().map(|block| block.width() + GUTTER.len()).sum();
    if blocks.len() > 1 && total > width + GUTTER.len() {
        return blocks
            .chunks(1)
            .map(|block| side_by_side(block, width))
            .collect::<Vec<_>>()
            .join("\n\n");
    }
    let line = |at: usize| {
        let parts = blocks.iter().map(|block| padded(block.lines[at].trim_end(), block.width()));
        parts.collect::<Vec<_>>().join(GUTTER).trim_end().to_owned()
    };
    let has_title = blocks.iter().any(|block| display_width(&block.lines[0]) > 0);
    (usize::from(!has_title)..blocks[0].lines.len()).map(line).collect::<Vec<_>>().join("\n")
}

fn legend_lines(keys: Vec<Key>, locale: Locale, width: usize) -> String {
    let glyph = |key: &Key| styled(style(*key), glyphs(*key));
    let mut lines = vec![String::new()];
    for entry in legend(keys, locale) {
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
