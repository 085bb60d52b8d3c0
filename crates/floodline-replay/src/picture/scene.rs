//! Where everything stands in a picture. It is worked out once, so that nothing moves between
//! frames.
//!
//! ```text
//! title                  moment
//!   heading         heading
//!    board           board
//!   caption         caption
//! ========= progress ..........
//!           legend
//! notes
//! ```

use floodline_problem::story::{Form, Ink};
use tiny_skia::Pixmap;

use super::board::BoardView;
use super::canvas::{Canvas, Letters, THEME};
use super::font;
use crate::geometry::{Arrangement, arrangements, shape};
use crate::{LegendEntry, Replay};

const MARGIN: f32 = 20.0;
const TEXT: f32 = 15.0;
const SMALL_TEXT: f32 = 13.0;
const LINE: f32 = 21.0;
const SAMPLE: f32 = 19.0;
const LARGEST_CELL: f32 = 46.0;
/// Up to this side, a board keeps a pixel for each cell: merging cells makes stripes of a regular
/// map.
const UNMERGED_SIDE: f32 = 1100.0;
/// A board of several panels may be this much taller, if that keeps its cells this large.
const TALL_BOARD: f32 = 1.6;
const READABLE_CELL: f32 = 18.0;
const BOARD_TOP: f32 = 80.0;

pub struct Scene<'a> {
    replay: &'a Replay,
    is_moving: bool,
    cell: f32,
    arrangement: Arrangement,
    pane_width: f32,
    caption_lines: usize,
    legend: Vec<Vec<LegendEntry>>,
    notes: Vec<String>,
}

impl<'a> Scene<'a> {
    pub fn still(replay: &'a Replay) -> Self {
        Self { is_moving: false, ..Self::moving(replay, &[replay.last_step()]) }
    }

    pub fn moving(replay: &'a Replay, steps: &[u32]) -> Self {
        let (least_width, board_width) =
            if replay.panes.len() > 1 { (340.0, 440.0) } else { (560.0, 780.0) };
        let (arrangement, cell) = arrange(replay, (board_width, 620.0));
        let pane_width = (arrangement.width.at(cell) + arrangement.ruler_room.0).max(least_width);
        let pane_width = pane_width.ceil();
        let mut scene = Self {
            replay,
            is_moving: true,
            cell,
            arrangement,
            pane_width,
            caption_lines: 0,
            legend: vec![],
            notes: vec![],
        };

        let captions = replay
            .panes
            .iter()
            .flat_map(|pane| steps.iter().map(|&step| pane.story.caption(step, replay.locale)));
        scene.caption_lines =
            captions.map(|text| font::wrapped(&text, TEXT, pane_width).len()).max().unwrap_or(1);
        let room = scene.width() - 2.0 * MARGIN;
        for entry in replay.legend(steps.len() == 1) {
            match scene.legend.last_mut() {
                Some(row) if row.iter().chain([&entry]).map(entry_width).sum::<f32>() <= room => {
                    row.push(entry)
                }
                _ => scene.legend.push(vec![entry]),
            }
        }
        let notes =
            replay.difference.iter().map(|difference| &difference.text).chain(&replay.notes);
        scene.notes = notes.flat_map(|note| font::wrapped(note, SMALL_TEXT, room)).collect();
        scene
    }

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        let below = (self.legend.len() + self.notes.len()) as f32 * LINE
            + if self.notes.is_empty() { 0.0 } else { 8.0 };
        let pixels = |length: f32| (length * self.density()).ceil() as u32;
        (pixels(self.width()), pixels(self.legend_top() + below + MARGIN - 6.0))
    }

    /// A still is drawn twice as fine, for sharp screens.
    fn density(&self) -> f32 {
        if self.is_moving || self.cell < 2.0 { 1.0 } else { 2.0 }
    }

    fn width(&self) -> f32 {
        self.replay.panes.len() as f32 * (self.pane_width + MARGIN) + MARGIN
    }

    fn captions_top(&self) -> f32 {
        BOARD_TOP + self.arrangement.height.at(self.cell).ceil() + 12.0
    }

    fn legend_top(&self) -> f32 {
        self.captions_top() + self.caption_lines as f32 * LINE + 24.0
    }

    pub fn draw(&self, step: u32) -> Pixmap {
        let mut canvas = Canvas::new(self.size(), self.density());
        canvas.text(&self.replay.whole_title(), (MARGIN, 26.0), Letters::plain(18.0).bold());
        for (index, pane) in self.replay.panes.iter().enumerate() {
            let middle = MARGIN + index as f32 * (self.pane_width + MARGIN) + self.pane_width / 2.0;
            let heading = font::wrapped(&pane.heading, 16.0, self.pane_width - 20.0);
            let heading =
                if heading.len() > 1 { format!("{}...", heading[0]) } else { pane.heading.clone() };
            canvas.text(&heading, (middle, 62.0), Letters::plain(16.0).bold().centred());
            // The cells are centred, and the rulers hang over.
            let width = self.arrangement.width.at(self.cell) + self.arrangement.ruler_room.0;
            let view = BoardView {
                story: &pane.story,
                locale: self.replay.locale,
                arrangement: &self.arrangement,
                corner: (middle - width / 2.0, BOARD_TOP),
                cell: self.cell,
            };
            view.draw(&mut canvas, step, self.replay.difference.as_ref());
            for (line, text) in
                font::balanced(&pane.story.caption(step, self.replay.locale), TEXT, self.pane_width)
                    .iter()
                    .enumerate()
            {
                let at = (middle, self.captions_top() + (line as f32 + 0.5) * LINE);
                canvas.text(text, at, Letters::plain(TEXT).centred());
            }
        }
        self.draw_progress(&mut canvas, step);
        self.draw_legend_and_notes(&mut canvas);
        canvas.pixmap
    }

    fn draw_progress(&self, canvas: &mut Canvas, step: u32) {
        let (top, length, last) =
            (self.legend_top() - 14.0, self.width() - 2.0 * MARGIN, self.replay.last_step());
        canvas.rectangle(
            (MARGIN, top),
            (length, if self.is_moving { 4.0 } else { 1.0 }),
            THEME.ink(Ink::Floor),
        );
        if self.is_moving {
            canvas.rectangle(
                (MARGIN, top),
                (length * step as f32 / last.max(1) as f32, 4.0),
                THEME.ink(Ink::Blue),
            );
            let letters =
                Letters { colour: THEME.faint(), anchor: 1.0, ..Letters::plain(SMALL_TEXT) };
            canvas.text(&self.replay.moment(step), (self.width() - MARGIN, 27.0), letters);
        }
    }

    fn draw_legend_and_notes(&self, canvas: &mut Canvas) {
        let mut y = self.legend_top() + LINE / 2.0;
        for row in &self.legend {
            let mut x =
                ((self.width() + MARGIN - row.iter().map(entry_width).sum::<f32>()) / 2.0).round();
            for entry in row {
                let samples = (0..).map(|index| x + 8.0 + index as f32 * SAMPLE);
                for (x, &key) in samples.zip(&entry.keys) {
                    // The floor is too pale to be seen alone.
                    if key.form == Form::Fill && key.ink == Ink::Floor {
                        canvas.rectangle((x - 9.0, y.round() - 9.0), (18.0, 18.0), THEME.edge());
                    }
                    canvas.shape(&shape(key.form), THEME.of_key(key), (x, y.round()), 18.0);
                }
                canvas.text(
                    &entry.name,
                    (x + entry.keys.len() as f32 * SAMPLE + 3.0, y),
                    Letters::plain(SMALL_TEXT),
                );
                x += entry_width(entry);
            }
            y += LINE;
        }
        for (line, note) in self.notes.iter().enumerate() {
            canvas.text(note, (MARGIN, y + 8.0 + line as f32 * LINE), Letters::plain(SMALL_TEXT));
        }
    }
}

/// The arrangement with the largest cells, and their size.
fn arrange(replay: &Replay, (width, height): (f32, f32)) -> (Arrangement, f32) {
    let size = |arrangement: &Arrangement| {
        let taller = arrangement.fitting((width, height * TALL_BOARD)).min(READABLE_CELL);
        let taller = if arrangement.corners.len() > 1 { taller } else { 0.0 };
        arrangement.fitting((width, height)).max(taller).min(LARGEST_CELL)
    };
    let all = arrangements(&replay.panes[0].story, replay.locale).into_iter();
    let best = all.max_by(|one, other| size(one).total_cmp(&size(other)));
    let best = best.expect("a story has a panel");
    let side =
        (best.width.at(1.0) - best.width.at(0.0)).max(best.height.at(1.0) - best.height.at(0.0));
    let cell = size(&best).floor().max(1.0 / (side / UNMERGED_SIDE).ceil());
    (best, cell)
}

fn entry_width(entry: &LegendEntry) -> f32 {
    (entry.keys.len() as f32 * SAMPLE + font::width(&entry.name, SMALL_TEXT) + MARGIN).round()
}
