//! The roads, the regions filling, and the pairs that are cut off. Beside a wrong rule: the search
//! from one cow.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{Text, counted, say, words};
use floodline_problem::Board;
use floodline_problem::story::{
    ALWAYS, Fences, Filling, Form, Ink, Key, Line, MOVE, REGION_COLOURS, Spread, Story, View, only,
    onward, some_of,
};

use super::rules::{Rule, Survey};
use super::{Farm, pairs_among};

const COW: Key = Key::new(words("cow", "소"), Ink::Pen, Form::Disc, '1');
const COUNTED: Key =
    Key::new(words("counted as cut off", "못 만난다고 센 소"), Ink::Red, Form::Ring, 'x');
const ROAD: Key = Key::new(words("road", "길"), Ink::Wall, Form::Fence, '|');
const PAIR: Key = Key::new(words("cut-off pair", "못 만나는 쌍"), Ink::Red, Form::Link, '-');
const REACHED: Key = Key::fill(words("reached", "닿는 목초지"), Ink::Sky, 'o');
/// More links than this would hide the farm.
const MOST_LINKS: u64 = 45;

pub fn tell(farm: &Farm, view: View<Rule>) -> Result<Story> {
    let mut story = Story::on_floor(farm.side, farm.side, Key::floor(words("field", "목초지")))?;
    story.fences = Some(Fences { key: ROAD, between: farm.roads.clone() });
    (1..)
        .zip(&farm.cows)
        .for_each(|(number, &cow): (usize, _)| story.label(COW, cow, number, ALWAYS));
    let (cow_count, road_count) = (farm.cows.len(), farm.roads.len());
    let (cows, roads) = (counted(cow_count, "cow"), counted(road_count, "road"));
    story.narrate(
        only(0),
        say!(
            "The farm has {cows} and {roads}.",
            "소는 {cow_count}마리, 길은 {road_count}개입니다."
        ),
    );
    Ok(match view.compared() {
        None => regions(story, farm),
        Some(rule) => one_search(story, farm, rule, view.followed()),
    })
}

fn regions(mut story: Story, farm: &Farm) -> Story {
    let (survey, fields) = (Survey::new(farm, None), Board::filled(farm.side, farm.side, ()));
    let steps = |from: Cell| {
        fields.neighbours(from).filter({
            let survey = &survey;
            move |&to| !survey.bars(from, to)
        })
    };
    let filling = Filling::of(fields.shape(), farm.cows.iter().copied(), steps);
    filling.draw(&mut story, words("region", "영역"));
    let mut herds = vec![Vec::new(); filling.regions.len()];
    for (number, &cow) in (1usize..).zip(&farm.cows) {
        herds[filling.labels[cow].expect("each cow is a seed") as usize].push(number);
    }

    for (at, (region, herd)) in filling.in_turn().iter().zip(&herds).enumerate() {
        let (first, others, spread) = (herd[0], some_of(&herd[1..]), at % REGION_COLOURS.len());
        let walking = say!(
            "with no road crossed, it reaches [{spread}|no field|1 more field|# more fields].",
            "길을 건너지 않고 [{spread}|새로 닿는 곳이 없습니다|목초지 #곳에 새로 닿습니다]."
        );
        story.tick(region.steps.clone(), say!("cow {first}", "{first}번 소"), walking);
        let (size, pairs) = (region.size, pairs_among(herd.len()));
        let (fields, counted_pairs) = (counted(size, "field"), counted(pairs, "pair"));
        let met = match herd.len() {
            1 => say!(
                "Its region has {fields}, and no other cow.",
                "이 영역은 목초지 {size}곳이고, 다른 소는 없습니다."
            ),
            _ => say!(
                "Its region has {fields}, where it meets {others}: that makes {counted_pairs}.",
                "이 영역은 목초지 {size}곳이고, {others}번 소를 만나므로 {pairs}쌍입니다.",
                others
            ),
        };
        story.narrate(only(region.steps.end - 1), met);
    }
    let alike = say!("their regions are found in the same way.", "같은 방법으로 영역을 구합니다.");
    story.tick(filling.together(), say!("the other cows", "나머지 소"), alike);

    let braced = |herd, locale| format!("{{{}}}", some_of(herd).get(locale));
    let groups = Text::by_locale(|locale| {
        some_of(herds.iter().map(|herd| braced(herd, locale))).get(locale).to_owned()
    });
    let count = herds.len();
    let regions = counted(count, "region");
    story.account.push(say!(
        "The cows stand in {regions}: {groups}.",
        "소들이 있는 영역은 {count}개입니다: {groups}.",
        groups
    ));
    let (all, meeting) = (
        pairs_among(farm.cows.len()),
        herds.iter().map(|herd| pairs_among(herd.len())).sum::<u64>(),
    );
    let apart = all - meeting;
    if (1..=MOST_LINKS).contains(&apart) {
        for (index, &cow) in farm.cows.iter().enumerate() {
            let others = farm.cows[index + 1..]
                .iter()
                .filter(|&&other| filling.labels[other] != filling.labels[cow]);
            story.lines.extend(others.map(|&other| link(cow, other, filling.end)));
        }
    }
    let (pairs, cows) = (counted(all, "pair"), farm.cows.len());
    let sizes = some_of(herds.iter().map(Vec::len));
    let within = some_of(herds.iter().map(|herd| pairs_among(herd.len())));
    let counting = say!(
        "Cows in each region: {sizes}. Pairs within each: {within}.",
        "영역별 소의 수: {sizes}. 영역 안에서 만나는 쌍의 수: {within}.",
        sizes,
        within
    );
    story.state(filling.end, counting);
    let conclusion = say!(
        "All {cows} together make {pairs}. Take away the {meeting} within a region, and the rest \
         are cut off: the answer is {apart}.",
        "소 {cows}마리의 전체 {all}쌍에서 같은 영역에 있는 {meeting}쌍을 빼면 못 만나는 쌍입니다. 답은 \
         {apart}입니다."
    );
    story.conclude(filling.end, conclusion, apart.to_string())
}

/// The search from the first cow whose count the wrong rule changes.
fn one_search(mut story: Story, farm: &Farm, compared: Rule, followed: Option<Rule>) -> Story {
    let [right, wrong] = [None, Some(compared)].map(|rule| Survey::new(farm, rule));
    let counts =
        |survey: &Survey<'_>, index: usize| survey.cut_off(index, &survey.reach(farm.cows[index]));
    let index = (0..farm.cows.len())
        .find(|&index| counts(&right, index) != counts(&wrong, index))
        .unwrap_or(0);
    let survey = if followed.is_some() { wrong } else { right };
    let (cow, number) = (farm.cows[index], index + 1);
    let reach = survey.reach(cow);
    let last_step = reach.latest() + 2;
    let cut_off = survey.cut_off(index, &reach);
    story.spreads.push(Spread::stepwise(REACHED, reach, 1));
    story.narrate(only(1), say!("Search from cow {number}.", "{number}번 소에서 탐색합니다."));
    let reaching = say!(
        "cow {number} reaches [0|no new field|1 new field|# new fields].",
        "{number}번 소가 [0|새로 닿는 곳이 없습니다|목초지 #곳에 새로 닿습니다]."
    );
    story.tick(2..last_step, MOVE, reaching);
    for &other in &cut_off {
        story.mark(COUNTED, farm.cows[other], onward(last_step));
        story.lines.extend(
            (cut_off.len() as u64 <= MOST_LINKS).then(|| link(cow, farm.cows[other], last_step)),
        );
    }
    let listed = some_of(cut_off.iter().map(|other| other + 1));
    let finding = match cut_off.len() {
        0 => say!(
            "No cow counts as cut off from cow {number}",
            "{number}번 소와 못 만난다고 세는 소는 없습니다"
        ),
        1 => say!(
            "Cow {listed} counts as cut off from cow {number}",
            "{listed}번 소는 {number}번 소와 못 만난다고 셉니다",
            listed
        ),
        _ => say!(
            "Cows {listed} count as cut off from cow {number}",
            "{number}번 소와 못 만난다고 세는 소는 {listed}입니다",
            listed
        ),
    };
    let answer = survey.pairs();
    let conclusion = say!(
        "{finding}. Over all cows, the answer is {answer}.",
        "{finding}. 모든 소에 대해 세면 답은 {answer}입니다.",
        finding
    );
    story.conclude(last_step, conclusion, answer.to_string())
}

fn link(cow: Cell, other: Cell, step: u32) -> Line {
    Line { key: PAIR, cells: vec![cow, other], steps: onward(step) }
}
