//! Bytes to lines: encodings, line ends and blank lines. Only a window of the input is held at a
//! time.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use floodline_base::words::say;
use floodline_base::{Failure, Result};

use crate::limits;

/// Small enough to stay in the cache, large enough to make system calls rare.
const WINDOW: usize = 128 << 10;

pub struct Lines<'a> {
    source: Box<dyn Read + Send + 'a>,
    /// The whole input's length in bytes, unless it is a pipe.
    length: Option<u64>,
    bytes_read: u64,
    exhausted: bool,
    buffer: Vec<u8>,
    /// The current line, which is never blank. It stays in the buffer until the next is found, for
    /// error messages.
    line: Range<usize>,
    unread: Range<usize>,
    line_number: usize,
    lines_passed: usize,
    after_carriage_return: bool,
    fence: Fence,
}

/// A code fence, as around an input that is copied from a chat or a blog.
#[derive(Clone, Copy, PartialEq)]
enum Fence {
    None,
    Open,
    Closed,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a, length: Option<u64>) -> Result<Self> {
        if length.is_some_and(|length| length > limits::FILE_BYTES) {
            return Err(limits::file_too_large());
        }
        Ok(Self {
            source: decoded(source).map_err(unreadable)?,
            length,
            bytes_read: 0,
            exhausted: false,
            buffer: vec![0; length.map_or(WINDOW, |length| WINDOW.min(length as usize + 1))],
            line: 0..0,
            unread: 0..0,
            line_number: 0,
            lines_passed: 0,
            after_carriage_return: false,
            fence: Fence::None,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.line.clone()]
    }

    pub fn text(&self) -> Cow<'_, str> {
        as_text(self.bytes())
    }

    /// From 1; 0 before the first line.
    pub fn number(&self) -> usize {
        self.line_number
    }

    /// Moves to the next line that is not blank. At the end of the input, stays on the last and
    /// returns false.
    pub fn advance(&mut self) -> Result<bool> {
        while self.fence != Fence::Closed
            && let Some(line) = self.next_raw_line()?
        {
            let bytes = &self.buffer[line.clone()];
            if self.fence == Fence::Open && is_fence(bytes) {
                self.fence = Fence::Closed;
            } else if bytes.first().is_some_and(u8::is_ascii_graphic)
                || !as_text(bytes).chars().all(is_space)
            {
                self.line = line;
                self.line_number = self.lines_passed;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// If the current line is a code fence, the input ends at the next one.
    pub fn open_fence(&mut self) -> bool {
        let opens = is_fence(self.bytes());
        if opens {
            self.fence = Fence::Open;
        }
        opens
    }

    /// Moves to the first line after a closed fence, if there is one.
    pub fn pass_fence(&mut self) -> Result<bool> {
        Ok(std::mem::replace(&mut self.fence, Fence::None) == Fence::Closed && self.advance()?)
    }

    /// The current line now starts after its first colon.
    pub fn drop_label(&mut self) {
        self.line.start += memchr::memchr(b':', self.bytes()).map_or(0, |colon| colon + 1);
    }

    pub fn rest(&mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(line) = self.next_raw_line()? {
            text += as_text(&self.buffer[line]).trim_start_matches('\u{feff}');
            text.push('\n');
        }
        Ok(text)
    }

    pub fn rest_as_bytes(&mut self) -> Result<&[u8]> {
        while self.refill()? {}
        Ok(&self.buffer[std::mem::take(&mut self.unread)])
    }

    /// Whether `bytes` more may follow. A pipe is read ahead to find out, so memory is taken only
    /// for what it holds.
    pub fn may_hold(&mut self, bytes: usize) -> Result<bool> {
        if let Some(length) = self.length {
            return Ok(
                length.saturating_sub(self.bytes_read) + self.unread.len() as u64 >= bytes as u64
            );
        }
        while self.unread.len() < bytes && self.refill()? {}
        Ok(self.unread.len() >= bytes)
    }

    fn next_raw_line(&mut self) -> Result<Option<Range<usize>>> {
        let mut searched = 0;
        loop {
            let Range { start, end } = self.unread;
            let Some(offset) = memchr::memchr2(b'\n', b'\r', &self.buffer[start + searched..end])
            else {
                searched = end - start;
                if self.refill()? {
                    continue;
                }
                let last = self.unread.clone();
                self.unread.start = last.end;
                self.lines_passed += 1;
                return Ok((!last.is_empty()).then_some(last));
            };
            let line = start..start + searched + offset;
            let ends_in_return = self.buffer[line.end] == b'\r';
            let second_half_of_crlf =
                self.after_carriage_return && line.is_empty() && !ends_in_return;
            self.after_carriage_return = ends_in_return;
            self.unread.start = line.end + 1;
            if !second_half_of_crlf {
                self.lines_passed += 1;
                return Ok(Some(line));
            }
        }
    }

    /// Reads more, and returns false if there is no more.
    fn refill(&mut self) -> Result<bool> {
        if self.exhausted {
            return Ok(false);
        }
        if self.unread.end == self.buffer.len() {
            self.make_room()?;
        }
        let count = loop {
            match self.source.read(&mut self.buffer[self.unread.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(unreadable)?,
            }
        };
        self.unread.end += count;
        self.bytes_read += count as u64;
        self.exhausted = count == 0;
        if self.bytes_read > limits::FILE_BYTES {
            Err(limits::file_too_large())
        } else {
            Ok(count > 0)
        }
    }

    /// Moves the current line and the unread bytes to the front, and grows the buffer if they
    /// nearly fill it.
    fn make_room(&mut self) -> Result<()> {
        let (line, unread) = (self.line.len(), self.unread.len());
        self.buffer.copy_within(self.line.clone(), 0);
        self.buffer.copy_within(self.unread.clone(), line);
        (self.line, self.unread) = (0..line, line..line + unread);
        if self.buffer.len() - self.unread.end < WINDOW / 2 {
            let extra = WINDOW.max(self.buffer.len() / 2);
            self.buffer
                .try_reserve_exact(extra)
                .map_err(|_| unreadable(io::ErrorKind::OutOfMemory.into()))?;
            self.buffer.resize(self.buffer.len() + extra, 0);
        }
        Ok(())
    }
}

fn is_fence(line: &[u8]) -> bool {
    as_text(line).trim_start_matches(is_space).starts_with("```")
}

/// Includes the invisible characters that come along with text copied from a web page.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// What is not UTF-8 is most likely CP949, from Korean Windows.
fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        // A no-break space in a Western code page; in CP949 that byte never stands alone among
        // ASCII.
        Err(_) if bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) => {
            encoding_rs::mem::decode_latin1(bytes)
        }
        Err(_) => EUC_KR.decode_without_bom_handling(bytes).0,
    }
}

fn decoded<'a>(mut source: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    let utf_16: Option<&'static Encoding> = match start[..] {
        [0xff, 0xfe] | [1..=0x7f, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=0x7f] => Some(UTF_16BE),
        _ => None,
    };
    let whole = io::Cursor::new(start).chain(source);
    Ok(match utf_16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf_16).build(whole)),
        None => Box::new(whole),
    })
}

fn unreadable(error: io::Error) -> Failure {
    let error = floodline_base::words::system_error(&error);
    Failure::new(say!("cannot read the input: {error}", "입력을 읽을 수 없습니다: {error}", error))
}
