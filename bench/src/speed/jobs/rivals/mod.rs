//! Tuned programs for single jobs. All work on flat arrays with a frame of blocked cells, and keep
//! their buffers.

mod near;
mod whole;

pub use self::near::{AStar, NearQueue};
pub use self::whole::{CubeQueue, Deque, LayeredQueue, Rule};
