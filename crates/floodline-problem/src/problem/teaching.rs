//! What Floodline can teach about a problem: its pages, its known mistakes and its stories.

use floodline_base::words::{Locale, Text, Words, words};
use floodline_base::{Result, SearchPart};

use crate::Board;
use crate::description::Values;
use crate::story::{Front, Key, Story, View};

pub struct Teaching {
    pub technique: Technique,
    pub statement: Text,
    pub lesson: Text,
    pub solutions: Vec<WorkedSolution>,
    /// The few lines of the Python solution that the lesson shows.
    pub heart: Text,
    /// Why a program that copes with small inputs is usually too slow for large ones.
    pub too_slow: Text,
    /// Why a program's time or memory usually explodes on small inputs.
    pub runaway: Text,
    pub mistakes: Vec<Mistake>,
    pub stories: Box<dyn Stories>,
    /// For a problem whose input is a map that can be painted.
    pub easel: Option<Easel>,
}

pub struct Easel {
    /// The first fills new cells.
    pub brushes: Vec<Brush>,
    pub is_square: bool,
    pub canvas: Canvas,
}

/// Turns a case into a board of [brushes](Brush), and back.
pub struct Canvas {
    /// The board's odd rows and columns lie between the map's cells. The last brush is for those.
    pub has_fences: bool,
    pub take: fn(&mut Values<'_>) -> Board,
    pub put: fn(Board, &mut Values<'_>),
}

pub struct Brush {
    /// What a cell of the board holds, and how the input spells that.
    pub value: u8,
    pub symbol: String,
    pub key: Key,
    /// A map has just one such cell, so painting moves it.
    pub is_single: bool,
}

/// A right program by the usual method.
pub struct WorkedSolution {
    /// As the judge names it.
    pub language: &'static str,
    /// The same code, with its comments in each language.
    pub source: Text,
}

/// The usual method, which can be run rightly or with a known mistake.
pub trait Stories: Send + Sync {
    /// What a program that follows the wrong rule prints for a legal input.
    fn output_by(&self, rule: WrongRule, input: &str) -> Result<String>;

    /// Whether such a program may print this. Where the rule allows many answers, it may print any.
    fn may_print(&self, rule: WrongRule, input: &str, output: &[u8]) -> Result<bool>;

    /// Why the last of `cases` has its answer. Each is a file of its own, and those before it count
    /// only where a wrong rule carries something over. A wrong rule needs legal cases.
    fn story(&self, cases: &[String], view: View<WrongRule>) -> Result<Story>;

    /// Each search that a right program may make on a small, legal case.
    fn fronts(&self, case: &str) -> Result<Vec<Front>>;
}

/// A wrong rule that learners follow.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub name: String,
    /// What the program does.
    pub what: Text,
    /// How to think about it.
    pub advice: Text,
    /// Where a program makes it, the likeliest place first.
    pub parts: Vec<SearchPart>,
    /// How many forms it takes in programs that differ harmlessly, as in the order of their moves.
    pub variants: usize,
    /// The smallest input known to show it, and what its first variant prints there.
    pub input: String,
    pub prints: String,
    /// No other legal input shows it.
    pub is_lone: bool,
}

impl Mistake {
    /// Some mistakes show so seldom that one suite holds too few inputs to name them by.
    pub const SUITES_SEARCHED: u64 = 4;

    /// With fewer inputs than this that show the mistake, a program is not said to have it.
    pub fn inputs_to_name(&self) -> usize {
        if self.is_lone { 1 } else { 3 }
    }
}

/// One form of one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongRule {
    /// An index into [`Teaching::mistakes`].
    pub mistake: usize,
    pub variant: usize,
}

impl WrongRule {
    pub fn first_variant(mistake: usize) -> Self {
        Self { mistake, variant: 0 }
    }
}

impl Teaching {
    /// The usual method, its cost, and a faster idea. Each starts with its heading.
    pub fn lesson_parts(&self, locale: Locale) -> [&str; 3] {
        let page = self.lesson.get(locale);
        let (usual, faster) = page.split_at(page.rfind("\n# ").unwrap_or(page.len()));
        let (method, cost) = usual.split_at(usual.rfind("\n# ").unwrap_or(usual.len()));
        [method, cost, faster]
    }

    /// Each mistake in each of its forms.
    pub fn wrong_rules(&self) -> impl Iterator<Item = WrongRule> {
        (0..self.mistakes.len()).flat_map(|mistake| self.variants(mistake))
    }

    pub fn variants(&self, mistake: usize) -> impl Iterator<Item = WrongRule> + use<> {
        (0..self.mistakes[mistake].variants).map(move |variant| WrongRule { mistake, variant })
    }
}

/// In the order to learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    Graphs,
    ShortestPath,
    Regions,
    ManySources,
    TwoFronts,
    ChoicesAndSearch,
    States,
    Simulation,
}

impl Technique {
    pub fn title(self) -> Words {
        match self {
            Self::Graphs => words("Walking a graph", "그래프 순회"),
            Self::ShortestPath => words("A shortest path", "최단 경로"),
            Self::Regions => words("Connected regions", "연결 요소"),
            Self::ManySources => words("Many sources at once", "시작점이 여러 개인 탐색"),
            Self::TwoFronts => words("Two fronts at once", "두 가지가 동시에 퍼지는 탐색"),
            Self::ChoicesAndSearch => words("A search for each choice", "조합마다 탐색하기"),
            Self::States => words("Search over states", "상태 공간 탐색"),
            Self::Simulation => words("Search in a simulation", "시뮬레이션 속의 탐색"),
        }
    }
}
