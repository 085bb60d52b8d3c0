//! Messages in English and Korean. Both forms take both languages, so a missing translation does
//! not compile.

use std::fmt;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    En,
    Ko,
}

static CHOSEN: OnceLock<Locale> = OnceLock::new();

impl Locale {
    pub fn of_system() -> Self {
        let tag = sys_locale::get_locale().unwrap_or_default();
        if tag.split(['-', '_']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    /// Fixes the language for the rest of the process.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    pub fn current() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::En)
    }
}

/// A fixed text, for tables and constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words {
    pub en: &'static str,
    pub ko: &'static str,
}

pub const fn words(en: &'static str, ko: &'static str) -> Words {
    Words { en, ko }
}

impl Words {
    pub fn get(self) -> &'static str {
        match Locale::current() {
            Locale::En => self.en,
            Locale::Ko => self.ko,
        }
    }
}

impl fmt::Display for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.get())
    }
}

/// Formats one of two texts, English then Korean. Both capture variables by name.
macro_rules! say {
    ($en:literal, $ko:literal $(,)?) => {
        match $crate::words::Locale::current() {
            $crate::words::Locale::En => format!($en),
            $crate::words::Locale::Ko => format!($ko),
        }
    };
}
pub(crate) use say;

/// "1 row" or "2 rows", for the English half of a message.
pub fn counted<N: fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = match noun {
        _ if count == N::from(1) => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
