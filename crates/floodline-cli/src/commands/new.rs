//! `floodline new`

use std::io::Write;
use std::path::{Path, PathBuf};

use floodline_base::words::{counted, printable, say};
use floodline_folders::described::{self, FILE_NAME, Programs};
use floodline_folders::layout::Additions;
use floodline_run::Machine;
use itertools::Itertools;

use super::Exit;
use super::arguments::{self, unless_dash};
use crate::progress;
use crate::stop::Result;
use crate::terminal::{STRONG, styled, wrapped};
use crate::words::{locale, localised, shown};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "DIR", help = localised!("The folder to make", "새로 만들 폴더"))]
    folder: PathBuf,

    #[arg(long, value_name = "FILE", help = localised!(
        "A right program: a friend's, or a slow one of your own",
        "맞는 프로그램 (친구의 풀이나, 느려도 확실한 내 풀이)",
    ))]
    reference: Option<PathBuf>,

    #[arg(long, value_name = "FILE", conflicts_with = "reference", help = localised!(
        "With no reference: your own solution, right or wrong, for a function's name and types",
        "기준 풀이가 없을 때, 함수의 이름과 타입을 읽어 올 내 풀이 (틀린 풀이여도 됩니다)",
    ))]
    program: Option<PathBuf>,

    #[arg(long, value_name = "FILE", required_unless_present = "sample", help = localised!(
        "The problem's page, copied as text; - is standard input",
        "문제 페이지를 텍스트로 복사한 파일 (-이면 표준 입력)",
    ))]
    statement: Option<PathBuf>,

    #[arg(long, value_name = "FILE", num_args = 1.., help = localised!(
        "Samples, such as input.txt output.txt, or 1.in with a 1.out beside it",
        "예제 파일 (input.txt output.txt, 또는 1.out이 옆에 있는 1.in)",
    ))]
    sample: Vec<PathBuf>,
}

pub fn run(Options { folder, reference, program, statement, sample }: &Options) -> Result<Exit> {
    let read = |path: &PathBuf| arguments::read(unless_dash(path), |it| it.whole_text());
    let statement = statement.as_ref().map(read).transpose()?;
    let programs = Programs { reference: reference.as_deref(), own: program.as_deref() };
    let made = described::start(folder, programs, statement.as_deref(), sample, locale())?;
    made.is_from_a_site.then(|| try_the_reference(folder)).transpose()?;
    let path = printable(&folder.join(FILE_NAME).to_string_lossy());
    let mut out = anstream::stdout().lock();
    writeln!(out, "{}\n{}", styled(STRONG, &path), printable(&made.text))?;
    let mut section = |title: String, items: &[String]| {
        let items = items.iter().map(|item| wrapped("- ", item) + "\n").join("");
        if items.is_empty() { Ok(()) } else { writeln!(out, "{}\n{items}", styled(STRONG, title)) }
    };
    section(
        localised!(
            "No rule keeps these yet. Write each that matters as a rule, and remove its `# open:` line:",
            "다음은 아직 규칙으로 옮기지 못했습니다. 필요한 것은 규칙으로 적고 그 `# open:` 줄을 지우세요."
        ),
        &made.open,
    )?;
    let steps = [
        (!made.is_from_a_site).then(|| localised!("the time and memory limits;", "시간 제한과 메모리 제한")),
        made.has_guesses.then(|| localised!(
            "the bounds on each line marked `# guess`, which has only what the samples showed; then \
             remove the mark;",
            "`# guess`가 붙은 줄의 범위. 예제에서 본 값일 뿐이므로, 고친 뒤 표시를 지우세요."
        )),
        (!made.is_from_a_site).then(|| localised!(
            "all else that it promises, as in distinct(A), u != v, tree(N, u, v) or A[1][1] = 0. \
             Without those, a right program can be blamed on an input that never occurs.",
            "그 밖에 문제가 보장하는 조건. 예: distinct(A), u != v, tree(N, u, v), A[1][1] = 0. \
             빠뜨리면 실제로는 없는 입력 때문에 맞는 프로그램이 틀렸다고 나올 수 있습니다."
        )),
    ];
    section(
        localised!("Now copy from the statement:", "이제 문제에서 다음을 옮겨 적으세요."),
        &steps.into_iter().flatten().collect_vec(),
    )?;
    made.notes.iter().try_for_each(|note| writeln!(out, "{}", wrapped("", shown(note))))?;
    if reference.is_none() {
        let unchecked = localised!(
            "With no reference, only the samples' answers are checked. Other inputs are run for \
             crashes, time and memory. `judge --reference FILE` checks their answers too.",
            "기준 풀이가 없으므로 답은 예제에서만 검사하고, 다른 입력으로는 런타임 에러, 시간, \
             메모리만 살펴봅니다. `judge --reference FILE`을 쓰면 그 답까지 검사합니다."
        );
        writeln!(out, "{}", wrapped("", &unchecked))?;
    } else if made.is_from_a_site {
        let count = made.samples.iter().filter(|it| it.output.is_some()).count();
        let examples = counted(count, "example");
        let passed = localised!(
            "The reference gives the right answer on {examples}.",
            "기준 풀이가 예제 {count}개의 답을 맞혔습니다."
        );
        writeln!(out, "{passed}")?;
    }
    // A bare name could be that of a built-in problem.
    let is_bare = folder.components().count() == 1;
    let folder = printable(&format!("{}{}", if is_bare { "./" } else { "" }, folder.display()));
    let extension = reference.as_ref().or(program.as_ref()).and_then(|it| it.extension());
    let source = match extension.filter(|_| made.is_from_a_site) {
        Some(extension) if extension == "java" => "Solution.java".to_owned(),
        Some(extension) => printable(&format!("main.{}", extension.display())),
        None => "main.py".to_owned(),
    };
    let next = localised!(
        "Then: floodline judge {folder} {source}",
        "그다음: floodline judge {folder} {source}"
    );
    writeln!(out, "{next}")?;
    Ok(Exit::Done)
}

fn try_the_reference(folder: &Path) -> floodline_base::Result<()> {
    let prepare = || {
        described::load(folder, &Additions::default())?
            .answers
            .solver
            .prepare(&Machine::default(), &|_| ())
    };
    progress::working(prepare).map_err(|failure| {
        let folder = folder.display();
        failure.within(&say!(
            "{folder} was made, but cannot be judged yet",
            "{folder} 폴더는 만들었지만 아직 채점할 수 없습니다"
        ))
    })
}
