//! Makes a [`Problem`] of a folder's data and its code. Past this file, nothing knows a problem by
//! its type.

use std::sync::Arc;

use floodline_base::Result;
use floodline_problem::description::{DescribedShrinker, Description, Easier, Input};
use floodline_problem::planning::designed::{Extreme, Family, Suite};
use floodline_problem::story::{Front, Story, View};
use floodline_problem::{
    Answers, Canvas, Care, Check, Checker, Comparison, Easel, Fault, Mistake, Problem, Reader,
    Solver, Stories, Teaching, WrongRule,
};
use itertools::Itertools;

use crate::any_method::{AnyMethod, Typed};
use crate::folder::{Folder, KnownMistake, Showing, Wording, missing};
use crate::method::{Code, Method};
use crate::{Entry, Progress};

/// One problem's code, as each of the parts that it plays.
#[derive(Clone)]
struct BuiltIn {
    method: Arc<dyn AnyMethod>,
    description: Arc<Description>,
}

/// Decides on an answer that differs from the usual one for a case.
type Differing<'a> = &'a dyn Fn(Input, &str, &str) -> Check;

pub fn load<M: Method>(
    entry: &Entry,
    code: Code<M>,
    progress: Progress,
) -> Result<(Problem, Arc<Typed<M>>)> {
    let folder = Folder::read(entry, M::PROMISE)?;
    let code = Code { method: code.method.with_progress(progress), ..code };
    let typed =
        Arc::new(Typed::new(code, Arc::clone(&folder.description), &folder.mistake_names())?);
    Ok((assemble(folder, Arc::clone(&typed) as _, M::CANVAS)?, typed))
}

fn assemble(folder: Folder, method: Arc<dyn AnyMethod>, canvas: Canvas) -> Result<Problem> {
    let (description, comparison) = (folder.description, folder.facts.site.comparison);
    let built_in = BuiltIn { method: Arc::clone(&method), description: Arc::clone(&description) };
    let mistake = |(index, (known, wording))| {
        let KnownMistake { name, input, prints, is_lone, .. } = known;
        let input = built_in.text_of(input).ok_or_else(|| missing(&name))?;
        let (Wording { what, advice, parts }, variants) = (wording, method.variants(index));
        Result::Ok(Mistake { name, what, advice, parts, variants, input, prints, is_lone })
    };
    let mistakes: Vec<_> = folder.mistakes.into_iter().enumerate().map(mistake).try_collect()?;
    let fixed = itertools::chain!(
        folder.facts.samples.iter().map(|sample| ("sample", &**sample)),
        folder.edges.iter().copied(),
        mistakes.iter().map(|mistake| (&*mistake.name, &*mistake.input)),
    );
    let sample = || Result::Ok(built_in.cases(&folder.facts.samples[0])?.swap_remove(0));
    let easel = match folder.brushes.is_empty() {
        true => None,
        false => {
            let is_square = description.sides(sample()?).is_none();
            Some(Easel { brushes: folder.brushes, is_square, canvas })
        }
    };
    let shortcuts =
        folder.edges.iter().map(|(_, input)| *input).chain(mistakes.iter().map(|it| &*it.input));
    Ok(Problem {
        format: Arc::clone(&description) as _,
        tests: Arc::new(Suite {
            description: Arc::clone(&description),
            fixed: fixed.map(|(name, input)| (name.to_owned(), input.to_owned())).collect(),
            families: (0..).map_while(|family| built_in.family(family)).collect(),
            extremes: (0..).map_while(|extreme| built_in.extreme(extreme)).collect(),
            answering: Box::new({
                let method = Arc::clone(&method);
                move |number| method.cases_answering(number)
            }),
            sizes: folder.sizes,
            described_files: folder.described_files,
        }),
        mutator: Arc::clone(&description) as _,
        shrinker: Arc::new(DescribedShrinker::new(
            description,
            shortcuts.map(str::to_owned).collect(),
            method.has_easier_cases().then(|| Box::new(built_in.clone()) as _),
        )),
        answers: Answers::new(Arc::new(built_in.clone())),
        checker: if method.has_checker() {
            Arc::new(built_in.clone())
        } else {
            Arc::new(comparison)
        },
        function: None,
        teaching: Some(Teaching {
            technique: folder.technique,
            statement: folder.statement,
            lesson: folder.lesson,
            solutions: folder.solutions,
            heart: folder.heart,
            too_slow: folder.too_slow,
            runaway: folder.runaway,
            mistakes,
            stories: Box::new(built_in),
            easel,
        }),
        facts: folder.facts,
    })
}

impl BuiltIn {
    fn cases(&self, input: &str) -> Result<Vec<Input>> {
        Ok(self.description.split(self.description.read_text(input)?))
    }

    fn family(&self, family: usize) -> Option<Family> {
        let (name, method) = (self.method.family_name(family)?, Arc::clone(&self.method));
        Some(Family { name, make: Box::new(move |rng, size| method.of_family(family, rng, size)) })
    }

    fn extreme(&self, extreme: usize) -> Option<Extreme> {
        let (name, Self { method, description }) =
            (self.method.extreme_name(extreme)?, self.clone());
        let make = Box::new(move |rng: &mut _| description.join(method.of_extreme(extreme, rng)));
        Some(Extreme { name, make })
    }

    fn compare(
        &self,
        cases: &[Input],
        expected: &str,
        actual: &[u8],
        differing: Differing<'_>,
    ) -> Check {
        let comparison = Comparison::SAME_TOKENS;
        if self.description.most_cases() > 1 {
            // A wrong rule may print more lines than there are cases.
            return comparison.compare_with(expected, actual, &|line, right, given| {
                cases.get(line).map_or(Check::wrong(None), |it| differing(it.clone(), right, given))
            });
        }
        let Check::Wrong(fault) = comparison.compare(expected, actual) else { return Check::Right };
        match differing(cases[0].clone(), expected, &String::from_utf8_lossy(actual)) {
            Check::Wrong(own) => Check::Wrong(Fault { reason: own.reason, ..fault }),
            check => check,
        }
    }

    fn text_of(&self, showing: Showing) -> Option<String> {
        match showing {
            Showing::Text(text) => Some(text),
            Showing::Designed { answer } => {
                self.method.cases_answering(answer).first().map(|it| self.description.write(it))
            }
        }
    }
}

impl Solver for BuiltIn {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        self.description.map_cases(reader, &|case| self.method.answer(case)).map(lines)
    }

    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        self.description.map_cases(reader, &|case| self.method.solution(case))
    }
}

impl Stories for BuiltIn {
    fn output_by(&self, rule: WrongRule, input: &str) -> Result<String> {
        self.method.plain_answers(self.cases(input)?, Some(rule)).map(lines)
    }

    fn may_print(&self, rule: WrongRule, input: &str, output: &[u8]) -> Result<bool> {
        let cases = self.cases(input)?;
        let usual = lines(self.method.plain_answers(cases.clone(), Some(rule))?);
        let check = |case, usual: &str, given: &str| {
            let is_allowed = self.method.rule_allows(case, rule, usual, given);
            if is_allowed { Check::Right } else { Check::wrong(None) }
        };
        Ok(self.compare(&cases, &usual, output, &check) == Check::Right)
    }

    fn story(&self, cases: &[String], view: View<WrongRule>) -> Result<Story> {
        let needed = if view.followed().is_some() { cases } else { &cases[cases.len() - 1..] };
        self.method.story(needed.iter().map(|it| self.cases(it)).flatten_ok().try_collect()?, view)
    }

    fn fronts(&self, case: &str) -> Result<Vec<Front>> {
        let own = self.cases(case)?.pop().and_then(|case| self.method.fronts(case));
        own.map_or_else(|| Ok(self.story(&[case.to_owned()], View::Alone)?.fronts()), Ok)
    }
}

impl Checker for BuiltIn {
    fn check(&self, input: &str, expected: &str, actual: &[u8], _: Care) -> Result<Check> {
        Ok(self.compare(&self.cases(input)?, expected, actual, &|case, right, given| {
            self.method
                .why_wrong(case, right, given)
                .map_or(Check::Right, |why| Check::wrong(Some(why)))
        }))
    }
}

impl Easier for BuiltIn {
    fn effort(&self, case: Input) -> usize {
        self.method.effort(case)
    }

    fn easier(&self, case: Input) -> Vec<Input> {
        self.method.easier_cases(case)
    }
}

fn lines(answers: Vec<String>) -> String {
    answers.into_iter().map(|answer| answer + "\n").collect()
}
