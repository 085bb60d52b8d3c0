//! A package's programs. Each is one source file, alone or in a folder with its headers.

use std::path::{Path, PathBuf};

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_judge::external::{CheckerProgram, Convention, HelperSource, Validator, Validators};
use itertools::Itertools;
use serde_json::Value;

use super::data::words_of;
use crate::files::{self, name_of, read_text};
use crate::sources::{SourceFile, interpreted};

/// What is left beside programs, and is none.
const LEFTOVERS: [&str; 12] =
    ["h", "hh", "hpp", "md", "txt", "yaml", "bin", "exe", "out", "o", "class", "jar"];
/// The tools that run a `.ctd` grammar, the quicker first.
const GRAMMAR_TOOLS: [&str; 2] = ["checktestdata", "pyctd"];

/// Those in other languages are passed over, since one reference is enough.
pub fn references(package: &Path, include: &[PathBuf]) -> Result<Vec<HelperSource>> {
    let all = entries(package, &["submissions/accepted"])?;
    Ok(all.iter().filter_map(|entry| source(entry)).map(|it| it.into_helper(include)).collect())
}

pub fn checkers(package: &Path, include: &[PathBuf]) -> Result<Vec<CheckerProgram>> {
    let itself = Some(package.join("output_validator")).filter(|folder| folder.is_dir());
    let all = itself.map_or_else(|| entries(package, &["output_validators"]), |it| Ok(vec![it]))?;
    let checker = |entry: &PathBuf| {
        let helper = source(entry).ok_or_else(|| unrunnable(entry))?.into_tool(include);
        Ok(CheckerProgram { helper, convention: Convention::Kattis })
    };
    all.iter().map(|entry| checker(entry).map_err(Failure::new)).collect()
}

/// An input is legal only if all of them say so, so one that cannot be run spoils the rest.
pub fn validators(package: &Path, include: &[PathBuf], arguments: &Value) -> Result<Validators> {
    let validator = |entry: PathBuf| {
        if entry.extension().is_some_and(|it| it == "ctd") {
            return grammar(entry);
        }
        let helper = source(&entry).ok_or_else(|| unrunnable(&entry))?.into_tool(include);
        let name = entry.file_stem().unwrap_or_default().to_string_lossy();
        let own = arguments.get(&*name).or(arguments.get("flags")).unwrap_or(arguments);
        Ok(Validator { helper, yes: 42, arguments: words_of(own) })
    };
    let all = entries(package, &["input_validators", "input_format_validators"])?;
    let spoilt = |reason| Validators { programs: Vec::new(), obstacle: Some(reason) };
    Ok(all.into_iter().map(validator).try_collect().unwrap_or_else(spoilt))
}

fn grammar(file: PathBuf) -> std::result::Result<Validator, Text> {
    let Some(tool) = GRAMMAR_TOOLS.iter().find_map(|name| which::which(name).ok()) else {
        let file = file.display();
        return Err(say!(
            "{file} needs a tool that is not here (`pip install checktestdata` brings it)",
            "{file} 실행에 필요한 도구가 없습니다 (`pip install checktestdata`로 설치합니다)"
        ));
    };
    Ok(Validator::usual(interpreted(&file, tool)))
}

fn unrunnable(entry: &Path) -> Text {
    let entry = entry.display();
    say!(
        "{entry} is not one source file in a language that Floodline runs",
        "{entry}은(는) Floodline이 실행할 수 있는 언어의 소스 파일 하나가 아닙니다"
    )
}

/// The files and folders, in each of these places, that are meant as programs.
fn entries(package: &Path, places: &[&str]) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for folder in places.iter().map(|place| package.join(place)).filter(|it| it.is_dir()) {
        let is_meant = |path: &PathBuf| {
            let extension = path.extension().and_then(|it| it.to_str());
            extension.is_some_and(|it| !LEFTOVERS.contains(&it) && !it.ends_with('~'))
        };
        all.extend(files::in_folder(&folder)?.into_iter().filter(is_meant));
        all.extend(files::folders_in(&folder)?);
    }
    all.retain(|path| !name_of(path).starts_with('.') && name_of(path) != "__pycache__");
    Ok(all)
}

fn source(entry: &Path) -> Option<SourceFile> {
    if !entry.is_dir() {
        return SourceFile::at(entry.to_owned());
    }
    let mut sources =
        files::in_folder(entry).ok()?.into_iter().filter_map(SourceFile::at).collect_vec();
    if sources.is_empty() {
        let inner = files::folders_in(entry).ok()?.into_iter().exactly_one().ok()?;
        sources = files::in_folder(&inner).ok()?.into_iter().filter_map(SourceFile::at).collect();
    }
    if sources.len() > 1 {
        // The others may be included by it.
        sources.retain(|it| read_text(&it.path).is_ok_and(|text| text.contains("main(")));
    }
    sources.into_iter().exactly_one().ok()
}
