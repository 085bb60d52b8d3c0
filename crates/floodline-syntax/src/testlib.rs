//! The bounds that a testlib validator states, as in `inf.readInt(1, 100, "N")`.

use itertools::Itertools;

use crate::code::Code;
use crate::kinds::Kind;
use crate::languages;
use crate::node::Node;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    /// Such as `1 ≤ N ≤ 100`, or `u ≠ v`.
    Range(String),
    Pattern {
        name: String,
        pattern: String,
    },
    /// What the validator says of an input that breaks a rule which is too long for a formula.
    Refusal(String),
}

/// A longer condition is told by its message.
const LONGEST_FORMULA: usize = 24;

/// In the order of the source.
pub fn bounds(source: &str) -> Vec<Bound> {
    let code = languages::named("cpp").and_then(|cpp| Code::without_variables(source, cpp));
    let calls = code.iter().flat_map(Code::nodes).filter(|node| node.kind() == Kind::Call);
    calls.filter_map(bound).unique().collect()
}

fn bound(call: Node<'_>) -> Option<Bound> {
    let (callee, arguments) = (call.callee()?.text(), call.arguments());
    // `readInts` and its kin take a count first.
    let arguments = arguments.get(usize::from(callee.ends_with('s'))..)?;
    let name = |at: usize| {
        let given = arguments.get(at).and_then(|it| literal(*it));
        given.or_else(|| target(call)).map_or_else(|| "?".to_owned(), |it| without_slots(&it))
    };
    match (callee.trim_end_matches('s'), arguments) {
        ("readInt" | "readLong" | "readUnsignedLong" | "readDouble", [least, most, ..]) => {
            Some(range(*least, &name(2), *most))
        }
        ("readStrictDouble", [least, most, ..]) => Some(range(*least, &name(4), *most)),
        ("readToken" | "readLine" | "readString" | "readWord", [pattern, ..]) => {
            Some(Bound::Pattern { name: name(1), pattern: literal(*pattern)? })
        }
        ("ensure" | "ensuref", [condition, rest @ ..]) => {
            let mut names = condition.within().filter(|it| it.kind() == Kind::Name);
            let is_plain = condition.is_comparison()
                && condition.text().len() <= LONGEST_FORMULA
                && condition.within().all(|it| it.kind() != Kind::Call)
                && names.all(is_read);
            match rest.first().and_then(|it| literal(*it)).filter(|_| !is_plain) {
                Some(message) => Some(Bound::Refusal(without_slots(&message))),
                None => Some(Bound::Range(formula(*condition, 0))),
            }
        }
        _ => None,
    }
}

fn range(least: Node<'_>, name: &str, most: Node<'_>) -> Bound {
    Bound::Range(format!("{} ≤ {name} ≤ {}", formula(least, 0), formula(most, 0)))
}

/// With each constant's value in place of its name, and without what only C++ needs.
fn formula(node: Node<'_>, depth: usize) -> String {
    const DEEPEST: usize = 8;
    let text = node.text();
    if let Some(value) = constant(node).filter(|_| depth < DEEPEST) {
        let is_bracketed = value.kind() == Kind::Binary && node.parent_is(Kind::Binary);
        let value = formula(value, depth + 1);
        return if is_bracketed { format!("({value})") } else { value };
    }
    if node.is("cast_expression") {
        return node.field("value").map_or_else(String::new, |value| formula(value, depth));
    }
    if node.is("number_literal") || node.is("preproc_arg") {
        return text.trim().trim_end_matches(['l', 'L', 'u', 'U']).replace('\'', "");
    }
    let signs = [("<=", "≤"), (">=", "≥"), ("!=", "≠"), ("==", "="), ("&&", "and"), ("||", "or")];
    let mut parts = node.children().map(|child| formula(child, depth));
    match signs.iter().find(|(sign, _)| *sign == text) {
        Some((_, plain)) => (*plain).to_owned(),
        None if node.kind() == Kind::Binary => parts.join(" "),
        None if node.children().next().is_none() || node.is("char_literal") => text.to_owned(),
        None => parts.join(""),
    }
}

/// The value of a name that is declared `const`, or by `#define`.
fn constant(name: Node<'_>) -> Option<Node<'_>> {
    (name.kind() == Kind::Name).then_some(())?;
    // A `#define` is among the nodes that are never edited, so this looks at all of them.
    let all = (0..name.code.entries.len()).map(|id| name.code.node(id));
    all.filter(|it| it.is("init_declarator") || it.is("preproc_def")).find_map(|it| {
        let (declared, value) = (it.field("declarator").or(it.field("name"))?, it.field("value")?);
        let is_fixed = it.is("preproc_def")
            || it.parent()?.children().any(|word| word.text().starts_with("const"));
        (declared.text() == name.text() && is_fixed && !value.text().contains("inf."))
            .then_some(value)
    })
}

/// Whether it is a constant or a value of the input, and no working variable of the validator.
fn is_read(name: Node<'_>) -> bool {
    let mut reads =
        name.code.nodes().filter(|it| it.receiver().is_some_and(|it| it.text() == "inf"));
    constant(name).is_some() || reads.any(|read| target(read).as_deref() == Some(name.text()))
}

/// The variable that takes a call's result.
fn target(call: Node<'_>) -> Option<String> {
    let parent = call.parent()?;
    Some(parent.field("declarator").or(parent.field("left"))?.text().to_owned())
}

/// The first string in it, as in `format("a[%d]", i)`.
fn literal(node: Node<'_>) -> Option<String> {
    let string = node.within().find(|it| it.is("string_literal"))?;
    Some(string.text().strip_prefix('"')?.strip_suffix('"')?.replace("\\\\", "\\"))
}

/// With an ellipsis in place of each `%d` and the like.
fn without_slots(message: &str) -> String {
    let mut pieces = message.split('%');
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| {
        let conversion = piece.trim_start_matches(|it: char| "0123456789.lhzL".contains(it));
        conversion.strip_prefix(|it: char| it.is_ascii_alphabetic()).unwrap_or(conversion)
    });
    [first].into_iter().chain(rest).join("…")
}

#[cfg(feature = "grammars")]
#[test]
fn bounds_are_read_as_a_statement_would_give_them() {
    let source = r#"
        #define MOST 1'000'000'000LL
        const int SIDE = 50, CELLS = SIDE * SIDE;
        int main() {
            int n = inf.readInt(2, SIDE, "N"), m = inf.readInt(n - 1, CELLS / 2);
            auto row = inf.readLongs(n, -MOST, (long long)MOST, format("a[%d]", 1));
            inf.readLine("[.#]{1,50}", "row");
            ensuref(n != m, "n equals m");
            ensuref(walls <= 8, "%d walls, of %2lld cells", walls, cells);
            ensure(is_a_tree(row));
            inf.readEoln();
        }"#;
    let range = |text: &str| Bound::Range(text.into());
    let expected = [
        range("2 ≤ N ≤ 50"),
        range("n - 1 ≤ m ≤ (50 * 50) / 2"),
        range("-1000000000 ≤ a[…] ≤ 1000000000"),
        Bound::Pattern { name: "row".into(), pattern: "[.#]{1,50}".into() },
        range("n ≠ m"),
        Bound::Refusal("… walls, of … cells".into()),
        range("is_a_tree(row)"),
    ];
    assert_eq!(bounds(source), expected);
}
