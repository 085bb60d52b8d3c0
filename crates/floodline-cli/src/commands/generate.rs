//! `floodline gen`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use floodline_base::Failure;
use floodline_base::text::unescaped;
use floodline_base::words::say;
use floodline_folders::suite_folder::SuiteFolder;
use floodline_problem::planning::Test;
use floodline_problem::{Care, Dropped, Problem, Sizes, Trouble};
use floodline_run::Machine;

use super::problem_name::ProblemName;
use super::{Exit, usage, values};
use crate::stop::Result;
use crate::words::localised;
use crate::{progress, terminal};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    problem: ProblemName,
    #[arg(long, value_name = "NAME", help = localised!(
        "The shape of the input; `show` lists the families",
        "입력의 모양 (종류는 `show`에 나옵니다)",
    ))]
    family: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::at_least(0), help = localised!(
        "The size, usually a grid's side; tiny by default",
        "크기. 보통은 격자의 한 변 (기본값: 아주 작은 크기)",
    ))]
    size: Option<usize>,
    #[arg(long, value_name = "S", value_parser = values::whole(0..=u64::MAX))]
    #[arg(default_value_t = 0, hide_default_value = true, help = localised!(
        "The same seed gives the same input everywhere; 0 by default",
        "시드가 같으면 어디서나 같은 입력이 나옵니다 (기본값: 0)",
    ))]
    seed: u64,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["family", "size"], help = localised!(
        "Write all the judge's tests there, as NAME.in and NAME.out",
        "채점에 쓰는 테스트를 모두 NAME.in, NAME.out으로 이 폴더에 저장합니다",
    ))]
    suite: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Exit> {
    let problem = &options.problem.find()?;
    if let Some(folder) = &options.suite {
        return write_suite(problem, options.seed, folder);
    }
    let family = options.family.as_deref().map_or(Ok(0), |name| find_family(problem, name))?;
    let takes_a_size = problem.tests.takes_a_size(family);
    let size = match (takes_a_size.then(|| problem.tests.sizes()).flatten(), options.size) {
        (Some(sizes), size) => checked_size(sizes, size)?,
        (None, Some(_)) if !takes_a_size => {
            return Err(Failure::new(say!(
                "a package's generators take a seed, and no --size",
                "패키지의 generator는 시드만 받고 --size는 받지 않습니다"
            ))
            .into());
        }
        (None, size) => size.unwrap_or(0),
    };
    let input = progress::working(|| problem.tests.generate(family, size, options.seed))?;
    io::stdout().write_all(&unescaped(&input))?;
    Ok(Exit::Done)
}

fn checked_size(sizes: Sizes, size: Option<usize>) -> Result<usize> {
    let Sizes { least, tiny, most, limit, is_effort, .. } = sizes;
    let size = size.unwrap_or(tiny);
    if !(least..=limit).contains(&size) {
        return Err(Failure::new(say!(
            "--size must be from {least} to {limit}, the limit of `gen` for this problem",
            "--size는 {least} 이상, 이 문제에서 `gen`의 한도인 {limit} 이하여야 합니다"
        ))
        .into());
    }
    if size > most && !is_effort {
        terminal::note(&say!(
            "size {size} is past the contest's bound of {most}",
            "문제의 제한({most})을 넘는 크기입니다: {size}"
        ));
    }
    Ok(size)
}

fn write_suite(problem: &Problem, seed: u64, folder: &Path) -> Result<Exit> {
    let (machine, mut count, mut left_out) = (Machine::default(), 0, Vec::new());
    progress::working(|| {
        problem.answers.solver.prepare(&machine, &|_| ())?;
        let suite = SuiteFolder::open(folder)?;
        problem.suite(seed, &machine).try_for_each(|test| {
            let Test { name, input, is_made_up, .. } = test?;
            match problem.answers.of(&input, Care::Exact)? {
                Ok(answer) => {
                    suite.write(&name, &input, answer.is_known().then_some(&*answer.output))?
                }
                Err(Dropped { trouble: Trouble::Refused, .. }) if is_made_up => return Ok(()),
                Err(Dropped { cause, .. }) => {
                    left_out.push(say!(
                        "left out {name}: {cause}",
                        "{name} 입력은 뺐습니다: {cause}",
                        cause
                    ));
                    return Ok(());
                }
            }
            count += 1;
            floodline_base::Result::Ok(())
        })
    })?;
    left_out.iter().for_each(terminal::note);
    let folder = folder.display();
    terminal::note(&say!(
        "wrote {count} tests to {folder}",
        "테스트 {count}개를 {folder}에 저장했습니다"
    ));
    Ok(Exit::Done)
}

fn find_family(problem: &Problem, name: &str) -> Result<usize> {
    let families = problem.tests.families();
    families.iter().position(|family| *family == name).ok_or_else(|| {
        Failure::new(say!(
            "this problem has no family '{name}'",
            "이 문제에 없는 입력 종류입니다: '{name}'"
        ))
        .help(usage::one_of(&families.join(", ")))
        .into()
    })
}
