//! How many one-edit slips in right programs the judge catches, how small their inputs end up, and
//! how soon; and how often it names the faulty line.

mod designed;
mod judging;
mod listed;
mod lists;
mod operators;
mod patching;
mod programs;
mod sample;
mod summary;
mod tokens;
mod traps;

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use self::judging::{Judge, Outcome};
use self::lists::Lists;
use self::programs::Program;
use self::sample::{Kind, Subject};
use crate::Result;

const PROBLEMS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/floodline-catalog/src/problems");
/// The lists of mutants, and the descriptions.
const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/mutants");
const TRAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/traps");
const MISSED: &str = "Survived, and not listed in survivors.tsv";
/// The other Java solutions follow those in C++ closely, and so would give the same mutants again.
const JAVA_SAMPLE: [&str; 5] = ["lab", "cows", "fire", "switches", "puzzle"];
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
    /// The known mistakes in bench/traps, or with --no-mutants their right programs; implies --lines
    #[arg(long, conflicts_with_all = ["quick", "designed", "all", "described"])]
    traps: bool,
    /// The wrong programs in this file, one a line with tabs: problem, source, language, and faulty
    /// lines with commas. One that is not caught is no fault. Implies --lines
    #[arg(long, value_name = "FILE.tsv")]
    #[arg(conflicts_with_all = ["quick", "designed", "traps", "no_mutants", "all", "described"])]
    listed: Option<PathBuf>,
    /// Count how often the faulty line is named, and judge each fix again with other seeds
    #[arg(long)]
    lines: bool,
    /// Only about one in N, picked by the hash of its name
    #[arg(long, value_name = "N")]
    every: Option<NonZeroU64>,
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
    if let Some(list) = &options.listed {
        let entries = listed::read(list)?;
        let subjects = entries.iter().map(listed::Entry::subject).collect();
        return judge_chosen(subjects, &[], &Lists::default(), options);
    }
    let programs = programs::find(Path::new(if options.traps { TRAPS } else { PROBLEMS }))?;
    let mut subjects: Vec<_> = programs.iter().map(Subject::right).collect();
    let lists = if options.traps {
        subjects.extend(traps::subjects(Path::new(TRAPS), &programs)?);
        Lists::default()
    } else {
        let most = if options.all { usize::MAX } else { sample::MUTANTS_PER_PROGRAM };
        let is_mutated = |it: &&Program| {
            options.all
                || it.language != programs::Language::Java
                || JAVA_SAMPLE.contains(&&*it.problem)
        };
        subjects
            .extend(programs.iter().filter(is_mutated).flat_map(|it| sample::mutants(it, most)));
        subjects.extend(designed::mutants(Path::new(DATA), &programs)?);
        Lists::read(Path::new(DATA), &subjects)?
    };
    judge_chosen(subjects, &programs, &lists, options)
}

fn judge_chosen(
    mut subjects: Vec<Subject<'_>>,
    programs: &[Program],
    lists: &Lists,
    options: &Options,
) -> Result<()> {
    let is_unknown = |name: &&String| subjects.iter().all(|it| it.program.problem != **name);
    if let Some(name) = options.problems.iter().find(is_unknown) {
        return Err(format!("there is no problem {name}").into());
    }
    subjects.retain(|subject| is_chosen(subject, options, lists));
    if subjects.is_empty() {
        return Err("no program or mutant matches".into());
    }
    if options.list {
        subjects.iter().for_each(|subject| println!("{}", subject.name));
        return Ok(());
    }

    let described = options.described.then_some((Path::new(DATA), programs));
    let with_lines = options.lines || options.traps || options.listed.is_some();
    let mut judge = Judge::new(&options.binary, described, with_lines, options.resume.as_deref())?;
    let (mut judged, mut faults) = (Vec::new(), Vec::new());
    for subject in &subjects {
        let outcome = judge.outcome(subject)?;
        print_progress(subject, &outcome, with_lines);
        faults.extend(fault(subject, &outcome, lists).map(|it| (it, &subject.name)));
        judged.push((subject, outcome));
    }
    summary::print(&judged, with_lines);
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
    let is_of_the_kind = match subject.kind {
        Kind::Right => options.no_mutants || !(options.designed || options.traps),
        Kind::Mutant => !options.designed,
        Kind::Designed => options.designed || options.quick,
        Kind::Trap | Kind::Listed => true,
    };
    // The lowest bits of the hash are poorly mixed, and the highest pick the sample.
    let lot = sample::hash(&subject.name) >> 32;
    is_of_the_kind
        && options.every.is_none_or(|every| lot % every == 0)
        && (options.problems.is_empty() || options.problems.contains(&subject.program.problem))
        && (options.only.is_empty()
            || options.only.iter().any(|text| subject.place().contains(text)))
        && (!options.quick || lists.quick.contains(&subject.name))
        && (!options.no_mutants || subject.kind == Kind::Right)
        && (!options.described || Path::new(DATA).join(&subject.program.problem).is_dir())
}

fn print_progress(
    subject: &Subject<'_>,
    Outcome { seconds, report, .. }: &Outcome,
    with_lines: bool,
) {
    let size = report
        .counterexample
        .as_ref()
        .map_or(String::new(), |found| format!("{} B", found.input.len()));
    let lines = if with_lines && subject.kind != Kind::Right {
        let fix = if report.fix.is_some() { "a fix" } else { "no fix" };
        format!(
            "  faulty {:?}, suspects {:?}, {fix}",
            subject.faulty_lines,
            report.suspected_lines()
        )
    } else {
        String::new()
    };
    eprintln!("{seconds:5.1} s  {:13} {size:>9}  {}{lines}", report.verdict, subject.name);
    report.mistakes.iter().chain(&report.warnings).for_each(|note| eprintln!("{:36}{note}", ""));
}

fn fault(
    subject: &Subject<'_>,
    Outcome { report, fix_fails, .. }: &Outcome,
    lists: &Lists,
) -> Option<&'static str> {
    if *fix_fails {
        Some("The fix fails with another seed")
    } else if subject.kind == Kind::Listed {
        None
    } else if subject.kind == Kind::Right {
        (!report.accepted()).then_some("A right program failed")
    } else if lists.survivors.contains(&subject.name) {
        (!report.accepted()).then_some("Listed in survivors.tsv, but not accepted")
    } else if !report.compiled()
        && (lists.quick.contains(&subject.name) || subject.kind != Kind::Mutant)
    {
        Some("Listed, but does not compile")
    } else {
        report.accepted().then_some(MISSED)
    }
}
