//! A source with its tree.

use std::ops::Range;

use crate::kinds::Kind;
use crate::languages::{self, Language};
use crate::node::Node;
use crate::unused;
use crate::variables::{self, Variable};

/// A longer source has too many edits to try. The nodes are those of the code that may run.
const MOST_NODES: usize = 30_000;
const MOST_BYTES: usize = 256 << 10;

pub struct Code {
    pub(crate) text: String,
    pub(crate) language: &'static Language,
    pub(crate) entries: Vec<Entry>,
    pub(crate) variables: Vec<Variable>,
}

pub(crate) struct Entry {
    pub kind: Kind,
    /// What its grammar calls it, and its place in its parent.
    pub name: Box<str>,
    pub field: Box<str>,
    pub bytes: Range<usize>,
    /// From 1.
    pub line: usize,
    pub last_line: usize,
    /// For a name: an index into the variables.
    pub variable: Option<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Just past the last of all the nodes within it.
    pub end: usize,
}

impl Code {
    /// `language` is as `--language` names it. A part that the parser cannot read is left alone.
    pub fn parse(text: &str, language: &str) -> Option<Self> {
        let language = languages::named(language).filter(|_| text.len() <= MOST_BYTES)?;
        let mut code = Self::without_variables(text, language)?;
        for part in unused::parts(&code) {
            code.entries[part].kind = Kind::Inert;
        }
        (code.nodes().count() <= MOST_NODES).then_some(())?;
        code.variables = variables::of(&code);
        for (name, variable) in variables::mentions(&code) {
            code.entries[name].variable = Some(variable);
        }
        Some(code)
    }

    #[cfg(feature = "script-grammars")]
    pub(crate) fn without_variables(text: &str, language: &'static Language) -> Option<Self> {
        let entries = crate::parse::entries(text, language)?;
        Some(Self { text: text.to_owned(), language, entries, variables: Vec::new() })
    }

    #[cfg(not(feature = "script-grammars"))]
    pub(crate) fn without_variables(_: &str, _: &'static Language) -> Option<Self> {
        None
    }

    pub(crate) fn node(&self, id: usize) -> Node<'_> {
        Node { code: self, id }
    }

    /// Those that may be edited, each before its children.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.node(0).within()
    }

    /// The nodes that hold all of these bytes, from the outside.
    pub(crate) fn nodes_about(&self, bytes: Range<usize>) -> impl Iterator<Item = Node<'_>> {
        let holds = move |node: &Node<'_>| {
            node.bytes().start <= bytes.start && bytes.end <= node.bytes().end
        };
        std::iter::successors(Some(self.node(0)), move |node| node.children().find(&holds))
    }

    /// The first and the last line of each loop.
    pub fn loops(&self) -> impl Iterator<Item = (usize, usize)> {
        self.nodes().filter(|it| it.kind().is_loop()).map(|it| (it.line(), it.last_line()))
    }

    /// Whether the innermost loop or function about the line `inner` holds the other line too.
    pub fn share_a_loop(&self, other: usize, inner: usize) -> bool {
        let holds = |node: &Node<'_>, line| (node.line()..=node.last_line()).contains(&line);
        let repeated = self.nodes().filter(|it| it.kind().is_loop() || it.kind() == Kind::Function);
        repeated.filter(|it| holds(it, inner)).last().is_some_and(|it| holds(&it, other))
    }

    /// Whether an `if` starts on this line.
    pub fn has_a_test_at(&self, line: usize) -> bool {
        self.nodes().any(|it| it.kind() == Kind::If && it.line() == line)
    }

    /// Whether a statement on this line leaves its loop or its function.
    pub fn has_a_way_out_at(&self, line: usize) -> bool {
        self.nodes().any(|it| matches!(it.kind(), Kind::Break | Kind::Return) && it.line() == line)
    }

    /// The lines of the statements that decide whether the one on this line runs, from the inside.
    pub fn controllers_of(&self, line: usize) -> Vec<usize> {
        let statement =
            self.nodes().filter(|it| it.kind().is_statement() && it.line() == line).last();
        let above = statement.into_iter().flat_map(Node::ancestors);
        let controllers = above.filter(|it| it.kind() == Kind::If || it.kind().is_loop());
        controllers.map(Node::line).filter(|it| *it != line).collect()
    }

    /// The names in the brackets where this line assigns to `table`, or adds to it.
    pub fn indices_written_at(&self, line: usize, table: &str) -> Vec<&str> {
        let keys = self.nodes().filter(|it| it.line() == line).find_map(|node| match node.kind() {
            Kind::Assignment => {
                let (base, indices) = node.part(0)?.indexed();
                (base.text() == table).then_some(indices)
            }
            Kind::Call => (node.receiver()?.text() == table).then(|| node.arguments()),
            _ => None,
        });
        let items = keys.into_iter().flatten().flat_map(|key| match key.kind() {
            Kind::List => key.parts().collect(),
            _ => vec![key],
        });
        items.map(Node::text).collect()
    }

    /// The whole numbers that it spells out.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.nodes().filter_map(Node::value)
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
