//! A built-in problem's data files.

use std::collections::BTreeMap;
use std::sync::Arc;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result, SearchPart};
use floodline_problem::description::{Description, Promise};
use floodline_problem::{
    Authority, Brush, Facts, Limits, ProblemFile, Site, Sizes, Technique, WorkedSolution,
};
use serde::Deserialize;

use crate::{Entry, brushes, worked};

/// Each by its path under `problems`, in order.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Those of the worked solutions, each with its files' extension.
const LANGUAGES: [(&str, &str); 3] = [("python", "py"), ("cpp", "cpp"), ("java", "java")];

/// How many tests come from the description alone, unless a problem's are costly.
const DESCRIBED_FILES: usize = 24;

pub struct Folder {
    pub facts: Facts,
    pub description: Arc<Description>,
    pub sizes: Sizes,
    pub described_files: usize,
    /// Small designed inputs, each with its name.
    pub edges: Vec<(&'static str, &'static str)>,
    pub brushes: Vec<Brush>,
    pub technique: Technique,
    pub statement: Text,
    pub lesson: Text,
    pub solutions: Vec<WorkedSolution>,
    pub heart: Text,
    pub too_slow: Text,
    pub runaway: Text,
    pub mistakes: Vec<(KnownMistake, Wording)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownMistake {
    pub name: String,
    /// Left out where `common.toml` has them.
    what: Option<Text>,
    advice: Option<Text>,
    #[serde(default)]
    parts: Vec<SearchPart>,
    pub input: Showing,
    pub prints: String,
    #[serde(default)]
    pub is_lone: bool,
}

/// An input that shows a mistake.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Showing {
    Text(String),
    /// The designed case with this answer, which is too long to write out.
    Designed {
        answer: usize,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub what: Text,
    pub advice: Text,
    #[serde(default)]
    pub parts: Vec<SearchPart>,
}

impl Folder {
    pub fn read(entry: &Entry, promise: Option<Promise>) -> Result<Self> {
        let folder = entry.name.replace('-', "_");
        let path = format!("{folder}/problem.toml");
        Self::parse(entry, &folder, file(&path)?, promise).map_err(|failure| failure.in_file(&path))
    }

    /// It is the first key, so nothing more is parsed.
    pub fn title(entry: &Entry) -> Result<Text> {
        let text = file(&format!("{}/problem.toml", entry.name.replace('-', "_")))?;
        let lines = text.split_inclusive('\n').take_while(|line| line.starts_with("title."));
        ProblemFile::parse(&lines.collect::<String>())?.require("title")
    }

    pub fn mistake_names(&self) -> Vec<&str> {
        self.mistakes.iter().map(|(mistake, _)| &*mistake.name).collect()
    }

    fn parse(entry: &Entry, folder: &str, text: &str, promise: Option<Promise>) -> Result<Self> {
        let (mut own, mut common) =
            (ProblemFile::parse(text)?, ProblemFile::parse(file("common.toml")?)?);
        let mut wordings: BTreeMap<String, Wording> = common.require("mistakes")?;
        let worded = |mut mistake: KnownMistake| {
            let own = mistake.what.take().zip(mistake.advice.take());
            let parts = std::mem::take(&mut mistake.parts);
            let wording = own.map(|(what, advice)| Wording { what, advice, parts });
            let wording = wording.or_else(|| wordings.remove(&mistake.name));
            wording.ok_or_else(|| missing(&mistake.name)).map(|wording| (mistake, wording))
        };
        let page = |name: &str| {
            let [en, ko] = ["en", "ko"].map(|locale| file(&format!("{folder}/{name}.{locale}.md")));
            Result::Ok(Text { en: en?.to_owned(), ko: ko?.to_owned() })
        };
        let edges = format!("{folder}/edges/");
        // The number in front only puts them in order.
        let edge = |&(path, text): &(&'static str, _)| {
            Some((path.strip_prefix(&edges)?.strip_suffix(".in")?.split_once('-')?.1, text))
        };
        let source = |extension| file(&format!("{folder}/solution.{extension}"));
        let solution = |(language, extension)| {
            Some(WorkedSolution { language, source: worked::by_locale(source(extension).ok()?) })
        };
        let first_line: String = own.require("heart")?;
        let heart =
            worked::block(source("py")?, &first_line).ok_or_else(|| missing(&first_line))?;
        let parsed = Self {
            facts: Facts {
                number: Some(entry.number),
                name: entry.name.to_owned(),
                title: own.require("title")?,
                samples: vec![own.require("sample")?],
                layout: None,
                archive_name: entry.number.to_string(),
                link: None,
                authority: Authority::Published,
                references: Vec::new(),
                rests_on: None,
                gaps: Vec::new(),
                site: &Site::BAEKJOON,
                limits: Limits {
                    contest_files: own.take("contest_files")?,
                    // Only the judge knows the languages.
                    ..Limits::take_from(&mut own, &Site::BAEKJOON, |_| true)?
                },
            },
            description: Arc::new(Description::take_built_in(&mut own, promise)?),
            sizes: own.require("sizes")?,
            described_files: own.take("described_files")?.unwrap_or(DESCRIBED_FILES),
            edges: FILES.iter().filter_map(edge).collect(),
            brushes: (own.take::<Vec<String>>("brushes")?.iter().flatten())
                .map(|listed| brushes::parse(listed))
                .collect::<Result<_>>()?,
            technique: own.require("technique")?,
            statement: page("statement")?,
            lesson: page("lesson")?,
            solutions: LANGUAGES.into_iter().filter_map(solution).collect(),
            heart: worked::by_locale(&heart),
            too_slow: own.take("too_slow")?.map_or_else(|| common.require("too_slow"), Ok)?,
            runaway: own.take("runaway")?.map_or_else(|| common.require("runaway"), Ok)?,
            mistakes: own
                .require::<Vec<_>>("mistakes")?
                .into_iter()
                .map(worded)
                .collect::<Result<_>>()?,
        };
        own.finish().map(|()| parsed)
    }
}

fn file(path: &str) -> Result<&'static str> {
    FILES.iter().find(|(name, _)| *name == path).map(|(_, text)| *text).ok_or_else(|| missing(path))
}

pub fn missing(name: &str) -> Failure {
    Failure::new(say!("a built-in problem lacks {name}", "내장 문제에 빠진 것이 있습니다: {name}"))
}
