//! A replay as the page's script reads it; `script/data.js` gives the types.
//!
//! Long lists are written as differences, which repeat, and so deflate to almost nothing. As base
//! 64, the result cannot end its `<script>` element, whatever text it holds.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use floodline::Cell;
use floodline_problem::story::{Key, Steps, Story};
use floodline_problem::words::Locale;
use serde::Serialize;

use crate::palette::{STRENGTHS, Theme, css, text_on};
use crate::{DIFFERENCE, Replay};

type Differences = Vec<Option<i32>>;

#[derive(Serialize)]
struct ReplayData<'a> {
    legend: Vec<serde_json::Value>,
    stories: Vec<StoryData<'a>>,
    difference: Option<serde_json::Value>,
    keys: Vec<serde_json::Value>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StoryData<'a> {
    rows: usize,
    columns: usize,
    is_map: bool,
    ground: Differences,
    spreads: Vec<During<SpreadData>>,
    fences: Option<CellsData>,
    lines: Vec<During<CellsData>>,
    marks: Vec<During<MarkData<'a>>>,
    headings: Vec<serde_json::Value>,
    captions: Vec<During<serde_json::Value>>,
    last_step: u32,
}

#[derive(Serialize)]
struct During<T> {
    #[serde(flatten)]
    steps: Steps,
    #[serde(flatten)]
    item: T,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SpreadData {
    key: usize,
    times: Differences,
    is_stepwise: bool,
    shows_times: bool,
}

#[derive(Serialize)]
struct CellsData {
    key: usize,
    cells: Differences,
}

#[derive(Serialize)]
struct MarkData<'a> {
    key: usize,
    cell: usize,
    text: &'a str,
}

/// Numbers the keys as they come.
#[derive(Default)]
struct Keys(Vec<Key>);

impl Keys {
    fn index(&mut self, key: Key) -> usize {
        self.0.iter().position(|&known| known == key).unwrap_or_else(|| {
            self.0.push(key);
            self.0.len() - 1
        })
    }
}

pub fn packed(replay: &Replay) -> io::Result<String> {
    let mut keys = Keys::default();
    let stories: Vec<_> =
        replay.panes.iter().map(|pane| story_data(&pane.story, &mut keys, replay.locale)).collect();
    let legend = replay.legend().into_iter().map(|entry| {
        let keys: Vec<_> = entry.keys.iter().map(|&key| keys.index(key)).collect();
        serde_json::json!({ "name": entry.name, "keys": keys })
    });
    let legend = legend.collect();
    let difference = replay.difference.as_ref().map(|difference| {
        let ground = &replay.panes[0].story.ground;
        let cells: Vec<_> = difference.cells.iter().map(|&cell| ground.number(cell)).collect();
        let key = keys.index(DIFFERENCE);
        serde_json::json!({ "key": key, "step": difference.step, "cells": cells })
    });
    let data = ReplayData {
        legend,
        stories,
        difference,
        keys: keys.0.into_iter().map(|key| key_data(key, replay.locale)).collect(),
    };

    let mut deflated = Vec::new();
    let mut writer = BufWriter::new(ZlibEncoder::new(&mut deflated, Compression::default()));
    serde_json::to_writer(&mut writer, &data)?;
    writer.flush()?;
    writer.into_inner()?.finish()?;
    Ok(base64::engine::general_purpose::STANDARD.encode(deflated))
}

fn key_data(key: Key, locale: Locale) -> serde_json::Value {
    let shades = |theme: Theme| {
        let fills = (0..STRENGTHS.len() as u32).map(|age| theme.faded(key.ink, age));
        fills
            .map(|fill| serde_json::json!({ "fill": css(fill), "text": css(text_on(fill)) }))
            .collect::<Vec<_>>()
    };
    serde_json::json!({
        "name": key.name.get(locale),
        "form": format!("{:?}", key.form).to_lowercase(),
        "shades": { "light": shades(Theme::Light), "dark": shades(Theme::Dark) },
    })
}

fn story_data<'a>(story: &'a Story, keys: &mut Keys, locale: Locale) -> StoryData<'a> {
    let ground = &story.ground;
    let number = |(row, column): Cell| row * ground.columns() + column;
    let listed = |key: usize, cells: &mut dyn Iterator<Item = Cell>| CellsData {
        key,
        cells: differences(cells.map(|cell| Some(number(cell) as u32))),
    };
    let terrain: Vec<_> = story.terrain.iter().map(|&key| keys.index(key) as u32).collect();
    StoryData {
        rows: ground.rows(),
        columns: ground.columns(),
        is_map: story.is_map,
        ground: differences(ground.cells().map(|cell| Some(terrain[usize::from(ground[cell])]))),
        spreads: timed(&story.spreads, |spread| {
            let times = differences(ground.cells().map(|cell| spread.times[cell]));
            let (is_stepwise, shows_times) = (spread.is_stepwise, spread.shows_times);
            (
                &spread.steps,
                SpreadData { key: keys.index(spread.key), times, is_stepwise, shows_times },
            )
        }),
        fences: story.fences.as_ref().map(|fences| {
            listed(
                keys.index(fences.key),
                &mut fences.between.iter().flat_map(|&(one, other)| [one, other]),
            )
        }),
        lines: timed(&story.lines, |line| {
            (&line.steps, listed(keys.index(line.key), &mut line.cells.iter().copied()))
        }),
        marks: timed(&story.marks, |mark| {
            (
                &mark.steps,
                MarkData { key: keys.index(mark.key), cell: number(mark.cell), text: &mark.text },
            )
        }),
        headings: Vec::from_iter(
            story.headings.iter().map(
                |it| serde_json::json!({ "cell": number(it.cell), "text": it.text.get(locale) }),
            ),
        ),
        captions: timed(&story.captions, |it| {
            (&it.steps, serde_json::json!({ "template": it.template.get(locale) }))
        }),
        last_step: story.last_step,
    }
}

fn timed<'a, T, U>(items: &'a [T], convert: impl FnMut(&'a T) -> (&'a Steps, U)) -> Vec<During<U>> {
    items.iter().map(convert).map(|(steps, item)| During { steps: steps.clone(), item }).collect()
}

fn differences(values: impl Iterator<Item = Option<u32>>) -> Differences {
    let mut last = 0;
    values
        .map(|value| value.map(|value| value as i32 - std::mem::replace(&mut last, value as i32)))
        .collect()
}
