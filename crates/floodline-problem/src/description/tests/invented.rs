//! Random descriptions that some input keeps. Each comes with a plain check of its own, which
//! shares no code with the description's.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::generate::Rng;

/// An input while it is checked, with the sizes of its current case.
pub struct Cursor<'a> {
    lines: VecDeque<&'a str>,
    n: i64,
    m: i64,
}

type Check = Box<dyn Fn(&mut Cursor<'_>) + Sync>;

/// Each `;` is a line break. In one part, each `_` becomes the part's number.
pub struct Invented {
    pub input: String,
    pub rules: String,
    check: Check,
}

impl Invented {
    fn new(input: &str, rules: &str, check: impl Fn(&mut Cursor<'_>) + Sync + 'static) -> Self {
        Self { input: input.to_owned(), rules: rules.to_owned(), check: Box::new(check) }
    }

    pub fn assert_legal(&self, text: &str) {
        let mut cursor = Cursor { lines: text.lines().collect(), n: 0, m: 0 };
        (self.check)(&mut cursor);
        assert!(cursor.lines.is_empty() && text.ends_with('\n'));
    }
}

impl<'a> Cursor<'a> {
    fn line(&mut self) -> &'a str {
        self.lines.pop_front().unwrap()
    }

    fn numbers(&mut self, count: i64, least: i64, most: i64) -> Vec<i64> {
        let all = self.line().split_terminator(' ').map(|it| it.parse().unwrap()).collect_vec();
        assert!(all.len() as i64 == count && all.iter().all(|it| (least..=most).contains(it)));
        all
    }
}

pub fn invent(rng: &mut Rng) -> Invented {
    let (least, most) = (rng.pick(&[3, 3, 5]), rng.pick(&[5, 9, 40, 1000]));
    let makers = [list, grid, word, edges, queries, counted_rows, commands, text, decimals];
    let parts = (0..rng.within(1..=3)).map(|_| rng.pick(&makers)(rng)).collect_vec();
    let numbered = |text: fn(&Invented) -> &String| {
        parts.iter().zip(1..).map(|(part, at)| text(part).replace('_', &at.to_string())).join(";")
    };
    let input = format!("N M;{}", numbered(|part| &part.input));
    let rules = format!("{least} <= N, M <= {most};{}", numbered(|part| &part.rules));
    let case = Invented::new(&input, &rules, move |cursor| {
        [cursor.n, cursor.m] = cursor.numbers(2, least, most).try_into().unwrap();
        parts.iter().for_each(|part| (part.check)(cursor));
    });
    in_cases(rng, case)
}

fn in_cases(rng: &mut Rng, case: Invented) -> Invented {
    let (body, rules) = (case.input.replace(';', ";  "), case.rules.clone());
    match rng.below(6) {
        0 => {
            let rules = rules + ";2 <= T <= 9;sum(N) <= 50";
            Invented::new(&format!("T;repeat T:;  {body}"), &rules, move |cursor| {
                let sizes = (0..cursor.numbers(1, 2, 9)[0]).map(|_| {
                    (case.check)(cursor);
                    cursor.n
                });
                assert!(sizes.sum::<i64>() <= 50);
            })
        }
        1 => Invented::new(&format!("repeat until 0 0:;  {body};  blank"), &rules, move |cursor| {
            while cursor.lines[0] != "0 0" {
                (case.check)(cursor);
                assert_eq!(cursor.line(), "");
            }
            cursor.line();
        }),
        2 => Invented::new(&format!("repeat until end:;  {body}"), &rules, move |cursor| {
            while !cursor.lines.is_empty() {
                (case.check)(cursor);
            }
        }),
        _ => case,
    }
}

fn list(rng: &mut Rng) -> Invented {
    let (least, most) = rng.pick(&[(-2000, 2000), (1, 1000), (i64::MIN, i64::MAX), (-9000, -1)]);
    let (more, holds): (&str, fn(&[i64]) -> bool) = match rng.below(7) {
        0 => ("distinct(A_)", |all| all.iter().all_unique()),
        1 => ("sorted(A_)", |all| all.is_sorted()),
        2 => ("sorted(A_);distinct(A_)", |all| all.is_sorted_by(|a, b| a < b)),
        3 => ("A_ % 2 = 1", |all| all.iter().all(|it| it % 2 != 0)),
        4 if least == 1 => {
            ("sum(A_) <= 3 * N", |all| all.iter().sum::<i64>() <= 3 * all.len() as i64)
        }
        5 => ("A_[1] < A_[N]", |all| all.first() < all.last()),
        _ => ("", |_| true),
    };
    Invented::new("A_[N]", &format!("{least} <= A_ <= {most};{more}"), move |cursor| {
        assert!(holds(&cursor.numbers(cursor.n, least, most)));
    })
}

fn grid(rng: &mut Rng) -> Invented {
    fn count(rows: &[&str], symbol: char) -> usize {
        rows.concat().matches(symbol).count()
    }
    type Holds = fn(&[&str]) -> bool;
    let choices: [(&str, Holds); 4] = [
        ("count(G_, \"@\") = 1", |rows| count(rows, '@') == 1),
        ("count(G_, \"*\") <= 4", |rows| count(rows, '*') <= 4),
        ("G_[1][1] = \"#\"", |rows| rows[0].starts_with('#')),
        ("border(G_) = \"#\"", |rows| {
            [rows[0], rows[rows.len() - 1]].concat().bytes().all(|it| it == b'#')
                && rows.iter().all(|row| row.starts_with('#') && row.ends_with('#'))
        }),
    ];
    let chosen = choices.into_iter().filter(|_| rng.percent(40)).collect_vec();
    let rules = format!("G_ in \".#@*\";{}", chosen.iter().map(|(rule, _)| rule).join(";"));
    Invented::new("G_[N][M] unspaced", &rules, move |cursor| {
        let rows = (0..cursor.n).map(|_| cursor.line()).collect_vec();
        assert!(rows.iter().all(|row| row.len() as i64 == cursor.m));
        assert!(rows.concat().chars().all(|it| ".#@*".contains(it)));
        assert!(chosen.iter().all(|(_, holds)| holds(&rows)));
    })
}

fn word(rng: &mut Rng) -> Invented {
    let (last, step) = (rng.pick(&['b', 'e', 'z']), rng.within(1..=2));
    let rules = format!("S_ in \"a\"..\"{last}\";len(S_) % {step} = 0");
    Invented::new("S_[1..26] unspaced", &rules, move |cursor| {
        let word = cursor.line();
        assert!((1..=26).contains(&word.len()) && word.len() % step == 0);
        assert!(word.chars().all(|it| ('a'..=last).contains(&it)));
    })
}

fn edges(rng: &mut Rng) -> Invented {
    let (is_tree, is_simple, is_connected) = (rng.percent(30), rng.percent(50), rng.percent(50));
    let shape = [
        (is_tree, "tree(N, u_, v_)"),
        (is_simple, "simple(u_, v_)"),
        (is_connected, "connected(N, u_, v_)"),
    ];
    let shape = shape.into_iter().filter_map(|(has, rule)| has.then_some(rule)).join(";");
    let (input, rules) = match is_tree {
        true => ("repeat N - 1:;  u_ v_", shape),
        false => ("E_;repeat E_:;  u_ v_", shape + ";0 <= E_ <= 2000;1 <= u_, v_ <= N"),
    };
    Invented::new(input, &rules, move |cursor| {
        let count = if is_tree { cursor.n - 1 } else { cursor.numbers(1, 0, 2000)[0] };
        let ends = |ends: Vec<i64>| (ends[0].min(ends[1]) as usize, ends[0].max(ends[1]) as usize);
        let all = (0..count).map(|_| ends(cursor.numbers(2, 1, cursor.n))).collect_vec();
        assert!(!is_simple || (all.iter().all_unique() && all.iter().all(|(u, v)| u != v)));
        let mut pieces = (0..=cursor.n).collect_vec();
        for &(u, v) in &all {
            let (old, new) = (pieces[u], pieces[v]);
            pieces.iter_mut().filter(|piece| **piece == old).for_each(|piece| *piece = new);
        }
        assert!(!(is_tree || is_connected) || pieces[1..].iter().all_equal());
    })
}

fn queries(rng: &mut Rng) -> Invented {
    let gap = rng.pick(&[0, 1]);
    let rules = format!("1 <= l_ {} r_ <= N", ["<=", "<"][gap as usize]);
    Invented::new("repeat M:;  l_ r_", &rules, move |cursor| {
        for _ in 0..cursor.m {
            let ends = cursor.numbers(2, 1, cursor.n);
            assert!(ends[0] + gap <= ends[1]);
        }
    })
}

fn counted_rows(rng: &mut Rng) -> Invented {
    let least = rng.pick(&[0, 1]);
    let rules = format!("{least} <= B_ <= min(N, 20);1 <= b_ <= N;distinct(b_)");
    Invented::new("repeat M:;  B_ b_[B_]", &rules, move |cursor| {
        for _ in 0..cursor.m {
            let count = cursor.lines[0].split(' ').count() as i64 - 1;
            let all = cursor.numbers(count + 1, 0, cursor.n);
            assert!(all[0] == count && (least..=20).contains(&count));
            assert!(all[1..].iter().all_unique() && !all[1..].contains(&0));
        }
    })
}

fn commands(rng: &mut Rng) -> Invented {
    type Holds = fn(&[i64]) -> bool;
    let (more, holds) = rng.pick::<(&str, Holds)>(&[
        ("", |_| true),
        ("distinct(x_)", |all| all.iter().all_unique()),
        ("sorted(x_)", |all| all.is_sorted()),
        ("sum(x_) <= 5000", |all| all.iter().sum::<i64>() <= 5000),
    ]);
    let input = "repeat M:;  one of:;    \"push\" x_;    \"pop\";    2 l_ r_;    3 k_ b_[k_]";
    let rules = format!("1 <= x_ <= 5000;1 <= l_ <= r_ <= N;1 <= k_, b_ <= 3;{more}");
    Invented::new(input, &rules, move |cursor| {
        let mut pushed = Vec::new();
        for _ in 0..cursor.m {
            let tokens = cursor.line().split(' ').collect_vec();
            let numbers: Vec<i64> = tokens[1..].iter().map(|it| it.parse().unwrap()).collect();
            match (tokens[0], &numbers[..]) {
                ("push", &[x @ 1..=5000]) => pushed.push(x),
                ("pop", []) => {}
                ("2", &[l, r]) => assert!(1 <= l && l <= r && r <= cursor.n),
                ("3", [k, all @ ..]) if *k == all.len() as i64 => {
                    assert!(numbers.iter().all(|it| (1..=3).contains(it)));
                }
                _ => panic!("{tokens:?}"),
            }
        }
        assert!(holds(&pushed));
    })
}

fn text(rng: &mut Rng) -> Invented {
    let (rules, is_listed) =
        rng.pick(&[("", false), ("S_ in \" ab\"", true), ("S_ in \"ab \"", true)]);
    let is_counted = rng.percent(50);
    Invented::new(if is_counted { "S_[N] text" } else { "S_[1..30] text" }, rules, move |cursor| {
        let text = cursor.line();
        assert!(if is_counted { text.len() as i64 == cursor.n } else { text.len() <= 30 });
        assert!(!text.split(' ').any(str::is_empty));
        assert!(text.chars().all(|it| " ab".contains(it) || (!is_listed && it.is_ascii_graphic())));
    })
}

fn decimals(rng: &mut Rng) -> Invented {
    let (least, hundredths) = rng.pick(&[("0.01", 1), ("-7", -700), ("-0.125", -12)]);
    let rules = format!("{least} <= D_ <= y_ <= N + 0.5;-9 <= y_");
    Invented::new("y_ decimal(1) D_[M] decimal(2)", &rules, move |cursor| {
        let value = |(at, token): (usize, &str)| {
            let (whole, fraction) = token.split_once('.').unwrap();
            assert_eq!(fraction.len(), if at == 0 { 1 } else { 2 });
            format!("{whole}{fraction:0<2}").parse::<i64>().unwrap()
        };
        let all = cursor.line().split(' ').enumerate().map(value).collect_vec();
        assert!(all.len() as i64 == cursor.m + 1 && all[0] <= 100 * cursor.n + 50);
        assert!(all.iter().all(|it| (hundredths..=all[0]).contains(it)));
    })
}
