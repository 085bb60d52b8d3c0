//! Rows of symbols, with or without spaces between them.

use floodline_base::words::{Text, Words, counted, say, words};
use floodline_base::{Excerpt, Failure, Result};

use super::{Alphabet, Reader, Singles, is_space, symbol_text, tokens};

/// A map with more cells than this gets its memory only once the input is known to be long enough.
/// A smaller one is simply read, which finds the very line that is wrong.
const UNCHECKED_CELLS: usize = 4 << 20;

impl Reader<'_> {
    /// Reads the map whose size the current line gave, in reading order.
    pub(crate) fn map(
        &mut self,
        rows: usize,
        columns: usize,
        alphabet: &Alphabet,
        singles: &Singles,
    ) -> Result<Vec<u8>> {
        let header = self.excerpt();
        let mut cells = self.room_for(rows * columns)?;
        let mut seen = [false; 256];
        for row in 0..rows {
            self.next_row(row, rows)?;
            let line = self.lines.bytes();
            if !alphabet.take_unspaced(line, columns, &mut cells)
                && !alphabet.take_spaced(line, columns, &mut cells)
            {
                self.untidy_row(row, (rows, columns), alphabet, &mut cells)?;
            }
            for &symbol in &singles.unique {
                for column in memchr::memchr_iter(symbol, &cells[row * columns..]) {
                    if std::mem::replace(&mut seen[usize::from(symbol)], true) {
                        return Err(self.second_of(symbol, column));
                    }
                }
            }
        }
        if let Some(&symbol) = singles.required.iter().find(|&&it| !seen[usize::from(it)]) {
            return Err(none_of(symbol, header));
        }
        self.map_above = Some((*alphabet, columns));
        Ok(cells)
    }

    /// Moves to a row, counted from 0.
    pub(crate) fn next_row(&mut self, row: usize, rows: usize) -> Result<()> {
        if self.next_line()? { Ok(()) } else { Err(self.too_few_rows(row, rows)) }
    }

    /// The current line is a row with `found` of `noun` in it, which is not the map's width.
    pub(crate) fn wrong_width(
        &self,
        row: usize,
        (rows, columns): (usize, usize),
        found: usize,
        noun: Words,
    ) -> Failure {
        let wanted = counted(columns, noun.en);
        let failure = self.refuse(say!(
            "expected {wanted} in this row, found {found}",
            "이 행에는 {noun} {columns}개가 와야 하는데 {found}개가 있습니다",
            noun
        ));
        failure.help(if row == 0 && found == rows && rows > 1 {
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
        })
    }

    /// The likely cause, if the current line would fit the map above it.
    pub(crate) fn surplus_row(&self) -> Option<Text> {
        let (alphabet, columns) = self.map_above.as_ref()?;
        let (text, mut symbols) = (self.text(), Vec::new());
        for (_, token) in tokens(&text) {
            take_symbols(token, alphabet, &mut symbols).ok()?;
        }
        (symbols.len() == *columns).then(|| {
            say!(
                "this looks like one more row: the map above has more rows than its size says",
                "지도의 한 행처럼 보입니다. 위 지도의 행이 적힌 크기보다 많습니다"
            )
        })
    }

    /// A line that is no map's row has been read.
    pub(crate) fn leave_map(&mut self) {
        self.map_above = None;
    }

    /// The symbols of the token that starts at byte `start` of the current line.
    pub(crate) fn word(&self, start: usize, token: &str, alphabet: &Alphabet) -> Result<Vec<u8>> {
        let mut symbols = Vec::new();
        take_symbols(token, alphabet, &mut symbols)
            .map_err(|offset| self.unknown_symbol(start + offset, alphabet))?;
        Ok(symbols)
    }

    fn room_for(&mut self, count: usize) -> Result<Vec<u8>> {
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
        alphabet: &Alphabet,
        cells: &mut Vec<u8>,
    ) -> Result<()> {
        let (text, start) = (self.text(), cells.len());
        let (mut token_count, mut long_token) = (0, None);
        for (span, token) in tokens(&text) {
            let before = cells.len();
            take_symbols(token, alphabet, cells).map_err(|offset| {
                let is_next_header = !alphabet.has_digits()
                    && tokens(&text).all(|(_, token)| token.parse::<usize>().is_ok());
                match is_next_header {
                    true => self.too_few_rows(row, shape.0),
                    false => self.unknown_symbol(span.start + offset, alphabet),
                }
            })?;
            token_count += 1;
            long_token = long_token.or((cells.len() > before + 1).then_some(span));
        }
        // "0 10 2" could be four cells or three, so it is neither.
        if let Some(span) = long_token.filter(|_| token_count > 1) {
            let message = say!("expected one symbol here", "여기에는 기호 하나만 와야 합니다");
            return Err(self.refuse_span(span, message).help(say!(
                "put a space between all the symbols of a row, or between none",
                "한 행의 기호는 모두 띄어 쓰거나 모두 붙여 쓰세요"
            )));
        }
        match cells.len() - start {
            found if found == shape.1 => Ok(()),
            found => Err(self.wrong_width(row, shape, found, words("symbol", "기호"))),
        }
    }

    /// `at` counts bytes of the current line.
    fn unknown_symbol(&self, at: usize, alphabet: &Alphabet) -> Failure {
        let character = self.text()[at..].chars().next().unwrap_or_default();
        let symbols = alphabet.listed();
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
        let message =
            say!("expected {wanted}, found {found}", "행 {rows}개가 와야 하는데 {found}개뿐입니다");
        self.refuse(message).help(say!(
            "too few rows: one may be missing, or the size above is too large",
            "행이 모자랍니다. 행이 빠졌거나 위에 적힌 크기가 너무 큽니다"
        ))
    }

    fn second_of(&self, symbol: u8, column: usize) -> Failure {
        let text = self.text();
        let mut characters = text.char_indices().filter(|&(_, character)| !is_space(character));
        let at = characters.nth(column).map_or(0, |(at, _)| at);
        let symbol = symbol_text(symbol.cast_signed().into());
        self.refuse_span(
            at..at + 1,
            say!(
                "a second {symbol}: a map has exactly one",
                "두 번째 {symbol}입니다. 지도에 정확히 하나만 있어야 합니다"
            ),
        )
    }
}

/// Fails with the offset of the first character that is no symbol.
fn take_symbols(
    token: &str,
    alphabet: &Alphabet,
    cells: &mut Vec<u8>,
) -> std::result::Result<(), usize> {
    let mut offset = 0;
    while offset < token.len() {
        let (symbol, length) = alphabet.first_symbol(&token.as_bytes()[offset..]).ok_or(offset)?;
        cells.push(symbol);
        offset += length;
    }
    Ok(())
}

fn none_of(symbol: u8, header: Excerpt) -> Failure {
    let symbol = symbol_text(symbol.cast_signed().into());
    let message = say!(
        "the map under this line has no {symbol}: a map has exactly one",
        "이 줄 아래의 지도에 {symbol} 기호가 없습니다. 정확히 하나 있어야 합니다"
    );
    Failure::new(message).at(header)
}
