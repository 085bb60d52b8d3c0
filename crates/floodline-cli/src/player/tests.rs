use std::time::Duration;

use floodline_catalog::{ALL, Entry};
use floodline_problem::WrongRule;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::*;
use crate::words::locale;

/// Of a file's first case; the sample's, without one.
fn replay(entry: &Entry, input: Option<&str>, wrong: Option<WrongRule>) -> Replay {
    let problem = entry.load().unwrap();
    let cases = problem.format.cases_alone(input.unwrap_or(&problem.facts.samples[0])).unwrap();
    Replay::of_case(&problem, &cases, 0, wrong, locale()).unwrap()
}

fn fire(input: &str) -> Replay {
    replay(Entry::named("fire").unwrap(), Some(input), None)
}

fn shown(replay: &Replay, state: &mut State, (width, height): (u16, u16)) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| Screen::new(replay, true).draw(frame, state)).unwrap();
    terminal.backend().to_string()
}

fn press(state: &mut State, keys: &[KeyCode]) {
    keys.iter().for_each(|&key| state.press(key.into()));
}

const HALL: &str = "1\n5 3\n#####\n*@...\n#####\n";

#[test]
fn steps_both_ways() {
    let replay = fire(HALL);
    let mut state = State::new(&replay);
    press(&mut state, &[KeyCode::Right, KeyCode::Right]);
    let screen = shown(&replay, &mut state, (80, 24));
    assert!(
        screen.contains("0 @ 2 2 . ") && screen.contains("Second 2:") && screen.contains("paused"),
        "{screen}"
    );
    press(&mut state, &[KeyCode::Left]);
    assert!(shown(&replay, &mut state, (80, 24)).contains("0 @ 1 . . "));
    press(&mut state, &[KeyCode::End, KeyCode::Right]);
    assert!(shown(&replay, &mut state, (80, 24)).contains("the answer is 4."));
}

#[test]
fn plays_at_its_speed_pauses_and_starts_again() {
    let replay = fire(HALL);
    let mut state = State::new(&replay);
    let mut after_a_second = |keys: &[KeyCode]| {
        press(&mut state, keys);
        state.pass(Duration::from_secs(1));
        state.step()
    };
    let space = KeyCode::Char(' ');
    assert_eq!(
        [after_a_second(&[]), after_a_second(&[space]), after_a_second(&[space, KeyCode::Down])],
        [2, 2, 3]
    );
    assert_eq!(
        [after_a_second(&[KeyCode::Up; 2]), after_a_second(&[space, KeyCode::Down])],
        [4, 2]
    );
}

#[test]
fn ends_on_each_way_of_quitting() {
    let replay = fire(HALL);
    let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    for key in
        [KeyCode::Esc.into(), KeyCode::Char('q').into(), KeyCode::Char('ㅂ').into(), interrupt]
    {
        let mut state = State::new(&replay);
        state.press(key);
        assert!(state.is_over);
    }
}

#[test]
fn a_large_map_follows_the_front_and_scrolls() {
    let wall = "#".repeat(300);
    let replay = fire(&format!("1\n300 3\n{wall}\n#@{}\n{wall}\n", ".".repeat(298)));
    let mut state = State::new(&replay);
    assert!(shown(&replay, &mut state, (80, 24)).contains("columns 1-40 of 300"));
    press(&mut state, &[KeyCode::End]);
    assert!(shown(&replay, &mut state, (80, 24)).contains("columns 261-300"));
    press(&mut state, &[KeyCode::Char('a'), KeyCode::Char('s')]);
    assert!(shown(&replay, &mut state, (80, 24)).contains("rows 1-3 of 3, columns 257-296"));
}

#[test]
fn every_replay_draws_in_any_terminal() {
    for (entry, wrong) in itertools::iproduct!(ALL, [None, Some(WrongRule::first_variant(0))]) {
        let replay = replay(entry, None, wrong);
        let mut state = State::new(&replay);
        for size in [(1, 1), (3, 40), (200, 2), (17, 15), (41, 19)] {
            press(&mut state, &[KeyCode::Right, KeyCode::Char('d')]);
            shown(&replay, &mut state, size);
        }
        let screen = shown(&replay, &mut state, (160, 50));
        assert!(replay.panes.iter().all(|pane| screen.contains(&pane.heading)), "{screen}");
    }
}
