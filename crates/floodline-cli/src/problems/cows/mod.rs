//! 14466: count the pairs of cows that roads keep apart.

mod designed;
mod generate;
mod mistakes;
#[cfg(test)]
mod oracle;
mod rules;
mod shrink;
mod story;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use floodline::{Cell, CellSet, Grid, Neighbours, Regions};

use self::rules::Rule;
use crate::catalog::reader::Reader;
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, page,
};
use crate::failure::Result;
use crate::words::{say, words};

const SIDE: Bound = Bound::on("N", 2, 100);
const COWS: Bound = Bound::on("K", 1, 100);

pub const PROBLEM: Cows = Cows;

pub struct Cows;

/// The two fields that a road separates, in the order of the input.
type Road = (Cell, Cell);

#[derive(Clone, Debug, PartialEq)]
pub struct Farm {
    side: usize,
    roads: Vec<Road>,
    cows: Vec<Cell>,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// The cows that can meet each other.
    groups: Vec<Vec<usize>>,
}

impl Problem for Cows {
    type Case = Farm;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 14466,
        name: "cows",
        title: words("Why did the cow cross the road 6", "소가 길을 건너간 이유 6"),
        technique: Technique::Regions,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Look a road up in a table or a set, never in a list of all roads. Search once for \
             each cow or each region, not once for each pair.",
            "길은 전체 목록을 훑지 말고 배열이나 집합에서 바로 찾으세요. 탐색은 쌍마다가 아니라 \
             소마다, 또는 영역마다 한 번만 하세요.",
        ),
        sample: "4 4 6\n1 2 1 3\n2 2 2 3\n2 1 3 1\n3 2 2 2\n4 3 4 4\n3 3 3 4\n1 1\n2 2\n4 1\n4 4\n",
        cases: Cases::One,
        bounds: &[SIDE, COWS],
        limits: Limits {
            own_files: Some(("countcross.in", "countcross.out")),
            ..Limits::new(2.0, 512)
        },
        sizes: Sizes {
            least: SIDE.least,
            tiny: 6,
            middle: 40,
            most: SIDE.most,
            limit: limits::SIDE,
        },
    };
    const FAMILIES: &'static [Family<Farm>] = generate::FAMILIES;
    const EDGES: &'static [(&'static str, &'static str)] = designed::EDGES;
    const EXTREMES: &'static [Extreme<Farm>] = designed::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Farm> {
        let [side, cow_count, road_count] = reader.numbers(["N", "K", "R"])?;
        reader.check_shape(side, side)?;
        let roads = (0..road_count).map(|_| read_road(reader, side)).collect::<Result<_>>()?;
        let read_cow = |_| {
            let [row, column] = read_coordinates(reader, ["r", "c"], side)?;
            Ok((row, column))
        };
        Ok(Farm { side, roads, cows: (0..cow_count).map(read_cow).collect::<Result<_>>()? })
    }

    fn write(farm: &Farm, out: &mut String) {
        let field = |(row, column): Cell| format!("{} {}", row + 1, column + 1);
        let _ = writeln!(out, "{} {} {}", farm.side, farm.cows.len(), farm.roads.len());
        out.extend(farm.roads.iter().map(|&(from, to)| format!("{} {}\n", field(from), field(to))));
        out.extend(farm.cows.iter().map(|&cow| field(cow) + "\n"));
    }

    fn audit(farm: &Farm, audit: &mut Audit) {
        audit.within(SIDE, farm.side);
        audit.within(COWS, farm.cows.len());
        let mut taken = HashSet::new();
        if let Some((row, column)) =
            farm.cows.iter().find(|&cow| !taken.insert(cow)).map(|(r, c)| (r + 1, c + 1))
        {
            audit.breach(say!(
                "two cows share the field {row} {column}, but cows stand apart",
                "목초지 {row} {column}에 소가 둘 있습니다. 소는 서로 다른 곳에 있어야 합니다"
            ));
        }
    }

    fn solve(farm: &Farm) -> Result<Solution<Witness>> {
        let mut grid = Grid::new(CellSet::full(farm.side, farm.side)?);
        for &(from, to) in &farm.roads {
            grid.set_wall(from, to, true)?;
        }
        let regions = Regions::of(&grid, Neighbours::Four);
        let mut by_region = BTreeMap::<_, Vec<usize>>::new();
        for (index, &cow) in farm.cows.iter().enumerate() {
            by_region.entry(regions.label(cow)).or_default().push(index);
        }
        let mut groups: Vec<_> = by_region.into_values().collect();
        groups.sort_unstable();
        let apart = pairs_among(farm.cows.len())
            - groups.iter().map(|group| pairs_among(group.len())).sum::<u64>();
        Ok(Solution { answer: apart.to_string(), witness: Some(Witness { groups }) })
    }

    fn answers_by(rule: Rule, farms: &[Farm]) -> Result<Vec<String>> {
        Ok(farms
            .iter()
            .map(|farm| rules::Survey::new(farm, Some(rule)).pairs().to_string())
            .collect())
    }

    fn story(farm: &Farm, _: &[Farm], view: View<Rule>) -> Result<Story> {
        story::tell(farm, view)
    }

    fn weight(farm: &Farm) -> Weight {
        shrink::weight(farm)
    }

    fn smaller<'a>(farm: &'a Farm, candidates: &mut Candidates<'a, Farm>) {
        shrink::smaller(farm, candidates);
    }

    #[cfg(test)]
    fn oracle(farm: &Farm) -> String {
        oracle::pairs_apart(farm).len().to_string()
    }

    #[cfg(test)]
    fn follow(farm: &Farm, witness: &Witness) -> Option<String> {
        let pairs = oracle::pairs_in_different_groups(&witness.groups);
        (pairs == oracle::pairs_apart(farm)).then(|| pairs.len().to_string())
    }
}

fn pairs_among(cows: usize) -> u64 {
    cows as u64 * (cows as u64).saturating_sub(1) / 2
}

fn read_road(reader: &mut Reader<'_>, side: usize) -> Result<Road> {
    let [row, column, other_row, other_column] =
        read_coordinates(reader, ["r", "c", "r'", "c'"], side)?;
    if row.abs_diff(other_row) + column.abs_diff(other_column) != 1 {
        let failure = reader
            .refuse(say!("these two fields do not touch", "두 목초지가 맞닿아 있지 않습니다"));
        return Err(failure.help(say!(
            "a road lies between a field and the one above, below, left or right of it",
            "길은 상하좌우로 이웃한 두 목초지 사이에만 놓입니다"
        )));
    }
    Ok(((row, column), (other_row, other_column)))
}

/// Reads rows and columns that count from 1, and returns them from 0.
fn read_coordinates<const N: usize>(
    reader: &mut Reader<'_>,
    names: [&str; N],
    side: usize,
) -> Result<[usize; N]> {
    let numbers = reader.numbers(names)?;
    match numbers.iter().position(|number| !(1..=side).contains(number)) {
        None => Ok(numbers.map(|number| number - 1)),
        Some(index) => Err(reader.refuse_token(
            index,
            say!(
                "this field does not exist: rows and columns run from 1 to {side}",
                "없는 목초지입니다. 행과 열은 1부터 {side}까지입니다"
            ),
        )),
    }
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);
