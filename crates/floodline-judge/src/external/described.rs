//! A problem that a user has described, in a `problem.toml`.

use std::sync::Arc;

use floodline_base::words::{Text, printable, say};
use floodline_base::{Failure, Result};
use floodline_problem::description::{Call, Description};
use floodline_problem::planning::SMALL_FILE_BYTES;
use floodline_problem::{
    Comparison, Facts, Format, Function, Gap, Limits, Numbers, Problem, ProblemFile, Reader, Site,
    Tolerance, Variety, is_fraction,
};

use super::{Contents, Names, TextFile};

/// With no `tolerance`, a number with a point that is off by more than this is wrong on any reading.
const USUAL_TOLERANCE: f64 = 1e-6;

/// The keys of the file.
pub struct Described {
    /// What messages call the file.
    file_name: String,
    title: Option<String>,
    number: Option<u32>,
    site: &'static Site,
    limits: Limits,
    variety: Variety,
    answer_bits: Option<u32>,
    tolerance: Option<f64>,
    description: Arc<Description>,
    call: Option<Call>,
}

impl Described {
    pub fn parse(file_name: &str, text: &str, is_language: fn(&str) -> bool) -> Result<Self> {
        let text = &text.replace("\r\n", "\n");
        let parse = || {
            let mut file = ProblemFile::parse(text)?;
            let description = Description::take_from(&mut file)?;
            let site = file.take_among("site", &Site::NAMED)?.unwrap_or(&Site::UNKNOWN);
            let call = description.take_call(&mut file)?;
            let varieties = [("several", Variety::Several), ("any order", Variety::AnyOrder)];
            let varieties = &varieties[..1 + usize::from(call.is_some())];
            let keys = Self {
                site,
                variety: file.take_among("answers", varieties)?.unwrap_or(Variety::One),
                answer_bits: file.take_within("answer_bits", 8..=64)?,
                file_name: file_name.to_owned(),
                title: file.take("title")?,
                number: file.take("number")?,
                limits: Limits::take_from(&mut file, site, is_language)?,
                tolerance: file.take_within("tolerance", 0.0..=1.0)?,
                call,
                description: Arc::new(description),
            };
            file.finish()?;
            keys.description.check_for_testing().map(|()| keys)
        };
        parse().map_err(|failure| failure.about_file(file_name))
    }

    /// `contents` has at most one reference.
    pub fn into_problem(self, mut contents: Contents, names: Names) -> Result<Problem> {
        // The small ones by name, and then the others by size.
        contents.fixed.sort_by_key(|test| test.input.bytes.max(SMALL_FILE_BYTES as u64));
        let (site, description) = (self.site, Arc::clone(&self.description));
        let comparison = Comparison {
            tolerance: self.tolerance(&contents)?,
            is_json: self.call.is_some(),
            variety: self.variety,
            ..site.comparison
        };
        contents.answer_bits = self.answer_bits;
        let references = contents.reference_names();
        contents.has_own_reference = !references.is_empty();
        let Names { name, archive_name } = names;
        let facts = Facts {
            // Another site's number would be taken for Baekjoon's.
            number: self.number.or(name.parse().ok().filter(|_| site.usual_limits.is_none())),
            title: Text::same(self.title.map_or(name.clone(), |title| printable(&title))),
            samples: Vec::new(),
            archive_name,
            link: None,
            authority: contents.authority(),
            rests_on: Some(rests_on(&self.file_name, references.first())),
            references,
            gaps: description.has_guesses.then(guesses).into_iter().collect(),
            layout: Some(printable(&description.layout_text)),
            name,
            limits: self.limits,
            site,
        };
        let function =
            self.call.map(|call| Function { description: self.description, call: Arc::new(call) });
        super::assemble(facts, contents, Some(description), function, comparison)
    }

    fn tolerance(&self, contents: &Contents) -> Result<Option<Tolerance>> {
        if self.tolerance == Some(0.0) {
            return Ok(None);
        }
        let mut are_reals = self.tolerance.is_some();
        let is_a_gap = |it: char| it.is_whitespace() || (self.call.is_some() && "[,]".contains(it));
        for answer in contents.fixed.iter().filter_map(|test| test.answer.as_ref()) {
            are_reals |= answer.text()?.split(is_a_gap).any(is_fraction);
        }
        // A hair more, so that 0.000001 apart is within 1e-6 whatever the rounding.
        let leeway = self.tolerance.unwrap_or(USUAL_TOLERANCE) * 1.000_001;
        let numbers = if are_reals { Numbers::Reals } else { Numbers::Fractions };
        Ok(Some(Tolerance {
            is_assumed: self.tolerance.is_none(),
            ..Tolerance::of(leeway, numbers)
        }))
    }
}

/// A fixed input must satisfy the description, or one of the two is wrong.
pub(super) fn exact_input(
    description: &Description,
    function: Option<&Function>,
    file: &TextFile,
) -> Result<String> {
    let name = &file.name;
    let unfit =
        say!("{name} does not satisfy the description", "{name} 파일이 문제 기술과 맞지 않습니다");
    let exact = || {
        let by_its_lines = || {
            let input = description.tidied(&mut (file.open)()?)?;
            description.check_form(&mut (file.open)()?, &input).map(|()| input)
        };
        let text = function.map(|_| file.text()).transpose()?;
        let arguments = function.zip(text).and_then(|(it, text)| it.input_from(&text));
        let input = arguments.unwrap_or_else(by_its_lines)?;
        let breach = description.breaches(&mut Reader::of_text(&input)?)?.into_iter().next();
        breach.map_or(Ok(input), |breach| Err(Failure::new(breach)))
    };
    exact().map_err(|failure| failure.in_file(name).within(&unfit))
}

fn rests_on(description: &str, reference: Option<&String>) -> Text {
    match reference {
        Some(reference) => say!(
            "this verdict rests on your description, {description}, and your reference, {reference}",
            "이 판정은 직접 적은 문제 기술({description})과 기준 풀이({reference})가 맞다는 전제에서 \
             내린 것입니다"
        ),
        None => say!(
            "this verdict rests on your description, {description}",
            "이 판정은 직접 적은 문제 기술({description})이 맞다는 전제에서 내린 것입니다"
        ),
    }
}

fn guesses() -> Gap {
    Gap::Size(say!(
        "some rules are still marked as guesses, so the tests may be too small, or not legal; \
         copy the statement's bounds, and remove the marks",
        "아직 guess로 표시된 규칙이 있어 테스트가 너무 작거나 조건에 어긋날 수 있습니다. 문제의 \
         제한을 옮겨 적고 표시를 지우세요"
    ))
}
