//! The fewest presses of switches that add to counters modulo a prime.
//!
//! Presses commute, so only the count for each switch matters, and those counts solve a linear
//! system. Elimination splits the switches into `r` *pivots* and `k` *free* ones: any counts of the
//! free switches leave exactly one way to finish with the pivots. The least total comes from a
//! pruned search of the `p^k` free counts, or from a table over the `p^r` pivot counts, whichever
//! proves cheaper.

mod eliminate;
mod enumerate;
mod field;
mod table;

use eliminate::Reduced;
use field::Field;

use crate::{Error, Outcome};

const DEFAULT_WORK_LIMIT: u64 = 1_000_000_000;

/// Counters that wrap around at a prime, and switches that each add to some of them, as in Lights
/// Out.
///
/// ```
/// use floodline::{Outcome, Presses};
///
/// // Three lights in a row; each switch flips its own light and those beside it.
/// let mut lights = Presses::new(2, &[0, 0, 1])?;
/// for wired in [0..2, 0..3, 1..3] {
///     lights.add_switch(wired.map(|light| (light, 1)))?;
/// }
/// assert_eq!(lights.reach(&[0, 0, 0])?, Outcome::Found(vec![1, 1, 0]));
/// assert_eq!(lights.make_equal(), Outcome::Found(vec![1, 0, 0]));
/// # Ok::<(), floodline::Error>(())
/// ```
///
/// # Cost
/// With `n` counters, `m` switches of which `r` are independent, and modulus `p`: about `n·m·r` for
/// elimination, and then at most the smaller of `p^(m−r)` and `m·p^r`. Finding the least total is
/// NP-hard, hence the [work limit](Self::work_limit).
#[derive(Clone, Debug)]
pub struct Presses {
    field: Field,
    start: Vec<u8>,
    /// For each switch, its counters and amounts.
    switches: Vec<Vec<(usize, u8)>>,
    work_limit: u64,
}

impl Presses {
    /// Counters with the values `start`, and no switches yet.
    ///
    /// # Errors
    /// [`Error::NotPrime`] unless `modulus` is prime; [`Error::BadIndex`] if a value is not below
    /// it.
    pub fn new(modulus: u8, start: &[u8]) -> Result<Self, Error> {
        let field = Field::new(modulus).ok_or(Error::NotPrime(modulus))?;
        field.check_values(start)?;
        Ok(Self {
            field,
            start: start.to_vec(),
            switches: Vec::new(),
            work_limit: DEFAULT_WORK_LIMIT,
        })
    }

    /// Gives up with [`Outcome::LimitReached`] after this many steps, each of up to some ten
    /// nanoseconds.
    ///
    /// The default is 10^9. It is enough for any 20 switches modulo 5, and for any 50 modulo 2.
    #[must_use]
    pub fn work_limit(mut self, steps: u64) -> Self {
        self.work_limit = steps;
        self
    }

    /// Adds a switch, given as `(counter, amount added)` pairs. Amounts wrap, and those for one
    /// counter add up.
    ///
    /// # Errors
    /// [`Error::BadIndex`] if there is no such counter. The switch is then not added.
    pub fn add_switch(
        &mut self,
        effect: impl IntoIterator<Item = (usize, u8)>,
    ) -> Result<(), Error> {
        let count = self.start.len();
        let effect: Vec<_> = effect
            .into_iter()
            .map(|(index, amount)| (index, amount % self.field.modulus()))
            .collect();
        if let Some(&(index, _)) = effect.iter().find(|&&(index, _)| index >= count) {
            return Err(Error::BadIndex { what: "counter", index, count });
        }
        self.switches.push(effect);
        Ok(())
    }

    /// How often to press each switch so that all counters are equal, at any value, with the least
    /// total.
    pub fn make_equal(&self) -> Outcome<Vec<u8>> {
        let width = self.switches.len() + 1;
        let Some((mut equations, work)) = self.equations(|_| 0) else {
            return Outcome::LimitReached;
        };
        // Counters are equal when each one's difference from the first is 0.
        let (first, rest) = equations.split_at_mut(width.min(self.start.len() * width));
        for equation in rest.chunks_exact_mut(width) {
            self.field.subtract_from(equation, first);
        }
        self.solve(rest, work)
    }

    /// How often to press each switch so that the counters show `goal`, with the least total.
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] unless there is a value for each counter; [`Error::BadIndex`] if
    /// one is not below the modulus.
    pub fn reach(&self, goal: &[u8]) -> Result<Outcome<Vec<u8>>, Error> {
        if goal.len() != self.start.len() {
            return Err(Error::ShapeMismatch {
                expected: (1, self.start.len()),
                found: (1, goal.len()),
            });
        }
        self.field.check_values(goal)?;
        Ok(match self.equations(|counter| goal[counter]) {
            Some((mut equations, work)) => self.solve(&mut equations, work),
            None => Outcome::LimitReached,
        })
    }

    /// A row for each counter: what each switch adds, then what must be added. With it, the work
    /// left.
    fn equations(&self, goal: impl Fn(usize) -> u8) -> Option<(Vec<u8>, u64)> {
        let width = self.switches.len() + 1;
        let entries = width.checked_mul(self.start.len())?;
        let work = self.work_limit.checked_sub(entries as u64)?;
        let mut equations = vec![0; entries];
        for (switch, effect) in self.switches.iter().enumerate() {
            for &(counter, amount) in effect {
                let entry = &mut equations[counter * width + switch];
                *entry = self.field.add(*entry, amount);
            }
        }
        for (counter, equation) in equations.chunks_exact_mut(width).enumerate() {
            equation[width - 1] = self.field.subtract(goal(counter), self.start[counter]);
        }
        Some((equations, work))
    }

    fn solve(&self, equations: &mut [u8], mut work: u64) -> Outcome<Vec<u8>> {
        let system = match Reduced::new(self.field, equations, self.switches.len(), &mut work) {
            Outcome::Found(system) => system,
            Outcome::Impossible => return Outcome::Impossible,
            Outcome::LimitReached => return Outcome::LimitReached,
        };
        // Pruning usually wins by far, but only the table's cost is known beforehand: so the search
        // goes first, for about as long as the table would take.
        let free_counts = match table::steps(&system).filter(|&steps| steps <= work) {
            Some(steps) => enumerate::least(&system, (steps / 8).min(work - steps))
                .or_else(|| Some(table::least(&system))),
            None => enumerate::least(&system, work),
        };
        free_counts.map_or(Outcome::LimitReached, |counts| Outcome::Found(system.complete(&counts)))
    }
}
