//! The wiring, and under it the cubes after each press. An impossible panel shows a sum that no
//! press changes.
//!
//! ```text
//! Wiring
//! S1  +1  .  +1
//! S2   . +2   .
//! Cubes
//!      1  0   1
//! S2   1  2   1
//! S1   2  2   2
//! ```

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::story::{self, ALWAYS, Form, Ink, Key, Story, View, only, onward};
use itertools::Itertools;

use super::rules::{self, Rule};
use super::{MODULUS, Panel, Switches, invariant};
use crate::method::{Method, number_or};

const UNWIRED: Key = Key::floor(words("", ""));
const WIRE: Key = Key::fill(words("what a switch adds", "스위치가 더하는 수"), Ink::Sky, '+');
const CUBE: Key = Key::floor(words("", ""));
const CHANGED: Key = Key::fill(words("just changed", "방금 바뀐 큐브"), Ink::Orange, ' ');
const WEIGHT: Key =
    Key::fill(words("weight, and weighted sum", "가중치와 가중합"), Ink::Green, ' ');
const PRESSED: Key =
    Key::new(words("switch pressed", "누르는 스위치"), Ink::Pen, Form::Outline, '<');

pub fn tell(panel: &Panel, view: View<Rule>) -> Result<Story> {
    let counts = Switches.solve(panel)?.witness.map(|witness| witness.presses);
    let right: Option<Vec<_>> = counts.map(|counts| {
        (0..).zip(counts).flat_map(|(switch, count)| vec![switch; count.into()]).collect()
    });
    let Some(rule) = view.compared() else {
        return right.map_or_else(|| impossible(panel), |presses| solved(panel, &presses));
    };
    // The shorter of the two solutions is one on which the rules disagree, if they do at all.
    let wrong = rules::search(panel, Some(rule));
    let presses = [&right, &wrong]
        .into_iter()
        .flatten()
        .min_by_key(|presses| presses.len())
        .cloned()
        .unwrap_or_default();
    let fewest = if view.followed().is_some() { wrong } else { right }.map(|presses| presses.len());
    let (story, cubes) = table(panel, &presses, view.followed(), None)?;
    let (shown, answer) = (cubes.iter().join(" "), number_or("-1", fewest));
    let verdict = match (fewest == Some(presses.len()), cubes.iter().all(|&cube| cube == cubes[0]))
    {
        (true, _) => say!("That counts as solved", "성공으로 봅니다"),
        (false, true) => say!(
            "They are equal, yet this rule searches on",
            "모두 같은데도 이 규칙은 탐색을 계속합니다"
        ),
        (false, false) => say!(
            "They are not equal, so the search goes on",
            "모두 같지 않으므로 탐색을 계속합니다"
        ),
    };
    let conclusion = say!(
        "The cubes show {shown}. {verdict}: the answer is {answer}.",
        "큐브는 {shown}입니다. {verdict}. 답은 {answer}입니다.",
        verdict
    );
    Ok(story.conclude(presses.len() as u32 + 1, conclusion, answer))
}

fn solved(panel: &Panel, presses: &[usize]) -> Result<Story> {
    let (story, cubes) = table(panel, presses, None, None)?;
    let (value, answer, counted) = (cubes[0], presses.len(), counted(presses.len(), "press"));
    let conclusion = say!(
        "After {counted} all cubes show {value}, and no fewer will do: the answer is {answer}.",
        "{answer}번 누르면 큐브가 모두 {value}입니다. 더 적게 눌러서는 같아지지 않으므로 답은 \
         {answer}입니다."
    );
    Ok(story.conclude(answer as u32 + 1, conclusion, answer.to_string()))
}

fn impossible(panel: &Panel) -> Result<Story> {
    let weights = invariant::weights(panel).expect("an impossible panel has weights that prove it");
    let each_once: Vec<_> = (0..panel.wiring.len()).collect();
    let (story, _) = table(panel, &each_once, None, Some(&weights))?;
    let conclusion = say!(
        "Multiply each cube by its weight (row w) and add up, modulo 5. That sum is 1, and no \
         switch changes it. Equal cubes would give 0, so no presses can make them equal: the \
         answer is -1.",
        "큐브마다 가중치(w 줄)를 곱해 더한 뒤 5로 나눈 나머지는 1이고, 어느 스위치도 이 값을 \
         바꾸지 못합니다. 큐브가 모두 같다면 0이어야 하므로 어떻게 눌러도 같아지지 않습니다. 답은 \
         -1입니다."
    );
    Ok(story.conclude(each_once.len() as u32 + 1, conclusion, "-1".into()))
}

/// Lays out the wiring and the presses, a step for each. Also returns the cubes at the end.
fn table(
    panel: &Panel,
    presses: &[usize],
    wrong: Option<Rule>,
    weights: Option<&[u8]>,
) -> Result<(Story, Vec<u8>)> {
    let (count, switches) = (panel.cubes.len(), panel.wiring.len());
    let start_row = switches + usize::from(weights.is_some());
    let sum_column = count + 1;
    let mut story = Story::on_table(
        start_row + presses.len() + 1,
        (sum_column + usize::from(weights.is_some())).max(3),
    )?;
    story.panels = vec![
        story::Panel { rows: 0..switches, heading: Some(say!("Wiring", "배선")) },
        story::Panel {
            rows: switches..story.ground.rows(), heading: Some(say!("Cubes", "큐브"))
        },
    ];
    for (row, cube) in itertools::iproduct!(0..story.ground.rows(), 1..=count) {
        story.names.insert((row, cube), say!("cube {cube}", "{cube}번 큐브"));
    }
    for (row, wires) in panel.wiring.iter().enumerate() {
        let number = row + 1;
        story.label(Key::LABEL, (row, 0), format!("S{number}"), ALWAYS);
        (1..=count).for_each(|column| story.lay(UNWIRED, (row, column)));
        wires
            .iter()
            .for_each(|cube| story.label(WIRE, (row, cube + 1), format!("+{number}"), ALWAYS));
    }
    if let Some(weights) = weights {
        story.label(Key::LABEL, (start_row - 1, 0), "w", ALWAYS);
        (1..).zip(weights).for_each(|(column, weight)| {
            story.label(WEIGHT, (start_row - 1, column), weight, ALWAYS)
        });
    }
    story.narrate(
        only(0),
        say!(
            "Switch i adds i to its cubes, modulo {MODULUS}.",
            "i번 스위치는 연결된 큐브에 i를 더하고 {MODULUS}로 나눈 나머지만 남깁니다."
        ),
    );

    let mut cubes = panel.cubes.clone();
    for step in 0..=presses.len() as u32 {
        let row = start_row + step as usize;
        let pressed = step.checked_sub(1).map(|index| presses[index as usize]);
        if let Some(switch) = pressed {
            cubes = rules::press(panel, &cubes, switch, wrong);
            let number = switch + 1;
            story.label(Key::LABEL, (row, 0), format!("S{number}"), onward(step));
            story.mark(PRESSED, (switch, 0), only(step));
            let sentence = say!(
                "switch {number} adds {number} to its cubes.",
                "{number}번 스위치를 눌러 연결된 큐브에 {number}씩 더합니다."
            );
            story.tick(only(step), say!("press {step}", "{step}번째"), sentence);
        }
        for (cube, value) in cubes.iter().enumerate() {
            let is_wired = pressed.is_some_and(|switch| panel.wiring[switch].contains(&cube));
            story.label(
                if is_wired { CHANGED } else { CUBE },
                (row, cube + 1),
                value,
                onward(step),
            );
        }
        if let Some(sum) = weights.map(|weights| invariant::weighted_sum(weights, &cubes)) {
            story.label(WEIGHT, (row, sum_column), format!("={sum}"), onward(step));
            story.narrate(
                only(step),
                say!("The weighted sum is {sum}.", "가중합을 5로 나눈 나머지는 {sum}입니다."),
            );
        }
    }
    if weights.is_none() && !presses.is_empty() {
        let numbers = presses.iter().map(|switch| switch + 1).join(", ");
        story
            .account
            .push(say!("Press these switches: {numbers}.", "스위치를 {numbers} 순서로 누릅니다."));
    }
    Ok((story, cubes))
}
