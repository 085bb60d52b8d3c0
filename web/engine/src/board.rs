//! An input that is typed, drawn at random or painted, and the story of its answer.

use floodline_base::Result;
use floodline_base::words::{Locale, say};
use floodline_problem::{Board, Problem, Reader};
use floodline_replay::{Replays, page};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{course, failure_data};

/// A larger map has cells too small to paint.
const LONGEST_SIDE: usize = 100;

#[derive(Deserialize)]
pub struct Request {
    number: u32,
    /// With a `sketch`, it only gives the values beside the map, and so must be readable.
    input: String,
    sketch: Option<Sketch>,
    /// A size and a seed, for a new input in place of `input`.
    random: Option<(usize, u64)>,
    mistake: Option<usize>,
}

#[derive(Deserialize, Serialize)]
struct Sketch {
    columns: usize,
    cells: Vec<u8>,
}

/// A painted map may be unfinished. It then still gets its text, with the trouble in place of a story.
pub fn reply(request: Request, locale: Locale) -> Result<Value> {
    let problem = course::built_in(request.number)?;
    let input = match (&request.sketch, request.random) {
        (Some(sketch), _) => painted(&problem, &request.input, sketch)?,
        (None, Some((size, seed))) => random(&problem, size, seed)?,
        (None, None) => request.input,
    };
    Ok(match told(&problem, &input, request.mistake, locale) {
        Ok((html, sketch)) => json!({ "input": input, "html": html, "sketch": sketch }),
        Err(failure) => json!({ "input": input, "trouble": failure_data(&failure, locale) }),
    })
}

fn random(problem: &Problem, size: usize, seed: u64) -> Result<String> {
    let size = problem
        .tests
        .sizes()
        .map_or(size, |it| if size == 0 { it.tiny } else { size.clamp(it.least, it.most) });
    let input = problem.tests.generate(0, size, seed)?;
    Ok(problem.format.cases_alone(&input)?.swap_remove(0))
}

fn painted(problem: &Problem, input: &str, Sketch { columns, cells }: &Sketch) -> Result<String> {
    let Some((description, easel)) =
        problem.format.description().zip(problem.taught()?.easel.as_ref())
    else {
        return Ok(input.to_owned());
    };
    let mut values =
        description.values(description.split(description.read_text(input)?).swap_remove(0));
    (easel.canvas.put)(
        Board::from_cells(cells.len() / columns, *columns, cells.clone()),
        &mut values,
    );
    Ok(description.write(&values.into_input()))
}

/// Only a file of one case can be painted.
fn sketch(problem: &Problem, cases: &[String]) -> Option<Sketch> {
    let (description, easel) =
        problem.format.description().zip(problem.teaching.as_ref()?.easel.as_ref())?;
    let [case] = cases else { return None };
    let board = (easel.canvas.take)(&mut description.values(description.read_text(case).ok()?));
    let longest = LONGEST_SIDE << usize::from(easel.canvas.has_fences);
    let columns = board.columns();
    (board.rows().max(columns) <= longest).then(|| Sketch { columns, cells: board.into_cells() })
}

fn told(
    problem: &Problem,
    input: &str,
    mistake: Option<usize>,
    locale: Locale,
) -> Result<(String, Option<Sketch>)> {
    let input = problem.format.tidied(&mut Reader::of_text(input)?)?;
    let (cases, breach) = (problem.format.cases_alone(&input)?, problem.first_breach(&input)?);
    // A wrong rule is written for legal inputs.
    let mistake = mistake.filter(|it| breach.is_none() && *it < problem.mistakes().len());
    let rule = mistake.map(|it| problem.variant_to_show(it, &input, None)).transpose()?;
    let mut replays = Replays::of_file(problem, &cases, 0, rule, locale)?;
    replays.opening = replays.all.iter().position(|it| it.shows_the_mistake).unwrap_or(0);
    if let Some(breach) = breach {
        let note = say!(
            "This input is outside the bounds, so no mistake is shown on it: {breach}",
            "문제의 제한을 벗어난 입력이어서 틀린 규칙은 보여 주지 않습니다: {breach}",
            breach
        );
        replays.all.iter_mut().for_each(|it| it.notes.push(note.get(locale).to_owned()));
    }
    Ok((page::content(&replays, None, None)?, sketch(problem, &cases)))
}
