//! A package's programs. Each is a source file, or a folder: of one source and its headers, of Python
//! modules, or with `build` and `run` scripts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use floodline_base::text::{escaped, unescaped};
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_judge::external::{
    CheckerProgram, Convention, Helper, HelperSource, Validator, Validators,
};
use floodline_run::{Scratch, whole_folder};
use itertools::Itertools;

use super::constants::Constants;
use crate::files::{self, name_of, read_text};
use crate::sources::{SourceFile, interpreted};

const REFERENCES: &str = "submissions/accepted";
const CHECKER: &str = "output_validator";
const CHECKERS: &str = "output_validators";
const VALIDATORS: [&str; 2] = ["input_validators", "input_format_validators"];

/// What is left beside programs, and is none.
const LEFTOVERS: [&str; 12] =
    ["h", "hh", "hpp", "md", "txt", "yaml", "bin", "exe", "out", "o", "class", "jar"];
/// The tools that run a `.ctd` grammar, the quicker first.
const GRAMMAR_TOOLS: [&str; 2] = ["checktestdata", "pyctd"];

pub struct Programs<'a> {
    package: &'a Path,
    /// Of all the programs, with the constants filled in.
    copy: Option<Arc<Scratch>>,
    include: &'a [PathBuf],
}

impl<'a> Programs<'a> {
    pub fn of(package: &'a Path, constants: &Constants, include: &'a [PathBuf]) -> Result<Self> {
        let copy = (!constants.is_empty()).then(Scratch::new).transpose()?.map(Arc::new);
        let fill = |bytes: Vec<u8>| unescaped(&constants.filled_in(escaped(&bytes))).into_owned();
        let places = [REFERENCES, CHECKER, CHECKERS].into_iter().chain(VALIDATORS);
        for (place, copy) in places.filter(|it| package.join(it).is_dir()).cartesian_product(&copy)
        {
            whole_folder::copy_tree(&package.join(place), &copy.path().join(place), &fill)?;
        }
        Ok(Self { package, copy, include })
    }

    /// Those in other languages are passed over, since one reference is enough.
    pub fn references(&self) -> Result<Vec<HelperSource>> {
        Ok(self.entries(&[REFERENCES])?.iter().filter_map(|it| self.source(it).ok()).collect())
    }

    pub fn checkers(&self) -> Result<Vec<CheckerProgram>> {
        let itself = Some(self.root().join(CHECKER)).filter(|folder| folder.is_dir());
        let all = itself.map_or_else(|| self.entries(&[CHECKERS]), |it| Ok(vec![it]))?;
        let checker = |helper| CheckerProgram { helper, convention: Convention::Kattis };
        all.iter().map(|entry| self.tool(entry).map(checker).map_err(Failure::new)).collect()
    }

    /// An input is legal only if all of them say so, so one that cannot be run spoils the rest.
    pub fn validators(&self) -> Result<Validators> {
        let validator = |entry: &PathBuf| {
            Ok(Validator { helper: self.tool(entry)?, yes: if is_grammar(entry) { 0 } else { 42 } })
        };
        let spoilt = |reason| Validators { obstacle: Some(reason), ..Validators::default() };
        Ok(self.entries(&VALIDATORS)?.iter().map(validator).try_collect().unwrap_or_else(spoilt))
    }

    fn root(&self) -> &Path {
        self.copy.as_ref().map_or(self.package, |copy| copy.path())
    }

    /// Its place in the package itself.
    fn shown(&self, path: &Path) -> String {
        self.package.join(path.strip_prefix(self.root()).unwrap_or(path)).display().to_string()
    }

    fn tool(&self, entry: &Path) -> std::result::Result<Helper, Text> {
        let alias = entry.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Helper::tool(self.source(entry)?).known_as(alias))
    }

    fn source(&self, entry: &Path) -> std::result::Result<HelperSource, Text> {
        let HelperSource { name, language, build } = self.source_in_the_copy(entry)?;
        // A grammar is read each time that it runs, so its copy is left for the end of the command.
        std::mem::forget(self.copy.clone().filter(|_| is_grammar(entry)));
        let (name, copy) = (self.shown(Path::new(&name)), self.copy.clone());
        let build = Box::new(move |settings| (build(settings), drop(copy)).0);
        Ok(HelperSource { name, language, build })
    }

    fn source_in_the_copy(&self, entry: &Path) -> std::result::Result<HelperSource, Text> {
        let (folder, shown) = (entry.to_owned(), self.shown(entry));
        let (name, has) = (entry.display().to_string(), |file: &&str| entry.join(file).is_file());
        if ["build", "run"].iter().any(has) {
            let build = Box::new(move |_| whole_folder::with_scripts(&folder));
            return Ok(HelperSource { name, language: None, build });
        }
        if let Some(main) = ["__main__.py", "main.py"].into_iter().find(has) {
            let build = Box::new(move |_| whole_folder::of_python(&folder, main));
            return Ok(HelperSource { name, language: Some("python"), build });
        }
        if is_grammar(entry) {
            let tool = GRAMMAR_TOOLS.iter().find_map(|name| which::which(name).ok());
            return tool.map(|tool| interpreted(entry, tool)).ok_or_else(|| {
                say!(
                    "{shown} needs a tool that is not here (`pip install checktestdata` brings it)",
                    "{shown} 실행에 필요한 도구가 없습니다 (`pip install checktestdata`로 설치합니다)"
                )
            });
        }
        one_source(entry).map(|source| source.into_helper(self.include)).ok_or_else(|| {
            say!(
                "{shown} is not one source file in a language that Floodline runs",
                "{shown}은(는) Floodline이 실행할 수 있는 언어의 소스 파일 하나가 아닙니다"
            )
        })
    }

    /// The files and folders, in each of these places, that are meant as programs.
    fn entries(&self, places: &[&str]) -> Result<Vec<PathBuf>> {
        let mut all = Vec::new();
        for folder in places.iter().map(|place| self.root().join(place)).filter(|it| it.is_dir()) {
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
}

fn is_grammar(entry: &Path) -> bool {
    files::has_extension(entry, &["ctd"])
}

fn one_source(entry: &Path) -> Option<SourceFile> {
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
