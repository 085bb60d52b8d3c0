//! One panel in characters, with its rulers and fences.

use anstyle::{AnsiColor, Style};
use floodline::Cell;
use floodline_problem::story::{Form, Ink, Key, Panel, Story};
use itertools::Itertools;
use textwrap::core::display_width;

use crate::geometry::rulers;
use crate::lettering::Letter;
use crate::prose::{STRONG, styled};

const DIM: Style = Style::new().dimmed();

/// From the most telling way to draw a board to the narrowest.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Numbers,
    Glyphs,
    Tight,
}

pub struct Block {
    pub title: Option<String>,
    pub lines: Vec<String>,
    /// Those whose glyphs it uses.
    pub keys: Vec<Key>,
}

impl Block {
    /// `None` if the detail leaves no room for something on the board.
    pub fn new(
        story: &Story,
        panel: &Panel,
        title: Option<String>,
        detail: Detail,
        letter: impl Fn(Cell) -> Letter,
    ) -> Option<Self> {
        let (columns, fences, rulers) = (story.ground.columns(), story.fence_set(), rulers(story));
        let letters =
            itertools::iproduct!(panel.rows.clone(), 0..columns).map(letter).collect_vec();
        let mut longest = letters.iter().map(|letter| letter.text.len()).max().unwrap_or(1);
        if detail == Detail::Tight && (longest > 1 || !fences.is_empty()) {
            return None;
        }
        if let (Some([_, across]), Detail::Numbers) = (&rulers, detail) {
            longest = longest.max(across.label(columns - 1).len());
        }
        // A way on between two numbers would run them together.
        let is_crowded = letters.iter().any(|it| it.beside.is_some() && it.paint.number.is_some());
        let lead = usize::from(!fences.is_empty() || is_crowded && detail == Detail::Numbers);
        let pitch =
            lead + longest + usize::from(detail != Detail::Tight) + usize::from(!fences.is_empty());
        let margin = rulers.as_ref().map_or(0, |it| it[0].label(panel.rows.len() - 1).len() + 2);

        let mut lines = Vec::new();
        if let Some([_, across]) = &rulers {
            let number = |column| {
                let label = across.label(column);
                let last_digits = &label[label.len().saturating_sub(longest)..];
                format!("{:pitch$}", format!("{last_digits:>0$}", lead + longest))
            };
            let numbers: String = (0..columns).map(number).collect();
            lines.push(styled(DIM, format!("{:margin$}{}", "", numbers.trim_end())));
        }
        for (row, letters) in panel.rows.clone().zip(letters.chunks(columns)) {
            let mut line = rulers.as_ref().map_or(String::new(), |[down, _]| {
                styled(DIM, format!("{:>1$}  ", down.label(row - panel.rows.start), margin - 2))
            });
            let is_fenced = |column: usize, other: Cell| fences.contains(&((row, column), other));
            for (column, letter) in letters.iter().enumerate() {
                line += &cell_text(letter, lead + longest, detail);
                if !fences.is_empty() {
                    line.push(if is_fenced(column, (row, column + 1)) { '|' } else { ' ' });
                }
            }
            lines.push(line);
            if !fences.is_empty() && row + 1 < panel.rows.end {
                let edge = |column| {
                    if is_fenced(column, (row + 1, column)) { "-" } else { " " }.repeat(pitch - 1)
                };
                lines.push(" ".repeat(margin) + &(0..columns).map(edge).join("+"));
            }
        }
        let shown = |letter: &Letter| {
            let key = letter.mark.unwrap_or(letter.paint.key);
            let is_glyph = !key.form.is_line() && letter.text.starts_with(key.glyph);
            [
                (is_glyph || key.form == Form::Trail).then_some(key),
                letter.beside.map(|(key, _)| key),
            ]
        };
        let fence = story.fences.iter().filter(|_| !fences.is_empty()).map(|fences| fences.key);
        let keys = letters.iter().flat_map(shown).flatten().chain(fence).collect();
        Some(Self { title, lines, keys })
    }

    pub fn width(&self) -> usize {
        let lines = self.title.iter().chain(&self.lines);
        lines.map(|line| display_width(line.trim_end())).max().unwrap_or(0)
    }
}

fn cell_text(letter: &Letter, width: usize, detail: Detail) -> String {
    let key = letter.mark.unwrap_or(letter.paint.key);
    let text = styled(style(key), format!("{:>width$}", letter.text));
    match (letter.beside.map(|(key, glyph)| styled(style(key).bold(), glyph)), detail) {
        (beside, Detail::Tight) => beside.unwrap_or(text),
        (beside, _) => text + beside.as_deref().unwrap_or(" "),
    }
}

/// The terminal's own colours, which suit its background whatever that is.
pub fn style(key: Key) -> Style {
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
