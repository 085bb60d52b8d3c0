//! The description of a problem that asks for a function.

use floodline_base::Result;
use floodline_base::words::say;
use itertools::Itertools;
use serde_json::Value;

use crate::examples::{Example, Examples};
use crate::file::{File, quoted};
use crate::fitting::Fitter;
use crate::page::Page;
use crate::parameters::{Parameter, leaves};
use crate::phrases::{self, Phrases, Reading};
use crate::{Sample, layout, signature};

pub fn describe(page: &Page, examples: Examples, program: Option<(&str, &str)>) -> Result<File> {
    let Examples { site, names, all } = examples;
    let arity = all[0].arguments.len();
    let signature = match program {
        Some(program) => signature::find(program, names.as_deref().unwrap_or_default(), arity)?,
        None => signature::usual(site, names.as_deref().unwrap_or_default())?,
    };
    let mut parameters = Vec::new();
    for (at, (own_name, declared)) in signature.parameters.iter().enumerate() {
        let name = names.as_ref().map_or(own_name, |names| &names[at]);
        let values = all.iter().map(|it| it.arguments[at].clone()).collect();
        let has_words = page.says(&format!(r"\b{name}\[\w\] ==? \[|\b{name}\[\w\]\[\w\]\.length"));
        let may_split = site == "leetcode" && !has_words;
        let parameter = Parameter::of(name, declared, values, may_split)?;
        parameters
            .push(Parameter { is_changed: at == 0 && signature.returns_nothing, ..parameter });
    }
    let Phrases { mut readings, answer_bits, notes } = phrases::read(page, &mut parameters, true);
    // Strings that have words in them often have a form too.
    for it in
        parameters.iter().filter(|it| it.is_text() && it.symbols.is_none() && it.words.is_empty())
    {
        let name = &it.name;
        let doubt = say!("which strings {name} may hold", "{name}에 올 수 있는 문자열");
        readings.push(Reading::doubt(doubt.into_string(page.locale())));
    }

    let sample = |(number, Example { arguments, result }): (usize, &Example)| {
        let as_taken = |(value, parameter): (&Value, &Parameter)| match value {
            Value::Number(_) if parameter.is_text() => format!("\"{value}\"\n"),
            _ => format!("{value}\n"),
        };
        Sample {
            name: format!("sample-{number}"),
            input: arguments.iter().zip(&parameters).map(as_taken).collect(),
            output: result.as_ref().map(|it| format!("{it}\n")),
        }
    };
    let samples = (1..).zip(&all).map(sample).collect_vec();
    let keys = |rules: &[String]| layout::keys(&signature.name, &parameters, rules);
    let fitted =
        Fitter { parameters: &parameters, samples: &samples, keys: &keys }.fit(&readings)?;

    let results = all.iter().filter_map(|it| it.result.as_ref()).collect_vec();
    let has_fractions = results.iter().flat_map(|it| leaves(it)).any(Value::is_f64);
    let settings = [
        ("title", page.title.as_deref().map(quoted)),
        ("site", Some(quoted(site))),
        ("answers", phrases::variety(page, results.iter().any(|it| it.is_array())).map(quoted)),
        ("answer_bits", answer_bits.map(|it| it.to_string())),
        ("tolerance", (has_fractions && site == "leetcode").then(|| "1e-5".to_owned())),
    ];
    let settings = settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    Ok(File { settings, readings, fitted, samples, is_from_a_site: true, notes })
}
