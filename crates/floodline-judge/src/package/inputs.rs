//! Which inputs are legal, and smaller ones. The package's validators are the only guide.

use std::sync::Arc;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::editing::TextShrinker;
use floodline_problem::shrinking::{Candidates, Shrinker};
use floodline_problem::{Format, Reader};
use itertools::Itertools;

use super::Contents;
use super::answers::References;
use crate::helper::Validator;

pub struct Validators {
    pub programs: Vec<Validator>,
    /// Why there are none.
    absence: Option<Text>,
}

impl Validators {
    pub fn all(programs: Vec<Validator>) -> Self {
        if programs.is_empty() {
            return Self::none(say!(
                "the package has no validator",
                "패키지에 validator가 없습니다"
            ));
        }
        Self { programs, absence: None }
    }

    pub fn none(reason: Text) -> Self {
        Self { programs: Vec::new(), absence: Some(reason) }
    }

    pub fn refusal(&self, input: &str) -> Result<Option<Text>> {
        self.programs.iter().find_map(|it| it.refusal(input).transpose()).transpose()
    }

    /// The text as it is; or without the white space that editors leave, if only that is legal.
    pub fn tidied(&self, text: String) -> Result<String> {
        let bare = text.trim_end().lines().map(str::trim_end).join("\n") + "\n";
        let is_better =
            bare != text && self.refusal(&text)?.is_some() && self.refusal(&bare)?.is_none();
        Ok(if is_better { bare } else { text })
    }
}

#[derive(Clone)]
pub struct Inputs {
    pub contents: Arc<Contents>,
    pub references: Arc<References>,
}

impl Format for Inputs {
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String> {
        self.contents.validators.tidied(reader.whole_text()?)
    }

    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>> {
        Ok(self.contents.validators.refusal(&self.tidied(reader)?)?.into_iter().collect())
    }

    fn require_bounds(&self) -> Result<()> {
        self.contents.validators.absence.clone().map_or(Ok(()), |it| Err(Failure::new(it)))
    }

    fn bounds(&self) -> Vec<Text> {
        let Validators { programs, absence } = &self.contents.validators;
        let checked = programs.iter().map(|validator| {
            let source = validator.helper.source().display();
            say!("As {source} checks them", "{source}에서 검사하는 대로")
        });
        checked.chain(absence.clone()).collect()
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        Ok(vec![input.to_owned()])
    }
}

impl Shrinker for Inputs {
    fn candidates<'a>(&'a self, input: &str) -> Result<Box<dyn Candidates + 'a>> {
        TextShrinker.candidates(input)
    }

    fn obstacle(&self, input: &str) -> Result<Option<Text>> {
        let validators = &self.contents.validators;
        // One that is written for Python 2, say, refuses even the jury's input.
        let refusal = || validators.refusal(input).unwrap_or_else(|it| Some(it.message().clone()));
        let no_reference = || self.references.first().err().map(|it| it.message().clone());
        let reason = validators.absence.clone().or_else(refusal).or_else(no_reference);
        Ok(reason.map(|reason| {
            say!(
                "the input was not shrunk, since {reason}",
                "반례를 줄이지 못했습니다: {reason}",
                reason
            )
        }))
    }

    fn is_guessing(&self) -> bool {
        true
    }
}
