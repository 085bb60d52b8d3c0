//! Chooses the style of each drawn case, by the answers that earlier styles gave.

use std::collections::HashMap;

use floodline_base::text::fingerprint;
use itertools::Itertools;

use crate::description::StyleKind;
use crate::generate::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// Half are new styles, and half have given the rarest answers.
    Mixed,
    Audition,
    /// Of the audition's styles of a kind, the one with the greatest answer, the second, and so on.
    Best(StyleKind, usize),
}

pub struct Styles {
    pub rng: Rng,
    /// The fingerprint of each answer, and the styles of the cases that gave it.
    by_answer: HashMap<u32, Vec<u64>>,
    /// The greatest number in the answer of each style at the audition.
    scores: Vec<(i128, u64)>,
    /// The styles of the third of the answers that had come up least, when that was last asked.
    rare: Vec<u64>,
}

impl Styles {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            by_answer: HashMap::new(),
            scores: Vec::new(),
            rare: Vec::new(),
        }
    }

    pub fn choose(&mut self, choice: Choice) -> u64 {
        match choice {
            Choice::Mixed if !self.rare.is_empty() && self.rng.percent(50) => {
                self.rng.pick(&self.rare)
            }
            Choice::Mixed => self.rng.bits(),
            Choice::Audition => self
                .rng
                .pick(&[StyleKind::Winding, StyleKind::Winding, StyleKind::Open, StyleKind::Any])
                .style(self.rng.bits()),
            Choice::Best(kind, rank) => {
                let of_kind = self.scores.iter().filter(|(_, style)| StyleKind::of(*style) == kind);
                let best = of_kind.sorted().rev().dedup_by(|one, other| one.0 == other.0).nth(rank);
                best.map_or_else(|| kind.style(self.rng.bits()), |(_, style)| *style)
            }
        }
    }

    pub fn find_the_rare(&mut self) {
        let by_rarity =
            self.by_answer.iter().sorted_by_key(|&(answer, styles)| (styles.len(), answer));
        let rarest = by_rarity.take(self.by_answer.len().div_ceil(3));
        self.rare = rarest.flat_map(|(_, styles)| styles).copied().collect();
    }

    /// `styles` has one for each case of the input whose right output this is.
    pub fn hear(&mut self, styles: &[u64], output: &str, is_audition: bool) {
        let by_case = match styles.len() {
            0 => return,
            1 => vec![output],
            cases if output.lines().count() == cases => output.lines().collect(),
            _ => return,
        };
        for (&style, answer) in styles.iter().zip(by_case) {
            if is_audition {
                let numbers = answer
                    .split(|it: char| !it.is_ascii_digit() && it != '-')
                    .filter_map(|it| it.parse().ok());
                self.scores.extend(numbers.max().map(|score| (score, style)));
            }
            let start: String = answer.chars().take(200).collect();
            self.by_answer.entry(fingerprint(&start)).or_default().push(style);
        }
    }
}
