//! Keeps both ends of a stream of any length: a compiler's first error, and a traceback's last
//! line.

use std::collections::VecDeque;

const KEPT: usize = 64 << 10;
const GAP: &[u8] = b"\n[...]\n";

#[derive(Default)]
pub struct HeadAndTail {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    cut: bool,
}

impl HeadAndTail {
    pub fn push(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT / 2 - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(KEPT / 2);
        self.tail.drain(..excess);
        self.cut |= excess > 0;
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let gap = if self.cut { GAP } else { b"" };
        self.head.iter().chain(gap).chain(self.tail.iter().skip(gap.len())).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_middle_of_a_long_stream_is_lost() {
        for length in [0, 5, KEPT / 2 + 1, KEPT, KEPT + 1, 5 * KEPT] {
            let stream: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
            let expected = match length {
                ..=KEPT => stream.clone(),
                _ => [&stream[..KEPT / 2], GAP, &stream[length - KEPT / 2 + GAP.len()..]].concat(),
            };
            for piece in [7, 4096, 3 * KEPT] {
                let mut kept = HeadAndTail::default();
                stream.chunks(piece).for_each(|bytes| kept.push(bytes));
                assert!(kept.to_bytes() == expected, "{length} bytes in pieces of {piece}");
            }
        }
    }
}
