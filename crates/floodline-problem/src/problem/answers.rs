//! Right outputs. Each is worked out once, since a solver may be slow.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::{Reader, Result};

pub trait Solver: Send + Sync {
    /// The contest's output.
    fn output(&self, reader: &mut Reader<'_>) -> Result<String>;

    /// The answer and the witness of each case, each as a JSON object.
    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>>;
}

/// A second thread that wants the same output waits for the first.
type Kept = Arc<OnceLock<Result<String>>>;

pub struct Answers {
    pub solver: Arc<dyn Solver>,
    /// By a 128-bit hash: shrinking tries thousands of inputs, and each may be a megabyte.
    kept: Mutex<HashMap<[u64; 2], Kept>>,
}

impl Answers {
    pub fn new(solver: Arc<dyn Solver>) -> Self {
        Self { solver, kept: Mutex::default() }
    }

    pub fn expected(&self, input: &str) -> Result<String> {
        let key = [0u8, 1].map(|half| {
            let mut hasher = DefaultHasher::new();
            (half, input).hash(&mut hasher);
            hasher.finish()
        });
        let mut all = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = Arc::clone(all.entry(key).or_default());
        drop(all);
        kept.get_or_init(|| self.solver.output(&mut Reader::of_text(input)?)).clone()
    }
}

#[test]
fn each_input_is_solved_once() {
    struct Counting(Mutex<usize>);
    impl Solver for Counting {
        fn output(&self, _: &mut Reader<'_>) -> Result<String> {
            let mut calls = self.0.lock().unwrap();
            *calls += 1;
            Ok(calls.to_string())
        }
        fn solutions(&self, _: &mut Reader<'_>) -> Result<Vec<String>> {
            unreachable!()
        }
    }
    let answers = Answers::new(Arc::new(Counting(Mutex::new(0))));
    let outputs = ["7\n", "8\n", "7\n", "8\n"].map(|input| answers.expected(input).unwrap());
    assert_eq!(outputs, ["1", "2", "1", "2"]);
}
