//! A replay as the page's script reads it; `script/data.js` gives the types.
//!
//! Long lists are written as differences, which repeat, and so deflate to almost nothing. As base
//! 64, the result cannot end its `<script>` element, whatever text it holds.

use std::io::{self, BufWriter, Write};

use base64::Engine;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use floodline_base::words::Locale;
use floodline_problem::story::{Caption, Form, Key, Numbering, Spread, Steps, Story};
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use crate::geometry::{self, METRICS, Point};
use crate::palette::{Rgb, STRENGTHS, Theme, css, is_bare, text_on};
use crate::{DIFFERENCE, Replay};

/// The points of a line are written in so manyths of a cell.
const POINT_SCALE: f32 = 100.0;

type Differences = Vec<Option<i32>>;

#[derive(Serialize)]
struct ReplayData<'a> {
    /// What is small enough to be a tree of values.
    #[serde(flatten)]
    rest: Value,
    stories: Vec<StoryData<'a>>,
}

#[derive(Serialize)]
struct StoryData<'a> {
    #[serde(flatten)]
    rest: Value,
    ground: Differences,
    changes: ChangesData,
    spreads: Vec<SpreadData<'a>>,
    lines: Vec<LineData>,
    marks: Vec<MarkData<'a>>,
}

#[derive(Serialize)]
struct ChangesData {
    cells: Differences,
    steps: Differences,
    keys: Differences,
    numbers: Differences,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SpreadData<'a> {
    #[serde(flatten)]
    steps: Steps,
    key: usize,
    times: Differences,
    is_stepwise: bool,
    times_name: Option<&'a str>,
}

#[derive(Serialize)]
struct LineData {
    #[serde(flatten)]
    steps: Steps,
    key: usize,
    panel: usize,
    /// A null ends a stroke.
    xs: Differences,
    ys: Differences,
}

#[derive(Serialize)]
struct MarkData<'a> {
    #[serde(flatten)]
    steps: Steps,
    key: usize,
    cell: usize,
    text: &'a str,
    from: Option<usize>,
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
    let (mut keys, locale, first) = (Keys::default(), replay.locale, &replay.panes[0].story);
    let stories = replay.panes.iter().map(|it| story_data(&it.story, &mut keys, locale)).collect();
    let legend = replay.legend(false).into_iter().map(|entry| {
        let keys = entry.keys.iter().map(|&key| keys.index(key)).collect_vec();
        json!({ "name": entry.name, "keys": keys })
    });
    let legend = legend.collect_vec();
    let difference = replay.difference.as_ref().map(|difference| {
        let cells = difference.cells.iter().map(|&cell| first.ground.number(cell)).collect_vec();
        json!({ "key": keys.index(DIFFERENCE), "step": difference.step, "cells": cells })
    });
    let rest = json!({
        "legend": legend,
        "difference": difference,
        "keys": keys.0.into_iter().map(|key| key_data(key, locale)).collect_vec(),
        "geometry": {
            "metrics": METRICS,
            "arrangements": geometry::arrangements(first, locale),
            "rulers": geometry::rulers(first),
            "disc": geometry::shape(Form::Disc),
            "fill": geometry::shape(Form::Fill),
            "pointScale": POINT_SCALE,
        },
    });

    deflated(&ReplayData { rest, stories })
}

pub fn deflated(data: &impl Serialize) -> io::Result<String> {
    let mut deflated = Vec::new();
    let mut writer = BufWriter::new(ZlibEncoder::new(&mut deflated, Compression::default()));
    serde_json::to_writer(&mut writer, data)?;
    writer.flush()?;
    writer.into_inner()?.finish()?;
    Ok(base64::engine::general_purpose::STANDARD.encode(deflated))
}

pub fn shade_data(fill: Rgb) -> Value {
    json!({ "fill": css(fill), "text": css(text_on(fill)) })
}

fn key_data(key: Key, locale: Locale) -> Value {
    let shades = |theme: Theme| {
        let moving = (0..STRENGTHS.len() as u32 - 1).map(|age| theme.faded(key.ink, age));
        moving.chain([theme.of_key(key)]).map(shade_data).collect_vec()
    };
    json!({
        "name": key.name.get(locale),
        "isFill": key.form == Form::Fill,
        "isBare": is_bare(key),
        "later": { "light": css(Theme::Light.lettering(key.ink)), "dark": css(Theme::Dark.lettering(key.ink)) },
        "hidesNumber": key.form.hides_number(),
        "shape": geometry::shape(key.form),
        "shades": { "light": shades(Theme::Light), "dark": shades(Theme::Dark) },
    })
}

fn story_data<'a>(story: &'a Story, keys: &mut Keys, locale: Locale) -> StoryData<'a> {
    let ground = &story.ground;
    let terrain = story.terrain.iter().map(|&key| keys.index(key) as u32).collect_vec();
    let changes = || story.changes.iter();
    let spreads = story.spreads.iter().map(|it: &Spread| SpreadData {
        steps: it.steps.clone(),
        key: keys.index(it.key),
        times: differences(ground.cells().map(|cell| it.times[cell])),
        is_stepwise: it.is_stepwise,
        times_name: it.times_name.map(|name| name.get(locale)),
    });
    let spreads = spreads.collect();
    let marks = story.marks.iter().map(|mark| MarkData {
        steps: mark.steps.clone(),
        key: keys.index(mark.key),
        cell: ground.number(mark.cell),
        text: &mark.text,
        from: mark.from.map(|cell| ground.number(cell)),
    });
    StoryData {
        marks: marks.collect(),
        spreads,
        lines: lines_data(story, keys),
        ground: differences(ground.cells().map(|cell| Some(terrain[usize::from(ground[cell])]))),
        changes: ChangesData {
            cells: differences(changes().map(|it| Some(ground.number(it.cell) as u32))),
            steps: differences(changes().map(|it| Some(it.step))),
            keys: differences(changes().map(|it| Some(terrain[usize::from(it.terrain)]))),
            numbers: differences(changes().map(|it| it.number)),
        },
        rest: words_data(story, locale),
    }
}

fn words_data(story: &Story, locale: Locale) -> Value {
    let captions = |all: &[Caption]| {
        let one = |Caption { template, steps }: &Caption| json!({ "template": template.get(locale), "start": steps.start, "end": steps.end });
        all.iter().map(one).collect_vec()
    };
    let panels = story.panels.iter().map(|panel| {
        let heading = panel.heading.as_ref().map(|heading| heading.get(locale));
        json!({ "top": panel.rows.start, "rows": panel.rows.len(), "heading": heading })
    });
    let names = story.names.iter().map(|(&at, name)| (story.ground.number(at), name.get(locale)));
    json!({
        "rows": story.ground.rows(),
        "columns": story.ground.columns(),
        "lastStep": story.last_step,
        "panels": panels.collect_vec(),
        "names": names.collect_vec(),
        "numbering": match story.numbering {
            Numbering::None => json!({}),
            Numbering::Map { first } => json!({ "first": first }),
            Numbering::Line { name } => json!({ "name": name.get(locale) }),
        },
        "captions": captions(&story.captions),
        "moments": captions(&story.moments),
    })
}

/// The fences come first.
fn lines_data(story: &Story, keys: &mut Keys) -> Vec<LineData> {
    let mut data = |key, steps, (panel, paths): (usize, Vec<Vec<Point>>)| {
        let along = |side: fn(&Point) -> f32| {
            let scaled = |point| Some((side(point) * POINT_SCALE).round() as i32);
            signed_differences(paths.iter().flat_map(|path| path.iter().map(scaled).chain([None])))
        };
        LineData { steps, key: keys.index(key), panel, xs: along(|it| it.0), ys: along(|it| it.1) }
    };
    let fences =
        story.fences.iter().map(|it| (it.key, 0..u32::MAX, (0, geometry::fence_paths(it))));
    let lines =
        story.lines.iter().map(|it| (it.key, it.steps.clone(), geometry::line_paths(story, it)));
    fences.chain(lines).map(|(key, steps, paths)| data(key, steps, paths)).collect()
}

fn differences(values: impl Iterator<Item = Option<u32>>) -> Differences {
    signed_differences(values.map(|value| value.map(u32::cast_signed)))
}

fn signed_differences(values: impl Iterator<Item = Option<i32>>) -> Differences {
    let mut last = 0;
    values.map(|value| value.map(|value| value - std::mem::replace(&mut last, value))).collect()
}
