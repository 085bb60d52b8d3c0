//! Running from something that spreads: `fire`, `fire-maze` and `hedgehog`. Inside, all use the
//! symbols of `fire`.

pub mod designed;
pub mod generate;
pub mod mistakes;
#[cfg(test)]
mod oracle;
mod rules;
mod story;

use std::cell::RefCell;
use std::fmt::Write;

use floodline::{Cell, CellSet, Escape, Exit, Grid};

use self::generate::TERRAIN;
pub use self::rules::Rule;
pub use self::story::{BURNING_BUILDING, Cast};
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::{Candidates, Weight, board_weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Board, Bound, Extreme, Facts, Family, Mistake, Problem, Solution, number_or,
};
use crate::failure::Result;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const FIRE: u8 = b'*';
pub const PERSON: u8 = b'@';
/// The one exit, which nothing spreads into. Without it, the way out is off the map.
pub const DEN: u8 = b'D';
const SYMBOLS: &[u8] = &[FLOOR, WALL, FIRE, PERSON, DEN];

thread_local! {
    /// Keeps the search's buffers from one case to the next.
    static ESCAPE: RefCell<Escape> = RefCell::default();
}

pub trait Kind: Sync + 'static {
    const FACTS: &'static Facts;
    const FAMILIES: &'static [Family<Board>];
    const EDGES: &'static [(&'static str, &'static str)];
    const EXTREMES: &'static [Extreme<Board>];
    const MISTAKES: &'static [Mistake<Rule>];
    /// The bounds on the two numbers above a map, in their order there.
    const HEADER: [Bound; 2];
    const IS_WIDTH_FIRST: bool;
    /// The contest's own for floor, wall, fire, the person and, if there is one, the den.
    const SYMBOLS: &'static [u8];
    const CAST: Cast;
}

pub struct Escaping<K>(pub K);

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// From the start to the border or the den.
    path: Vec<Cell>,
}

impl<K: Kind> Problem for Escaping<K> {
    type Case = Board;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = K::FACTS;
    const FAMILIES: &'static [Family<Board>] = K::FAMILIES;
    const EDGES: &'static [(&'static str, &'static str)] = K::EDGES;
    const EXTREMES: &'static [Extreme<Board>] = K::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = K::MISTAKES;

    fn read(reader: &mut Reader<'_>) -> Result<Board> {
        let [rows, columns] =
            in_header_order::<K>(reader.numbers(K::HEADER.map(|bound| bound.name.en))?);
        let map = reader.board(
            rows,
            columns,
            Alphabet { symbols: K::SYMBOLS, unique: &K::SYMBOLS[3..] },
        )?;
        Ok(map.respelled(K::SYMBOLS, SYMBOLS))
    }

    fn write(map: &Board, out: &mut String) {
        let [first, second] = in_header_order::<K>([map.rows(), map.columns()]);
        let _ = writeln!(out, "{first} {second}");
        map.clone().respelled(&SYMBOLS[..K::SYMBOLS.len()], K::SYMBOLS).write("", out);
    }

    fn audit(map: &Board, audit: &mut Audit) {
        let sides = in_header_order::<K>([map.rows(), map.columns()]);
        K::HEADER.into_iter().zip(sides).for_each(|(bound, side)| audit.within(bound, side));
    }

    fn solve(map: &Board) -> Result<Solution<Witness>> {
        let (grid, fires, den) = layers::<K>(map)?;
        let route =
            ESCAPE.with_borrow_mut(|escape| escape.route(&grid, start(map), &fires, exit(&den)))?;
        let answer = answer::<K>(route.as_ref().map(|route| route.steps()));
        Ok(Solution {
            answer,
            witness: route.map(|route| Witness { path: route.cells().to_vec() }),
        })
    }

    fn answer(map: &Board) -> Result<String> {
        let (grid, fires, den) = layers::<K>(map)?;
        let steps =
            ESCAPE.with_borrow_mut(|escape| escape.steps(&grid, start(map), &fires, exit(&den)))?;
        Ok(answer::<K>(steps.map(|steps| steps as usize)))
    }

    fn answers_by(rule: Rule, maps: &[Board]) -> Result<Vec<String>> {
        let mut simulation = rules::Simulation::new(Some(rule));
        Ok(maps
            .iter()
            .map(|map| simulation.run(map).answer(K::CAST.impossible, Some(rule)))
            .collect())
    }

    fn story(map: &Board, earlier: &[Board], view: View<Rule>) -> Result<Story> {
        story::tell(map, earlier, view, K::CAST)
    }

    fn weight(map: &Board) -> Weight {
        board_weight(map, TERRAIN)
    }

    fn smaller<'a>(map: &'a Board, candidates: &mut Candidates<'a, Board>) {
        candidates.crop(map, |map| map);
        candidates.repaint(map, &[FLOOR, FIRE], WALL, |map| map);
        candidates.repaint(map, &[FIRE], FLOOR, |map| map);
        candidates.advance(map, PERSON, TERRAIN, |map| map);
        candidates.advance(map, DEN, TERRAIN, |map| map);
        candidates.advance(map, FIRE, TERRAIN, |map| map);
    }

    #[cfg(test)]
    fn oracle(map: &Board) -> String {
        answer::<K>(oracle::steps(map))
    }

    #[cfg(test)]
    fn follow(map: &Board, witness: &Witness) -> Option<String> {
        oracle::is_way_out(map, &witness.path).then(|| answer::<K>(Some(witness.path.len() - 1)))
    }
}

/// Rows and columns, or back.
fn in_header_order<K: Kind>([one, other]: [usize; 2]) -> [usize; 2] {
    if K::IS_WIDTH_FIRST { [other, one] } else { [one, other] }
}

fn has_den<K: Kind>() -> bool {
    K::SYMBOLS.len() == SYMBOLS.len()
}

/// One more second takes the person from the border off the map.
fn answer<K: Kind>(steps: Option<usize>) -> String {
    number_or(K::CAST.impossible, steps.map(|steps| steps + usize::from(!has_den::<K>())))
}

/// The open cells, the fires and the den.
fn layers<K: Kind>(map: &Board) -> Result<(Grid, CellSet, Option<CellSet>)> {
    let open = map.bits(&[FLOOR, FIRE, PERSON, DEN][..K::SYMBOLS.len() - 1])?;
    Ok((Grid::new(open), map.bits(&[FIRE])?, has_den::<K>().then(|| map.bits(&[DEN])).transpose()?))
}

fn exit(den: &Option<CellSet>) -> Exit<'_> {
    den.as_ref().map_or(Exit::Border, Exit::Shelters)
}

fn start(map: &Board) -> Cell {
    map.find(PERSON).next().expect("the reader requires a person")
}
