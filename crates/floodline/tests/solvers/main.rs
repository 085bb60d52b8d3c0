//! The public API, each part against a naive twin.

mod maps;
mod placement;
mod presses;
mod regions;
mod sets;
mod space;
mod states;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no files left behind.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A number below `bound` that looks random, but depends only on `seed` and `key`.
fn scramble(seed: u64, key: [usize; 2], bound: usize) -> usize {
    let mix = |hash: u64, part| {
        let hash = (hash ^ part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash ^ hash >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
    };
    (key.into_iter().fold(seed, mix) % bound as u64) as usize
}
