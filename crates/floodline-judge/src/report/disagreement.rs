//! An input on which several programs print different things, and nobody is sure to be right.

use floodline_base::Findings;
use floodline_base::words::{Locale, Text, printable, say, words};
use itertools::Itertools;

use super::listings::{Room, input_listing, listing};
use super::{Example, Verdict};
use crate::advice::revealed;

#[derive(Clone, Debug)]
pub struct Disagreement {
    /// Only its input counts.
    pub example: Example,
    /// The largest first.
    pub sides: Vec<Side>,
    /// The user's reference, which is on one of the sides.
    pub reference: Option<String>,
}

/// The programs that do the same on the input.
#[derive(Clone, Debug)]
pub struct Side {
    pub sources: Vec<String>,
    /// A run that did not end well has its verdict instead.
    pub output: Result<String, Verdict>,
}

impl Disagreement {
    pub fn side_of(&self, source: &str) -> Option<usize> {
        self.sides.iter().position(|side| side.sources.iter().any(|it| it == source))
    }

    /// How many programs are on this one's side, and how many there are.
    pub fn share_of(&self, source: &str) -> Option<(usize, usize)> {
        let count = |side: &Side| side.sources.len();
        Some((count(&self.sides[self.side_of(source)?]), self.sides.iter().map(count).sum()))
    }

    /// In one sentence, for a table.
    pub fn summary(&self) -> Text {
        let sides = self.sides.iter().map(|side| side.sources.join(", ")).join(" / ");
        let file = self.example.file.as_deref().unwrap_or("-");
        say!(
            "these print different answers on {file}: {sides}",
            "{file}에서 서로 다른 답을 출력합니다: {sides}"
        )
    }

    pub fn findings(&self, room: Room, locale: Locale) -> Findings {
        let output = |Side { sources, output }: &Side| {
            let text = match output.as_ref() {
                Ok(output) if output.trim().is_empty() => {
                    words("(nothing)", "(출력 없음)").get(locale).to_owned()
                }
                Ok(output) => revealed(output),
                Err(verdict) => format!("({})", verdict.title().get(locale)),
            };
            listing(printable(&sources.join(", ")), &text, room.output_lines, room, locale)
        };
        let (title, hint) = match &self.reference {
            Some(reference) => (
                words(
                    "Several programs agree against your reference",
                    "여러 풀이가 기준 풀이와 다른 답에 일치합니다",
                ),
                say!(
                    "Work this input out by hand. If {reference} is wrong here, so are the verdicts \
                     that rest on it. The programs may also share one mistake.",
                    "이 입력을 손으로 풀어 보세요. {reference}의 답이 틀렸다면 그에 따른 판정도 \
                     틀린 것입니다. 여러 풀이가 같은 실수를 했을 수도 있습니다."
                ),
            ),
            None => (
                words("The programs disagree", "풀이끼리 답이 다릅니다"),
                say!(
                    "There is no reference, so nobody is blamed: even the majority may be wrong. Work \
                     this input out by hand, and then give a right program as --reference.",
                    "기준 풀이가 없어 누가 틀렸는지는 판정하지 않습니다. 다수가 틀렸을 수도 있습니다. \
                     이 입력을 손으로 풀어 본 뒤, 맞는 풀이를 --reference로 지정하세요."
                ),
            ),
        };
        let input = input_listing(&self.example, room, locale);
        Findings {
            verdict: title.get(locale).to_owned(),
            listings: [input].into_iter().chain(self.sides.iter().map(output)).collect_vec(),
            hints: vec![printable(hint.get(locale))],
            saved: super::wording::saved(&self.example, locale),
            ..Findings::default()
        }
    }
}
