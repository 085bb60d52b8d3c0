//! A problem that others have published, with programs of its own and no description. Each layout
//! is read into the same [`Contents`], and the problem's parts are made of that.

mod answers;
mod inputs;
pub mod kattis;
mod marking;
mod metadata;
mod suite;
pub mod testcase_ac;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use floodline_base::words::{Text, printable, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Answers, Facts, Limits, Problem};

use self::answers::References;
use self::inputs::{Inputs, Validators};
use self::marking::{Comparison, Marker};
use self::suite::PackageTests;
use crate::files;
use crate::helper::{Helper, Source};
use crate::naming::Names;
use crate::program::HelperOptions;

/// A longer input may take long enough for its time to matter.
const LIGHT_BYTES: u64 = 10_000;

pub struct Contents {
    title: Option<String>,
    /// Whether the folder's name, if it is a number, is the problem's on Baekjoon.
    is_numbered: bool,
    seconds: Option<f64>,
    megabytes: u64,
    references: Vec<Source>,
    /// Each takes a seed.
    generators: Vec<Helper>,
    /// Each prints one input.
    single_generators: Vec<Helper>,
    fixed: Vec<Fixed>,
    /// The fixed inputs are then legal and their answers right, whatever any program says.
    has_jurys_data: bool,
    validators: Validators,
    comparison: Comparison,
}

impl Contents {
    fn facts(&self, folder: &Path) -> Result<Facts> {
        /// For a package that names no limit: more than nearly any contest gives.
        const GUESSED_SECONDS: f64 = 5.0;
        let seconds = self.seconds.unwrap_or(GUESSED_SECONDS);
        let limits = Limits { seconds, megabytes: self.megabytes, ..Limits::default() };

        let shown = folder.display();
        let rests = say!(
            "this verdict rests on the package in {shown}",
            "이 판정은 {shown}의 문제 패키지가 맞다는 전제에서 내린 것입니다"
        );
        let guessed = say!(
            "the package names no time limit, so {seconds} s stood in; --time-limit sets the true one",
            "패키지에 시간 제한이 없어 {seconds}초로 채점했습니다. 실제 제한은 --time-limit으로 \
             지정하세요"
        );
        let Names { name, archive_name } = Names::of(folder)?;
        let samples = self.fixed.iter().filter(|fixed| fixed.is_sample);
        let title = self.title.as_ref().map(|title| printable(title).replace('\n', " "));
        Ok(Facts {
            number: name.parse().ok().filter(|_| self.is_numbered),
            title: Text::same(title.as_ref().unwrap_or(&name)),
            samples: samples.map(Fixed::input).collect::<Result<_>>()?,
            layout: None,
            caveats: [rests].into_iter().chain(self.seconds.is_none().then_some(guessed)).collect(),
            name,
            archive_name,
            limits,
        })
    }

    /// All its programs but the references.
    fn tools(&self) -> Vec<&Helper> {
        let mut tools: Vec<_> = self.validators.programs.iter().map(|it| &it.helper).collect();
        if let Comparison::Programs(checkers) = &self.comparison {
            tools.extend(checkers.iter().map(|it| &it.helper));
        }
        tools.extend(self.generators.iter().chain(&self.single_generators));
        tools
    }
}

/// A test in a file.
struct Fixed {
    name: String,
    path: PathBuf,
    bytes: u64,
    answer: Option<PathBuf>,
    is_sample: bool,
    /// For the comparison of its outputs.
    arguments: Vec<String>,
}

impl Fixed {
    fn new(path: PathBuf, answer: Option<PathBuf>) -> Result<Self> {
        let bytes = path.metadata().map_err(|error| Failure::reading(&path, &error))?.len();
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        let is_sample = name.starts_with("sample");
        Ok(Self { name, path, bytes, answer, is_sample, arguments: Vec::new() })
    }

    fn input(&self) -> Result<String> {
        text_of(&self.path)
    }
}

fn text_of(path: &Path) -> Result<String> {
    files::reader(path)?.whole_text().map_err(|it| it.about_file(&path.to_string_lossy()))
}

type Read = fn(&Path, &[PathBuf]) -> Result<Contents>;

pub fn load(folder: &Path, include: &[PathBuf], read: Read) -> Result<Problem> {
    let include = [include, &[folder.to_owned()], testlib_folder(folder).as_slice()].concat();
    let mut contents = read(folder, &include)?;
    contents.fixed.sort_by_key(|fixed| fixed.bytes);
    let facts = contents.facts(folder)?;

    // Shrinking runs one hundreds of times. C++ is quick, and the tools need its compiler anyway.
    contents.references.sort_by_key(|(_, it)| (it.name != "cpp", it.seconds(1.0) as u64));
    let options = HelperOptions { include, is_tool: false };
    let reference = |source| Helper::new(source, &facts.limits, None, Some(options.clone()));
    let programs = std::mem::take(&mut contents.references).into_iter().map(reference).collect();
    let contents = Arc::new(contents);
    let marker = Marker::new(Arc::clone(&contents));
    let references = Arc::new(References::new(Arc::clone(&contents), programs, marker.clone()));
    let inputs = Inputs { contents: Arc::clone(&contents), references: Arc::clone(&references) };
    Ok(Problem {
        facts,
        format: Arc::new(inputs.clone()),
        tests: Box::new(PackageTests::new(contents)),
        shrinker: Box::new(inputs),
        answers: Answers::new(references),
        checker: Box::new(marker),
        function: None,
        teaching: None,
    })
}

/// A collection keeps one copy of the header for all its problems.
fn testlib_folder(package: &Path) -> Option<PathBuf> {
    const PLACES: [&str; 4] = ["", "third_party/testlib", "testlib", "include"];
    let whole = dunce::canonicalize(package).ok()?;
    // Anyone can leave a file in the temporary folder.
    let shared = dunce::canonicalize(crate::runner::temporary::folder()).ok();
    let above = whole.ancestors().take_while(|folder| Some(*folder) != shared.as_deref());
    let mut places = above.flat_map(|folder| PLACES.map(|place| folder.join(place)));
    places.find(|folder| folder.join("testlib.h").is_file())
}

/// For a kind of problem that is not a program from standard input to standard output.
fn refused(folder: &Path, kind: &Text) -> Failure {
    let folder = folder.display();
    Failure::new(say!(
        "{folder} is {kind}, which Floodline cannot judge",
        "{folder}은(는) {kind}라서 Floodline으로 채점할 수 없습니다",
        kind
    ))
}

fn output_only() -> Text {
    say!("an output-only problem", "출력만 제출하는 문제")
}

fn lacks(folder: &Path, part: &Text, help: Text) -> Failure {
    let folder = folder.display();
    Failure::new(say!("{folder} has no {part}", "{folder} 폴더에 {part} 없습니다", part)).help(help)
}
