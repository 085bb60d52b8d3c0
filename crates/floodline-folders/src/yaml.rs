//! A package's YAML files.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use floodline_base::words::say;
use floodline_base::{Failure, Result};
use serde::de::DeserializeOwned;

use crate::files::read_text;

/// A file that is absent or empty has every default.
pub fn read<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    read_edited(path, &|text| text)
}

pub fn read_edited<T: DeserializeOwned + Default>(
    path: &Path,
    edit: &dyn Fn(String) -> String,
) -> Result<T> {
    if !path.exists() {
        return Ok(T::default());
    }
    let keys: Option<T> = serde_saphyr::from_str(&edit(read_text(path)?)).map_err(|error| {
        let (path, error) = (path.display(), error.without_snippet());
        Failure::new(say!("{path} is broken: {error}", "{path} 파일이 잘못되었습니다: {error}"))
            .help(say!(
                "mend that line, or get the package afresh",
                "그 줄을 고치거나 패키지를 새로 받으세요"
            ))
    })?;
    Ok(keys.unwrap_or_default())
}

pub fn within<T: PartialOrd + Display>(
    path: &Path,
    key: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<Option<T>> {
    let (path, least, most) = (path.display(), range.start(), range.end());
    match value {
        Some(value) if !range.contains(&value) => Err(Failure::new(say!(
            "{key} in {path} must be from {least} to {most}, and is {value}",
            "{path}의 {key} 값은 {least} 이상 {most} 이하여야 하는데 {value}입니다"
        ))),
        value => Ok(value),
    }
}
