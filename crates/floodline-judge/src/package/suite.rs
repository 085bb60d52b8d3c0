//! A package's tests: the small fixed and generated ones, shortest first, and then the large ones.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use floodline_base::words::{Text, counted, say};
use floodline_base::{Failure, Result};
use floodline_problem::{Answer, Answers, Batches, Dropped, Sizes, Test, Tests, parallel};

use super::{Contents, Fixed, LIGHT_BYTES};
use crate::helper::Helper;

const ROUNDS: usize = 4;
const SEEDS_IN_ROUND: usize = 100;
/// A round with slow generators ends early.
const ROUND_TIME: Duration = Duration::from_secs(3);
/// Between batches, the judge can say that it is late.
const BATCH: usize = 20;

pub struct PackageTests {
    contents: Arc<Contents>,
    families: Vec<String>,
}

impl PackageTests {
    pub fn new(contents: Arc<Contents>) -> Self {
        Self { families: contents.generators.iter().map(Helper::name).collect(), contents }
    }
}

impl Tests for PackageTests {
    fn suite<'a>(&'a self, seed: u64, answers: &'a Answers) -> Result<Box<dyn Batches + 'a>> {
        answers.solver.prepare(&|_| ())?;
        let Contents { fixed, generators, single_generators, .. } = &*self.contents;
        let (small, large) = fixed.split_at(fixed.partition_point(|it| it.bytes <= LIGHT_BYTES));
        let mut queue = Queue {
            contents: &self.contents,
            next_seed: seed.wrapping_mul((ROUNDS * SEEDS_IN_ROUND) as u64),
            rounds_left: if generators.is_empty() { 0 } else { ROUNDS },
            waiting: VecDeque::new(),
            large,
            single_generators,
            seen: HashSet::new(),
            unmade: Vec::new(),
        };
        for fixed in small {
            queue.offer(queue.read(fixed)?, Origin::Fixed);
        }
        queue.generate_round()?;
        Ok(Box::new(queue))
    }

    fn families(&self) -> Vec<&str> {
        self.families.iter().map(String::as_str).collect()
    }

    fn sizes(&self) -> Option<Sizes> {
        None
    }

    fn generate(&self, family: usize, _: usize, seed: u64) -> Result<String> {
        let generator = self.contents.generators.get(family).ok_or_else(|| {
            Failure::new(say!("the package has no generator", "패키지에 generator가 없습니다"))
                .help(say!(
                    "--suite DIR writes its fixed tests",
                    "고정된 테스트는 --suite DIR로 저장할 수 있습니다"
                ))
        })?;
        let input = ended(generator.output(&[seed.to_string().into()], "")?.known()?);
        let help = say!("try another --seed", "--seed를 바꿔 보세요");
        let refusal = self.contents.validators.refusal(&input)?;
        refusal.map_or(Ok(input), |refusal| Err(Failure::new(refusal).help(help)))
    }

    fn untried(&self, largest: usize) -> Option<Text> {
        let Contents { fixed, generators, has_jurys_data, .. } = &*self.contents;
        let (count, tests) = (fixed.len(), counted(fixed.len(), "fixed test"));
        if *has_jurys_data && fixed.iter().any(|test| !test.is_sample) {
            return None;
        }
        let cause = match generators.is_empty() {
            true => say!(
                "the package has no generator, only {tests}",
                "패키지에 generator가 없고 고정 테스트 {count}개뿐이라"
            ),
            false => say!(
                "the package's generators make small inputs",
                "패키지의 generator는 작은 입력만 만들기 때문에"
            ),
        };
        Some(if largest as u64 <= LIGHT_BYTES {
            say!(
                "speed and size were not tried: {cause}, and the longest had {largest} bytes",
                "{cause} 속도와 큰 입력은 시험하지 못했습니다. 가장 긴 입력은 {largest}바이트입니다",
                cause
            )
        } else {
            say!(
                "speed and size were not tried in full: {cause}, though one had {largest} bytes",
                "{cause} 속도와 큰 입력은 충분히 시험하지 못했습니다. 가장 긴 입력은 \
                 {largest}바이트입니다",
                cause
            )
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Fixed,
    Generated,
}

struct Queue<'a> {
    contents: &'a Contents,
    next_seed: u64,
    rounds_left: usize,
    waiting: VecDeque<(Test, Origin)>,
    large: &'a [Fixed],
    single_generators: &'a [Helper],
    seen: HashSet<String>,
    unmade: Vec<Dropped>,
}

impl Queue<'_> {
    fn read(&self, fixed: &Fixed) -> Result<Test> {
        let input = match self.contents.has_jurys_data {
            true => fixed.input()?,
            false => self.contents.validators.tidied(fixed.input()?)?,
        };
        Ok(test(fixed.name.clone(), input))
    }

    fn offer(&mut self, test: Test, origin: Origin) {
        if self.seen.insert(test.input.clone()) {
            self.waiting.push_back((test, origin));
        }
    }

    fn made(&mut self, name: String, output: Answer) -> Option<Test> {
        match output {
            Answer::Known(input) => return Some(test(name, ended(input))),
            Answer::Dropped(dropped) => self.unmade.push(dropped),
        }
        None
    }

    fn generate_round(&mut self) -> Result<()> {
        let Some(rounds_left) = self.rounds_left.checked_sub(1) else { return Ok(()) };
        let (generators, start) = (&self.contents.generators, Instant::now());
        let outputs = parallel::map_all(SEEDS_IN_ROUND, |turn| {
            // From 1, and within what every generator can read as an `int`.
            let seed = self.next_seed.wrapping_add(turn as u64) % i32::MAX as u64 + 1;
            let generator = &generators[seed as usize % generators.len()];
            (turn < generators.len() || start.elapsed() < ROUND_TIME).then(|| {
                let name = format!("{}-{seed}", generator.name());
                generator.output(&[seed.to_string().into()], "").map(|output| (name, output))
            })
        });
        self.next_seed = self.next_seed.wrapping_add(SEEDS_IN_ROUND as u64);
        let before = self.waiting.len();
        for outcome in outputs.into_iter().flatten() {
            let (name, output) = outcome?;
            if let Some(test) = self.made(name, output) {
                self.offer(test, Origin::Generated);
            }
        }
        self.rounds_left = if self.waiting.len() > before { rounds_left } else { 0 };
        self.waiting.make_contiguous().sort_by_key(|(test, _)| test.input.len());
        Ok(())
    }
}

impl Batches for Queue<'_> {
    fn next_batch(&mut self, is_late: bool) -> Result<Option<Vec<Test>>> {
        if is_late {
            self.rounds_left = 0;
            self.waiting.retain(|(_, origin)| *origin == Origin::Fixed);
        }
        if self.waiting.is_empty() {
            self.generate_round()?;
        }
        if !self.waiting.is_empty() {
            let batch = self.waiting.drain(..BATCH.min(self.waiting.len()));
            return Ok(Some(batch.map(|(test, _)| test).collect()));
        }
        if let Some(fixed) = self.large.split_off_first() {
            return Ok(Some(vec![self.read(fixed)?]));
        }
        let Some(generator) = self.single_generators.split_off_first() else { return Ok(None) };
        Ok(Some(self.made(generator.name(), generator.output(&[], "")?).into_iter().collect()))
    }

    fn left(&self) -> usize {
        let generated = self.rounds_left * SEEDS_IN_ROUND;
        self.waiting.len() + generated + self.large.len() + self.single_generators.len()
    }

    fn unmade(&self) -> &[Dropped] {
        &self.unmade
    }
}

fn test(name: String, input: String) -> Test {
    Test { name, timed: input.len() as u64 > LIGHT_BYTES, input }
}

/// With the line feed that some generators leave off.
fn ended(input: String) -> String {
    if input.ends_with('\n') { input } else { input + "\n" }
}
