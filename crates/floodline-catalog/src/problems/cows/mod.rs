//! 14466: count the pairs of cows that roads keep apart.
//!
//! A road is a thin wall between two fields. The usual method searches from each cow. But two cows
//! can meet exactly if they stand in one region, so it is enough to find the regions once:
//!
//! ```text
//! 1 2 | 3      4 cows make 6 pairs. 1 of them lies within a region, and 5 are kept apart.
//! ----+--
//! 4 .   .
//! ```

mod canvas;
mod designed;
mod generate;
mod rules;
mod story;

use floodline::{Cell, CellSet, Grid, Neighbours, Regions};
use floodline_base::Result;
use floodline_base::words::words;
use floodline_problem::description::Values;
use floodline_problem::story::{Front, Story, View};
use floodline_problem::{Board, Canvas};
use itertools::Itertools;

use self::rules::{Rule, Survey};
use crate::method::{Case, Code, Method, Solution};

const MOST_COWS: usize = 100;

pub struct Cows;

/// The two fields that a road separates, in the order of the input.
type Road = (Cell, Cell);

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

pub fn code() -> Code<Cows> {
    Code { method: Cows, families: generate::FAMILIES, extremes: designed::EXTREMES }
}

/// The input counts rows and columns from 1.
impl Case for Farm {
    fn take_from(values: &mut Values<'_>) -> Self {
        let fields = |row, column| {
            values.numbers(row).zip(values.numbers(column)).map(|it| (it.0 - 1, it.1 - 1))
        };
        let roads = fields("r", "c").zip(fields("r'", "c'")).collect();
        Self { side: values.number("N"), roads, cows: fields("row", "column").collect() }
    }

    fn put_into(self, values: &mut Values<'_>) {
        values.set_number("N", self.side);
        let (from, to): (Vec<_>, Vec<_>) = self.roads.into_iter().unzip();
        for (row, column, fields) in
            [("r", "c", from), ("r'", "c'", to), ("row", "column", self.cows)]
        {
            values.set_numbers(row, fields.iter().map(|field| field.0 + 1));
            values.set_numbers(column, fields.iter().map(|field| field.1 + 1));
        }
    }
}

impl Method for Cows {
    type Case = Farm;
    type Witness = Witness;
    type Rule = Rule;

    const CANVAS: Canvas = canvas::CANVAS;

    fn solve(&self, farm: &Farm) -> Result<Solution<Witness>> {
        let mut grid = Grid::new(CellSet::full(farm.side, farm.side)?);
        for &(from, to) in &farm.roads {
            grid.set_wall(from, to, true)?;
        }
        let regions = Regions::of(&grid, Neighbours::Four);
        let by_region =
            (0..farm.cows.len()).into_group_map_by(|&cow| regions.label(farm.cows[cow]));
        let groups = by_region.into_values().sorted_unstable().collect_vec();
        let meeting: u64 = groups.iter().map(|group| pairs_among(group.len())).sum();
        let apart = pairs_among(farm.cows.len()) - meeting;
        Ok(Solution { answer: apart.to_string(), witness: Some(Witness { groups }) })
    }

    fn story(&self, farm: &Farm, _: &[Farm], view: View<Rule>) -> Result<Story> {
        story::tell(farm, view)
    }

    /// A program searches from each cow, or fills each region.
    fn fronts(&self, farm: &Farm) -> Option<Vec<Front>> {
        let (survey, title) = (
            Survey::new(farm, None),
            words("steps with no road crossed", "길을 건너지 않고 가는 걸음 수"),
        );
        let mut all = farm.cows.iter().map(|&cow| survey.reach(cow)).collect::<Vec<_>>();
        for field in Board::filled(farm.side, farm.side, ()).cells() {
            if all.iter().all(|times| times[field].is_none()) {
                all.push(survey.reach(field));
            }
        }
        Some(all.iter().map(|times| Front::on_board(title, times)).collect())
    }

    fn plain_answers(&self, farms: &[Farm], wrong: Option<Rule>) -> Option<Vec<String>> {
        Some(farms.iter().map(|farm| Survey::new(farm, wrong).pairs().to_string()).collect())
    }

    fn variants(rule: Rule) -> Vec<Rule> {
        rule.variants()
    }

    fn cases_answering(&self, pairs: usize) -> Vec<Farm> {
        designed::with_pairs_apart(pairs).into_iter().collect()
    }

    /// One cow of each group must reach just that group.
    #[cfg(test)]
    fn answer_of_witness(&self, farm: &Farm, Witness { groups }: &Witness) -> Option<String> {
        let (survey, cows) = (Survey::new(farm, None), 0..farm.cows.len());
        let is_a_region = |group: &Vec<usize>| {
            let reach = survey.reach(farm.cows[group[0]]);
            cows.clone().filter(|&cow| reach[farm.cows[cow]].is_some()).eq(group.iter().copied())
        };
        let has_each_once = groups.concat().into_iter().sorted().eq(cows.clone());
        let apart: usize =
            groups.iter().tuple_combinations().map(|(one, other)| one.len() * other.len()).sum();
        (has_each_once && groups.iter().all(is_a_region)).then(|| apart.to_string())
    }
}

fn pairs_among(cows: usize) -> u64 {
    cows as u64 * (cows as u64).saturating_sub(1) / 2
}
