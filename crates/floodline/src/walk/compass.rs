//! Tells a guided walk by how much each step raises its level.

use crate::cell::Spot;
use crate::{Cell, Direction, Neighbours};

/// Knows where the end lies. With several ends it points nowhere, and every step raises the level.
pub(super) struct Compass {
    aim: Cell,
    metric: Metric,
}

#[derive(Clone, Copy, PartialEq)]
enum Metric {
    Straight,
    Diagonal,
    Blind,
}

impl Metric {
    const fn steps(self, down: i32, right: i32) -> i32 {
        let (down, right) = (down.abs(), right.abs());
        match self {
            Self::Straight => down + right,
            Self::Diagonal if down > right => down,
            Self::Diagonal => right,
            Self::Blind => 0,
        }
    }
}

impl Compass {
    #[inline]
    pub(super) fn new(ends: &[Spot], neighbours: Neighbours) -> Self {
        match (ends, neighbours) {
            ([end], Neighbours::Four) => Self { aim: end.cell(), metric: Metric::Straight },
            ([end], _) => Self { aim: end.cell(), metric: Metric::Diagonal },
            _ => Self { aim: (0, 0), metric: Metric::Blind },
        }
    }

    /// The rows and columns from the end.
    #[inline]
    pub(super) fn offset(&self, spot: Spot) -> (i32, i32) {
        let (row, column) = spot.cell();
        (row as i32 - self.aim.0 as i32, column as i32 - self.aim.1 as i32)
    }

    #[inline]
    pub(super) fn cell(&self, down: i32, right: i32) -> Cell {
        ((self.aim.0 as i32 + down) as usize, (self.aim.1 as i32 + right) as usize)
    }

    #[inline]
    pub(super) fn level(&self, start: Spot) -> u32 {
        let (down, right) = self.offset(start);
        self.metric.steps(down, right) as u32
    }

    #[inline]
    pub(super) fn is_straight(&self) -> bool {
        self.metric == Metric::Straight
    }

    #[inline]
    pub(super) fn has_rise(&self, rise: usize) -> bool {
        !matches!((self.metric, rise), (Metric::Straight, 1) | (Metric::Blind, 2))
    }

    /// The ways that raise the level by 0, 1 and 2. `STRAIGHT` is [`is_straight`](Self::is_straight).
    #[inline(always)]
    pub(super) fn rises<const STRAIGHT: bool>(&self, down: i32, right: i32) -> [u8; 4] {
        if STRAIGHT {
            let is_towards = [down > 0, down < 0, right > 0, right < 0];
            let towards =
                is_towards.iter().rfold(0, |ways, &is_towards| 2 * ways + u8::from(is_towards));
            [towards, 0, !towards, 0]
        } else {
            RISES[usize::from(self.metric == Metric::Blind)][bearing(down, right)]
        }
    }
}

/// Offsets with the same bearing have the same rises: it holds their signs, and by how much the one
/// side is longer, up to 2.
#[inline(always)]
const fn bearing(down: i32, right: i32) -> usize {
    let lead = down.abs() - right.abs();
    let lead = if lead < -2 { -2 } else { lead };
    let lead = if lead > 2 { 2 } else { lead };
    (down.signum() * 15 + right.signum() * 5 + lead + 22) as usize % 64
}

/// For the metrics that are not straight, by bearing.
static RISES: [[[u8; 4]; 64]; 2] = [rises_of(Metric::Diagonal), rises_of(Metric::Blind)];

/// The offsets up to 3 have every bearing among them.
const fn rises_of(metric: Metric) -> [[u8; 4]; 64] {
    let (mut table, mut at) = ([[0; 4]; 64], 0);
    while at < 7 * 7 * 8 {
        let (down, right, way) = (at % 7 - 3, at / 7 % 7 - 3, (at / 49) as usize);
        let step = Direction::OFFSETS[way];
        let after = metric.steps(down + step.0 as i32, right + step.1 as i32);
        let rise = 1 + after - metric.steps(down, right);
        table[bearing(down, right)][rise as usize] |= 1 << way;
        at += 1;
    }
    table
}
