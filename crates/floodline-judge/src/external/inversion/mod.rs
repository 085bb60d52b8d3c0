//! Turns a package's validator into a generator of inputs at its bounds.
//!
//! A testlib validator is a description already: `inf.readInt(1, 200000, "N")` states a bound. Built
//! against the header in `testlib/`, each such call chooses a value and prints it.
//!
//! ```text
//! examples   read the package's own inputs, to see each call's words, symbols and closing lines
//! study      find out which values are sizes
//! repair     at a small size, try recipes until no `ensure` fails: distinct, a tree, a map…
//! scaling    raise the sizes to their bounds
//! shapes     make that input again with equal values, with rising ones, as a path, as a star
//! ```
//!
//! The real validator still has the last word on each input.

mod examples;
mod options;
mod passes;
mod plan;
mod repair;
mod scaling;
mod shapes;
mod study;

use std::sync::OnceLock;

use floodline_base::Result;
use floodline_base::building::BuildSettings;
use floodline_problem::Size as NamedSize;
use floodline_problem::generate::Rng;
use floodline_problem::planning::{Kind as TestKind, Test, Timing};
use itertools::Itertools;

use self::examples::Examples;
use self::passes::{FUEL, Kind, Pass, Passes};
use self::plan::{ALL, Plan, Size, Way};
use self::repair::{forestall_repeats, redraw, repair};
pub use self::scaling::greatest;
use self::scaling::{SMALL, as_large_as_legal, one_case};
use self::study::{Bound, Dial, Study};
use super::{Helper, HelperSource};

const LIBRARY: &[(&str, &str)] = &[
    ("testlib.h", include_str!("testlib/testlib.h")),
    ("floodline_testlib.cpp", include_str!("testlib/floodline_testlib.cpp")),
    ("floodline_maker.hpp", include_str!("testlib/floodline_maker.hpp")),
    ("floodline_pattern.hpp", include_str!("testlib/floodline_pattern.hpp")),
    ("floodline_plan.hpp", include_str!("testlib/floodline_plan.hpp")),
    ("floodline_recorder.hpp", include_str!("testlib/floodline_recorder.hpp")),
    ("floodline_run.hpp", include_str!("testlib/floodline_run.hpp")),
    ("floodline_source.hpp", include_str!("testlib/floodline_source.hpp")),
];

/// How many sizes get an input in which only they are large.
const MOST_THIN: usize = 3;
/// [`Inversion::large_test`] takes the numbers below this.
pub const LARGE_TESTS: usize = 1 + shapes::OTHERS.len() + MOST_THIN + 1;

pub struct Inversion {
    helper: Helper,
    learnt: OnceLock<Option<Learnt>>,
}

struct Learnt {
    study: Study,
    /// It works at a small size, and gave this pass there.
    small: Option<(Plan, Pass)>,
    /// The same at the bounds.
    full: OnceLock<Option<Plan>>,
}

/// An inversion that is ready to make inputs.
pub struct Maker<'a> {
    learnt: &'a Learnt,
    passes: Passes<'a>,
}

impl Inversion {
    pub fn of(validator: HelperSource) -> Self {
        let build = validator.build;
        let build = Box::new(|settings| build(BuildSettings { library: LIBRARY, ..settings }));
        Self { helper: Helper::tool(HelperSource { build, ..validator }), learnt: OnceLock::new() }
    }

    /// `None` if the validator uses more of testlib than our header has, or cannot be followed.
    pub fn maker<'a>(
        &'a self,
        examples: impl FnOnce() -> Result<Vec<String>>,
        is_late: &'a dyn Fn() -> bool,
    ) -> Option<Maker<'a>> {
        let passes = Passes::new(&self.helper, FUEL, is_late);
        if self.learnt.get().is_none() {
            let learnt =
                self.helper.harness().ok().and_then(|_| Learnt::from(&examples().ok()?, &passes));
            // What the budget has cut short is not kept for the next program.
            (!is_late()).then(|| self.learnt.set(learnt));
        }
        passes.refuel(FUEL);
        Some(Maker { learnt: self.learnt.get()?.as_ref()?, passes })
    }
}

impl Learnt {
    fn from(examples: &[String], passes: &Passes<'_>) -> Option<Self> {
        let (mut study, first) = Study::of(Examples::read(examples, passes), passes)?;
        let works_at = |size| {
            passes.refuel(FUEL / 2);
            let mut plan = study.scaled(&first, one_case(Size::of(size, size - 1)));
            let pass = repair(&study, &mut plan, passes)?;
            forestall_repeats(&mut plan, &pass, passes);
            Some(plan)
        };
        let small = [SMALL, SMALL / 4].into_iter().find_map(works_at).and_then(|mut plan| {
            passes.refuel(FUEL);
            scaling::find_bounds(&mut study, &mut plan, passes);
            passes.refuel(FUEL);
            let pass = redraw(&mut plan, passes)?;
            Some((plan, pass))
        });
        Some(Self { study, small, full: OnceLock::new() })
    }
}

impl Maker<'_> {
    /// `None` where there is no such input, or none was found.
    pub fn large_test(&self, number: usize, seed: u64) -> Option<Test> {
        let (Learnt { study, small, full }, passes) = (self.learnt, &self.passes);
        let (small, small_pass) = small.as_ref()?;
        let reseeded = |plan: Plan| Plan { seed: plan.seed.wrapping_add(seed as u32), ..plan };
        let own = study.dials.iter().filter(|dial| !dial.counts_cases).collect_vec();
        let thin_name;
        let (name, pass) = match number.checked_sub(1 + shapes::OTHERS.len()) {
            None if number == 0 => {
                let high = shapes::RANDOM.apply(study, small, small_pass, passes);
                let at_bounds = |plan: &Plan| scaling::to_the_bounds(study, plan, passes);
                let is_changed = high.recipes.values().any(|recipe| recipe.way == Way::High);
                let found = at_bounds(&reseeded(high));
                let (plan, pass) = found.or_else(|| is_changed.then(|| at_bounds(small))?).unzip();
                full.get_or_init(|| plan);
                passes.refuel(FUEL);
                let size = |dial: &Dial, cap| one_case(Size::of(cap, 3))(dial);
                (
                    shapes::RANDOM.name,
                    pass.or_else(|| as_large_as_legal(study, small, passes, size))?,
                )
            }
            None => {
                let (shape, full) = (&shapes::OTHERS[number - 1], full.get()?.as_ref()?);
                let shaped = reseeded(shape.apply(study, small, small_pass, passes));
                let size =
                    |dial: &Dial| match full.recipes[&dial.key].size.filter(|_| !dial.counts_cases)
                    {
                        Some(size) if number == 1 && size.rest > size.first / 2 => {
                            Size { rest: size.first, ..size }
                        }
                        size => size.unwrap_or(Size::exactly(1)),
                    };
                passes.refuel(FUEL / 4);
                (shape.name, redraw(&mut study.scaled(&shaped, size), passes)?)
            }
            Some(MOST_THIN) => return self.many_cases(&reseeded(small.clone())),
            Some(thin) => {
                let long = own.get(thin).filter(|_| own.len() > 1)?;
                thin_name = format!("only-{}-{}", thin + 1, long.name);
                let size = |dial: &Dial, cap| {
                    if dial.key == long.key {
                        Size::of(cap, 3)
                    } else {
                        one_case(Size::of(2, 1))(dial)
                    }
                };
                passes.refuel(FUEL / 4);
                (&*thin_name, as_large_as_legal(study, &reseeded(small.clone()), passes, size)?)
            }
        };
        Some(self.test(name, pass, Timing::IfTheReferenceHasRoom))
    }

    /// As many cases as are allowed. The first is as large as can be, and the others are tiny.
    fn many_cases(&self, small: &Plan) -> Option<Test> {
        let (study, passes) = (&self.learnt.study, &self.passes);
        study.dials.iter().find(|dial| dial.counts_cases)?;
        let mut small = small.clone();
        let mut at = |cases, size: Size| {
            passes.refuel(FUEL / 2);
            small = study.scaled(&small, |dial| if dial.counts_cases { cases } else { size });
            repair(study, &mut small, passes)
        };
        // What holds in one case by luck needs a recipe to hold in many.
        at(Size::exactly(SMALL), Size::exactly(5))?;
        let (all, half) = (Size::exactly(ALL), Size { percent: 50, ..Size::of(ALL, 1) });
        let mut tries =
            [(all, Size::of(ALL, 3)), (half, half), (all, Size::of(3, 2)), (all, Size::exactly(5))]
                .into_iter();
        let pass = tries.find_map(|(cases, size)| {
            passes.refuel(FUEL / 3);
            redraw(
                &mut study.scaled(&small, |dial| if dial.counts_cases { cases } else { size }),
                passes,
            )
        });
        Some(self.test("cases", pass?, Timing::Never))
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
    pub fn sizes_in(&self, input: &str) -> Option<Vec<NamedSize>> {
        Some(self.sizes(&self.passes.read(input)?, false))
    }

    /// The greatest bound of a size of one case.
    pub fn greatest_bound(&self) -> Option<usize> {
        let sizes = self.sizes(&self.learnt.small.as_ref()?.1, false);
        sizes.iter().map(|size| size.bound.try_into().unwrap_or(usize::MAX)).max()
    }

    fn test(&self, shape: &str, pass: Pass, timing: Timing) -> Test {
        let sizes = self.sizes(&pass, false);
        let is_full = self.sizes(&pass, timing == Timing::Never).iter().all(NamedSize::is_reached);
        let name = format!("{}-{shape}", if is_full { "full" } else { "large" });
        Test::new(name, pass.text, TestKind::Large).made_up(timing).reaching(&sizes)
    }

    fn sizes(&self, pass: &Pass, with_cases: bool) -> Vec<NamedSize> {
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
            Some(NamedSize { name: dial.name.clone(), value: value.into(), bound: bound.into() })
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
                NamedSize {
                    name: site.name.clone(),
                    value: site.greatest.into(),
                    bound: site.most.into(),
                }
            }));
        }
        sizes
    }
}
