//! A problem's own programs that say whether an input is legal.

use floodline_base::program::{Ending, Request};
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::Care;
use itertools::Itertools;

use super::Helper;

/// An input is legal only if all of them say so.
#[derive(Default)]
pub struct Validators {
    pub programs: Vec<Validator>,
    /// Why there are none, if the problem has some that cannot be run.
    pub obstacle: Option<Text>,
}

pub struct Validator {
    pub helper: Helper,
    /// The exit code for a legal input. Any other, or a crash, is a refusal.
    pub yes: i32,
    pub arguments: Vec<String>,
}

impl FromIterator<Validator> for Validators {
    fn from_iter<All: IntoIterator<Item = Validator>>(all: All) -> Self {
        Self { programs: all.into_iter().collect(), obstacle: None }
    }
}

impl Validators {
    /// Why there are none, if there are none.
    pub(super) fn absence(&self) -> Option<Text> {
        let plain = || say!("the package has no validator", "패키지에 validator가 없습니다");
        self.programs.is_empty().then(|| self.obstacle.clone().unwrap_or_else(plain))
    }

    pub(super) fn refusal(&self, input: &str, care: Care) -> Result<Option<Text>> {
        self.programs.iter().find_map(|it| it.refusal(input, care).transpose()).transpose()
    }

    /// The text as it is; or without the white space that editors leave, if only that is legal.
    pub(super) fn tidied(&self, text: String) -> Result<String> {
        let bare = text.trim_end().lines().map(str::trim_end).join("\n") + "\n";
        let is_legal = |text| self.refusal(text, Care::Exact).map(|refusal| refusal.is_none());
        let is_better = bare != text && !is_legal(&text)? && is_legal(&bare)?;
        Ok(if is_better { bare } else { text })
    }
}

impl Validator {
    /// One that exits with 0 for a legal input.
    pub fn usual(helper: Helper) -> Self {
        Self { helper, yes: 0, arguments: Vec::new() }
    }

    fn refusal(&self, input: &str, care: Care) -> Result<Option<Text>> {
        let arguments = &self.arguments.iter().map(String::as_str).collect_vec();
        let request = Request { arguments, ..self.helper.request(input.as_bytes()) };
        let run = self.helper.run(&request, care)?;
        if run.ending.exit_code() == Some(self.yes) {
            return Ok(None);
        }
        if !matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
            return Err(Failure::new(self.helper.trouble(&run, None)));
        }
        let said = String::from_utf8_lossy(&run.output) + &*run.errors;
        let said: String = said.trim().lines().last().unwrap_or("-").chars().take(200).collect();
        let source = &self.helper.name;
        Ok(Some(say!("{source} refuses it: {said}", "{source}에서 거부했습니다: {said}")))
    }
}
