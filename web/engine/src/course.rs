//! The built-in problems, as the site shows them.

use floodline_base::Result;
use floodline_base::words::{Locale, Text, say};
use floodline_catalog::{ALL, Entry};
use floodline_problem::{Brush, Easel, Limits, Mistake, Problem};
use floodline_replay::palette::{Theme, css, text_on};
use itertools::Itertools;
use serde_json::{Value, json};

pub fn built_in(number: u32) -> Result<Problem> {
    let absent = || say!("the course has no problem {number}", "{number}번은 내장 문제가 아닙니다");
    Entry::named(&number.to_string()).ok_or_else(|| floodline_base::Failure::new(absent()))?.load()
}

/// The build keeps this, so that the first screen needs no engine.
pub fn list() -> Result<Value> {
    let mut all = Vec::new();
    for entry in ALL {
        let problem = entry.load()?;
        let listed =
            json!({ "number": entry.number, "name": entry.name, "title": problem.facts.title });
        all.push((problem.taught()?.technique, listed));
    }
    all.sort_by_key(|(technique, _)| *technique);
    let chapters = all.into_iter().chunk_by(|(technique, _)| *technique);
    let chapters = chapters.into_iter().map(|(technique, all)| {
        json!({ "title": technique.title(), "problems": all.map(|(_, it)| it).collect_vec() })
    });
    Ok(json!({ "chapters": chapters.collect_vec(), "style": floodline_replay::page::style() }))
}

pub fn problem(number: u32, locale: Locale) -> Result<Value> {
    let problem = built_in(number)?;
    let (teaching, sample) = (problem.taught()?, &problem.facts.samples[0]);
    let mistake = |Mistake { name, what, advice, input, prints, .. }: &Mistake| {
        let (what, advice, right) =
            (what.get(locale), advice.get(locale), problem.answers.expected(input)?);
        Ok(
            json!({ "name": name, "what": what, "advice": advice, "input": input, "right": *right, "wrong": prints }),
        )
    };
    let solutions = teaching.solutions.iter().map(|it| (it.language, it.source.get(locale)));
    let sizes = problem.tests.sizes().map(|sizes| [sizes.least, sizes.most]);
    Ok(json!({
        "statement": teaching.statement.get(locale),
        "bounds": bounds(&problem, locale),
        "samples": [{ "input": sample, "output": *problem.answers.expected(sample)? }],
        "firstCase": problem.format.cases_alone(sample)?[0],
        "lesson": teaching.lesson_parts(locale),
        "heart": teaching.heart.get(locale),
        "tooSlow": teaching.too_slow.get(locale),
        "runaway": teaching.runaway.get(locale),
        "mistakes": teaching.mistakes.iter().map(mistake).collect::<Result<Vec<_>>>()?,
        "solutions": solutions.collect::<Value>(),
        "easel": teaching.easel.as_ref().map(|it| easel(it, sizes, locale)),
    }))
}

/// With the limits last.
pub fn bounds(problem: &Problem, locale: Locale) -> Vec<String> {
    let Limits { seconds, megabytes, .. } = problem.facts.limits;
    let limits =
        say!("Time {seconds} s, memory {megabytes} MB", "시간 {seconds}초, 메모리 {megabytes} MB");
    let all = problem.format.bounds().into_iter().chain([limits]);
    all.map(|bound: Text| bound.into_string(locale)).collect()
}

fn easel(easel: &Easel, sizes: Option<[usize; 2]>, locale: Locale) -> Value {
    let brush = |Brush { value, symbol, key, is_single }: &Brush| {
        let shade = |theme: Theme| {
            let fill = theme.faded(key.ink, 1);
            json!({ "fill": css(fill), "text": css(text_on(fill)) })
        };
        let shades = json!({ "light": shade(Theme::Light), "dark": shade(Theme::Dark) });
        let name = key.name.get(locale);
        json!({ "value": value, "symbol": symbol, "name": name, "shades": shades, "isSingle": is_single })
    };
    let brushes = easel.brushes.iter().map(brush).collect_vec();
    json!({ "brushes": brushes, "isSquare": easel.is_square, "hasFences": easel.canvas.has_fences, "sides": sizes })
}
