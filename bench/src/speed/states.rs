//! Ranked state search against `pathfinding::bfs`. Both get the same moves, start cold, and return
//! the route.

use std::time::Duration;

use floodline::StateSearch;

use super::Options;
use super::contest::{Contender, factor, interleave, peak_bytes, per_cell, ratio};
use crate::Result;
use crate::table::Table;
use crate::timing::wall_time;

pub fn run(options: &Options) -> Result<()> {
    println!(
        "\nState search to the furthest state: our ns and bytes a state, and our gain on \
         `pathfinding::bfs`.\n"
    );
    let table = Table::start(&["Space", "States", "Moves", "ns", "Gain", "Bytes", "Gain"]);
    let race = Race { options, table };

    const LINE: usize = 1 << 22;
    race.run("number-line", LINE, |at| {
        [at.saturating_sub(1), (at + 1).min(LINE - 1), if 2 * at < LINE { 2 * at } else { at }]
    })?;

    const LIGHTS: usize = 21;
    race.run("lights-out", 1 << LIGHTS, |lit| -> [usize; LIGHTS] {
        std::array::from_fn(|switch| lit ^ (0b11 << switch & ((1 << LIGHTS) - 1)))
    })?;

    const DIGITS: usize = 1_000_000;
    race.run("six-digit-dslr", DIGITS, |at| {
        [
            at * 2 % DIGITS,
            (at + DIGITS - 1) % DIGITS,
            at * 10 % DIGITS + at * 10 / DIGITS,
            at / 10 + at % 10 * (DIGITS / 10),
        ]
    })?;

    const DIALS: [usize; 9] = [1, 5, 25, 125, 625, 3125, 15_625, 78_125, 390_625];
    race.run("nine-dials", 5 * DIALS[8], |at| {
        DIALS.map(|unit| if at / unit % 5 == 4 { at - 4 * unit } else { at + unit })
    })
}

struct Race<'a> {
    options: &'a Options,
    table: Table,
}

impl Race<'_> {
    /// State 0 reaches all the others.
    fn run<const N: usize>(
        &self,
        name: &str,
        count: usize,
        moves: impl Fn(usize) -> [usize; N],
    ) -> Result<()> {
        if !name.contains(&self.options.only) {
            return Ok(());
        }
        let numbered = |state| moves(state).into_iter().enumerate();
        let mut goal = 0;
        let _ = StateSearch::new().ranked_layers(count, [0], numbered, |_, state| goal = state)?;
        let ours = || {
            let outcome = StateSearch::new().ranked(count, [0], numbered, |state| state == goal);
            outcome.ok()?.found().map(|route| route.steps())
        };
        let theirs = || {
            let onward = |&state: &u32| moves(state as usize).map(|next| next as u32);
            pathfinding::prelude::bfs(&0, onward, |&state| state == goal as u32)
                .map(|states| states.len() - 1)
        };
        let ((our_bytes, our_steps), (their_bytes, their_steps)) =
            (peak_bytes(ours), peak_bytes(theirs));
        if our_steps != their_steps || our_steps.is_none() {
            return Err(format!("{name}: the routes differ in length").into());
        }
        let mut contenders: [Contender<'_>; 2] =
            [Box::new(|| wall_time(ours)), Box::new(|| wall_time(theirs))];
        let times = interleave(&mut contenders, Duration::from_millis(self.options.milliseconds));
        self.table.row(&[
            name.to_owned(),
            count.to_string(),
            N.to_string(),
            per_cell(times[0], count),
            ratio(times[1], times[0]),
            format!("{:.2}", our_bytes as f64 / count as f64),
            factor(their_bytes as f64 / our_bytes as f64),
        ]);
        Ok(())
    }
}
