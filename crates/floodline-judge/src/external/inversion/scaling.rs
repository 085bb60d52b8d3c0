//! Takes a plan that works at a small size as near to the bounds as the `ensure`s allow.

use super::options;
use super::passes::{FUEL, Kind, Pass, Passes};
use super::plan::{ALL, Plan, Recipe, Size, Way};
use super::repair::{redraw, repair};
use super::study::{Bound, Dial, Study, UNSTATED};

/// Small enough to try many recipes, and too large for a tree or a permutation to come by luck.
pub const SMALL: i64 = 30;
/// Where a call states no bound and no `ensure` refuses this, there is none.
const FAR: i64 = 1_500_000;
/// Sizes up to the first failure that are this few are the failure's cause.
const HEADER_VALUES: usize = 8;

/// One case, whose sizes are `size`.
pub fn one_case(size: Size) -> impl Fn(&Dial) -> Size {
    move |dial| if dial.counts_cases { Size::exactly(1) } else { size }
}

/// The greatest size from `least` to `most` that works, if `least` does.
pub fn greatest(mut least: i64, most: i64, mut works: impl FnMut(i64) -> bool) -> i64 {
    let mut too_large = most + 1;
    while too_large - least > 1 {
        // Small tries are cheap, so the size only triples until one fails.
        let size =
            if too_large > most { most.min(3 * least.max(1)) } else { least.midpoint(too_large) };
        *(if works(size) { &mut least } else { &mut too_large }) = size;
    }
    least
}

/// Looks for the bounds that only an `ensure` has. A word that was taken whole from the examples
/// becomes a size, if a longer one can be spelt.
pub fn find_bounds(study: &mut Study, plan: &mut Plan, passes: &Passes<'_>) {
    for site in study.sites.clone().iter().filter(|site| site.kind == Kind::Word) {
        let now = plan.recipe(site.key).clone();
        let Some(seen) = study.seen(site.key) else { continue };
        let is_dial = study.dials.iter().any(|dial| dial.key == site.key && !dial.is_rounds);
        let is_fixed = now.link.is_some() || seen.has_keywords() || site.least == site.most;
        if now.words.is_empty()
            || is_dial
            || is_fixed
            || seen.tokens().all(|it| it.contains('.') && it.parse::<f64>().is_ok())
        {
            continue;
        }
        let length = (seen.greatest() + 1).min(site.most);
        let size = Some(Size::of(length, length - 1));
        let spelt = Recipe { words: Vec::new(), way: Way::Random, size, ..now.clone() };
        let joined = Recipe {
            way: Way::Joined,
            size: Some(Size::exactly(site.most.min(3 * length))),
            ..now
        };
        let mut tried = [spelt, joined].map(|recipe| plan.with(site.key, recipe)).into_iter();
        let Some(changed) = tried.find_map(|mut it| redraw(&mut it, passes).map(|_| it)) else {
            continue;
        };
        study.add_dial(site, false);
        if site.most < UNSTATED || find_bound(study, study.dials.len() - 1, &changed, passes) {
            *plan = changed;
        } else {
            study.dials.pop();
        }
    }
    for at in 0..study.dials.len() {
        if let Bound::Unknown(_) = study.dials[at].bound {
            find_bound(study, at, plan, passes);
        }
    }
}

fn find_bound(study: &mut Study, at: usize, plan: &Plan, passes: &Passes<'_>) -> bool {
    let Dial { key, is_rounds, bound: old, .. } = study.dials[at];
    let Bound::Unknown(reached) = old else { return true };
    study.dials[at].bound = Bound::Found(ALL);
    let far = if is_rounds { FAR / 10 } else { FAR };
    let pass_at = |size| {
        let is_it = |dial: &Dial| (dial.key, dial.is_rounds) == (key, is_rounds);
        let sized = |dial: &Dial| {
            if is_it(dial) { Size::of(size, 3) } else { one_case(Size::of(3, 2))(dial) }
        };
        passes.make(&mut study.scaled(plan, sized), 2000)
    };
    // Another `ensure` may fail by chance on the way, so only the one that refuses a huge size counts.
    let (huge, usual) = (pass_at(far), pass_at(reached));
    let mut refusals = huge.breaches().map(|breach| breach.source_line);
    let refusal = refusals.find(|line| usual.breaches().all(|breach| breach.source_line != *line));
    let is_allowed = |line, size| {
        let pass = pass_at(size);
        !pass.sites.is_empty() && pass.breaches().all(|breach| breach.source_line != line)
    };
    let found = refusal.map(|line| greatest(reached, far, |size| is_allowed(line, size)));
    study.dials[at].bound = found.map_or(old, Bound::Found);
    found.is_some()
}

/// The plan at its largest, and its clean pass.
pub fn to_the_bounds(study: &Study, small: &Plan, passes: &Passes<'_>) -> Option<(Plan, Pass)> {
    let half = Size { percent: 50, ..Size::of(ALL, 1) };
    let has_inner_sizes = study.dials.iter().any(|dial| study.is_repeated(dial));
    let sizes = [Size::of(ALL, ALL - 1), Size::of(ALL, 3), Size { rest: ALL - 1, ..half }, half];
    sizes.into_iter().filter(|size| has_inner_sizes || size.rest == ALL - 1).find_map(|size| {
        let mut plan = study.scaled(small, one_case(size));
        passes.refuel(FUEL / 2);
        let pass = passes.make(&mut plan, 1);
        let pass = match pass.values {
            _ if pass.is_clean() => pass,
            _ if pass.is_too_large => return None,
            // A size that is refused at once may only have to be odd, or below another.
            ..=HEADER_VALUES => mend_header(study, &mut plan, passes)?,
            _ => redraw(&mut plan, passes).or_else(|| repair(study, &mut plan, passes))?,
        };
        Some((plan, pass))
    })
}

/// Tries the other recipes of the sites before the first failure. Each pass stops at once, or gets past it.
fn mend_header(study: &Study, plan: &mut Plan, passes: &Passes<'_>) -> Option<Pass> {
    let first = passes.make(plan, 1);
    let changes = first.sites.iter().rev().flat_map(|site| {
        let now = &plan.recipes[&site.key];
        let all = [options::related, options::varied, options::plain]
            .into_iter()
            .flat_map(move |options| options(study, site, now));
        all.map(|recipe| plan.with(site.key, recipe))
    });
    let gets_further = |changed: &Plan| {
        let pass = passes.make(&mut changed.clone(), 1);
        pass.is_clean() || pass.values > first.values
    };
    let changed = changes.into_iter().find(gets_further)?;
    *plan = changed;
    repair(study, plan, passes)
}

/// Where the bounds cannot all be reached: the sizes that `is_raised` picks, as great as they can be.
pub fn as_large_as_legal(
    study: &Study,
    small: &Plan,
    passes: &Passes<'_>,
    size: impl Fn(&Dial, i64) -> Size,
) -> Option<Pass> {
    let mut best = None;
    let mut cap = ALL;
    // From the bounds down by halves, since a size that is refused costs least.
    while best.is_none() && cap >= SMALL && !passes.is_spent() {
        let mut plan = study.scaled(small, |dial| size(dial, cap));
        let first = passes.make(&mut plan, 1);
        let is_hopeless = first.is_too_large || first.values <= HEADER_VALUES;
        let sizes = study.dials.iter().filter(|dial| size(dial, cap).first == cap);
        let reached = |dial: &Dial| match dial.is_rounds {
            true => Some(plan.recipes[&dial.key].rounds),
            false => Some(first.site(dial.key)?.greatest),
        };
        cap = sizes.filter_map(reached).max().unwrap_or(0).min(cap)
            / if first.is_too_large { 4 } else { 2 };
        best = if first.is_clean() {
            Some(first)
        } else {
            (!is_hopeless).then(|| redraw(&mut plan, passes)).flatten()
        };
    }
    best
}

impl Study {
    /// Whether one case has several values of it.
    fn is_repeated(&self, dial: &Dial) -> bool {
        let site = self.sites.iter().find(|site| site.key == dial.key);
        !dial.counts_cases && site.is_some_and(|site| site.calls > 1)
    }
}
