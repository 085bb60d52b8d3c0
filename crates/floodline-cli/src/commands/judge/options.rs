//! The arguments of `judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use floodline_problem::Limits;

use crate::commands::problem_name::ProblemName;
use crate::commands::values::{seconds, seconds_or_zero, whole};
use crate::words::localised;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub problem: ProblemName,
    #[arg(value_name = "SOURCE", conflicts_with = "command", help = localised!(
        "Your source file, or several; PROBLEM may be left out if the file is named for it. A study \
         group's folder may stand alone",
        "내 소스 파일 (여러 개도 됩니다). 파일 이름에 문제 번호가 있으면 PROBLEM은 생략해도 \
         됩니다. 스터디 폴더 하나만 적어도 됩니다",
    ))]
    pub sources: Vec<PathBuf>,
    #[arg(last = true, help = localised!(
        "In place of SOURCE: a command that runs your program",
        "SOURCE 대신, 내 프로그램을 실행하는 명령",
    ))]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "NAME", help = localised!(
        "The language, if the extension does not say; `doctor` lists them",
        "확장자로 알 수 없을 때의 언어 (목록은 `doctor`에 나옵니다)",
    ))]
    pub language: Option<String>,
    #[arg(long, help = localised!(
        "Run only the samples, and show all that the program prints",
        "예제만 실행해 정답과 내 출력을 보여 줍니다",
    ))]
    pub sample: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "sample", help = localised!(
        "Run only this input, and show all that the program prints",
        "이 입력만 실행해 정답과 내 출력을 보여 줍니다",
    ))]
    pub input: Option<PathBuf>,
    #[arg(long, conflicts_with = "command", help = localised!(
        "Judge again each time that the source is saved",
        "소스를 저장할 때마다 다시 채점합니다",
    ))]
    pub watch: bool,
    #[arg(long, value_name = "FILE.csv", help = localised!(
        "Also write a table of the verdicts, for a spreadsheet",
        "결과를 스프레드시트용 표로도 저장합니다",
    ))]
    pub csv: Option<PathBuf>,
    #[arg(long, help = localised!("Print the verdict as JSON", "결과를 JSON으로 출력합니다"))]
    pub json: bool,
    #[arg(long, value_name = "FILE.html", help = localised!(
        "Also write the verdicts as a web page",
        "채점 결과를 웹 페이지로도 저장합니다",
    ))]
    pub report: Option<PathBuf>,
    #[arg(long, value_name = "S", value_parser = whole(0..=u64::MAX))]
    #[arg(default_value_t = 0, hide_default_value = true, help = localised!(
        "Another seed gives other random tests; 0 by default",
        "시드를 바꾸면 다른 무작위 테스트로 채점합니다 (기본값: 0)",
    ))]
    pub seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = localised!(
        "Take this long in all: for the tests, then for the hunt, and for shrinking",
        "테스트, 드문 버그 찾기, 반례 줄이기에 모두 합쳐 이만큼의 시간을 씁니다",
    ))]
    pub budget: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_zero)]
    #[arg(env = "FLOODLINE_HUNT", hide_env = true, help = localised!(
        "Hunt for rare bugs this long after the tests; 5 by default, and 0 for not at all",
        "테스트가 끝난 뒤 드문 버그를 찾을 시간 (기본값: 5, 0이면 찾지 않음)",
    ))]
    pub hunt: Option<Duration>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_zero, default_value = "15")]
    #[arg(env = "FLOODLINE_LOCATE", hide_env = true, hide_default_value = true, help = localised!(
        "Look for the faulty line and a fix this long; 15 by default, and 0 for not at all",
        "틀린 줄과 고칠 방법을 찾을 시간 (기본값: 15, 0이면 찾지 않음)",
    ))]
    pub locate: Duration,
    #[arg(long, help = localised!(
        "Point to the line, but keep the fix back",
        "틀린 줄만 알려 주고, 고친 코드는 보여 주지 않습니다",
    ))]
    pub no_fix: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = localised!(
        "An exact limit on processor time for each test",
        "테스트마다 그대로 적용할 CPU 시간 제한",
    ))]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole(Limits::MEGABYTES))]
    #[arg(help = localised!(
        "An exact limit on memory",
        "그대로 적용할 메모리 제한",
    ))]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = "DIR", default_value = ".floodline", hide_default_value = true)]
    #[arg(help = localised!(
        "Where failures are kept; .floodline by default",
        "반례를 저장할 폴더 (기본값: .floodline)",
    ))]
    pub save_dir: PathBuf,
}

impl Options {
    /// Those that are read beside the sources.
    pub fn other_files(&self) -> impl Iterator<Item = &Path> {
        self.input.iter().chain(&self.problem.reference).map(PathBuf::as_path)
    }
}
