//! What the keys and the clock change.

use std::time::Duration;

use floodline::Cell;
use floodline_replay::Replay;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const SPEEDS: [f64; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0];
/// At the usual speed, a replay takes no longer than this, and a short one has this many steps in a
/// second.
const LONGEST_SECONDS: f64 = 15.0;
const SLOWEST_RATE: f64 = 2.0;
const SCROLL_CELLS: usize = 4;

pub struct State {
    /// Between steps while playing.
    position: f64,
    last_step: u32,
    difference: Option<u32>,
    speed: usize,
    pub is_playing: bool,
    pub is_over: bool,
    /// The top left cell in sight. Drawing keeps it on the board.
    pub corner: Cell,
    /// The view moves with the front, until the user scrolls.
    pub follows_front: bool,
}

impl State {
    pub fn new(replay: &Replay) -> Self {
        Self {
            position: 0.0,
            last_step: replay.last_step(),
            difference: replay.difference.as_ref().map(|difference| difference.step),
            speed: SPEEDS.len() / 2,
            is_playing: true,
            is_over: false,
            corner: (0, 0),
            follows_front: true,
        }
    }

    pub fn step(&self) -> u32 {
        self.position as u32
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn pass(&mut self, time: Duration) {
        if self.is_playing {
            let last = f64::from(self.last_step);
            let rate = self.speed() * SLOWEST_RATE.max(last / LONGEST_SECONDS);
            self.position = last.min(self.position + time.as_secs_f64() * rate);
            self.is_playing = self.position < last;
        }
    }

    /// Letters also work while the keyboard types Korean.
    pub fn press(&mut self, key: KeyEvent) {
        let (step, leap, (row, column)) = (self.step(), self.last_step.div_ceil(10), self.corner);
        match key.code {
            KeyCode::Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.is_over = true
            }
            KeyCode::Esc | KeyCode::Char('q' | 'Q' | 'ㅂ') => self.is_over = true,
            KeyCode::Char(' ') if step == self.last_step => {
                (self.position, self.is_playing) = (0.0, true)
            }
            KeyCode::Char(' ') => self.is_playing ^= true,
            KeyCode::Left => self.go(step.saturating_sub(1)),
            KeyCode::Right => self.go(step + 1),
            KeyCode::PageUp => self.go(step.saturating_sub(leap)),
            KeyCode::PageDown => self.go(step + leap),
            KeyCode::Home => self.go(0),
            KeyCode::End => self.go(self.last_step),
            KeyCode::Up | KeyCode::Char('+' | '=' | '.') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            KeyCode::Down | KeyCode::Char('-' | ',') => self.speed = self.speed.saturating_sub(1),
            KeyCode::Char('w' | 'ㅈ') => self.scroll((row.saturating_sub(SCROLL_CELLS), column)),
            KeyCode::Char('s' | 'ㄴ') => self.scroll((row + SCROLL_CELLS, column)),
            KeyCode::Char('a' | 'ㅁ') => self.scroll((row, column.saturating_sub(SCROLL_CELLS))),
            KeyCode::Char('d' | 'ㅇ') => self.scroll((row, column + SCROLL_CELLS)),
            KeyCode::Char('f' | 'ㄹ') => {
                self.follows_front = true;
                self.difference.into_iter().for_each(|step| self.go(step));
            }
            _ => {}
        }
    }

    fn go(&mut self, step: u32) {
        (self.position, self.is_playing) = (f64::from(step.min(self.last_step)), false);
    }

    fn scroll(&mut self, corner: Cell) {
        (self.corner, self.follows_front) = (corner, false);
    }
}
