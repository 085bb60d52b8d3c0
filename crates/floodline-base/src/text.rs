//! Text from files and from other programs.

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use encoding_rs::{EUC_KR, Encoding};

const MOST_COLUMNS: usize = 300;
const ESCAPES: u32 = 0x10_FE00;

/// In whichever encoding an editor saved it.
pub fn decoded(bytes: &[u8]) -> String {
    if let Some((encoding, mark_length)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark_length..]).0.into_owned();
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // This decoder reads all of CP949, which Korean Windows saves by default.
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    korean.unwrap_or_else(|| String::from_utf8_lossy(bytes)).into_owned()
}

/// Any bytes as a text, with nothing lost. Each byte that is not UTF-8 becomes a character for private
/// use, which [`unescaped`] turns back.
pub fn escaped(bytes: &[u8]) -> String {
    let stand_in = |byte: &u8| char::from_u32(ESCAPES + u32::from(*byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

pub fn unescaped(text: &str) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        match escaped_byte(character) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes.into()
}

pub fn escaped_byte(character: char) -> Option<u8> {
    u32::from(character).checked_sub(ESCAPES)?.try_into().ok()
}

/// The first `most` lines, each cut to a readable length.
pub fn abridged<'a>(mut lines: impl Iterator<Item = &'a str>, most: usize) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut kept: Vec<String> = lines.by_ref().take(most).map(cut).collect();
    kept.extend(lines.next().map(|_| "…".to_owned()));
    kept.join("\n")
}

/// For telling texts apart without keeping them. It may differ between versions and systems.
pub fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// FNV-1a, which is the same on every system and in every version.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let saved: [&[u8]; 5] = [
            b"#\xeb\xb6\x88",
            b"\xef\xbb\xbf#\xeb\xb6\x88",
            b"#\xba\xd2",
            b"\xff\xfe#\0\x88\xbd",
            b"\xfe\xff\0#\xbd\x88",
        ];
        for bytes in saved {
            assert_eq!(decoded(bytes), "#불", "{bytes:?}");
        }
    }

    #[test]
    fn any_bytes_survive_as_a_text() {
        let bytes = [b"caf\xe9 \xba\xd2 \xeb\xb6", "불".as_bytes()].concat();
        assert!(escaped(&bytes).ends_with('불') && unescaped(&escaped(&bytes)) == bytes);
    }

    #[test]
    fn an_unknown_encoding_keeps_the_code() {
        assert_eq!(decoded(b"/* caf\xe9*/\nx"), "/* caf\u{fffd}*/\nx");
    }
}
