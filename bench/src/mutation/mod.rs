//! How many one-edit slips in right programs the judge catches, how small their inputs end up, and
//! how soon.

mod designed;
mod judging;
mod lists;
mod operators;
mod programs;
mod sample;
mod summary;
mod tokens;

use std::path::{Path, PathBuf};

use self::judging::{Judge, Outcome, Report};
use self::lists::Lists;
use self::sample::Subject;
use crate::Result;

const PROBLEMS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/floodline-catalog/src/problems");
/// The lists of mutants, and the descriptions.
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/mutants");
const MISSED: &str = "Survived, and not listed in survivors.tsv";
/// Of the mutants that the built-in tests catch, a description alone must catch this many.
const LEAST_DESCRIBED_PERCENT: usize = 95;

#[derive(clap::Args)]
pub struct Options {
    /// The `floodline` binary, built with --release
    binary: PathBuf,
    /// Only these problems
    #[arg(long, num_args = 1.., value_name = "NAME")]
    problems: Vec<String>,
    /// Only the programs and mutants whose place contains one of these: `.py`, `fire/solution.cpp:24:`
    #[arg(long, num_args = 1.., value_name = "TEXT")]
    only: Vec<String>,
    /// Only the programs and mutants in quick.txt
    #[arg(long)]
    quick: bool,
    /// Only the edits in designed.tsv, which are otherwise left out
    #[arg(long, conflicts_with_all = ["quick", "no_mutants", "all"])]
    designed: bool,
    /// Only the right programs
    #[arg(long)]
    no_mutants: bool,
    /// Every mutant, and not only the sample; survivors.tsv covers the sample alone
    #[arg(long, conflicts_with_all = ["quick", "no_mutants"])]
    all: bool,
    /// Judge by the descriptions in bench/mutants, with solution.cpp as the reference, and by
    /// nothing that is built in
    #[arg(long)]
    described: bool,
    /// Name what would be judged, and judge nothing
    #[arg(long)]
    list: bool,
    /// Add each result, with its counterexample, to this file as a line of JSON, and reuse those
    /// already in it
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let (programs, data) = (programs::find(Path::new(PROBLEMS))?, Path::new(DATA));
    if let Some(name) = options
        .problems
        .iter()
        .find(|name| programs.iter().all(|program| program.problem != **name))
    {
        return Err(format!("there is no problem {name}").into());
    }
    let mut subjects: Vec<_> = programs.iter().map(Subject::right).collect();
    let most = if options.all { usize::MAX } else { sample::MUTANTS_PER_PROGRAM };
    subjects.extend(programs.iter().flat_map(|program| sample::mutants(program, most)));
    subjects.extend(designed::mutants(data, &programs)?);
    let lists = Lists::read(data, &subjects)?;
    subjects.retain(|subject| is_chosen(subject, options, &lists));
    if subjects.is_empty() {
        return Err("no program or mutant matches".into());
    }
    if options.list {
        subjects.iter().for_each(|subject| println!("{}", subject.name));
        return Ok(());
    }

    let described = options.described.then_some((data, &programs[..]));
    let mut judge = Judge::new(&options.binary, described, options.resume.as_deref())?;
    let (mut judged, mut faults) = (Vec::new(), Vec::new());
    for subject in &subjects {
        let outcome = judge.outcome(subject)?;
        print_progress(subject, &outcome);
        faults.extend(fault(subject, &outcome.report, &lists).map(|it| (it, &subject.name)));
        judged.push((subject, outcome));
    }
    summary::print(&judged);
    faults.iter().for_each(|(fault, name)| eprintln!("{fault}: {name}"));
    let caught = judged.iter().filter(|(_, outcome)| outcome.report.caught()).count();
    let is_tolerated = options.described
        && faults.iter().all(|(fault, _)| *fault == MISSED)
        && 100 * caught >= LEAST_DESCRIBED_PERCENT * (caught + faults.len());
    if faults.is_empty() || is_tolerated {
        Ok(())
    } else {
        Err(format!("unexpected verdicts: {}", faults.len()).into())
    }
}

fn is_chosen(subject: &Subject<'_>, options: &Options, lists: &Lists) -> bool {
    (options.problems.is_empty() || options.problems.contains(&subject.program.problem))
        && (options.only.is_empty()
            || options.only.iter().any(|text| subject.place().contains(text)))
        && (!options.quick || lists.quick.contains(&subject.name))
        && (options.quick || options.designed == subject.place().ends_with(designed::PLACE))
        && !(options.no_mutants && subject.is_mutant)
        && (!options.described || Path::new(DATA).join(&subject.program.problem).is_dir())
}

fn print_progress(subject: &Subject<'_>, Outcome { seconds, report, .. }: &Outcome) {
    let size = report
        .counterexample
        .as_ref()
        .map_or(String::new(), |found| format!("{} B", found.input.len()));
    eprintln!("{seconds:5.1} s  {:13} {size:>9}  {}", report.verdict, subject.name);
    report.mistakes.iter().chain(&report.warnings).for_each(|note| eprintln!("{:36}{note}", ""));
}

fn fault(subject: &Subject<'_>, report: &Report, lists: &Lists) -> Option<&'static str> {
    if !subject.is_mutant {
        (!report.accepted()).then_some("A right program failed")
    } else if lists.survivors.contains(&subject.name) {
        (!report.accepted()).then_some("Listed in survivors.tsv, but not accepted")
    } else if !report.compiled()
        && (lists.quick.contains(&subject.name) || subject.place().ends_with(designed::PLACE))
    {
        Some("Listed, but does not compile")
    } else {
        report.accepted().then_some(MISSED)
    }
}
