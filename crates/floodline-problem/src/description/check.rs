//! Which rules an input breaks, and how to say so.

use std::collections::HashSet;
use std::ops::Range;

use floodline_base::words::{Text, Words, say};
use itertools::{Either, Itertools};

use super::array::Array;
use super::evaluate::{Column, Evaluator};
use super::expression::{BlockId, Expression, Level, VariableId};
use super::forest::Forest;
use super::input::{Input, Place};
use super::layout::{Count, Extent, Layout, Line};
use super::rule::{Claim, Operand, Relation, Rule, Template, Test, WALL_BITS, numbered_claims};
use super::write;
use crate::reader::Decimal;

/// For each claim, its first breach in each case.
pub fn breaches(layout: &Layout, rules: &[Rule], input: &Input) -> Vec<Text> {
    let (evaluator, has_cases) = (Evaluator::new(layout, input), layout.cases().is_some());
    let mut found = Vec::new();
    for (rule, claim) in rules.iter().flat_map(|rule| rule.claims.iter().map(move |it| (rule, it)))
    {
        let is_in_a_case = has_cases && claim.level != Level::ROOT;
        let case_of = |place: &Place| is_in_a_case.then_some(place.rows[1] + 1);
        let groups = input.groups(layout, claim.level).into_iter();
        let places = groups.flat_map(|group| {
            evaluator.all_faults(claim, group).map(move |at| group.item(layout, claim.level, at))
        });
        for place in places.dedup_by(|one, other| case_of(one) == case_of(other)) {
            found.push((case_of(&place), evaluator.breach(rule, claim, place)));
        }
    }
    found.sort_by_key(|(case, _)| *case);
    let with_case = |(case, breach): (Option<usize>, Text)| match case {
        Some(number) => say!("case {number}: {breach}", "{number}번째 케이스: {breach}", breach),
        None => breach,
    };
    found.into_iter().unique().map(with_case).collect()
}

/// Whether an input that was built, and not read, keeps every rule and would read back the same.
pub fn is_legal(layout: &Layout, rules: &[Rule], input: &Input) -> bool {
    let whole = (BlockId::ROOT, Place::default());
    // The reader refuses a file with nothing in it.
    let is_empty = matches!(layout[BlockId::ROOT].filled_lines().next(), Some(&Line::Repeat(block))
        if matches!(layout[block].count, Count::UntilEnd)
            && input.width(layout, Level::rows_of(block), whole.1) == 0);
    !is_empty
        && is_well_formed(layout, input, whole)
        && first_broken(layout, rules, input, whole).is_none()
}

/// Of the rules that lie within one repetition of a block, the index of the first that it breaks.
pub fn first_broken(
    layout: &Layout,
    rules: &[Rule],
    input: &Input,
    (block, place): (BlockId, Place),
) -> Option<usize> {
    let (evaluator, own) = (Evaluator::new(layout, input), Level::rows_of(block));
    let is_broken = |claim: &Claim| match claim.level == own {
        true if claim.is_collective() => false,
        true => {
            let (group, row) = place.parted(layout, own);
            evaluator.faults(claim, group, row..row + 1).next().is_some()
        }
        false => {
            let mut groups = input.groups_in(layout, claim.level, block, place).into_iter();
            groups.any(|group| evaluator.all_faults(claim, group).next().is_some())
        }
    };
    let is_within = |claim: &Claim| {
        layout.encloses(own, claim.level) && claim.moment(layout) < layout[block].end
    };
    numbered_claims(rules)
        .find(|(_, claim)| is_within(claim) && is_broken(claim))
        .map(|(rule, _)| rule)
}

/// Whether, within one repetition of a block, each length is what its count says, each choice is as
/// its selector says, no text has a stray space, and no repetition starts with the line that closes
/// its repeat.
pub fn is_well_formed(layout: &Layout, input: &Input, (block, place): (BlockId, Place)) -> bool {
    let evaluator = Evaluator::new(layout, input);
    let places = |level: Level| match layout.encloses(Level::rows_of(block), level) {
        true => input.places_in(layout, level, block, place),
        false => Vec::new(),
    };
    let fits = |(extent, length)| {
        places(layout.home(extent)).into_iter().all(|place| {
            let found = input.length(layout, extent, place).map(|found| found as i128);
            found.is_some() && found == evaluator.value(length, place)
        })
    };
    let closes_early = |block: BlockId| {
        let Count::Until(closing) = &layout[block].count else { return false };
        places(Level::rows_of(block)).into_iter().any(|place| {
            let variables = match layout[block].filled_lines().next() {
                Some(Line::Values { variables, .. }) => &variables[..],
                Some(Line::Choice { selector, .. }) => input
                    .chosen(layout, *selector, place)
                    .map_or(&[][..], |it| layout.line_of(it).0),
                _ => &[],
            };
            let written = write::line(layout, input, variables, place);
            written.lines().next().is_some_and(|line| layout.are_alike(line, closing))
        })
    };
    let is_as_selected = |block: BlockId| {
        let mut rows = places(layout.home(Extent::Rows(block))).into_iter();
        rows.all(|place| input.is_as_selected(layout, block, place))
    };
    let is_tidy = |id: VariableId| {
        let rows = places(Level::rows_of(layout[id].block)).into_iter();
        rows.filter_map(|place| input.array(layout, id, place))
            .all(|it| it.is_tidy_text(&layout[id]))
    };
    layout.extents().all(fits)
        && layout.block_ids().filter(|&it| layout[it].is_alternative()).all(is_as_selected)
        && layout.variable_ids().filter(|&id| layout[id].is_text()).all(is_tidy)
        && !layout.block_ids().any(closes_early)
}

impl Evaluator<'_> {
    /// The items of one array or repeat that break the claim. A graph that is not in one piece
    /// gives the index past its last edge.
    pub fn all_faults<'s>(&'s self, claim: &'s Claim, group: Place) -> impl Iterator<Item = usize> {
        let width = self.input.width(self.layout, claim.level, group);
        match claim.is_collective() {
            true => Either::Left(self.collective_faults(claim, group, width).into_iter()),
            false => Either::Right(self.faults(claim, group, 0..width)),
        }
    }

    /// For a claim about each item alone.
    pub fn faults<'s>(
        &'s self,
        claim: &'s Claim,
        group: Place,
        items: Range<usize>,
    ) -> impl Iterator<Item = usize> {
        let (columns, array) =
            (self.columns(claim, group), claim.level.array.and_then(|id| self.array(id, group)));
        let applies =
            move |&at: &usize| !claim.on_border || array.is_some_and(|array| array.on_border(at));
        items
            .filter(applies)
            .filter(move |&at| self.holds(claim, &columns, array, group, at) != Some(true))
    }

    fn columns<'s>(&'s self, claim: &'s Claim, group: Place) -> Vec<Column<'s>> {
        claim.expressions().map(|it| Column::new(self, it, claim.level, group)).collect()
    }

    #[inline]
    fn holds(
        &self,
        claim: &Claim,
        columns: &[Column<'_>],
        array: Option<&Array>,
        group: Place,
        at: usize,
    ) -> Option<bool> {
        match &claim.test {
            Test::Compare(relation) => {
                let (left, right) = columns.split_at(columns.len() / 2);
                let mut order = std::cmp::Ordering::Equal;
                for (left, right) in left.iter().zip(right) {
                    order = order.then(left.get(at)?.cmp(&right.get(at)?));
                }
                Some(match relation {
                    Relation::Less => order.is_lt(),
                    Relation::AtMost => order.is_le(),
                    Relation::Equal => order.is_eq(),
                    Relation::Differs => order.is_ne(),
                })
            }
            Test::In(set) => Some(set.contains(columns[0].get(at)?)),
            Test::Joined => self.are_joined(
                claim.expressions().collect_array()?,
                group.item(self.layout, claim.level, at),
            ),
            Test::Walls | Test::Closed => {
                let (array, walls) = (array?, array?.get(at)?);
                let is_right = |(side, beside): (usize, Option<usize>)| {
                    let has_wall = walls & WALL_BITS[side] != 0;
                    match (&claim.test, beside) {
                        (Test::Closed, None) => has_wall,
                        // East and south have their turn from the other side.
                        (Test::Walls, Some(beside)) if side < 2 => {
                            array.get(beside).map(|it| it & WALL_BITS[side + 2] != 0)
                                == Some(has_wall)
                        }
                        _ => true,
                    }
                };
                Some(array.around(at).into_iter().enumerate().all(is_right))
            }
            Test::Distinct | Test::Sorted | Test::Simple | Test::Connected | Test::Tree => None,
        }
    }

    fn collective_faults(&self, claim: &Claim, group: Place, width: usize) -> Vec<usize> {
        let (mut seen, mut forest, mut highest) = (HashSet::new(), Forest::default(), Vec::new());
        let columns = (!claim.is_of_words(self.layout)).then(|| self.columns(claim, group));
        let mut is_faulty = |&at: &usize| {
            let tuple = match &columns {
                Some(columns) => columns.iter().map(|column| column.get(at)).collect(),
                None => self.key(claim, group.item(self.layout, claim.level, at)),
            };
            let Some(tuple) = tuple else { return true };
            match (&claim.test, &tuple[..]) {
                (Test::Simple, &[u, v]) => u == v || !seen.insert(vec![u.min(v), u.max(v)]),
                (Test::Connected | Test::Tree, &[_, u, v]) => {
                    !forest.join(u, v) && claim.test == Test::Tree
                }
                (Test::Sorted, _) => {
                    let falls = tuple < highest;
                    highest = tuple.max(std::mem::take(&mut highest));
                    falls
                }
                _ => !seen.insert(tuple),
            }
        };
        let items = self.items_with(claim.expressions(), claim.level, group);
        let mut faults = items.filter(&mut is_faulty).collect_vec();
        if matches!(claim.test, Test::Connected | Test::Tree) {
            let vertices = self.value(&claim.operands[0].expression, group);
            let is_whole = vertices.is_some_and(|count| count <= forest.merged().len() as i128 + 1);
            faults.extend((!is_whole).then_some(width));
        }
        faults
    }

    /// What is wrong at `place`, in the problem's own words if it has them.
    pub fn breach(&self, rule: &Rule, claim: &Claim, place: Place) -> Text {
        if let Some(cause) = &rule.cause {
            return self.filled(cause, place);
        }
        let fact = |&Operand { ref expression, ref label, places }: &Operand| {
            let value =
                match self.layout.word(expression).filter(|_| claim.is_of_words(self.layout)) {
                    Some(id) => {
                        write::line(self.layout, self.input, &[id], place).trim_end().to_owned()
                    }
                    None if expression.constant().is_some() => return None,
                    None if places > 0 => {
                        Decimal { digits: self.value(expression, place)?, places }
                            .shortest()
                            .to_string()
                    }
                    None => self.text_of(expression, place)?,
                };
            Some(say!("{label} = {value}", "{label} = {value}", label))
        };
        let (facts, text) = (claim.operands.iter().filter_map(fact).collect_vec(), &rule.text);
        if facts.is_empty() {
            return say!("the input breaks {text}", "{text} 조건을 어깁니다", text);
        }
        let facts = Text::join(&facts, ", ");
        say!("{facts} breaks {text}", "{facts}: {text} 조건을 어깁니다", facts, text)
    }

    pub fn filled(&self, template: &Words<Template>, place: Place) -> Text {
        let fill = |pieces: &Template| {
            let piece = |(text, value): &(String, Option<Expression>)| {
                text.clone() + &value.iter().filter_map(|it| self.text_of(it, place)).join("")
            };
            pieces.iter().map(piece).collect()
        };
        Text { en: fill(&template.en), ko: fill(&template.ko) }
    }

    fn text_of(&self, expression: &Expression, place: Place) -> Option<String> {
        let value = self.value(expression, place)?;
        Some(match expression {
            Expression::Variable(id) | Expression::Cell(id, _) => {
                self.layout[*id].text_of(value as i64)
            }
            _ => value.to_string(),
        })
    }
}
