//! What a problem's tests must hold, and must catch.

use floodline_base::Timeless;
use floodline_problem::planning::Test;
use floodline_problem::planning::designed::ROUND_NUMBERS;
use floodline_problem::shrinking::{Attempt, shrink};
use floodline_problem::story::View;
use floodline_problem::{Mistake, WrongRule};
use itertools::Itertools;

use super::Subject;

impl Subject {
    /// The tests that no seed changes.
    fn designed(&self) -> Vec<Test> {
        let (mut tests, others) = (self.suite(0), self.suite(1));
        tests.retain(|test| others.iter().any(|other| other.input == test.input));
        tests.retain(|test| {
            !["tiny", "middle", "described"].iter().any(|it| test.name.ends_with(it))
        });
        tests
    }

    fn shows(&self, rule: WrongRule, input: &str) -> bool {
        let stories = &self.problem.taught().unwrap().stories;
        !self.is_right(input, &stories.output_by(rule, input).unwrap())
    }

    pub fn answers_lie_at_and_beside_each_round_number(&self) {
        let numbers = |tests: Vec<Test>| {
            let outputs = tests.iter().map(|test| self.expected(&test.input)).join(" ");
            outputs
                .split_whitespace()
                .filter_map(|token| token.parse().ok())
                .collect::<Vec<usize>>()
        };
        let (greatest, designed) =
            (numbers(self.suite(0)).into_iter().max(), numbers(self.designed()));
        let wanted = ROUND_NUMBERS.into_iter().flat_map(|round| round - 1..=round + 1);
        let lacking = wanted.filter(|it| Some(*it) <= greatest && !designed.contains(it));
        assert_eq!(lacking.collect_vec(), [0; 0]);
    }

    pub fn each_form_of_a_mistake_is_caught_by_design(&self) {
        let (designed, rules) = (self.designed(), self.problem.taught().unwrap().wrong_rules());
        let passing = rules.filter(|&rule| !designed.iter().any(|it| self.shows(rule, &it.input)));
        assert_eq!(passing.collect_vec(), []);
    }

    pub fn each_mistake_has_enough_inputs_to_be_named(&self) {
        let suite = self.suite(0);
        for (rule, mistake) in self.mistakes() {
            let other_seeds = (1..Mistake::SUITES_SEARCHED).flat_map(|seed| self.suite(seed));
            let inputs = suite.iter().cloned().chain(other_seeds).map(|test| test.input).unique();
            // For a lone one, enough to see that it is no common one.
            let inputs = inputs.take(if mistake.is_lone { 100 } else { usize::MAX });
            let showing = inputs.filter(|input| self.shows(rule, input)).take(3);
            assert_eq!(showing.count(), mistake.inputs_to_name(), "{}", mistake.name);
        }
    }

    pub fn suite_is_legal_light_and_solved(&self) {
        for test in (0..2).flat_map(|seed| self.suite(seed)) {
            self.assert_legal(&test.input);
            assert!(test.input.len() < 4_000_000, "{} is too heavy", test.name);
        }
        self.suite(0).iter().for_each(|test| self.assert_plain_search_agrees(&test.input));
    }

    /// The mistake shows on no input that is stored here. So a generated test must catch it, and
    /// shrinking has no shortcut.
    pub fn each_mistake_is_caught_and_shrunk_unaided(&self) {
        let (suite, problem) = (self.suite(0), &self.problem);
        let is_stored = |test: &&Test| !test.name.ends_with("tiny");
        let stored = suite.iter().take_while(is_stored).map(|test| &*test.input).collect_vec();
        assert!(self.mistakes().count() > 0);
        for (rule, mistake) in self.mistakes() {
            assert!(stored.contains(&&*mistake.input), "{}", mistake.name);
            // Shrinking a way of thousands of steps takes minutes, and gains little.
            if mistake.is_lone || mistake.input.len() > 10_000 {
                continue;
            }
            let shows = |input: &str| !stored.contains(&input) && self.shows(rule, input);
            let other_seeds = (1..Mistake::SUITES_SEARCHED).flat_map(|seed| self.suite(seed));
            let caught = suite.iter().cloned().chain(other_seeds).find(|test| shows(&test.input));
            let caught = caught.unwrap_or_else(|| panic!("{} passes", mistake.name));
            let attempt = |input: &str| {
                assert_eq!(problem.first_breach(input).unwrap(), None, "{input}");
                if shows(input) { Attempt::FailsAlike } else { Attempt::Discarded }
            };
            let smallest = shrink(&*problem.shrinker, &caught.input, &attempt, &Timeless).unwrap();
            assert!(smallest.finished && shows(&smallest.input), "{}", mistake.name);
            // A greedy search may end in a local best, but not far from the stored one.
            assert!(smallest.input.len() <= 3 * mistake.input.len(), "{}", smallest.input);
        }
    }

    /// The record is in `problem.toml`, so it does not change when a story does.
    pub fn each_mistake_prints_what_is_on_record(&self) {
        for (rule, mistake) in self.mistakes() {
            self.assert_legal(&mistake.input);
            assert!(!self.is_right(&mistake.input, &mistake.prints), "{}", mistake.name);
            let cases = self.problem.format.cases_alone(&mistake.input).unwrap();
            let mut told =
                (1..=cases.len()).map(|end| self.story(&cases[..end], View::Wrong(rule)).answer);
            assert_eq!(told.join("\n"), mistake.prints, "{}", mistake.name);
        }
    }
}
