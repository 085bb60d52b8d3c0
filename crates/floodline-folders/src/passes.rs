//! The problems that the user has passed, kept in `passes.json`:
//!
//! ```json
//! { "version": 1, "passes": [{ "number": 5427, "name": "fire", "first": 0, "last": 0 }] }
//! ```

use std::time::SystemTime;

use floodline_base::Result;
use floodline_base::words::{Text, say};
use floodline_problem::Facts;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::settings_file::{self, SettingsFile};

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
    /// A problem is known by its number, or if it has none by its name.
    pub number: Option<u32>,
    pub name: String,
    /// In seconds since 1970.
    first: u64,
    last: u64,
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// In the order of their first passes.
pub fn all() -> Result<Vec<Pass>> {
    Ok(settings_file::read::<Record>()?.passes)
}

pub fn record(Facts { number, name, .. }: &Facts) -> Result<()> {
    let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
    settings_file::change(|Record { passes, .. }| {
        let is_same =
            |pass: &&mut Pass| pass.number == *number && (number.is_some() || pass.name == *name);
        match passes.iter_mut().find(is_same) {
            Some(pass) => pass.last = now,
            None => {
                let (number, name) = (*number, name.clone());
                passes.push(Pass { number, name, first: now, last: now, others: Map::new() });
            }
        }
        Ok(())
    })
}
