//! Where everything stands in a picture. It is worked out once, so that nothing moves between
//! frames.
//!
//! ```text
//! title                    step
//!   heading         heading
//!    board           board
//!   caption         caption
//! ========= progress ..........
//!           legend
//! notes
//! ```

use floodline_problem::story::Ink;
use floodline_problem::words::say;
use tiny_skia::Pixmap;

use super::board::{BoardView, sample};
use super::canvas::{Canvas, FAINT, Letters, THEME};
use super::font;
use crate::{LegendEntry, Replay};

const MARGIN: f32 = 20.0;
const TEXT: f32 = 15.0;
const SMALL_TEXT: f32 = 13.0;
const LINE: f32 = 21.0;
const SAMPLE: f32 = 19.0;
const LARGEST_CELL: f32 = 46.0;
/// Up to this side, a board keeps a pixel for each cell: merging cells makes stripes of a regular
/// map.
const UNMERGED_SIDE: usize = 1024;

pub struct Scene<'a> {
    replay: &'a Replay,
    is_moving: bool,
    cell: f32,
    /// The room for the rulers, left and above.
    rulers: (f32, f32),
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
        let story = &replay.panes[0].story;
        let (rows, columns) = (story.ground.rows(), story.ground.columns());
        let (least_width, board_width) =
            if replay.panes.len() > 1 { (340.0, 420.0) } else { (560.0, 760.0) };
        let fitting =
            (board_width / columns as f32).min(600.0 / rows as f32).min(LARGEST_CELL).floor();
        let cell = fitting.max(1.0 / rows.max(columns).div_ceil(UNMERGED_SIDE) as f32);
        let rulers = if story.is_map {
            (10.0 + 7.0 * rows.to_string().len() as f32, 22.0)
        } else {
            (0.0, 0.0)
        };
        let pane_width = (cell * columns as f32 + 2.0 * rulers.0).max(least_width).ceil();
        let mut scene = Self {
            replay,
            is_moving: true,
            cell,
            rulers,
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
        for entry in replay.legend() {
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

    fn board_top(&self) -> f32 {
        80.0 + self.rulers.1
    }

    fn captions_top(&self) -> f32 {
        self.board_top()
            + (self.cell * self.replay.panes[0].story.ground.rows() as f32).ceil()
            + 12.0
    }

    fn legend_top(&self) -> f32 {
        self.captions_top() + self.caption_lines as f32 * LINE + 24.0
    }

    pub fn draw(&self, step: u32) -> Pixmap {
        let mut canvas = Canvas::new(self.size(), self.density());
        canvas.text(&self.replay.title, (MARGIN, 26.0), Letters::plain(18.0).bold());
        for (index, pane) in self.replay.panes.iter().enumerate() {
            let middle = MARGIN + index as f32 * (self.pane_width + MARGIN) + self.pane_width / 2.0;
            let heading = font::wrapped(&pane.heading, 16.0, self.pane_width - 20.0);
            let heading =
                if heading.len() > 1 { format!("{}...", heading[0]) } else { pane.heading.clone() };
            canvas.text(&heading, (middle, 62.0), Letters::plain(16.0).bold().centred());
            let left = (middle - self.cell * pane.story.ground.columns() as f32 / 2.0).round();
            let view = BoardView {
                story: &pane.story,
                locale: self.replay.locale,
                corner: (left, self.board_top()),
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
            let letters = Letters { colour: FAINT, anchor: 1.0, ..Letters::plain(SMALL_TEXT) };
            canvas.text(
                say!("step {step} / {last}", "{step} / {last}단계").get(self.replay.locale),
                (self.width() - MARGIN, 27.0),
                letters,
            );
        }
    }

    fn draw_legend_and_notes(&self, canvas: &mut Canvas) {
        let mut y = self.legend_top() + LINE / 2.0;
        for row in &self.legend {
            let mut x =
                ((self.width() + MARGIN - row.iter().map(entry_width).sum::<f32>()) / 2.0).round();
            for entry in row {
                let samples = (0..).map(|index| x + 8.0 + index as f32 * SAMPLE);
                samples.zip(&entry.keys).for_each(|(x, &key)| sample(canvas, key, (x, y.round())));
                canvas.text(
                    entry.name,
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

fn entry_width(entry: &LegendEntry) -> f32 {
    (entry.keys.len() as f32 * SAMPLE + font::width(entry.name, SMALL_TEXT) + MARGIN).round()
}
