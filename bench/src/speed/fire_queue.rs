//! The usual solution of `fire`, tuned: one queue with the fires before the person, on a flat,
//! padded array.
//!
//! It trusts its input, streams it through one buffer, and stops each case as soon as it is
//! decided.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::Result;

const FREE: u8 = 1;
/// The frame around the map. It is even, so that it does not count as free.
const OUTSIDE: u8 = 2;

pub fn run(file: &Path, branchless: bool) -> Result<()> {
    let mut input = BufReader::with_capacity(1 << 16, File::open(file)?);
    let (mut cells, mut queue, mut answers) = (Vec::new(), Vec::new(), String::new());
    for _ in 0..read_numbers(&mut input)?[0] {
        let [width, height] = read_numbers(&mut input)?[..] else {
            return Err("expected a width and a height".into());
        };
        // Each row's line feed becomes the frame on both sides.
        let stride = width + 1;
        cells.resize((height + 2) * stride, 0);
        queue.resize(cells.len(), 0);
        cells[..stride].fill(OUTSIDE);
        cells[(height + 1) * stride..].fill(OUTSIDE);
        let (mut fires, mut person) = (0, 0);
        for start in (1..=height).map(|row| row * stride) {
            let row = &mut cells[start..start + stride];
            input.read_exact(row)?;
            if row[..width].iter().fold(false, |any, &byte| any | (byte == b'*') | (byte == b'@')) {
                for (position, &byte) in (start as u32..).zip(row.iter()) {
                    if byte == b'*' {
                        queue[fires] = position;
                        fires += 1;
                    } else if byte == b'@' {
                        person = position;
                    }
                }
            }
            row.iter_mut().for_each(|byte| *byte = u8::from(*byte == b'.'));
            row[width] = OUTSIDE;
        }
        queue[fires] = person;
        let search = if branchless { search::<true> } else { search::<false> };
        answers += &search(&mut cells, &mut queue, stride, fires)
            .map_or("IMPOSSIBLE\n".into(), |time| format!("{time}\n"));
    }
    print!("{answers}");
    Ok(())
}

fn read_numbers(input: &mut impl BufRead) -> Result<Vec<usize>> {
    let mut line = String::new();
    input.read_line(&mut line)?;
    Ok(line.split_whitespace().map(str::parse).collect::<std::result::Result<_, _>>()?)
}

fn search<const BRANCHLESS: bool>(
    cells: &mut [u8],
    queue: &mut [u32],
    stride: usize,
    fires: usize,
) -> Option<u32> {
    let (mut head, mut fire_end, mut tail, mut time) = (0, fires, fires + 1, 0);
    while fire_end < tail {
        time += 1;
        let person_end = tail;
        while head < fire_end {
            spread::<BRANCHLESS>(cells, queue, stride, head, &mut tail);
            head += 1;
        }
        fire_end = tail;
        while head < person_end {
            if spread::<BRANCHLESS>(cells, queue, stride, head, &mut tail) & OUTSIDE != 0 {
                return Some(time);
            }
            head += 1;
        }
    }
    None
}

/// Queues the free neighbours of an entry, and returns all its neighbours ORed together.
#[inline(always)]
fn spread<const BRANCHLESS: bool>(
    cells: &mut [u8],
    queue: &mut [u32],
    stride: usize,
    head: usize,
    tail: &mut usize,
) -> u8 {
    let (at, mut seen) = (queue[head] as usize, 0);
    for next in [at - stride, at + stride, at - 1, at + 1] {
        let cell = cells[next];
        seen |= cell;
        if BRANCHLESS || cell == FREE {
            cells[next] = cell & OUTSIDE;
            queue[*tail] = next as u32;
            *tail += usize::from(cell & FREE);
        }
    }
    seen
}
