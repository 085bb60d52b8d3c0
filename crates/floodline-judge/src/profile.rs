//! Reading a sampler's report: where a program was, at even times.

use floodline_base::building::Source;
use itertools::Itertools;

/// With fewer, the shares would be chance.
const LEAST_SAMPLES: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub struct HotLine {
    /// Of the samples.
    pub percent: usize,
    pub number: usize,
    pub code: String,
}

/// The busiest first. A sample counts for its innermost frame in the learner's own file.
pub fn hot_lines(report: &str, source: &Source) -> Vec<HotLine> {
    let marker = format!("{}\", line ", source.name);
    let line_of = |sample: &str| {
        let (_, after) = sample.split_once(&marker)?;
        after.split(|it: char| !it.is_ascii_digit()).next()?.parse::<usize>().ok()
    };
    let lines = report.split("Timeout").skip(1).filter_map(line_of).collect_vec();
    let hot = |(number, count): (&usize, usize)| {
        let code = source.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned();
        Some(HotLine { percent: 100 * count / lines.len(), number: *number, code })
    };
    let counts = lines.iter().counts().into_iter().filter(|_| lines.len() >= LEAST_SAMPLES);
    counts.filter_map(hot).sorted_by_key(|it| (100 - it.percent, it.number)).collect()
}

#[test]
fn a_sample_counts_for_the_learners_innermost_line() {
    let source = Source { name: "a.py".into(), text: "def f():\n  g()\nf()\n".into() };
    let in_library = "Timeout (0:00:00.02)!\n File \"copy.py\", line 1 in g\n \
                      File \"a.py\", line 2 in f\n File \"a.py\", line 3 in <module>\n";
    let report = in_library.repeat(6) + &"Timeout\nFile \"a.py\", line 3\n".repeat(2);
    let found = hot_lines(&report, &source);
    assert_eq!(found[0], HotLine { percent: 75, number: 2, code: "g()".into() });
    assert_eq!((found.len(), found[1].percent), (2, 25));
    assert_eq!(hot_lines(in_library, &source), []);
}
