//! Choosing the M viruses that infect a laboratory soonest: `lab` and `lab-2`. `lab-walls` shares
//! the map.

mod designed;
pub mod generate;
#[cfg(test)]
mod oracle;
mod rules;
mod story;

use std::fmt::Write;

use floodline::{Cell, Grid, Placement};

use self::generate::TERRAIN;
pub use self::rules::Rule;
#[cfg(test)]
pub use self::rules::choices;
pub use self::story::{GROUND, INFECTED};
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::{Candidates, Weight, board_weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Board, Bound, Extreme, Facts, Family, Mistake, Problem, Solution, limits, number_or,
};
use crate::failure::{Failure, Result};
use crate::progress;
use crate::words::{counted, say, words};

pub const EMPTY: u8 = b'0';
pub const WALL: u8 = b'1';
pub const VIRUS: u8 = b'2';

pub const MOST_SIDE: usize = 50;
pub const WOKEN: Bound = Bound::on("M", 1, 10);
pub const VIRUSES: Bound = Bound { name: words("viruses", "바이러스 수"), least: 1, most: 10 };
const VIRUS_LIMIT: usize = 64;

pub const INFINITY_1000: Mistake<Rule> = Mistake {
    name: "infinity-1000",
    rule: Rule::Infinity1000,
    what: words("1000 stands for infinity.", "1000을 무한대로 씁니다."),
    advice: words(
        "A winding corridor in a 50 × 50 grid takes more than 1000 seconds. Use a value above N × \
         N.",
        "50 × 50 격자의 구불구불한 통로에서는 1000초가 넘게 걸립니다. N × N보다 큰 값을 쓰세요.",
    ),
};

pub trait Kind: Sync + 'static {
    const FACTS: &'static Facts;
    const EDGES: &'static [(&'static str, &'static str)];
    const MISTAKES: &'static [Mistake<Rule>];
    const SIDE: Bound;
    /// The cells that must be reached. Where a virus that is not chosen is none of them, it lies
    /// dormant.
    const TARGETS: &'static [u8];
}

pub struct Choosing<K>(pub K);

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    map: Board,
    woken: usize,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    sources: Vec<Cell>,
}

impl Case {
    fn viruses(&self) -> Vec<Cell> {
        self.map.find(VIRUS).collect()
    }
}

impl<K: Kind> Problem for Choosing<K> {
    type Case = Case;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = K::FACTS;
    const FAMILIES: &'static [Family<Case>] = generate::FAMILIES;
    const EDGES: &'static [(&'static str, &'static str)] = K::EDGES;
    const EXTREMES: &'static [Extreme<Case>] = designed::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = K::MISTAKES;

    fn read(reader: &mut Reader<'_>) -> Result<Case> {
        let [side, woken] = reader.numbers(["N", "M"])?;
        if woken == 0 {
            return Err(
                reader.refuse_token(1, say!("M must be at least 1", "M은 1 이상이어야 합니다"))
            );
        }
        let header = reader.excerpt();
        let map = reader.board(side, side, Alphabet::of(&[EMPTY, WALL, VIRUS]))?;
        let count = map.count(VIRUS);
        let found = counted(count, "virus");
        let message = match count {
            _ if count < woken => say!(
                "fewer viruses than M: M is {woken}, but the map has {found}",
                "바이러스가 M보다 적습니다. M은 {woken}인데 지도에는 {count}개뿐입니다"
            ),
            _ if count > VIRUS_LIMIT => say!(
                "the map has {found}, past Floodline's limit of {VIRUS_LIMIT}",
                "바이러스가 {count}개로, Floodline의 한도인 {VIRUS_LIMIT}개를 넘습니다"
            ),
            _ => return Ok(Case { map, woken }),
        };
        Err(Failure::new(message).at(header))
    }

    fn write(case: &Case, out: &mut String) {
        let _ = writeln!(out, "{} {}", case.map.rows(), case.woken);
        case.map.write(" ", out);
    }

    fn audit(case: &Case, audit: &mut Audit) {
        audit.within(K::SIDE, case.map.rows());
        audit.within(WOKEN, case.woken);
        audit.within(VIRUSES, case.map.count(VIRUS));
    }

    fn solve(case: &Case) -> Result<Solution<Witness>> {
        let viruses = case.viruses();
        let grid = Grid::new(case.map.bits(&[EMPTY, VIRUS])?);
        let placement = Placement::new(&grid, &viruses, &case.map.bits(K::TARGETS)?)?;
        let best = limits::decided(placement.best_with_progress(case.woken, progress::report)?)?;
        Ok(Solution {
            answer: number_or("-1", best.as_ref().map(|best| best.time())),
            witness: best.map(|best| Witness {
                sources: best.sources().iter().map(|&index| viruses[index]).collect(),
            }),
        })
    }

    fn answers_by(rule: Rule, cases: &[Case]) -> Result<Vec<String>> {
        Ok(cases
            .iter()
            .map(|case| number_or("-1", rules::best_trial::<K>(case, Some(rule)).time))
            .collect())
    }

    fn story(case: &Case, _: &[Case], view: View<Rule>) -> Result<Story> {
        story::tell::<K>(case, view)
    }

    fn weight(case: &Case) -> Weight {
        let [area, open, viruses, _] = board_weight(&case.map, TERRAIN);
        [area, open, viruses, case.woken]
    }

    fn smaller<'a>(case: &'a Case, candidates: &mut Candidates<'a, Case>) {
        let waking =
            |woken: usize| move |map: Board| Case { woken: woken.min(map.count(VIRUS)), map };
        let map = &case.map;
        candidates.lower(case.woken, |woken| Case { woken, ..case.clone() });
        candidates.crop_square(map, waking(case.woken));
        candidates.repaint(map, &[EMPTY, VIRUS], WALL, waking(case.woken));
        candidates.repaint(map, &[VIRUS], EMPTY, waking(case.woken));
        // A woken virus can go only together with its place among the M.
        candidates.repaint(map, &[EMPTY, VIRUS], WALL, waking(case.woken - 1));
        candidates.advance(map, VIRUS, TERRAIN, waking(case.woken));
    }

    #[cfg(test)]
    fn oracle(case: &Case) -> String {
        number_or("-1", oracle::least_time::<K>(case))
    }

    #[cfg(test)]
    fn follow(case: &Case, witness: &Witness) -> Option<String> {
        let chosen = case.viruses().iter().filter(|virus| witness.sources.contains(virus)).count();
        let legal = chosen == case.woken && witness.sources.len() == case.woken;
        oracle::time::<K>(&case.map, &witness.sources)
            .filter(|_| legal)
            .map(|time| time.to_string())
    }
}
