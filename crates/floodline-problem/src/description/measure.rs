//! How near an input's sizes are to their bounds.

use super::Description;
use super::expression::{Level, VariableId};
use crate::Size;

impl Description {
    /// Each size of a case, at the greatest that it is in the input.
    pub fn sizes_in(&self, input: &str) -> Option<Vec<Size>> {
        let (layout, input) = (&self.layout, self.read_text(input).ok()?);
        let size = |(id, bound): (VariableId, i128)| {
            let (variable, places) =
                (&layout[id], input.places(layout, Level::rows_of(layout[id].block)));
            let value = |place| match variable.is_array() {
                true => Some(input.array(layout, id, place)?.len() as i128),
                false => input.get(layout, id, place).map(i128::from),
            };
            let name = if variable.is_array() {
                format!("len({})", variable.name)
            } else {
                variable.name.clone()
            };
            Some(Size { name, value: places.into_iter().filter_map(value).max()?, bound })
        };
        Some(self.growing().zip(self.size_bounds()).filter_map(size).collect())
    }
}
