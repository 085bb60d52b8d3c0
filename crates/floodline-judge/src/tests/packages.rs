//! Problems with generators and a validator, and no description.

use floodline_problem::Site;

use super::*;
use crate::external::Validator;
use crate::external::package::Package;

/// Gives twenty inputs, each of 5 to 9 numbers from `least` to 0.
pub fn generator(least: i64) -> Closure {
    Closure::of_request(move |request| {
        let seed = request.arguments[0].parse::<i64>().unwrap() % 20;
        let mut list = (0..5 + seed % 5).map(|at| -((seed * 13 + at * 29) % (1 - least)));
        prints(format!("{}\n{}", 5 + seed % 5, list.join(" ")))
    })
}

fn validator(input: &str) -> Run {
    let all: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
    let list = all.get(1..).unwrap_or_default();
    let is_exact = input == format!("{}\n{}\n", list.len(), list.iter().join(" "));
    let is_legal =
        is_exact && (2..=300).contains(&list.len()) && list.iter().all(|it| it.abs() <= 99);
    if is_legal { Run::default() } else { exits(3, "out of form") }
}

pub fn package(references: &[fn(&[i64]) -> Run], generator: Closure) -> Problem {
    checked_by(Some(Closure::of_input(validator)), references, generator)
}

pub fn checked_by(
    validator: Option<Closure>,
    references: &[fn(&[i64]) -> Run],
    generator: Closure,
) -> Problem {
    let reference = |(at, run)| Closure::of_list(run).source(&format!("correct_{at}"));
    let validator = validator.map(|it| Validator::usual(it.tool("validator")));
    let contents = Contents {
        references: references.iter().copied().enumerate().map(reference).collect(),
        validators: validator.into_iter().collect(),
        generators: vec![generator.tool("generator")],
        fixed: vec![sample("2\n3 4\n", "7\n")],
        ..Contents::default()
    };
    let (site, seconds) = (&Site::BAEKJOON, Some(1.0));
    let package = Package {
        site,
        title: None,
        link: None,
        is_numbered: false,
        seconds,
        megabytes: 64,
        output_megabytes: None,
        contents,
    };
    package.into_problem("sums", names()).unwrap()
}

#[test]
fn an_input_that_is_refused_or_not_made_is_dropped() {
    let program =
        Closure::of_list(
            |list| if list.iter().any(|&it| it < -99) { prints(1) } else { sum(list) },
        );
    judged(&package(&[sum], generator(-104)), program.clone())
        .assert_says(Verdict::Accepted, &["validator refuses it: out of form"]);
    let unmade = package(&[sum], Closure::of_request(|_| exits(5, "")));
    assert_refused(&unmade, program, &["only 2 inputs could be tried", "generator crashed"]);
}

#[test]
fn references_that_disagree_blame_nobody() {
    let program = Closure::of_list(sum_without_its_sign);
    let at_odds = package(&[sum, sum_without_its_sign], generator(-99));
    assert_refused(&at_odds, program.clone(), &["disagree", "correct_0: -", "correct_1: "]);

    // These differ only on inputs that the generator never makes, so the failure stands.
    let when_short =
        |list: &[i64]| if list.len() < 4 { sum_without_its_sign(list) } else { sum(list) };
    let report = judged(&package(&[sum, when_short], generator(-99)), program);
    assert_eq!(report.input(), "4\n0 0 0 -1\n");
}

#[test]
fn a_reference_counts_only_if_it_gives_the_samples() {
    let program = Closure::of_list(sum_without_its_sign);
    let parts = ["correct_0 does not give", "a.out"];
    assert_refused(&package(&[|_| prints(0)], generator(-99)), program.clone(), &parts);
    let report = judged(&package(&[|_| prints(0), sum], generator(-99)), program);
    assert_eq!(report.input(), "2\n0 -1\n");
}
