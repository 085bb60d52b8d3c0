//! A package's program that is a folder: one with `build` and `run` scripts, or Python modules.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use floodline_base::building::Built;
use floodline_base::program::{Program, Request, Run};
use floodline_base::text::{abridged, decoded};
use floodline_base::words::say;
use floodline_base::{Failure, Result};
use walkdir::WalkDir;

use crate::languages::python;
use crate::process::{self, Launch, Scratch, run_tool};

const BUILD_TIME: Duration = Duration::from_secs(120);

struct FolderProgram {
    launch: Launch,
    _copy: Scratch,
}

impl Program for FolderProgram {
    fn run(&self, request: &Request<'_>) -> Result<Run> {
        process::run(&self.launch, request)
    }
}

/// Runs its `build`, if it has one. The program is then its `run`.
pub fn with_scripts(folder: &Path) -> Result<Built> {
    let name = folder.display();
    if cfg!(windows) {
        return Err(Failure::new(say!(
            "{name} is built or run by a shell script, which Windows cannot run",
            "{name}은(는) 셸 스크립트로 빌드하거나 실행하는데, Windows에서는 실행할 수 없습니다"
        )));
    }
    let copy = copied(folder)?;
    let mut build = Command::new(copy.path().join("build"));
    if copy.path().join("build").is_file() {
        let output = run_tool(build.current_dir(copy.path()), "", BUILD_TIME)?;
        if !output.as_ref().is_some_and(|output| output.status.success()) {
            let said = abridged(decoded(&output.map_or(Vec::new(), |it| it.stderr)).lines(), 20);
            return Err(Failure::new(say!(
                "the build script of {name} failed\n{said}",
                "{name}의 build 스크립트가 실패했습니다\n{said}"
            )));
        }
    }
    let launch = Launch::of(copy.path().join("run"));
    Ok(Built::Ready(Box::new(FolderProgram { launch, _copy: copy })))
}

/// `main` is the module to start, which may import the others.
pub fn of_python(folder: &Path, main: &str) -> Result<Built> {
    let toolchain = python::PYTHON.toolchains().flatten().next();
    let (toolchain, copy) = (toolchain.ok_or_else(|| python::PYTHON.missing())?, copied(folder)?);
    let launch = python::interpreter(&toolchain).with([copy.path().join(main)]);
    Ok(Built::Ready(Box::new(FolderProgram { launch, _copy: copy })))
}

/// The package's own folder is never written in.
fn copied(folder: &Path) -> Result<Scratch> {
    let copy = Scratch::new()?;
    copy_tree(folder, copy.path(), &|bytes| bytes).map(|()| copy)
}

/// Each copy may be run, since an archive may have lost that permission.
pub fn copy_tree(from: &Path, to: &Path, edit: &dyn Fn(Vec<u8>) -> Vec<u8>) -> Result<()> {
    let copy = |entry: walkdir::Result<walkdir::DirEntry>| {
        let path = entry?.into_path();
        let copy = to.join(path.strip_prefix(from).map_err(std::io::Error::other)?);
        if path.is_dir() {
            return fs::create_dir_all(copy);
        }
        fs::write(&copy, edit(fs::read(path)?))?;
        #[cfg(unix)]
        fs::set_permissions(&copy, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(())
    };
    let mut entries = WalkDir::new(from).follow_links(true).into_iter();
    entries.try_for_each(copy).map_err(|error| Failure::reading(from, &error))
}
