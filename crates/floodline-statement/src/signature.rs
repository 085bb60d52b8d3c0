//! Which of a source's functions the site calls, and what that takes.

use std::cmp::Reverse;

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use itertools::Itertools;
use regex_lite::escape;

use crate::patterns::{all, groups, has, list, regex, replaced_by};

pub struct Signature {
    pub name: String,
    /// Each name, and its type as far as the source says.
    pub parameters: Vec<(String, String)>,
    pub returns_nothing: bool,
}

const COMMENTS: &str = r"(?s)/\*.*?\*/|//[^\n]*";

/// That of a source which is only a function.
pub fn site_of(source: &str) -> Option<&'static str> {
    match has(r"\bmain\s*\(|\binput\(|stdin|readFileSync|readline", source) {
        true => None,
        false if has(r"\bsolution\s*[(=]", source) => Some("programmers"),
        false => has(r"class Solution|(?m)^var \w+ = function", source).then_some("leetcode"),
    }
}

/// With no source to go by. Only Programmers gives every function one name.
pub fn usual(site: &str, names: &[String]) -> Result<Signature> {
    if site != "programmers" {
        return Err(Failure::new(say!(
            "the page does not give the function's name and types",
            "문제 페이지만으로는 함수의 이름과 타입을 알 수 없습니다"
        ))
        .help(say!(
            "add --program FILE with your own solution, which need not be right",
            "내 풀이를 --program FILE로 지정하세요. 틀린 풀이여도 됩니다"
        )));
    }
    let parameters = names.iter().map(|name| (name.clone(), String::new())).collect();
    Ok(Signature { name: "solution".to_owned(), parameters, returns_nothing: false })
}

/// `names` are those of the examples, of which each has `arity` arguments.
pub fn find((source, language): (&str, &str), names: &[String], arity: usize) -> Result<Signature> {
    let is_python = ["python", "pypy"].contains(&language);
    let comments = if is_python { "#[^\n]*" } else { COMMENTS };
    let code = replaced_by(comments, source, |it| " ".repeat(it[0].len()));
    let pattern = match language {
        _ if is_python => r"def\s+(?<name>\w+)\s*\((?<list>[^()]*)\)\s*(?:->(?<type>[^:]+))?:",
        "kotlin" => r"fun\s+(?<name>\w+)\s*\((?<list>[^()]*)\)\s*(?<type>[:=]?)",
        "node" => {
            concat!(
                r"(?:function\s+|(?:var|let|const)\s+)(?<name>\w+)",
                r"\s*(?:=\s*(?:function\s*\w*)?\s*)?(?:\((?<list>[^()]*)\)\s*(?:\{|=>)|",
                r"(?<only>\w+)\s*=>)"
            )
        }
        _ => r"(?<type>[\w>\]*&]+)[\s*&]+(?<name>\w+)\s*\((?<list>[^()]*)\)[\w\s,]*\{",
    };
    let pattern = regex(pattern);
    let candidates = pattern.captures_iter(&code).filter_map(|found| {
        let text = |group| found.name(group).map_or("", |it| it.as_str());
        let (name, start) = (text("name"), found.get(0)?.start());
        let declared = list(&[text("list"), text("only")].concat(), ["<[", ">]"]);
        let declared = declared.iter().filter(|it| !is_python || *it != "self");
        let parameters =
            declared.map(|it| parameter(it, language, source)).collect::<Option<Vec<_>>>()?;
        let returns_nothing = match language {
            "kotlin" => text("type").is_empty() || has(r"^\s*Unit\b", &code[found.get(0)?.end()..]),
            _ => {
                ["void", "None"].contains(&text("type").trim())
                    || has(r":rtype: (None|void)|@returns? \{void\}", source)
            }
        };
        let is_a_keyword = ["if", "for", "while", "switch", "catch", "main"].contains(&name);
        let signature = Signature { name: name.to_owned(), parameters, returns_nothing };
        (signature.parameters.len() == arity && !is_a_keyword).then_some((start, signature))
    });
    let likelihood = |(start, it): &(usize, Signature)| {
        let class = all(r"(?m)^(?:public )?(?:class|struct) \w+", &code[..*start]).pop();
        let own_line = code[..*start].rsplit('\n').next().unwrap_or_default();
        let calls = all(&format!(r"\b{}\s*\(", escape(&it.name)), &code).len();
        (
            it.name == "solution",
            class.is_none_or(|it| it.ends_with(" Solution")),
            it.parameters.iter().zip(names).filter(|((own, _), name)| own == *name).count(),
            !own_line.contains("private"),
            Reverse(own_line.len() - own_line.trim_start().len()),
            Reverse(calls),
            Reverse(*start),
        )
    };
    let found = candidates.sorted_by_cached_key(likelihood).next_back();
    found.map(|(_, signature)| signature).ok_or_else(|| {
        let names = names.join(", ");
        Failure::new(say!(
            "the program has no function that takes the examples' {arity} arguments ({names})",
            "풀이에 예제의 인자 {arity}개({names})를 받는 함수가 없습니다"
        ))
        .help(say!(
            "give this problem's solution as the site takes it. If the site makes the arguments \
             from other values, as for a list with a cycle, Floodline cannot call it",
            "이 문제의 풀이를 사이트에 제출하는 모양 그대로 주세요. 사이클이 있는 연결 리스트처럼 \
             사이트가 인자를 따로 만들어 주는 문제는 Floodline이 호출할 수 없습니다"
        ))
    })
}

/// JavaScript and older Python have the types in a comment.
fn parameter(declared: &str, language: &str, source: &str) -> Option<(String, String)> {
    let is_name_last = ["java", "cpp"].contains(&language);
    let pattern = if is_name_last { r"(\w+)[\s\[\]]*$" } else { r"^(\w+)" };
    let [name] = groups(pattern, declared)?;
    let commented = groups(&format!(r"@param \{{([^}}]*)\}} {name}\b|:type {name}: (.*)"), source);
    let written = declared.rsplit_once(name).filter(|_| is_name_last).map(|(before, _)| before);
    let written = written.unwrap_or(&declared[name.len()..]);
    Some((name.to_owned(), written.to_owned() + &commented.unwrap_or([""; 2]).concat()))
}
