//! Rows of symbols, with or without spaces between them.

use super::{Reader, is_space, tokens};
use crate::catalog::{Board, MINUS_ONE, limits};
use crate::failure::{Excerpt, Failure, Result};
use crate::words::{counted, joined, say};

/// A map with more cells than this gets its memory only once the input is known to be long enough.
/// A smaller one is simply read, which finds the very line that is wrong.
const UNCHECKED_CELLS: usize = 4 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    /// Letters are in upper case.
    pub symbols: &'static [u8],
    /// The symbols that a map holds exactly once.
    pub unique: &'static [u8],
}

impl Alphabet {
    pub const fn of(symbols: &'static [u8]) -> Self {
        Self { symbols, unique: b"" }
    }

    fn symbol(self, character: char) -> Option<u8> {
        u8::try_from(character.to_ascii_uppercase()).ok().filter(|byte| self.symbols.contains(byte))
    }

    /// Has no early exit and a fixed number of comparisons, so that it compiles to vector code.
    fn covers(self, row: &[u8]) -> bool {
        let symbols: [u8; 5] =
            std::array::from_fn(|index| self.symbols[index % self.symbols.len()]);
        let known =
            |byte: u8| symbols.iter().fold(false, |known, &symbol| known | (byte == symbol));
        !self.symbols.contains(&MINUS_ONE) && row.iter().fold(true, |all, &byte| all & known(byte))
    }

    /// Adds a row that has exactly one space between its symbols. Any other adds nothing.
    fn take_spaced(self, line: &[u8], columns: usize, cells: &mut Vec<u8>) -> bool {
        let start = cells.len();
        let is_clean = line.trim_ascii_end().split(|&byte| byte == b' ').all(|token| {
            let symbol = match *token {
                [MINUS_ONE, b'1'] => MINUS_ONE,
                [symbol] if symbol != MINUS_ONE => symbol,
                _ => return false,
            };
            cells.push(symbol);
            self.symbols.contains(&symbol)
        });
        let is_taken = is_clean && cells.len() == start + columns;
        cells.truncate(if is_taken { start + columns } else { start });
        is_taken
    }
}

impl Reader<'_> {
    /// Refuses a size, given on the current line, that no grid can have.
    pub fn check_shape(&self, rows: usize, columns: usize) -> Result<()> {
        if rows == 0 || columns == 0 {
            return Err(self.refuse(say!("a side cannot be 0", "한 변의 길이가 0일 수는 없습니다")));
        }
        limits::too_many_cells(rows, columns)
            .map_or(Ok(()), |failure| Err(failure.at(self.excerpt())))
    }

    /// Reads the map whose size the current line gave.
    pub fn board(&mut self, rows: usize, columns: usize, alphabet: Alphabet) -> Result<Board> {
        self.check_shape(rows, columns)?;
        let header = self.excerpt();
        let mut cells = self.room_for(rows, columns)?;
        let mut seen = vec![false; alphabet.unique.len()];
        for row in 0..rows {
            if !self.next_line()? {
                return Err(self.too_few_rows(row, rows));
            }
            let line = self.lines.bytes();
            if line.len() == columns && alphabet.covers(line) {
                cells.extend_from_slice(line);
            } else if !alphabet.take_spaced(line, columns, &mut cells) {
                self.untidy_row(row, (rows, columns), alphabet, &mut cells)?;
            }
            for (&symbol, seen) in alphabet.unique.iter().zip(&mut seen) {
                for column in memchr::memchr_iter(symbol, &cells[row * columns..]) {
                    if std::mem::replace(seen, true) {
                        return Err(self.second_of(symbol, column));
                    }
                }
            }
        }
        if let Some((&symbol, _)) = alphabet.unique.iter().zip(seen).find(|(_, seen)| !seen) {
            return Err(none_of(symbol, header));
        }
        self.map_above = Some((alphabet, columns));
        Ok(Board::from_cells(rows, columns, cells))
    }

    /// A line of exactly `length` symbols.
    pub fn row(&mut self, length: usize, alphabet: Alphabet) -> Result<Vec<u8>> {
        if !self.next_line()? {
            return Err(self.too_few_rows(0, 1));
        }
        let mut symbols = Vec::new();
        self.untidy_row(0, (length, length), alphabet, &mut symbols)?;
        Ok(symbols)
    }

    /// The likely cause, if the current line would fit the map above it.
    pub(super) fn surplus_row(&self) -> Option<String> {
        let (alphabet, columns) = self.map_above?;
        let text = self.lines.text().replace("-1", "-");
        let symbols = || text.chars().filter(|&character| !is_space(character));
        (symbols().all(|character| alphabet.symbol(character).is_some())
            && symbols().count() == columns)
            .then(|| {
                say!(
                    "this looks like one more row: the map above has more rows than its size says",
                    "지도의 한 행처럼 보입니다. 위 지도의 행이 적힌 크기보다 많습니다"
                )
            })
    }

    fn room_for(&mut self, rows: usize, columns: usize) -> Result<Vec<u8>> {
        let count = rows * columns;
        if count > UNCHECKED_CELLS && !self.lines.may_hold(count)? {
            let failure = self.refuse(say!(
                "this line promises {count} cells, but the rest of the input is shorter than that",
                "이 줄대로라면 {count}칸이 와야 하는데, 남은 입력이 그보다 짧습니다"
            ));
            return Err(failure.help(say!(
                "the size may be mistyped, or the input cut short",
                "크기를 잘못 적었거나 입력이 중간에 잘린 것 같습니다"
            )));
        }
        let mut cells = Vec::new();
        cells.try_reserve_exact(count).map_err(|_| {
            self.refuse(say!(
                "there is not enough memory for this map",
                "이 지도를 담을 메모리가 부족합니다"
            ))
        })?;
        Ok(cells)
    }

    fn untidy_row(
        &self,
        row: usize,
        shape: (usize, usize),
        alphabet: Alphabet,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        let (rows, columns) = shape;
        let text = self.lines.text();
        let start = cells.len();
        let (mut token_count, mut long_token) = (0, None);
        for (span, token) in tokens(&text) {
            let (mut characters, before) = (token.char_indices(), cells.len());
            while let Some((offset, character)) = characters.next() {
                let is_whole = |&symbol: &u8| {
                    symbol != MINUS_ONE || characters.next().is_some_and(|(_, next)| next == '1')
                };
                let Some(symbol) = alphabet.symbol(character).filter(is_whole) else {
                    return Err(self.unknown_symbol(
                        span.start + offset,
                        character,
                        alphabet,
                        row,
                        rows,
                    ));
                };
                cells.push(symbol);
            }
            token_count += 1;
            long_token = long_token.or((cells.len() > before + 1).then_some(span));
        }
        // "0 10 2" could be four cells or three, so it is neither.
        if let Some(span) = long_token.filter(|_| token_count > 1) {
            let failure = self.refuse_span(
                span,
                say!("expected one symbol here", "여기에는 기호 하나만 와야 합니다"),
            );
            return Err(failure.help(say!(
                "put a space between all the symbols of a row, or between none",
                "한 행의 기호는 모두 띄어 쓰거나 모두 붙여 쓰세요"
            )));
        }
        let found = cells.len() - start;
        if found == columns {
            return Ok(());
        }
        let wanted = counted(columns, "symbol");
        let failure = self.refuse(say!(
            "expected {wanted} in this row, found {found}",
            "이 행에는 기호 {columns}개가 와야 하는데 {found}개가 있습니다"
        ));
        Err(failure.help(if row == 0 && found == rows {
            say!(
                "width and height may be swapped in the line above",
                "윗줄에서 너비와 높이의 순서가 바뀐 것 같습니다"
            )
        } else if found < columns {
            say!(
                "the row is too short, or the size above is wrong",
                "행이 너무 짧거나 위에 적힌 크기가 틀렸습니다"
            )
        } else {
            say!(
                "the row is too long, or the size above is wrong",
                "행이 너무 길거나 위에 적힌 크기가 틀렸습니다"
            )
        }))
    }

    fn unknown_symbol(
        &self,
        at: usize,
        character: char,
        alphabet: Alphabet,
        row: usize,
        rows: usize,
    ) -> Failure {
        let next_header = !alphabet.symbols.iter().any(u8::is_ascii_digit)
            && tokens(&self.lines.text()).all(|(_, token)| token.parse::<usize>().is_ok());
        if next_header {
            return self.too_few_rows(row, rows);
        }
        let symbols = joined(alphabet.symbols.iter().map(|&symbol| char::from(symbol)), " ")
            .replace('-', "-1");
        self.refuse_span(
            at..at + character.len_utf8(),
            say!(
                "expected one of {symbols}, found {character:?}",
                "{symbols} 중 하나가 와야 하는 자리에 {character:?} 문자가 있습니다"
            ),
        )
    }

    fn too_few_rows(&self, found: usize, rows: usize) -> Failure {
        let wanted = counted(rows, "row");
        let failure = self.refuse(say!(
            "expected {wanted}, found {found}",
            "행 {rows}개가 와야 하는데 {found}개뿐입니다"
        ));
        failure.help(say!(
            "too few rows: one may be missing, or the size above is too large",
            "행이 모자랍니다. 행이 빠졌거나 위에 적힌 크기가 너무 큽니다"
        ))
    }

    fn second_of(&self, symbol: u8, column: usize) -> Failure {
        let text = self.lines.text();
        let at = text
            .char_indices()
            .filter(|&(_, character)| !is_space(character))
            .nth(column)
            .map_or(0, |(at, _)| at);
        let symbol = char::from(symbol);
        self.refuse_span(
            at..at + 1,
            say!(
                "a second {symbol}: a map has exactly one",
                "두 번째 {symbol}입니다. 지도에 정확히 하나만 있어야 합니다"
            ),
        )
    }
}

fn none_of(symbol: u8, header: Excerpt) -> Failure {
    let symbol = char::from(symbol);
    let message = say!(
        "the map under this line has no {symbol}: a map has exactly one",
        "이 줄 아래의 지도에 {symbol} 기호가 없습니다. 정확히 하나 있어야 합니다"
    );
    Failure::new(message).at(header)
}
