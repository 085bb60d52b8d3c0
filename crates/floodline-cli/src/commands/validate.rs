//! `floodline validate`

use floodline_base::words::printable;

use super::Exit;
use super::arguments::Input;
use crate::stop::Result;
use crate::terminal::{self, BAD, GOOD, styled};
use crate::words::{localised, shown};

pub fn run(input: &Input) -> Result<Exit> {
    let problem = input.problem.find()?;
    problem.format.require_bounds()?;
    let breaches = input.read(|reader| problem.format.breaches(reader))?;
    if breaches.is_empty() {
        let verdict = localised!(
            "Valid: within the contest's bounds.",
            "올바른 입력입니다. 문제의 제한을 모두 지킵니다."
        );
        terminal::print_verdict(&format!("{}\n", styled(GOOD, verdict)))?;
        return Ok(Exit::Done);
    }
    let verdict = styled(
        BAD,
        localised!("Outside the contest's bounds:", "문제의 제한을 벗어난 입력입니다:"),
    );
    let list: String =
        breaches.iter().map(|breach| format!("- {}\n", printable(shown(breach)))).collect();
    terminal::print_verdict(&format!("{verdict}\n{list}"))?;
    Ok(Exit::Rejected)
}
