//! Prints a Markdown table a row at a time, since rows take a while to measure.

const FIRST_WIDTH: usize = 16;

pub struct Table {
    widths: Vec<usize>,
}

impl Table {
    pub fn start(headings: &[&str]) -> Self {
        let mut widths: Vec<_> = headings.iter().map(|heading| heading.len().max(7)).collect();
        widths[0] = widths[0].max(FIRST_WIDTH);
        let table = Self { widths };
        table.row(headings);
        table.row(&table.widths.iter().map(|&width| "-".repeat(width)).collect::<Vec<_>>());
        table
    }

    pub fn row(&self, cells: &[impl AsRef<str>]) {
        let padded = cells
            .iter()
            .zip(&self.widths)
            .map(|(cell, &width)| format!("{:width$}", cell.as_ref()));
        println!("| {} |", padded.collect::<Vec<_>>().join(" | "));
    }
}
