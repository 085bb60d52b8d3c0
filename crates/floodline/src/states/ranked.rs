//! Shortest routes over ranked states, with no parent stored for each.
//!
//! A narrow layer is a queue, and leaves behind only its [`Links`]: a few bits a state, and not the
//! states. A wide layer is a bitset, which forgets who discovered what; it is kept, and so is the
//! layer before it. Wide layers are few, as each holds a sixteenth of the space. They cut the
//! search into stages:
//!
//! ```text
//! starts <- narrow <- narrow  <~~  WIDE  <~~  WIDE <- narrow <- goal
//! \______ stage 0 __________/    stage 1     \_____ stage 2 ______/
//!
//! <-  follow a link        <~~  look for a predecessor
//! ```
//!
//! Walking back from the goal gives a start and the ordinal of each move. Replaying those gives the
//! route.

use std::ops::ControlFlow;

use super::layer::Layer;
use super::links::{Link, Links};
use super::route::Route;
use super::sweep::{Flow, Stop, Sweep};
use crate::{Error, Outcome};

/// A kept layer and the narrow ones after it. Their states are numbered from 0 in order of
/// expansion.
#[derive(Default)]
struct Stage {
    roots: Layer,
    root_count: usize,
    /// One for each state after the roots.
    links: Links,
    /// The number of the first state of the last layer expanded.
    last_first: usize,
    /// That layer, once the stage has ended, unless it is the roots.
    last: Option<Layer>,
}

pub(super) fn search<M, I: IntoIterator<Item = (M, usize)>>(
    sweep: &mut Sweep,
    starts: impl IntoIterator<Item = usize>,
    mut successors: impl FnMut(usize) -> I,
    mut is_goal: impl FnMut(usize) -> bool,
) -> Result<Outcome<Route<usize, M>>, Error> {
    let (mut stage, mut earlier) = (Stage::default(), Vec::new());
    let mut goal = 0;
    let seeded = sweep.seed(starts, |state| {
        stage.root_count += 1;
        goal = state;
        if is_goal(state) { Flow::Break(Stop::Goal) } else { Flow::Continue(()) }
    });
    match seeded {
        Flow::Break(Stop::Goal) => {
            return Ok(Outcome::Found(Route { states: vec![goal], moves: Vec::new() }));
        }
        Flow::Break(stop) => return sweep.explain(stop),
        Flow::Continue(()) => {}
    }

    let mut width = stage.root_count;
    let mut last_link = Link { parent: 0, ordinal: 0 };
    while sweep.has_next() {
        let (first, mut next_width) = (stage.last_first, 0);
        let flow = sweep.advance(&mut successors, |arrival| {
            let link = Link { parent: first + arrival.parent, ordinal: arrival.ordinal };
            if is_goal(arrival.state) {
                (goal, last_link) = (arrival.state, link);
                return Flow::Break(Stop::Goal);
            }
            if !arrival.is_wide {
                stage.links.push(link);
            }
            next_width += 1;
            Flow::Continue(())
        });
        if first == 0 {
            stage.roots = std::mem::take(&mut sweep.current);
        }
        match flow {
            Flow::Break(Stop::Goal) => {
                let route = trace_back(stage, earlier, last_link, &mut successors)
                    .and_then(|(start, ordinals)| replay(start, &ordinals, &mut successors))
                    .filter(|route| route.states.last() == Some(&goal));
                return route.map(Outcome::Found).ok_or(Error::UnstableSuccessors);
            }
            Flow::Break(stop) => return sweep.explain(stop),
            Flow::Continue(()) if sweep.next.is_wide() => {
                stage.links.truncate(first + width - stage.root_count);
                stage.last = (first > 0).then(|| std::mem::take(&mut sweep.current));
                earlier.push(std::mem::replace(
                    &mut stage,
                    Stage { root_count: next_width, ..Stage::default() },
                ));
            }
            Flow::Continue(()) => stage.last_first += width,
        }
        width = next_width;
    }
    Ok(Outcome::Impossible)
}

/// The start that leads to `link`, and the ordinals of the moves, last first.
fn trace_back<M, I: IntoIterator<Item = (M, usize)>>(
    mut stage: Stage,
    mut earlier: Vec<Stage>,
    mut link: Link,
    successors: &mut impl FnMut(usize) -> I,
) -> Option<(usize, Vec<usize>)> {
    let mut ordinals = Vec::new();
    loop {
        ordinals.push(link.ordinal);
        if let Some(index) = link.parent.checked_sub(stage.root_count) {
            link = stage.links.pop_to(index)?;
            continue;
        }
        let root = stage.roots.state_at(link.parent)?;
        let Some(before) = earlier.pop() else { return Some((root, ordinals)) };
        stage = before;
        link = predecessor(stage.last.as_ref().unwrap_or(&stage.roots), root, successors)?;
        link.parent += stage.last_first;
    }
}

/// A position in `layer`, and a move from there to `state`.
fn predecessor<M, I: IntoIterator<Item = (M, usize)>>(
    layer: &Layer,
    state: usize,
    successors: &mut impl FnMut(usize) -> I,
) -> Option<Link> {
    // Most moves can be undone, and then the state's own successors spare a scan of the layer.
    let near: Vec<_> = successors(state)
        .into_iter()
        .map(|(_, next)| next)
        .filter(|&next| layer.has_bit(next))
        .collect();
    let mut move_from = |from| successors(from).into_iter().position(|(_, next)| next == state);
    if let Some((from, ordinal)) = near.into_iter().find_map(|from| Some((from, move_from(from)?)))
    {
        return Some(Link { parent: layer.position_of_bit(from), ordinal });
    }
    let mut parent = 0;
    let scan = layer.try_for_each(|from| match move_from(from) {
        Some(ordinal) => ControlFlow::Break(Link { parent, ordinal }),
        None => {
            parent += 1;
            ControlFlow::Continue(())
        }
    });
    scan.break_value()
}

fn replay<M, I: IntoIterator<Item = (M, usize)>>(
    mut state: usize,
    ordinals: &[usize],
    successors: &mut impl FnMut(usize) -> I,
) -> Option<Route<usize, M>> {
    let (mut states, mut moves) =
        (Vec::with_capacity(ordinals.len() + 1), Vec::with_capacity(ordinals.len()));
    states.push(state);
    for &ordinal in ordinals.iter().rev() {
        let (step, next) = successors(state).into_iter().nth(ordinal)?;
        state = next;
        states.push(next);
        moves.push(step);
    }
    Some(Route { states, moves })
}
