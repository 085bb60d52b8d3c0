//! What is known of a problem without running anything.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use floodline_base::Result;
use floodline_base::words::{Locale, Text};
use serde::Deserialize;

use crate::{ProblemFile, Site};

#[derive(Clone, Debug)]
pub struct Facts {
    /// On the Baekjoon Online Judge.
    pub number: Option<u32>,
    pub name: String,
    pub title: Text,
    /// Inputs; their outputs are computed.
    pub samples: Vec<String>,
    /// Its input, line by line, where no statement gives that.
    pub layout: Option<String>,
    /// The name of its folder among the saved failures.
    pub archive_name: String,
    /// Its page on the site.
    pub link: Option<String>,
    pub authority: Authority,
    /// The file of each reference solution.
    pub references: Vec<String>,
    /// What a verdict rests on, if that is not Floodline alone.
    pub rests_on: Option<Text>,
    /// What no run can cover.
    pub gaps: Vec<Gap>,
    pub limits: Limits,
    pub site: &'static Site,
}

/// Who says what the right output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    /// Floodline's own solver, or what a package brings.
    Published,
    /// The user's own reference, which may be slow or wrong.
    User,
    /// There is no reference, so only the answers in files are known.
    Nobody,
}

/// Something that a pass does not show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Only the inputs that the user chose were run.
    Chosen,
    /// The one input breaks this bound, so its run has no verdict.
    OutOfBounds(Text),
    /// Most outputs were not checked, for this reason.
    Answers(Text),
    /// The budget left no time for about this many tests.
    Budget(usize),
    /// Large inputs were not tried.
    Size(Text),
    /// Some other tests did not run, or the site may judge a run differently.
    Doubt(Text),
}

/// How the contest runs a program.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// For C and C++. Other languages get more, by the site's rule.
    pub seconds: f64,
    pub megabytes: u64,
    /// The languages for which the problem sets its own time, and its own memory.
    pub own_seconds: BTreeMap<String, f64>,
    pub own_megabytes: BTreeMap<String, u64>,
    pub contest_files: Option<ContestFiles>,
    /// The problem names no time limit, so `seconds` stands in.
    pub is_time_guessed: bool,
    pub output_megabytes: Option<u64>,
}

/// The files that the original contest had programs read and write, in place of the standard
/// streams.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContestFiles {
    pub input: String,
    pub output: String,
}

impl Facts {
    /// Whether a new input would get a right answer.
    pub fn has_answers(&self) -> bool {
        self.authority != Authority::Nobody
    }

    /// The label, and the title if that says more.
    pub fn heading(&self, locale: Locale) -> String {
        match self.title.get(locale) {
            title if title == self.name => self.label(),
            title => format!("{}: {title}", self.label()),
        }
    }

    /// The number and the name, as far as it has both.
    pub fn label(&self) -> String {
        match self.number.filter(|number| number.to_string() != self.name) {
            Some(number) => format!("{number} {}", self.name),
            None => self.name.clone(),
        }
    }
}

impl Limits {
    /// What a limit may be.
    pub const SECONDS: RangeInclusive<f64> = 0.001..=600.0;
    pub const MEGABYTES: RangeInclusive<u64> = 1..=1 << 20;

    /// Leaves `contest_files` alone: those get written, so only a built-in problem names them.
    pub fn take_from(
        file: &mut ProblemFile<'_>,
        site: &Site,
        is_language: fn(&str) -> bool,
    ) -> Result<Self> {
        const GUESSED: (f64, u64) = (2.0, 256);
        let (usual_seconds, usual_megabytes) = site.usual_limits.unwrap_or(GUESSED);
        let seconds = file.take_within("time_limit", Self::SECONDS)?;
        Ok(Self {
            seconds: seconds.unwrap_or(usual_seconds),
            is_time_guessed: seconds.is_none() && site.usual_limits.is_none(),
            megabytes: file
                .take_within("memory_limit", Self::MEGABYTES)?
                .unwrap_or(usual_megabytes),
            own_seconds: file.take_by_language("time_limit_for", Self::SECONDS, is_language)?,
            own_megabytes: file.take_by_language(
                "memory_limit_for",
                Self::MEGABYTES,
                is_language,
            )?,
            ..Self::default()
        })
    }
}

/// One size of an input, such as its N.
#[derive(Clone, Debug, PartialEq)]
pub struct Size {
    pub name: String,
    pub value: i128,
    pub bound: i128,
}

impl Size {
    /// Half of the bound shows nearly all that the bound would, and some rules allow no more.
    pub fn is_reached(&self) -> bool {
        2 * self.value >= self.bound
    }
}

/// The sizes that a problem's generators take: usually a grid's side.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    /// The contest's lower bound.
    pub least: usize,
    /// Up to here, a person can follow an input by eye.
    pub tiny: usize,
    /// Up to here, a plain Python solution takes a fraction of a second.
    pub middle: usize,
    /// The contest's upper bound, unless the size `is_effort`.
    pub most: usize,
    /// The largest that `gen` makes.
    pub limit: usize,
    /// The size is no number in the input, but how well it is scrambled, so any size is legal.
    #[serde(default)]
    pub is_effort: bool,
}
