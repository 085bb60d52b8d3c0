//! What related problems share. Each of them still has a folder of its own, with its data files.

pub mod escape;
pub mod lab;
pub mod patches;
pub mod ripening;
pub mod route;
