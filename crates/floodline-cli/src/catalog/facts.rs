//! What is known of a problem without running anything.

use super::Bound;
use crate::words::{Words, words};

#[derive(Debug)]
pub struct Facts {
    /// The number on the Baekjoon Online Judge.
    pub number: u32,
    pub name: &'static str,
    pub title: Words,
    pub technique: Technique,
    pub statement: Words,
    pub lesson: Words,
    /// Why a right method is usually too slow here.
    pub slow_traps: Words,
    /// An input; its output is computed.
    pub sample: &'static str,
    pub cases: Cases,
    pub bounds: &'static [Bound],
    pub limits: Limits,
    pub sizes: Sizes,
}

/// Includes `NAME.en.md` and `NAME.ko.md` from the calling file's folder.
macro_rules! page {
    ($name:literal) => {
        $crate::words::words(
            include_str!(concat!($name, ".en.md")),
            include_str!(concat!($name, ".ko.md")),
        )
    };
}
pub(crate) use page;

/// In the order to learn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    ShortestPath,
    Regions,
    ManySources,
    TwoFronts,
    ChoicesAndSearch,
    States,
}

impl Technique {
    pub fn title(self) -> Words {
        match self {
            Self::ShortestPath => words("A shortest path", "최단 경로"),
            Self::Regions => words("Connected regions", "연결 요소"),
            Self::ManySources => words("Many sources at once", "시작점이 여러 개인 탐색"),
            Self::TwoFronts => words("Two fronts at once", "두 가지가 동시에 퍼지는 탐색"),
            Self::ChoicesAndSearch => words("A search for each choice", "조합마다 탐색하기"),
            Self::States => words("Search over states", "상태 공간 탐색"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Cases {
    One,
    /// The first line gives their number.
    Counted(Bound),
}

/// How the contest runs a program.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For C and C++. Other languages get more, by the site's rule.
    pub seconds: f64,
    pub megabytes: u64,
    /// The languages for which the problem sets its own time, and its own memory.
    pub own_seconds: &'static [(&'static str, f64)],
    pub own_megabytes: &'static [(&'static str, u64)],
    /// The files that the original contest had programs read and write.
    pub own_files: Option<(&'static str, &'static str)>,
}

impl Limits {
    pub const fn new(seconds: f64, megabytes: u64) -> Self {
        Self { seconds, megabytes, own_seconds: &[], own_megabytes: &[], own_files: None }
    }
}

/// The sizes that a problem's generators take: usually a grid's side.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    /// The contest's lower bound.
    pub least: usize,
    /// Up to here, a person can follow an input by eye.
    pub tiny: usize,
    /// Up to here, a plain Python solution takes a fraction of a second.
    pub middle: usize,
    /// The contest's upper bound.
    pub most: usize,
    /// The largest that Floodline reads.
    pub limit: usize,
}
