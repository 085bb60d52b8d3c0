//! Why an answer is what it is, as plain data: a problem writes a [`Story`], and every renderer
//! reads it.
//!
//! A story holds no frames. Each thing in it says at which steps it shows, and a spread keeps one
//! time for each cell, so half a million steps cost no more than five. From the bottom up, a step
//! is drawn as:
//!
//! ```text
//! ground → the spread that came last → fills → fences → lines → other marks → text → headings
//! ```

mod frame;
mod key;
mod panels;
mod regions;

use std::fmt::Display;
use std::ops::Range;

use floodline::Cell;
use itertools::Itertools;

pub use self::frame::Paint;
pub use self::key::{Form, Ink, Key};
pub use self::panels::Panels;
pub use self::regions::Filling;
use crate::words::{Text, say};
use crate::{Board, Result, Times, limits};

/// The steps at which something shows.
pub type Steps = Range<u32>;

pub const ALWAYS: Steps = onward(0);

pub const fn onward(first: u32) -> Steps {
    first..u32::MAX
}

pub const fn only(step: u32) -> Steps {
    step..step + 1
}

/// Which story of a case is wanted.
#[derive(Clone, Copy, Debug)]
pub enum View<Rule> {
    Alone,
    /// The right rule, told so that it can be compared step by step with this wrong one, on a board
    /// of the same size.
    RightBeside(Rule),
    Wrong(Rule),
}

impl<Rule: Copy> View<Rule> {
    pub fn map<Other>(self, convert: impl FnOnce(Rule) -> Other) -> View<Other> {
        match self {
            Self::Alone => View::Alone,
            Self::RightBeside(rule) => View::RightBeside(convert(rule)),
            Self::Wrong(rule) => View::Wrong(convert(rule)),
        }
    }

    /// The wrong rule that this story follows.
    pub fn followed(self) -> Option<Rule> {
        if let Self::Wrong(rule) = self { Some(rule) } else { None }
    }

    /// The wrong rule in either pane.
    pub fn compared(self) -> Option<Rule> {
        if let Self::RightBeside(rule) | Self::Wrong(rule) = self { Some(rule) } else { None }
    }
}

pub struct Story {
    /// For each cell, an index into `terrain`.
    pub ground: Board,
    pub terrain: Vec<Key>,
    /// Whether the board is the input's map, so that its rows and columns are worth numbering (from
    /// 1).
    pub is_map: bool,
    pub spreads: Vec<Spread>,
    pub fences: Option<Fences>,
    pub lines: Vec<Line>,
    pub marks: Vec<Mark>,
    pub headings: Vec<Heading>,
    pub captions: Vec<Caption>,
    /// The step that shows the answer. Later steps look the same.
    pub last_step: u32,
    /// A few sentences that stand without the board.
    pub account: Vec<Text>,
    /// As the contest prints it.
    pub answer: String,
}

/// Cells that fill up. Where spreads overlap, the one that came last shows; in a tie, the later in
/// the list.
pub struct Spread {
    pub key: Key,
    pub times: Times,
    pub steps: Steps,
    /// A cell shows from `steps.start` plus its time. Otherwise all show from `steps.start`, with
    /// no front.
    pub is_stepwise: bool,
    /// Whether the times are worth printing in the cells.
    pub shows_times: bool,
}

pub struct Fences {
    pub key: Key,
    /// Each lies between two neighbouring cells.
    pub between: Vec<(Cell, Cell)>,
}

/// A [`Form::Trail`] or a [`Form::Link`], through the middle of its cells.
pub struct Line {
    pub key: Key,
    pub cells: Vec<Cell>,
    pub steps: Steps,
}

pub struct Mark {
    pub key: Key,
    pub cell: Cell,
    /// A few ASCII characters, shown in place of the cell's time. May be empty.
    pub text: String,
    pub steps: Steps,
}

/// The title of a part of the board. It starts at the left of its cell and runs over a row of
/// [`Key::GAP`] cells.
pub struct Heading {
    pub cell: Cell,
    pub text: Text,
}

/// The captions that share a step are joined by spaces.
pub struct Caption {
    /// `[t]` counts the caption's own steps from 1; `[0]`, `[1]`… count the cells which that spread
    /// takes in the step.
    pub template: Text,
    pub steps: Steps,
}

impl Spread {
    /// Spreads from step `first`, and shows its times.
    pub fn stepwise(key: Key, times: Times, first: u32) -> Self {
        Self { key, times, steps: onward(first), is_stepwise: true, shows_times: true }
    }

    /// An area that shows all at once.
    pub fn area(key: Key, ground: &Board, steps: Steps, holds: impl Fn(Cell) -> bool) -> Self {
        let times =
            Board::from_fn(ground.rows(), ground.columns(), |cell| holds(cell).then_some(0));
        Self { key, times, steps, is_stepwise: false, shows_times: false }
    }
}

impl Story {
    /// A story on `map`, whose symbols are drawn by `legend`. A symbol that it leaves out gets the
    /// first key.
    pub fn on_map(map: &Board, legend: &[(u8, Key)]) -> Result<Self> {
        let mut story = Self::on_table(map.rows(), map.columns())?;
        let index =
            |cell| legend.iter().position(|&(symbol, _)| symbol == map[cell]).unwrap_or(0) as u8;
        story.ground = Board::from_fn(map.rows(), map.columns(), index);
        story.terrain = legend.iter().map(|&(_, key)| key).collect();
        Ok(Self { is_map: true, ..story })
    }

    /// A story on a board of gaps, for its teller to lay out.
    pub fn on_table(rows: usize, columns: usize) -> Result<Self> {
        limits::check_story(rows, columns)?;
        Ok(Self {
            ground: Board::filled(rows, columns, 0),
            terrain: vec![Key::GAP],
            is_map: false,
            spreads: Vec::new(),
            fences: None,
            lines: Vec::new(),
            marks: Vec::new(),
            headings: Vec::new(),
            captions: Vec::new(),
            last_step: 0,
            account: Vec::new(),
            answer: String::new(),
        })
    }

    pub fn mark(&mut self, key: Key, cell: Cell, steps: Steps) {
        self.label(key, cell, "", steps);
    }

    pub fn label(&mut self, key: Key, cell: Cell, text: impl ToString, steps: Steps) {
        self.marks.push(Mark { key, cell, text: text.to_string(), steps });
    }

    pub fn trail(&mut self, key: Key, cells: Vec<Cell>, steps: Steps) {
        self.lines.push(Line { key, cells, steps });
    }

    pub fn narrate(&mut self, steps: Steps, template: Text) {
        self.captions.push(Caption { template, steps });
    }

    /// A caption that is also the next sentence of the account.
    pub fn state(&mut self, step: u32, sentence: Text) {
        self.narrate(only(step), sentence.clone());
        self.account.push(sentence);
    }

    /// Ends the story with "FINDING: the answer is ANSWER."
    pub fn conclude_from(self, last_step: u32, finding: Text, answer: String) -> Self {
        let listed = answer.replace('\n', ", ");
        let conclusion =
            say!("{finding}: the answer is {listed}.", "{finding}. 답은 {listed}입니다.", finding);
        self.conclude(last_step, conclusion, answer)
    }

    /// Ends the story. The conclusion is the caption of its last step and the end of its account.
    pub fn conclude(mut self, last_step: u32, conclusion: Text, answer: String) -> Self {
        self.state(last_step, conclusion);
        Self { last_step, answer, ..self }
    }
}

/// A cell as people count: from 1.
pub fn place((row, column): Cell) -> String {
    format!("({}, {})", row + 1, column + 1)
}

/// The first few items, and how many more there are.
pub fn some_of(items: impl IntoIterator<Item = impl Display>) -> Text {
    const SHOWN: usize = 10;
    let mut items = items.into_iter();
    let shown = items.by_ref().take(SHOWN).join(", ");
    match items.count() {
        0 => Text::same(shown),
        more => say!("{shown} and {more} more", "{shown} 외 {more}개"),
    }
}
