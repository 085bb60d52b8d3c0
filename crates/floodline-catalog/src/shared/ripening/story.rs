//! The ripening day by day, and then the last tomato or those left out: rightly, or by a wrong
//! rule.

use floodline_base::Result;
use floodline_base::words::{Text, counted, say, words};
use floodline_problem::Board;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{ALWAYS, DAY, Form, Ink, Key, Spread, Story, onward, place};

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
const MISSED: Key = Key::fill(words("never ripens", "끝내 익지 않는 토마토"), Ink::Sky, '?');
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
    let [layers, ..] = store.shape();
    let mut story = Story::on_map(&store.map, LEGEND)?;
    if layers > 1 {
        story = story.in_panels((1..=layers).map(|layer| say!("Layer {layer}", "{layer}층")));
    }
    let shown = |number: usize| store.map.numbered(number);
    let (ripe, unripe) = (store.map.count(RIPE), store.map.count(UNRIPE));
    let opening = say!(
        "The store starts with {ripe} ripe and {unripe} unripe.",
        "처음에 익은 토마토는 {ripe}개, 안 익은 토마토는 {unripe}개입니다."
    );
    story.state(0, opening);

    let days = search(store, wrong).times;
    let times = Board::from_cells(store.map.rows(), store.map.columns(), days.clone());
    let mut missed = Board::filled(times.rows(), times.columns(), false);
    store
        .numbers_of(RIPE)
        .filter(|&number| days[number].is_none())
        .for_each(|number| story.mark(IDLE, shown(number), ALWAYS));
    let (latest, last_step) = (times.latest(), times.latest() + 1);
    story.spreads.push(Spread::timed(RIPENED, words("day of ripening", "익는 날"), times, 0));
    let ripening = say!(
        "[0|no tomato ripens|1 tomato ripens|# tomatoes ripen].",
        "[0|새로 익는 토마토가 없습니다|토마토 #개가 익습니다]."
    );
    story.tick(1..last_step, DAY, ripening);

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
        left.iter().for_each(|&number| missed[shown(number)] = true);
        story
            .spreads
            .push(Spread::area(MISSED, &story.ground, onward(last_step), |cell| missed[cell]));
        let (count, at) = (left.len(), named(first));
        let cells = counted(count, "cell");
        match count {
            1 => say!("Ripeness never gets to {at}", "{at} 한 칸이 끝내 익지 않습니다", at),
            _ => say!(
                "Ripeness never gets to {cells}, such as {at}",
                "{at} 등 {count}칸이 끝내 익지 않습니다",
                at
            ),
        }
    } else if let Some(last) =
        days.iter().rposition(|&day| day == Some(latest)).filter(|_| latest > 0)
    {
        story.mark(LAST, shown(last), onward(last_step));
        let at = named(last);
        say!(
            "The last tomato, at {at}, ripens on day {latest}",
            "{at}의 토마토가 {latest}일째에 마지막으로 익습니다",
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
