//! The `constants` of `problem.yaml`, which stand in a package's programs and settings as `{{name}}`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

#[derive(Default, Deserialize)]
pub struct Constants(BTreeMap<String, Value>);

impl Constants {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A constant may be a table of spellings, of which `value` is the usual one.
    pub fn filled_in(&self, mut text: String) -> String {
        let mut fill = |name: &str, value: &Value| {
            let value = value.as_str().map_or(value.to_string(), str::to_owned);
            text = text.replace(&format!("{{{{{name}}}}}"), &value);
        };
        for (name, constant) in &self.0 {
            let usual = constant.get("value").unwrap_or(constant);
            fill(name, usual);
            fill(&format!("{name}.value"), usual);
            for (spelling, value) in constant.as_object().into_iter().flatten() {
                fill(&format!("{name}.{spelling}"), value);
            }
        }
        text
    }
}
