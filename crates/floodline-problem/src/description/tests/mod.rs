mod choices;
mod decimals;
mod extremes;
mod generating;
mod invented;
mod parsing;
mod properties;
mod reading;
mod rules;
mod shrinking;
mod texts;

use floodline_base::words::Locale;
use floodline_base::{Failure, Result};

use super::Description;
use crate::{ProblemFile, Reader};

/// Each `;` is a line break.
fn try_describe(input: &str, rules: &str, more: &str) -> Result<Description> {
    let [input, rules] = [input, rules].map(|text| text.replace(';', "\n"));
    let text = format!("input = '''\n{input}\n'''\nrules = '''\n{rules}\n'''\n{more}");
    let mut file = ProblemFile::parse(&text)?;
    let description = Description::take_built_in(&mut file, None)?;
    file.finish().map(|()| description)
}

#[track_caller]
pub fn describe(input: &str, rules: &str) -> Description {
    try_describe(input, rules, "").unwrap_or_else(|failure| panic!("{}", english(&failure)))
}

/// The line and the cause of a description's refusal.
#[track_caller]
fn refusal(input: &str, rules: &str) -> String {
    let checked = try_describe(input, rules, "").and_then(|it| it.check_for_testing());
    let failure = checked.expect_err(input);
    assert!(!failure.message().ko.is_ascii());
    english(&failure)
}

/// As JSON.
fn arguments(input: &str, rules: &str, call: &str, text: &str) -> String {
    let (description, call) = (describe(input, rules), format!("call = '{call}'"));
    let call = description.take_call(&mut ProblemFile::parse(&call).unwrap()).unwrap().unwrap();
    let input = description.read_text(&lines(text)).unwrap();
    serde_json::Value::from(call.arguments(&description, &input)).to_string()
}

/// Whether a sample is written as the description would write it.
fn has_form(input: &str, rules: &str, text: &str) -> bool {
    let (description, text) = (describe(input, rules), lines(text));
    let tidied = description.write(&description.read_text(&text).unwrap());
    description.check_form(&mut Reader::of_text(&text).unwrap(), &tidied).is_ok()
}

fn english(failure: &Failure) -> String {
    failure.plain_text(Locale::En)
}

fn lines(text: &str) -> String {
    text.replace(';', "\n") + "\n"
}
