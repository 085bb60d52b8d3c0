//! The forms that a draft can take, and whether a sample has one.

use super::Sample;

pub struct Form {
    pub frame: Frame,
    pub parts: Vec<Part>,
}

/// How the cases of a file are told apart.
#[derive(Clone, PartialEq)]
pub enum Frame {
    One,
    Counted,
    Until(Vec<String>),
    UntilEnd,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    Line(Vec<Kind>),
    /// A count and its values.
    Counted,
    /// The last length is that of a row.
    Array {
        lengths: Vec<Length>,
        is_spaced: bool,
    },
    Repeat(Length, Vec<Part>),
    Blank,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    Letter,
    Word,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Fixed(usize),
    /// One of the numbers that a case has outside its repeats, times a factor, plus a shift.
    Of {
        number: usize,
        factor: i64,
        shift: i64,
    },
}

/// A place in a sample.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub lines: &'a [Vec<String>],
    /// Those of this case, outside its repeats.
    pub numbers: Vec<i64>,
}

/// Told the tokens of each name, which are numbered in the order of the input, and the numbers of
/// their case so far.
pub type Observer<'o> = dyn FnMut(usize, &[&str], &[i64]) + 'o;

/// A number is written in its shortest form, so `007` is a word.
pub fn number(token: &str) -> Option<i64> {
    token.parse().ok().filter(|number: &i64| number.to_string() == token)
}

impl Kind {
    pub fn of(token: &str) -> Self {
        match number(token) {
            Some(_) => Self::Number,
            None if token.len() == 1 => Self::Letter,
            None => Self::Word,
        }
    }

    fn allows(self, token: &str) -> bool {
        match self {
            Self::Number => number(token).is_some(),
            Self::Letter => token.len() == 1,
            Self::Word => true,
        }
    }
}

impl Part {
    pub fn names(&self) -> usize {
        match self {
            Self::Line(kinds) => kinds.len(),
            Self::Counted => 2,
            Self::Array { .. } => 1,
            Self::Repeat(_, body) => body.iter().map(Self::names).sum(),
            Self::Blank => 0,
        }
    }
}

impl Form {
    /// The number of cases, if the sample has this form.
    pub fn fit(&self, sample: &Sample, observe: &mut Observer<'_>) -> Option<usize> {
        let (mut cursor, count) = self.frame.start(sample)?;
        let mut cases = 0;
        while match &self.frame {
            Frame::One | Frame::Counted => cases < count,
            Frame::Until(closing) => cursor.lines.first()? != closing,
            Frame::UntilEnd => !cursor.lines.is_empty(),
        } {
            let before = cursor.lines.len();
            cursor.numbers.clear();
            cursor
                .take_all(&self.parts, 0, true, observe)
                .filter(|()| cursor.lines.len() < before)?;
            cases += 1;
        }
        (cursor.lines.len() == usize::from(matches!(self.frame, Frame::Until(_)))).then_some(cases)
    }
}

impl Frame {
    /// The start of the first case, and how many there are if the file says so.
    pub fn start<'a>(&self, sample: &'a Sample) -> Option<(Cursor<'a>, usize)> {
        let cursor = |lines| Cursor { lines, numbers: Vec::new() };
        if *self != Self::Counted {
            return Some((cursor(&sample.lines), 1));
        }
        let ([count], rest) = sample.lines.split_first().map(|(first, rest)| (&first[..], rest))?
        else {
            return None;
        };
        Some((cursor(rest), number(count)?.try_into().ok().filter(|&count| count > 0)?))
    }
}

impl<'a> Cursor<'a> {
    pub fn length(&self, length: Length) -> Option<usize> {
        match length {
            Length::Fixed(length) => Some(length),
            Length::Of { number, factor, shift } => {
                self.numbers[number].checked_mul(factor)?.checked_add(shift)?.try_into().ok()
            }
        }
    }

    /// `name` is that of the first part.
    pub fn take_all(
        &mut self,
        parts: &[Part],
        mut name: usize,
        is_outermost: bool,
        observe: &mut Observer<'_>,
    ) -> Option<()> {
        for part in parts {
            match part {
                Part::Line(kinds) => {
                    let line = self.line().filter(|line| line.len() == kinds.len())?;
                    for (at, (kind, token)) in kinds.iter().zip(line).enumerate() {
                        kind.allows(token).then(|| observe(name + at, &[token], &self.numbers))?;
                        self.numbers.extend(
                            number(token).filter(|_| is_outermost && *kind == Kind::Number),
                        );
                    }
                }
                Part::Counted => {
                    let tokens: Vec<_> = self.line()?.iter().map(String::as_str).collect();
                    let (count, values) = tokens.split_first()?;
                    (number(count)? == values.len() as i64
                        && values.iter().all(|it| number(it).is_some()))
                    .then_some(())?;
                    observe(name, &[count], &self.numbers);
                    observe(name + 1, values, &self.numbers);
                }
                Part::Array { lengths, is_spaced } => {
                    let cells = self.cells(lengths, *is_spaced)?;
                    observe(name, &cells, &self.numbers);
                }
                Part::Repeat(count, body) => {
                    let count = self.length(*count).filter(|&count| count <= self.lines.len())?;
                    (0..count).try_for_each(|_| self.take_all(body, name, false, observe))?;
                }
                // The last line of a file is never blank.
                Part::Blank => self.line().is_none_or(|line| line.is_empty()).then_some(())?,
            }
            name += part.names();
        }
        Some(())
    }

    fn line(&mut self) -> Option<&'a [String]> {
        self.lines.split_off_first().map(Vec::as_slice)
    }

    fn cells(&mut self, lengths: &[Length], is_spaced: bool) -> Option<Vec<&'a str>> {
        let (columns, rows) = lengths.split_last()?;
        let columns = self.length(*columns)?;
        let rows =
            rows.iter().try_fold(1usize, |rows, &length| rows.checked_mul(self.length(length)?))?;
        let mut cells = Vec::new();
        for row in 1..=rows {
            match self.line()? {
                tokens if is_spaced => cells.extend(tokens.iter().map(String::as_str)),
                [word] => cells.extend((0..word.len()).map(|at| &word[at..=at])),
                _ => return None,
            }
            (cells.len() == row * columns).then_some(())?;
        }
        let are_all = |kind: Kind| cells.iter().all(|cell| kind.allows(cell));
        (are_all(Kind::Number) || are_all(Kind::Letter)).then_some(cells)
    }
}
