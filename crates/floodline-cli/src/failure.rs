//! Why a command could not do its job.

use std::fmt;
use std::io;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::terminal::printable;
use crate::words::say;

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Explained(Box<Explanation>),
    /// Whoever read our output has gone, as `head` does.
    ClosedPipe,
}

#[derive(Debug, Default)]
pub struct Explanation {
    message: String,
    excerpt: Option<Excerpt>,
    file: Option<String>,
    help: Option<String>,
}

/// A line of input, cut down to the part around `span`.
#[derive(Clone, Debug)]
pub struct Excerpt {
    line_number: usize,
    text: String,
    span: Range<usize>,
}

impl Excerpt {
    /// `span` counts bytes of `line`.
    pub fn new(line_number: usize, line: &str, span: Range<usize>) -> Self {
        const CONTEXT: usize = 36;
        let span_end = line.floor_char_boundary(span.end.min(span.start + 2 * CONTEXT));
        let from = line.floor_char_boundary(span.start.saturating_sub(CONTEXT));
        let to = line.floor_char_boundary(span_end + CONTEXT).min(span_end.max(from + 3 * CONTEXT));
        let to = line.floor_char_boundary(to);
        let ellipsis = |cut: bool| if cut { "…" } else { "" };
        let before = format!("{}{}", ellipsis(from > 0), printable(&line[from..span.start]));
        let marked = printable(&line[span.start..span_end]);
        let text = format!(
            "{before}{marked}{}{}",
            printable(&line[span_end..to]),
            ellipsis(to < line.len())
        );
        Self { line_number, text, span: before.len()..before.len() + marked.len() }
    }
}

impl Failure {
    pub fn new(message: String) -> Self {
        Self::Explained(Box::new(Explanation { message, ..Explanation::default() }))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        let path = path.display();
        Self::new(say!("cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}"))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        let path = path.display();
        Self::new(say!("cannot write {path}: {error}", "{path}에 쓸 수 없습니다: {error}"))
    }

    pub fn at(self, excerpt: Excerpt) -> Self {
        self.amended(|explanation| explanation.excerpt = Some(excerpt))
    }

    pub fn in_file(self, name: &str) -> Self {
        self.amended(|explanation| explanation.file = Some(name.to_owned()))
    }

    /// Adds the likely cause, or what to do.
    pub fn help(self, help: String) -> Self {
        self.amended(|explanation| explanation.help = Some(help))
    }

    fn amended(mut self, amend: impl FnOnce(&mut Explanation)) -> Self {
        if let Self::Explained(explanation) = &mut self {
            amend(explanation);
        }
        self
    }
}

impl Explanation {
    pub fn render(&self, renderer: &Renderer) -> String {
        let title =
            Level::ERROR.with_name(say!("error", "오류")).primary_title(printable(&self.message));
        let mut group = Group::with_title(title);
        if let Some(excerpt) = &self.excerpt {
            let snippet = Snippet::source(&excerpt.text)
                .line_start(excerpt.line_number)
                .path(self.file.as_deref().map(printable))
                .annotation(AnnotationKind::Primary.span(excerpt.span.clone()));
            group = group.element(snippet);
        }
        if let Some(help) = &self.help {
            group = group
                .element(Level::HELP.with_name(say!("help", "도움말")).message(printable(help)));
        }
        renderer.render(&[group])
    }
}

/// The message alone, for a failure that is only worth a warning.
impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Explained(explanation) => formatter.write_str(&explanation.message),
            Self::ClosedPipe => Ok(()),
        }
    }
}

#[cfg(test)]
impl Failure {
    pub fn plain_text(&self) -> String {
        match self {
            Self::Explained(explanation) => explanation.render(&Renderer::plain()),
            Self::ClosedPipe => String::new(),
        }
    }
}

/// A bare I/O error comes from standard output: every other one is given its path where it happens.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(say!(
                "cannot write the output: {error}",
                "결과를 출력할 수 없습니다: {error}"
            )),
        }
    }
}

impl From<floodline::Error> for Failure {
    fn from(error: floodline::Error) -> Self {
        Self::new(say!(
            "cannot search this input: {error}",
            "이 입력은 탐색할 수 없습니다: {error}"
        ))
    }
}
