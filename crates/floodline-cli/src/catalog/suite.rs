//! The judge's tests for a problem, cheapest and most readable first.

use std::collections::{HashMap, HashSet};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::erased::{read_text, write_file};
use super::generate::{Rng, Size};
use super::{Cases, Problem};
use crate::failure::Result;

/// How many files a problem with one case to a file gets at each stage.
const TINY_FILES: usize = 120;
const MIDDLE_FILES: usize = 36;
/// The cases in each file, where a file holds many. No more than a real jury's file, but for one at
/// the bound: a right program may clear its whole arrays for each case.
const TINY_PACKS: [usize; 14] = [2, 2, 3, 5, 10, 20, 30, 30, 30, 30, 30, 30, 30, 100];
const MIDDLE_PACKS: [usize; 8] = [8; 8];

#[derive(Clone, Debug)]
pub struct Test {
    pub name: String,
    pub input: String,
    pub expected: String,
    /// Its time matters, so nothing else may run beside it.
    pub timed: bool,
}

pub(super) fn build<P: Problem>(seed: u64) -> Result<Vec<Test>> {
    let mut suite = Builder::<P> {
        rng: Rng::new(seed),
        tests: Vec::new(),
        answers: HashMap::new(),
        problem: PhantomData,
    };
    let sizes = P::FACTS.sizes;
    let (tiny_packs, middle_packs) = match P::FACTS.cases {
        Cases::One => (vec![1; TINY_FILES], vec![1; MIDDLE_FILES]),
        Cases::Counted(bound) => {
            (TINY_PACKS.map(|cases| cases.min(bound.most)).to_vec(), MIDDLE_PACKS.to_vec())
        }
    };

    for (name, text) in [("sample", P::FACTS.sample)].iter().chain(P::EDGES) {
        suite.add(name, &read_text::<P>(text)?, false)?;
    }
    suite.add_random("tiny", &tiny_packs, sizes.least..=sizes.tiny)?;
    suite.add_random("middle", &middle_packs, sizes.tiny..=sizes.middle)?;
    for family in P::FAMILIES {
        let thin = suite.rng.within(sizes.least..=sizes.tiny);
        let shapes = [
            ("tall", Size { rows: sizes.most, columns: thin }),
            ("wide", Size { rows: thin, columns: sizes.most }),
        ];
        for (shape, size) in shapes {
            let case = (family.make)(&mut suite.rng, size);
            suite.add(&format!("{shape}-{}", family.name), &[case], true)?;
        }
    }
    for extreme in P::EXTREMES {
        let cases = (extreme.make)(&mut suite.rng);
        suite.add(extreme.name, &cases, true)?;
    }

    let mut seen = HashSet::new();
    suite.tests.retain(|test| seen.insert(test.input.clone()));
    Ok((1..)
        .zip(suite.tests)
        .map(|(number, test)| Test { name: format!("{number:03}-{}", test.name), ..test })
        .collect())
}

struct Builder<P> {
    rng: Rng,
    tests: Vec<Test>,
    /// How often each answer has come up among the random cases.
    answers: HashMap<String, usize>,
    problem: PhantomData<P>,
}

impl<P: Problem> Builder<P> {
    fn add(&mut self, name: &str, cases: &[P::Case], timed: bool) -> Result<()> {
        let expected =
            cases.iter().map(|case| Ok(P::answer(case)? + "\n")).collect::<Result<_>>()?;
        self.tests.push(Test {
            name: name.to_owned(),
            input: write_file::<P>(cases),
            expected,
            timed,
        });
        Ok(())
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
            let cases =
                (0..count).map(|_| self.uncommon_case(least..=most)).collect::<Result<Vec<_>>>()?;
            self.add(name, &cases, false)?;
        }
        Ok(())
    }

    /// Of a few random cases, the one whose answer has come up least. A run of a program costs far
    /// more than solving, and left to chance, most runs would go to "impossible" and 0.
    fn uncommon_case(&mut self, sides: RangeInclusive<usize>) -> Result<P::Case> {
        let mut draw = || {
            let size = Size {
                rows: self.rng.within(sides.clone()),
                columns: self.rng.within(sides.clone()),
            };
            let case = (P::FAMILIES[self.rng.below(P::FAMILIES.len())].make)(&mut self.rng, size);
            P::answer(&case)
                .map(|answer| (self.answers.get(&answer).copied().unwrap_or(0), answer, case))
        };
        let (first, second) = (draw()?, draw()?);
        let (_, answer, case) = if second.0 < first.0 { second } else { first };
        *self.answers.entry(answer).or_default() += 1;
        Ok(case)
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every version.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
