//! Tests from a description alone. They come in batches, since the right answers steer them:
//!
//! ```text
//! tiny, middle   half in new styles, and half in those that have given the rarest answers
//! audition       many styles at one size, to see which give the greatest answers
//! large          those, at the bounds; and thin inputs, with one size at its bound
//! ```

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use floodline_base::Result;
use itertools::Itertools;

use crate::description::{Description, Plan, Scale, StyleKind};
use crate::generate::Rng;
use crate::limits::GENERATED_VALUES;
use crate::suite::fingerprint;
use crate::{Answer, Answers, Batches, Sizes, Test, Tests, parallel};

/// The most values in a tiny case and in a middling one.
const TINY: usize = 100;
const MIDDLE: usize = 2500;
/// The cases in each file of a batch, where a file holds many.
const TINY_PACKS: [&[usize]; 4] = [&[1, 1, 1, 2, 2, 3], &[2, 5, 10, 20], &[30; 4], &[30; 4]];
/// After this many inputs in a row that are too heavy to answer, larger ones are not tried.
const MOST_DROPS: usize = 3;
/// If not one of this many inputs has an answer, more will not either.
const MOST_IN_VAIN: usize = 36;

/// The tests of a problem that has only its description, and perhaps some fixed inputs.
pub struct DescribedTests {
    pub description: Arc<Description>,
    pub fixed: Vec<Test>,
}

impl Tests for DescribedTests {
    fn suite<'a>(&'a self, seed: u64, answers: &'a Answers) -> Result<Box<dyn Batches + 'a>> {
        let mut explorer = Explorer::new(&self.description, answers, seed, self.fixed.clone());
        explorer.plan_all();
        Ok(Box::new(explorer))
    }

    fn families(&self) -> Vec<&str> {
        vec!["random"]
    }

    fn sizes(&self) -> Option<Sizes> {
        let most = self.description.size_bounds().into_iter().max().unwrap_or(i128::MAX);
        let most = usize::try_from(most.max(1)).unwrap_or(usize::MAX);
        let (tiny, middle) = (most.min(6), most.min(50));
        Some(Sizes { least: 1, tiny, middle, most, limit: most, is_effort: false })
    }

    fn generate(&self, _: usize, size: usize, seed: u64) -> Result<String> {
        let plan = Plan { seed, cases: vec![(Rng::new(seed).bits(), Scale::Size(size))] };
        self.description.generate(&plan).map(|input| self.description.write(&input))
    }
}

/// A batch that has yet to be made: the cases of each of its files, and how they get their styles.
struct Stage {
    name: &'static str,
    files: Vec<Vec<Scale>>,
    styles: Styles,
}

#[derive(Clone, Copy, PartialEq)]
enum Styles {
    Mixed,
    Audition,
    /// Of the audition's styles of a kind, the one with the greatest answer, the second, and so on.
    Best(StyleKind, usize),
}

pub struct Explorer<'a> {
    description: &'a Description,
    answers: &'a Answers,
    rng: Rng,
    /// What comes before anything is generated.
    fixed: Vec<Test>,
    stages: VecDeque<Stage>,
    given: usize,
    inputs: HashSet<(usize, u32)>,
    /// Each answer, and the styles of the cases that gave it.
    styles_by_answer: HashMap<String, Vec<u64>>,
    /// The greatest number in the answer of each style at the audition.
    scores: Vec<(i128, u64)>,
    drops_in_a_row: usize,
    unanswered: usize,
    has_an_answer: bool,
}

impl<'a> Explorer<'a> {
    pub fn new(
        description: &'a Description,
        answers: &'a Answers,
        seed: u64,
        fixed: Vec<Test>,
    ) -> Self {
        Self {
            description,
            answers,
            rng: Rng::new(seed),
            inputs: fixed.iter().map(|test| key(&test.input)).collect(),
            fixed,
            stages: VecDeque::new(),
            given: 0,
            styles_by_answer: HashMap::new(),
            scores: Vec::new(),
            drops_in_a_row: 0,
            unanswered: 0,
            has_an_answer: false,
        }
    }

    /// Only this many tiny files, for a problem that has tests of its own.
    pub fn plan_tiny(&mut self, files: usize) {
        let cases = self.description.most_cases().min(4);
        let scales = growing(8, self.tiny_values(), files).map(|scale| vec![scale; cases]);
        self.stages.push_back(Stage {
            name: "described",
            files: scales.collect(),
            styles: Styles::Mixed,
        });
    }

    fn tiny_values(&self) -> usize {
        TINY.min(self.description.most_values() / 2).max(4)
    }

    fn plan_all(&mut self) {
        let (most_cases, largest, tiny) =
            (self.description.most_cases(), self.description.most_values(), self.tiny_values());
        // Where even the largest input is light, many tests go up to it.
        let is_light = largest <= 2 * TINY && !self.description.size_bounds().is_empty();
        let middle = if is_light { largest } else { MIDDLE.min(largest / 2) };
        let mut add =
            |name, packs: &[&[usize]], mut scales: &mut dyn Iterator<Item = Scale>, styles| {
                for batch in packs {
                    let files = batch
                        .iter()
                        .zip(&mut scales)
                        .map(|(&cases, scale)| vec![scale; cases.min(most_cases)]);
                    self.stages.push_back(Stage { name, files: files.collect(), styles });
                }
            };
        let (tiny_packs, middle_packs, audition): (&[&[usize]], &[&[usize]], &[usize]) =
            match most_cases {
                1 => (&[&[1; 12][..]; 12], &[&[1; 12][..]; 3], &[1; 32]),
                2..10 => (&[&[1, 1, 2, 2, 9, 9, 9, 9][..]; 6], &[&[4; 6][..]; 2], &[4; 12]),
                _ => (&TINY_PACKS, &[&[6; 4][..]; 2], &[8; 6]),
            };
        add("tiny", tiny_packs, &mut growing(2, tiny, tiny_packs.concat().len()), Styles::Mixed);
        if most_cases > 30 {
            add(
                "most-cases",
                &[&[most_cases.min(GENERATED_VALUES / 40)]],
                &mut growing(12, 12, 1),
                Styles::Mixed,
            );
        }
        if middle > tiny {
            add(
                "middle",
                middle_packs,
                &mut growing(tiny, middle, middle_packs.concat().len()),
                Styles::Mixed,
            );
        }
        if middle > tiny && !is_light {
            add(
                "audition",
                &[audition],
                &mut std::iter::repeat(Scale::Largest(middle.min(600))),
                Styles::Audition,
            );
        }

        // One at a time, so that a slow reference is stopped soon.
        let mut add_large = |name, scale, styles| {
            let second = (most_cases > 1).then_some(Scale::UpTo(tiny));
            let files = vec![[scale].into_iter().chain(second).collect()];
            self.stages.push_back(Stage { name, files, styles });
        };
        let steps = std::iter::successors(Some(4 * MIDDLE), |values| Some(5 * values));
        for values in steps.take_while(|&values| values < largest / 2) {
            add_large("large", Scale::Largest(values), Styles::Best(StyleKind::Any, 0));
        }
        let sizes = self.description.size_bounds().len();
        for (kind, size) in itertools::iproduct!(
            [StyleKind::Open, StyleKind::Any],
            (0..sizes.min(4)).filter(|_| sizes > 1)
        ) {
            add_large("thin", Scale::Thin(size), Styles::Best(kind, 0));
        }
        let best = [StyleKind::Winding, StyleKind::Open, StyleKind::Any]
            .map(|kind| [0, 1].map(|rank| Styles::Best(kind, rank)));
        for styles in best.into_iter().flatten().chain([Styles::Mixed; 4]) {
            add_large("largest", Scale::Largest(GENERATED_VALUES), styles);
        }
    }

    fn style(&mut self, styles: Styles, rare: &[u64]) -> u64 {
        match styles {
            Styles::Mixed if !rare.is_empty() && self.rng.percent(50) => self.rng.pick(rare),
            Styles::Mixed => self.rng.bits(),
            Styles::Audition => self
                .rng
                .pick(&[StyleKind::Winding, StyleKind::Winding, StyleKind::Open, StyleKind::Any])
                .style(self.rng.bits()),
            Styles::Best(kind, rank) => {
                let of_kind = self.scores.iter().filter(|(_, style)| StyleKind::of(*style) == kind);
                let best = of_kind.sorted().rev().dedup_by(|one, other| one.0 == other.0).nth(rank);
                best.map_or_else(|| kind.style(self.rng.bits()), |(_, style)| *style)
            }
        }
    }

    /// The styles of the third of the answers that have come up least.
    fn rare_styles(&self) -> Vec<u64> {
        let by_rarity = self
            .styles_by_answer
            .iter()
            .sorted_by_key(|(answer, styles)| (styles.len(), fingerprint(answer)));
        by_rarity
            .take(self.styles_by_answer.len().div_ceil(3))
            .flat_map(|(_, styles)| styles)
            .copied()
            .collect()
    }

    fn run(&mut self, stage: Stage) -> Result<Vec<Test>> {
        let (rare, mut drafts) = (self.rare_styles(), Vec::new());
        let timed = stage
            .files
            .iter()
            .any(|cases| stage.files.len() == 1 && !matches!(cases[..], [Scale::UpTo(_)]));
        for scales in stage.files {
            let cases =
                scales.into_iter().map(|scale| (self.style(stage.styles, &rare), scale)).collect();
            let plan = Plan { cases, seed: self.rng.bits() };
            // The description has given an input before, so this style or this size is just a bad
            // one.
            let Ok(input) = self.description.generate(&plan) else { continue };
            let input = self.description.write(&input);
            if self.inputs.insert(key(&input)) {
                drafts.push((plan, Test { name: stage.name.to_owned(), input, timed }));
            }
        }
        let answers =
            parallel::map_all(drafts.len(), |index| self.answers.of(&drafts[index].1.input));
        for ((plan, _), answer) in drafts.iter().zip(answers) {
            self.learn(plan, &answer?, stage.styles == Styles::Audition);
        }
        Ok(drafts.into_iter().map(|(_, test)| test).collect())
    }

    fn learn(&mut self, plan: &Plan, answer: &Answer, is_audition: bool) {
        let output = match answer {
            Answer::Known(output) => output,
            Answer::Dropped(why) => {
                self.drops_in_a_row += usize::from(why.is_too_heavy);
                self.unanswered += 1;
                return;
            }
        };
        (self.drops_in_a_row, self.has_an_answer) = (0, true);
        let by_case = match plan.cases.len() {
            1 => vec![output.as_str()],
            cases if output.lines().count() == cases => output.lines().collect(),
            _ => return,
        };
        for (&(style, _), answer) in plan.cases.iter().zip(by_case) {
            let numbers = answer
                .split(|it: char| !it.is_ascii_digit() && it != '-')
                .filter_map(|it| it.parse().ok());
            self.scores.extend(numbers.max().filter(|_| is_audition).map(|score| (score, style)));
            self.styles_by_answer
                .entry(answer.chars().take(200).collect())
                .or_default()
                .push(style);
        }
    }
}

impl Batches for Explorer<'_> {
    fn next_batch(&mut self, is_late: bool) -> Result<Option<Vec<Test>>> {
        let is_large = |stage: &Stage| matches!(stage.styles, Styles::Best(..));
        if is_late && self.stages.iter().any(is_large) {
            self.stages.retain(is_large);
        }
        let mut tests = std::mem::take(&mut self.fixed);
        while tests.is_empty() {
            let is_in_vain = self.unanswered >= MOST_IN_VAIN && !self.has_an_answer;
            if self.drops_in_a_row >= MOST_DROPS || is_in_vain {
                self.stages.clear();
            }
            let Some(stage) = self.stages.pop_front() else { return Ok(None) };
            tests = self.run(stage)?;
        }
        for test in &mut tests {
            self.given += 1;
            test.name = format!("{:03}-{}", self.given, test.name);
        }
        Ok(Some(tests))
    }

    fn left(&self) -> usize {
        self.fixed.len() + self.stages.iter().map(|stage| stage.files.len()).sum::<usize>()
    }
}

/// Scales that grow by equal factors.
fn growing(from: usize, to: usize, count: usize) -> impl Iterator<Item = Scale> {
    // By whole square roots, which unlike powers of floats are the same on every system.
    let between = move |step: usize| {
        let (mut low, mut high) = (from as u128 * 256, to as u128 * 256);
        let fraction = (step + 1) * 256 / count;
        for bit in (0..8).rev() {
            *(if fraction >= 256 || fraction >> bit & 1 == 1 { &mut low } else { &mut high }) =
                (low * high).isqrt();
        }
        (low as usize).div_ceil(256)
    };
    (0..count).map(move |step| Scale::UpTo(between(step)))
}

fn key(input: &str) -> (usize, u32) {
    (input.len(), fingerprint(input))
}
