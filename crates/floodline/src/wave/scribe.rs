//! Readies a field of distances for a search that writes only some of them.

use fearless_simd::Level;

use super::distances::Distances;
use crate::cell::UNREACHED;
use crate::patch::Patch;
use crate::task::Task;
use crate::walk::Walker;

/// Knows which distances the last search wrote, so that a short one need not wipe them all.
#[derive(Clone, Debug, Default)]
pub(super) struct Scribe {
    pub(super) walker: Walker,
    pub(super) written: Written,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Written {
    #[default]
    Anywhere,
    Walked,
    In(Patch),
}

impl Scribe {
    /// Makes all of the last search's field unreached, for a search that will write as `next` says.
    #[inline]
    pub(super) fn wipe(
        &mut self,
        level: Level,
        field: &mut Distances,
        task: Task<'_>,
        next: Written,
    ) {
        let (steps, is_same_size) = (&mut field.steps, |steps: &[u32]| steps.len() == task.cells());
        match std::mem::replace(&mut self.written, next) {
            Written::Walked if is_same_size(steps) => self.walker.wipe(steps, UNREACHED),
            Written::In(patch) if is_same_size(steps) => patch.wipe(level, steps),
            _ => {
                steps.clear();
                steps.resize(task.cells(), UNREACHED);
            }
        }
    }
}
