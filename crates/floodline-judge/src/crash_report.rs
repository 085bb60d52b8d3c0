//! Reading what a dying program wrote to standard error.

use floodline_base::building::Source;
use floodline_base::program::{Ending, Run};
use floodline_base::text::abridged;

const MOST_LINES: usize = 7;
const THREAD_REPORT: &str = "Exception in thread ";

/// How lines begin when a runtime gives up for want of memory.
const EXHAUSTION: [&str; 6] = [
    "MemoryError",
    "terminate called after throwing an instance of 'std::bad_alloc'",
    "libc++abi: terminating due to uncaught exception of type std::bad_alloc",
    "memory allocation of ",
    "fatal error: runtime: out of memory",
    "RangeError: Array buffer allocation failed",
];

pub fn ran_out_of_memory(run: &Run) -> bool {
    let crashed = matches!(run.ending, Ending::Crashed(_));
    let is_exhaustion = |line: &str| {
        // A JVM exits with 0 when the thread that dies is not the main one.
        (line.starts_with("Exception") && line.contains("java.lang.OutOfMemoryError"))
            || (crashed && EXHAUSTION.iter().any(|sign| line.starts_with(sign)))
            || (crashed && line.starts_with("FATAL ERROR") && line.ends_with("out of memory"))
    };
    (crashed || matches!(run.ending, Ending::Finished)) && run.errors.lines().any(is_exhaustion)
}

pub fn lost_a_thread(run: &Run) -> bool {
    run.errors.lines().any(|line| line.starts_with(THREAD_REPORT))
}

pub fn is_a_write_outside(report: &str) -> bool {
    let Some((_, report)) = report.split_once("ERROR: AddressSanitizer: ") else { return false };
    let mut lines = report.lines();
    lines.next().is_some_and(|headline| headline.contains("-buffer-"))
        && lines.next().is_some_and(|access| access.starts_with("WRITE of size"))
}

/// Whether a runtime has reported an exception that nobody caught, other than a failed assertion.
pub fn died_of_an_exception(errors: &str) -> bool {
    let starts = ["Traceback (most recent call last)", THREAD_REPORT, "panic: ", "    at "];
    errors.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
        && !errors.contains("AssertionError")
}

/// The lines that tell most: the start of a runtime's report, or else the end of the text, as for a
/// traceback.
pub fn summary(errors: &str) -> Option<String> {
    // A frame of our wrapper, or of Python's threads, is a line that names it and the more indented
    // ones below.
    let mut is_in_wrapper = false;
    let mut is_ours = |line: &str| {
        is_in_wrapper = ["floodline_call.py", "threading.py\""].iter().any(|it| line.contains(it))
            || (is_in_wrapper && line.starts_with("    "));
        is_in_wrapper
    };
    let mut lines: Vec<&str> = errors
        .lines()
        .map(str::trim_end)
        .filter(|line| !is_ours(line) && !is_noise(line))
        .collect();
    // A recursion repeats its frame.
    lines.dedup();
    let start = lines
        .iter()
        .rposition(|line| opens_report(line))
        .unwrap_or(lines.len().saturating_sub(MOST_LINES));
    (!lines.is_empty()).then(|| abridged(lines[start..].iter().copied(), MOST_LINES))
}

fn opens_report(line: &str) -> bool {
    let is_node_place = line.rsplit_once(':').is_some_and(|(file, number)| {
        file.ends_with("js") && !line.starts_with(' ') && number.parse::<u32>().is_ok()
    });
    // Only the JVM quotes the thread's name. Python's report has its cause at the end.
    is_node_place
        || ["Exception in thread \"", "panic: ", "fatal error: ", "thread '"]
            .iter()
            .any(|it| line.starts_with(it))
}

/// Blank lines, advice, and frames inside the runtime.
fn is_noise(line: &str) -> bool {
    let line = line.trim_start();
    let starts = [
        "Picked up ",
        "note: run with `RUST_BACKTRACE",
        "Node.js v",
        "at java.base/",
        "at kotlin.",
        "goroutine ",
        "at FloodlineCall.",
    ];
    line.is_empty()
        || starts.iter().any(|start| line.starts_with(start))
        || (line.starts_with("at ") && (line.contains("node:") || line.contains("floodline_")))
        || line.ends_with("(Main.kt)")
}

/// A sanitizer's name for the fault, and the innermost line of the learner's own that led to it.
pub fn sanitizer_finding(report: &str, source: &Source) -> Option<String> {
    let start =
        report.find("runtime error: ").or_else(|| report.find("ERROR: AddressSanitizer: "))?;
    let (before, report) = report.split_at(report[..start].rfind('\n').map_or(0, |end| end + 1));
    let headline = report.lines().next()?;
    let fault = match headline.split_once("runtime error: ") {
        Some((_, fault)) => fault,
        None => match headline.split_once("AddressSanitizer: ")?.1.split(' ').next()? {
            // The library's own check has failed, and said why just before.
            "ABRT" => before
                .lines()
                .rev()
                .find_map(|line| line.find("Assertion ").map(|at| &line[at..]))
                .unwrap_or("abort"),
            fault => fault,
        },
    };
    let marker = format!("{}:", source.name);
    let number = report.lines().find_map(|line| {
        let after = line
            .strip_prefix(&marker)
            .or_else(|| Some(line.split_once(&format!(" {marker}"))?.1))?;
        after.split(|character: char| !character.is_ascii_digit()).next()?.parse::<usize>().ok()
    })?;
    let code = source.text.lines().nth(number.checked_sub(1)?)?.trim();
    Some(abridged([&*format!("{marker}{number}: {fault}"), &format!("    {code}")].into_iter(), 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_is_cut_from_its_start_and_other_text_from_its_end() {
        let chatter: String = (0..20).map(|number| format!("debug {number}\n")).collect();
        let frames = "\tat java.base/java.util.Scanner.next(Scanner.java:1)\n".to_owned()
            + &"\tat A.f(A.java:3)\n".repeat(99);
        let java =
            format!("{chatter}Exception in thread \"main\" java.lang.StackOverflowError\n{frames}");
        assert_eq!(
            summary(&java).unwrap(),
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(A.java:3)"
        );
        assert!(summary(&chatter).unwrap().starts_with("debug 13\n"));
        assert_eq!(summary(" \n"), None);
    }

    #[test]
    fn a_finding_skips_the_librarys_frames() {
        let source =
            Source { name: "a.cpp".to_owned(), text: "int main() {\n  q.pop();\n}".to_owned() };
        let report = "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1\n\
            #0 0x2 in pop /usr/include/data.cpp:1\n    #1 0x3 in main a.cpp:2:5\n";
        assert_eq!(
            sanitizer_finding(report, &source).unwrap(),
            "a.cpp:2: heap-use-after-free\n    q.pop();"
        );
        assert_eq!(sanitizer_finding("a.cpp:2: all is well", &source), None);
    }
}
