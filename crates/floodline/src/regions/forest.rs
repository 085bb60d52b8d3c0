//! Union-find over runs. A run's parent is never a later run, so each root is its region's first
//! run.

use super::Regions;

pub(super) struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    /// Holds only run 0, which stands for "no run yet".
    pub(super) fn new() -> Self {
        Self { parents: vec![0] }
    }

    #[inline(always)]
    pub(super) fn last_run(&self) -> u32 {
        self.parents.len() as u32 - 1
    }

    /// Adds runs up to `last_run`, each on its own.
    #[inline(always)]
    pub(super) fn grow_to(&mut self, last_run: u32) {
        self.parents.extend(self.parents.len() as u32..last_run + 1);
    }

    /// Joins a run that is still on its own to an earlier one.
    #[inline(always)]
    pub(super) fn attach(&mut self, run: u32, earlier: u32) {
        self.parents[run as usize] = self.parent(self.parent(earlier));
    }

    /// Rem's algorithm: climbs from both runs at once, and shortens the paths on the way.
    #[inline(always)]
    pub(super) fn join(&mut self, mut a: u32, mut b: u32) {
        let (mut above_a, mut above_b) = (self.parent(a), self.parent(b));
        while above_a != above_b {
            if above_a < above_b {
                (a, b, above_a, above_b) = (b, a, above_b, above_a);
            }
            self.parents[a as usize] = above_b;
            a = above_a;
            above_a = self.parent(a);
        }
    }

    #[inline(always)]
    fn parent(&self, run: u32) -> u32 {
        self.parents[run as usize]
    }

    /// The region of each run, and the number of regions.
    #[inline(always)]
    pub(super) fn into_labels(self) -> (Vec<u32>, usize) {
        let (mut labels, mut count) = (self.parents, 0);
        labels[0] = Regions::BLOCKED;
        for run in 1..labels.len() {
            let parent = labels[run] as usize;
            // A root reads back the fresh label, which spares a branch that noise would make
            // unpredictable.
            labels[run] = count;
            labels[run] = labels[parent];
            count += u32::from(parent == run);
        }
        (labels, count as usize)
    }
}
