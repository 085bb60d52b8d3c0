//! The time and memory that a program may use here, which is not the site's machine.

use std::time::Duration;

use floodline_base::program::Caps;
use floodline_problem::{Limits, Site};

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
    pub fn of(limits: &Limits, site: &Site, language: Option<&str>) -> Self {
        let of_language = |language: &str| {
            let listed = site.allowances.iter().find(|it| it.language == language);
            let seconds = listed.map_or(limits.seconds, |it| it.seconds(limits.seconds));
            let megabytes = listed.map_or(limits.megabytes, |it| it.megabytes(limits.megabytes));
            (
                limits.own_seconds.get(language).copied().unwrap_or(seconds),
                limits.own_megabytes.get(language).copied().unwrap_or(megabytes),
            )
        };
        let (seconds, megabytes) = language.map(of_language).unwrap_or_else(|| {
            let own = limits.own_seconds.keys().chain(limits.own_megabytes.keys());
            let all = site.allowances.iter().map(|it| it.language).chain(own.map(String::as_str));
            let stated = (limits.seconds, limits.megabytes);
            all.map(of_language).fold(stated, |most, it| (most.0.max(it.0), most.1.max(it.1)))
        });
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
    pub(crate) fn caps(self, expected_bytes: usize) -> Caps {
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
    let of = |name| Allowance::of(&limits, &Site::BAEKJOON, Some(name));
    assert_eq!(of("cpp"), Allowance { seconds: 1.0, fatal_seconds: 2.0, megabytes: 256 });
    assert_eq!(of("c").megabytes, 8);
    assert_eq!(of("java"), Allowance { seconds: 3.0, fatal_seconds: 6.0, megabytes: 528 });
    assert_eq!(of("pypy"), Allowance { seconds: 0.5, fatal_seconds: 1.0, megabytes: 640 });
    let unknown = Allowance::of(&limits, &Site::BAEKJOON, None);
    assert_eq!(unknown, Allowance { seconds: 5.0, fatal_seconds: 10.0, megabytes: 768 });
    let exact = of("java").overridden(Some(Duration::from_millis(500)), Some(64));
    assert_eq!(exact, Allowance { seconds: 0.5, fatal_seconds: 0.5, megabytes: 64 });
}
