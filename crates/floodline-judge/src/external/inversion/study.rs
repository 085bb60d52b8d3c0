//! Finds by experiment which of a validator's values are sizes: those that make it read more, and
//! those that bound many others, as the number of vertices does.

use itertools::Itertools;

use super::examples::{Examples, Seen};
use super::passes::{Kind, Pass, Passes, Site};
use super::plan::{Key, Link, Plan, Recipe, Size};

/// Each number has this value in the experiments, but for the one that is changed.
const USUAL: i64 = 5;
/// A bound from here on is only that of the type.
pub const UNSTATED: i64 = 1_000_000_000;
/// No run of a loop that ends by itself is longer, until its bound is known.
const FEW_ROUNDS: i64 = 3;

pub struct Study {
    pub examples: Examples,
    /// All that are known, those of the experiments first and in their order.
    pub sites: Vec<Site>,
    pub dials: Vec<Dial>,
    /// The sites whose bounds follow a size.
    pub indices: Vec<Key>,
}

/// A size that a plan can set: a number, the length of a word, or the rounds of a loop.
#[derive(Clone)]
pub struct Dial {
    pub key: Key,
    pub name: String,
    pub is_rounds: bool,
    /// It counts separate cases. Few statements bound those, so a validator's bound is often a guess.
    pub counts_cases: bool,
    pub bound: Bound,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    /// The call has it.
    Stated,
    /// An `ensure` has it.
    Found(i64),
    /// There may be none, so the size stays at this, which the package's own inputs reach.
    Unknown(i64),
}

impl Study {
    /// Also gives the first plan to try.
    pub fn of(examples: Examples, passes: &Passes<'_>) -> Option<(Self, Plan)> {
        let recipes = examples.0.iter().map(|(key, seen)| (*key, first_recipe(seen)));
        let mut plan = Plan { recipes: recipes.collect(), ..Plan::default() };
        let (usual_plan, usual) = usual_pass(&examples, &mut plan, passes)?;
        let others = examples.0.values().map(|seen| &seen.site);
        let sites = usual.sites.iter().chain(others).unique_by(|it| it.key).cloned().collect_vec();
        let mut study =
            Self { examples, sites: sites.clone(), dials: Vec::new(), indices: Vec::new() };
        for site in &sites {
            let recipe = plan.recipe(site.key).clone();
            let is_size = match site.kind {
                Kind::Number => study.is_size(site, &usual_plan, &usual, passes),
                Kind::Word => {
                    recipe.link.is_none() && recipe.words.is_empty() && site.least < site.most
                }
                Kind::End => false,
            };
            if is_size {
                study.add_dial(site, false);
                // Its examples say nothing of how large it may be.
                plan.recipe(site.key).symbols.retain(|_| site.kind == Kind::Word);
            }
            if site.kind == Kind::End || !recipe.closing.is_empty() {
                study.add_dial(site, true);
            }
        }
        Some((study, plan))
    }

    pub fn seen(&self, key: Key) -> Option<&Seen> {
        self.examples.0.get(&key)
    }

    fn is_size(&mut self, site: &Site, plan: &Plan, usual: &Pass, passes: &Passes<'_>) -> bool {
        if usual.site(site.key).is_none() || site.least >= site.most && site.calls > 1 {
            return false;
        }
        let at = |size| {
            let size = Some(Size::exactly(site.least.max(0).saturating_add(size)));
            passes.make_small(
                &plan.with(site.key, Recipe { size, ..plan.recipes[&site.key].clone() }),
            )
        };
        let [low, middle, high] = [1, 3, 8].map(at);
        // A command's number may change what follows, but more of it does not bring ever more.
        let grows = low.values < high.values
            && (site.calls == 1 || (low.values + 1..high.values).contains(&middle.values));
        let is_bounded_by_it = |other: &&Site| {
            other.calls > site.calls && low.site(other.key).is_some_and(|it| it.most < other.most)
        };
        let indices = high.sites.iter().filter(is_bounded_by_it).map(|it| it.key).collect_vec();
        self.indices.extend(&indices);
        (grows && !low.is_stopped) || !indices.is_empty()
    }

    pub fn add_dial(&mut self, site: &Site, is_rounds: bool) {
        let seen = self.seen(site.key);
        let is_first = self.sites.first().is_some_and(|first| first.key == site.key);
        let name = site.name.to_lowercase();
        let is_named_so =
            ["t", "tc", "tt"].contains(&&*name) || name.contains("test") || name.contains("case");
        // A size that only bounds other values takes no room, however great it is.
        let is_unstated = site.most
            >= if site.kind == Kind::Word { UNSTATED } else { i32::MAX.into() }
            && (site.kind == Kind::Word || site.least < 0);
        let bound = match is_rounds {
            true => Bound::Unknown(seen.map_or(FEW_ROUNDS, |it| it.most_calls as i64 - 1).max(1)),
            false if is_unstated => Bound::Unknown(seen.map_or(USUAL, Seen::greatest)),
            false => Bound::Stated,
        };
        let name = if site.name.is_empty() {
            format!("#{}", self.dials.len() + 1)
        } else {
            site.name.clone()
        };
        let counts_cases = is_rounds || (is_first && is_named_so && site.kind == Kind::Number);
        self.dials.push(Dial { key: site.key, name, is_rounds, counts_cases, bound });
    }

    /// The plan, with each of its sizes as `size` gives it.
    pub fn scaled(&self, plan: &Plan, size: impl Fn(&Dial) -> Size) -> Plan {
        let mut plan = Plan { redraws: Default::default(), ..plan.clone() };
        for dial in &self.dials {
            let (mut size, recipe) = (size(dial), plan.recipe(dial.key));
            if let Bound::Found(most) | Bound::Unknown(most) = dial.bound {
                let most = most - most / 100 * (100 - size.percent);
                size = Size::of(
                    size.first.min(most),
                    size.rest.min(most - i64::from(size.rest < size.first)),
                );
            }
            match dial.is_rounds {
                true => recipe.rounds = size.first,
                false => recipe.size = Some(size),
            }
        }
        plan
    }
}

/// Where a call says little, its values stay like those of the examples.
fn first_recipe(seen: &Seen) -> Recipe {
    let (site, mut recipe) = (&seen.site, Recipe { rounds: FEW_ROUNDS, ..Recipe::default() });
    match site.kind {
        Kind::Word => {
            recipe.link =
                seen.lengths.last().copied().map(Link::to).filter(|_| site.least < site.most);
            if recipe.link.is_none()
                && (site.is_open || (seen.has_keywords() && site.most >= UNSTATED))
            {
                recipe.words = seen.words();
            }
            recipe.symbols = if site.is_open { seen.symbols() } else { Vec::new() };
        }
        Kind::Number if site.least <= i32::MIN.into() && site.most >= i32::MAX.into() => {
            recipe.symbols = seen.symbols();
        }
        Kind::Number | Kind::End => {}
    }
    recipe
}

/// A pass in which each number is small. `plan` learns how its loops end.
fn usual_pass(examples: &Examples, plan: &mut Plan, passes: &Passes<'_>) -> Option<(Plan, Pass)> {
    let mut sites = examples.0.values().map(|seen| seen.site.clone()).collect_vec();
    loop {
        let mut usual = plan.clone();
        for site in sites.iter().filter(|site| site.kind == Kind::Number) {
            (usual.recipe(site.key).size, usual.recipe(site.key).symbols) =
                (Some(Size::exactly(USUAL)), Vec::new());
        }
        let pass = passes.make_small(&usual);
        let known = sites.len();
        sites =
            sites.into_iter().chain(pass.sites.iter().cloned()).unique_by(|it| it.key).collect();
        if sites.len() > known {
            sites[known..].iter().for_each(|site| plan.recipe(site.key).rounds = FEW_ROUNDS);
            continue;
        }
        if !pass.is_too_large {
            return (!pass.sites.is_empty()).then_some((usual, pass));
        }
        // Some loop waits for its closing line: the outermost of those that have gone round often.
        let (key, closing) = pass.sites.iter().filter(|site| site.calls > 20).find_map(|site| {
            let closing = examples.0.get(&site.key)?.closing()?;
            plan.recipes[&site.key].closing.is_empty().then_some((site.key, closing))
        })?;
        plan.recipe(key).closing.clone_from(closing);
    }
}
