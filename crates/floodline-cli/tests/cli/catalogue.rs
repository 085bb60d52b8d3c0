use assert_cmd::Command;

use crate::{finish, has_korean, problem_names, run};

fn without_locale() -> Command {
    Command::new(env!("CARGO_BIN_EXE_floodline"))
}

#[test]
fn every_problem_has_a_lesson_in_each_language() {
    let names = problem_names();
    assert!(names.len() >= 36);
    for name in names {
        let english = run(&format!("show {name} --lesson"), "").stdout;
        assert!(
            english.contains("Sample output") && english.contains("Traps") && !has_korean(&english)
        );
        let korean =
            finish(without_locale().args(["show", &name, "--lesson", "--locale=ko"])).stdout;
        assert!(korean.contains("예제 출력") && korean.contains("함정"));
    }
}

#[test]
fn a_lesson_has_code_and_each_trap_with_both_answers() {
    let lesson = run("show marbles --lesson", "").stdout;
    assert!(lesson.contains("\n    for dr, dc in TILTS:\n"), "{lesson}");
    assert!(
        lesson.contains("Input    Right    Wrong\n    3 5      -1       1\n    #####\n    #ORB#")
    );
    assert!(run("show fire --lesson", "").stdout.contains("more lines)"));
}

#[test]
fn a_solution_is_only_code_with_comments_in_one_language() {
    for problem in ["lab", "cows", "fire", "switches"] {
        for (language, start) in
            [("python3", ["from", "import"]), ("C++", ["#include"; 2]), ("java", ["import"; 2])]
        {
            let english = run(&format!("show {problem} --solution {language}"), "").stdout;
            assert!(
                start.iter().any(|it| english.starts_with(it)) && english.is_ascii(),
                "{english}"
            );
            let korean =
                run(&format!("show {problem} --solution {language} --locale ko"), "").stdout;
            assert!(has_korean(&korean) && korean.lines().count() == english.lines().count());
        }
    }
    for (words, cause) in [
        ("show maze --solution rust", "python, cpp, java"),
        ("show maze --solution cobol", "no language named"),
        ("show maze --solution python --lesson", "--lesson"),
    ] {
        let run = run(words, "");
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_promise_that_no_rule_can_say_is_validated() {
    let run = run("validate rectangles", "1 2 2\n0 0 1 1\n1 0 2 1\n");
    assert!(run.code == 1 && (run.stdout + &run.stderr).contains("cover the whole paper"));
}

#[test]
fn generated_input_is_valid_and_follows_the_seed() {
    for name in problem_names() {
        let generated = |seed: u32| run(&format!("gen {name} --seed {seed}"), "").stdout;
        assert_eq!(generated(1), generated(1));
        assert_ne!(generated(1), generated(2));
        assert_eq!(run(&format!("validate {name}"), generated(1)).code, 0);
    }
}

#[test]
fn help_and_usage_errors_are_translated() {
    let help = finish(without_locale().args(["solve", "--help", "--locale", "ko"]));
    assert!(
        help.code == 0 && help.stdout.contains("사용법") && !help.stdout.contains("Options"),
        "{}",
        help.stdout
    );
    let error = finish(without_locale().args(["--locale", "ko", "solve"]));
    assert!(error.code == 2 && has_korean(&error.stderr), "{}", error.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_locale_chooses_the_language() {
    let list = |locale| finish(without_locale().arg("list").env_clear().env("LANG", locale)).stdout;
    assert!(has_korean(&list("ko_KR.UTF-8")));
    assert!(!has_korean(&list("en_GB.UTF-8")) && !has_korean(&list("kok_IN")));
}

#[test]
fn completions_offer_commands_and_problems() {
    let script = run("completions bash", "").stdout;
    assert!(script.contains("validate") && script.contains("switches") && script.contains("17142"));
}
