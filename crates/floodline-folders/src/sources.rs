//! The programs and the tests in a problem's folder, as the judge takes them.

use std::path::{Path, PathBuf};

use floodline_base::building::Built;
use floodline_base::words::{printable, say};
use floodline_base::{Failure, Result};
use floodline_judge::external::{FixedTest, Helper, HelperSource, TextFile};
use floodline_run::Language;
use itertools::Itertools;

use crate::files;

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub language: &'static Language,
}

impl SourceFile {
    /// `None` unless its extension is that of one of our languages.
    pub fn at(path: PathBuf) -> Option<Self> {
        Language::of_file(&path).ok().map(|language| Self { path, language })
    }

    /// The one of this name in the folder, whatever its language.
    pub fn find(folder: &Path, stem: &str) -> Result<Option<Self>> {
        let is_named =
            |path: &PathBuf| path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem));
        let named = files::in_folder(folder)?.into_iter().filter(is_named).collect_vec();
        let source = named.iter().cloned().filter_map(Self::at).at_most_one().map_err(|all| {
            let all = all.map(|source| source.path.display().to_string()).join(", ");
            Failure::new(say!(
                "only one of these may be there: {all}",
                "이 중 하나만 있어야 합니다: {all}"
            ))
        })?;
        // One in a language that we lack must not be passed over in silence.
        match (source, named.first()) {
            (None, Some(other)) => Language::of_file(other).map(|_| None),
            (source, _) => Ok(source),
        }
    }

    /// `include` has the folders of its headers.
    pub fn into_helper(self, include: &[PathBuf]) -> HelperSource {
        let (Self { path, language }, include) = (self, include.to_vec());
        HelperSource {
            name: path.display().to_string(),
            language: Some(language.name),
            build: Box::new(move |settings| {
                floodline_run::build(&path, language, &settings, &include)
            }),
        }
    }

    pub fn into_tool(self, include: &[PathBuf]) -> Helper {
        Helper::tool(self.into_helper(include))
    }
}

/// A tool that an installed `interpreter` runs.
pub fn interpreted(source: &Path, interpreter: PathBuf) -> HelperSource {
    let words = [interpreter.into(), Path::new(".").join(source).into()];
    let build = Box::new(move |_| floodline_run::command(&words, false).map(Built::Ready));
    HelperSource { name: source.display().to_string(), language: None, build }
}

pub fn fixed_test(input: PathBuf, answer: Option<PathBuf>) -> Result<FixedTest> {
    let name = printable(&input.file_stem().unwrap_or_default().to_string_lossy());
    let is_sample = name.starts_with("sample");
    let test = FixedTest::new(name, text_file(input)?, answer.map(text_file).transpose()?);
    Ok(FixedTest { is_sample, ..test })
}

fn text_file(path: PathBuf) -> Result<TextFile> {
    const LONGEST_POINTER: u64 = 200;
    let bytes = path.metadata().map_err(|error| Failure::reading(&path, &error))?.len();
    let text = if bytes <= LONGEST_POINTER { files::read_text(&path)? } else { String::new() };
    // Where links are turned off, as on most of Windows, Git writes the target's path as a text.
    let is_link = !text.contains('\n') && Path::new(&text).extension() == path.extension();
    if text.starts_with("version https://git-lfs.") || (is_link && text.starts_with("../")) {
        let path = path.display();
        let message = say!(
            "{path} is only a pointer to the test, which Git has not brought",
            "{path} 파일은 테스트를 가리킬 뿐이고, 실제 내용은 Git이 가져오지 않았습니다"
        );
        return Err(Failure::new(message).help(say!(
            "run `git lfs pull`; or for a link, clone again with `git clone -c core.symlinks=true`",
            "`git lfs pull`을 실행하세요. 링크라면 `git clone -c core.symlinks=true`로 다시 받으세요"
        )));
    }
    Ok(TextFile {
        name: path.display().to_string(),
        bytes,
        open: Box::new(move || files::reader(&path)),
    })
}
