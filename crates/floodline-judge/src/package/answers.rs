//! Right answers, from the jury's files or from a reference. A reference counts only once it has
//! given the known answers: a package's older programs may not build or run as they did.

use std::sync::{Arc, OnceLock};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Answer, Checker, Dropped, Reader, Solver, parallel};

use super::marking::Marker;
use super::{Contents, text_of};
use crate::helper::{Helper, differs_from_file, several_answers, start_of};

/// How many of the smallest known answers a reference must give.
const VETTING_TESTS: usize = 8;
/// A jury may have a dozen programs. This many are asked whether they agree on a counterexample.
const MOST_WITNESSES: usize = 4;

pub struct References {
    contents: Arc<Contents>,
    marker: Marker,
    /// Each, and whether it counts.
    programs: Vec<(Helper, OnceLock<Result<()>>)>,
    prepared: OnceLock<Result<()>>,
}

impl References {
    pub fn new(contents: Arc<Contents>, programs: Vec<Helper>, marker: Marker) -> Self {
        let programs = programs.into_iter().map(|helper| (helper, OnceLock::new())).collect();
        Self { contents, marker, programs, prepared: OnceLock::new() }
    }

    /// The first that counts, or else what is wrong with the very first.
    pub fn first(&self) -> Result<&Helper> {
        let mut all = (0..self.programs.len()).map(|at| self.vetted(at));
        let absent = || {
            Err(Failure::new(say!(
                "the package has no accepted program in a language that Floodline runs",
                "패키지에 Floodline이 실행할 수 있는 정답 코드가 없습니다"
            )))
        };
        all.next().unwrap_or_else(absent).or_else(|failure| all.find_map(Result::ok).ok_or(failure))
    }

    fn vetted(&self, at: usize) -> Result<&Helper> {
        let (helper, outcome) = &self.programs[at];
        outcome.get_or_init(|| self.vet(helper)).clone().map(|()| helper)
    }

    fn vet(&self, reference: &Helper) -> Result<()> {
        reference.program()?;
        let Contents { fixed, validators, has_jurys_data, .. } = &*self.contents;
        let answered = fixed.iter().filter_map(|test| Some((test, test.answer.as_ref()?)));
        for (test, file) in answered.take(VETTING_TESTS) {
            let input =
                if *has_jurys_data { test.input()? } else { validators.tidied(test.input()?)? };
            let (path, right) = (test.path.display(), text_of(file)?);
            let printed = match reference.output(&[], &input)? {
                Answer::Dropped(Dropped { is_too_heavy: true, .. }) => break,
                answer => {
                    answer.known().map_err(|it| it.within(&say!("on {path}", "{path} 입력에서")))?
                }
            };
            if self.marker.fault(&input, &right, printed.as_bytes())?.is_some() {
                return Err(differs_from_file(reference, &printed, file, &right));
            }
        }
        Ok(())
    }

    fn jurys_answer(&self, input: &str) -> Result<Option<String>> {
        self.marker.jurys_test(input)?.and_then(|it| it.answer.as_deref()).map(text_of).transpose()
    }
}

impl Solver for References {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        let input = self.contents.validators.tidied(reader.whole_text()?)?;
        self.jurys_answer(&input)?.map_or_else(|| self.first()?.output(&[], &input)?.known(), Ok)
    }

    fn answer(&self, input: &str) -> Result<Answer> {
        if let Some(answer) = self.jurys_answer(input)? {
            return Ok(Answer::Known(answer));
        }
        let dropped = |cause| Ok(Answer::Dropped(Dropped { cause, is_too_heavy: false }));
        if let Some(cause) = self.contents.validators.refusal(input)? {
            return dropped(cause);
        }
        match self.first() {
            Err(failure) if self.contents.has_jurys_data => dropped(failure.message().clone()),
            reference => reference?.output(&[], input),
        }
    }

    /// With the jury's answers, no reference is needed until there is something to shrink.
    fn prepare(&self, progress: &(dyn Fn(Text) + Sync)) -> Result<()> {
        let prepare = || {
            let needs_reference = !self.contents.has_jurys_data;
            let mut helpers = self.contents.tools();
            let tools = helpers.len();
            helpers.extend(self.programs.first().filter(|_| needs_reference).map(|it| &it.0));
            Helper::build_all(&helpers, progress)
                .into_iter()
                .take(tools)
                .collect::<Result<()>>()?;
            if needs_reference { self.first().map(drop) } else { Ok(()) }
        };
        self.prepared.get_or_init(prepare).clone()
    }

    fn has_timed(&self, input: &str) -> bool {
        matches!(self.marker.jurys_test(input), Ok(None))
    }

    /// The first reference is asked again too: one with a fault of its own may change its mind.
    fn confirm(&self, input: &str, expected: &str) -> Result<()> {
        if self.marker.jurys_test(input)?.is_some() {
            return Ok(());
        }
        let (first, count) = (self.first()?.source().display(), self.programs.len());
        let ask = |at: usize| {
            let Ok(other) = self.vetted(at) else { return Ok(()) };
            let Answer::Known(output) = other.output(&[], input)? else { return Ok(()) };
            if self.marker.fault(input, expected, output.as_bytes())?.is_none() {
                return Ok(());
            }
            let other = other.source().display();
            let [input, expected, output] = [input, expected, &output].map(start_of);
            Err(Failure::new(say!(
                "the package's references disagree on an input, so nobody is blamed\n\
                 input: {input}\n{first}: {expected}\n{other}: {output}",
                "패키지의 기준 풀이끼리 답이 달라 판정하지 않습니다\n\
                 입력: {input}\n{first}: {expected}\n{other}: {output}"
            ))
            .help(Text::join(&[remove_one(), several_answers()], "; ")))
        };
        let witnesses =
            if self.contents.has_jurys_data { count.min(MOST_WITNESSES) } else { count };
        parallel::map_all(witnesses, ask).into_iter().collect()
    }
}

fn remove_one() -> Text {
    say!(
        "remove the one that is wrong, or try another --seed",
        "틀린 쪽을 지우거나 --seed를 바꿔 보세요"
    )
}
