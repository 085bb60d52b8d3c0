//! Every [`Problem`] as a text-in, text-out object, so that the commands know none by type.

use std::fmt::Write;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::casebook::{Casebook, CasesOf};
use super::generate::{Rng, Size};
use super::problem::RulePlace;
use super::reader::Reader;
use super::shrink::{self, Attempt, Shrunk};
use super::{Audit, Cases, Facts, Fault, Mistake, Problem, Test, marking, suite};
use crate::failure::{Failure, Result};
use crate::words::say;

pub trait AnyProblem: Sync {
    fn facts(&self) -> &'static Facts;
    fn families(&self) -> Vec<&'static str>;
    fn mistakes(&self) -> Vec<Mistake>;
    /// The same mistake in each of its forms.
    fn variants(&self, mistake: Mistake) -> Vec<Mistake>;
    /// What is wrong with a program's output for a legal input, if anything. `expected` is a right
    /// one.
    fn fault(&self, input: &str, expected: &str, actual: &[u8]) -> Result<Option<Fault>>;
    /// The contest's output.
    fn output(&self, reader: &mut Reader<'_>) -> Result<String>;
    /// The answer and the witness of each case, each as a JSON object.
    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>>;
    /// The contest's bounds that the input breaks.
    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<String>>;
    /// `family` is an index into [`AnyProblem::families`].
    fn generate(&self, family: usize, size: usize, seed: u64) -> String;
    fn suite(&self, seed: u64) -> Result<Vec<Test>>;
    /// The input in the contest's exact format.
    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String>;
    fn casebook(&self, reader: &mut Reader<'_>) -> Result<Box<dyn Casebook>>;
    /// Each case of the input as a file of its own.
    fn cases_alone(&self, input: &str) -> Result<Vec<String>>;
    /// What a program that makes the mistake prints for a legal input.
    fn output_by(&self, mistake: Mistake, input: &str) -> Result<String>;
    /// A legal input, as simple as can be found, on which `attempt` still fails alike.
    fn shrink(&self, input: &str, attempt: &(dyn Fn(&str) -> Attempt + Sync)) -> Result<Shrunk>;
}

impl<P: Problem> AnyProblem for P {
    fn facts(&self) -> &'static Facts {
        P::FACTS
    }

    fn families(&self) -> Vec<&'static str> {
        P::FAMILIES.iter().map(|family| family.name).collect()
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let by_index = |(mistake, &Mistake { name, what, advice, .. })| Mistake {
            name,
            rule: RulePlace { mistake, variant: 0 },
            what,
            advice,
        };
        P::MISTAKES.iter().enumerate().map(by_index).collect()
    }

    fn variants(&self, mistake: Mistake) -> Vec<Mistake> {
        let variants = 0..P::variants(P::MISTAKES[mistake.rule.mistake].rule).len();
        variants
            .map(|variant| Mistake { rule: RulePlace { variant, ..mistake.rule }, ..mistake })
            .collect()
    }

    fn fault(&self, input: &str, expected: &str, actual: &[u8]) -> Result<Option<Fault>> {
        marking::fault::<P>(input, expected, actual)
    }

    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        Ok(map_cases::<P, _>(reader, P::answer)?.into_iter().map(|answer| answer + "\n").collect())
    }

    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        map_cases::<P, _>(reader, |case| {
            let solution = P::solve(case)?;
            // Straight to text: as a tree of JSON values, a long path takes twenty times the
            // memory.
            serde_json::to_string(&solution).map_err(|error| Failure::new(error.to_string()))
        })
    }

    fn breaches(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        let by_case = map_cases::<P, _>(reader, |case| {
            let mut audit = Audit::default();
            P::audit(case, &mut audit);
            Ok(audit.into_breaches())
        })?;
        let Cases::Counted(bound) = P::FACTS.cases else { return Ok(by_case.concat()) };
        let mut audit = Audit::default();
        audit.within(bound, by_case.len());
        for (number, breaches) in (1..).zip(by_case) {
            for breach in breaches {
                audit.breach(say!("case {number}: {breach}", "{number}번째 케이스: {breach}"));
            }
        }
        Ok(audit.into_breaches())
    }

    fn generate(&self, family: usize, size: usize, seed: u64) -> String {
        write_file::<P>(&[(P::FAMILIES[family].make)(&mut Rng::new(seed), Size::square(size))])
    }

    fn suite(&self, seed: u64) -> Result<Vec<Test>> {
        suite::build::<P>(seed)
    }

    fn tidied(&self, reader: &mut Reader<'_>) -> Result<String> {
        Ok(write_file::<P>(&read_file::<P>(reader)?))
    }

    fn casebook(&self, reader: &mut Reader<'_>) -> Result<Box<dyn Casebook>> {
        Ok(Box::new(CasesOf::<P>(read_file::<P>(reader)?)))
    }

    fn cases_alone(&self, input: &str) -> Result<Vec<String>> {
        Ok(read_text::<P>(input)?.chunks(1).map(write_file::<P>).collect())
    }

    fn output_by(&self, mistake: Mistake, input: &str) -> Result<String> {
        let answers = P::answers_by(mistake.rule_in::<P>(), &read_text::<P>(input)?)?;
        Ok(answers.into_iter().map(|answer| answer + "\n").collect())
    }

    fn shrink(&self, input: &str, attempt: &(dyn Fn(&str) -> Attempt + Sync)) -> Result<Shrunk> {
        shrink::shrink(self, input, attempt)
    }
}

/// Works on the cases as they are read, on all cores, so that memory follows the largest case and
/// not the file.
fn map_cases<P: Problem, T: Send>(
    reader: &mut Reader<'_>,
    work: impl Fn(&P::Case) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let count = reader.case_count(P::FACTS.cases)?;
    if count == 1 {
        let case = reader.case(0, count, P::read)?;
        // Before the work, which may be long.
        reader.finish()?;
        return Ok(vec![work(&case)?]);
    }
    let mut readable = true;
    let cases = (0..count).map_while(|index| {
        let case = readable.then(|| reader.case(index, count, P::read))?;
        readable = case.is_ok();
        Some((index, case))
    });
    let mut results: Vec<_> = cases
        .par_bridge()
        .map(|(index, case)| (index, case.and_then(|case| work(&case))))
        .collect();
    results.sort_unstable_by_key(|(index, _)| *index);
    let results = results.into_iter().map(|(_, result)| result).collect::<Result<_>>()?;
    reader.finish()?;
    Ok(results)
}

pub(super) fn read_file<P: Problem>(reader: &mut Reader<'_>) -> Result<Vec<P::Case>> {
    let count = reader.case_count(P::FACTS.cases)?;
    let cases =
        (0..count).map(|index| reader.case(index, count, P::read)).collect::<Result<_>>()?;
    reader.finish().map(|()| cases)
}

pub(super) fn read_text<P: Problem>(text: &str) -> Result<Vec<P::Case>> {
    read_file::<P>(&mut Reader::of_text(text)?)
}

pub(super) fn write_file<P: Problem>(cases: &[P::Case]) -> String {
    let mut text = String::new();
    if let Cases::Counted(_) = P::FACTS.cases {
        let _ = writeln!(text, "{}", cases.len());
    }
    cases.iter().for_each(|case| P::write(case, &mut text));
    text
}
