//! Legal inputs, from the description alone.
//!
//! The layout is walked in the order of the input. Each value is drawn from what the rules leave
//! it, given the values before it. Rules that luck would never meet, such as a tree or a single
//! `@`, are built in. What is left is filtered, by drawing the value, the row or the case again.
//!
//! Two seeds make a case. Its *style* settles the shapes and densities, and the other the details.
//! So a style that gave a telling answer on a small input can be drawn again on the largest.

mod aim;
mod arrays;
mod bounds;
mod canvas;
mod choices;
mod graphs;
mod grids;
mod numbers;
mod picker;
mod repeats;
mod scale;
mod shapes;

use self::aim::Aim;
use self::bounds::{Needs, RunningSum};
pub use self::scale::{Scale, is_cut_short, most_values};
use super::expression::{BlockId, VariableId};
use super::input::{Input, Place};
use super::layout::{Layout, Line};
use super::{Description, check};
use crate::generate::Rng;
use crate::limits::GENERATED_VALUES;
use floodline_base::words::say;
use floodline_base::{Failure, Result};

/// How many values all draws may take before a case is given up.
const MOST_WORK: usize = 3 * GENERATED_VALUES;

/// What to make.
#[derive(Clone, Debug)]
pub struct Plan {
    pub seed: u64,
    /// A style and a scale for each case. The rules may ask for more cases, or allow fewer.
    pub cases: Vec<(u64, Scale)>,
}

/// Some styles go all out for one thing, which chance would seldom put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StyleKind {
    /// One long corridor or path, with as little as can be on it, at its ends.
    Winding,
    /// No walls, and the greatest values.
    Open,
    Any,
}

impl StyleKind {
    pub fn of(style: u64) -> Self {
        match style % 16 {
            0 => Self::Winding,
            1 => Self::Open,
            _ => Self::Any,
        }
    }

    pub fn style(self, bits: u64) -> u64 {
        bits & !15 | self as u64
    }
}

/// Why a draw came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Snag {
    /// An index into the rules.
    Rule(usize),
    /// The rules leave this variable no value, or its repeat or array no length.
    NoValue(usize),
    TooLarge,
}

type Drawn<T = ()> = std::result::Result<T, Snag>;

struct Maker<'a> {
    description: &'a Description,
    layout: &'a Layout,
    /// For each variable.
    needs: &'a [Needs<'a>],
    plan: &'a Plan,
    aim: Option<&'a Aim>,
    input: Input,
    rng: Rng,
    /// Those of the case that is being drawn.
    style: u64,
    scale: Scale,
    /// The size that the scale comes to.
    reach: i128,
    sums: Vec<RunningSum>,
    /// Values that are planned for the row that is being drawn.
    wanted: Option<[(VariableId, i128); 2]>,
    /// The values in the input so far, and in all draws together.
    values: usize,
    work: usize,
    snags: Vec<Snag>,
}

pub fn input(description: &Description, plan: &Plan) -> Result<Input> {
    let layout = &description.layout;
    let needs: Vec<_> = layout.variable_ids().map(|id| Needs::of(description, id)).collect();
    let (style, scale) = plan.cases[0];
    let aim = match scale {
        Scale::Toward { extreme, .. } => {
            description.extremes().get(extreme).map(|it| Aim::at(description, it))
        }
        _ => None,
    };
    let mut maker = Maker {
        description,
        layout,
        needs: &needs,
        plan,
        aim: aim.as_ref(),
        input: Input::blank(layout),
        rng: Rng::new(plan.seed),
        style,
        scale,
        reach: 0,
        sums: Vec::new(),
        wanted: None,
        values: 0,
        work: 0,
        snags: Vec::new(),
    };
    match maker.case(BlockId::ROOT, Place::default(), plan.cases[0]) {
        Ok(()) => Ok(maker.input),
        Err(last) => Err(maker.failure(last)),
    }
}

impl Maker<'_> {
    /// Draws one case, or the whole input, until it keeps its rules.
    fn case(&mut self, block: BlockId, place: Place, (style, scale): (u64, Scale)) -> Drawn {
        let (values, mut attempt) = (self.values, 0);
        loop {
            // A style gets a few tries. After that the size varies too, since it may be what fails.
            self.style = style.wrapping_add(attempt as u64 / 4 * if attempt < 24 { 16 } else { 1 });
            self.scale = scale.on_attempt(attempt, &mut self.rng);
            (self.reach, self.values) = (self.reach_in(block), values);

            let drawn = self.lines(block, place).and_then(|()| self.check(block, place));
            let Err(snag) = drawn else { return Ok(()) };
            self.snags.push(snag);
            attempt += 1;
            if attempt == scale.most_attempts() || self.work > MOST_WORK {
                self.work = usize::MAX / 2;
                return Err(snag);
            }
        }
    }

    fn lines(&mut self, block: BlockId, place: Place) -> Drawn {
        self.layout[block].lines.iter().try_for_each(|line| match line {
            Line::Values { variables, .. } => {
                variables.iter().try_for_each(|&id| match self.layout[id].is_array() {
                    true => self.array(id, place),
                    false => self.number(id, place),
                })
            }
            Line::Blank => Ok(()),
            Line::Repeat(inner) => self.repeat(*inner, place),
            Line::Choice { selector, .. } => self.choice(*selector, place),
        })
    }

    fn check(&mut self, block: BlockId, place: Place) -> Drawn {
        self.pin_late_cells(block, place);
        let Description { layout, rules, .. } = self.description;

        match check::first_broken(layout, rules, &self.input, (block, place)) {
            Some(rule) => Err(Snag::Rule(rule)),
            None if check::is_well_formed(layout, &self.input, (block, place)) => Ok(()),
            None => Err(Snag::NoValue(0)),
        }
    }

    /// Counts values against the limits.
    fn spend(&mut self, count: usize) -> Drawn {
        self.values = self.values.saturating_add(count);
        if self.values > GENERATED_VALUES {
            self.work += 1000;
            return Err(Snag::TooLarge);
        }
        self.work += count;
        Ok(())
    }

    /// The choices that this style makes for one variable, the same at every size.
    fn style_of(&self, id: VariableId) -> Rng {
        Rng::new(self.style.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(id.0 as u64))
    }

    /// Names what stood in the way most often.
    fn failure(&mut self, last: Snag) -> Failure {
        self.snags.sort_unstable();
        let commonest = self.snags.chunk_by(Snag::eq).max_by_key(|alike| alike.len());
        let help = say!(
            "it may contradict another rule, or hold too seldom to come by chance",
            "다른 규칙과 모순되거나, 우연히 만족하기에는 너무 드문 조건일 수 있습니다"
        );
        match commonest.map_or(last, |alike| alike[0]) {
            Snag::Rule(index) => {
                let (rule, text) =
                    (&self.description.rules[index], &self.description.rules[index].text);
                let message = say!(
                    "found no input that keeps the rule {text}",
                    "이 규칙을 지키는 입력을 찾지 못했습니다: {text}",
                    text
                );
                Failure::new(message).at(rule.origin.clone()).help(help)
            }
            Snag::NoValue(index) => {
                let variable = &self.layout.variables[index];
                let name = if variable.name.is_empty() { "`one of`" } else { &variable.name };
                let message = say!(
                    "found no input in which {name} can have a value",
                    "{name}에 값을 줄 수 있는 입력을 찾지 못했습니다"
                );
                Failure::new(message).at(variable.origin.clone())
            }
            Snag::TooLarge => crate::limits::too_many_values(),
        }
    }
}
