//! From tree-sitter's tree to our own, so that nothing else here depends on it.

use crate::code::Entry;
use crate::kinds::Kind;
use crate::languages::{Family, Language};

/// The walks over a tree are recursive.
const DEEPEST: usize = 400;

/// Each node comes before its children.
pub fn entries(text: &str, language: &Language) -> Option<Vec<Entry>> {
    let (grammar, parsed): (_, String) = match language.family {
        Family::Python => (tree_sitter_python::LANGUAGE, text.into()),
        Family::JavaScript => (tree_sitter_javascript::LANGUAGE, text.into()),
        #[cfg(feature = "grammars")]
        Family::Java => (tree_sitter_java::LANGUAGE, text.into()),
        #[cfg(feature = "grammars")]
        Family::C | Family::Cpp => (tree_sitter_cpp::LANGUAGE, with_readable_loops(text)),
        #[cfg(not(feature = "grammars"))]
        _ => return None,
    };
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    let tree = parser.parse(&parsed, None)?;

    let (mut cursor, mut entries, mut above) =
        (tree.walk(), Vec::<Entry>::new(), Vec::<usize>::new());
    loop {
        let (node, id) = (cursor.node(), entries.len());
        let kind = match Kind::named(node.kind()) {
            _ if node.is_missing() => Kind::Error,
            // Java's grammar has no node for an empty statement.
            _ if node.kind() == ";" && is_a_statements_place(&cursor) => Kind::OtherStatement,
            _ if !node.is_named() => Kind::Token,
            Kind::For if language.family == Family::Python => Kind::ForEach,
            kind => kind,
        };
        let parent = above.last().copied();
        parent.iter().for_each(|&parent| entries[parent].children.push(id));
        entries.push(Entry {
            kind,
            name: node.kind().into(),
            field: cursor.field_name().unwrap_or_default().into(),
            bytes: node.byte_range(),
            line: node.start_position().row + 1,
            last_line: node.end_position().row + 1,
            variable: None,
            parent,
            children: Vec::new(),
            end: id + node.descendant_count(),
        });
        if cursor.goto_first_child() {
            above.push(id);
            (above.len() < DEEPEST).then_some(())?;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return Some(entries);
            }
            above.pop();
        }
    }
}

fn is_a_statements_place(cursor: &tree_sitter::TreeCursor<'_>) -> bool {
    matches!(cursor.field_name(), Some("consequence" | "body"))
        || cursor.node().parent().is_some_and(|it| it.kind() == "block" && it.is_named())
}

/// The parser knows no macros, and stumbles over `rep(i, n) { … }`. It is given `if (i, n) { … }`
/// in place of that, with every byte where it was.
#[cfg(feature = "grammars")]
fn with_readable_loops(text: &str) -> String {
    let loop_name = |line: &str| {
        let (name, rest) = line.trim_start().strip_prefix("#define")?.split_once('(')?;
        let is_loop = rest.split_once(')')?.1.trim_start().starts_with("for");
        Some(name.trim().to_owned()).filter(|name| is_loop && name.len() >= 2)
    };
    let names: Vec<_> = text.lines().filter_map(loop_name).collect();
    let words = text.split_inclusive(|it: char| !it.is_alphanumeric() && it != '_');
    let readable = |word: &str| match word.strip_suffix(['(', ' ']) {
        Some(name) if names.iter().any(|it| it == name) => {
            format!("if{}{}", " ".repeat(name.len() - 2), &word[name.len()..])
        }
        _ => word.to_owned(),
    };
    words.map(readable).collect()
}
