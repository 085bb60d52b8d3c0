//! From a problem's page, as it is copied from a browser, to its description.
//!
//! ```text
//!   page ─┬─▶ examples ─┬─▶ parameters ─▶ the layout and the call ─┐
//!         │  signature ─┘        │                                 ├─▶ fitting ─▶ problem.toml
//!         └─▶ sentences ─▶ phrases ─▶ formulas ─▶ rules ───────────┘
//! ```
//!
//! Phrases are only patterns, so none is trusted: a rule is kept if all the examples keep it. A
//! sentence that is not wholly understood stays in the file as an open line.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

#![deny(clippy::print_stdout, clippy::print_stderr)]

mod examples;
mod file;
mod fitting;
mod function;
mod layout;
mod page;
mod parameters;
mod patterns;
mod phrases;
mod program;
mod signature;
mod terms;
#[cfg(test)]
mod tests;

use floodline_base::words::{Locale, Text, say};
use floodline_base::{Failure, Result};

use self::page::Page;

/// A page of any site has a few thousand.
const MOST_BYTES: usize = 200 << 10;

/// What a description is made from.
pub struct Sources<'a> {
    pub statement: Option<&'a str>,
    pub samples: &'a [Sample],
    /// The text of a solution, right or wrong, and its language as `--language` names it.
    pub program: Option<(&'a str, &'a str)>,
}

#[derive(Clone)]
pub struct Sample {
    /// What messages call it.
    pub name: String,
    pub input: String,
    pub output: Option<String>,
}

pub struct Described {
    /// That of `problem.toml`.
    pub text: String,
    pub samples: Vec<Sample>,
    /// The promises that no rule keeps.
    pub open: Vec<String>,
    pub has_guesses: bool,
    /// It comes from a site's page or example, and not from bare inputs.
    pub is_from_a_site: bool,
    /// How something doubtful was read.
    pub notes: Vec<Text>,
}

/// The file's own comments are in `locale`.
pub fn describe(sources: &Sources<'_>, locale: Locale) -> Result<Described> {
    let statement = sources.statement.unwrap_or_default();
    if statement.len() > MOST_BYTES {
        return Err(Failure::new(say!(
            "the statement is past Floodline's limit of 200 KiB",
            "문제 본문이 Floodline의 한도인 200 KiB를 넘습니다"
        )));
    }
    let page = Page::of(statement);
    let file = match examples::of_a_function(&page, sources)? {
        Some(examples) => function::describe(&page, examples, sources.program)?,
        None => program::describe(&page, sources.samples, locale)?,
    };
    Ok(file.into_described(locale))
}
