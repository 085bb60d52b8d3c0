//! The tests of a description or a package: the fixed ones, and those that are drawn or generated.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use floodline_problem::planning::{Context, Kind, Need, SMALL_FILE_BYTES, Step, Test, described};
use floodline_problem::{Care, Size, Sizes, Tests};

use super::full_size::FAMILY;
use super::{Contents, External, FixedTest, Helper};

const ROUNDS: u64 = 4;
const SEEDS_IN_ROUND: usize = 100;
/// A round ends early if its generators are slow, or print much.
const ROUND_TIME: Duration = Duration::from_secs(3);
const ROUND_BYTES: usize = 64 << 20;

impl Tests for External {
    fn steps(&self, seed: u64) -> Vec<Step<'_>> {
        let Contents { fixed, generators, single_generators, .. } = &self.contents;
        // A user's own inputs all come first.
        let is_early = |test: &FixedTest| {
            self.description.is_some() || test.input.bytes <= SMALL_FILE_BYTES as u64
        };
        let (early, late) = fixed.split_at(fixed.partition_point(is_early));
        let rounds = (0..ROUNDS).filter(|_| !generators.is_empty());
        itertools::chain!(
            early.iter().filter(|test| test.is_judged).map(|test| self.fixed_step(test)),
            self.description.iter().flat_map(|description| described::steps(description)),
            self.small_steps(seed),
            rounds.map(|round| self.round(seed, round)),
            late.iter().filter(|test| test.is_judged).map(|test| self.fixed_step(test)),
            single_generators.iter().map(single_step),
            self.large_steps(seed),
        )
        .collect()
    }

    fn has_unique_names(&self) -> bool {
        self.description.is_none()
    }

    fn families(&self) -> Vec<String> {
        let drawn = self.description.iter().map(|_| "random".to_owned());
        let inverted = self.contents.inversion.iter().map(|_| FAMILY.to_owned());
        drawn.chain(self.contents.generators.iter().map(Helper::stem)).chain(inverted).collect()
    }

    fn takes_a_size(&self, family: usize) -> bool {
        family >= self.contents.generators.len()
    }

    fn sizes(&self) -> Option<Sizes> {
        self.description.as_deref().map(described::sizes).or_else(|| {
            let most = self.maker(&|| false)?.greatest_bound()?.max(1);
            let (tiny, middle) = (most.min(6), most.min(50));
            Some(Sizes { least: 1, tiny, middle, most, limit: most, is_effort: false })
        })
    }

    fn sizes_in(&self, input: &str) -> Option<Vec<Size>> {
        match &self.description {
            Some(description) => description.sizes_in(input),
            None => self.sizes_by_the_validator(input),
        }
    }

    fn generate(&self, family: usize, size: usize, seed: u64) -> Result<String> {
        if let Some(description) = &self.description {
            return described::generate(description, size, seed);
        }
        let made = || self.maker(&|| false)?.input(size.max(1), seed);
        let input = match self.contents.generators.get(family) {
            Some(it) => it.generate(&[&seed.to_string()], Duration::MAX, Care::Exact)??,
            None => made().ok_or_else(|| no_input(self.contents.inversion.is_some()))?,
        };
        let help = say!("try another --seed", "--seed를 바꿔 보세요");
        let refusal = self.refusal(&input, Care::Exact)?;
        refusal.map_or(Ok(input), |refusal| Err(Failure::new(refusal).help(help)))
    }

    fn untried(&self, largest: usize, short_of: u64) -> Option<Text> {
        let Contents { fixed, generators, single_generators, has_jurys_data, .. } = &self.contents;
        let has_secret_data = *has_jurys_data && fixed.iter().any(|test| !test.is_sample);
        let is_large = |test: &FixedTest| test.input.bytes > SMALL_FILE_BYTES as u64;
        let has_large_tests = largest > SMALL_FILE_BYTES
            && (!single_generators.is_empty() || fixed.iter().any(is_large));
        if self.description.is_some()
            || short_of == 0
            || has_secret_data
            || (has_large_tests && !generators.is_empty())
        {
            return None;
        }
        Some(say!(
            "speed and size were not tried in full: no input near the bounds could be made and \
             answered, and the longest test had {largest} bytes",
            "제한에 가까운 입력을 만들거나 그 정답을 구하지 못해, 속도와 큰 입력은 충분히 시험하지 \
             못했습니다. 가장 긴 테스트는 {largest}바이트입니다"
        ))
    }
}

fn no_input(has_an_inversion: bool) -> Failure {
    let message = match has_an_inversion {
        true => say!(
            "no legal input of this size could be made from the package's validator",
            "패키지의 validator로 이 크기의 올바른 입력을 만들지 못했습니다"
        ),
        false => say!("the package has no generator", "패키지에 generator가 없습니다"),
    };
    Failure::new(message).help(say!(
        "--suite DIR writes the tests that there are",
        "있는 테스트는 --suite DIR로 저장할 수 있습니다"
    ))
}

impl External {
    fn fixed_step<'a>(&'a self, test: &'a FixedTest) -> Step<'a> {
        let make = |_: &mut Context<'_>| {
            Ok(vec![Test::new(&test.name, self.input_of(test)?, Kind::Given)])
        };
        Step::new(1, Need::Always, make)
    }

    /// What the generators print for the next seeds, the shortest first.
    fn round(&self, seed: u64, round: u64) -> Step<'_> {
        let first_seed =
            seed.wrapping_mul(ROUNDS).wrapping_add(round).wrapping_mul(SEEDS_IN_ROUND as u64);
        let make = move |context: &mut Context<'_>| {
            if round > 0 && context.is_exhausted {
                return Ok(Vec::new());
            }
            let (generators, host) = (&self.contents.generators, context.host);
            let patience = patience(context);
            let (deadline, bytes) = (host.now() + ROUND_TIME.min(patience), AtomicUsize::new(0));
            let outputs = host.map_all(SEEDS_IN_ROUND, |turn| {
                // From 1, and within what every generator can read as an `int`.
                let seed = first_seed.wrapping_add(turn as u64) % i32::MAX as u64 + 1;
                let generator = &generators[seed as usize % generators.len()];
                let has_room = host.now() < deadline && bytes.load(Ordering::Relaxed) < ROUND_BYTES;
                (turn < generators.len() || has_room).then(|| {
                    let made = generator.generate(&[&seed.to_string()], patience, Care::Quick)?;
                    bytes.fetch_add(made.as_ref().map_or(0, String::len), Ordering::Relaxed);
                    let name = format!("{}-{seed}", generator.stem());
                    Result::Ok(made.map(|input| test(name, input, Kind::Small)))
                })
            });
            let mut tests = Vec::new();
            for made in outputs.into_iter().flatten() {
                tests.extend(made?.map_err(|dropped| context.unmade.push(dropped)));
            }
            tests.sort_by_key(|test| test.input.len());
            Ok(tests)
        };
        Step::new(SEEDS_IN_ROUND, Need::WhileEarly, make).waiting()
    }
}

fn single_step(generator: &Helper) -> Step<'_> {
    Step::new(1, Need::Always, |context| {
        let made = generator.generate(&[], patience(context), Care::Exact)?;
        let test = made.map(|input| test(generator.stem(), input, Kind::Given));
        Ok(test.map_err(|dropped| context.unmade.push(dropped)).into_iter().collect())
    })
}

/// How long a generator may take, so that one that hangs leaves a budget time to end in.
fn patience(Context { deadline, host, .. }: &Context<'_>) -> Duration {
    const LEAST: Duration = Duration::from_millis(500);
    deadline.map_or(Duration::MAX, |it| LEAST.max(it.saturating_sub(host.now()) / 3))
}

/// Only its length says how much work an input of a package is.
fn test(name: String, input: String, kind: Kind) -> Test {
    let kind = if input.len() > SMALL_FILE_BYTES { Kind::Large } else { kind };
    Test::new(name, input, kind)
}
