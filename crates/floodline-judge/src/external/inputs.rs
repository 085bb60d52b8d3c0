//! Which inputs are legal, and for a package smaller ones. With no description, its validators are
//! the only guide.

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::description::Description;
use floodline_problem::editing::TextShrinker;
use floodline_problem::shrinking::{Candidates, Shrinker};
use floodline_problem::{Care, Format, Reader};

use super::External;

impl Format for External {
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String> {
        match &self.description {
            Some(description) => description.tidied(reader),
            None => self.contents.validators.tidied(reader.whole_text()?),
        }
    }

    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>> {
        let input = self.tidied(reader)?;
        let by_rules =
            |description: &Description| description.breaches(&mut Reader::of_text(&input)?);
        match self.description().map(by_rules).transpose()? {
            Some(breaches) if !breaches.is_empty() => Ok(breaches),
            _ => Ok(self.contents.validators.refusal(&input, Care::Exact)?.into_iter().collect()),
        }
    }

    fn require_bounds(&self) -> Result<()> {
        let absence = self.contents.validators.absence().filter(|_| self.description.is_none());
        absence.map_or(Ok(()), |absence| Err(Failure::new(absence)))
    }

    fn bounds(&self) -> Vec<Text> {
        if let Some(description) = &self.description {
            return description.bounds();
        }
        let checked = self.contents.validators.programs.iter().map(|validator| {
            let source = &validator.helper.name;
            say!("As {source} checks them", "{source}에서 검사하는 대로")
        });
        checked.chain(self.contents.validators.absence()).collect()
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        self.description().map_or(Ok(vec![input.to_owned()]), |it| it.cases_alone(input))
    }

    fn description(&self) -> Option<&Description> {
        self.description.as_deref()
    }
}

impl Shrinker for External {
    fn candidates<'a>(&'a self, input: &str) -> Result<Box<dyn Candidates + 'a>> {
        TextShrinker.candidates(input)
    }

    fn obstacle(&self, input: &str) -> Result<Option<Text>> {
        let validators = &self.contents.validators;
        // One that is written for Python 2, say, refuses even the jury's input.
        let refusal = || {
            validators.refusal(input, Care::Exact).unwrap_or_else(|it| Some(it.message().clone()))
        };
        let no_reference = || self.reference().err().map(|it| it.message().clone());
        Ok(validators.absence().or_else(refusal).or_else(no_reference).map(|reason| {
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
