//! The tests that every problem must pass.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::erased::{read_file, write_file};
use super::generate::{Rng, Size};
use super::marking::is_right;
use super::reader::Reader;
use super::shrink::Attempt;
use super::story::{Story, View};
use super::{AnyProblem, Problem, fingerprint};
use crate::failure::Result;

/// Declares the suite for a problem.
macro_rules! suite {
    ($problem:ident) => {
        $crate::catalog::conformance::suite!($problem:
            sample_is_legal_and_solved,
            solver_agrees_with_oracle,
            generated_inputs_are_legal_and_read_back,
            suite_is_legal_and_light,
            each_mistake_is_caught_and_shrunk,
            stories_end_at_the_answer,
            wrong_stories_end_at_the_wrong_answer,
            untidy_input_reads_the_same,
            damaged_input_never_panics,
            pages_match_in_both_languages
        );

        #[test]
        fn generated_inputs_are_pinned() {
            insta::with_settings!({snapshot_path => "", prepend_module_to_snapshot => false, omit_expression => true}, {
                insta::assert_snapshot!("generated", $crate::catalog::conformance::fingerprints(&$problem));
            });
        }
    };
    ($problem:ident: $($check:ident),+) => {
        $(#[test]
        fn $check() {
            $crate::catalog::conformance::$check(&$problem);
        })+
    };
}
pub(crate) use suite;

fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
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

/// A case of any family, with sides from `sides`.
fn cases<P: Problem>(sides: Vec<usize>) -> impl Strategy<Value = P::Case> {
    let side = prop::sample::select(sides);
    (0..P::FAMILIES.len(), side.clone(), side, any::<u64>()).prop_map(
        |(family, rows, columns, seed)| {
            (P::FAMILIES[family].make)(&mut Rng::new(seed), Size { rows, columns })
        },
    )
}

fn tiny_cases<P: Problem>() -> impl Strategy<Value = P::Case> {
    cases::<P>((P::FACTS.sizes.least..=P::FACTS.sizes.tiny).collect())
}

/// Sides around those where the library's blocks and words end, as far as the contest allows.
fn larger_cases<P: Problem>() -> impl Strategy<Value = P::Case> {
    let sizes = P::FACTS.sizes;
    let sides = [sizes.least, sizes.middle, 23, 24, 25, 31, 32, 33, 63, 64, 65];
    cases::<P>(sides.map(|side| side.clamp(sizes.least, sizes.most)).to_vec())
}

fn read<P: Problem>(bytes: &[u8]) -> Result<Vec<P::Case>> {
    read_file::<P>(&mut Reader::new(bytes, None)?)
}

fn assert_legal<P: Problem>(problem: &P, text: &str) {
    assert_eq!(problem.breaches(&mut Reader::of_text(text).unwrap()).unwrap(), [""; 0]);
}

fn assert_solved<P: Problem>(case: &P::Case) {
    let solution = P::solve(case).unwrap();
    let oracle = P::oracle(case);
    assert!(is_right::<P>(case, &oracle, &solution.answer), "{} for {oracle}", solution.answer);
    assert_eq!(P::answer(case).unwrap(), solution.answer);
    match solution.witness {
        Some(witness) => assert_eq!(P::follow(case, &witness), Some(solution.answer)),
        None => assert!(solution.answer.parse::<u64>().is_err(), "a count needs a witness"),
    }
}

pub fn sample_is_legal_and_solved<P: Problem>(problem: &P) {
    let cases = read::<P>(P::FACTS.sample.as_bytes()).unwrap();
    assert_legal(problem, P::FACTS.sample);
    assert_eq!(write_file::<P>(&cases), P::FACTS.sample);
    cases.iter().for_each(assert_solved::<P>);
}

pub fn solver_agrees_with_oracle<P: Problem>(_: &P) {
    check(600, tiny_cases::<P>(), |case| assert_solved::<P>(&case));
    check(60, larger_cases::<P>(), |case| assert_solved::<P>(&case));
}

pub fn generated_inputs_are_legal_and_read_back<P: Problem>(problem: &P) {
    let sizes = P::FACTS.sizes;
    let round_trip = |case: P::Case| {
        let cases = [case];
        let text = write_file::<P>(&cases);
        assert_legal(problem, &text);
        assert_eq!(read::<P>(text.as_bytes()).unwrap(), cases);
    };
    check(1000, tiny_cases::<P>(), round_trip);
    check(100, larger_cases::<P>(), round_trip);
    check(12, cases::<P>(vec![sizes.least, sizes.most]), round_trip);
}

pub fn suite_is_legal_and_light<P: Problem>(problem: &P) {
    for test in (0..2).flat_map(|seed| problem.suite(seed).unwrap()) {
        assert_legal(problem, &test.input);
        assert!(test.input.len() < 2_700_000, "{} is too heavy", test.name);
    }
    for test in problem.suite(0).unwrap() {
        let oracle: String = read::<P>(test.input.as_bytes())
            .unwrap()
            .iter()
            .map(|case| P::oracle(case) + "\n")
            .collect();
        assert_eq!(
            problem.fault(&test.input, &oracle, test.expected.as_bytes()).unwrap(),
            None,
            "{}",
            test.name
        );
    }
}

pub fn each_mistake_is_caught_and_shrunk<P: Problem>(problem: &P) {
    let suite = problem.suite(0).unwrap();
    assert!(!P::MISTAKES.is_empty());
    let symbols = |input: &str| input.replace("-1", "-").len();
    for mistake in problem.mistakes() {
        let shows = |input: &str| {
            let right = problem.output(&mut Reader::of_text(input).unwrap()).unwrap();
            problem
                .fault(input, &right, problem.output_by(mistake, input).unwrap().as_bytes())
                .unwrap()
                .is_some()
        };
        let caught = suite
            .iter()
            .find(|test| shows(&test.input))
            .unwrap_or_else(|| panic!("{} passes", mistake.name));
        let attempt = |input: &str| {
            assert_legal(problem, input);
            if shows(input) { Attempt::FailsAlike } else { Attempt::Discarded }
        };
        let shrunk = problem.shrink(&caught.input, &attempt).unwrap();
        assert!(
            shrunk.finished
                && shows(&shrunk.input)
                && symbols(&shrunk.input) <= symbols(&caught.input),
            "{}",
            mistake.name
        );
    }
}

/// Everything lies on the board, and each step has a caption with no blank left in it.
fn assert_well_told(story: &Story, answer: &str) {
    assert_eq!(story.answer, answer);
    assert!(
        answer.lines().all(|line| story.account.join(" ").contains(line))
            || answer.lines().count() > 3
    );
    let shape = (story.ground.rows(), story.ground.columns());
    assert!(story.waves.iter().all(|wave| (wave.times.rows(), wave.times.columns()) == shape));
    let lines = story.lines.iter().flat_map(|line| line.cells.iter().copied());
    let cells = lines
        .chain(story.marks.iter().map(|mark| mark.cell))
        .chain(story.headings.iter().map(|it| it.cell));
    cells.for_each(|cell| {
        assert!(cell.0 < shape.0 && cell.1 < shape.1, "{cell:?} is off the board")
    });
    assert!(story.marks.iter().all(|mark| mark.text.is_ascii() && mark.text.len() <= 6));
    for step in
        (0..story.last_step).step_by(story.last_step as usize / 50 + 1).chain([story.last_step])
    {
        let caption = story.caption(step);
        assert!(!caption.is_empty() && !caption.contains('['), "step {step}: {caption}");
    }
}

pub fn stories_end_at_the_answer<P: Problem>(_: &P) {
    let tell = |case: P::Case| {
        assert_well_told(&P::story(&case, &[], View::Alone).unwrap(), &P::answer(&case).unwrap())
    };
    check(300, tiny_cases::<P>(), tell);
    check(10, larger_cases::<P>(), tell);
}

pub fn wrong_stories_end_at_the_wrong_answer<P: Problem>(problem: &P) {
    let tests = problem.suite(0).unwrap();
    let light = tests.iter().filter(|test| !test.timed && test.input.len() < 1000).take(60);
    for cases in light.map(|test| read::<P>(test.input.as_bytes()).unwrap()) {
        for mistake in P::MISTAKES {
            for (index, answer) in P::answers_by(mistake.rule, &cases).unwrap().iter().enumerate() {
                let views = [View::RightBeside(mistake.rule), View::Wrong(mistake.rule)];
                let [right, wrong] =
                    views.map(|view| P::story(&cases[index], &cases[..index], view).unwrap());
                assert_well_told(&right, &P::answer(&cases[index]).unwrap());
                assert_well_told(&wrong, answer);
                assert_eq!(
                    right.ground.cells().last(),
                    wrong.ground.cells().last(),
                    "{}",
                    mistake.name
                );
            }
        }
    }
}

pub fn untidy_input_reads_the_same<P: Problem>(_: &P) {
    let heading =
        prop::sample::select(&["", "\u{feff}", "\n \n", "INPUT\n", "\u{feff}예제 입력 1\n\n"][..]);
    let space = prop::sample::select(&[" ", "  ", "\t", "\u{a0}", "\u{3000}"][..]);
    let line_end =
        prop::sample::select(&["\n", "\r\n", "\r", " \n", "\n ", "\n\n", "\u{a0}\r\n\t\r\n"][..]);
    check(300, (tiny_cases::<P>(), heading, space, line_end, any::<[bool; 3]>()), |untidiness| {
        let (case, heading, space, line_end, [lower_case, last_newline, utf_16]) = untidiness;
        let cases = [case];
        let clean = write_file::<P>(&cases);
        let text = if last_newline { &clean } else { clean.trim_end() };
        let text = format!("{heading}{}", text.replace(' ', space).replace('\n', line_end));
        let text = if lower_case { text.to_lowercase() } else { text };
        let bytes = if utf_16 {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.into_bytes()
        };
        assert_eq!(read::<P>(&bytes).unwrap(), cases);
    });
}

pub fn damaged_input_never_panics<P: Problem>(problem: &P) {
    let pieces: &[&[u8]] = &[
        b"",
        b"\n",
        b" ",
        b"0",
        b"1",
        b"2",
        b"9",
        b"-",
        b"@",
        b"\xff",
        b"\0",
        b"\xeb\xb6\x88",
        b"18446744073709551615",
    ];
    let piece = prop_oneof![
        prop::sample::select(pieces).prop_map(<[u8]>::to_vec),
        prop::collection::vec(0..=255u8, 1..3)
    ];
    let damage = prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, piece), 1..4);
    check(3000, (tiny_cases::<P>(), damage), |(case, damage)| {
        let mut bytes = write_file::<P>(&[case]).into_bytes();
        for (place, removed, inserted) in damage {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        match Reader::new(&bytes[..], None).and_then(|mut reader| problem.output(&mut reader)) {
            Ok(output) => assert!(output.is_empty() || output.ends_with('\n')),
            Err(failure) => assert!(!failure.plain_text().contains('\x1b')),
        }
    });
}

pub fn pages_match_in_both_languages<P: Problem>(_: &P) {
    let outline = |page: &'static str| {
        page.lines().map(|line| line.get(..2).filter(|mark| ["# ", "- "].contains(mark)))
    };
    for page in [P::FACTS.statement, P::FACTS.lesson] {
        assert!(outline(page.en).eq(outline(page.ko)), "{}", page.en);
    }
}

/// A hash of what each family makes: a change here changes what users get from their seeds.
pub fn fingerprints<P: Problem>(problem: &P) -> String {
    let mut lines = String::new();
    for (index, family) in P::FAMILIES.iter().enumerate() {
        let sizes = [P::FACTS.sizes.tiny, P::FACTS.sizes.middle];
        let inputs = (0..8).map(|seed| problem.generate(index, sizes[seed % 2], seed as u64));
        writeln!(lines, "{} {:08x}", family.name, fingerprint(&inputs.collect::<String>()))
            .unwrap();
    }
    lines
}
