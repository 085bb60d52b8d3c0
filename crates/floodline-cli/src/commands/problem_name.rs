//! The argument that names a problem: a built-in one, a folder, or one in a collection.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValue, TypedValueParser};
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_catalog::{ALL, Entry};
use floodline_folders::collections::{self, Collection};
use floodline_folders::files;
use floodline_folders::layout::{self, Additions};
use floodline_folders::names::key;
use floodline_folders::sources::SourceFile;
use floodline_problem::{Facts, Problem};
use floodline_run::Language;
use itertools::Itertools;

use super::{catalogue, usage};
use crate::words::localised;
use crate::{progress, terminal};

#[derive(clap::Args)]
pub struct ProblemName {
    #[arg(value_name = "PROBLEM", value_parser = CompletingNames, hide_possible_values = true)]
    #[arg(help = localised!(
        "A number, a name or a title, such as 5427 or fire; or a problem's folder",
        "문제 번호, 이름, 제목 (예: 5427, fire, 톱니바퀴), 또는 문제 폴더",
    ))]
    problem: OsString,
    #[arg(long, value_name = "FILE", display_order = 89, help = localised!(
        "A right program, slow or not, to give the answers of a package or a description",
        "패키지나 문제 기술의 정답을 구할 맞는 프로그램 (느려도 됩니다)",
    ))]
    pub reference: Option<PathBuf>,
    #[command(flatten)]
    include: Include,
}

#[derive(clap::Args)]
pub struct Include {
    #[arg(long, value_name = "DIR", display_order = 90, help = localised!(
        "A folder with headers that a package's programs need, such as testlib.h",
        "패키지의 프로그램에 필요한 헤더(testlib.h 등)가 있는 폴더",
    ))]
    include: Vec<PathBuf>,
}

impl Include {
    pub fn folders(&self) -> Result<&[PathBuf]> {
        self.include.iter().try_for_each(|it| files::require_folder(it)).map(|()| &*self.include)
    }
}

impl ProblemName {
    pub fn as_path(&self) -> &Path {
        Path::new(&self.problem)
    }

    pub fn find(&self) -> Result<Problem> {
        self.locate(&self.problem)?.load()
    }

    /// `name` may be another than the argument.
    pub fn locate(&self, name: &OsStr) -> Result<Place> {
        let place = self.place_of(name)?.with_headers(self.headers()?);
        let Some(path) = &self.reference else { return Ok(place) };
        if let Place::BuiltIn(_) = place {
            terminal::note(&say!(
                "a built-in problem has its own solver, so --reference is not used",
                "내장 문제는 정답을 직접 구하므로 --reference는 쓰지 않습니다"
            ));
        }
        files::read_text(path)?;
        Ok(place
            .with_reference(SourceFile { path: path.clone(), language: Language::of_file(path)? }))
    }

    pub fn headers(&self) -> Result<&[PathBuf]> {
        self.include.folders()
    }

    fn place_of(&self, name: &OsStr) -> Result<Place> {
        let (given, path) = (name.to_string_lossy(), Path::new(name));
        if let Some(entry) = Entry::named(&given.to_lowercase()) {
            return match layout::is_problem(path) {
                true => Err(two_problems(&given, entry)),
                false => Ok(Place::BuiltIn(entry)),
            };
        }
        if let Some(folder) = layout::of_file(path).or(layout::is_problem(path).then_some(path)) {
            return Ok(Place::of_folder(folder));
        }
        // Before any other folder, since learners keep their own programs in one named `9328`.
        let collections = collections::all()?;
        if let Some(place) = Place::in_collections(&collections, &given)? {
            return Ok(place);
        }
        // A number that is also a title, such as 2048, means the problem with that number or none.
        let mut titled = catalogue::titled(&collections, &given)?;
        titled.retain(|_| given.parse::<u64>().is_err());
        match titled.len() {
            0 if path.is_dir() => return Ok(Place::of_folder(path)),
            0 => {}
            1 => return Ok(titled.remove(0).place),
            _ => return Err(catalogue::several_titled(&given, &titled)),
        }
        let failure =
            Failure::new(say!("there is no problem '{given}'", "없는 문제입니다: '{given}'"));
        Err(failure.help(match given.parse::<u64>() {
            Ok(_) => ways_on(),
            Err(_) => help_with_name(&given.to_lowercase())?,
        }))
    }
}

#[derive(Clone)]
pub enum Place {
    BuiltIn(&'static Entry),
    Folder(PathBuf, Additions),
}

impl Place {
    pub fn of_folder(folder: &Path) -> Self {
        Self::Folder(folder.to_owned(), Additions::default())
    }

    pub fn in_collections(collections: &[Collection], name: &str) -> Result<Option<Self>> {
        let found = progress::working(|| collections::find(collections, name))?;
        Ok(found.map(|(collection, folder)| {
            Self::Folder(folder, Additions { include: collection.include.clone(), reference: None })
        }))
    }

    /// These folders are searched first.
    pub fn with_headers(mut self, folders: &[PathBuf]) -> Self {
        if let Self::Folder(_, additions) = &mut self {
            additions.include.splice(..0, folders.iter().cloned());
        }
        self
    }

    pub fn with_reference(mut self, reference: SourceFile) -> Self {
        if let Self::Folder(_, additions) = &mut self {
            additions.reference = Some(reference);
        }
        self
    }

    pub fn load(&self) -> Result<Problem> {
        match self {
            Self::BuiltIn(entry) => entry.load_with_progress(Arc::new(progress::report)),
            Self::Folder(folder, additions) => layout::open(folder, additions),
        }
    }
}

fn two_problems(given: &str, entry: &Entry) -> Failure {
    let is_number = given == entry.number.to_string();
    let other = if is_number { entry.name.to_owned() } else { entry.number.to_string() };
    Failure::new(say!(
        "'{given}' is both a built-in problem and a problem's folder here",
        "'{given}'은(는) 내장 문제이기도 하고, 여기 있는 문제 폴더이기도 합니다"
    ))
    .help(say!(
        "write ./{given} for the folder, or {other} for the built-in problem",
        "폴더는 ./{given}, 내장 문제는 {other}(이)라고 적으세요"
    ))
}

/// A number that is near another is a different problem, so none is offered.
fn ways_on() -> Text {
    say!(
        "`floodline list WORD` searches the problems that you have. For any other:\n\
         `floodline collection add DIR` adds a folder of them, such as a copy of testcase-ac\n\
         `floodline new` starts one from its page or samples",
        "가진 문제는 `floodline list 검색어`로 찾을 수 있습니다. 그 밖의 문제는 이렇게 합니다.\n\
         `floodline collection add DIR`: testcase-ac 같은 문제 모음 폴더를 등록합니다\n\
         `floodline new`: 문제 페이지나 예제로 문제를 만듭니다"
    )
}

fn help_with_name(given: &str) -> Result<Text> {
    let all: Vec<_> =
        ALL.iter().map(|entry| entry.load().map(|problem| problem.facts)).try_collect()?;
    let distance = |facts: &Facts| {
        let names = [&*facts.name, &*facts.title.ko, &*facts.title.en];
        names.map(|name| strsim::osa_distance(&key(name), &key(given))).into_iter().min()
    };
    let near = all.iter().filter(|facts| distance(facts) <= Some(given.chars().count() / 3));
    let nearest = near.min_set_by_key(|facts| distance(facts));
    Ok(if given.contains(['/', '\\']) && Path::new(given).extension().is_none() {
        say!(
            "there is no such folder; `floodline new` makes one",
            "그런 폴더가 없습니다. `floodline new`로 만들 수 있습니다"
        )
    } else if !nearest.is_empty() {
        usage::did_you_mean(
            &nearest
                .iter()
                .map(|it| format!("{} ({})", it.number.unwrap_or(0), it.name))
                .join(", "),
        )
    } else if Path::new(given).extension().is_some() {
        say!(
            "the problem comes before the file, as in: 17142 main.py",
            "문제를 파일보다 먼저 적으세요. 예: 17142 main.py"
        )
    } else {
        ways_on()
    })
}

/// Takes any text, so that a near miss gets our own suggestion, and still offers the names to shell
/// completion.
#[derive(Clone)]
struct CompletingNames;

impl TypedValueParser for CompletingNames {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> clap::error::Result<OsString> {
        Ok(value.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = ALL.iter().flat_map(|entry| [entry.name.to_owned(), entry.number.to_string()]);
        Some(Box::new(names.map(PossibleValue::new)))
    }
}
