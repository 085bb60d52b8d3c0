//! The components take their colours one by one: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Ink, Key, REGION_COLOURS, Story, only, onward};
use itertools::Itertools;

use crate::shared::graph::{Graph, listed};

const UNSEEN: Key = Key::vertex(words("not reached", "방문하지 않은 정점"), Ink::Floor);
/// After this many the point is made, and the rest come together.
const IN_TURN: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    LoneVerticesMissed,
    EdgesOneWay,
    LastVertexLeftOut,
    NoLastFind,
}

/// What counts as a component, each from the vertex that it was found by.
pub fn groups(graph: &Graph, wrong: Option<Rule>) -> Vec<Vec<usize>> {
    if wrong == Some(Rule::NoLastFind) {
        let parents = super::joined(graph);
        return (0..graph.count)
            .into_group_map_by(|&it| parents[it])
            .into_values()
            .sorted()
            .collect();
    }
    let lists = graph.lists(wrong == Some(Rule::EdgesOneWay));
    let (mut search, mut groups) = (PlainSearch::over(graph.count), Vec::new());
    for first in 0..graph.count - usize::from(wrong == Some(Rule::LastVertexLeftOut)) {
        let is_missed = wrong == Some(Rule::LoneVerticesMissed) && lists[first].is_empty();
        if search.times[first].is_none() && !is_missed {
            let mut group = Vec::new();
            search = search.run([first], |vertex| {
                group.push(vertex);
                lists[vertex].iter().copied()
            });
            groups.push(group);
        }
    }
    groups
}

pub fn tell(graph: &Graph, wrong: Option<Rule>) -> Result<Story> {
    let ((mut story, diagram), groups) = (graph.story()?, groups(graph, wrong));
    let opening = say!(
        "Go through the vertices, and search from each that is not reached yet.",
        "정점을 차례로 보며, 아직 방문하지 않은 정점마다 탐색합니다."
    );
    story.narrate(only(0), opening);
    let mut steps = vec![u32::MAX; graph.count];
    for (index, group) in groups.iter().enumerate() {
        let (step, (ink, _)) =
            (index.min(IN_TURN) as u32 + 1, REGION_COLOURS[index % REGION_COLOURS.len()]);
        for &vertex in group {
            steps[vertex] = step;
            let key = Key::vertex(words("component", "연결 요소"), ink);
            diagram.show(&mut story, 0, key, vertex, onward(step));
        }
        let (first, others) = (group[0] + 1, listed(group[1..].iter().copied()));
        let sentence = match group.len() {
            1 => say!("vertex {first} stands alone.", "정점 {first} 하나뿐입니다."),
            _ => say!(
                "vertex {first} leads to {others}.",
                "정점 {first}에서 {others}에 닿습니다.",
                others
            ),
        };
        if index < IN_TURN || groups.len() == IN_TURN + 1 {
            story.tick(only(step), say!("search {step}", "{step}번째 탐색"), sentence);
        } else if index == IN_TURN {
            let alike = say!("each is found in the same way.", "모두 같은 방법으로 찾습니다.");
            story.tick(only(step), say!("the rest", "나머지"), alike);
        }
    }
    (0..graph.count).for_each(|it| diagram.show(&mut story, 0, UNSEEN, it, 0..steps[it]));

    let (count, searches) = (groups.len(), counted(groups.len(), "search"));
    let finding = match wrong {
        Some(Rule::NoLastFind) => say!(
            "Each colour is one value in the parent array",
            "색 하나가 부모 배열의 값 하나입니다"
        ),
        _ => say!("That took {searches}", "모두 {count}번 탐색했습니다"),
    };
    Ok(story.conclude_from(count.min(IN_TURN + 1) as u32 + 1, finding, count.to_string()))
}
