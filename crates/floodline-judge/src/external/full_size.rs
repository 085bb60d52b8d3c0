//! Large tests for a package whose own are small: from its validator, or else by growing its inputs.

use floodline_base::Result;
use floodline_problem::editing::{Growth, growths};
use floodline_problem::planning::{Context, Kind, Need, SMALL_FILE_BYTES, Step, Test, Timing};
use floodline_problem::{Care, Size};
use itertools::Itertools;

use super::inversion::{Large, Maker, greatest};
use super::{Contents, External};

/// What `gen` calls the inputs that come from the validator.
pub const FAMILY: &str = "bounds";

const GENERATED_EXAMPLES: u64 = 12;
const MOST_EXAMPLES: usize = 20;
/// For a package with no generator.
const SMALL_TESTS: u64 = 80;
/// If an input can grow to this length, its validator has no bound.
const MOST_GROWN_BYTES: usize = 8 << 20;

impl External {
    pub(super) fn maker<'a>(&'a self, is_late: &'a dyn Fn() -> bool) -> Option<Maker<'a>> {
        let has_a_validator = self.contents.validators.trouble().is_none();
        self.contents
            .inversion
            .as_ref()
            .filter(|_| has_a_validator)?
            .maker(|| self.examples(), is_late)
    }

    /// For a package that has no generator, or whose generators may be too much for a slow reference.
    pub(super) fn small_steps(&self, seed: u64) -> impl Iterator<Item = Step<'_>> {
        let Contents { generators, inversion, has_own_reference, .. } = &self.contents;
        let is_needed = (generators.is_empty() || *has_own_reference) && inversion.is_some();
        (0..SMALL_TESTS).filter(move |_| is_needed).map(move |turn| {
            let (size, seed) = (
                1 + (turn * turn / 200) as usize + turn as usize % 3,
                seed.wrapping_mul(SMALL_TESTS).wrapping_add(turn),
            );
            self.made_step(Need::WhileEarly, move |maker| {
                let test =
                    Test::new(format!("{FAMILY}-{turn}"), maker?.input(size, seed)?, Kind::Small);
                Some(test.made_up(Timing::IfTheReferenceHasRoom))
            })
        })
    }

    pub(super) fn large_steps(&self, seed: u64) -> impl Iterator<Item = Step<'_>> {
        let is_needed = self.description.is_none() && !self.contents.has_jurys_data;
        let count = if self.contents.inversion.is_some() { usize::MAX } else { 1 };
        Large::all().take(count).filter(move |_| is_needed).map(move |which| {
            self.made_step(Need::WhileAnswered, move |maker| {
                let made = maker.and_then(|maker| maker.large_test(which, seed));
                let is_enough = |test: &Test| test.short_of == 0 && self.is_legal(&test.input);
                if !matches!(which, Large::Random) || made.as_ref().is_some_and(is_enough) {
                    return made;
                }
                let made = made.filter(|test| self.is_legal(&test.input));
                [made, self.grown(maker)]
                    .into_iter()
                    .flatten()
                    .min_by_key(|it| (it.short_of.count_ones(), !it.input.len()))
            })
        })
    }

    pub(super) fn sizes_by_the_validator(&self, input: &str) -> Option<Vec<Size>> {
        self.maker(&|| false)?.sizes_in(input)
    }

    fn made_step<'a>(
        &'a self,
        need: Need,
        make: impl Fn(Option<&Maker<'_>>) -> Option<Test> + 'a,
    ) -> Step<'a> {
        Step::new(1, need, move |&mut Context { deadline, host, .. }| {
            let is_late = || deadline.is_some_and(|deadline| host.now() >= deadline);
            Ok((!is_late())
                .then(|| make(self.maker(&is_late).as_ref()))
                .flatten()
                .into_iter()
                .collect())
        })
    }

    fn is_legal(&self, input: &str) -> bool {
        self.refusal(input, Care::Exact).is_ok_and(|refusal| refusal.is_none())
    }

    /// Small inputs of the package's own, the same for every seed.
    fn examples(&self) -> Result<Vec<String>> {
        let (fixed, generators) = (&self.contents.fixed, &self.contents.generators);
        let small = fixed.iter().filter(|test| test.input.bytes <= SMALL_FILE_BYTES as u64);
        let mut all: Vec<_> =
            small.take(MOST_EXAMPLES).map(|test| self.input_of(test)).try_collect()?;
        for (seed, generator) in (1..=GENERATED_EXAMPLES).zip(generators.iter().cycle()) {
            let patience = std::time::Duration::from_secs(1);
            let Ok(input) = generator.generate(&[&seed.to_string()], patience, Care::Quick)? else {
                break;
            };
            all.extend((input.len() <= SMALL_FILE_BYTES).then_some(input));
        }
        Ok(all.into_iter().unique().collect())
    }

    /// The longest example, with each of its counts raised as far as the validator allows.
    fn grown(&self, maker: Option<&Maker<'_>>) -> Option<Test> {
        self.contents.validators.trouble().is_none().then_some(())?;
        let example = self
            .examples()
            .ok()?
            .into_iter()
            .filter(|it| self.is_legal(it))
            .max_by_key(String::len)?;
        let mut input = example.clone();
        for count in 0..growths(&example).len() {
            let works = |growth: &Growth, wanted: i64| {
                growth.apply(&input, wanted as usize).is_some_and(|it| self.is_legal(&it))
            };
            let raise = |growth: &Growth| {
                let (now, twice) =
                    (growth.count() as i64, growth.apply(&input, 2 * growth.count())?);
                let most = now * (MOST_GROWN_BYTES / (twice.len() - input.len()).max(1)) as i64;
                let found = greatest(now + 1, most, |wanted| works(growth, wanted));
                growth.apply(&input, usize::try_from(found).ok().filter(|_| found < most)?)
            };
            let mut guesses = growths(&input).into_iter().nth(count).into_iter().flatten();
            let guess = guesses.find(|growth| works(growth, growth.count() as i64 + 1));
            input = guess.as_ref().and_then(raise).unwrap_or(input);
        }
        let sizes = maker.and_then(|maker| maker.sizes_in(&input));
        let test = Test::new("grown", &*input, Kind::Large).made_up(Timing::IfTheReferenceHasRoom);
        (input != example).then(|| sizes.iter().fold(test, |test, sizes| test.reaching(sizes)))
    }
}
