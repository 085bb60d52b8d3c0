//! Both walks side by side, a vertex in each step: rightly, or by a wrong rule. Under each graph
//! stands its order so far.

use floodline_base::Result;
use floodline_base::words::{Text, say, words};
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Ink, Key, Story, abridged, only, onward};
use itertools::Itertools;

use super::Walks;
use crate::shared::graph::{NEWEST, TAKEN};

const UNSEEN: Key = Key::vertex(words("not visited", "방문하지 않은 정점"), Ink::Floor);
const VISITED: Key = Key::vertex(words("visited", "방문한 정점"), Ink::Sky);
const PRINTED: Key = Key::fill(words("order of the visits", "방문 순서"), Ink::Green, ' ');
/// The order of a graph with more vertices is not drawn.
const LONGEST_ORDER: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    MarksOnPush,
    Unsorted,
    SortedAsText,
    EdgesOneWay,
    MarksKept,
}

/// A vertex, and the one that it was entered from.
type Visit = (usize, Option<usize>);

/// Depth first, and breadth first.
pub fn visits(Walks { graph, start }: &Walks, wrong: Option<Rule>) -> [Vec<Visit>; 2] {
    let mut lists = graph.lists(wrong == Some(Rule::EdgesOneWay));
    match wrong {
        Some(Rule::Unsorted) => {}
        Some(Rule::SortedAsText) => {
            lists.iter_mut().for_each(|it| it.sort_by_key(|it| (it + 1).to_string()))
        }
        _ => lists.iter_mut().for_each(|list| list.sort_unstable()),
    }
    let marking_on_push = |is_stack: bool| {
        let mut order = Vec::new();
        let search = PlainSearch::over(graph.count).keeping_ways().with_stack(is_stack);
        let search = search.run([*start], |vertex| {
            order.push(vertex);
            if is_stack {
                lists[vertex].iter().rev().copied().collect()
            } else {
                lists[vertex].clone()
            }
        });
        order.into_iter().map(|vertex| (vertex, search.parent(vertex))).collect_vec()
    };
    let deep = if wrong == Some(Rule::MarksOnPush) {
        marking_on_push(true)
    } else {
        marking_on_pop(&lists, *start)
    };
    [
        deep,
        if wrong == Some(Rule::MarksKept) { vec![(*start, None)] } else { marking_on_push(false) },
    ]
}

fn marking_on_pop(lists: &[Vec<usize>], start: usize) -> Vec<Visit> {
    let (mut stack, mut is_visited, mut visits) =
        (vec![(start, None)], vec![false; lists.len()], Vec::new());
    while let Some(visit @ (vertex, _)) = stack.pop() {
        if !std::mem::replace(&mut is_visited[vertex], true) {
            visits.push(visit);
            stack.extend(lists[vertex].iter().rev().map(|&next| (next, Some(vertex))));
        }
    }
    visits
}

pub fn answer(visits: &[Vec<Visit>; 2]) -> String {
    visits.iter().map(|order| order.iter().map(|visit| visit.0 + 1).join(" ")).join("\n")
}

pub fn tell(walks: &Walks, wrong: Option<Rule>) -> Result<Story> {
    let (Walks { graph, start }, both) = (walks, visits(walks, wrong));
    let diagram = graph.diagram(*start);
    let listed = if graph.count <= LONGEST_ORDER { graph.count } else { 0 };
    let columns = diagram.columns.max(listed.min(7));
    let rows = diagram.rows + listed.min(1) + listed.div_ceil(columns);
    let headings = [say!("Depth first", "깊이 우선"), say!("Breadth first", "너비 우선")];
    let mut story = Story::on_table(2 * rows, columns)?.in_panels(headings);
    let diagram = diagram.centred_in(columns);
    story.account.push(graph.in_words(&diagram));

    for (panel, visits) in both.iter().enumerate() {
        diagram.draw(&mut story, panel);
        let mut steps = vec![u32::MAX; graph.count];
        for (index, &(vertex, from)) in visits.iter().enumerate() {
            let step = index as u32;
            steps[vertex] = step;
            from.iter().for_each(|&from| {
                diagram.join(&mut story, panel, TAKEN, (from, vertex), onward(step))
            });
            if index < listed {
                let cell =
                    story.in_panel(panel, (diagram.rows + 1 + index / columns, index % columns));
                story.label(PRINTED, cell, vertex + 1, onward(step));
            }
        }
        for (vertex, &step) in steps.iter().enumerate() {
            let after = step.saturating_add(1);
            for (key, steps) in [(UNSEEN, 0..step), (NEWEST, step..after), (VISITED, onward(after))]
            {
                diagram.show(&mut story, panel, key, vertex, steps);
            }
        }
    }
    let last_step = narrate(&mut story, &both);
    let answer = answer(&both);
    let (deep, wide) = answer.lines().map(abridged).collect_tuple().unwrap_or_default();
    let conclusion = say!(
        "Nothing new is in reach: the answer is {deep} depth first, and {wide} breadth first.",
        "더 갈 곳이 없습니다. 답은 깊이 우선이 {deep}, 너비 우선이 {wide}입니다."
    );
    Ok(story.conclude(last_step, conclusion, answer))
}

/// Returns the step after the last visit.
fn narrate(story: &mut Story, [deep, wide]: &[Vec<Visit>; 2]) -> u32 {
    let start = deep[0].0 + 1;
    story.narrate(
        only(0),
        say!("Both walks start at vertex {start}.", "두 탐색 모두 정점 {start}에서 시작합니다."),
    );
    let entry = |visits: &[Visit], index: usize| -> Text {
        match visits.get(index) {
            Some(&(vertex, Some(from))) => {
                let (to, from) = (vertex + 1, from + 1);
                say!("goes from {from} to {to}", "{from}번에서 {to}번으로 갑니다")
            }
            _ => say!("has ended", "이미 끝났습니다"),
        }
    };
    let count = deep.len().max(wide.len());
    for index in 1..count {
        let (deep, wide, number) = (entry(deep, index), entry(wide, index), index + 1);
        let sentence = say!(
            "depth first {deep}, and breadth first {wide}.",
            "깊이 우선은 {deep}. 너비 우선은 {wide}.",
            deep,
            wide
        );
        story.tick(only(index as u32), say!("visit {number}", "{number}번째 방문"), sentence);
    }
    count as u32
}
