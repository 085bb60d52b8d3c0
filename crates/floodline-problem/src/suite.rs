//! The judge's tests for a problem, from its fixed inputs and its generators.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use floodline_base::Result;
use itertools::Itertools;

use crate::description::{Description, Input};
use crate::exploring::Explorer;
use crate::generate::{Rng, Size};
use crate::{Answers, Batches, Sizes, Test, Tests};

/// How many files a problem with one case to a file gets at each stage.
const TINY_FILES: usize = 120;
const MIDDLE_FILES: usize = 36;

/// The cases in each file, where a file holds many. No more than a real jury's file, but for one at
/// the bound: a right program may clear its whole arrays for each case.
const TINY_PACKS: [usize; 14] = [2, 2, 3, 5, 10, 20, 30, 30, 30, 30, 30, 30, 30, 100];
const MIDDLE_PACKS: [usize; 8] = [8; 8];

/// Where a narrow type wraps, or where a learner's "infinity" lies.
pub const ROUND_NUMBERS: [usize; 7] = [128, 256, 512, 1000, 10_000, 32_768, 65_536];
/// From this answer on, a search takes long enough for its time to matter.
const LEAST_TIMED_ANSWER: usize = 10_000;

/// A generator, named for the shape of what it makes.
pub struct Generator<Make: ?Sized> {
    pub name: &'static str,
    pub make: Box<Make>,
}

/// Gives one legal case for any size within the contest's bounds.
pub type Family = Generator<dyn Fn(&mut Rng, Size) -> Input + Send + Sync>;

/// Gives a whole file at the contest's bounds, no heavier than an accepted program can bear.
pub type Extreme = Generator<dyn Fn(&mut Rng) -> Input + Send + Sync>;

pub struct Suite {
    pub description: Arc<Description>,
    /// The sample, and then small designed inputs, each with its name.
    pub fixed: Vec<(String, String)>,
    pub families: Vec<Family>,
    /// The lightest first.
    pub extremes: Vec<Extreme>,
    /// The cases whose output holds a number; none if the bounds do not allow it.
    pub answering: Box<dyn Fn(usize) -> Vec<Input> + Send + Sync>,
    pub sizes: Sizes,
    /// How many tiny files come from the description alone, after all the others.
    pub described_files: usize,
}

impl Suite {
    fn own_tests(&self, seed: u64, answers: &Answers) -> Result<Vec<Test>> {
        let (rng, tests, seen) = (Rng::new(seed), Vec::new(), HashMap::new());
        let mut builder = Builder { suite: self, answers, rng, tests, seen };
        let Sizes { least, tiny, middle, most, .. } = self.sizes;
        let (tiny_packs, middle_packs) = match self.description.most_cases() {
            1 => (vec![1; TINY_FILES], vec![1; MIDDLE_FILES]),
            most => (TINY_PACKS.map(|cases| cases.min(most)).to_vec(), MIDDLE_PACKS.to_vec()),
        };
        for (name, input) in &self.fixed {
            builder.add(name, &self.description.read_text(input)?, false);
        }
        builder.add_random("tiny", &tiny_packs, least..=tiny)?;
        builder.add_random("middle", &middle_packs, tiny..=middle)?;
        for round in ROUND_NUMBERS {
            let cases = (round - 1..=round + 1).flat_map(&self.answering);
            for pack in &cases.chunks(self.description.most_cases()) {
                let input = self.description.join(pack.collect());
                builder.add(&format!("near-{round}"), &input, round >= LEAST_TIMED_ANSWER);
            }
        }
        for family in &self.families {
            let thin = builder.rng.within(least..=tiny);
            for (shape, rows, columns) in [("tall", most, thin), ("wide", thin, most)] {
                let case = (family.make)(&mut builder.rng, Size { rows, columns });
                builder.add(&format!("{shape}-{}", family.name), &case, true);
            }
        }
        for extreme in &self.extremes {
            let input = (extreme.make)(&mut builder.rng);
            builder.add(extreme.name, &input, true);
        }
        Ok(builder.tests.into_iter().unique_by(|test| test.input.clone()).collect())
    }
}

impl Tests for Suite {
    fn suite<'a>(&'a self, seed: u64, answers: &'a Answers) -> Result<Box<dyn Batches + 'a>> {
        let mut explorer =
            Explorer::new(&self.description, answers, seed, self.own_tests(seed, answers)?);
        explorer.plan_tiny(self.described_files);
        Ok(Box::new(explorer))
    }

    fn families(&self) -> Vec<&str> {
        self.families.iter().map(|family| family.name).collect()
    }

    fn sizes(&self) -> Option<Sizes> {
        Some(self.sizes)
    }

    fn generate(&self, family: usize, size: usize, seed: u64) -> Result<String> {
        let case = (self.families[family].make)(&mut Rng::new(seed), Size::square(size));
        Ok(self.description.write(&case))
    }
}

struct Builder<'a> {
    suite: &'a Suite,
    answers: &'a Answers,
    rng: Rng,
    tests: Vec<Test>,
    /// How often each answer has come up among the random cases.
    seen: HashMap<String, usize>,
}

impl Builder<'_> {
    fn add(&mut self, name: &str, input: &Input, timed: bool) {
        let input = self.suite.description.write(input);
        self.tests.push(Test { name: name.to_owned(), input, timed });
    }

    /// The sides grow from file to file, so that the first failure is a small one.
    fn add_random(
        &mut self,
        name: &str,
        packs: &[usize],
        sides: RangeInclusive<usize>,
    ) -> Result<()> {
        let (least, spread) = (*sides.start(), sides.end() - sides.start());
        for (index, &count) in packs.iter().enumerate() {
            let most = least + (spread * 2 * (index + 1)).div_ceil(packs.len()).min(spread);
            let cases = (0..count).map(|_| self.uncommon_case(least..=most)).try_collect()?;
            self.add(name, &self.suite.description.join(cases), false);
        }
        Ok(())
    }

    /// Of two random cases, the one whose answer has come up less. Left to chance, most runs of a
    /// program would go to "impossible" and 0.
    fn uncommon_case(&mut self, sides: RangeInclusive<usize>) -> Result<Input> {
        let Suite { description, families, .. } = self.suite;
        let mut draw = || {
            let [rows, columns] = [(); 2].map(|()| self.rng.within(sides.clone()));
            let family = &families[self.rng.below(families.len())];
            let case = (family.make)(&mut self.rng, Size { rows, columns });
            let answer = self.answers.expected(&description.write(&case))?;
            Result::Ok((self.seen.get(&answer).copied().unwrap_or(0), answer, case))
        };
        let (first, second) = (draw()?, draw()?);
        let (_, answer, case) = if second.0 < first.0 { second } else { first };
        *self.seen.entry(answer).or_default() += 1;
        Ok(case)
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
