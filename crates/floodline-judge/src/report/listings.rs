//! An input and its outputs, cut to the room that there is.

use floodline_base::Listing;
use floodline_base::words::{Locale, counted, printable, say, words};
use itertools::Itertools;

use super::{Example, Report, Shrinking, Verdict};
use crate::advice::revealed;

/// How much of a text is shown.
#[derive(Clone, Copy)]
pub struct Room {
    pub input_lines: usize,
    pub output_lines: usize,
    line_characters: usize,
    /// Of a longer text it shows all that fits, from both ends, and not only a few first lines.
    is_for_debugging: bool,
}

impl Room {
    /// A 50×50 grid fits whole, so that it can be pasted.
    pub const TERMINAL: Self =
        Self { input_lines: 60, output_lines: 12, line_characters: 200, is_for_debugging: false };
    pub const PAGE: Self =
        Self { input_lines: 1200, output_lines: 1200, line_characters: 3000, ..Self::TERMINAL };
    /// For what a program wrote on an input that the learner chose, in order to read its prints.
    const PRINTS: Self = Self { output_lines: 2000, is_for_debugging: true, ..Self::PAGE };
}

/// A crash has a message that is made of its standard error, so only a chosen input shows that too.
pub fn evidence(example: &Example, report: &Report, room: Room, locale: Locale) -> Vec<Listing> {
    let Example { expected, actual, prints, errors, call, .. } = example;
    let [expected, mut actual, mut prints] = [expected, actual, prints].map(|it| revealed(it));
    let [right, own] = match call {
        Some(_) => [words("Expected result", "정답"), words("Your result", "내 반환값")],
        None => [words("Expected output", "정답"), words("Your output", "내 출력")],
    };
    let mut listings = vec![input_listing(example, room, locale)];
    let room = if report.chosen.is_some() { Room::PRINTS } else { widened(room, example) };
    let mut add = |title: String, text: &str| {
        listings.push(listing(title, text, room.output_lines, room, locale))
    };
    if example.has_an_answer {
        add(right.get(locale).to_owned(), &expected);
    }
    if example.is_cut {
        let stream = if prints.is_empty() { &mut actual } else { &mut prints };
        *stream += words("\n… (all after the first 1 MiB is left out)", "\n… (1 MiB 뒤는 생략)")
            .get(locale);
    }
    if !actual.trim().is_empty() {
        let line = example.wrong_line.filter(|_| expected.lines().count() > 1).map(|line| line + 1);
        let title = line.map_or(own.into(), |line| {
            say!("Your output (line {line} is wrong)", "내 출력 ({line}번째 줄이 틀렸습니다)")
        });
        add(title.into_string(locale), &actual);
    }
    if !prints.trim().is_empty() {
        add(words("Printed", "출력한 내용").get(locale).to_owned(), &prints);
    }
    let is_in_the_message = report.verdict == Verdict::RuntimeError && !room.is_for_debugging;
    if !is_in_the_message && !errors.trim().is_empty() {
        let skipped = errors.lines().count().saturating_sub(room.output_lines);
        let (title, skipped) = match skipped > 0 && !room.is_for_debugging {
            true => (words("Standard error (its end)", "표준 에러 (끝부분)"), skipped),
            false => (words("Standard error", "표준 에러"), 0),
        };
        add(title.get(locale).to_owned(), &errors.lines().skip(skipped).join("\n"));
    }
    listings
}

/// A call and its result are one line each, however much they hold.
fn widened(room: Room, example: &Example) -> Room {
    let factor = if example.call.is_some() { 10 } else { 1 };
    Room { line_characters: factor * room.line_characters, ..room }
}

pub fn input_listing(example: &Example, room: Room, locale: Locale) -> Listing {
    let (input, given) = match example {
        Example { test_case: Some(test_case), .. } => {
            (test_case, words("Test case", "테스트 케이스"))
        }
        Example { call: Some(call), .. } => (call, words("Call", "호출")),
        Example { input, .. } => (input, words("Input", "입력")),
    };
    let title = match example.shrinking {
        Shrinking::Finished => {
            say!("{given} (the smallest found)", "{given} (찾은 것 중 가장 작은 반례)", given)
        }
        Shrinking::OutOfBudget => say!(
            "{given} (a larger --budget may shrink it further)",
            "{given} (--budget을 늘리면 더 줄어들 수 있습니다)",
            given
        ),
        Shrinking::OneCase => {
            say!(
                "{given} (the one case that causes it)",
                "{given} (원인이 되는 케이스 하나)",
                given
            )
        }
        Shrinking::NotTried | Shrinking::NoCaseAlone => given.into(),
    };
    let room = widened(room, example);
    let listed = listing(title.into_string(locale), input, room.input_lines, room, locale);
    Listing { is_for_pasting: listed.text == input.trim_end(), ..listed }
}

pub fn listing(
    title: String,
    text: &str,
    most_lines: usize,
    room: Room,
    locale: Locale,
) -> Listing {
    Listing { title, text: excerpt(text, most_lines, room, locale), is_for_pasting: false }
}

/// The whole text if it fits. Otherwise it is marked, so that nobody will take it for the whole.
fn excerpt(text: &str, most_lines: usize, room: Room, locale: Locale) -> String {
    let (total, width) = (text.lines().count(), room.line_characters);
    let cut = |line: &str| match line.char_indices().nth(width) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    };
    let is_narrow = room.is_for_debugging || text.lines().all(|line| line.chars().count() <= width);
    if total <= most_lines && is_narrow {
        return text.lines().map(cut).join("\n");
    }
    let (counted, left_out) = (counted(total, "line"), total.saturating_sub(most_lines));
    let (first, last, mark) = match room.is_for_debugging {
        true => (
            most_lines / 2,
            most_lines / 2,
            say!(
                "… ({left_out} of {counted} left out; {most_lines} are shown)",
                "… (전체 {total}줄 중 {left_out}줄 생략. {most_lines}줄까지 보여 줍니다)"
            ),
        ),
        false => (
            most_lines / 6 + 2,
            0,
            say!("… (cut short: {counted} in all)", "… (전체 {total}줄 중 일부)"),
        ),
    };
    let (start, end) = (text.lines().take(first), text.lines().skip(total - last));
    start.map(cut).chain([mark.into_string(locale)]).chain(end.map(cut)).join("\n")
}

#[test]
fn long_text_is_marked_as_cut() {
    let brief = |text: &str, most_lines| excerpt(text, most_lines, Room::TERMINAL, Locale::En);
    assert_eq!(brief("a\r\nb\x1b\n", 2), "a\nb␛");
    assert_eq!(brief(&"7\n".repeat(13), 12), "7\n7\n7\n7\n… (cut short: 13 lines in all)");
    assert!(brief(&"불".repeat(201), 12).ends_with("불…\n… (cut short: 1 line in all)"));
    assert_eq!(
        excerpt("1\n2\n3\n4\n5\n6\n7\n", 4, Room::PRINTS, Locale::En),
        "1\n2\n… (3 of 7 lines left out; 4 are shown)\n6\n7"
    );
}
