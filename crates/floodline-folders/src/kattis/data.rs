//! The jury's tests. Each folder of them may set arguments for the validators, which those within
//! it inherit.

use std::path::Path;

use floodline_base::Result;
use floodline_base::words::{printable, say};
use floodline_judge::external::FixedTest;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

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
}

impl Settings {
    fn with(&self, file: &Path) -> Result<Self> {
        let own: Self = yaml::read(file)?;
        let inherited = self.clone();
        Ok(Self {
            input_validator_args: own.input_validator_args.or(inherited.input_validator_args),
            output_validator_args: own.output_validator_args.or(inherited.output_validator_args),
            args: own.args.or(inherited.args),
        })
    }

    fn within(&self, folder: &Path) -> Result<Self> {
        self.with(&folder.join("testdata.yaml"))?.with(&folder.join("test_group.yaml"))
    }
}

#[derive(Default)]
pub struct Data {
    pub fixed: Vec<FixedTest>,
    /// Those of the last group, which has the widest bounds as a rule.
    pub validator_arguments: Value,
}

impl Data {
    /// `flags` are for comparing every output.
    pub fn read(package: &Path, flags: Vec<String>) -> Result<Self> {
        let (mut data, root) = (Self::default(), package.join("data"));
        let settings = Settings::default().within(&root)?;
        let mut waiting = TEST_FOLDERS.map(|it| (package.join(it), settings.clone(), 0)).to_vec();
        waiting.reverse();
        while let Some((folder, above, depth)) = waiting.pop() {
            if !folder.is_dir() || depth > DEEPEST {
                continue;
            }
            let settings = above.within(&folder)?;
            for input in files::in_folder(&folder)?.into_iter().filter(|it| is_input(it)) {
                let own = settings.with(&input.with_extension("yaml"))?;
                let takes_more = own.args.is_some_and(|args| !words_of(&args).is_empty());
                if takes_more || input.with_extension("files").is_dir() {
                    let kind = say!(
                        "a problem whose programs take arguments or files",
                        "프로그램이 인자나 파일을 받는 문제"
                    );
                    return Err(refused(package, &kind));
                }
                let path = input.strip_prefix(&root).unwrap_or(&input).with_extension("");
                let answer = ["ans", "out"].map(|extension| input.with_extension(extension));
                let arguments = words_of(&own.output_validator_args.unwrap_or_default());
                data.fixed.push(FixedTest {
                    name: printable(&path.iter().map(|part| part.to_string_lossy()).join("-")),
                    is_sample: path.starts_with("sample"),
                    arguments: [flags.clone(), arguments].concat(),
                    ..fixed_test(input, answer.into_iter().find(|it| it.is_file()))?
                });
                data.validator_arguments = own.input_validator_args.unwrap_or_default();
            }
            let inner = files::folders_in(&folder)?.into_iter().rev();
            waiting.extend(inner.map(|folder| (folder, settings.clone(), depth + 1)));
        }
        Ok(data)
    }
}

/// A Mac's archive has a hidden twin of each file.
fn is_input(path: &Path) -> bool {
    name_of(path).ends_with(".in") && !name_of(path).starts_with('.')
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
