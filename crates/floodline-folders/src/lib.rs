//! What lies on disk: described problems, packages and collections, and the user's saved failures and
//! passes. It only finds and reads them. What they mean is up to `floodline-judge`.
//!
//! This crate is a part of the `floodline` command, and promises no Rust API.

pub mod collections;
pub mod described;
pub mod files;
mod kattis;
pub mod layout;
pub mod names;
mod package;
pub mod passes;
pub mod saved_failures;
mod settings_file;
pub mod sources;
pub mod suite_folder;
pub mod summary;
mod testcase_ac;
mod yaml;
