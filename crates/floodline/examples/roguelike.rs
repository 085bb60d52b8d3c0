//! A roguelike's turn loop. The player `@` walks to the gold `$` and opens the doors `+` on the
//! way. Orcs `o` give chase, rats `r` run away, and neither can open a door.

use floodline::{Cell, CellSet, Distances, Error, Grid, Neighbours, Wave};

const MAP: &str = "\
########################
#@....#.......r#...o...#
#.....#..##....#..###..#
#..r..+..##....+..#$#..#
#.....#........#..#+#..#
###+###..o..####.......#
#..........r...+.......#
########################";

/// Monsters that are more steps from the player than this stay where they are.
const HEARING: u32 = 9;

struct Game {
    /// A shut door is a blocked cell.
    grid: Grid,
    shut_doors: CellSet,
    gold: CellSet,
    player: Cell,
    orcs: Vec<Cell>,
    rats: Vec<Cell>,
    /// Kept from turn to turn, so that they reuse their buffers.
    wave: Wave,
    second_wave: Wave,
}

impl Game {
    fn new() -> Result<Self, Error> {
        let cells_with = |wanted| CellSet::from_text(MAP, |symbol| symbol == wanted);
        let wave = Wave::new().neighbours(Neighbours::EightNoCutting);
        Ok(Self {
            grid: Grid::from_text(MAP, |symbol| !"#+".contains(symbol))?,
            shut_doors: cells_with('+')?,
            gold: cells_with('$')?,
            player: cells_with('@')?.iter().next().unwrap_or_default(),
            orcs: cells_with('o')?.iter().collect(),
            rats: cells_with('r')?.iter().collect(),
            second_wave: wave.clone(),
            wave,
        })
    }

    /// Steps towards the nearest gold or shut door. Returns false if none is in reach.
    fn move_player(&mut self) -> Result<bool, Error> {
        self.wave.set_step_limit(None);
        let goals = self.gold.union(&self.shut_doors)?;
        let path = self.wave.path_to_nearest(&self.grid, [self.player], &goals)?.found();
        let Some(&next) = path.as_ref().and_then(|path| path.cells().get(1)) else {
            return Ok(false);
        };
        if self.shut_doors.remove(next) {
            self.grid.set_open(next, true)?;
        } else {
            // The player is strong, and tramples whatever is in the way.
            self.orcs.retain(|&orc| orc != next);
            self.rats.retain(|&rat| rat != next);
            self.gold.remove(next);
            self.player = next;
        }
        Ok(true)
    }

    fn move_monsters(&mut self) -> Result<(), Error> {
        self.wave.set_step_limit(Some(HEARING));
        let chase = self.wave.distances(&self.grid, [self.player])?;
        // The further from the player, the lower a cell starts. With a slope above 1, a rat leaves a
        // near corner for a better one, even past the player.
        let refuge = |cell| Some((cell, (HEARING - chase.get(cell)?) * 6 / 5));
        let refuges = self.grid.open_cells().iter().filter_map(refuge);
        let flee = self.second_wave.distances_from(&self.grid, refuges)?;

        let everyone = self.orcs.iter().chain(&self.rats).chain([&self.player]).copied();
        let mut taken = CellSet::from_cells(self.grid.rows(), self.grid.columns(), everyone)?;
        let mut step_down = |map: &Distances, monster: &mut Cell| {
            if chase.get(*monster).is_some()
                && let Some(next) = map.downhill(&self.grid, *monster)?
                && taken.insert(next)?
            {
                taken.remove(std::mem::replace(monster, next));
            }
            Ok(())
        };
        self.orcs.iter_mut().try_for_each(|orc| step_down(chase, orc))?;
        self.rats.iter_mut().try_for_each(|rat| step_down(flee, rat))
    }

    fn symbol(&self, cell: Cell) -> char {
        match () {
            () if cell == self.player => '@',
            () if self.orcs.contains(&cell) => 'o',
            () if self.rats.contains(&cell) => 'r',
            () if self.gold.contains(cell) => '$',
            () if self.shut_doors.contains(cell) => '+',
            () if self.grid.is_open(cell) => '.',
            () => '#',
        }
    }

    fn draw(&self, turn: usize) {
        println!("Turn {turn}");
        for row in 0..self.grid.rows() {
            let symbols = (0..self.grid.columns()).map(|column| self.symbol((row, column)));
            println!("{}", String::from_iter(symbols));
        }
    }
}

fn main() -> Result<(), Error> {
    let (mut game, mut turn) = (Game::new()?, 0);
    while !game.gold.is_empty() {
        if turn % 8 == 0 {
            game.draw(turn);
        }
        if !game.move_player()? {
            break;
        }
        game.move_monsters()?;
        turn += 1;
    }
    game.draw(turn);
    Ok(())
}
