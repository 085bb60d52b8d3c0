//! The Kattis and ICPC layout, in its legacy form and the later ones.

mod constants;
mod data;
mod programs;

use std::path::{Path, PathBuf};

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_judge::external::Contents;
use floodline_judge::external::package::Package;
use floodline_problem::{Limits, Site};
use serde::Deserialize;
use serde_json::Value;

use self::constants::Constants;
pub use self::data::TEST_FOLDERS;
use self::data::{Data, words_of};
use self::programs::Programs;
use crate::files::read_text;
use crate::package::{lacks, refused};
use crate::yaml;

pub const FILE_NAME: &str = "problem.yaml";

/// The format's own default.
const USUAL_MEGABYTES: u64 = 2048;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Keys {
    /// A text, or one for each language.
    name: Value,
    #[serde(rename = "type")]
    kinds: Value,
    validation: Value,
    validator_flags: Value,
    limits: Option<KeysOfLimits>,
    constants: Option<Constants>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct KeysOfLimits {
    time_limit: Option<f64>,
    memory: Option<u64>,
    output: Option<u64>,
}

pub fn read(folder: &Path, include: &[PathBuf]) -> Result<Package> {
    let path = folder.join(FILE_NAME);
    let keys: Keys = yaml::read(&path)?;
    let kinds = [words_of(&keys.kinds), words_of(&keys.validation)].concat();
    if let Some(kind) = kinds.iter().find_map(|kind| unjudgeable(kind)) {
        return Err(refused(folder, &kind));
    }
    if folder.join("include").is_dir() {
        let kind = say!(
            "a problem that adds code of its own to each program",
            "제출한 코드에 자체 코드를 덧붙이는 문제"
        );
        return Err(refused(folder, &kind));
    }
    let (constants, flags) = (&keys.constants.unwrap_or_default(), words_of(&keys.validator_flags));
    let is_scored = kinds.iter().any(|kind| kind == "scoring");
    let fixed = Data { package: folder, constants, flags, is_scored }.tests()?;
    if fixed.is_empty() {
        let help = say!(
            "a contest often publishes its data apart; put the .in and .ans files in data/secret",
            "테스트 데이터는 따로 공개되기도 합니다. .in, .ans 파일을 data/secret에 넣으세요"
        );
        return Err(lacks(folder, &say!("tests", "테스트가"), help));
    }
    let programs = Programs::of(folder, constants, include)?;
    let checkers = programs.checkers()?;
    if checkers.is_empty() && kinds.iter().any(|kind| kind == "custom") {
        let help = say!(
            "{FILE_NAME} asks for one; it belongs in output_validators",
            "{FILE_NAME}에 따르면 output_validators 폴더에 있어야 합니다"
        );
        return Err(lacks(folder, &say!("output validator", "output validator가"), help));
    }
    let limits = keys.limits.unwrap_or_default();
    let seconds = limits.time_limit.or_else(|| seconds_beside(folder));
    let title = keys.name.get("en").or(keys.name.as_object().and_then(|it| it.values().next()));
    Ok(Package {
        site: &Site::KATTIS,
        title: title.unwrap_or(&keys.name).as_str().map(str::to_owned),
        link: None,
        is_numbered: false,
        seconds: yaml::within(&path, "time_limit", seconds, Limits::SECONDS)?,
        megabytes: yaml::within(&path, "memory", limits.memory, Limits::MEGABYTES)?
            .unwrap_or(USUAL_MEGABYTES),
        output_megabytes: yaml::within(&path, "output", limits.output, 1..=1024)?,
        contents: Contents {
            references: programs.references()?,
            validators: programs.validators()?,
            checkers,
            fixed,
            has_jurys_data: true,
            ..Contents::default()
        },
    })
}

fn unjudgeable(kind: &str) -> Option<Text> {
    match kind {
        "interactive" => Some(say!("an interactive problem", "인터랙티브 문제")),
        "multi-pass" => Some(say!("a multi-pass problem", "프로그램을 여러 번 실행하는 문제")),
        "submit-answer" => Some(say!("an output-only problem", "출력만 제출하는 문제")),
        _ => None,
    }
}

/// The legacy form has no key for it, so contest systems keep it in files of their own.
fn seconds_beside(folder: &Path) -> Option<f64> {
    let number = |text: &str| text.trim().trim_matches(['\'', '"']).parse().ok();
    let alone = read_text(&folder.join(".timelimit")).ok().and_then(|text| number(&text));
    alone.or_else(|| {
        let text = read_text(&folder.join("domjudge-problem.ini")).ok()?;
        let mut pairs = text.lines().filter_map(|line| line.split_once('='));
        number(pairs.find(|(key, _)| key.trim() == "timelimit")?.1)
    })
}
