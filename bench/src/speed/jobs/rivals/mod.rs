//! Tuned programs for single jobs. All work on flat arrays with a frame of blocked cells, and keep
//! their buffers.

mod costs;
mod labels;
mod near;
mod whole;

pub use self::costs::{BucketQueue, BucketStar, Steps};
pub use self::labels::LabelQueue;
pub use self::near::{AStar, NearQueue};
pub use self::whole::{CubeQueue, Deque, LayeredQueue, Rule};
