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
mod maker;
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

use self::examples::Examples;
pub use self::maker::{Large, Maker};
use self::passes::{FUEL, Pass, Passes};
use self::plan::{Plan, Size};
use self::repair::{forestall_repeats, redraw, repair};
pub use self::scaling::greatest;
use self::scaling::{SMALL, one_case};
use self::study::Study;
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
                self.helper.harness().ok().and_then(|_| Learnt::of(&examples().ok()?, &passes));
            // What the budget has cut short is not kept for the next program.
            if !is_late() {
                self.learnt.get_or_init(|| learnt);
            }
        }
        passes.refuel(FUEL);
        Some(Maker { learnt: self.learnt.get()?.as_ref()?, passes })
    }
}

impl Learnt {
    fn of(examples: &[String], passes: &Passes<'_>) -> Option<Self> {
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
