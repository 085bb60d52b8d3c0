mod generating;
mod invented;
mod parsing;
mod properties;
mod reading;
mod rules;
mod shrinking;

use floodline_base::words::Locale;
use floodline_base::{Failure, Result};

use super::Description;
use crate::ProblemFile;

/// Each `;` is a line break.
fn try_describe(input: &str, rules: &str, more: &str) -> Result<Description> {
    let [input, rules] = [input, rules].map(|text| text.replace(';', "\n"));
    let text = format!("input = '''\n{input}\n'''\nrules = '''\n{rules}\n'''\n{more}");
    let mut file = ProblemFile::parse(&text)?;
    let description = Description::take_built_in(&mut file, None)?;
    file.finish().map(|()| description)
}

#[track_caller]
fn describe(input: &str, rules: &str) -> Description {
    try_describe(input, rules, "").unwrap_or_else(|failure| panic!("{}", english(&failure)))
}

fn english(failure: &Failure) -> String {
    failure.plain_text(Locale::En)
}

fn lines(text: &str) -> String {
    text.replace(';', "\n") + "\n"
}
