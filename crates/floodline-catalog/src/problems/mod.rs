//! One folder for each problem, and the registry.

mod break_wall;
mod building;
mod cabbages;
mod castle;
mod colour_blind;
mod components;
mod cows;
mod dfs_and_bfs;
mod dry_land;
mod dslr;
mod estates;
mod fire;
mod fire_maze;
mod hedgehog;
mod hide_and_seek;
mod hide_and_seek_3;
mod hide_and_seek_4;
mod iceberg;
mod islands;
mod knight;
mod lab;
mod lab_2;
mod lab_walls;
mod lift;
mod marbles;
mod maze;
mod migration;
mod monkey;
mod paintings;
mod puzzle;
mod rectangles;
mod shark;
#[cfg(test)]
mod small_rings;
mod switches;
mod tomatoes;
mod tomatoes_3d;
mod worm;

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
    2606 "worm" worm,
    1260 "dfs-and-bfs" dfs_and_bfs,
    11724 "components" components,
    2178 "maze" maze,
    7562 "knight" knight,
    6593 "building" building,
    1926 "paintings" paintings,
    2667 "estates" estates,
    1012 "cabbages" cabbages,
    4963 "islands" islands,
    10026 "colour-blind" colour_blind,
    2583 "rectangles" rectangles,
    2468 "dry-land" dry_land,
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
    5014 "lift" lift,
    13913 "hide-and-seek-4" hide_and_seek_4,
    13549 "hide-and-seek-3" hide_and_seek_3,
    2206 "break-wall" break_wall,
    1600 "monkey" monkey,
    9019 "dslr" dslr,
    1525 "puzzle" puzzle,
    20209 "switches" switches,
    2573 "iceberg" iceberg,
    16234 "migration" migration,
    16236 "shark" shark,
    13460 "marbles" marbles,
}
