//! What the part that knows the system is asked to do, and what it answers.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

use floodline_base::Failure;
use floodline_base::program::Caps;
use floodline_base::words::{say, system_error};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Job {
    program: OsString,
    arguments: Vec<OsString>,
    /// `None` removes the variable.
    environment: Vec<(OsString, Option<OsString>)>,
    folder: Option<OsString>,
    pub watch: Watch,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Watch {
    /// It is sampled, and ended at any of its caps.
    Program(Caps),
    /// It is ended after this long.
    Tool(Duration),
    /// A warm runner, which the judge itself watches during each run. The caps size its stack.
    Lasting(Caps),
}

impl Watch {
    pub fn sampled_caps(self) -> Option<Caps> {
        if let Self::Program(caps) = self { Some(caps) } else { None }
    }

    /// The limit on the time on the clock.
    pub fn wall(self) -> Option<Duration> {
        match self {
            // The last resort, for a program that is always ready to run and hardly ever gets to.
            Self::Program(caps) => Some(caps.cpu.saturating_mul(50).max(Duration::from_secs(120))),
            Self::Tool(patience) => Some(patience),
            Self::Lasting(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Idle,
    Memory,
    Output,
    Wall,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    /// As the system gives it.
    pub status: i32,
    /// Why we ended the program, if we did.
    pub stopped: Option<Limit>,
    pub errors: Vec<u8>,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Job {
    pub fn new(command: &Command, watch: Watch) -> Self {
        Self {
            program: located(Path::new(command.get_program()), command.get_current_dir()),
            arguments: command.get_args().map(OsStr::to_owned).collect(),
            environment: command
                .get_envs()
                .map(|(name, value)| (name.into(), value.map(OsStr::to_owned)))
                .collect(),
            folder: command.get_current_dir().map(OsString::from),
            watch,
        }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    pub fn cannot_run(&self, error: &io::Error) -> Failure {
        let (program, cause) = (self.program.display(), system_error(error));
        let failure = Failure::new(say!(
            "cannot run {program}: {cause}",
            "{program} 프로그램을 실행할 수 없습니다: {cause}",
            cause
        ));
        match error.kind() {
            io::ErrorKind::NotFound => failure.help(say!(
                "check the name; a program in this folder is written ./NAME",
                "이름을 확인하세요. 현재 폴더의 프로그램은 ./이름 형태로 씁니다"
            )),
            io::ErrorKind::PermissionDenied => failure.help(say!(
                "the file must be executable, on a disk that lets programs run",
                "파일에 실행 권한이 있고, 프로그램 실행이 허용된 디스크에 있어야 합니다"
            )),
            _ => failure,
        }
    }
}

/// Systems disagree on whether a relative program is found before or after the change of folder.
fn located(program: &Path, folder: Option<&Path>) -> OsString {
    if program.components().count() < 2 {
        return program.into();
    }
    let joined = folder.unwrap_or(Path::new("")).join(program);
    path::absolute(&joined).unwrap_or(joined).into()
}

pub fn starved(program: &Path) -> Failure {
    let program = program.display();
    Failure::new(say!(
        "this machine is too busy to time {program}: it waited minutes for a core or a disk",
        "컴퓨터가 너무 바빠 {program}의 실행 시간을 잴 수 없습니다. CPU나 디스크를 몇 분째 \
         기다렸습니다"
    ))
}
