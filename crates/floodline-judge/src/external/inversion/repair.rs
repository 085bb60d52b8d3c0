//! Changes a plan until no `ensure` fails. It does not know what they say, so it tries other recipes
//! for one site after another, and keeps each that leaves fewer failures.

use itertools::Itertools;

use super::options;
use super::passes::{Breach, Kind, Pass, Passes, Site};
use super::plan::{Plan, Recipe, Relation, Size, Way};
use super::study::Study;

/// A pass of more values is too slow to try many recipes on.
const CHEAP_VALUES: usize = 20_000;
/// Enough to tell a better plan from a worse one.
const FAILURES_COMPARED: usize = 400;

type Options = fn(&Study, &Site, &Recipe) -> Vec<Recipe>;

/// Gives a clean pass. The plan is changed even where there is none.
pub fn repair(study: &Study, plan: &mut Plan, passes: &Passes<'_>) -> Option<Pass> {
    let mut pass = passes.make(plan, FAILURES_COMPARED);
    while !pass.is_clean() {
        let first: &[Options] = &[options::related, options::edges, options::varied];
        // What fails late, and only at full size, is a total as a rule.
        let [first, last] = match pass.values > CHEAP_VALUES && !pass.is_stopped {
            true => [&[options::plain as Options], first],
            false => [first, &[options::plain as Options]],
        };
        let by = |all: &[Options], plan: &mut Plan| {
            all.iter().find_map(|it| improve(study, plan, &pass, *it, passes))
        };
        pass = by(first, plan)
            .or_else(|| redraw(plan, passes))
            .or_else(|| by(last, plan))
            .or_else(|| {
                *plan = options::as_in_the_examples(study, plan);
                redraw(plan, passes)
            })?;
    }
    Some(pass)
}

/// Among a few values, chance keeps them all different. So where equal ones are refused, that gets a
/// recipe now, while it is cheap.
pub fn forestall_repeats(plan: &mut Plan, now: &Pass, passes: &Passes<'_>) {
    for site in now.sites.iter().filter(|site| site.calls > 5) {
        let old = plan.recipe(site.key).clone();
        let unique = match site.kind {
            _ if old.way != Way::Random || !old.words.is_empty() => continue,
            Kind::Number if old.size.is_none() && old.symbols.is_empty() && site.most > 20 => {
                Recipe { way: Way::Distinct, ..old.clone() }
            }
            Kind::Word if old.relation == Relation::None => {
                Recipe { relation: Relation::NewLine, ..old.clone() }
            }
            _ => continue,
        };
        let pass_with = |recipe| passes.make(&mut plan.with(site.key, recipe), FAILURES_COMPARED);
        let size = old.size.map(|_| Size::exactly(2));
        let equal = pass_with(Recipe { way: Way::Most, size, ..old });
        if 2 * equal.breaches().count() > site.calls && pass_with(unique.clone()).is_clean() {
            *plan.recipe(site.key) = unique;
        }
    }
}

/// Draws the faulty lines again, for as long as that helps.
pub fn redraw(plan: &mut Plan, passes: &Passes<'_>) -> Option<Pass> {
    let (mut changed, mut fewest, mut in_vain) = (plan.clone(), usize::MAX, 0);
    loop {
        let pass = passes.make(&mut changed, usize::MAX);
        if pass.is_clean() {
            *plan = changed;
            return Some(pass);
        }
        let lines = pass.breaches().map(|breach| breach.input_line).dedup().collect_vec();
        in_vain = if lines.len() * 8 < fewest.saturating_mul(7) { 0 } else { in_vain + 1 };
        fewest = fewest.min(lines.len());
        let patience = match pass.values {
            ..100 => 30,
            100..CHEAP_VALUES => 10,
            _ => 2,
        };
        if in_vain >= patience || lines.is_empty() || pass.is_too_large {
            return None;
        }
        lines.iter().for_each(|line| *changed.redraws.entry(*line).or_default() += 1);
        // A check of the whole input is blamed on its last line, which alone cannot mend it.
        if lines.len() == 1 && in_vain % 3 == 2 {
            changed.seed = changed.seed.wrapping_add(1);
            fewest = fewest.min(1);
        }
    }
}

/// The first change of one recipe that is clearly for the better.
fn improve(
    study: &Study,
    plan: &mut Plan,
    now: &Pass,
    options: Options,
    passes: &Passes<'_>,
) -> Option<Pass> {
    // The site that was read last before the failure, those before it, and then the others.
    let last = now.breaches().next().map(|breach| breach.last_read);
    let count = now.sites.iter().position(|site| Some(site.key) == last).map_or(0, |at| at + 1);
    let (before, after) = now.sites.split_at(count);
    for site in before.iter().rev().chain(after) {
        let old = plan.recipe(site.key).clone();
        // Fewer edges break fewer rules. A size is to blame only for what fails beside it.
        let is_beside =
            |breach: Breach| now.site(breach.last_read).is_some_and(|it| it.calls == site.calls);
        if site.kind == Kind::Number && old.size.is_some() && !now.breaches().any(is_beside) {
            continue;
        }
        for recipe in options(study, site, &old).into_iter().filter(|recipe| *recipe != old) {
            let mut changed = plan.with(site.key, recipe);
            let pass = passes.make(&mut changed, FAILURES_COMPARED);
            // What works by luck among a few values would not work at full size.
            let other = Plan { seed: !changed.seed, ..changed.clone() };
            let holds_again = || {
                pass.values > CHEAP_VALUES
                    || is_better(&passes.make(&mut other.clone(), FAILURES_COMPARED), now)
            };
            if is_better(&pass, now) && holds_again() {
                *plan = changed;
                return Some(pass);
            }
        }
    }
    None
}

/// Chance alone changes the number of failures a little, so that must halve.
fn is_better(pass: &Pass, than: &Pass) -> bool {
    let kinds = |pass: &Pass| pass.breaches().map(|breach| breach.source_line).unique().count();
    let count = |pass: &Pass| pass.breaches().count();
    match (pass.is_stopped, than.is_stopped) {
        _ if pass.is_too_large || pass.sites.is_empty() => false,
        // An input that has next to nothing in it breaks no rule.
        _ if 8 * pass.values < than.values && !than.is_too_large => false,
        (true, true) => {
            kinds(pass) <= kinds(than)
                && (pass.values > 2 * than.values || kinds(pass) < kinds(than))
        }
        (false, false) => {
            kinds(pass) < kinds(than)
                || (kinds(pass) == kinds(than) && 2 * count(pass) + 4 <= count(than))
        }
        (is_stopped, _) => !is_stopped,
    }
}
