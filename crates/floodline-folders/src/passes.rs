//! The problems that the user has passed, kept in `passes.json`:
//!
//! ```json
//! { "version": 1, "passes": [{ "number": 5427, "name": "fire", "first": 0, "last": 0 }] }
//! ```

use std::time::SystemTime;

use floodline_base::Result;
use floodline_base::words::{Text, printable, say};
use floodline_problem::{Facts, Problem};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::files::name_of;
use crate::settings_file::{self, SettingsFile};
use crate::summary::Summary;

#[derive(Default, Deserialize, Serialize)]
struct Record {
    passes: Vec<Pass>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl SettingsFile for Record {
    const NAME: &str = "passes";
    const VERSION: u64 = 1;

    fn repair() -> Text {
        say!(
            "mend that file, or delete it to start the record afresh",
            "그 파일을 고치거나, 지워서 기록을 새로 시작하세요"
        )
    }
}

#[derive(Deserialize, Serialize)]
pub struct Pass {
    pub number: Option<u32>,
    pub name: String,
    /// Of a problem with no number, since many a contest's folders have one name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// It is not the built-in problem, though it may have that one's number.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_folder: bool,
    /// In seconds since 1970.
    first: u64,
    last: u64,
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl Pass {
    pub fn is_of_built_in(&self, number: u32, name: &str) -> bool {
        !self.is_folder && self.number == Some(number) && self.name == name
    }

    pub fn is_of(&self, Summary { folder, number, title, .. }: &Summary) -> bool {
        (self.number, &*self.name) == (*number, &*printable(&name_of(folder)))
            && self.title.as_ref().is_none_or(|own| own == title)
    }
}

/// In the order of their first passes.
pub fn all() -> Result<Vec<Pass>> {
    Ok(settings_file::read::<Record>()?.passes)
}

pub fn record(problem: &Problem) -> Result<()> {
    let (Facts { number, name, .. }, is_folder) = (&problem.facts, problem.teaching.is_none());
    let title = number.is_none().then(|| problem.facts.title.en.clone());
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    settings_file::change(|Record { passes, .. }| {
        let is_same = |pass: &&mut Pass| {
            (pass.number, &pass.name, pass.is_folder) == (*number, name, is_folder)
                && (pass.title.is_none() || pass.title == title)
        };
        match passes.iter_mut().find(is_same) {
            Some(pass) => pass.last = now,
            None => {
                let (number, name) = (*number, name.clone());
                passes.push(Pass {
                    number,
                    name,
                    title,
                    is_folder,
                    first: now,
                    last: now,
                    others: Map::new(),
                });
            }
        }
        Ok(())
    })
}
