//! Removes items from lists, and lowers their count.

use std::ops::Range;

use itertools::Itertools;

use super::counts::lists_across;
use super::lists::{Count, Span, is_count, ranges};
use super::sheet::{Place, Sheet};
use super::{Edits, Stage, cases, numbers};

const MOST_CHOICES: usize = 10;

/// Items to remove from the lists of one count.
#[derive(Clone)]
pub struct Cut {
    pub spans: Vec<Span>,
    /// The count's value, which a list may be one off.
    pub length: usize,
    pub items: Range<usize>,
}

impl Cut {
    /// A list that is one short lacks its first item, as the parents in a tree do.
    fn items_of(&self, span: &Span) -> Option<Range<usize>> {
        let start = self.items.start.saturating_sub(self.length.saturating_sub(span.items()));
        Some(start..start + self.items.len()).filter(|items| items.end <= span.items())
    }

    /// Removes these items, and the lines for which `also` holds.
    pub fn apply(&self, sheet: &mut Sheet<'_>, also: impl Fn(usize) -> bool) -> Option<()> {
        let mut rows = Vec::new();
        for span in &self.spans {
            let items = self.items_of(span)?;
            match span {
                Span::Lines(bounds) => rows.push(bounds[items.start]..bounds[items.end]),
                Span::Tokens { lines, first, each, .. } => {
                    for line in &mut sheet.lines[lines.clone()] {
                        line.drain(first + each * items.start..first + each * items.end);
                    }
                }
                Span::Characters { lines, .. } => {
                    for line in lines.clone() {
                        let kept = sheet.token((line, 0))?.chars().enumerate();
                        let kept = kept.filter(|(at, _)| !items.contains(at)).map(|(_, it)| it);
                        sheet.set((line, 0), kept.collect::<String>())?;
                    }
                }
            }
        }
        sheet.remove_lines(|line| also(line) || rows.iter().any(|rows| rows.contains(&line)));
        Some(())
    }

    /// Where a position, counted from `base`, is afterwards. One that is gone moves down.
    pub fn moved(&self, position: usize, base: usize) -> usize {
        let gone = (position + 1).saturating_sub(base + self.items.start).min(self.items.len());
        position.saturating_sub(gone).max(base.min(position))
    }

    /// Takes each number at these places for a position in the list, if it can be one.
    pub fn move_positions(&self, sheet: &mut Sheet<'_>, places: &[Place], base: usize) {
        for &place in places {
            if let Some(position) = sheet.natural(place).filter(|it| *it <= self.length) {
                sheet.set(place, self.moved(position, base));
            }
        }
    }

    pub fn holds(&self, line: usize) -> bool {
        self.spans.iter().any(|span| span.lines().contains(&line))
    }
}

pub fn offer(sheet: &Sheet<'_>, counts: &[Count], edits: &mut Edits) {
    for count in counts {
        let twins = counts.iter().filter(|it| it.place > count.place && it.value == count.value);
        let twin = twins.map(|it| it.place).find(|place| place.0 == count.place.0);
        for (rank, spans) in choices(&count.spans).enumerate() {
            let is_next = matches!(&spans[..], [span] if span.lines().start == count.place.0 + 1);
            for (fineness, items) in ranges(count.value) {
                let cut = Cut { spans: spans.clone(), length: count.value, items };
                offer_counted(edits, Stage::Cut(fineness + rank / 2), &cut, vec![count.place]);
                if let (0, Some(twin)) = (rank, twin) {
                    offer_counted(edits, Stage::Cut(fineness), &cut, vec![count.place, twin]);
                }
                if rank < 2 || is_next {
                    offer_renumbered(edits, Stage::Cut(fineness + 2), &cut, count.place, counts);
                }
            }
        }
    }
    offer_loose(sheet, counts, edits);
}

/// The sets of spans that may truly belong to a count, the likeliest first.
pub fn choices(spans: &[Span]) -> impl Iterator<Item = Vec<Span>> {
    let agree =
        |set: &Vec<Span>| set.iter().tuple_combinations().all(|(a, b)| !Span::clashes_with(a, b));
    let sets = spans.iter().cloned().powerset().skip(1).filter(agree).collect_vec();
    let (alone, several) = sets.split_at(spans.len());
    let all = several.last().into_iter().chain(alone).chain(several.iter().rev().skip(1).rev());
    all.take(MOST_CHOICES).cloned().collect_vec().into_iter()
}

fn offer_counted(edits: &mut Edits, stage: Stage, cut: &Cut, counts: Vec<Place>) {
    let cut = cut.clone();
    edits.add(stage, move |sheet| {
        counts.iter().try_for_each(|&place| sheet.lower(place, cut.items.len()))?;
        cut.apply(sheet, |_| false)
    });
}

/// Other numbers may point into the list, as queries, parents and permutations do.
fn offer_renumbered(edits: &mut Edits, stage: Stage, cut: &Cut, count: Place, counts: &[Count]) {
    let others = counts.iter().map(|it| it.place).filter(|&it| is_count(counts, it)).collect_vec();
    for in_list_too in [false, true] {
        let (cut, others) = (cut.clone(), others.clone());
        edits.add(stage, move |sheet| {
            let may_point =
                |place: &Place| !others.contains(place) && (in_list_too || !cut.holds(place.0));
            let places = sheet.places(count.0..sheet.lines.len()).filter(may_point).collect_vec();
            cut.move_positions(sheet, &places, 1);
            sheet.lower(count, cut.items.len())?;
            cut.apply(sheet, |_| false)
        });
    }
    if cut.spans.iter().all(|span| matches!(span, Span::Tokens { first: 0, .. })) {
        let cut = cut.clone();
        edits.add(stage, move |sheet| {
            sheet.lower(count, cut.items.len())?;
            cut.apply(sheet, |_| false)?;
            for line in cut.spans.iter().flat_map(Span::lines) {
                let places = sheet.places(line..line + 1).collect_vec();
                let least = places.iter().filter_map(|&place| sheet.number(place)).min()?;
                numbers::to_ranks(sheet, &places, least.clamp(0, 1));
            }
            Some(())
        });
    }
}

/// Lists with no count: cases up to a closing line, lines, tokens, and the letters of a word.
fn offer_loose(sheet: &Sheet<'_>, counts: &[Count], edits: &mut Edits) {
    let every_line = Span::Lines((0..=sheet.lines.len()).collect());
    let cases = cases::uncounted(sheet).into_iter().map(Span::Lines);
    let across = lists_across(sheet, 0).into_iter().filter(|span| span.items() > 1);
    for span in cases.chain([every_line]).chain(across) {
        let is_counted = counts.iter().any(|count| count.spans.contains(&span));
        let most = if is_counted { 1 } else { usize::MAX };
        for (fineness, items) in ranges(span.items()).into_iter().filter(|it| it.0 <= most) {
            let cut = Cut { spans: vec![span.clone()], length: span.items(), items };
            let is_bold = fineness <= 1 && !is_counted;
            let stage = if is_bold { Stage::Cut(3) } else { Stage::LooseCut(fineness) };
            offer_counted(edits, stage, &cut, Vec::new());
        }
    }
}
