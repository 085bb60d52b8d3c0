use std::io::Write;
use std::process::{Command, Stdio};

use floodline_base::words::Locale;
use floodline_base::{Change, Findings, Place};
use floodline_problem::story::Paint;
use serde_json::{Value, json};

use super::{assets, data, render};
use crate::Replay;
use crate::samples::{all_replays, judged, named, own_run};

const PLAYER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/player");
const PROBE: &str = r#"
import { unpacked } from "./data.js";
import { Story } from "./story.js";
for (const base64 of PACKED) {
  const { keys, stories } = await unpacked(base64);
  const look = (story, step) => [
    [story.caption(step), story.moment(step)],
    ...Array.from(story.ground, (_, cell) => {
      const { key, age, number, later } = story.paint(cell, step);
      return [keys[key].name, age, number, keys[later]?.name, story.nameOf(cell)];
    }),
  ];
  const steps = (story) =>
    Array.from({ length: story.lastStep + 2 }, (_, step) => look(story, step));
  console.log(JSON.stringify(stories.map((story) => steps(new Story(story)))));
}"#;

fn looks(replay: &Replay) -> Value {
    let locale = replay.locale;
    let stories = replay.panes.iter().map(|pane| &pane.story).map(|story| {
        let look = |step| {
            let paints = story.ground.cells().map(|cell| {
                let Paint { key, age, number, later } = story.paint(cell, step);
                let name = story.name_of(cell).unwrap_or_default();
                json!([
                    key.name.get(locale),
                    age,
                    number,
                    later.map(|it| it.name.get(locale)),
                    name.get(locale)
                ])
            });
            let words = json!([story.caption(step, locale), story.moment(step, locale)]);
            [words].into_iter().chain(paints).collect::<Value>()
        };
        (0..story.last_step + 2).map(look).collect::<Value>()
    });
    stories.collect()
}

#[test]
fn the_script_shows_what_the_model_does() {
    let mut node = Command::new("node");
    node.current_dir(PLAYER);
    let Ok(mut node) =
        node.arg("--input-type=module").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
    else {
        assert!(std::env::var_os("CI").is_none(), "node is missing");
        // Past the test harness, which would hide it.
        return writeln!(std::io::stderr(), "skipped the page's script: node is missing").unwrap();
    };
    let replays = all_replays();
    let packed =
        json!(replays.iter().map(|replay| data::packed(replay).unwrap()).collect::<Vec<_>>());
    write!(node.stdin.take().unwrap(), "const PACKED = {packed};{PROBE}",).unwrap();
    let output = String::from_utf8(node.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(output.lines().count(), replays.len());
    for (line, replay) in output.lines().zip(&replays) {
        assert!(serde_json::from_str::<Value>(line).unwrap() == looks(replay), "{}", replay.title);
    }
}

#[test]
fn nothing_of_ours_ends_its_element_early() {
    assert!(!assets::SCRIPT.contains("</") && !assets::style().contains("</"));
}

#[test]
fn an_own_run_needs_no_story_and_its_texts_stay_text() {
    const HOSTILE: &str = "</script><img onerror>";
    let hostile = || HOSTILE.to_owned();
    let mut run = judged(own_run(&[(HOSTILE, json!([[HOSTILE]]))]), json!([[[0, 0], 1]]));
    (run.source.name, run.output) = (hostile(), hostile());
    run.source.text = format!("fine\n{HOSTILE}");
    let [link, title, code, evidence] = [(); 4].map(|()| hostile());
    let lines = vec![format!("-{HOSTILE}"), "+new".to_owned()];
    let findings = Findings {
        is_good: false,
        verdict: String::new(),
        after_verdict: String::new(),
        subject: String::new(),
        listings: Vec::new(),
        mistakes: Vec::new(),
        hints: Vec::new(),
        suspects: vec![Place { line: 2, link, title, code, evidence }],
        fix: Some(Change { title: hostile(), link: hostile(), lines, evidence: hostile() }),
        warnings: Vec::new(),
        saved: None,
    };
    let replays = Replay::empty(&named("lab"), Locale::En).into();
    let page = String::from_utf8(render(&replays, Some(&findings), Some(&run)).unwrap()).unwrap();
    assert!(!page.contains("<img") && !page.contains("<template"));
    assert!(
        page.contains("<li>fine</li><li class=\"suspect\"") && page.contains("<ins>+new</ins>")
    );
}
