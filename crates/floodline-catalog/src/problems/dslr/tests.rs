use floodline_problem::Care;

use super::rules::{COMMANDS, apply};
use crate::Entry;

/// D, S, L and R, on the digits as the statement gives them.
fn by_digits(value: usize) -> [usize; 4] {
    let [a, b, c, d] = [value / 1000, value / 100 % 10, value / 10 % 10, value % 10];
    let number = |digits: [usize; 4]| digits.iter().fold(0, |number, digit| number * 10 + digit);
    [
        value * 2 % 10_000,
        if value == 0 { 9999 } else { value - 1 },
        number([b, c, d, a]),
        number([d, a, b, c]),
    ]
}

pub fn commands_along(values: &[usize]) -> Option<String> {
    let command =
        |step: &[usize]| "DSLR".chars().zip(by_digits(step[0])).find(|&(_, next)| next == step[1]);
    values.windows(2).map(|step| command(step).map(|(letter, _)| letter)).collect()
}

#[test]
fn each_command_does_what_the_statement_says() {
    for value in 0..super::VALUES {
        assert_eq!(COMMANDS.map(|command| apply(command, value, None)), by_digits(value));
    }
}

#[test]
fn any_shortest_string_passes_and_no_other() {
    let checker = Entry::named("dslr").unwrap().load().unwrap().checker;
    let reason = |actual: &str| {
        let fault = checker
            .check("2\n1 2\n12 1200\n", "D\nLL\n", actual.as_bytes(), Care::Exact)
            .unwrap()
            .fault();
        fault.map(|fault| (fault.line, fault.reason.unwrap_or_default().en))
    };
    assert_eq!([reason("D\nLL\n"), reason("D RR")], [None, None]);
    for (actual, line, why) in [
        ("D\nLLLR\n", Some(1), "only 2 commands"),
        ("D\nLR\n", Some(1), "into 12, and not 1200"),
        ("S\nLL\n", Some(0), "into 0"),
        ("d\nLL\n", Some(0), "a letter other than"),
        ("D\n", Some(1), ""),
        ("D\nRR\nD\n", None, ""),
    ] {
        assert!(
            reason(actual).is_some_and(|fault| fault.0 == line && fault.1.contains(why)),
            "{actual}"
        );
    }
}
