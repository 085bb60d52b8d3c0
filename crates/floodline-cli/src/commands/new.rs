//! `floodline new`

use std::io::Write;
use std::path::PathBuf;

use floodline_base::words::printable;
use floodline_folders::described::{self, FILE_NAME};

use super::Exit;
use crate::stop::Result;
use crate::terminal::{STRONG, styled, wrapped};
use crate::words::{locale, localised};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "DIR", help = localised!("The folder to make", "새로 만들 폴더"))]
    folder: PathBuf,

    #[arg(long, value_name = "FILE", help = localised!(
        "A right program: a friend's, or a slow one of your own",
        "맞는 프로그램 (친구의 풀이나, 느려도 확실한 내 풀이)",
    ))]
    reference: PathBuf,

    #[arg(long, value_name = "FILE", required = true, num_args = 1.., help = localised!(
        "The statement's sample inputs; a .out or .ans file beside one is its output",
        "문제의 예제 입력 (같은 이름의 .out이나 .ans 파일은 그 출력으로 씁니다)",
    ))]
    sample: Vec<PathBuf>,
}

pub fn run(Options { folder, reference, sample }: &Options) -> Result<Exit> {
    let text = described::start(folder, reference, sample, locale())?;
    let path = printable(&folder.join(FILE_NAME).to_string_lossy());
    // A bare name could be that of a built-in problem.
    let is_bare = folder.components().count() == 1;
    let folder = printable(&format!("{}{}", if is_bare { "./" } else { "" }, folder.display()));
    let steps = [
        localised!("the time and memory limits;", "시간 제한과 메모리 제한"),
        localised!(
            "each number's bounds: a line marked `# guess` has only what the samples showed, so \
             correct it and remove the mark;",
            "각 수의 범위. `# guess`가 붙은 줄은 예제에서 본 값일 뿐이므로, 고친 뒤 표시를 \
             지우세요."
        ),
        localised!(
            "all else that it promises, as in distinct(A), u != v, tree(N, u, v) or A[1][1] = 0. \
             Without those, a right program can be blamed on an input that never occurs.",
            "그 밖에 문제가 보장하는 조건. 예: distinct(A), u != v, tree(N, u, v), A[1][1] = 0. \
             빠뜨리면 실제로는 없는 입력 때문에 맞는 프로그램이 틀렸다고 나올 수 있습니다."
        ),
    ];
    let mut out = anstream::stdout().lock();
    writeln!(out, "{}\n{text}", styled(STRONG, &path))?;
    writeln!(
        out,
        "{}",
        styled(
            STRONG,
            localised!("Now copy from the statement:", "이제 문제에서 다음을 옮겨 적으세요.")
        )
    )?;
    steps.iter().try_for_each(|step| writeln!(out, "{}", wrapped("- ", step)))?;
    writeln!(
        out,
        "\n{}",
        localised!(
            "Then: floodline judge {folder} main.py",
            "그다음: floodline judge {folder} main.py"
        )
    )?;
    Ok(Exit::Done)
}
