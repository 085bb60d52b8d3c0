//! The tests of a built-in problem, from its fixed inputs and its generators.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use floodline_base::Result;
use itertools::Itertools;

use super::{Context, Kind, Need, Step, Test, described};
use crate::description::{Description, Input};
use crate::generate::{Rng, Size};
use crate::{Sizes, Tests};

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

/// How often each answer has come up among the random cases.
type Tally = Rc<RefCell<HashMap<Arc<str>, usize>>>;

impl Suite {
    fn test(&self, name: impl Into<String>, input: &Input, kind: Kind) -> Test {
        Test::new(name, self.description.write(input), kind)
    }

    /// The sides grow from file to file, so that the first failure is a small one.
    fn random(
        &self,
        name: &'static str,
        packs: Vec<usize>,
        sides: RangeInclusive<usize>,
        tally: Tally,
    ) -> impl Iterator<Item = Step<'_>> {
        let (least, spread, files) = (*sides.start(), sides.end() - sides.start(), packs.len());
        packs.into_iter().enumerate().map(move |(index, count)| {
            let most = least + (spread * 2 * (index + 1)).div_ceil(files).min(spread);
            let tally = Rc::clone(&tally);
            Step::new(1, Need::Always, move |context| {
                let cases = (0..count).map(|_| self.uncommon_case(context, least..=most, &tally));
                Ok(vec![self.test(name, &self.description.join(cases.try_collect()?), Kind::Small)])
            })
        })
    }

    /// Of two random cases, the one whose answer has come up less. Left to chance, most runs of a
    /// program would go to "impossible" and 0.
    fn uncommon_case(
        &self,
        Context { rng, answers, .. }: &mut Context<'_>,
        sides: RangeInclusive<usize>,
        tally: &Tally,
    ) -> Result<Input> {
        let mut draw = || {
            let [rows, columns] = [(); 2].map(|()| rng.within(sides.clone()));
            let family = &self.families[rng.below(self.families.len())];
            let case = (family.make)(rng, Size { rows, columns });
            let answer = answers.expected(&self.description.write(&case))?;
            Result::Ok((tally.borrow().get(&answer).copied().unwrap_or(0), answer, case))
        };
        let (first, second) = (draw()?, draw()?);
        let (_, answer, case) = if second.0 < first.0 { second } else { first };
        *tally.borrow_mut().entry(answer).or_default() += 1;
        Ok(case)
    }

    fn near(&self, round: usize) -> Step<'_> {
        Step::new(1, Need::Always, move |_| {
            let kind = if round >= LEAST_TIMED_ANSWER { Kind::Large } else { Kind::Small };
            let cases = (round - 1..=round + 1).flat_map(&self.answering);
            let packs = cases.chunks(self.description.most_cases());
            let inputs = packs.into_iter().map(|pack| self.description.join(pack.collect()));
            Ok(inputs.map(|input| self.test(format!("near-{round}"), &input, kind)).collect())
        })
    }

    fn thin<'a>(&'a self, family: &'a Family) -> Step<'a> {
        Step::new(2, Need::Always, move |context| {
            let Sizes { least, tiny, most, .. } = self.sizes;
            let thin = context.rng.within(least..=tiny);
            let test = |(shape, rows, columns)| {
                let case = (family.make)(&mut context.rng, Size { rows, columns });
                self.test(format!("{shape}-{}", family.name), &case, Kind::Thin)
            };
            Ok([("tall", most, thin), ("wide", thin, most)].map(test).into())
        })
    }
}

impl Tests for Suite {
    fn steps(&self, _: u64) -> Vec<Step<'_>> {
        let Sizes { least, tiny, middle, .. } = self.sizes;
        let (tiny_packs, middle_packs) = match self.description.most_cases() {
            1 => (vec![1; TINY_FILES], vec![1; MIDDLE_FILES]),
            most => (TINY_PACKS.map(|cases| cases.min(most)).to_vec(), MIDDLE_PACKS.to_vec()),
        };
        let fixed = self.fixed.iter().enumerate().map(|(index, (name, input))| {
            let kind = if index == 0 { Kind::Given } else { Kind::Small };
            Step::new(1, Need::Always, move |_| {
                Ok(vec![self.test(name, &self.description.read_text(input)?, kind)])
            })
        });
        let extremes = self.extremes.iter().map(|Extreme { name, make }| {
            Step::new(1, Need::Always, |context| {
                Ok(vec![self.test(*name, &make(&mut context.rng), Kind::Large)])
            })
        });
        let tally = Tally::default();
        itertools::chain!(
            fixed,
            self.random("tiny", tiny_packs, least..=tiny, Rc::clone(&tally)),
            self.random("middle", middle_packs, tiny..=middle, tally),
            ROUND_NUMBERS.map(|round| self.near(round)),
            self.families.iter().map(|family| self.thin(family)),
            extremes,
            described::tiny_steps(&self.description, self.described_files),
        )
        .collect()
    }

    fn families(&self) -> Vec<String> {
        self.families.iter().map(|family| family.name.to_owned()).collect()
    }

    fn sizes(&self) -> Option<Sizes> {
        Some(self.sizes)
    }

    fn sizes_in(&self, input: &str) -> Option<Vec<crate::Size>> {
        self.description.sizes_in(input)
    }

    fn generate(&self, family: usize, size: usize, seed: u64) -> Result<String> {
        let case = (self.families[family].make)(&mut Rng::new(seed), Size::square(size));
        Ok(self.description.write(&case))
    }
}
