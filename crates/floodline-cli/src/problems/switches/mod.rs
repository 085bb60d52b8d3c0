//! 20209: make all cubes show the same number with the fewest presses.

mod designed;
mod generate;
mod invariant;
mod mistakes;
#[cfg(test)]
mod oracle;
mod rules;
mod shrink;
mod story;

use std::fmt::Write;

use floodline::Presses;

use self::rules::Rule;
use crate::catalog::reader::{Alphabet, Reader};
use crate::catalog::shrink::{Candidates, Weight};
use crate::catalog::story::{Story, View};
use crate::catalog::{
    Audit, Bound, Cases, Extreme, Facts, Family, Limits, Mistake, Problem, Sizes, Solution,
    Technique, limits, number_or, page,
};
use crate::failure::Result;
use crate::words::{counted, joined, say, words};

const MODULUS: u8 = 5;

const CUBES: Bound = Bound::on("N", 1, 8);
const SWITCHES: Bound = Bound::on("K", 1, 8);
const WIRES: Bound = Bound::on("B", 1, CUBES.most);
const CUBE_LIMIT: usize = 4096;
const SWITCH_LIMIT: usize = 24;

pub const PROBLEM: Switches = Switches;

pub struct Switches;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    cubes: Vec<u8>,
    /// For each switch, its cubes, from 0.
    wiring: Vec<Vec<usize>>,
}

#[derive(Debug, serde::Serialize)]
pub struct Witness {
    /// How often each switch is pressed.
    presses: Vec<u8>,
}

impl Problem for Switches {
    type Case = Panel;
    type Witness = Witness;
    type Rule = Rule;

    const FACTS: &'static Facts = &Facts {
        number: 20209,
        name: "switches",
        title: words("Straight switch game", "스트레이트 스위치 게임"),
        technique: Technique::States,
        statement: page!("statement"),
        lesson: page!("lesson"),
        slow_traps: words(
            "Mark a state when it enters the queue, in an array or a set and not in a list. The \
             order of the presses does not matter, so never try each order.",
            "상태는 큐에 넣을 때, 리스트가 아니라 배열이나 집합에 방문 표시하세요. 누르는 순서는 \
             상관없으니 순서마다 시도하지 마세요.",
        ),
        sample: "4 3\n1 4 0 2\n2 1 4\n2 2 3\n2 1 2\n",
        cases: Cases::One,
        bounds: &[CUBES, SWITCHES, WIRES],
        limits: Limits::new(1.5, 512),
        sizes: Sizes {
            least: CUBES.least,
            tiny: 5,
            middle: 7,
            most: CUBES.most,
            limit: CUBE_LIMIT,
        },
    };
    const FAMILIES: &'static [Family<Panel>] = generate::FAMILIES;
    const EDGES: &'static [(&'static str, &'static str)] = designed::EDGES;
    const EXTREMES: &'static [Extreme<Panel>] = designed::EXTREMES;
    const MISTAKES: &'static [Mistake<Rule>] = mistakes::ALL;

    fn read(reader: &mut Reader<'_>) -> Result<Panel> {
        let [cube_count, switch_count] = reader.numbers(["N", "K"])?;
        if cube_count == 0 {
            return Err(
                reader.refuse_token(0, say!("N must be at least 1", "N은 1 이상이어야 합니다"))
            );
        }
        if cube_count > CUBE_LIMIT || switch_count > SWITCH_LIMIT {
            return Err(reader.refuse(say!(
                "this is past Floodline's limit of {SWITCH_LIMIT} switches on {CUBE_LIMIT} cubes",
                "Floodline의 한도인 큐브 {CUBE_LIMIT}개, 스위치 {SWITCH_LIMIT}개를 넘습니다"
            )));
        }
        let cubes = reader
            .row(cube_count, Alphabet::of(b"01234"))?
            .into_iter()
            .map(|digit| digit - b'0')
            .collect();
        let wiring =
            (0..switch_count).map(|_| read_wires(reader, cube_count)).collect::<Result<_>>()?;
        Ok(Panel { cubes, wiring })
    }

    fn write(panel: &Panel, out: &mut String) {
        let _ = writeln!(
            out,
            "{} {}\n{}",
            panel.cubes.len(),
            panel.wiring.len(),
            joined(&panel.cubes, " ")
        );
        for wires in &panel.wiring {
            let numbers = [wires.len()].into_iter().chain(wires.iter().map(|cube| cube + 1));
            let _ = writeln!(out, "{}", joined(numbers, " "));
        }
    }

    fn audit(panel: &Panel, audit: &mut Audit) {
        audit.within(CUBES, panel.cubes.len());
        audit.within(SWITCHES, panel.wiring.len());
        panel.wiring.iter().for_each(|wires| audit.within(WIRES, wires.len()));
    }

    fn solve(panel: &Panel) -> Result<Solution<Witness>> {
        let mut puzzle = Presses::new(MODULUS, &panel.cubes)?;
        for (wires, number) in panel.wiring.iter().zip(1..) {
            puzzle.add_switch(wires.iter().map(|&cube| (cube, number % MODULUS)))?;
        }
        let presses = limits::decided(puzzle.make_equal())?;
        let answer = number_or("-1", presses.as_deref().map(total));
        Ok(Solution { answer, witness: presses.map(|presses| Witness { presses }) })
    }

    fn answers_by(rule: Rule, panels: &[Panel]) -> Result<Vec<String>> {
        Ok(panels
            .iter()
            .map(|panel| number_or("-1", rules::search(panel, rule).map(|presses| presses.len())))
            .collect())
    }

    fn story(panel: &Panel, _: &[Panel], view: View<Rule>) -> Result<Story> {
        story::tell(panel, view)
    }

    fn weight(panel: &Panel) -> Weight {
        shrink::weight(panel)
    }

    fn smaller<'a>(panel: &'a Panel, candidates: &mut Candidates<'a, Panel>) {
        shrink::smaller(panel, candidates);
    }

    #[cfg(test)]
    fn oracle(panel: &Panel) -> String {
        number_or("-1", oracle::fewest_presses(panel))
    }

    #[cfg(test)]
    fn follow(panel: &Panel, witness: &Witness) -> Option<String> {
        let solved = witness.presses.len() == panel.wiring.len()
            && oracle::makes_equal(panel, &witness.presses);
        solved.then(|| total(&witness.presses).to_string())
    }
}

fn total(presses: &[u8]) -> usize {
    presses.iter().map(|&count| usize::from(count)).sum()
}

fn read_wires(reader: &mut Reader<'_>, cube_count: usize) -> Result<Vec<usize>> {
    let numbers = reader.number_list("B b1 … bB")?;
    let (promised, cubes) = (numbers[0], &numbers[1..]);
    if promised != cubes.len() {
        let (found, listed) = (cubes.len(), counted(cubes.len(), "cube"));
        let failure = reader.refuse(say!(
            "B is {promised}, but the line lists {listed}",
            "B는 {promised}인데 큐브는 {found}개가 적혀 있습니다"
        ));
        return Err(failure.help(say!(
            "a switch's line starts with the number of its cubes",
            "스위치의 줄은 연결된 큐브의 개수로 시작합니다"
        )));
    }
    let mut wired = vec![false; cube_count];
    for (token, &cube) in (1..).zip(cubes) {
        let message = match wired.get_mut(cube.wrapping_sub(1)) {
            None => say!(
                "cube {cube} does not exist: cubes run from 1 to {cube_count}",
                "{cube}번 큐브는 없습니다. 큐브는 1번부터 {cube_count}번까지입니다"
            ),
            Some(true) => {
                say!(
                    "cube {cube} is wired to this switch twice",
                    "{cube}번 큐브가 이 스위치에 두 번 연결되어 있습니다"
                )
            }
            Some(wired) => {
                *wired = true;
                continue;
            }
        };
        return Err(reader.refuse_token(token, message));
    }
    Ok(cubes.iter().map(|cube| cube - 1).collect())
}

#[cfg(test)]
crate::catalog::conformance::suite!(PROBLEM);
