//! The tests that every problem must pass.

mod catching;
mod telling;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use floodline_base::text::fingerprint;
use floodline_base::words::Locale;
use floodline_base::{Result, Timeless};
use floodline_problem::description::Input;
use floodline_problem::generate::{Rng, Size};
use floodline_problem::planning::Test;
use floodline_problem::story::{Story, View};
use floodline_problem::{Care, Problem, Reader, WrongRule};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::Entry;
use crate::any_method::{AnyMethod, Typed};
use crate::built_in;
use crate::method::{Code, Fronts, Method};

/// Declares the suite for a problem.
macro_rules! suite {
    ($name:literal, $code:expr) => {
        fn subject() -> $crate::conformance::Subject {
            $crate::conformance::Subject::new($name, $code)
        }

        $crate::conformance::suite!(
            sample_is_legal_and_solved,
            solver_agrees_with_the_plain_search,
            generated_inputs_are_legal_and_read_back,
            generated_inputs_are_pinned,
            suite_is_legal_light_and_solved,
            answers_lie_at_and_beside_each_round_number,
            each_form_of_a_mistake_is_caught_by_design,
            each_mistake_has_enough_inputs_to_be_named,
            each_mistake_is_caught_and_shrunk_unaided,
            each_mistake_prints_what_is_on_record,
            stories_end_at_the_answer,
            wrong_stories_are_well_told,
            fronts_have_the_times_of_a_plain_search,
            untidy_input_reads_the_same,
            damaged_input_never_panics,
            pages_match_in_both_languages,
            solutions_are_commented_in_both_languages
        );
    };
    ($($check:ident),+) => {
        $(#[test]
        fn $check() {
            subject().$check();
        })+
    };
}
pub(crate) use suite;

pub struct Subject {
    problem: Problem,
    code: Arc<dyn Internals>,
}

/// What the tests need of a problem's code, and its parts do not show.
trait Internals: Send + Sync {
    fn generate(&self, family: usize, seed: u64, size: Size) -> String;

    /// The input, by way of the problem's own type for a case.
    fn converted(&self, input: &str) -> String;

    /// Checks each case's witness too.
    fn solved(&self, input: &str) -> String;

    fn plain_output(&self, input: &str) -> String;

    fn plain_fronts(&self, input: &str, story: &Story) -> Fronts;

    /// If the problem works them out apart from its stories.
    fn untold_answers(&self, rule: WrongRule, input: &str) -> Option<Vec<String>>;
}

impl<M: Method> Typed<M> {
    fn split(&self, input: &str) -> Vec<Input> {
        self.description.split(self.description.read_text(input).unwrap())
    }
}

impl<M: Method> Internals for Typed<M> {
    fn generate(&self, family: usize, seed: u64, size: Size) -> String {
        self.description.write(&self.of_family(family, &mut Rng::new(seed), size))
    }

    fn converted(&self, input: &str) -> String {
        let cases = self.cases(self.split(input)).into_iter().map(|case| self.input(case));
        self.description.write(&self.description.join(cases.collect()))
    }

    fn solved(&self, input: &str) -> String {
        let (method, mut output) = (&self.code.method, String::new());
        for case in self.cases(self.split(input)) {
            let solution = method.solve(&case).unwrap();
            match &solution.witness {
                Some(witness) => {
                    let followed = method.answer_of_witness(&case, witness);
                    assert_eq!(followed.as_ref(), Some(&solution.answer), "{input}");
                }
                None => assert!(solution.answer.parse::<u64>().is_err(), "no witness for {input}"),
            }
            output += &(solution.answer + "\n");
        }
        output
    }

    fn plain_output(&self, input: &str) -> String {
        self.plain_answers(self.split(input), None).unwrap().join("\n")
    }

    fn plain_fronts(&self, input: &str, story: &Story) -> Fronts {
        self.code.method.plain_fronts(&self.cases(self.split(input))[0], story)
    }

    fn untold_answers(&self, rule: WrongRule, input: &str) -> Option<Vec<String>> {
        self.code.method.plain_answers(&self.cases(self.split(input)), Some(self.rule(rule)))
    }
}

fn check<S: Strategy>(cases: u32, strategy: S, test: &dyn Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

impl Subject {
    pub fn new<M: Method>(name: &str, code: Code<M>) -> Self {
        let loaded = built_in::load(Entry::named(name).unwrap(), code, Arc::new(|_| ()));
        let (problem, code) = loaded.unwrap_or_else(|it| panic!("{}", it.plain_text(Locale::En)));
        Self { problem, code }
    }

    /// An input of one case, of any family, with sides from `sides`.
    fn cases(&self, sides: Vec<usize>) -> impl Strategy<Value = String> {
        let (side, families) = (prop::sample::select(sides), self.problem.tests.families().len());
        (0..families, side.clone(), side, any::<u64>()).prop_map(|(family, rows, columns, seed)| {
            self.code.generate(family, seed, Size { rows, columns })
        })
    }

    fn tiny_cases(&self) -> impl Strategy<Value = String> {
        let sizes = self.problem.tests.sizes().unwrap();
        self.cases((sizes.least..=sizes.tiny).collect())
    }

    /// Sides around those where the library's blocks and words end, as far as the contest allows.
    fn larger_cases(&self) -> impl Strategy<Value = String> {
        let sizes = self.problem.tests.sizes().unwrap();
        let sides = [sizes.least, sizes.middle, 23, 24, 25, 31, 32, 33, 63, 64, 65];
        self.cases(sides.map(|side| side.clamp(sizes.least, sizes.most)).to_vec())
    }

    fn suite(&self, seed: u64) -> Vec<Test> {
        self.problem.suite(seed, &Timeless).try_collect().unwrap()
    }

    fn tidied(&self, bytes: &[u8]) -> Result<String> {
        self.problem.format.tidied(&mut Reader::new(bytes, None)?)
    }

    fn expected(&self, input: &str) -> String {
        self.problem.answers.expected(input).unwrap().to_string()
    }

    fn is_right(&self, input: &str, output: &str) -> bool {
        self.problem.fault(input, output.as_bytes()).unwrap().is_none()
    }

    fn story(&self, cases: &[String], view: View<WrongRule>) -> Story {
        self.problem.taught().unwrap().stories.story(cases, view).unwrap()
    }

    fn mistakes(&self) -> impl Iterator<Item = (WrongRule, &floodline_problem::Mistake)> {
        (0..).map(WrongRule::first_variant).zip(&self.problem.taught().unwrap().mistakes)
    }

    fn assert_legal(&self, input: &str) {
        assert_eq!(self.problem.first_breach(input).unwrap(), None, "{input}");
    }

    fn assert_plain_search_agrees(&self, input: &str) {
        let (plain, expected) = (self.code.plain_output(input), self.expected(input));
        let fault = self
            .problem
            .checker
            .check(input, &plain, expected.as_bytes(), Care::Exact)
            .unwrap()
            .fault();
        assert_eq!(fault, None, "{expected} for {plain} on {input:.1000}");
    }

    fn assert_solved(&self, input: &str) {
        assert_eq!(self.code.solved(input), self.expected(input));
        self.assert_plain_search_agrees(input);
    }

    pub fn sample_is_legal_and_solved(&self) {
        let sample = &self.problem.facts.samples[0];
        self.assert_legal(sample);
        assert_eq!(&self.tidied(sample.as_bytes()).unwrap(), sample);
        self.assert_solved(sample);
    }

    pub fn solver_agrees_with_the_plain_search(&self) {
        check(600, self.tiny_cases(), &|input| self.assert_solved(&input));
        check(60, self.larger_cases(), &|input| self.assert_solved(&input));
    }

    pub fn generated_inputs_are_legal_and_read_back(&self) {
        let round_trip = |input: String| {
            self.assert_legal(&input);
            assert_eq!(self.code.converted(&input), input);
        };
        let sizes = self.problem.tests.sizes().unwrap();
        check(1000, self.tiny_cases(), &round_trip);
        check(100, self.larger_cases(), &round_trip);
        check(12, self.cases(vec![sizes.least, sizes.most]), &round_trip);
    }

    /// A hash of what each family makes: a change here changes what users get from their seeds.
    pub fn generated_inputs_are_pinned(&self) {
        let tests = &self.problem.tests;
        let line = |(family, name)| {
            let sizes = [tests.sizes().unwrap().tiny, tests.sizes().unwrap().middle];
            let inputs =
                (0..8).map(|seed| tests.generate(family, sizes[seed % 2], seed as u64).unwrap());
            format!("{name} {:08x}\n", fingerprint(&inputs.collect::<String>()))
        };
        let found: String = tests.families().into_iter().enumerate().map(line).collect();
        let folder = self.problem.facts.name.replace('-', "_");
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/problems/{folder}/seeds.txt"));
        let pinned = fs::read_to_string(&path).unwrap_or_default();
        assert!(found == pinned, "{} does not hold:\n{found}", path.display());
    }

    pub fn untidy_input_reads_the_same(&self) {
        let select = |choices: &'static [&'static str]| prop::sample::select(choices);
        let heading = select(&["", "\u{feff}", "\n \n", "INPUT\n", "\u{feff}예제 입력 1\n\n"]);
        let space = select(&[" ", "  ", "\t", "\u{a0}", "\u{3000}"]);
        let line_end = select(&["\n", "\r\n", "\r", " \n", "\n ", "\n\n", "\u{a0}\r\n\t\r\n"]);
        check(
            300,
            (self.tiny_cases(), heading, space, line_end, any::<[bool; 3]>()),
            &|untidiness| {
                let (clean, heading, space, line_end, [lower_case, last_newline, utf_16]) =
                    untidiness;
                let text = if last_newline { &clean } else { clean.trim_end() };
                let text = format!("{heading}{}", text.replace(' ', space).replace('\n', line_end));
                let text = if lower_case { text.to_lowercase() } else { text };
                let bytes = match utf_16 {
                    true => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                    false => text.into_bytes(),
                };
                assert_eq!(self.tidied(&bytes).unwrap(), clean);
            },
        );
    }

    pub fn damaged_input_never_panics(&self) {
        let texts = [
            "",
            "\n",
            " ",
            "0",
            "1",
            "2",
            "9",
            "-",
            "@",
            "\0",
            "불",
            "18446744073709551615",
            "9223372036854775807",
        ];
        let pieces = texts
            .map(|text| text.as_bytes().to_vec())
            .into_iter()
            .chain([vec![0xff]])
            .collect_vec();
        let piece =
            prop_oneof![prop::sample::select(pieces), prop::collection::vec(0..=255u8, 1..3)];
        let damage = prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, piece), 1..4);
        check(3000, (self.tiny_cases(), damage), &|(input, damage)| {
            let mut bytes = input.into_bytes();
            for (place, removed, inserted) in damage {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + removed), inserted);
            }
            let solver = &self.problem.answers.solver;
            match Reader::new(&bytes[..], None).and_then(|mut reader| solver.output(&mut reader)) {
                Ok(output) => assert!(output.is_empty() || output.ends_with('\n')),
                Err(failure) => assert!(!failure.plain_text(Locale::En).contains('\x1b')),
            }
        });
    }
}
