//! The worm spreads round by round: rightly, or by a wrong rule.

use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Ink, Key, Story, only, onward};
use itertools::Itertools;

use crate::shared::graph::{Graph, TAKEN, listed};

const CLEAN: Key = Key::vertex(words("clean computer", "감염되지 않은 컴퓨터"), Ink::Floor);
const JUST_INFECTED: Key = Key::vertex(words("just infected", "방금 감염된 컴퓨터"), Ink::Yellow);
const INFECTED: Key = Key::vertex(words("infected", "감염된 컴퓨터"), Ink::Red);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    LastVertexLeftOut,
    OnePass,
    EdgesOneWay,
    FirstCounted,
}

/// For each round, the cables that the worm takes: from where, and to where.
pub fn rounds(graph: &Graph, wrong: Option<Rule>) -> Vec<Vec<(usize, usize)>> {
    if wrong == Some(Rule::OnePass) {
        return one_pass(graph);
    }
    let lists = graph.lists(wrong == Some(Rule::EdgesOneWay));
    let count = graph.count - usize::from(wrong == Some(Rule::LastVertexLeftOut));
    let onward = |computer: usize| lists[computer].iter().copied().filter(|&next| next < count);
    let search = PlainSearch::over(graph.count).keeping_ways().run([0], onward);
    let reached =
        (1..graph.count).filter_map(|it| Some((search.times[it]?, (search.parent(it)?, it))));
    let reached = reached.sorted().collect_vec();
    reached
        .chunk_by(|one, other| one.0 == other.0)
        .map(|round| round.iter().map(|it| it.1).collect())
        .collect()
}

fn one_pass(graph: &Graph) -> Vec<Vec<(usize, usize)>> {
    let mut is_infected = (0..graph.count).map(|computer| computer == 0).collect_vec();
    let cable = |&(one, other): &(usize, usize)| {
        let (from, to) = if is_infected[one] { (one, other) } else { (other, one) };
        (is_infected[from] && !std::mem::replace(&mut is_infected[to], true))
            .then(|| vec![(from, to)])
    };
    graph.edges.iter().filter_map(cable).collect()
}

pub fn tell(graph: &Graph, wrong: Option<Rule>) -> Result<Story> {
    let ((mut story, diagram), rounds) = (graph.story()?, rounds(graph, wrong));
    story.narrate(only(0), say!("The worm starts in computer 1.", "1번 컴퓨터가 먼저 감염됩니다."));
    let mut steps = vec![u32::MAX; graph.count];
    steps[0] = 0;
    for (step, round) in (1..).zip(&rounds) {
        for &(from, to) in round {
            steps[to] = step;
            diagram.join(&mut story, 0, TAKEN, (from, to), onward(step));
        }
        let (new, noun) = (
            listed(round.iter().map(|it| it.1)),
            ["computer", "computers"][usize::from(round.len() > 1)],
        );
        let sentence =
            say!("it passes to {noun} {new}.", "새로 감염되는 컴퓨터는 {new}입니다.", new);
        story.tick(only(step), say!("round {step}", "{step}번째 차례"), sentence);
    }
    for (computer, &step) in steps.iter().enumerate() {
        let after = step.saturating_add(1);
        for (key, steps) in
            [(CLEAN, 0..step), (JUST_INFECTED, step..after), (INFECTED, onward(after))]
        {
            diagram.show(&mut story, 0, key, computer, steps);
        }
    }
    let others: usize = rounds.iter().map(Vec::len).sum();
    let computers = counted(others, "computer");
    let finding = say!(
        "The worm gets no further, and has infected {computers} besides the first",
        "더 퍼질 곳이 없고, 1번 말고 {others}대가 감염되었습니다"
    );
    let answer = others + usize::from(wrong == Some(Rule::FirstCounted));
    Ok(story.conclude_from(rounds.len() as u32 + 1, finding, answer.to_string()))
}
