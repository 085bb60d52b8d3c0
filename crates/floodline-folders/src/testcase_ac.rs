//! The layout of the testcase-ac collection: one flat folder, in which a file's name starts with
//! its role.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use floodline_base::Result;
use floodline_base::words::say;
use floodline_judge::external::package::Package;
use floodline_judge::external::{
    CheckerProgram, Contents, Convention, FixedTest, Inversion, TextFile, Validator, Validators,
};
use floodline_problem::{Limits, Reader, Site};
use floodline_run::Language;
use itertools::Itertools;
use serde::Deserialize;

use crate::files::{self, name_of};
use crate::package::{lacks, refused};
use crate::sources::{SourceFile, fixed_test};
use crate::yaml;

pub const FILE_NAME: &str = "metadata.yaml";

const USUAL_MILLISECONDS: f64 = 2000.0;
const USUAL_MEGABYTES: u64 = 256;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Keys {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<u64>,
    is_special_judge: bool,
    /// The problem has no input.
    output_only: bool,
    /// The language of a file, where its extension does not tell.
    codes: HashMap<String, String>,
}

pub fn is_reference(path: &Path) -> bool {
    name_of(path).starts_with("correct")
}

pub fn is_generator(path: &Path) -> bool {
    name_of(path).starts_with("generator")
}

fn is_single_generator(path: &Path) -> bool {
    name_of(path).starts_with("singlegen") && !name_of(path).ends_with(".out")
}

fn is_fixed(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    let has = |word| name.split('.').skip(1).contains(word);
    !name.starts_with('.') && (has(&"in") || (name.starts_with("testcase") && !has(&"out")))
}

pub fn gives_inputs(path: &Path) -> bool {
    is_generator(path) || is_single_generator(path) || is_fixed(path)
}

pub fn read(folder: &Path, include: &[PathBuf]) -> Result<Package> {
    let path = folder.join(FILE_NAME);
    let keys: Keys = yaml::read(&path)?;
    let all = files::in_folder(folder)?;
    if all.iter().any(|it| name_of(it).starts_with("interactor")) {
        return Err(refused(folder, &say!("an interactive problem", "인터랙티브 문제")));
    }
    let references = all.iter().filter(|it| is_reference(it)).filter_map(|it| keys.source(it));
    // A generator in a language that we lack gives nothing.
    let is_usable = |it: &PathBuf| is_fixed(it) || keys.source(it).is_some();
    let testlib_validator = testlib_validator(folder);
    if !keys.output_only
        && testlib_validator.is_none()
        && !all.iter().any(|it| gives_inputs(it) && is_usable(it))
    {
        let help = say!(
            "put a generator or NAME.in files there; or describe the input, with `floodline new`",
            "generator나 이름.in 파일을 넣거나, `floodline new`로 입력 형식을 기술하세요"
        );
        return Err(lacks(
            folder,
            &say!(
                "generator that Floodline can run, and no test",
                "실행할 수 있는 generator도 테스트도"
            ),
            help,
        ));
    }
    let tool = |stem| SourceFile::find(folder, stem).map(|it| it.map(|it| it.into_tool(include)));
    let checkers = match tool("checker")? {
        Some(helper) => vec![CheckerProgram { helper, convention: Convention::TrimmedTestlib }],
        None if keys.is_special_judge => {
            let help = say!(
                "several outputs are right in this problem, so it needs checker.cpp; to compare \
                 exactly, set isSpecialJudge to false in {FILE_NAME}",
                "정답이 여러 가지인 문제라 checker.cpp가 필요합니다. 그대로 비교하려면 \
                 {FILE_NAME}의 isSpecialJudge를 false로 바꾸세요"
            );
            return Err(lacks(folder, &say!("checker", "checker가"), help));
        }
        None => Vec::new(),
    };
    let tools = |is_one: fn(&Path) -> bool| {
        let sources = all.iter().filter(|it| is_one(it)).filter_map(|it| keys.source(it));
        sources.map(|source| source.into_tool(include)).collect()
    };
    // The collection writes 0 for its usual limits.
    let milliseconds = keys.time_limit_ms.map(|it| if it == 0.0 { USUAL_MILLISECONDS } else { it });
    let megabytes = keys.memory_limit_mb.map(|it| if it == 0 { USUAL_MEGABYTES } else { it });
    let milliseconds = yaml::within(&path, "timeLimitMs", milliseconds, 1.0..=6e5)?;
    let megabytes = yaml::within(&path, "memoryLimitMb", megabytes, Limits::MEGABYTES)?;
    let inputs = match keys.output_only {
        true => Contents { fixed: vec![empty_test()], has_jurys_data: true, ..Contents::default() },
        false => Contents {
            generators: tools(is_generator),
            single_generators: tools(is_single_generator),
            fixed: all.iter().filter(|it| is_fixed(it)).map(|it| fixed(it, &all)).try_collect()?,
            validators: match tool("validator") {
                Ok(helper) => Validators {
                    testlib_source: testlib_validator.as_ref().map(|(_, text)| text.clone()),
                    ..helper.map(Validator::usual).into_iter().collect()
                },
                Err(failure) => Validators {
                    obstacle: Some(failure.message().clone()),
                    ..Validators::default()
                },
            },
            inversion: testlib_validator.map(|(it, _)| Inversion::of(it.into_helper(include))),
            ..Contents::default()
        },
    };
    let link = keys.external_link.as_deref();
    let is_baekjoons =
        link.is_none_or(|link| link.contains("acmicpc.net") || link.contains("boj.kr"));
    let references = references.map(|it| it.into_helper(include)).collect();
    Ok(Package {
        site: if is_baekjoons { &Site::BAEKJOON } else { &Site::OTHER_CONTEST },
        is_numbered: keys.is_numbered(folder),
        seconds: milliseconds.map(|it| it / 1000.0),
        megabytes: megabytes.unwrap_or(1024),
        output_megabytes: None,
        contents: Contents { references, checkers, ..inputs },
        title: keys.title,
        link: keys.external_link,
    })
}

/// The title of a package that cannot be read whole, and whether it is numbered.
pub fn heading(folder: &Path) -> (Option<String>, bool) {
    let keys: Keys = yaml::read(&folder.join(FILE_NAME)).unwrap_or_default();
    (keys.title.clone(), keys.is_numbered(folder))
}

/// With its text.
fn testlib_validator(folder: &Path) -> Option<(SourceFile, String)> {
    let validator = SourceFile::find(folder, "validator").ok()??;
    let text = files::read_text(&validator.path).ok()?;
    (text.contains("registerValidation") && validator.language.name == "cpp")
        .then_some((validator, text))
}

fn fixed(input: &Path, all: &[PathBuf]) -> Result<FixedTest> {
    let name = name_of(input).to_lowercase().replacen(".in", ".out", 1);
    let answer = all.iter().find(|it| *it != input && name_of(it).to_lowercase() == name);
    fixed_test(input.to_owned(), answer.cloned())
}

fn empty_test() -> FixedTest {
    let input = TextFile { name: "\"\"".into(), bytes: 0, open: Box::new(|| Reader::of_text("")) };
    FixedTest::new("empty".into(), input, None)
}

impl Keys {
    /// Another contest's folders are numbered from 1 in each round.
    fn is_numbered(&self, folder: &Path) -> bool {
        let ending = format!("/problem/{}", name_of(folder));
        self.external_link.as_ref().is_none_or(|link| link.trim_end_matches('/').ends_with(&ending))
    }

    /// A program that asks for PyPy gets it, if it is here.
    fn source(&self, path: &Path) -> Option<SourceFile> {
        let named = self.codes.get(&*name_of(path)).and_then(|tag| Language::named(tag).ok());
        let named = named.filter(|language| language.installed().is_some());
        let language = named.or_else(|| Language::of_file(path).ok())?;
        Some(SourceFile { path: path.to_owned(), language })
    }
}
