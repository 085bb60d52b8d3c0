//! Bugs that blind draws do not show.

use std::collections::HashMap;
use std::sync::Mutex;

use super::packages::{checked_by, generator, package};
use super::*;

fn described(input: &str, rules: &str, reference: Closure) -> Problem {
    let text =
        format!("time_limit = 1\nmemory_limit = 256\ninput = '''{input}'''\nrules = '''{rules}'''");
    let described = Described::parse("problem.toml", &text, |_| true).unwrap();
    described.into_problem(with_reference(reference), names()).unwrap()
}

/// `inputs` is about how many the hunt may try.
fn hunted(problem: &Problem, program: Closure, seed: u64, inputs: u64) -> Report {
    let hunt = Some(Duration::from_micros(250 * inputs));
    let settings = Settings { seed, hunt, ..settings(problem, &Timeless) };
    crate::judge(problem, Box::new(program), settings).unwrap().report
}

/// The steps from `start` to `goal`.
fn distance<T: Copy + Eq + std::hash::Hash>(
    start: T,
    goal: T,
    next: impl Fn(T) -> Vec<T>,
) -> Option<usize> {
    let (mut steps, mut queue, mut at) = (HashMap::from([(start, 0)]), vec![start], 0);
    while let Some(&from) = queue.get(at) {
        let further = steps[&from] + 1;
        for to in next(from) {
            steps.entry(to).or_insert_with(|| (queue.push(to), further).1);
        }
        at += 1;
    }
    steps.get(&goal).copied()
}

/// From corner to corner of a square map, by eight moves but for one.
fn crossing(lost_move: (i64, i64)) -> Closure {
    Closure::of_input(move |input| {
        let (all, moves) = (numbers(input), itertools::iproduct!(-1..=1, -1..=1));
        let (side, inside) = (all[0], 0..all[0]);
        let is_open = |&(row, column): &(i64, i64)| {
            inside.contains(&row)
                && inside.contains(&column)
                && all[(1 + row * side + column) as usize] == 0
        };
        let next = |(row, column)| {
            let moves = moves.clone().filter(|it| *it != lost_move && is_open(&(row, column)));
            moves.map(|(down, right)| (row + down, column + right)).filter(is_open).collect()
        };
        prints(distance((0, 0), (side - 1, side - 1), next).map_or(-1, |steps| steps as i64))
    })
}

fn ladder(most: usize) -> Closure {
    Closure::of_input(move |input| {
        let words = input.lines().skip(1).collect_vec();
        let is_near = |one: &str, other: &str| {
            one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
        };
        let next = |word| words[2..].iter().copied().filter(|it| is_near(word, it)).collect();
        prints(distance(words[0], words[1], next).unwrap_or(0).min(most))
    })
}

fn eight_ways() -> Problem {
    described("N\nA[N][N]", "1 <= N <= 30\nA in 1, 0", crossing((0, 0)))
}

fn word_ladder() -> Problem {
    let input = "L N\nb[L] unspaced\nt[L] unspaced\nrepeat N:\n  w[L] unspaced";
    let rules = "3 <= L <= 10\n3 <= N <= 50\nb, t, w in 'a'..'z'\ndistinct(w)";
    described(input, rules, ladder(usize::MAX))
}

#[test]
fn a_lost_move_shows_once_the_way_doubles_back() {
    for seed in 0..5 {
        let report = hunted(&eight_ways(), crossing((-1, -1)), seed, 2000);
        assert_eq!(report.verdict, Verdict::WrongAnswer, "seed {seed}");
    }
}

#[test]
fn words_come_to_be_alike() {
    for seed in 0..5 {
        let report = hunted(&word_ladder(), ladder(2), seed, 1000);
        assert_eq!(report.counterexample.expect("it fails").actual, "2\n", "seed {seed}");
    }
}

/// Its answer is always 0, so only its branches tell how far an input has come.
fn combination_lock(prize: i64) -> Closure {
    Closure::of_list(move |list| {
        let depth =
            list.iter().zip([3, 1, 4, 1, 5]).take_while(|(given, key)| *given == key).count();
        let counts = (0..=depth as u32).map(|branch| (branch, 1)).collect();
        Run { counts, ..prints(if depth == 5 { prize } else { 0 }) }
    })
}

#[test]
fn branches_lead_the_way_where_answers_do_not() {
    let problem = |reference| sums("1 <= N <= 6\n0 <= A <= 20", with_reference(reference)).unwrap();
    let zero = || Closure::of_list(|_| prints(0));
    for (reference, program) in [(zero(), combination_lock(1)), (combination_lock(1), zero())] {
        assert_eq!(hunted(&problem(reference), program, 0, 20_000).input(), "5\n3 1 4 1 5\n");
    }
}

#[test]
fn a_package_is_hunted_through_its_text_and_its_validator() {
    // The generator gives no number above 0, and the validator allows none above 99.
    let fails_from = |least| {
        Closure::of_list(
            move |it| if it.iter().any(|it| *it >= least) { prints("?") } else { sum(it) },
        )
    };
    let problem = || package(&[sum], generator(-9));
    assert_eq!(hunted(&problem(), fails_from(50), 0, 0).verdict, Verdict::Accepted);
    assert_eq!(hunted(&problem(), fails_from(50), 0, 1000).input(), "2\n0 50\n");
    let report = hunted(&problem(), fails_from(100), 0, 1000);
    assert!(report.verdict == Verdict::Accepted && report.tests > 300, "{report:?}");
    assert!(report.warnings.iter().all(|it| !it.en.contains("dropped")), "{report:?}");
}

#[test]
fn a_package_with_no_validator_gets_only_its_own_inputs() {
    let tests = |inputs| {
        hunted(&checked_by(None, &[sum], generator(-9)), Closure::of_list(sum), 0, inputs).tests
    };
    assert_eq!(tests(1000), tests(0));
}

#[test]
fn a_shorter_hunt_tries_the_first_inputs_of_a_longer_one() {
    let inputs = |most| {
        let all = Arc::new(Mutex::new(Vec::new()));
        let noted = Arc::clone(&all);
        let noting = Closure::of_input(move |input| {
            noted.lock().unwrap().push(input.to_owned());
            sum(&numbers(input)[1..])
        });
        hunted(&small_sums(Closure::of_list(sum)), noting, 7, most);
        all.lock().unwrap().iter().unique().cloned().collect_vec()
    };
    let [short, long] = [100, 300].map(inputs);
    assert!(long.len() > short.len() + 150 && long.starts_with(&short));
}

#[test]
fn the_hunt_ends_when_there_are_no_more_inputs() {
    let problem = sums("1 <= N <= 3\nA in 0, 1", with_reference(Closure::of_list(sum))).unwrap();
    assert_eq!(hunted(&problem, Closure::of_list(sum), 0, u32::MAX.into()).tests, 2 + 4 + 8);
}

#[test]
fn a_loop_is_not_shown_where_an_ordinary_edge_will_do() {
    let joining = |counts_again: bool| {
        Closure::of_list(move |ends| {
            let edges = ends.chunks(2).map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1])));
            prints(if counts_again {
                edges.count()
            } else {
                edges.filter(|it| it.0 != it.1).unique().count()
            })
        })
    };
    let problem = described("M\nrepeat M:\n  u v", "1 <= M <= 20\n1 <= u, v <= 9", joining(false));
    let report = hunted(&problem, joining(true), 0, 0);
    let edges = numbers(report.input());
    assert!(edges.len() == 5 && edges[1] != edges[2], "{edges:?}");
}
