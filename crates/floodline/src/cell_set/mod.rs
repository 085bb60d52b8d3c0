//! A set of cells, one bit each.

mod members;
mod text;
mod words;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

pub use members::Members;
pub(crate) use text::draw;

use crate::bits::low_bits;
use crate::{Cell, Error};

/// The most cells that a [`CellSet`] or a [`Grid`](crate::Grid) may have: 2^28.
pub const MAX_CELLS: usize = 1 << 28;

/// A set of the cells of a rectangle, at one bit a cell.
///
/// ```
/// use floodline::CellSet;
///
/// let mut trees = CellSet::new(2, 4)?;
/// trees.set_row(0, b".T.t", b"Tt")?;
/// trees.insert((1, 0))?;
/// assert_eq!(trees.iter().collect::<Vec<_>>(), [(0, 1), (0, 3), (1, 0)]);
/// # Ok::<(), floodline::Error>(())
/// ```
#[derive(Clone)]
pub struct CellSet {
    rows: usize,
    columns: usize,
    /// Bit `row * columns + column`. Rows are not padded, so a thin shape costs no more than a
    /// square one. The bits past the last cell are 0, and include a whole word, so that any 64 bits
    /// can be read at once.
    words: Vec<u64>,
    /// The other words are 0. It is narrow after a short search, whose cells can then be listed
    /// without a pass over the map.
    used: Range<usize>,
}

impl PartialEq for CellSet {
    fn eq(&self, other: &Self) -> bool {
        self.shape() == other.shape() && self.words == other.words
    }
}

impl Eq for CellSet {}

impl Hash for CellSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), &self.words).hash(state);
    }
}

impl CellSet {
    /// An empty set.
    ///
    /// # Errors
    /// [`Error::BadShape`] if a side is 0 or there are more than [`MAX_CELLS`] cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        match rows.checked_mul(columns) {
            Some(cells @ 1..=MAX_CELLS) => {
                let used = 0..cells.div_ceil(64);
                Ok(Self { rows, columns, words: vec![0; used.end + 1], used })
            }
            _ => Err(Error::BadShape { rows, columns }),
        }
    }

    /// The set of all cells.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn full(rows: usize, columns: usize) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        let cells = rows * columns;
        set.words[..cells / 64].fill(u64::MAX);
        set.words[cells / 64] = low_bits(cells % 64);
        Ok(set)
    }

    /// The cells for which `is_member` holds. It is called once for each cell, row by row.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut is_member: impl FnMut(Cell) -> bool,
    ) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        for row in 0..rows {
            for first in (0..columns).step_by(64) {
                let count = (columns - first).min(64);
                let bits = (0..count)
                    .fold(0, |bits, bit| bits | u64::from(is_member((row, first + bit))) << bit);
                set.write_bits(row * columns + first, count, bits);
            }
        }
        Ok(set)
    }

    /// The given cells, which may repeat.
    ///
    /// # Errors
    /// As for [`new`](Self::new) and [`insert`](Self::insert).
    pub fn from_cells(
        rows: usize,
        columns: usize,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Error> {
        let mut set = Self::new(rows, columns)?;
        for cell in cells {
            set.insert(cell)?;
        }
        Ok(set)
    }

    /// The height of the rectangle.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the rectangle.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the cell is a member. A cell outside the rectangle is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.index_of(cell).is_ok_and(|index| self.contains_index(index))
    }

    /// Adds a cell, and tells whether it is new.
    ///
    /// # Errors
    /// [`Error::Outside`] if the cell is outside the rectangle.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> Result<bool, Error> {
        let index = self.index_of(cell)?;
        let is_new = !self.contains_index(index);
        self.words_mut()[index / 64] |= 1 << (index % 64);
        Ok(is_new)
    }

    /// Takes a cell out, and tells whether it was a member.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let Ok(index) = self.index_of(cell) else { return false };
        let was_member = self.contains_index(index);
        self.words[index / 64] &= !(1 << (index % 64));
        was_member
    }

    /// The number of members, counted 64 cells at a time.
    pub fn len(&self) -> usize {
        self.words[self.used.clone()].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no members.
    pub fn is_empty(&self) -> bool {
        self.words[self.used.clone()].iter().all(|&word| word == 0)
    }

    /// The members, row by row. Gaps are skipped 64 cells at a time.
    #[inline]
    pub fn iter(&self) -> Members<'_> {
        Members::of(&self.words[..self.used.end], self.used.start, self.columns)
    }

    /// The cells that are in either set.
    ///
    /// ```
    /// use floodline::CellSet;
    ///
    /// let lit = CellSet::from_text("##..", |symbol| symbol == '#')?;
    /// let wet = CellSet::from_text(".##.", |symbol| symbol == '#')?;
    /// assert_eq!(lit.union(&wet)?.to_string(), "###.");
    /// assert_eq!(lit.intersection(&wet)?.to_string(), ".#..");
    /// assert_eq!(lit.difference(&wet)?.to_string(), "#...");
    /// assert_eq!(lit.complement().to_string(), "..##");
    /// # Ok::<(), floodline::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the shapes differ.
    pub fn union(&self, other: &Self) -> Result<Self, Error> {
        self.combined(other, |ours, theirs| ours | theirs)
    }

    /// The cells that are in both sets.
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the shapes differ.
    pub fn intersection(&self, other: &Self) -> Result<Self, Error> {
        self.combined(other, |ours, theirs| ours & theirs)
    }

    /// The members that are not in `other`.
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`] if the shapes differ.
    pub fn difference(&self, other: &Self) -> Result<Self, Error> {
        self.combined(other, |ours, theirs| ours & !theirs)
    }

    /// The cells of the rectangle that are not members.
    #[must_use]
    pub fn complement(&self) -> Self {
        let (mut set, cells) = (self.clone(), self.rows * self.columns);
        let words = set.words_mut();
        words[..cells / 64].iter_mut().for_each(|word| *word = !*word);
        words[cells / 64] ^= low_bits(cells % 64);
        set
    }

    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Result<Self, Error> {
        other.check_shape(self.shape())?;
        let mut set = self.clone();
        for (ours, &theirs) in set.words_mut().iter_mut().zip(&other.words) {
            *ours = combine(*ours, theirs);
        }
        Ok(set)
    }

    /// Whether `other` contains every member. The shapes may differ.
    pub fn is_subset(&self, other: &Self) -> bool {
        if self.shape() == other.shape() {
            self.words
                .iter()
                .zip(&other.words)
                .fold(0, |extra, (ours, theirs)| extra | ours & !theirs)
                == 0
        } else {
            self.iter().all(|cell| other.contains(cell))
        }
    }
}

impl<'a> IntoIterator for &'a CellSet {
    type Item = Cell;
    type IntoIter = Members<'a>;

    fn into_iter(self) -> Members<'a> {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CellSet({} by {}) ", self.rows, self.columns)?;
        f.debug_set().entries(self.iter()).finish()
    }
}
