//! Connected regions against imageproc. Both give an image of labels; we also give the sizes.

use std::time::Duration;

use floodline::{Grid, Neighbours, Regions};
use imageproc::image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::Options;
use super::contest::{Contender, factor, interleave, per_cell, ratio};
use crate::Result;
use crate::table::Table;
use crate::timing::wall_time;

pub fn run(options: &Options) -> Result<()> {
    println!(
        "\nRegions: our time in ns a cell and our speed-up over imageproc, with the image of \
         labels and without.\n"
    );
    let table = Table::start(&["Map", "Side", "Image", "imageproc", "No image", "imageproc"]);
    let mut speed_ups = Vec::new();
    for (name, open) in options.maps(&[1024])? {
        let (rows, columns) = (open.rows(), open.columns());
        let pixel = |x: u32, y: u32| Luma([open.contains((y as usize, x as usize)).into()]);
        let (image, grid) =
            (GrayImage::from_fn(columns as u32, rows as u32, pixel), Grid::new(open.clone()));
        let ours = || Regions::of(&grid, Neighbours::Four);
        let theirs = || connected_components(&image, Connectivity::Four, Luma([0]));
        // They count from 1, and give blocked cells 0.
        if !ours().labels().into_iter().map(|label| label.wrapping_add(1)).eq(theirs().into_raw()) {
            return Err(format!("{name}: the labels differ").into());
        }
        let mut contenders: [Contender<'_>; 3] = [
            Box::new(|| wall_time(theirs)),
            Box::new(|| wall_time(|| ours().labels())),
            Box::new(|| wall_time(ours)),
        ];
        let times = interleave(&mut contenders, Duration::from_millis(options.milliseconds));
        let measured = times[1..]
            .iter()
            .flat_map(|&time| [per_cell(time, rows * columns), ratio(times[0], time)]);
        table.row(&[name, columns.to_string()].into_iter().chain(measured).collect::<Vec<_>>());
        speed_ups.extend((columns == 1024).then(|| times[0].div_duration_f64(times[1]).ln()));
    }
    let mean = (speed_ups.iter().sum::<f64>() / speed_ups.len() as f64).exp();
    println!("\nGeometric mean at a side of 1024, with the image: {}", factor(mean));
    Ok(())
}
