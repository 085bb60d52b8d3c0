//! One folder for each problem, and the registry.

mod break_wall;
mod cabbages;
mod castle;
mod cows;
mod dslr;
mod estates;
mod fire;
mod fire_maze;
mod hedgehog;
mod hide_and_seek;
mod lab;
mod lab_2;
mod lab_walls;
mod maze;
mod puzzle;
mod switches;
mod tomatoes;
mod tomatoes_3d;

use crate::{Entry, built_in};

/// Lists the problems, and gives each the conformance suite.
macro_rules! registry {
    ($($number:literal $name:literal $folder:ident,)+) => {
        /// Within a technique, in the order to learn them.
        pub const ALL: &[Entry] = &[$(Entry {
            number: $number,
            name: $name,
            load: |entry, progress| Ok(built_in::load(entry, $folder::code(), progress)?.0),
        }),+];

        #[cfg(test)]
        mod conformance {
            $(mod $folder {
                crate::conformance::suite!($name, crate::problems::$folder::code());
            })+
        }
    };
}

registry! {
    2178 "maze" maze,
    2667 "estates" estates,
    1012 "cabbages" cabbages,
    2234 "castle" castle,
    14466 "cows" cows,
    7576 "tomatoes" tomatoes,
    7569 "tomatoes-3d" tomatoes_3d,
    4179 "fire-maze" fire_maze,
    5427 "fire" fire,
    3055 "hedgehog" hedgehog,
    14502 "lab-walls" lab_walls,
    17141 "lab-2" lab_2,
    17142 "lab" lab,
    1697 "hide-and-seek" hide_and_seek,
    2206 "break-wall" break_wall,
    9019 "dslr" dslr,
    1525 "puzzle" puzzle,
    20209 "switches" switches,
}
