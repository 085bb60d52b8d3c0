//! The time and memory that a program may use here, which is not the site's machine.

use std::time::Duration;

use floodline_problem::Limits;

use super::program::{LANGUAGES, Language};
use super::runner::Caps;

const OUTPUT_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    /// The site's limit. Past it, a program is warned.
    pub seconds: f64,
    /// Past this, it fails.
    pub fatal_seconds: f64,
    pub megabytes: u64,
}

impl Allowance {
    /// A program in an unknown language gets the most that any language would.
    pub fn of(limits: &Limits, language: Option<&Language>) -> Self {
        let languages = language.map_or(LANGUAGES, std::slice::from_ref).iter();
        let seconds = |language: &Language| {
            let own = limits.own_seconds.get(language.name).copied();
            own.unwrap_or_else(|| language.seconds(limits.seconds))
        };
        let seconds = languages.clone().map(seconds).fold(0.0, f64::max);
        let megabytes = |language: &Language| {
            let own = limits.own_megabytes.get(language.name).copied();
            own.unwrap_or_else(|| language.megabytes(limits.megabytes))
        };
        let megabytes = languages.map(megabytes).fold(0, u64::max);
        Self { seconds, fatal_seconds: 2.0 * seconds, megabytes }
    }

    /// Limits that the user sets are exact.
    pub fn overridden(self, time: Option<Duration>, megabytes: Option<u64>) -> Self {
        let seconds = time.map(|time| time.as_secs_f64());
        Self {
            seconds: seconds.unwrap_or(self.seconds),
            fatal_seconds: seconds.unwrap_or(self.fatal_seconds),
            megabytes: megabytes.unwrap_or(self.megabytes),
        }
    }

    /// `expected_bytes` is the length of a right output.
    pub(super) fn caps(self, expected_bytes: usize) -> Caps {
        Caps {
            cpu: Duration::from_secs_f64(self.fatal_seconds),
            memory_bytes: self.megabytes << 20,
            output_bytes: OUTPUT_BYTES.max(3 * expected_bytes as u64),
        }
    }
}

#[test]
fn follows_the_language_the_problem_and_the_user() {
    let limits = Limits {
        seconds: 1.0,
        megabytes: 256,
        own_seconds: [("pypy".into(), 0.5)].into(),
        own_megabytes: [("c".into(), 8)].into(),
        contest_files: None,
    };
    let of = |name| Allowance::of(&limits, Language::named(name).ok());
    assert_eq!(of("cpp"), Allowance { seconds: 1.0, fatal_seconds: 2.0, megabytes: 256 });
    assert_eq!(of("c").megabytes, 8);
    assert_eq!(of("java"), Allowance { seconds: 3.0, fatal_seconds: 6.0, megabytes: 528 });
    assert_eq!(of("pypy"), Allowance { seconds: 0.5, fatal_seconds: 1.0, megabytes: 640 });
    assert_eq!(of("unknown"), Allowance { seconds: 5.0, fatal_seconds: 10.0, megabytes: 768 });
    let exact = of("java").overridden(Some(Duration::from_millis(500)), Some(64));
    assert_eq!(exact, Allowance { seconds: 0.5, fatal_seconds: 0.5, megabytes: 64 });
}
