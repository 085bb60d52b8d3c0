//! A source file as text, in whichever encoding its editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding};
use floodline_base::words::say;
use floodline_base::{Failure, Result};

use super::MEGABYTE;

const MOST_MEGABYTES: u64 = 16;

#[derive(Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_MEGABYTES * MEGABYTE + 1).read_to_end(&mut bytes))
            .map_err(|error| Failure::reading(path, &error))?;
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let text = decoded(&bytes);
        if text.contains('\0') {
            return Err(Failure::new(say!(
                "{name} is not a text file",
                "{name} 파일은 텍스트 파일이 아닙니다"
            ))
            .help(say!(
                "give the source, or run a built program with `judge PROBLEM -- COMMAND`",
                "소스 파일을 지정하거나, 빌드한 프로그램은 `judge PROBLEM -- COMMAND`로 실행하세요",
            )));
        }
        if bytes.len() as u64 > MOST_MEGABYTES * MEGABYTE {
            return Err(Failure::new(say!(
                "{name} is larger than the {MOST_MEGABYTES} MiB that a source may be",
                "{name} 파일이 소스 크기 한도인 {MOST_MEGABYTES} MiB를 넘습니다",
            )));
        }
        Ok(Self { name, text })
    }
}

/// For a file that is edited by hand, as a source is.
pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read(path).map(|bytes| decoded(&bytes)).map_err(|error| Failure::reading(path, &error))
}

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
    fn an_unknown_encoding_keeps_the_code() {
        assert_eq!(decoded(b"/* caf\xe9*/\nx"), "/* caf\u{fffd}*/\nx");
    }
}
