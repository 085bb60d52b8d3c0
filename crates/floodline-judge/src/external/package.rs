//! A problem that others have published, with programs of its own and no description.

use floodline_base::Result;
use floodline_base::words::{Text, printable, say};
use floodline_problem::{Authority, Facts, Limits, Problem, Site};

use super::{Contents, Names};

/// For a package that names no limit: more than nearly any contest gives.
const GUESSED_SECONDS: f64 = 5.0;

/// Each layout of folder is read into this.
pub struct Package {
    pub site: &'static Site,
    pub title: Option<String>,
    pub link: Option<String>,
    /// Whether its name, if that is a number, is the problem's on Baekjoon.
    pub is_numbered: bool,
    pub seconds: Option<f64>,
    pub megabytes: u64,
    pub output_megabytes: Option<u64>,
    pub contents: Contents,
}

impl Package {
    /// `place` is where messages say that it is.
    pub fn into_problem(mut self, place: &str, names: Names) -> Result<Problem> {
        let seconds = self.seconds.unwrap_or(GUESSED_SECONDS);
        let (authority, references) = (self.contents.authority(), self.contents.reference_names());
        let rests = match references.first().filter(|_| authority == Authority::User) {
            Some(reference) => say!(
                "this verdict rests on the package in {place}, and your reference, {reference}",
                "이 판정은 {place}의 문제 패키지와 직접 지정한 기준 풀이({reference})가 맞다는 \
                 전제에서 내린 것입니다"
            ),
            None => say!(
                "this verdict rests on the package in {place}",
                "이 판정은 {place}의 문제 패키지가 맞다는 전제에서 내린 것입니다"
            ),
        };
        let Names { name, archive_name } = names;
        let title = self.title.map(|title| printable(&title).replace('\n', " "));
        let facts = Facts {
            number: name.parse().ok().filter(|_| self.is_numbered),
            title: Text::same(title.as_ref().unwrap_or(&name)),
            samples: Vec::new(),
            layout: None,
            link: self.link,
            authority,
            references,
            rests_on: Some(rests),
            gaps: Vec::new(),
            name,
            archive_name,
            limits: Limits {
                seconds,
                is_time_guessed: self.seconds.is_none(),
                megabytes: self.megabytes,
                output_megabytes: self.output_megabytes,
                ..Limits::default()
            },
            site: self.site,
        };
        self.contents.fixed.sort_by_key(|test| test.input.bytes);
        self.contents.validators.may_be_broken = true;
        super::assemble(facts, self.contents, None, None, self.site.comparison)
    }
}
