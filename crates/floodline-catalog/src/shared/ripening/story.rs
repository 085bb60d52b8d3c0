//! The ripening day by day, and then the last tomato or those left out: rightly, or by a wrong
//! rule.

use floodline::Cell;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{ALWAYS, Form, Ink, Key, Panels, Spread, Story, onward, place};
use floodline_problem::words::{Text, say, words};
use floodline_problem::{Board, Result};

use super::{EMPTY, RIPE, Store, UNRIPE};
use crate::method::number_or;

const LEGEND: &[(u8, Key)] = &[
    (UNRIPE, Key::floor(words("unripe", "안 익은 토마토"))),
    (EMPTY, Key::fill(words("no tomato", "토마토 없음"), Ink::Wall, '#')),
];
const RIPENED: Key = Key::fill(words("ripe", "익은 토마토"), Ink::Red, 'o');
const IDLE: Key = Key::new(
    words("ripe, but not in the queue", "익었지만 큐에 없는 토마토"),
    Ink::Red,
    Form::Ring,
    'r',
);
const MISSED: Key = Key::fill(words("never ripens", "끝내 익지 않음"), Ink::Sky, '?');
const LAST: Key =
    Key::new(words("last to ripen", "마지막으로 익는 토마토"), Ink::Pen, Form::Outline, '<');

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Whether the last tomato spreads first.
    OneAtATime(#[serde(skip)] bool),
    OneRipeOnly,
    EmptyCellMustRipen,
    UnripeOverlooked,
    AllRipeFails,
    DaysFromOne,
    LayersRunTogether,
    UpwardsOnly,
}

pub fn search(store: &Store, wrong: Option<Rule>) -> PlainSearch {
    let onward = |number: usize| {
        let mut around = store.around(number);
        if wrong == Some(Rule::UpwardsOnly) {
            around[0] = None;
        } else if wrong == Some(Rule::LayersRunTogether) {
            let step = |way| {
                store.map.step(store.map.numbered(number), way).map(|cell| store.map.number(cell))
            };
            (around[2], around[3]) = (step(0), step(1));
        }
        around.into_iter().flatten().filter(|&next| store.symbol(next) == UNRIPE)
    };
    let (search, ripe) = (PlainSearch::over(store.map.area()), store.numbers_of(RIPE));
    match wrong {
        Some(Rule::OneAtATime(is_last_first)) => {
            let mut in_turn: Vec<_> = ripe.collect();
            if is_last_first {
                in_turn.reverse();
            }
            in_turn.into_iter().fold(search, |search, start| search.run([start], onward))
        }
        Some(Rule::OneRipeOnly) => search.run(ripe.last(), onward),
        _ => search.run(ripe, onward),
    }
}

pub fn tell(store: &Store, wrong: Option<Rule>) -> Result<Story> {
    let [layers, rows, columns] = store.shape();
    let panels = Panels { rows, columns, across: (2 * layers * rows / columns).isqrt().max(1) };
    let mut story = if layers == 1 {
        Story::on_map(&store.map, LEGEND)?
    } else {
        panels.story(layers, LEGEND)?
    };
    for layer in (0..layers).filter(|_| layers > 1) {
        let number = layer + 1;
        panels.head(&mut story, layer, say!("L{number}", "{number}층"));
        panels.lay(&mut story, layer, LEGEND, |(row, column)| {
            store.map[(layer * rows + row, column)]
        });
    }
    let shown = |number: usize| -> Cell {
        let [layer, row, column] = store.place(number);
        if layers == 1 { (row, column) } else { panels.cell(layer, (row, column)) }
    };
    let (ripe, unripe) = (store.map.count(RIPE), store.map.count(UNRIPE));
    let opening = say!(
        "Tomatoes at the start: {ripe} ripe and {unripe} unripe.",
        "처음에 익은 토마토는 {ripe}개, 안 익은 토마토는 {unripe}개입니다."
    );
    story.state(0, opening);

    let days = search(store, wrong).times;
    let mut times = Board::filled(story.ground.rows(), story.ground.columns(), None);
    let mut missed = times.clone();
    days.iter().enumerate().for_each(|(number, &day)| times[shown(number)] = day);
    store
        .numbers_of(RIPE)
        .filter(|&number| days[number].is_none())
        .for_each(|number| story.mark(IDLE, shown(number), ALWAYS));
    let (latest, last_step) = (times.latest(), times.latest() + 1);
    story.spreads.push(Spread::stepwise(RIPENED, times, 0));
    story.narrate(
        1..last_step,
        say!("Day [t]. Tomatoes that ripen: [0].", "[t]일째: 토마토 [0]개가 익습니다."),
    );

    let required =
        [UNRIPE, EMPTY].into_iter().take(1 + usize::from(wrong == Some(Rule::EmptyCellMustRipen)));
    let left: Vec<_> = required
        .flat_map(|symbol| store.numbers_of(symbol))
        .filter(|&number| days[number].is_none())
        .collect();
    let named = |number: usize| match store.place(number) {
        [_, row, column] if layers == 1 => Text::same(place((row, column))),
        [layer, row, column] => {
            let (at, layer) = (place((row, column)), layer + 1);
            say!("{at} of layer {layer}", "{layer}층 {at}")
        }
    };
    let finding = if let Some(&first) = left.first() {
        left.iter().for_each(|&number| missed[shown(number)] = Some(0));
        story.spreads.push(Spread::area(MISSED, &story.ground, onward(last_step), |cell| {
            missed[cell].is_some()
        }));
        let (count, at) = (left.len(), named(first));
        say!(
            "Cells that never ripen: {count}, such as {at}",
            "{at} 등 {count}칸은 끝내 익지 않습니다",
            at
        )
    } else if let Some(last) =
        days.iter().rposition(|&day| day == Some(latest)).filter(|_| latest > 0)
    {
        story.mark(LAST, shown(last), onward(last_step));
        let at = named(last);
        say!(
            "The last tomato, at {at}, ripens on day {latest}",
            "마지막 토마토 {at}: {latest}일째에 익습니다",
            at
        )
    } else {
        say!("There is nothing to ripen", "더 익을 토마토가 없습니다")
    };
    let fails = !left.is_empty() && wrong != Some(Rule::UnripeOverlooked)
        || latest == 0 && wrong == Some(Rule::AllRipeFails);
    let answer =
        number_or("-1", (!fails).then_some(latest + u32::from(wrong == Some(Rule::DaysFromOne))));
    Ok(story.conclude_from(last_step, finding, answer))
}
