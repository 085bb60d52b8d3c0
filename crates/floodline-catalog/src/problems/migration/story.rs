//! Each day in two steps, the groups and then their means: rightly, or by a wrong rule.

use floodline::Cell;
use floodline_base::Result;
use floodline_base::words::{counted, say, words};
use floodline_problem::limits;
use floodline_problem::plain::PlainSearch;
use floodline_problem::story::{Key, REGION_COLOURS, Story, only, some_of};
use itertools::Itertools;

use super::Land;

const ALONE: Key = Key::floor(words("country, with its people", "나라와 그 인구"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    GroupsCounted,
    SameDayValues,
    StrictBounds,
    QuietDayCounted,
}

pub struct Group {
    cells: Vec<Cell>,
    mean: u8,
}

/// The groups of each day on which there are any.
pub fn days(land: &Land, wrong: Option<Rule>) -> impl Iterator<Item = Vec<Group>> {
    let (mut people, margin) =
        (land.people.clone(), usize::from(wrong == Some(Rule::StrictBounds)));
    let opening = land.least + margin..=land.most - margin;
    let day = move || {
        let (mut search, mut groups) = (PlainSearch::over(people.area()), Vec::new());
        for first in 0..people.area() {
            if search.times[first].is_some() {
                continue;
            }
            let mut cells = Vec::new();
            let (people_now, opening) = (&people, &opening);
            let mut onward = |number| {
                let from = people_now.numbered(number);
                cells.push(from);
                let is_open = move |&to: &Cell| {
                    opening.contains(&people_now[from].abs_diff(people_now[to]).into())
                };
                people_now.neighbours(from).filter(is_open).map(|to| people_now.number(to))
            };
            if wrong == Some(Rule::SameDayValues) {
                let again = PlainSearch::over(people.area()).run([first], &mut onward);
                again
                    .times
                    .iter()
                    .positions(Option::is_some)
                    .for_each(|it| search.times[it] = Some(0));
            } else {
                search = search.run([first], &mut onward);
            }
            if cells.len() > 1 {
                let mean = (cells.iter().map(|&it| usize::from(people[it])).sum::<usize>()
                    / cells.len()) as u8;
                cells.iter().for_each(|&cell| people[cell] = mean);
                groups.push(Group { cells, mean });
            }
        }
        groups
    };
    std::iter::repeat_with(day).take_while(|groups| !groups.is_empty())
}

/// From the number of groups on each day.
pub fn answer(groups: &[usize], wrong: Option<Rule>) -> String {
    match wrong {
        Some(Rule::GroupsCounted) => groups.iter().sum(),
        Some(Rule::QuietDayCounted) => groups.len() + 1,
        _ => groups.len(),
    }
    .to_string()
}

pub fn tell(land: &Land, wrong: Option<Rule>) -> Result<Story> {
    let (Land { least, most, .. }, mut people) = (land, land.people.clone());
    let mut story = Story::on_floor(people.rows(), people.columns(), ALONE)?;
    people.cells().for_each(|cell| story.change(ALONE, cell, Some(people[cell].into()), 0));
    let opening = say!(
        "A border opens where two countries differ by {least} to {most}.",
        "이웃한 두 나라의 인구 차이가 {least} 이상 {most} 이하이면 국경을 엽니다."
    );
    story.state(0, opening);

    let mut counts = Vec::new();
    for (day, groups) in (1..).zip(days(land, wrong)) {
        let (morning, evening) = (2 * day - 1, 2 * day);
        for (Group { cells, mean }, &(ink, glyph)) in
            groups.iter().zip(REGION_COLOURS.iter().cycle())
        {
            let key = Key::fill(words("group", "연합"), ink, glyph);
            for &cell in cells {
                story.change(key, cell, Some(people[cell].into()), morning);
                story.change(key, cell, Some((*mean).into()), evening);
                story.change(ALONE, cell, Some((*mean).into()), evening + 1);
            }
        }
        groups.iter().for_each(|group| group.cells.iter().for_each(|&it| people[it] = group.mean));
        limits::check_changes(story.changes.len())?;

        let (count, formed) = (groups.len(), counted(groups.len(), "group"));
        let moment = say!("day {day}", "{day}일째");
        let joining =
            say!("the open borders make {formed}.", "열린 국경으로 연합 {count}개가 생깁니다.");
        story.tick(only(morning), moment.clone(), joining);
        let sharing = say!(
            "each country in a group takes the group's mean.",
            "연합의 각 나라 인구가 연합의 평균이 됩니다."
        );
        story.tick(only(evening), moment, sharing);
        counts.push(count);
    }
    let listed = some_of(&counts);
    story.account.extend((!counts.is_empty()).then(|| {
        say!(
            "The groups, day by day, number {listed}.",
            "날마다 생기는 연합의 수는 {listed}입니다.",
            listed
        )
    }));
    let (last, next) = (counts.len() as u32, counts.len() + 1);
    let finding = say!("On day {next} no border opens", "{next}일째에는 열리는 국경이 없습니다");
    Ok(story.conclude_from(2 * last + 1, finding, answer(&counts, wrong)))
}
