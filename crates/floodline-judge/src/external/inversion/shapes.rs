//! One random input at the bounds is not enough: a program may be slow only on equal values, or
//! recurse too deeply only on a path.

use super::passes::{Kind, Pass, Passes, Site};
use super::plan::{Plan, Recipe, Size, Way};
use super::repair::redraw;
use super::study::Study;

/// How each kind of site is drawn, as far as the `ensure`s allow.
pub struct Shape {
    pub name: &'static str,
    /// A number that occurs once.
    lone: Way,
    run: Way,
    edges: Option<Way>,
}

pub const RANDOM: Shape = Shape { name: "random", lone: Way::High, run: Way::Random, edges: None };

pub const OTHERS: &[Shape] = &[
    Shape { name: "greatest", lone: Way::Most, run: Way::Most, edges: Some(Way::Star) },
    Shape { name: "rising", lone: Way::Random, run: Way::Rising, edges: Some(Way::Path) },
    Shape { name: "least", lone: Way::Small, run: Way::Least, edges: None },
];

impl Shape {
    /// Where there is room for many inner sizes, the greatest input has them all at their bound.
    pub fn inner_sizes(&self, size: Size) -> Size {
        let is_filled = self.run == Way::Most && size.rest > size.first / 2;
        if is_filled { Size { rest: size.first, ..size } } else { size }
    }

    /// `small` has given the clean pass `now`. Each change is tried alone, at that size.
    pub fn apply(&self, study: &Study, small: &Plan, now: &Pass, passes: &Passes<'_>) -> Plan {
        let (mut plan, mut is_other_end) = (small.clone(), false);
        for (at, site) in now.sites.iter().enumerate() {
            let old = plan.recipe(site.key).clone();
            let is_index = |site: &Site| study.indices.contains(&site.key);
            let starts_an_edge = !is_other_end
                && (old.way == Way::Tree
                    || (is_index(site)
                        && now
                            .sites
                            .get(at + 1)
                            .is_some_and(|it| is_index(it) && it.calls == site.calls)));
            let way = match (std::mem::replace(&mut is_other_end, starts_an_edge), site.kind) {
                (true, _) | (_, Kind::End) => None,
                (_, Kind::Number) if old.size.is_some() => None,
                _ if starts_an_edge => self.edges,
                (_, Kind::Number) if site.calls == 1 => Some(self.lone),
                _ => Some(self.run).filter(|way| {
                    *way != Way::Random && ![Way::Joined, Way::Echo].contains(&old.way)
                }),
            };
            let Some(way) = way else { continue };
            let mut changed = plan.with(site.key, Recipe { way, ..old });
            let pass = passes.make(&mut changed, usize::MAX);
            // Where most lines fail, drawing them again would only undo the change.
            let is_near = pass.breaches().count() <= 3 && site.calls > 1;
            if pass.is_clean() || (is_near && redraw(&mut changed, passes).is_some()) {
                plan = changed;
            }
        }
        plan
    }
}
