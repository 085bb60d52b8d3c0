//! The inputs that a validator gives, once it has been studied.

use floodline_problem::Size as InputSize;
use floodline_problem::generate::Rng;
use floodline_problem::planning::{self, Test, Timing};
use itertools::Itertools;

use super::Learnt;
use super::passes::{FUEL, Kind, Pass, Passes};
use super::plan::{ALL, Plan, Size, Way};
use super::repair::{redraw, repair};
use super::scaling::{SMALL, as_large_as_legal, one_case, to_the_bounds};
use super::shapes::{self, Shape};
use super::study::{Bound, Dial};

#[derive(Clone, Copy)]
pub enum Large {
    /// It finds how large one case can be, and so comes first.
    Random,
    Shaped(&'static Shape),
    /// One size, by its place among them, at its bound, and the others tiny.
    Thin(usize),
    /// As many cases as are allowed. The first is as large as can be, and the others are tiny.
    Cases,
}

impl Large {
    pub fn all() -> impl Iterator<Item = Self> {
        let (shaped, thin) = (shapes::OTHERS.iter().map(Self::Shaped), (0..3).map(Self::Thin));
        itertools::chain!([Self::Random], shaped, thin, [Self::Cases])
    }
}

pub struct Maker<'a> {
    pub(super) learnt: &'a Learnt,
    pub(super) passes: Passes<'a>,
}

impl Maker<'_> {
    /// `None` where there is no such input, or none was found.
    pub fn large_test(&self, which: Large, seed: u64) -> Option<Test> {
        let (small, _) = self.learnt.small.as_ref()?;
        let (name, pass) = match which {
            Large::Random => (shapes::RANDOM.name.to_owned(), self.random(seed)?),
            Large::Shaped(shape) => (shape.name.to_owned(), self.shaped(shape, seed)?),
            Large::Thin(at) => self.thin(at, &small.clone().reseeded(seed))?,
            Large::Cases => ("cases".to_owned(), self.many_cases(small.clone().reseeded(seed))?),
        };
        let has_cases = matches!(which, Large::Cases);
        let is_full = self.sizes(&pass, has_cases).iter().all(InputSize::is_reached);
        let name = format!("{}-{name}", if is_full { "full" } else { "large" });
        let timing = if has_cases { Timing::Never } else { Timing::IfTheReferenceHasRoom };
        let sizes = self.sizes(&pass, false);
        Some(Test::new(name, pass.text, planning::Kind::Large).made_up(timing).reaching(&sizes))
    }

    fn random(&self, seed: u64) -> Option<Pass> {
        let (Learnt { study, small, full }, passes) = (self.learnt, &self.passes);
        let (small, small_pass) = small.as_ref()?;
        let high = shapes::RANDOM.apply(study, small, small_pass, passes).reseeded(seed);
        let is_changed = high.recipes.values().any(|recipe| recipe.way == Way::High);
        let mut plans = [&high].into_iter().chain(is_changed.then_some(small));
        let (plan, pass) = plans.find_map(|plan| to_the_bounds(study, plan, passes)).unzip();
        full.get_or_init(|| plan);
        passes.refuel(FUEL);
        let size = |dial: &Dial, cap| one_case(Size::of(cap, 3))(dial);
        pass.or_else(|| as_large_as_legal(study, small, passes, size))
    }

    /// With the sizes that the random input has.
    fn shaped(&self, shape: &Shape, seed: u64) -> Option<Pass> {
        let (Learnt { study, small, full }, passes) = (self.learnt, &self.passes);
        let ((small, small_pass), full) = (small.as_ref()?, full.get()?.as_ref()?);
        let shaped = shape.apply(study, small, small_pass, passes).reseeded(seed);
        let size = |dial: &Dial| match full.recipes[&dial.key].size {
            Some(size) if !dial.counts_cases => shape.inner_sizes(size),
            _ => Size::exactly(1),
        };
        passes.refuel(FUEL / 4);
        redraw(&mut study.scaled(&shaped, size), passes)
    }

    /// Also gives its name.
    fn thin(&self, at: usize, small: &Plan) -> Option<(String, Pass)> {
        let study = &self.learnt.study;
        let own = study.dials.iter().filter(|dial| !dial.counts_cases).collect_vec();
        let long = own.get(at).filter(|_| own.len() > 1)?;
        let size = |dial: &Dial, cap| match dial.key == long.key {
            true => Size::of(cap, 3),
            false => one_case(Size::of(2, 1))(dial),
        };
        self.passes.refuel(FUEL / 4);
        let pass = as_large_as_legal(study, small, &self.passes, size)?;
        Some((format!("only-{}-{}", at + 1, long.name), pass))
    }

    fn many_cases(&self, small: Plan) -> Option<Pass> {
        let (study, passes) = (&self.learnt.study, &self.passes);
        study.dials.iter().find(|dial| dial.counts_cases)?;
        let scaled = |plan: &Plan, (cases, size): (Size, Size)| {
            study.scaled(plan, |dial| if dial.counts_cases { cases } else { size })
        };
        // What holds in one case by luck needs a recipe to hold in many.
        let (all, tiny) = (Size::exactly(ALL), Size::exactly(5));
        let mut some = scaled(&small, (Size::exactly(SMALL), tiny));
        passes.refuel(FUEL / 2);
        repair(study, &mut some, passes)?;
        let half = Size { percent: 50, ..Size::of(ALL, 1) };
        let tries = [(all, Size::of(ALL, 3)), (half, half), (all, Size::of(3, 2)), (all, tiny)];
        tries.into_iter().find_map(|sizes| {
            passes.refuel(FUEL / 3);
            redraw(&mut scaled(&some, sizes), passes)
        })
    }

    /// An input whose sizes are about `size`, in the shape that the seed picks.
    pub fn input(&self, size: usize, seed: u64) -> Option<String> {
        let (Learnt { study, small, .. }, passes) = (self.learnt, &self.passes);
        let ((small, small_pass), mut rng) = (small.as_ref()?, Rng::new(seed));
        let shape = shapes::OTHERS.get(rng.below(3 * shapes::OTHERS.len())).filter(|_| seed > 0);
        passes.refuel(FUEL / 4);
        let plan =
            shape.map_or_else(|| small.clone(), |it| it.apply(study, small, small_pass, passes));
        let (size, cases) = (size as i64, 1 + rng.below(2) as i64);
        let sized = |dial: &Dial| {
            if dial.counts_cases { Size::exactly(cases) } else { Size::of(size, size - 1) }
        };
        let mut plan = Plan { seed: rng.bits() as u32, ..study.scaled(&plan, sized) };
        redraw(&mut plan, passes).map(|pass| pass.text)
    }

    /// Those of one case, each at the greatest that it is in the input. `None` if that is not legal.
    pub fn sizes_in(&self, input: &str) -> Option<Vec<InputSize>> {
        Some(self.sizes(&self.passes.read(input)?, false))
    }

    /// The greatest bound of a size of one case.
    pub fn greatest_bound(&self) -> Option<usize> {
        let sizes = self.sizes(&self.learnt.small.as_ref()?.1, false);
        sizes.iter().map(|size| size.bound.try_into().unwrap_or(usize::MAX)).max()
    }

    fn sizes(&self, pass: &Pass, with_cases: bool) -> Vec<InputSize> {
        let study = &self.learnt.study;
        let size = |dial: &Dial| {
            let site = pass.site(dial.key);
            let bound = match dial.bound {
                Bound::Stated => site.map_or(ALL, |site| site.most),
                Bound::Found(most) => most,
                Bound::Unknown(_) => return None,
            };
            let value =
                site.map_or(0, |it| if dial.is_rounds { it.calls as i64 - 1 } else { it.greatest });
            Some(InputSize { name: dial.name.clone(), value: value.into(), bound: bound.into() })
        };
        let dials = study.dials.iter().filter(|dial| with_cases || !dial.counts_cases);
        let mut sizes = dials.filter_map(size).collect_vec();
        // Where nothing is counted, the work grows with the numbers themselves.
        if study.dials.iter().all(|dial| dial.counts_cases) {
            let numbers = pass.sites.iter().filter(|site| {
                site.kind == Kind::Number
                    && study.dials.iter().all(|it| it.key != site.key || it.is_rounds)
            });
            sizes.extend(numbers.max_by_key(|site| (site.most, site.greatest)).map(|site| {
                InputSize {
                    name: site.name.clone(),
                    value: site.greatest.into(),
                    bound: site.most.into(),
                }
            }));
        }
        sizes
    }
}
