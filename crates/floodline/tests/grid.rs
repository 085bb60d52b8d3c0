//! Cell sets and grids, through the public API.

use floodline::{CellSet, Error, Grid, MAX_CELLS, Neighbours};

#[test]
fn set_row_replaces_one_row_at_any_width() {
    for columns in (1..=70).chain([127, 128, 129, 1000]) {
        let bytes: Vec<u8> = (0..columns).map(|column| b".#*.@##"[column * column % 7]).collect();
        for changed in 0..3 {
            let mut set = CellSet::full(3, columns).unwrap();
            set.set_row(changed, &bytes, b"*@").unwrap();
            let is_member =
                |&(row, column): &(usize, usize)| row != changed || b"*@".contains(&bytes[column]);
            let cells = (0..3).flat_map(|row| (0..columns).map(move |column| (row, column)));
            let expected: Vec<_> = cells.filter(is_member).collect();
            assert_eq!(set.iter().collect::<Vec<_>>(), expected);
            assert_eq!(set.len(), expected.len());
            assert_eq!(set, CellSet::from_fn(3, columns, |cell| is_member(&cell)).unwrap());
        }
    }
}

#[test]
fn shapes_are_checked() {
    for (rows, columns) in [(0, 1), (1, 0), (MAX_CELLS + 1, 1), (usize::MAX, 2)] {
        assert_eq!(CellSet::new(rows, columns), Err(Error::BadShape { rows, columns }));
    }
    for (rows, columns) in [(1, MAX_CELLS), (MAX_CELLS, 1)] {
        let last = (rows - 1, columns - 1);
        assert_eq!(
            CellSet::from_cells(rows, columns, [last]).unwrap().iter().collect::<Vec<_>>(),
            [last]
        );
    }
    let mut set = CellSet::new(2, 2).unwrap();
    assert_eq!(set.insert((0, 2)), Err(Error::Outside((0, 2))));
    assert_eq!(
        set.set_row(0, b"...", b"."),
        Err(Error::ShapeMismatch { expected: (1, 2), found: (1, 3) })
    );
}

#[test]
fn a_diagonal_step_needs_one_way_round_without_thin_walls() {
    let mut grid = Grid::from_fn(2, 2, |(row, column)| row == column).unwrap();
    let can_cross =
        |grid: &Grid| grid.neighbours((0, 0), Neighbours::Eight).any(|cell| cell == (1, 1));
    grid.set_wall((0, 0), (0, 1), true).unwrap();
    assert!(can_cross(&grid));
    grid.set_wall((1, 1), (1, 0), true).unwrap();
    assert!(!can_cross(&grid));
}

#[test]
fn a_step_that_cuts_no_corner_needs_both_ways_round() {
    let open = Grid::from_fn(2, 2, |_| true).unwrap();
    let (mut blocked, mut walled) = (open.clone(), open.clone());
    blocked.set_open((0, 1), false).unwrap();
    walled.set_wall((1, 0), (1, 1), true).unwrap();
    let can_cross =
        |grid: Grid| grid.neighbours((0, 0), Neighbours::EightNoCutting).any(|cell| cell == (1, 1));
    assert_eq!([open, blocked, walled].map(can_cross), [true, false, false]);
}

#[test]
fn text_reads_alike_however_it_was_saved() {
    let read = |text| Grid::from_text(text, |symbol| symbol != '█');
    let grid = read(". █\n█..").unwrap();
    assert_eq!(grid.to_string(), "..#\n#..");
    for text in ["\u{feff}. █\r\n█..\r\n", "\n. █\n█..\n\n"] {
        assert_eq!(read(text).as_ref(), Ok(&grid));
    }
    assert_eq!(read("\n..\n\n.."), Err(Error::UnevenLines { line: 3, expected: 2, found: 0 }));
    assert_eq!(read("\n"), Err(Error::BadShape { rows: 0, columns: 0 }));
    let mismatch = Error::ShapeMismatch { expected: (2, 2), found: (1, 3) };
    assert_eq!(Grid::from_bytes(2, 2, b"...", |_| true), Err(mismatch));
}

#[test]
fn thin_walls_are_drawn_between_the_cells() {
    let mut grid = Grid::from_fn(2, 2, |cell| cell != (1, 1)).unwrap();
    grid.set_wall((0, 0), (0, 1), true).unwrap();
    grid.set_wall((0, 0), (1, 0), true).unwrap();
    assert_eq!(grid.to_string(), ".|.\n-  \n. #");
}

#[test]
fn a_wall_taken_down_leaves_no_trace() {
    let plain = Grid::from_fn(2, 2, |_| true).unwrap();
    let mut grid = plain.clone();
    assert_eq!(grid.set_wall((0, 0), (1, 1), true), Err(Error::NotAdjacent((0, 0), (1, 1))));
    grid.set_wall((1, 0), (0, 0), true).unwrap();
    assert!(grid.has_wall((0, 0), (1, 0)) && grid != plain);
    grid.set_wall((0, 0), (1, 0), false).unwrap();
    assert_eq!(grid, plain);
}

#[test]
fn searches_and_results_can_cross_threads() {
    use floodline::*;
    fn is_shareable<T: Send + Sync + Clone + std::fmt::Debug>() {}
    is_shareable::<(Grid, CellSet, Wave, Distances, Flood, Nearest, Path, Regions, Error)>();
    is_shareable::<(Escape, Placement, Choice, Presses, StateSearch, Route<u8, u8>)>();
    is_shareable::<(Grid3, Wave3, Distances3, Members<'_>)>();

    let grid = Grid::from_fn(200, 200, |_| true).unwrap();
    let depth_from = |cell| Wave::new().flood(&grid, [cell]).unwrap().depth();
    let depths = std::thread::scope(|scope| {
        [(0, 0), (100, 100)]
            .map(|cell| scope.spawn(move || depth_from(cell)))
            .map(|search| search.join().unwrap())
    });
    assert_eq!(depths, [398, 200]);
}
