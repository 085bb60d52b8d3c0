//! Which inputs are legal, and for a package smaller and other ones. With no description, its validators are
//! the only guide.

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::description::Description;
use floodline_problem::editing::TextEditor;
use floodline_problem::generate::Rng;
use floodline_problem::mutating::Mutator;
use floodline_problem::shrinking::{Candidates, Shrinker};
use floodline_problem::{Care, Format, Reader};
use itertools::Itertools;

use super::External;
use super::fixed::jurys_input;

impl External {
    /// What the validators say of an input that is not legal.
    pub(super) fn refusal(&self, input: &str, care: Care) -> Result<Option<Text>> {
        let mut first = None;
        for arguments in self.possible_flags().iter().map(|it| &it.for_validators).unique() {
            let Some(refusal) = self.contents.validators.refusal(input, arguments, care)? else {
                return Ok(None);
            };
            first.get_or_insert(refusal);
        }
        Ok(first)
    }

    /// The text as it is; or without the white space that editors leave, if only that is legal.
    pub(super) fn tidied_text(&self, text: String) -> Result<String> {
        let bare = text.trim_end().lines().map(str::trim_end).join("\n") + "\n";
        let is_legal = |text| self.refusal(text, Care::Exact).map(|refusal| refusal.is_none());
        let is_better = bare != text && !is_legal(&text)? && is_legal(&bare)?;
        Ok(if is_better { bare } else { text })
    }
}

impl Format for External {
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String> {
        if let Some(function) = &self.function {
            let text = reader.whole_text()?;
            let by_its_lines = || function.description.tidied(&mut Reader::of_text(&text)?);
            return function.input_from(&text).unwrap_or_else(by_its_lines);
        }
        match &self.description {
            Some(description) => description.tidied(reader),
            None if self.contents.has_jurys_data => self.tidied_text(jurys_input(reader)?),
            None => self.tidied_text(reader.whole_text()?),
        }
    }

    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<Text>> {
        let input = self.tidied(reader)?;
        let by_rules =
            |description: &Description| description.breaches(&mut Reader::of_text(&input)?);
        match self.description().map(by_rules).transpose()? {
            Some(breaches) if !breaches.is_empty() => Ok(breaches),
            _ => Ok(self.refusal(&input, Care::Exact)?.into_iter().collect()),
        }
    }

    fn require_bounds(&self) -> Result<()> {
        let absence = self.contents.validators.trouble().filter(|_| self.description.is_none());
        absence.map_or(Ok(()), |absence| Err(Failure::new(absence)))
    }

    fn bounds(&self) -> Vec<Text> {
        self.description().map_or_else(|| self.contents.validators.bounds(), |it| it.bounds())
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        self.description().map_or(Ok(vec![input.to_owned()]), |it| it.cases_alone(input))
    }

    fn description(&self) -> Option<&Description> {
        self.description.as_deref()
    }
}

impl Mutator for External {
    /// With no validator, nothing would keep an edited input legal.
    fn mutate(&self, input: &str, constants: &[i64], rng: &mut Rng) -> Option<String> {
        self.contents
            .validators
            .trouble()
            .is_none()
            .then(|| TextEditor.mutate(input, constants, rng))?
    }
}

impl Shrinker for External {
    fn candidates<'a>(&'a self, input: &str) -> Result<Box<dyn Candidates + 'a>> {
        TextEditor.candidates(input)
    }

    fn obstacle(&self, input: &str) -> Result<Option<Text>> {
        // One that is written for Python 2, say, refuses even the jury's input.
        let refusal =
            || self.refusal(input, Care::Exact).unwrap_or_else(|it| Some(it.message().clone()));
        let no_reference =
            || self.require_reference_for(input).err().map(|it| it.message().clone());
        Ok(self.contents.validators.trouble().or_else(refusal).or_else(no_reference).map(
            |reason| {
                say!(
                    "the input was not shrunk, since {reason}",
                    "반례를 줄이지 못했습니다: {reason}",
                    reason
                )
            },
        ))
    }
}
