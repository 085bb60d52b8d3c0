//! The tests that a problem has in files, and the flags that a jury's groups of them set.

use std::collections::{BTreeMap, HashMap};

use floodline_base::text::hash;
use floodline_base::{Failure, Result, lock};
use floodline_problem::{Authority, Reader};
use itertools::Itertools;

use super::{External, described};

pub struct FixedTest {
    pub name: String,
    pub input: TextFile,
    pub answer: Option<TextFile>,
    pub is_sample: bool,
    /// A jury may show a sample, and not count it.
    pub is_judged: bool,
    pub flags: Flags,
}

/// It is read when it is needed, since a jury's data can run to gigabytes.
pub struct TextFile {
    /// What messages call it.
    pub name: String,
    pub bytes: u64,
    pub open: Box<dyn Fn() -> Result<Reader<'static>> + Send + Sync>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Flags {
    pub for_validators: Arguments,
    /// With no checker, they are for the comparer.
    pub for_checkers: Arguments,
}

/// For several programs, each of which has a name.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Arguments {
    pub for_all: Vec<String>,
    pub by_name: BTreeMap<String, Vec<String>>,
    /// The one program that is to run, if not all.
    pub only: Option<String>,
}

impl Arguments {
    /// `None` if that program is not to run.
    pub(super) fn of(&self, name: &str) -> Option<Vec<&str>> {
        let all = self.for_all.iter().chain(self.by_name.get(name).into_iter().flatten());
        self.only
            .as_ref()
            .is_none_or(|only| only == name)
            .then(|| all.map(String::as_str).collect())
    }
}

impl FixedTest {
    /// A test that counts, with no flags.
    pub fn new(name: String, input: TextFile, answer: Option<TextFile>) -> Self {
        Self { name, input, answer, is_sample: false, is_judged: true, flags: Flags::default() }
    }
}

impl TextFile {
    pub(super) fn text(&self) -> Result<String> {
        self.read(Reader::whole_text)
    }

    fn read(&self, how: impl FnOnce(&mut Reader<'static>) -> Result<String>) -> Result<String> {
        how(&mut (self.open)()?).map_err(|failure| failure.about_file(&self.name))
    }
}

impl External {
    /// As a program gets it.
    pub(super) fn input_of(&self, test: &FixedTest) -> Result<String> {
        match &self.description {
            Some(description) => {
                described::exact_input(description, self.function.as_ref(), &test.input)
            }
            None if self.contents.has_jurys_data => test.input.read(jurys_input),
            None => self.tidied_text(test.input.text()?),
        }
    }

    pub(super) fn answer_of(&self, test: &FixedTest) -> Result<Option<String>> {
        let read = |file: &TextFile| match self.contents.has_jurys_data {
            true => file.read(Reader::exact_text),
            false => file.text(),
        };
        test.answer.as_ref().map(read).transpose()
    }

    /// The tests with this input. A jury may have one in several groups. A description's reference
    /// has given all the answers in files, so with one these are not needed.
    pub(super) fn tests_with(&self, input: &str) -> Result<Vec<&FixedTest>> {
        let fixed = &self.contents.fixed;
        let index = || {
            let mut index = HashMap::<_, Vec<_>>::new();
            let is_needed = self.description.is_none() || self.authority == Authority::Nobody;
            for (at, test) in fixed.iter().enumerate().filter(|_| is_needed) {
                index.entry(hash(&*self.input_of(test)?)).or_default().push(at);
            }
            Ok(index)
        };
        let index = self.fixed_index.get_or_init(index).as_ref().map_err(Failure::clone)?;
        Ok(index.get(&hash(input)).into_iter().flatten().map(|&at| &fixed[at]).collect())
    }

    /// For an input that is none of the fixed ones: those of the test that is being shrunk, or else
    /// those of every group, the last first. Any one of them is enough to accept an input or an output.
    pub(super) fn possible_flags(&self) -> Vec<Flags> {
        let groups = self.contents.fixed.iter().rev().filter(|test| test.is_judged);
        let all =
            groups.map(|test| &test.flags).unique().cloned().pad_using(1, |_| Flags::default());
        lock(&self.focus).clone().map_or_else(|| all.collect(), |flags| vec![flags])
    }
}

/// A jury's bytes stay as they are, since its answers are for those. Only a last line feed is added.
pub(super) fn jurys_input(reader: &mut Reader<'_>) -> Result<String> {
    let text = reader.exact_text()?;
    Ok(if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" })
}
