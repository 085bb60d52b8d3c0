//! The examples of a problem that asks for a function.

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use floodline_problem::literals;
use itertools::Itertools;
use serde_json::Value;

use crate::page::{Page, plain};
use crate::patterns::{all, has, regex};
use crate::{Sources, signature};

pub struct Examples {
    /// As a description names it.
    pub site: &'static str,
    /// Of the arguments, if the examples give them.
    pub names: Option<Vec<String>>,
    pub all: Vec<Example>,
}

pub struct Example {
    pub arguments: Vec<Value>,
    pub result: Option<Value>,
}

/// Those of the page and of the samples. `None` if they are those of a whole program.
pub fn of_a_function(page: &Page, sources: &Sources<'_>) -> Result<Option<Examples>> {
    let mut found = Vec::from_iter(in_text(&page.text)?);
    for sample in sources.samples {
        let output = sample.output.as_deref().map(plain);
        let (text, result) =
            (plain(&sample.input), output.and_then(|it| literals::take(&mut &*it)));
        let own = in_text(&text).map_err(|failure| failure.about_file(&sample.name))?;
        let mut own = own.or_else(|| bare_arguments(&text, sources.program?.0));
        own.iter_mut()
            .flat_map(|it| &mut it.all)
            .for_each(|it| it.result = it.result.take().or(result.clone()));
        if own.is_none() && !found.is_empty() {
            return Err(unreadable(&text).about_file(&sample.name));
        }
        found.extend(own);
    }
    let all = found.into_iter().reduce(|mut all, more| {
        all.all.extend(more.all);
        all
    });
    match all.iter().flat_map(|it| &it.all).map(|it| it.arguments.len()).all_equal() {
        true => Ok(all),
        false => Err(Failure::new(say!(
            "the examples differ in their number of arguments",
            "예제마다 인자의 수가 다릅니다"
        ))),
    }
}

fn in_text(text: &str) -> Result<Option<Examples>> {
    Ok(of_leetcode(text)?.or_else(|| of_programmers(text)))
}

/// As a site's box for tests has them.
fn bare_arguments(text: &str, program: &str) -> Option<Examples> {
    let site = signature::site_of(program)?;
    let arguments = literals::arguments(text)?.into_iter().map(|(_, value)| value).collect();
    Some(Examples { site, names: None, all: vec![Example { arguments, result: None }] })
}

/// `Input: a = [1], k = 2`, and then `Output: 3`.
fn of_leetcode(text: &str) -> Result<Option<Examples>> {
    if has(r#"(?m)^\s*Input:?\s+\["[A-Z]\w+", ?""#, text) {
        return Err(Failure::new(say!(
            "this problem asks for a class with several methods, and Floodline calls one function",
            "메서드가 여러 개인 클래스를 만드는 문제인데, Floodline은 함수 하나만 호출합니다"
        )));
    }
    let (mut names, mut examples) = (None, Vec::new());
    for start in regex(r"(?m)^[ \t]*Input:?\s*[A-Za-z_]\w* ?=").find_iter(text) {
        let rest = &text[start.start()..];
        let arguments = literals::arguments(rest).ok_or_else(|| unreadable(rest))?;
        names = arguments.iter().map(|(name, _)| name.map(str::to_owned)).collect();
        let result = rest.split_once("Output").map(|(_, output)| {
            let output = output.trim_start_matches(':');
            let mut after = output;
            let result = literals::take(&mut after).filter(|_| !after.starts_with(','));
            result.ok_or_else(|| unreadable(output))
        });
        let arguments = arguments.into_iter().map(|(_, value)| value).collect();
        examples.push(Example { arguments, result: result.transpose()? });
    }
    Ok((!examples.is_empty()).then_some(Examples { site: "leetcode", names, all: examples }))
}

/// A table whose last column is the result. A number may go before each row, and words after it.
fn of_programmers(text: &str) -> Option<Examples> {
    const NAMES: &str = r"([가-힣#]+[ \t]+)?((?:[A-Za-z_]\w*\s+){1,12}?)";
    let results = r"(?i:results?|return|answer|output)\b|결과|반환";
    let below_its_heading =
        format!(r"(?:입출력 ?예|예제 ?입출력)[^\n]*\n\s*{NAMES}(?:{results})[^\n]*\n");
    let alone = format!(r"^\s*{NAMES}(?:{results})[ \t]*\n");
    let header =
        regex(&below_its_heading).captures(text).or_else(|| regex(&alone).captures(text))?;
    let names = all(r"\w+", &header[2]).into_iter().map(str::to_owned).collect_vec();
    let (mut rest, skipped) = (&text[header.get(0)?.end()..], usize::from(header.get(1).is_some()));
    let mut row = || {
        let is_prose = has(r"^\s*([가-힣※]|\[[가-힣 ]+\] *\n|$)", rest);
        let cells = (0..skipped + names.len() + 1).map(|_| cell(&mut rest).filter(|_| !is_prose));
        let cells = cells.collect::<Option<Vec<_>>>()?;
        rest = rest.split_once('\n').map_or("", |(_, below)| below);
        Some(cells[skipped..].to_vec())
    };
    let rows = std::iter::from_fn(&mut row).collect_vec();
    // Where strings have no quotes, one that looks like a number is a string too.
    let is_text = |column: usize| rows.iter().any(|row| row[column].0.is_string());
    let example = |row: &Vec<(Value, &str)>| {
        let value = |(column, (value, written)): (usize, &(Value, &str))| match value {
            Value::Number(_) if is_text(column) => (*written).into(),
            _ => value.clone(),
        };
        let mut arguments = row.iter().enumerate().map(value).collect_vec();
        Example { result: arguments.pop(), arguments }
    };
    let all = rows.iter().map(example).collect_vec();
    (!all.is_empty()).then_some(Examples { site: "programmers", names: Some(names), all })
}

/// Its value, and how it is written.
fn cell<'a>(rest: &mut &'a str) -> Option<(Value, &'a str)> {
    let start = rest.trim_start();
    let mut after = start;
    let literal = literals::take(&mut after).filter(|_| has(r"^(\s|$)", after));
    let has_tabs = start.lines().next()?.contains('\t') || rest.starts_with('\t');
    let end = start.find(|it: char| "\t\n".contains(it) || (it == ' ' && !has_tabs));
    let end = literal.as_ref().map_or(end.unwrap_or(start.len()), |_| start.len() - after.len());
    *rest = &start[end..];
    let written = start[..end].trim();
    // Some write a comma between the thousands.
    let number =
        has(r"^-?\d{1,3}(,\d{3})+$", written).then(|| written.replace(',', "").parse::<i64>());
    Some((
        literal.or(number.and_then(|it| Some(it.ok()?.into()))).unwrap_or(written.into()),
        written,
    ))
}

fn unreadable(text: &str) -> Failure {
    let start: String =
        text.trim_start().lines().next().unwrap_or_default().chars().take(70).collect();
    Failure::new(say!("cannot read this example: {start}", "이 예제를 읽을 수 없습니다: {start}"))
        .help(say!(
            "it must hold only the function's arguments and its result, such as numbers, strings \
             and lists",
            "수, 문자열, 목록처럼 함수의 인자와 반환값만 들어 있어야 합니다"
        ))
}
