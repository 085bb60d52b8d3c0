//! Searches over hashable states.
//!
//! States are stored once, in the order of their discovery, so that list is also the queue.

use std::hash::Hash;
use std::ops::ControlFlow::{self, Break, Continue};

use super::route::Route;
use super::table::Table;
use crate::Outcome;

/// All that a search has found from its roots.
struct Tree<'a, S, M> {
    table: &'a mut Table,
    states: Vec<S>,
    /// The parent and the move of each state after the roots.
    links: Vec<(u32, M)>,
    /// The last layer starts here.
    expanded: usize,
}

/// Why a tree stopped growing: its last state was wanted, or there was no room for another.
enum Stop<T> {
    Wanted(T),
    Full,
}

impl<'a, S: Eq + Hash, M> Tree<'a, S, M> {
    fn new(table: &'a mut Table) -> Self {
        table.clear();
        Self { table, states: Vec::new(), links: Vec::new(), expanded: 0 }
    }

    fn width(&self) -> usize {
        self.states.len() - self.expanded
    }

    fn find(&self, state: &S) -> Option<usize> {
        self.table.find(state, &self.states).ok()
    }

    /// Adds the roots, up to `limit` states in all, until one is `wanted`.
    fn plant<T>(
        &mut self,
        roots: impl IntoIterator<Item = S>,
        limit: usize,
        mut wanted: impl FnMut(&S) -> Option<T>,
    ) -> ControlFlow<Stop<T>> {
        roots.into_iter().try_for_each(|root| self.add(root, None, limit, &mut wanted))
    }

    /// Adds a layer, likewise.
    #[inline]
    fn grow<T, I: IntoIterator<Item = (M, S)>>(
        &mut self,
        successors: &mut impl FnMut(&S) -> I,
        limit: usize,
        mut wanted: impl FnMut(&S) -> Option<T>,
    ) -> ControlFlow<Stop<T>> {
        for parent in std::mem::replace(&mut self.expanded, self.states.len())..self.expanded {
            for (step, state) in successors(&self.states[parent]) {
                self.add(state, Some((parent as u32, step)), limit, &mut wanted)?;
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn add<T>(
        &mut self,
        state: S,
        link: Option<(u32, M)>,
        limit: usize,
        wanted: &mut impl FnMut(&S) -> Option<T>,
    ) -> ControlFlow<Stop<T>> {
        if !self.table.insert(&state, &self.states) {
            return Continue(());
        }
        if self.states.len() >= limit {
            return Break(Stop::Full);
        }
        let found = wanted(&state);
        self.states.push(state);
        self.links.extend(link);
        found.map_or(Continue(()), |found| Break(Stop::Wanted(found)))
    }

    /// The states from the one at a position back to its root, and the moves between them.
    fn trace(mut self, mut at: usize) -> Route<S, M> {
        let roots = self.states.len() - self.links.len();
        let mut back = Route { states: Vec::new(), moves: Vec::new() };
        loop {
            // Parents come earlier in the lists, so what this displaces is not needed again.
            back.states.push(self.states.swap_remove(at));
            let Some(link) = at.checked_sub(roots) else { return back };
            let (parent, step) = self.links.swap_remove(link);
            back.moves.push(step);
            at = parent as usize;
        }
    }
}

pub(super) fn search<S: Eq + Hash, M, I: IntoIterator<Item = (M, S)>>(
    table: &mut Table,
    limit: usize,
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> I,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Outcome<Route<S, M>> {
    let mut tree = Tree::new(table);
    let mut wanted = |state: &S| is_goal(state).then_some(());
    let mut flow = tree.plant(starts, limit, &mut wanted);
    while flow.is_continue() && tree.width() > 0 {
        flow = tree.grow(&mut successors, limit, &mut wanted);
    }
    let last = tree.states.len().wrapping_sub(1);
    outcome(flow).map(|()| tree.trace(last).reversed())
}

pub(super) fn layers<S: Eq + Hash, M, I: IntoIterator<Item = (M, S)>>(
    table: &mut Table,
    limit: usize,
    starts: impl IntoIterator<Item = S>,
    mut successors: impl FnMut(&S) -> I,
    mut visit: impl FnMut(usize, &S),
) -> Outcome<usize> {
    let (mut tree, mut depth) = (Tree::new(table), 0);
    let mut note = |depth, state: &S| -> Option<()> {
        visit(depth, state);
        None
    };
    let mut flow = tree.plant(starts, limit, |state| note(0, state));
    while flow.is_continue() && tree.width() > 0 {
        depth += 1;
        flow = tree.grow(&mut successors, limit, |state| note(depth, state));
        tree.links.clear();
    }
    if flow.is_continue() { Outcome::Found(tree.states.len()) } else { Outcome::LimitReached }
}

/// Grows whichever tree has the narrower last layer. Both hold whole layers that have not met, so
/// the first state that they share is on a shortest route.
pub(super) fn meet<S: Eq + Hash, M, I, J>(
    [first, second]: &mut [Table; 2],
    limit: usize,
    (starts, mut successors): (impl IntoIterator<Item = S>, impl FnMut(&S) -> I),
    (goals, mut predecessors): (impl IntoIterator<Item = S>, impl FnMut(&S) -> J),
) -> Outcome<Route<S, M>>
where
    I: IntoIterator<Item = (M, S)>,
    J: IntoIterator<Item = (M, S)>,
{
    let (mut forward, mut backward) = (Tree::new(first), Tree::new(second));
    let mut flow = forward.plant(starts, limit, |_| None);
    let mut is_forward = false;
    if flow.is_continue() {
        flow = backward.plant(goals, limit - forward.states.len(), |state| forward.find(state));
    }
    while flow.is_continue() && forward.width().min(backward.width()) > 0 {
        is_forward = forward.width() <= backward.width();
        flow = if is_forward {
            forward
                .grow(&mut successors, limit - backward.states.len(), |state| backward.find(state))
        } else {
            backward
                .grow(&mut predecessors, limit - forward.states.len(), |state| forward.find(state))
        };
    }
    outcome(flow).map(|in_other| {
        let (in_forward, in_backward) = if is_forward {
            (forward.states.len() - 1, in_other)
        } else {
            (in_other, backward.states.len() - 1)
        };
        let (mut route, rest) = (forward.trace(in_forward).reversed(), backward.trace(in_backward));
        route.states.extend(rest.states.into_iter().skip(1));
        route.moves.extend(rest.moves);
        route
    })
}

fn outcome<T>(flow: ControlFlow<Stop<T>>) -> Outcome<T> {
    match flow {
        Break(Stop::Wanted(found)) => Outcome::Found(found),
        Break(Stop::Full) => Outcome::LimitReached,
        Continue(()) => Outcome::Impossible,
    }
}
