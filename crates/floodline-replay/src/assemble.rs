//! Puts a problem's stories together into a replay.

use floodline_base::Result;
use floodline_base::words::{Locale, Text, say};
use floodline_problem::story::{View, in_one_line};
use floodline_problem::{Mistake, Problem, WrongRule};

use super::{Difference, Pane, Replay};

/// A page takes no further case once it has this many, or this much of their text.
const PAGE_CASES: usize = 100;
const PAGE_BYTES: usize = 4 << 20;

/// The replays of one page.
pub struct Replays {
    pub all: Vec<Replay>,
    /// The index of the one that shows first.
    pub opening: usize,
}

impl From<Replay> for Replays {
    fn from(replay: Replay) -> Self {
        Self { all: vec![replay], opening: 0 }
    }
}

impl Replays {
    /// All of a file's cases, or else as many as fit from `opening` on. Each then says so.
    pub fn of_file(
        problem: &Problem,
        cases: &[String],
        opening: usize,
        wrong: Option<WrongRule>,
        locale: Locale,
    ) -> Result<Self> {
        let fit = |cases: &[String]| {
            cases.len() <= PAGE_CASES && cases.iter().map(String::len).sum::<usize>() <= PAGE_BYTES
        };
        let ends = (opening + 2..=cases.len()).take_while(|&end| fit(&cases[opening..end]));
        let held =
            if fit(cases) { 0..cases.len() } else { opening..ends.last().unwrap_or(opening + 1) };
        let (first, last, count) = (held.start + 1, held.end, cases.len());
        let left_out = (held.len() < count).then(|| {
            say!(
                "Of the {count} cases, this page has {first} to {last}. `floodline explain --case N` \
                 shows any other.",
                "케이스 {count}개 중 {first}번부터 {last}번까지만 담았습니다. 다른 케이스는 `floodline \
                 explain --case N`으로 봅니다."
            )
        });
        let replay = |case| {
            let mut replay = Replay::of_case(problem, cases, case, wrong, locale)?;
            replay.notes.extend(left_out.iter().map(|note| note.get(locale).to_owned()));
            Ok(replay)
        };
        Ok(Self { opening: opening - held.start, all: held.map(replay).collect::<Result<_>>()? })
    }

    /// For a program's counterexample, with the mistake that was named. It opens on the case of the
    /// first wrong line, since each case of a file has one line of output.
    pub fn of_failure(
        problem: &Problem,
        input: &str,
        wrong_line: Option<usize>,
        wrong: Option<WrongRule>,
        locale: Locale,
    ) -> Result<Self> {
        if problem.teaching.is_none() {
            return Ok(Replay::empty(problem, locale).into());
        }
        let cases = problem.format.cases_alone(input)?;
        let opening = wrong_line.unwrap_or(usize::MAX).min(cases.len() - 1);
        let mut replays = Self::of_file(problem, &cases, opening, wrong, locale)?;
        let model = say!(
            "The wrong rule is Floodline's model of the mistake. It is not a replay of your code.",
            "틀린 규칙은 Floodline이 그 실수를 본떠 만든 모델입니다. 제출한 코드를 재생한 것이 아닙니다."
        );
        // The verdict has said what the mistake is.
        for replay in replays.all.iter_mut().filter(|_| wrong.is_some()) {
            replay.notes[0] = model.get(locale).to_owned();
        }
        Ok(replays)
    }

    pub fn shown_first(&self) -> &Replay {
        &self.all[self.opening]
    }
}

impl Replay {
    pub fn empty(problem: &Problem, locale: Locale) -> Self {
        let number = problem.facts.number.map_or(String::new(), |number| format!("{number} "));
        let title = number + problem.facts.title.get(locale);
        let (case, panes, notes) = Default::default();
        Self { locale, title, case, panes, difference: None, shows_the_mistake: false, notes }
    }

    /// The right rule on one of a file's cases, and beside it a wrong one.
    pub fn of_case(
        problem: &Problem,
        cases: &[String],
        case: usize,
        wrong: Option<WrongRule>,
        locale: Locale,
    ) -> Result<Self> {
        let (mut replay, number, count) = (Self::empty(problem, locale), case + 1, cases.len());
        if count > 1 {
            replay.case += say!("case {number} of {count}", "케이스 {number}/{count}").get(locale);
        }
        let mut add = |lead: Text, view| {
            let story = problem.taught()?.stories.story(&cases[..=case], view)?;
            let heading =
                format!("{}: {}", lead.get(locale), in_one_line(&story.answer).get(locale));
            replay.panes.push(Pane { heading, story });
            Result::Ok(())
        };
        let Some(rule) = wrong else {
            add(say!("Answer", "정답"), View::Alone)?;
            return Ok(replay);
        };
        add(say!("Right rule", "올바른 규칙"), View::RightBeside(rule))?;
        add(say!("Wrong rule", "틀린 규칙"), View::Wrong(rule))?;

        let (right, wrong) = (&replay.panes[0].story, &replay.panes[1].story);
        replay.difference = Difference::between(right, wrong, locale);
        let Mistake { name, what, .. } = &problem.mistakes()[rule.mistake];
        let mut notes = vec![say!(
            "The wrong rule is {name}. {what}",
            "틀린 규칙은 {name}입니다. {what}",
            what
        )];
        replay.shows_the_mistake = problem.fault(&cases[case], wrong.answer.as_bytes())?.is_some();
        if !replay.shows_the_mistake {
            notes.push(say!(
                "On this input it gives the right answer all the same.",
                "이 입력에서는 틀린 규칙으로도 정답이 나옵니다."
            ));
        }
        replay.notes = notes.iter().map(|note| note.get(locale).to_owned()).collect();
        Ok(replay)
    }
}
