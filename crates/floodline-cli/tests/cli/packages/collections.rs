use std::thread;

use serde_json::{Value, json};

use crate::folder::Folder;
use crate::languages::has;

const LIST: &str = "home/floodline/collections.json";

/// A problem that `show` can show without running anything.
fn add_titled(folder: &Folder, path: &str, title: &str) {
    folder.write(&format!("{path}/metadata.yaml"), format!("title: {title}"));
    folder.write(&format!("{path}/correct.c"), "");
    folder.write(&format!("{path}/generator.c"), "");
}

fn heading(folder: &Folder, name: &str) -> String {
    let run = folder.run(&format!("show {name}"));
    run.stdout.lines().next().expect(&run.stderr).to_owned()
}

#[test]
fn a_number_just_works_once_its_collection_is_added() {
    if !has("c") {
        return;
    }
    let folder = Folder::of_learner();
    folder.add_testcase_ac("문제/testcase/boj/77");
    folder.assert_refused("judge 77 main.c", &["collection add", "floodline new"]);
    let added = folder.run("collection add 문제").stdout;
    assert!(added.contains("with 1 problem") && added.contains("with your rights"), "{added}");
    // The learner's own folder of that name is no problem.
    folder.write("77/main.c", folder.read("main.c"));
    folder.assert_shrinks("77 77/main.c");

    assert_eq!(folder.run("collection remove ./문제/").code, 0);
    assert_eq!(folder.run("collection list").stdout, "");
    folder.assert_refused("judge 77 main.c", &["holds no problem"]);
}

#[test]
fn built_in_problems_come_first_and_then_the_collections_in_order() {
    let folder = Folder::with(&[
        ("two/mine/reference.py", ""),
        (
            "two/mine/problem.toml",
            "number = 9\ntime_limit = 1\nmemory_limit = 9\ninput = 'N'\nrules = '1 <= N <= 9'",
        ),
    ]);
    for (path, title) in [
        ("one/5427", "hidden"),
        ("one/2020/a/5", "first"),
        ("two/5", "second"),
        ("two/2020/x", "old"),
        ("two/2021/x", "new"),
    ] {
        add_titled(&folder, path, title);
    }
    for name in ["one", "two", "one"] {
        folder.run(&format!("collection add {name}"));
    }
    let list = folder.run("collection list").stdout;
    assert!(list.lines().count() == 2 && list.ends_with("two (4 problems)\n"), "{list}");
    let headings = ["5427", "5", "9", "2021/x"].map(|name| heading(&folder, name));
    assert_eq!(headings, ["5427 fire: Fire", "5: first", "9 mine", "x: new"]);
    folder.assert_refused("show x", &["several problems", "2020"]);
    folder.assert_refused("show ../one/5427", &["there is no problem"]);

    folder.remove("one");
    assert!(folder.run("collection list").stdout.contains("the folder is gone"));
    folder.assert_refused("show 5", &["one is gone", "collection remove"]);
    assert_eq!(folder.run("collection remove one").code, 0);
    assert_eq!(heading(&folder, "5"), "5: second");
}

#[test]
fn a_word_finds_problems_and_a_title_names_one() {
    let folder = Folder::with(&[(
        "home/floodline/passes.json",
        r#"{"version": 1, "passes": [{"number": 77, "name": "77", "first": 1, "last": 2}]}"#,
    )]);
    for (path, title) in
        [("all/77", "톱니바퀴"), ("all/778", "톱니바퀴 (2)"), ("all/5", "불"), ("all/6", "빈 문제")]
    {
        add_titled(&folder, path, title);
    }
    folder.remove("all/778/correct.c");
    folder.remove("all/6/generator.c");
    let added = folder.run("collection add all").stdout;
    let counts = ["2  can be judged in full", "1  have no reference", "1  cannot be judged"];
    assert!(counts.iter().all(|count| added.contains(count)), "{added}");

    let both = "     77  톱니바퀴      reference, generator     ✓ passed\n    \
                778  톱니바퀴 (2)  no reference, generator\n";
    assert_eq!(["list 톱니", "list 77"].map(|words| folder.run(words).stdout), [both; 2]);
    assert!(folder.run("list 미로 탐색").stdout.contains("2178"));
    assert_eq!(
        ["톱니바퀴", "미로탐색"].map(|it| heading(&folder, it)),
        ["77: 톱니바퀴", "2178 maze: Maze search"]
    );
    folder.assert_refused("show 불", &["several problems", "5427, 5"]);

    // The index follows the folders.
    add_titled(&folder, "all/9", "새 톱니");
    folder.remove("all/778");
    folder.remove("all/77/correct.c");
    let found = folder.run("list 톱니").stdout;
    assert!(
        found.contains("새 톱니")
            && found.matches("no reference").count() == 1
            && !found.contains("778")
    );
}

#[test]
fn an_unknown_number_gets_no_near_one() {
    let said = Folder::with(&[]).run("show 17124").stderr;
    assert!(said.contains("collection add") && !said.contains("17142"), "{said}");
}

#[test]
fn what_cannot_be_added_or_removed_is_refused() {
    let folder = Folder::with(&[("empty/notes.txt", "")]);
    folder.assert_refused("collection add nowhere", &["no folder nowhere"]);
    folder.assert_refused("collection add empty", &["holds no problem"]);
    folder.assert_refused("collection remove empty", &["not a collection"]);
    assert!(crate::has_korean(&folder.run("collection add --help --locale ko").stdout));
}

#[test]
fn the_list_keeps_what_it_does_not_know_and_is_never_written_over() {
    let folder = Folder::with(&[]);
    add_titled(&folder, "one/5", "first");
    add_titled(&folder, "two/6", "second");
    let first = json!({ "folder": folder.0.path().join("one"), "include": [], "later": 1 });
    folder.write(LIST, json!({ "version": 1, "collections": [first], "more": 2 }).to_string());
    assert_eq!(heading(&folder, "5"), "5: first");
    folder.run("collection add two");
    let list: Value = serde_json::from_str(&folder.read(LIST)).unwrap();
    assert!(list["collections"][0] == first && list["more"] == 2, "{list}");

    for (text, part) in [("{\"version\": 2}", "later version"), ("{\"vers", "delete it")] {
        folder.write(LIST, text);
        folder.assert_refused("collection add two", &["collections.json", part]);
        assert_eq!((folder.read(LIST), folder.run("show fire").code), (text.to_owned(), 0));
    }
}

#[test]
fn commands_at_once_lose_nothing() {
    let folder = &Folder::with(&[]);
    thread::scope(|scope| {
        for name in 0..8 {
            add_titled(folder, &format!("{name}/1"), "any");
            scope.spawn(move || folder.run(&format!("collection add {name}")));
        }
    });
    assert_eq!(folder.run("collection list").stdout.lines().count(), 8);
}
