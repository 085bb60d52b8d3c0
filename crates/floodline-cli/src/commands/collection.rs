//! `floodline collection`

use std::io::Write;
use std::path::PathBuf;

use floodline_base::words::{counted, printable, say};
use floodline_folders::collections;
use floodline_folders::summary::Summary;

use super::Exit;
use super::problem_name::Include;
use crate::progress;
use crate::stop::Result;
use crate::terminal::{self, wrapped};
use crate::words::localised;

#[derive(clap::Subcommand)]
pub enum Action {
    #[command(about = localised!(
        "Remember a folder of problems, so that their numbers and names work anywhere",
        "문제가 든 폴더를 등록해 어디서나 번호나 이름으로 쓸 수 있게 합니다",
    ))]
    Add {
        #[arg(value_name = "DIR", help = localised!("The folder", "등록할 폴더"))]
        folder: PathBuf,
        #[command(flatten)]
        include: Include,
    },
    #[command(about = localised!(
        "List the collections, in the order of searching",
        "등록된 폴더를 찾는 순서대로 봅니다",
    ))]
    List,
    #[command(about = localised!(
        "Forget a collection; its files stay",
        "등록을 해제합니다 (파일은 지우지 않습니다)",
    ))]
    Remove {
        #[arg(value_name = "DIR", help = localised!("The folder", "해제할 폴더"))]
        folder: PathBuf,
    },
}

pub fn run(action: &Action) -> Result<Exit> {
    let mut out = anstream::stdout().lock();
    let shown = |folder: &PathBuf| printable(&folder.to_string_lossy());
    match action {
        Action::Add { folder, include } => {
            let include = include.folders()?;
            let (folder, all) = progress::working(|| collections::add(folder, include))?;
            let (folder, count) = (shown(&folder), all.len());
            let problems = counted(count, "problem");
            let added = localised!(
                "Added {folder}, with {problems}.",
                "{folder} 폴더를 등록했습니다 (문제 {count}개)."
            );
            let rights = localised!(
                "Judging one of them runs its programs with your rights, in no sandbox. Keep only \
                 collections that you trust.",
                "이 폴더의 문제로 채점하면 그 안의 프로그램이 샌드박스 없이 내 계정 권한으로 \
                 실행됩니다. 믿을 수 있는 폴더만 등록해 두세요."
            );
            writeln!(out, "{added}\n{}{}", kinds(&all), wrapped("", &rights))?;
        }
        Action::List => {
            let all = collections::all()?;
            if all.is_empty() {
                terminal::note(&say!(
                    "there are no collections; `floodline collection add DIR` adds one",
                    "등록된 폴더가 없습니다. `floodline collection add DIR`로 등록하세요"
                ));
            }
            for collection in &all {
                let state = match progress::working(|| collection.problems()).map(|it| it.len()) {
                    Some(count) => {
                        let problems = counted(count, "problem");
                        localised!("{problems}", "문제 {count}개")
                    }
                    None => localised!("the folder is gone", "폴더가 없습니다"),
                };
                writeln!(out, "{} ({state})", shown(&collection.folder))?;
                for folder in &collection.include {
                    writeln!(out, "  --include {}", shown(folder))?;
                }
            }
        }
        Action::Remove { folder } => {
            let folder = shown(&collections::remove(folder)?);
            let removed = localised!(
                "Forgot {folder}. Its files are still there.",
                "{folder} 폴더의 등록을 해제했습니다. 파일은 그대로 있습니다."
            );
            writeln!(out, "{removed}")?;
        }
    }
    Ok(Exit::Done)
}

/// A line for each way in which some of them can be judged.
fn kinds(all: &[Summary]) -> String {
    let kinds = [
        (Some(true), localised!("can be judged in full", "답까지 채점할 수 있습니다")),
        (
            Some(false),
            localised!(
                "have no reference: their answers are checked only with --reference FILE",
                "기준 풀이가 없어, --reference FILE을 주어야 답까지 검사합니다"
            ),
        ),
        (None, localised!("cannot be judged", "채점할 수 없습니다")),
    ];
    let line = |(kind, words)| {
        let count = all.iter().filter(|it| it.parts.map(|parts| parts.has_answers) == kind).count();
        (count > 0).then(|| format!("{count:>7}  {words}\n"))
    };
    kinds.into_iter().filter_map(line).collect()
}
