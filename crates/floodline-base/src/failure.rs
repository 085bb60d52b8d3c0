//! Why a job could not be done, and where in which file.

use std::io;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::words::{Locale, Text, printable, say, system_error, words};

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Clone, Debug)]
pub struct Failure(Box<Explanation>);

#[derive(Clone, Debug, Default)]
struct Explanation {
    message: Text,
    excerpt: Option<Excerpt>,
    file: Option<String>,
    help: Option<Text>,
}

/// A line of a file, cut down to the part around `span`. One is kept for each map in case of a
/// fault, so it is cheap to make.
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
        let [lead, trail] = [from > 0, to < line.len()].map(|is_cut| if is_cut { "…" } else { "" });
        let span = lead.len() + span.start - from..lead.len() + span_end - from;
        Self { line_number, text: [lead, &line[from..to], trail].concat(), span }
    }

    fn printable(&self) -> Self {
        let [start, end] =
            [self.span.start, self.span.end].map(|at| printable(&self.text[..at]).len());
        Self { text: printable(&self.text), span: start..end, ..*self }
    }
}

impl Failure {
    pub fn new(message: Text) -> Self {
        Self(Box::new(Explanation { message, ..Explanation::default() }))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        let (path, error) = (path.display(), system_error(error));
        Self::new(say!(
            "cannot read {path}: {error}",
            "{path} 파일을 읽을 수 없습니다: {error}",
            error
        ))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        let (path, error) = (path.display(), system_error(error));
        Self::new(say!("cannot write {path}: {error}", "{path}에 쓸 수 없습니다: {error}", error))
    }

    pub fn at(mut self, excerpt: Excerpt) -> Self {
        self.0.excerpt = Some(excerpt);
        self
    }

    /// Names the file that the excerpt is from, unless that is known already.
    pub fn in_file(mut self, name: &str) -> Self {
        self.0.file.get_or_insert_with(|| name.to_owned());
        self
    }

    /// As [`Failure::in_file`], but with no excerpt the message itself names the file.
    pub fn about_file(self, name: &str) -> Self {
        if self.0.excerpt.is_some() { self.in_file(name) } else { self.within(&Text::same(name)) }
    }

    /// Puts before the message what was being done.
    pub fn within(mut self, context: &Text) -> Self {
        self.0.message = Text::join(&[context, &self.0.message], ": ");
        self
    }

    /// Adds the likely cause, or what to do.
    pub fn help(mut self, help: Text) -> Self {
        self.0.help = Some(help);
        self
    }

    /// The message alone, for a failure that is only worth a warning.
    pub fn message(&self) -> &Text {
        &self.0.message
    }

    /// From 1, if it points at a line.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line_number)
    }

    pub fn plain_text(&self, locale: Locale) -> String {
        self.render(&Renderer::plain(), locale)
    }

    pub fn coloured_text(&self, locale: Locale) -> String {
        self.render(&Renderer::styled(), locale)
    }

    fn render(&self, renderer: &Renderer, locale: Locale) -> String {
        let Explanation { message, excerpt, file, help } = &*self.0;
        let error = Level::ERROR.with_name(words("error", "오류").get(locale));
        let mut group = Group::with_title(error.primary_title(printable(message.get(locale))));
        let excerpt = excerpt.as_ref().map(Excerpt::printable);
        if let Some(excerpt) = &excerpt {
            let snippet = Snippet::source(&excerpt.text)
                .line_start(excerpt.line_number)
                .path(file.as_deref().map(printable))
                .annotation(AnnotationKind::Primary.span(excerpt.span.clone()));
            group = group.element(snippet);
        }
        if let Some(help) = help {
            let level = Level::HELP.with_name(words("help", "도움말").get(locale));
            group = group.element(level.message(printable(help.get(locale))));
        }
        renderer.render(&[group])
    }
}

#[cfg(feature = "search")]
impl From<floodline::Error> for Failure {
    fn from(error: floodline::Error) -> Self {
        Self::new(say!(
            "cannot search this input: {error}",
            "이 입력은 탐색할 수 없습니다: {error}"
        ))
    }
}
