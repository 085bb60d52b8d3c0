//! A search tree in a few bits a state.
//!
//! A link says which state discovered a child, and by which of its moves. States are numbered in
//! the order of discovery, so parents never decrease along the list. Setting bit `parent + child`
//! therefore records them all in two bits a state:
//!
//! ```text
//! child    0 1 2   3     4
//! parent   0 0 0   1     3
//! bits     1 1 1 0 1 0 0 1
//! ```
//!
//! The moves follow, each in just the bits that the largest of its block needs.

use crate::bits::{low_bits, ones};

const BLOCK_LINKS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Link {
    /// The number of the state that was expanded.
    pub(super) parent: usize,
    /// The child's place among that state's successors.
    pub(super) ordinal: usize,
}

/// A stack of links, of which all but the top are packed.
#[derive(Debug, Default)]
pub(super) struct Links {
    blocks: Vec<Block>,
    top: Vec<Link>,
}

impl Links {
    /// Adds a link, whose parent must be no less than the last one's.
    #[inline]
    pub(super) fn push(&mut self, link: Link) {
        self.top.push(link);
        if self.top.len() == BLOCK_LINKS {
            self.blocks.push(Block::pack(&self.top));
            self.top.clear();
        }
    }

    /// Drops the links from `len` on. There must be at least that many.
    pub(super) fn truncate(&mut self, len: usize) {
        self.open_block(len / BLOCK_LINKS);
        self.top.truncate(len % BLOCK_LINKS);
    }

    /// The link at `index`. It and all later ones are dropped.
    pub(super) fn pop_to(&mut self, index: usize) -> Option<Link> {
        self.open_block(index / BLOCK_LINKS);
        self.top.truncate(index % BLOCK_LINKS + 1);
        self.top.pop()
    }

    /// Makes a block the top, unless it is already.
    fn open_block(&mut self, at: usize) {
        if let Some(block) = self.blocks.get(at) {
            block.unpack(&mut self.top);
            self.blocks.truncate(at);
        }
    }
}

#[derive(Debug)]
struct Block {
    first_parent: usize,
    ordinal_bits: usize,
    /// The ordinals, and then the parents.
    words: Box<[u64]>,
}

impl Block {
    #[inline(never)]
    fn pack(links: &[Link]) -> Self {
        let first_parent = links[0].parent;
        let all_ordinals = links.iter().fold(1, |all, link| all | link.ordinal);
        let ordinal_bits = all_ordinals.ilog2() as usize + 1;
        let ordinal_words = BLOCK_LINKS * ordinal_bits / 64;
        let parent_bits = links[BLOCK_LINKS - 1].parent - first_parent + BLOCK_LINKS;
        let mut words = vec![0; ordinal_words + parent_bits.div_ceil(64)].into_boxed_slice();
        let (ordinals, parents) = words.split_at_mut(ordinal_words);

        // Words are built in registers: updating them in memory would make each link wait for the
        // last.
        let (mut at, mut word, mut filled) = (0, 0, 0);
        for link in links {
            word |= (link.ordinal as u64) << filled;
            filled += ordinal_bits;
            if filled >= 64 {
                ordinals[at] = word;
                (at, filled) = (at + 1, filled - 64);
                word = link.ordinal as u64 >> 1 >> (ordinal_bits - filled - 1);
            }
        }
        (at, word) = (0, 0);
        for (child, link) in links.iter().enumerate() {
            let bit = link.parent - first_parent + child;
            word = if bit / 64 == at { word } else { 0 } | 1 << (bit % 64);
            at = bit / 64;
            parents[at] = word;
        }
        Self { first_parent, ordinal_bits, words }
    }

    fn unpack(&self, links: &mut Vec<Link>) {
        links.clear();
        for (at, &word) in self.words[BLOCK_LINKS * self.ordinal_bits / 64..].iter().enumerate() {
            for bit in ones(word) {
                let child = links.len();
                links.push(Link {
                    parent: self.first_parent + at * 64 + bit - child,
                    ordinal: self.ordinal(child),
                });
            }
        }
    }

    fn ordinal(&self, child: usize) -> usize {
        let first_bit = child * self.ordinal_bits;
        let pair = &self.words[first_bit / 64..][..2];
        let bits = (u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (first_bit % 64);
        (bits as u64 & low_bits(self.ordinal_bits)) as usize
    }
}
