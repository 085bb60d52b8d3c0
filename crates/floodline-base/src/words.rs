//! Messages in English and Korean. Each holds both, so a missing translation does not compile.

use std::borrow::Borrow;
use std::fmt::Display;

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    En,
    Ko,
}

/// A fixed text, for tables and constants. It has no `Display`, since that could not know the
/// language.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize,
)]
#[serde(deny_unknown_fields)]
pub struct Words<S = &'static str> {
    pub en: S,
    pub ko: S,
}

/// A text that was put together, or read from a file.
pub type Text = Words<String>;

pub const fn words(en: &'static str, ko: &'static str) -> Words {
    Words { en, ko }
}

impl Words {
    pub fn get(self, locale: Locale) -> &'static str {
        match locale {
            Locale::En => self.en,
            Locale::Ko => self.ko,
        }
    }
}

impl From<Words> for Text {
    fn from(words: Words) -> Self {
        Self::by_locale(|locale| words.get(locale).to_owned())
    }
}

impl Text {
    pub fn by_locale(text: impl Fn(Locale) -> String) -> Self {
        Self { en: text(Locale::En), ko: text(Locale::Ko) }
    }

    /// What needs no translation, or has none.
    pub fn same(text: impl Display) -> Self {
        Self::by_locale(|_| text.to_string())
    }

    pub fn join<T: Borrow<Self>>(texts: &[T], separator: &str) -> Self {
        Self::by_locale(|locale| texts.iter().map(|text| text.borrow().get(locale)).join(separator))
    }

    pub fn into_string(self, locale: Locale) -> String {
        match locale {
            Locale::En => self.en,
            Locale::Ko => self.ko,
        }
    }

    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::En => &self.en,
            Locale::Ko => &self.ko,
        }
    }
}

/// Formats a [`Text`], English then Korean. Both capture variables by name. A variable that is
/// itself in two languages is listed after them: `say!("the {noun}", "그 {noun}", noun)`.
#[macro_export]
macro_rules! say {
    ($en:literal, $ko:literal $(, $part:ident)* $(,)?) => {
        $crate::words::Text {
            en: { $(#[allow(unused_variables)] let $part = &$part.en;)* format!($en) },
            ko: { $(#[allow(unused_variables)] let $part = &$part.ko;)* format!($ko) },
        }
    };
}
pub use say;

/// The system's own words, and Korean ones for the errors that learners often meet.
pub fn system_error(error: &std::io::Error) -> Text {
    use std::io::ErrorKind;

    let korean = match error.kind() {
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크에 남은 공간이 없습니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "경로에 폴더가 아닌 것이 있습니다",
        ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
        ErrorKind::InvalidFilename => "파일 이름이 너무 길거나, 쓸 수 없는 글자가 있습니다",
        _ => return Text::same(error.to_string()),
    };
    Text { en: error.to_string(), ko: korean.to_owned() }
}

/// "1 row" or "2 rows", for the English half of a message.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let ending = match noun {
        _ if count == N::from(1) => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// Replaces what a terminal would obey (escapes, bells, direction overrides) with visible
/// stand-ins.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let stand_in = |character: char| match character {
        '\n' | '\t' => character,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(character)).unwrap_or('?'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if crate::text::escaped_byte(character).is_some() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(stand_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_become_visible() {
        assert_eq!(
            printable("\x1b[2J\x07a\u{9b}\u{202e}\t불\r\n"),
            "␛[2J␇a\u{fffd}\u{fffd}\t불␍\n"
        );
    }

    #[test]
    fn a_part_keeps_its_language() {
        let (noun, count) = (words("fire", "불"), 2);
        let text = say!("{count} {noun}s", "{noun} {count}개", noun);
        assert_eq!([text.get(Locale::En), text.get(Locale::Ko)], ["2 fires", "불 2개"]);
    }
}
