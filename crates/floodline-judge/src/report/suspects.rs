//! The lines that may be to blame, and a change that passes.

use floodline_base::building::Source;
use floodline_base::text::abridged;
use floodline_base::words::{Locale, Text, counted, printable, say};
use floodline_base::{Change, Place};
use itertools::Itertools;
use similar::TextDiff;

#[derive(Debug)]
pub struct Suspect {
    /// From 1.
    pub line: usize,
    pub code: String,
    /// The strongest first. There is at least one.
    pub clues: Vec<Clue>,
}

/// One piece of evidence against a line.
#[derive(Clone, Debug)]
pub struct Clue {
    pub line: usize,
    /// From 0 to 100: how much it counts beside other clues.
    pub weight: u32,
    /// What is said of the line, after its place.
    pub title: Text,
    /// How that is known.
    pub evidence: Text,
}

/// An edit after which all the tests and a fresh hunt pass.
#[derive(Debug)]
pub struct Fix {
    pub line: usize,
    pub before: Source,
    pub after: String,
    /// How many it has passed.
    pub tests: usize,
}

impl Clue {
    /// The weight of a fix, and of nothing else.
    pub const PROOF: u32 = 100;
    /// Any less is called weak.
    pub const STRONG: u32 = 45;

    pub(super) fn graded_title(&self) -> Text {
        let title = &self.title;
        match self.weight {
            Self::STRONG.. => title.clone(),
            _ => say!("a weak clue: {title}", "약한 단서: {title}", title),
        }
    }
}

impl Suspect {
    pub fn reason(&self, locale: Locale) -> String {
        let reason =
            |it: &Clue| format!("{}. {}", it.graded_title().get(locale), it.evidence.get(locale));
        self.clues.iter().map(reason).join(" ")
    }

    /// `None` if a fix that is shown says all that there is to say.
    pub fn place(&self, file: &str, is_fix_shown: bool, locale: Locale) -> Option<Place> {
        let clues = self.clues.iter().filter(|it| !is_fix_shown || it.weight < Clue::PROOF);
        let clue = clues.clone().next()?;
        Some(Place {
            line: self.line,
            link: link(file, self.line),
            title: printable(clue.graded_title().get(locale)),
            code: printable(&abridged(self.code.lines(), 1)),
            evidence: printable(&clues.take(2).map(|it| it.evidence.get(locale)).join("\n")),
        })
    }
}

impl Fix {
    pub fn evidence(&self) -> Text {
        let (tests, counted) = (self.tests, counted(self.tests, "test"));
        say!(
            "With the change, {counted} pass, a fresh hunt among them. That is no proof that it is \
             right. Your file was not changed.",
            "이렇게 바꾸면 새로 찾아본 입력을 포함해 테스트 {tests}개를 통과합니다. 맞는 풀이라는 \
             증명은 아닙니다. 내 파일은 바뀌지 않았습니다."
        )
    }

    pub fn change(&self, file: &str, locale: Locale) -> Change {
        let diff = TextDiff::from_lines(&self.before.text, &self.after);
        // A statement that only moves is hard to follow without the lines that it passes.
        let context = usize::from(
            diff.grouped_ops(0).len() > 1
                || self.before.text.lines().count() != self.after.lines().count(),
        );
        let operations = diff.grouped_ops(context).into_iter().flatten().collect_vec();
        let changes = operations.iter().flat_map(|it| diff.iter_changes(it)).collect_vec();
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let shared = changes
            .iter()
            .map(|it| it.value())
            .filter(|it| !it.trim().is_empty())
            .map(indent)
            .min();
        let line = |change: &similar::Change<&str>| {
            let code = change.value().get(shared.unwrap_or(0)..).unwrap_or_default().trim_end();
            printable(&abridged(format!("{}   {code}", change.tag()).lines(), 1))
        };
        let title =
            say!("One change makes every test pass:", "한 곳을 고치면 모든 테스트를 통과합니다:");
        Change {
            title: title.into_string(locale),
            link: link(file, self.line),
            lines: changes.iter().map(line).collect(),
            evidence: self.evidence().into_string(locale),
        }
    }
}

fn link(file: &str, line: usize) -> String {
    format!("{}:{line}:", printable(file))
}
