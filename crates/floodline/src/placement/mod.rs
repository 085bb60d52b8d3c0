//! The best few of a list of candidate sources.
//!
//! One search from each candidate gives its distance to every target. For a time `t`, each target
//! then has a mask of the candidates within `t`, and a choice works exactly if it has a bit in
//! every mask:
//!
//! ```text
//! A . . B . . . C       t = 2:  A  AB  AB  B  B  BC  C  C       needs A, B and C
//!                       t = 3:  AB AB  AB  AB BC BC  BC C       B and C will do
//! ```
//!
//! A binary search finds the least `t` at which a small enough choice exists.

mod bound;
mod cover;
mod fields;
mod masks;

use fields::Fields;

use crate::bits::{low_bits, ones};
use crate::{Cell, CellSet, Distances, Error, Grid, Outcome, Wave};

/// A choice is a mask of 64 bits.
const MAX_CANDIDATES: usize = 64;
/// 1.5 GiB.
const MAX_DISTANCES: u64 = 3 << 27;
const DEFAULT_WORK_LIMIT: u64 = 10_000_000_000;

/// Which candidates to start a spread from, so that it reaches all targets soonest.
///
/// The spread moves to the four neighbours, through any open cell. Only the targets need be
/// reached.
///
/// ```
/// use floodline::{CellSet, Grid, Placement};
///
/// let corridor = CellSet::full(1, 10)?;
/// let placement =
///     Placement::new(&Grid::new(corridor.clone()), &[(0, 0), (0, 2), (0, 7)], &corridor)?;
/// let choice = placement.best(2)?.found().unwrap();
/// assert_eq!((choice.sources(), choice.time()), (&[1, 2][..], 2));
/// assert_eq!(placement.time(&[0, 1])?, Some(7));
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Placement {
    grid: Grid,
    candidates: Vec<Cell>,
    targets: CellSet,
    work_limit: u64,
}

impl Placement {
    /// States the problem, and searches nothing yet. Candidates may repeat, and may be targets.
    ///
    /// # Errors
    /// [`Error::TooMany`] for more than 64 candidates; [`Error::Outside`] or [`Error::Blocked`] if
    /// a candidate or a target is not an open cell; [`Error::ShapeMismatch`] if the targets have
    /// another shape than the grid.
    pub fn new(grid: &Grid, candidates: &[Cell], targets: &CellSet) -> Result<Self, Error> {
        at_most("candidates", candidates.len() as u64, MAX_CANDIDATES as u64)?;
        grid.check_shape(targets)?;
        for &candidate in candidates {
            grid.index_of_open(candidate)?;
        }
        if !targets.is_subset(grid.open_cells()) {
            targets.iter().try_for_each(|target| grid.index_of_open(target).map(drop))?;
        }
        let (grid, targets) = (grid.clone(), targets.clone());
        Ok(Self { grid, candidates: candidates.to_vec(), targets, work_limit: DEFAULT_WORK_LIMIT })
    }

    /// Makes [`best`](Self::best) give up with [`Outcome::LimitReached`] after this many steps of
    /// comparing choices, each of about a nanosecond. The searches of the grid are not counted. The
    /// default is 10^10.
    #[must_use]
    pub fn work_limit(self, steps: u64) -> Self {
        Self { work_limit: steps, ..self }
    }

    /// A choice of exactly `choose` candidates with the least time. The same problem always gives
    /// the same choice.
    ///
    /// # Errors
    /// [`Error::TooMany`], at once, if `choose` is above the number of candidates, or if the
    /// distances from each candidate to each target would take more than 1.5 GiB.
    ///
    /// # Cost
    /// A search of the grid for each candidate, on all cores with the `rayon` feature, and four
    /// bytes for each pair of a candidate and a target. Then a set cover for each of a few times:
    /// NP-hard, hence the [work limit](Self::work_limit).
    pub fn best(&self, choose: usize) -> Result<Outcome<Choice>, Error> {
        self.best_with_progress(choose, |_| {})
    }

    /// As [`best`](Self::best), and calls `progress` on this thread with an estimate, rising from 0
    /// to 1, of the part that is done.
    ///
    /// # Errors
    /// As for [`best`](Self::best).
    pub fn best_with_progress(
        &self,
        choose: usize,
        mut progress: impl FnMut(f64),
    ) -> Result<Outcome<Choice>, Error> {
        let count = self.candidates.len();
        at_most("sources to choose", choose as u64, count as u64)?;
        let outcome = if self.targets.is_empty() || choose == 0 || choose == count {
            let sources: Vec<_> = (0..choose).collect();
            self.time(&sources)?
                .map_or(Outcome::Impossible, |time| Outcome::Found(Choice { sources, time }))
        } else {
            at_most(
                "pairs of a candidate and a target",
                count as u64 * self.targets.len() as u64,
                MAX_DISTANCES,
            )?;
            let fields = Fields::measure(self, &mut |part| progress(part / 2.0))?;
            self.bisect(&fields, choose, &mut |part| progress(0.5 + part / 2.0))
        };
        progress(1.0);
        Ok(outcome)
    }

    /// When a spread from the candidates at these indices has reached all targets; `None` if it
    /// never does.
    ///
    /// # Errors
    /// [`Error::BadIndex`] if there is no such candidate.
    ///
    /// # Cost
    /// One search of the grid.
    pub fn time(&self, chosen: &[usize]) -> Result<Option<u32>, Error> {
        let count = self.candidates.len();
        if let Some(&index) = chosen.iter().find(|&&index| index >= count) {
            return Err(Error::BadIndex { what: "candidate", index, count });
        }
        let mut wave = Wave::default();
        let steps = wave
            .distances(&self.grid, chosen.iter().map(|&index| self.candidates[index]))?
            .as_slice();
        let time = fields::indices(&self.targets).map(|index| steps[index]).max().unwrap_or(0);
        Ok((time != Distances::UNREACHED).then_some(time))
    }

    fn bisect(
        &self,
        fields: &Fields,
        choose: usize,
        progress: &mut dyn FnMut(f64),
    ) -> Outcome<Choice> {
        let mut work = Work(self.work_limit);
        let mut best = Outcome::Impossible;
        // No choice is faster than `low`, and none slower than `high` is of interest.
        let (mut low, mut high) =
            (fields.time(low_bits(self.candidates.len())), Distances::UNREACHED);
        let (mut probe, mut first_gap) = (high - 1, None);
        while low < high {
            let cover = masks::hardest(fields, probe, &mut work)
                .and_then(|masks| cover::find(&masks, choose, &mut work));
            match cover {
                Err(OutOfWork) => return Outcome::LimitReached,
                Ok(None) => low = probe + 1,
                Ok(Some(mut chosen)) => {
                    while (chosen.count_ones() as usize) < choose {
                        chosen |= chosen + 1;
                    }
                    high = fields.time(chosen);
                    best = Outcome::Found(Choice { sources: ones(chosen).collect(), time: high });
                }
            }
            probe = low.midpoint(high);
            let gap = f64::from(high - low).ln_1p() + 1.0;
            progress(1.0 - gap / *first_gap.get_or_insert(gap));
        }
        best
    }
}

/// The sources that [`Placement::best`] chose.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    sources: Vec<usize>,
    time: u32,
}

impl Choice {
    /// Their indices among the candidates, ascending.
    pub fn sources(&self) -> &[usize] {
        &self.sources
    }

    /// The steps until the last target is reached; 0 if there are no targets.
    pub fn time(&self) -> u32 {
        self.time
    }
}

/// The steps left before the work limit.
struct Work(u64);

struct OutOfWork;

impl Work {
    #[inline]
    fn spend(&mut self, steps: usize) -> Result<(), OutOfWork> {
        self.0 = self.0.checked_sub(steps as u64).ok_or(OutOfWork)?;
        Ok(())
    }
}

fn at_most(what: &'static str, count: u64, limit: u64) -> Result<(), Error> {
    if count <= limit { Ok(()) } else { Err(Error::TooMany { what, count, limit }) }
}
