//! Lists the problems' data files, so that a new one is part of the binary without being named.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

const DATA: [&str; 6] = ["toml", "md", "in", "py", "cpp", "java"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/problems");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src/problems");
    let mut list = String::new();
    for entry in walkdir::WalkDir::new(&root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| DATA.iter().any(|data| it == *data)) {
            let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
            writeln!(list, "({name:?}, include_str!({path:?})),")?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{list}]"))?)
}
