//! The jury's tests. Each folder of them may set arguments for the validators, which those within
//! it inherit.

use std::path::Path;

use floodline_base::words::{Text, printable, say};
use floodline_base::{Failure, Result};
use floodline_judge::external::{Arguments, FixedTest, Flags};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::constants::Constants;
use crate::files::{self, name_of};
use crate::package::refused;
use crate::sources::fixed_test;
use crate::yaml;

pub const TEST_FOLDERS: [&str; 2] = ["data/sample", "data/secret"];

/// Links may go round in a circle.
const DEEPEST: usize = 6;

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Settings {
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Value>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
    /// For the submission itself.
    args: Option<Value>,
    grading: Option<Value>,
    grader_flags: Option<Value>,
}

impl Settings {
    fn has_grader_flag(&self, flag: &str) -> bool {
        self.grader_flags.iter().flat_map(words_of).contains(flag)
    }
}

/// What holds for all of a package's tests.
pub struct Data<'a> {
    pub package: &'a Path,
    pub constants: &'a Constants,
    /// For comparing every output.
    pub flags: Vec<String>,
    /// Then a pass means the full score.
    pub is_scored: bool,
}

impl Data<'_> {
    pub fn tests(&self) -> Result<Vec<FixedTest>> {
        let settings = self.settings_within(&self.package.join("data"), &Settings::default())?;
        let mut all = Vec::new();
        for folder in TEST_FOLDERS.map(|it| self.package.join(it)).iter().filter(|it| it.is_dir()) {
            self.add_group(folder, &settings, 0, &mut all)?;
        }
        let counts_samples = !settings.has_grader_flag("ignore_sample");
        all.iter_mut().for_each(|test| test.is_judged = counts_samples || !test.is_sample);
        Ok(all)
    }

    fn add_group(
        &self,
        folder: &Path,
        above: &Settings,
        depth: usize,
        all: &mut Vec<FixedTest>,
    ) -> Result<()> {
        let settings = self.settings_within(folder, above)?;
        for path in files::in_folder(folder)? {
            // A broken link may stand for a whole group.
            path.metadata().map_err(|error| Failure::reading(&path, &error))?;
            if is_input(&path) {
                all.push(
                    self.test(&path, &self.settings_in(&path.with_extension("yaml"), &settings)?)?,
                );
            }
        }
        let mut groups = files::folders_in(folder)?.into_iter().filter(|_| depth < DEEPEST);
        groups.try_for_each(|group| self.add_group(&group, &settings, depth + 1, all))
    }

    fn test(&self, input: &Path, settings: &Settings) -> Result<FixedTest> {
        if let Some(kind) = self.unjudgeable(input, settings) {
            return Err(refused(self.package, &kind));
        }
        let path =
            input.strip_prefix(self.package.join("data")).unwrap_or(input).with_extension("");
        let mut for_checkers = arguments(settings.output_validator_args.as_ref());
        for_checkers.for_all.splice(..0, self.flags.iter().cloned());
        let for_validators = arguments(settings.input_validator_args.as_ref());
        Ok(FixedTest {
            name: printable(&path.iter().map(|part| part.to_string_lossy()).join("-")),
            is_sample: path.starts_with("sample"),
            flags: Flags { for_validators, for_checkers },
            ..fixed_test(input.to_owned(), files::beside(input, &["ans", "out"]))?
        })
    }

    fn unjudgeable(&self, input: &Path, settings: &Settings) -> Option<Text> {
        let takes_arguments = settings.args.iter().flat_map(words_of).next().is_some();
        if takes_arguments || input.with_extension("files").is_dir() {
            return Some(say!(
                "a problem whose programs take arguments or files",
                "프로그램이 인자나 파일을 받는 문제"
            ));
        }
        let forgives =
            ["always_accept", "accept_if_any_accepted"].map(|it| settings.has_grader_flag(it));
        let is_custom = settings.grading.as_ref().is_some_and(|grading| grading == "custom");
        (!self.is_scored && (is_custom || forgives.contains(&true))).then(|| {
            say!(
                "a problem whose grader may accept a program that fails a test",
                "틀린 테스트가 있어도 grader가 정답으로 칠 수 있는 문제"
            )
        })
    }

    fn settings_within(&self, folder: &Path, above: &Settings) -> Result<Settings> {
        let legacy = self.settings_in(&folder.join("testdata.yaml"), above)?;
        self.settings_in(&folder.join("test_group.yaml"), &legacy)
    }

    fn settings_in(&self, file: &Path, inherited: &Settings) -> Result<Settings> {
        let own: Settings = yaml::read_edited(file, &|text| self.constants.filled_in(text))?;
        let inherited = inherited.clone();
        Ok(Settings {
            input_validator_args: own.input_validator_args.or(inherited.input_validator_args),
            output_validator_args: own.output_validator_args.or(inherited.output_validator_args),
            args: own.args.or(inherited.args),
            grading: own.grading.or(inherited.grading),
            grader_flags: own.grader_flags.or(inherited.grader_flags),
        })
    }
}

/// From words for all the programs; from a table of a `name` and its `flags`; or from a table of the
/// words for each name.
fn arguments(value: Option<&Value>) -> Arguments {
    let Some(table) = value.and_then(Value::as_object) else {
        return Arguments {
            for_all: value.map(words_of).unwrap_or_default(),
            ..Arguments::default()
        };
    };
    if table.keys().all(|key| key == "name" || key == "flags") {
        let only =
            table.get("name").and_then(Value::as_str).map(Path::new).and_then(Path::file_stem);
        let only = only.map(|name| name.to_string_lossy().into_owned());
        return Arguments { only, ..arguments(table.get("flags")) };
    }
    let by_name = table.iter().map(|(name, words)| (name.clone(), words_of(words))).collect();
    Arguments { by_name, ..Arguments::default() }
}

/// A Mac's archive has a hidden twin of each file.
fn is_input(path: &Path) -> bool {
    files::has_extension(path, &["in"]) && !name_of(path).starts_with('.')
}

/// Of a text, a list, or a table of switches.
pub fn words_of(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Array(items) => {
            items.iter().map(|it| it.as_str().map_or(it.to_string(), str::to_owned)).collect()
        }
        Value::Object(switches) => {
            switches.iter().filter(|(_, on)| **on == true).map(|(name, _)| name.clone()).collect()
        }
        other => vec![other.to_string()],
    }
}
