//! `floodline solve`

use std::io::{self, Write};

use floodline_base::text::unescaped;

use super::Exit;
use super::arguments::Input;
use crate::stop::Result;
use crate::words::localised;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,
    #[arg(long, help = localised!(
        "Print JSON, with a witness for each answer",
        "답과 그 근거를 JSON으로 출력합니다",
    ))]
    json: bool,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = options.input.problem.find()?;
    let output = if options.json {
        let cases = options.input.read(|reader| problem.answers.solver.solutions(reader))?;
        let number = serde_json::Value::from(problem.facts.number);
        format!("{{\"problem\":{number},\"cases\":[{}]}}\n", cases.join(","))
    } else {
        options.input.read(|reader| problem.answers.solver.output(reader))?
    };
    io::stdout().write_all(&unescaped(&output))?;
    Ok(Exit::Done)
}
