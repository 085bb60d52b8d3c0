//! A JSON file in the user's configuration folder. It has a `version`, and fields that this version
//! does not know are kept as they are.

use std::fs::File;
use std::path::{Path, PathBuf};

use etcetera::{BaseStrategy, choose_base_strategy};
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::files::{self, read_text};

pub trait SettingsFile: Default + Serialize + DeserializeOwned {
    /// Of the file, without its extension.
    const NAME: &str;
    const VERSION: u64;

    /// What to do about a damaged file.
    fn repair() -> Text;
}

#[derive(Deserialize, Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub fn read<T: SettingsFile>() -> Result<T> {
    let path = &path::<T>()?;
    if !path.exists() {
        return Ok(T::default());
    }
    let damaged =
        |error: serde_json::Error| Failure::reading(path, &error.into()).help(T::repair());
    let value: Value = serde_json::from_str(&read_text(path)?).map_err(damaged)?;
    if value["version"].as_u64() > Some(T::VERSION) {
        let path = path.display();
        return Err(Failure::new(say!(
            "{path} is from a later version of Floodline",
            "{path} 파일은 더 새로운 버전의 Floodline이 만든 것입니다"
        )));
    }
    serde_json::from_value(value).map(|file: Versioned<T>| file.content).map_err(damaged)
}

/// Under a lock, so that two commands at once lose neither's change.
pub fn change<T: SettingsFile, R>(edit: impl FnOnce(&mut T) -> Result<R>) -> Result<R> {
    files::create_folder(&folder()?)?;
    let path = path::<T>()?;
    let _held = locked(&path.with_extension("lock"))?;
    let mut content = read()?;
    let outcome = edit(&mut content)?;
    let text = serde_json::to_string_pretty(&Versioned { version: T::VERSION, content });
    let text = text.map_err(|error| Failure::writing(&path, &error.into()))?;
    files::write_atomically(&path, (text + "\n").as_bytes()).map(|()| outcome)
}

fn folder() -> Result<PathBuf> {
    let folders = choose_base_strategy().map_err(|_| {
        Failure::new(say!("cannot find your home folder", "홈 폴더를 찾을 수 없습니다"))
    })?;
    Ok(folders.config_dir().join("floodline"))
}

fn path<T: SettingsFile>() -> Result<PathBuf> {
    Ok(folder()?.join(T::NAME).with_extension("json"))
}

fn locked(path: &Path) -> Result<File> {
    let lock = File::create(path).and_then(|file| file.lock().map(|()| file));
    lock.map_err(|error| Failure::writing(path, &error))
}
