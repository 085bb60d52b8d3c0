//! The language that this run speaks. It is global, since clap asks for its help texts as it
//! starts.

use std::sync::OnceLock;

use floodline_base::words::{Locale, Text};

static CHOSEN: OnceLock<Locale> = OnceLock::new();

pub const LOCALES: [&str; 2] = ["en", "ko"];

/// Fixes the language for the rest of the process. Without a tag, it is the system's.
pub fn choose(tag: Option<&str>) {
    let tag = tag.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
    CHOSEN.get_or_init(|| {
        if tag.split(['-', '_']).next() == Some("ko") { Locale::Ko } else { Locale::En }
    });
}

pub fn locale() -> Locale {
    CHOSEN.get().copied().unwrap_or(Locale::En)
}

pub fn shown(text: &Text) -> &str {
    text.get(locale())
}

/// As `say!`, but a `String` in the chosen language.
macro_rules! localised {
    ($($message:tt)*) => {
        $crate::words::shown(&floodline_base::words::say!($($message)*)).to_owned()
    };
}
pub(crate) use localised;
