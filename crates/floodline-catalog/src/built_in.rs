//! Makes a [`Problem`] of a folder's data and its code. Past this file, nothing knows a problem by
//! its type.

use std::sync::Arc;

use floodline_base::words::Text;
use floodline_base::{Failure, Result};
use floodline_problem::description::{self, DescribedShrinker, Description, Input};
use floodline_problem::generate::{Rng, Size};
use floodline_problem::planning::designed::{self, Suite};
use floodline_problem::story::{Story, View};
use floodline_problem::{
    Answers, Care, Checker, Fault, Mistake, Problem, Reader, Solver, Stories, Teaching, WrongRule,
    first_fault,
};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::folder::{Folder, KnownMistake, Showing, Wording, missing};
use crate::method::{Code, Easier, Method};
use crate::{Entry, Progress};

pub struct BuiltIn<M: Method> {
    pub code: Code<M>,
    pub description: Arc<Description>,
    /// The variants of each mistake.
    rules: Vec<Vec<M::Rule>>,
}

/// One problem's code, as each of the parts that it plays.
pub struct Part<M: Method>(pub Arc<BuiltIn<M>>);

pub fn load<M: Method>(
    entry: &Entry,
    code: Code<M>,
    progress: Progress,
) -> Result<(Problem, Part<M>)> {
    let mut folder = Folder::read(entry)?;
    folder.description.promise = M::PROMISE;
    let description = Arc::new(folder.description);
    let variants = |(mistake, _): &(KnownMistake, _)| {
        let rule = M::Rule::deserialize(StrDeserializer::<Error>::new(&mistake.name));
        rule.map(M::variants).map_err(|_| missing(&mistake.name))
    };
    let built_in = Arc::new(BuiltIn {
        code: Code { method: code.method.with_progress(progress), ..code },
        description: Arc::clone(&description),
        rules: folder.mistakes.iter().map(variants).try_collect()?,
    });
    let part = || Part(Arc::clone(&built_in));

    let mistake = |((known, wording), variants): ((KnownMistake, Wording), &Vec<_>)| {
        let KnownMistake { name, input, prints, is_lone, .. } = known;
        let input = built_in.text_of(input).ok_or_else(|| missing(&name))?;
        let Wording { what, advice } = wording;
        Result::Ok(Mistake { name, what, advice, variants: variants.len(), input, prints, is_lone })
    };
    let mistakes: Vec<_> =
        folder.mistakes.into_iter().zip(&built_in.rules).map(mistake).try_collect()?;
    let fixed = itertools::chain!(
        folder.facts.samples.iter().map(|sample| ("sample", &**sample)),
        folder.edges.iter().copied(),
        mistakes.iter().map(|mistake| (&*mistake.name, &*mistake.input)),
    );
    let shortcuts =
        folder.edges.iter().map(|(_, input)| *input).chain(mistakes.iter().map(|it| &*it.input));
    let problem = Problem {
        format: Arc::clone(&description) as _,
        tests: Arc::new(Suite {
            description: Arc::clone(&description),
            fixed: fixed.map(|(name, input)| (name.to_owned(), input.to_owned())).collect(),
            families: part().families(),
            extremes: part().extremes(),
            answering: Box::new({
                let built_in = Arc::clone(&built_in);
                move |number| built_in.answering(number)
            }),
            sizes: folder.sizes,
            described_files: folder.described_files,
        }),
        shrinker: Arc::new(DescribedShrinker::new(
            description,
            shortcuts.map(str::to_owned).collect(),
            M::EASIER.map(|easier| Box::new(EasierCases(Arc::clone(&built_in), easier)) as _),
        )),
        answers: Answers::new(Arc::new(part())),
        checker: if M::CHECKER.is_some() {
            Arc::new(part())
        } else {
            Arc::new(folder.facts.site.comparison)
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
            stories: Box::new(part()),
        }),
        facts: folder.facts,
    };
    Ok((problem, part()))
}

impl<M: Method> BuiltIn<M> {
    pub fn cases(&self, input: &str) -> Result<Vec<M::Case>> {
        let cases = self.description.split(self.description.read_text(input)?);
        Ok(cases.into_iter().map(|case| self.case(case)).collect())
    }

    pub fn rule(&self, WrongRule { mistake, variant }: WrongRule) -> M::Rule {
        self.rules[mistake][variant]
    }

    pub fn plain_answers(&self, cases: &[M::Case], wrong: Option<M::Rule>) -> Result<Vec<String>> {
        let (method, view) = (&self.code.method, wrong.map_or(View::Alone, View::Wrong));
        let told = |at: usize| Ok(method.story(&cases[at], &cases[..at], view)?.answer);
        method.plain_answers(cases, wrong).map_or_else(|| (0..cases.len()).map(told).collect(), Ok)
    }

    pub fn input(&self, case: M::Case) -> Input {
        let mut values = self.description.blank_values();
        self.code.method.put_case(case, &mut values);
        values.into_input()
    }

    /// `check` sees each answer that differs from the expected one, and may accept it.
    fn first_fault(
        &self,
        cases: &[M::Case],
        expected: &str,
        actual: &[u8],
        check: impl Fn(&M::Case, &str, &str) -> std::result::Result<(), Option<Text>>,
    ) -> Option<Fault> {
        if self.description.most_cases() > 1 {
            // A wrong rule may print more lines than there are cases.
            let on_line =
                |line: usize, it: &str, given: &str| check(cases.get(line).ok_or(None)?, it, given);
            return first_fault(expected, actual, on_line);
        }
        let fault = first_fault(expected, actual, |_, _, _| Err(None))?;
        let reason = check(&cases[0], expected, &String::from_utf8_lossy(actual)).err()?;
        Some(Fault { reason, ..fault })
    }

    fn answering(&self, number: usize) -> Vec<Input> {
        self.code.method.cases_answering(number).into_iter().map(|case| self.input(case)).collect()
    }

    fn text_of(&self, showing: Showing) -> Option<String> {
        match showing {
            Showing::Text(text) => Some(text),
            Showing::Designed { answer } => {
                self.answering(answer).first().map(|input| self.description.write(input))
            }
        }
    }

    fn case(&self, input: Input) -> M::Case {
        self.code.method.take_case(&mut self.description.values(input))
    }
}

impl<M: Method> Part<M> {
    fn families(&self) -> Vec<designed::Family> {
        let families = self.0.code.families.iter().map(|family| {
            let built_in = Arc::clone(&self.0);
            let make = move |rng: &mut Rng, size: Size| built_in.input((family.make)(rng, size));
            designed::Family { name: family.name, make: Box::new(make) }
        });
        families.collect()
    }

    fn extremes(&self) -> Vec<designed::Extreme> {
        let extremes = self.0.code.extremes.iter().map(|extreme| {
            let built_in = Arc::clone(&self.0);
            let make = move |rng: &mut Rng| {
                let cases = (extreme.make)(rng).into_iter().map(|case| built_in.input(case));
                built_in.description.join(cases.collect())
            };
            designed::Extreme { name: extreme.name, make: Box::new(make) }
        });
        extremes.collect()
    }

    fn map_cases(
        &self,
        reader: &mut Reader<'_>,
        work: impl Fn(&M, &M::Case) -> Result<String> + Sync,
    ) -> Result<Vec<String>> {
        self.0.description.map_cases(reader, &|case| work(&self.0.code.method, &self.0.case(case)))
    }
}

impl<M: Method> Solver for Part<M> {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        self.map_cases(reader, M::answer).map(lines)
    }

    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        // Straight to text: as a tree of JSON values, a long path takes twenty times the memory.
        self.map_cases(reader, |method, case| {
            serde_json::to_string(&method.solve(case)?)
                .map_err(|error| Failure::new(Text::same(error)))
        })
    }
}

impl<M: Method> Stories for Part<M> {
    fn output_by(&self, rule: WrongRule, input: &str) -> Result<String> {
        self.0.plain_answers(&self.0.cases(input)?, Some(self.0.rule(rule))).map(lines)
    }

    fn may_print(&self, rule: WrongRule, input: &str, output: &[u8]) -> Result<bool> {
        let (cases, rule) = (self.0.cases(input)?, self.0.rule(rule));
        let usual = lines(self.0.plain_answers(&cases, Some(rule))?);
        let check = |case: &M::Case, usual: &str, given: &str| {
            M::rule_allows(case, rule, usual, given).then_some(()).ok_or(None)
        };
        Ok(self.0.first_fault(&cases, &usual, output, check).is_none())
    }

    fn story(&self, cases: &[String], view: View<WrongRule>) -> Result<Story> {
        let needed = if view.followed().is_some() { cases } else { &cases[cases.len() - 1..] };
        let cases: Vec<_> =
            needed.iter().map(|case| self.0.cases(case)).flatten_ok().try_collect()?;
        let (case, earlier) = cases.split_last().expect("there is a case to tell");
        self.0.code.method.story(case, earlier, view.map(|rule| self.0.rule(rule)))
    }
}

impl<M: Method> Checker for Part<M> {
    fn fault(&self, input: &str, expected: &str, actual: &[u8], _: Care) -> Result<Option<Fault>> {
        let (cases, why_wrong) = (self.0.cases(input)?, M::CHECKER.expect("`load` has looked"));
        Ok(self.0.first_fault(&cases, expected, actual, |case, right, given| {
            why_wrong(case, right, given).map_or(Ok(()), |why| Err(Some(why)))
        }))
    }
}

struct EasierCases<M: Method>(Arc<BuiltIn<M>>, Easier<M::Case>);

impl<M: Method> description::Easier for EasierCases<M> {
    fn effort(&self, case: Input) -> usize {
        (self.1.effort)(&self.0.case(case))
    }

    fn easier(&self, case: Input) -> Vec<Input> {
        (self.1.cases)(&self.0.case(case)).into_iter().map(|case| self.0.input(case)).collect()
    }
}

fn lines(answers: Vec<String>) -> String {
    answers.into_iter().map(|answer| answer + "\n").collect()
}
