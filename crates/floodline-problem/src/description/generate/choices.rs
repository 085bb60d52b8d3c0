//! `one of`: the mix of the alternatives.

use super::{Drawn, Maker, Snag};
use crate::description::expression::VariableId;
use crate::description::input::Place;

impl Maker<'_> {
    pub(super) fn choice(&mut self, selector: VariableId, place: Place) -> Drawn {
        self.number(selector, place)?;
        let chosen = self.input.follow_selector(self.layout, selector, place);
        self.lines(chosen.ok_or(Snag::NoValue(selector.0))?, place)
    }

    /// The selector's value for row `at` of `count`.
    pub(super) fn selected(&mut self, selector: VariableId, (at, count): (usize, usize)) -> i128 {
        let mut style = self.style_of(selector);
        let written: Vec<_> = self.layout.alternatives(selector).map(|(_, value)| value).collect();
        // As they are written, what fills usually comes before what empties or asks.
        let order = if style.percent(40) { written } else { style.shuffled(written) };
        let (kinds, strays) = (order.len(), style.pick(&[0, 3, 20]));
        let kind = match style.below(8) {
            _ if self.rng.percent(strays) => self.rng.below(kinds),
            // Mostly one kind, with each of the others at the end to show what it has done.
            0 | 1 => Some(count.saturating_sub(at)).filter(|&left| left < kinds).unwrap_or(0),
            // In phases, and in turn.
            2 | 3 => at * kinds / count.max(at + 1),
            4 => at % kinds,
            _ => self.rng.below(kinds),
        };
        order[kind].into()
    }
}
