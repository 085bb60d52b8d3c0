//! A puzzle of your own: any hashable state, and a function that gives its moves.
//!
//! Two frogs and two toads must swap sides. Each may step or hop forwards into the gap.

use floodline::{Outcome, StateSearch};

type Row = [u8; 5];

fn moves(&row: &Row) -> impl Iterator<Item = (&'static str, Row)> + use<> {
    let gap = row.iter().position(|&place| place == b'_').unwrap_or_default();
    let ways = [
        ("frog steps", b'F', -1),
        ("frog hops", b'F', -2),
        ("toad steps", b'T', 1),
        ("toad hops", b'T', 2),
    ];
    ways.into_iter().filter_map(move |(name, animal, offset)| {
        let from = gap.checked_add_signed(offset).filter(|&from| row.get(from) == Some(&animal))?;
        let mut next = row;
        next.swap(from, gap);
        Some((name, next))
    })
}

fn main() {
    match StateSearch::new().hashed([*b"FF_TT"], moves, |row| row == b"TT_FF") {
        Outcome::Found(route) => {
            for (name, row) in route.moves().iter().zip(&route.states()[1..]) {
                println!("{}  {name}", String::from_utf8_lossy(row));
            }
        }
        Outcome::Impossible => println!("It cannot be done."),
        Outcome::LimitReached => println!("The search gave up."),
    }
}
