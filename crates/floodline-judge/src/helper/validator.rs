//! A problem's own program that says whether an input is legal.

use std::ffi::OsString;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};

use super::{Helper, status};
use crate::runner::Ending;

pub struct Validator {
    pub helper: Helper,
    /// The exit code for a legal input. Any other, or a crash, is a refusal.
    pub yes: i32,
    pub arguments: Vec<OsString>,
}

impl Validator {
    pub fn usual(helper: Helper) -> Self {
        Self { helper, yes: 0, arguments: Vec::new() }
    }

    pub fn refusal(&self, input: &str) -> Result<Option<Text>> {
        let run = self.helper.run(&self.arguments, input)?;
        if status(&run) == Some(self.yes) {
            return Ok(None);
        }
        if !matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
            return Err(Failure::new(self.helper.trouble(input, &run)));
        }
        let said = String::from_utf8_lossy(&[run.output, run.errors].concat()).into_owned();
        let said = self.helper.program()?.in_users_terms(said.trim().lines().last().unwrap_or("-"));
        let (source, said) = (self.helper.source().display(), said.chars().take(200));
        let said: String = said.collect();
        Ok(Some(say!("{source} refuses it: {said}", "{source}에서 거부했습니다: {said}")))
    }
}
