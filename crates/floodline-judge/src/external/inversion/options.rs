//! The other recipes that a site could have, the likeliest first. Each changes one thing, and stands
//! for one kind of `ensure`.

use itertools::{Itertools, iproduct};

use super::examples::Seen;
use super::passes::{Kind, Site};
use super::plan::{Link, Pin, Plan, Recipe, Relation, Way};
use super::study::Study;

/// With more symbols than this, a site reads numbers or text, and no map.
const MOST_SYMBOLS: usize = 16;

/// Those that ask only how a value stands to the one before it.
pub fn related(_: &Study, site: &Site, now: &Recipe) -> Vec<Recipe> {
    use Relation::{Above, AtLeast, AtMost, Below, Differs};
    let all =
        [Differs, Above, AtLeast, Below, AtMost].into_iter().filter(|_| site.kind == Kind::Number);
    all.map(|relation| Recipe { relation, ..now.clone() }).collect()
}

/// For a number that may be a vertex, as may the next one.
pub fn edges(study: &Study, site: &Site, now: &Recipe) -> Vec<Recipe> {
    let is_alike = |(one, next): (&Site, &Site)| {
        (one.key, one.calls) == (site.key, next.calls)
            && one.most.abs_diff(next.most) <= 1
            && next.kind == Kind::Number
    };
    let is_an_end =
        site.calls > 1 && now.size.is_none() && study.sites.iter().tuple_windows().any(is_alike);
    let ways = [(Way::Tree, false), (Way::Tree, true), (Way::Cycle, false)]
        .into_iter()
        .filter(|_| is_an_end);
    ways.map(|(way, is_turned)| Recipe { way, is_turned, ..now.clone() }).collect()
}

/// The others that leave the input varied.
pub fn varied(study: &Study, site: &Site, now: &Recipe) -> Vec<Recipe> {
    let (seen, mut all) = (study.seen(site.key), Vec::new());
    let (is_run, is_number) = (site.calls > 1 && now.size.is_none(), site.kind == Kind::Number);
    let drawn = |(way, is_turned)| Recipe { way, is_turned, ..now.clone() };
    all.extend((is_number && is_run).then(|| drawn((Way::Distinct, false))));
    all.extend((site.calls > 1).then(|| Recipe { relation: Relation::NewLine, ..now.clone() }));
    if is_number && is_run {
        all.extend(
            [Way::Rising, Way::Falling, Way::Counting, Way::Earlier].map(|way| drawn((way, false))),
        );
        all.push(drawn((Way::Earlier, true)));
    }
    if is_run || !is_number {
        all.extend(seen.iter().flat_map(|seen| like_the_maps(seen, now, true)));
    }
    let earlier = study.sites.iter().take_while(|it| it.key != site.key);
    let sizes =
        earlier.filter(|it| study.dials.iter().any(|dial| dial.key == it.key) || it.calls == 1);
    let sizes = sizes.filter(|it| it.kind != Kind::End).collect_vec().into_iter().rev().take(4);
    let forms =
        &[(1, 0), (1, -1), (2, 0), (1, 1), (2, -1), (2, 1)][..if is_number { 2 } else { 6 }];
    all.extend(iproduct!(forms, sizes).map(|(&(times, plus), &Site { key, .. })| Recipe {
        link: Some(Link { key, times, plus }),
        words: Vec::new(),
        ..now.clone()
    }));
    let others = study.sites.iter().filter(|it| it.kind == Kind::Word && it.key != site.key);
    let echo = |it: &Site| Recipe { link: Some(Link::to(it.key)), ..drawn((Way::Echo, false)) };
    all.extend(others.filter(|_| !is_number).take(4).map(echo));
    all.extend((site.calls > 1 && is_number && !is_run).then(|| drawn((Way::Earlier, false))));
    if !is_number {
        all.extend([Way::Distinct, Way::Rising].map(|way| drawn((way, false))));
    }
    if is_number || now.size.is_some() {
        all.extend(steps(seen).into_iter().map(|step| Recipe { step: Some(step), ..now.clone() }));
    }
    if is_number && !is_run {
        all.extend(iproduct!([2i64, 3], [0, 1]).map(|(base, less)| {
            let powers = (1..62).map_while(|power| base.checked_pow(power)).map(|it| it - less);
            let symbols = powers.filter(|it| (site.least..=site.most).contains(it)).collect();
            Recipe { symbols, ..now.clone() }
        }));
    }
    all
}

/// Those that make the input plainer, for when no other will do.
pub fn plain(study: &Study, site: &Site, now: &Recipe) -> Vec<Recipe> {
    if site.kind == Kind::Number && now.size.is_some() {
        return Vec::new();
    }
    let (seen, mut all) = (study.seen(site.key), Vec::new());
    let drawn = |way| Recipe { way, ..now.clone() };
    all.extend([Way::Random, Way::Small].map(drawn));
    all.extend(seen.iter().flat_map(|seen| like_the_maps(seen, now, false)));
    all.extend([Way::Least, Way::Most].map(drawn));
    for (seen, way) in iproduct!(seen, [Way::Joined, Way::Random, Way::Counting]) {
        all.extend(match (site.kind, way) {
            (Kind::Word, _) => Some(Recipe { words: seen.words(), ..drawn(way) }),
            (_, Way::Joined) => None,
            (_, _) => Some(Recipe { symbols: seen.maps().concat().concat(), ..drawn(way) }),
        });
    }
    all
}

/// All that is no size, just as the examples have it. Values that must add up have no other recipe.
pub fn as_in_the_examples(study: &Study, plan: &Plan) -> Plan {
    let mut plan = plan.clone();
    for (key, seen) in &study.examples.0 {
        let recipe = plan.recipe(*key);
        if recipe.size.is_none() && seen.site.kind == Kind::Number {
            let symbols = seen.maps().concat().concat();
            let (rounds, closing) = (recipe.rounds, recipe.closing.clone());
            *recipe = Recipe { way: Way::Counting, symbols, rounds, closing, ..Recipe::default() };
        }
    }
    plan
}

/// The divisor that the examples suggest, and then the usual ones.
fn steps(seen: Option<&Seen>) -> Vec<(i64, i64)> {
    let values = seen.filter(|it| it.site.kind == Kind::Number).map_or(Vec::new(), Seen::symbols);
    let is_common = |step: &i64| values.iter().map(|it| it.rem_euclid(*step)).all_equal();
    let own = (2..=1000).rev().find(is_common).filter(|_| values.len() > 2);
    let own = own.map(|step| (step, values[0].rem_euclid(step)));
    own.into_iter().chain([(2, 0), (2, 1)]).unique().collect()
}

/// Maps with the examples' symbols: their rim, their corners, and as many of the rare ones. The
/// ground is one symbol, and if `is_mixed` some others too.
fn like_the_maps(seen: &Seen, now: &Recipe, is_mixed: bool) -> Vec<Recipe> {
    let (mut maps, symbols) = (seen.maps(), seen.symbols());
    maps.retain(|map| map.iter().all(|row| !row.is_empty()));
    let fixed = fixed_pins(&maps);
    let is_symmetric = |map: &Vec<Vec<i64>>| {
        iproduct!(0..map.len(), 0..map.len()).all(|(row, column)| {
            map[row].len() == map.len() && map[row].get(column) == map[column].get(row)
        })
    };
    let way = if maps.iter().all(is_symmetric) { Way::Symmetric } else { Way::Random };
    let base = Recipe { way, pins: fixed.clone(), words: Vec::new(), ..now.clone() };
    let mut all = Vec::from_iter(is_mixed.then(|| base.clone()));
    if is_mixed && seen.site.kind == Kind::Word {
        all.push(Recipe { symbols: symbols.clone(), ..base.clone() });
    }
    if symbols.len() > MOST_SYMBOLS {
        return all;
    }
    let counts = |symbol| {
        maps.iter().map(move |map| map.iter().flatten().filter(|it| **it == symbol).count())
    };
    for (common, most) in iproduct!([symbols.len(), 3, 2, 1].into_iter().unique(), [false, true]) {
        let is_common = |&(rank, symbol): &(usize, i64)| {
            rank < common && (rank == 0 || counts(symbol).max() > Some(2))
        };
        let (common, rare): (Vec<_>, Vec<_>) =
            symbols.iter().copied().enumerate().partition(is_common);
        let times = |symbol| if most { counts(symbol).max() } else { counts(symbol).min() };
        let rare =
            rare.iter().flat_map(|&(_, it)| vec![it; times(it).unwrap_or(0).min(12)]).collect_vec();
        let spread = |(at, &symbol): (usize, &i64)| Pin {
            place: 10 + (at * 800 / (rare.len() - 1).max(1)) as i64,
            symbol,
        };
        let is_unpinned =
            |(_, symbol): &(usize, &i64)| fixed.iter().all(|pin| pin.symbol != **symbol);
        let scattered = rare.iter().enumerate().filter(is_unpinned).map(spread);
        let pins = fixed.iter().copied().chain(scattered).collect_vec();
        for &(_, floor) in common.iter().take(3) {
            let others =
                common.iter().map(|it| it.1).filter(|it| is_mixed && *it != floor).collect_vec();
            let symbols = [vec![floor; 1 + 3 * others.len()], others].concat();
            let recipe = Recipe { symbols, pins: pins.clone(), ..base.clone() };
            if !all.contains(&recipe) {
                all.push(recipe);
            }
        }
    }
    all
}

/// The places that hold one symbol in all the maps.
fn fixed_pins(maps: &[Vec<Vec<i64>>]) -> Vec<Pin> {
    type Holds = fn([usize; 2], [usize; 2]) -> bool;
    let places: [(i64, Holds); 4] = [
        (Pin::DIAGONAL, |[row, column], _| row == column),
        (Pin::RIM, |[row, column], last| {
            row == 0 || column == 0 || row == last[0] || column == last[1]
        }),
        (Pin::FIRST, |cell, _| cell == [0, 0]),
        (Pin::LAST, |cell, last| cell == last),
    ];
    let pin = |(place, holds): (i64, Holds)| {
        let rows = maps
            .iter()
            .flat_map(|map| map.iter().enumerate().map(|(at, row)| (at, row, map.len())));
        let cells = rows.flat_map(|(at, row, height)| {
            let is_held = move |(column, _): &(usize, &i64)| {
                holds([at, *column], [height - 1, row.len() - 1])
            };
            row.iter().enumerate().filter(is_held).map(|(_, symbol)| *symbol)
        });
        Some(Pin { place, symbol: cells.into_iter().all_equal_value().ok()? })
    };
    places.into_iter().filter_map(pin).collect()
}
