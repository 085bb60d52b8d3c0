//! Floodline's folders among the user's own.

use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};
use floodline_base::words::say;
use floodline_base::{Failure, Result};

pub fn configuration() -> Result<PathBuf> {
    let folders = choose_base_strategy().map_err(|_| {
        Failure::new(say!("cannot find your home folder", "홈 폴더를 찾을 수 없습니다"))
    })?;
    Ok(folders.config_dir().join("floodline"))
}

/// All that is in it can be made again.
pub fn cache() -> Option<PathBuf> {
    choose_base_strategy().ok().map(|folders| folders.cache_dir().join("floodline"))
}
