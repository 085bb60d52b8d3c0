//! A learner's own problem, from its pasted page.

use floodline_base::Result;
use floodline_base::words::Locale;
use floodline_judge::external::described::Described;
use floodline_judge::external::{Contents, FixedTest, HelperSource, Names, TextFile};
use floodline_problem::Reader;
use floodline_statement::Sources;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::course;
use crate::program::Code;
use crate::timing::Clock;

const FILE_NAME: &str = "problem.toml";

#[derive(Deserialize)]
pub struct Page {
    statement: String,
    reference: Option<Code>,
}

#[derive(Deserialize)]
pub struct Problem {
    description: String,
    samples: Vec<Sample>,
    pub reference: Option<Code>,
}

#[derive(Clone, Deserialize, Serialize)]
struct Sample {
    input: String,
    output: Option<String>,
}

pub fn describe(Page { statement, reference }: &Page, locale: Locale) -> Result<Value> {
    let program = reference.as_ref().map(|it| (&*it.text, it.language.name()));
    let made = floodline_statement::describe(
        &Sources { statement: Some(statement), samples: &[], program },
        locale,
    )?;
    let samples = made.samples.into_iter().map(|it| Sample { input: it.input, output: it.output });
    let notes = made.notes.iter().map(|note| note.get(locale)).collect_vec();
    Ok(json!({ "description": made.text, "samples": samples.collect_vec(), "notes": notes }))
}

impl Problem {
    /// It runs nothing.
    pub fn check(&self, locale: Locale) -> Result<Value> {
        let problem = self.load()?;
        let open = problem.format.description().map(|it| &it.open_lines);
        let title = problem.facts.title.get(locale);
        Ok(json!({ "title": title, "bounds": course::bounds(&problem, locale), "open": open }))
    }

    pub fn load(&self) -> Result<floodline_problem::Problem> {
        let file = |name: String, text: String| TextFile {
            name,
            bytes: text.len() as u64,
            open: Box::new(move || Reader::new(std::io::Cursor::new(text.clone()), None)),
        };
        let test = |(number, Sample { input, output }): (usize, Sample)| {
            let name = format!("sample-{number}");
            let (input, output) = (
                file(format!("{name}.in"), input),
                output.map(|it| file(format!("{name}.out"), it)),
            );
            FixedTest { is_sample: true, ..FixedTest::new(name, input, output) }
        };
        let reference = self.reference.clone().map(|code| HelperSource {
            name: code.file_name("reference"),
            language: Some(code.language.name()),
            build: Box::new(move |settings| code.build("reference", &settings, Clock::UNCHECKED)),
        });
        let fixed = (1..).zip(self.samples.iter().cloned()).map(test).collect();
        let contents = Contents { fixed, ..Contents::default() }.with_reference(reference);
        let names = Names { name: String::new(), archive_name: String::new() };
        Described::parse(FILE_NAME, &self.description, |_| true)?.into_problem(contents, names)
    }
}
