//! A problem's own programs that say whether an input is legal.

use floodline_base::program::{Ending, Request};
use floodline_base::text::unescaped;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::Care;
use floodline_syntax::testlib::{self, Bound};

use super::{Arguments, Helper};

/// An input is legal only if all of them say so.
#[derive(Default)]
pub struct Validators {
    pub programs: Vec<Validator>,
    /// Why there are none, if the problem has some that cannot be run.
    pub obstacle: Option<Text>,
    /// They are not the user's own, so one that does not build only counts as absent.
    pub may_be_broken: bool,
    /// The source of one that uses testlib, and so states its bounds.
    pub testlib_source: Option<String>,
}

pub struct Validator {
    pub helper: Helper,
    /// The exit code for a legal input. Any other, or a crash, is a refusal.
    pub yes: i32,
}

impl FromIterator<Validator> for Validators {
    fn from_iter<All: IntoIterator<Item = Validator>>(all: All) -> Self {
        Self { programs: all.into_iter().collect(), ..Self::default() }
    }
}

impl Validators {
    /// Why there are none, if there are none.
    pub(super) fn absence(&self) -> Option<Text> {
        let plain = || say!("the package has no validator", "패키지에 validator가 없습니다");
        self.programs.is_empty().then(|| self.obstacle.clone().unwrap_or_else(plain))
    }

    /// As plain lines, as far as they can be read without running anything.
    pub(super) fn bounds(&self) -> Vec<Text> {
        let stated = self.testlib_source.as_deref().map(testlib::bounds).unwrap_or_default();
        let line = |bound| match bound {
            Bound::Range(range) => Text::same(range),
            Bound::Pattern { name, pattern } => {
                say!("{name} matches {pattern}", "{name}의 형식: {pattern}")
            }
            Bound::Refusal(message) => say!("Refused: {message}", "거부되는 입력: {message}"),
        };
        let checked = self.programs.iter().map(|validator| {
            let source = &validator.helper.name;
            say!("As {source} checks them", "{source}에서 검사하는 대로")
        });
        stated.into_iter().map(line).chain(checked).chain(self.absence()).collect()
    }

    /// Why they cannot say what is legal. This builds them.
    pub(super) fn trouble(&self) -> Option<Text> {
        let mut unbuilt = self.programs.iter().filter_map(|it| it.helper.harness().err());
        let unbuilt = unbuilt.next().filter(|_| self.may_be_broken);
        self.absence().or(unbuilt.map(|failure| failure.message().clone()))
    }

    pub(super) fn refusal(
        &self,
        input: &str,
        arguments: &Arguments,
        care: Care,
    ) -> Result<Option<Text>> {
        if self.trouble().is_some() {
            return Ok(None);
        }
        let refusal =
            |it: &Validator| it.refusal(input, &arguments.of(&it.helper.alias)?, care).transpose();
        self.programs.iter().find_map(refusal).transpose()
    }
}

impl Validator {
    /// One that exits with 0 for a legal input.
    pub fn usual(helper: Helper) -> Self {
        Self { helper, yes: 0 }
    }

    fn refusal(&self, input: &str, arguments: &[&str], care: Care) -> Result<Option<Text>> {
        let input = unescaped(input);
        let request = Request { arguments, ..self.helper.request(&input) };
        let run = self.helper.run(&request, care)?;
        if run.ending.exit_code() == Some(self.yes) {
            return Ok(None);
        }
        if !matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
            return Err(Failure::new(self.helper.trouble(&run, request.caps, None)));
        }
        let said = String::from_utf8_lossy(&run.output) + &*run.errors;
        let said: String = said.trim().lines().last().unwrap_or("-").chars().take(200).collect();
        let source = &self.helper.name;
        Ok(Some(say!("{source} refuses it: {said}", "{source}에서 거부했습니다: {said}")))
    }
}
