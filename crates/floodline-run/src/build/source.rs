//! A source file as text, in whichever encoding its editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use floodline_base::building::Source;
use floodline_base::text::decoded;
use floodline_base::words::say;
use floodline_base::{Failure, Result};

const MOST_MEGABYTES: u64 = 16;

pub fn read(path: &Path) -> Result<Source> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes))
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
    if bytes.len() as u64 > MOST_MEGABYTES << 20 {
        return Err(Failure::new(say!(
            "{name} is larger than the {MOST_MEGABYTES} MiB that a source may be",
            "{name} 파일이 소스 크기 한도인 {MOST_MEGABYTES} MiB를 넘습니다",
        )));
    }
    Ok(Source { name, text })
}
