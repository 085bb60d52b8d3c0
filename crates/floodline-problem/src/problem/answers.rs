//! Right outputs. Each is worked out once, since a solver may be a slow process.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use floodline_base::words::Text;
use floodline_base::{Failure, Result};

use crate::Reader;

pub trait Solver: Send + Sync {
    /// The contest's output.
    fn output(&self, reader: &mut Reader<'_>) -> Result<String>;

    /// The answer and the witness of each case, each as a JSON object. A program's output cannot be
    /// parted into cases, and has no witness.
    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        let answer = self.output(reader)?;
        Ok(vec![serde_json::json!({ "answer": answer.trim_end(), "witness": null }).to_string()])
    }

    /// For a legal input in the exact format.
    fn answer(&self, input: &str) -> Result<Answer> {
        self.output(&mut Reader::of_text(input)?).map(Answer::Known)
    }

    /// Gets ready to answer, and fails if the answers could not be trusted.
    fn prepare(&self, _progress: &(dyn Fn(Text) + Sync)) -> Result<()> {
        Ok(())
    }

    /// Whether the answer came from a run of a right program here, within the limits.
    fn has_timed(&self, _input: &str) -> bool {
        false
    }

    /// A last look at an output before a program is blamed by it.
    fn confirm(&self, _input: &str, _expected: &str) -> Result<()> {
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub enum Answer {
    Known(String),
    /// Nobody may be judged on this input.
    Dropped(Dropped),
}

#[derive(Clone, Debug)]
pub struct Dropped {
    pub cause: Text,
    /// A larger input would fare no better.
    pub is_too_heavy: bool,
}

/// A second thread that wants the same answer waits for the first.
type Kept = Arc<OnceLock<Result<Answer>>>;

pub struct Answers {
    pub solver: Arc<dyn Solver>,
    /// By a 128-bit hash: shrinking tries thousands of inputs, and each may be a megabyte.
    kept: Mutex<HashMap<[u64; 2], Kept>>,
}

impl Answers {
    pub fn new(solver: Arc<dyn Solver>) -> Self {
        Self { solver, kept: Mutex::default() }
    }

    pub fn of(&self, input: &str) -> Result<Answer> {
        let key = [0u8, 1].map(|half| {
            let mut hasher = DefaultHasher::new();
            (half, input).hash(&mut hasher);
            hasher.finish()
        });
        let mut all = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = Arc::clone(all.entry(key).or_default());
        drop(all);
        kept.get_or_init(|| self.solver.answer(input)).clone()
    }

    /// For an input that must have an answer.
    pub fn expected(&self, input: &str) -> Result<String> {
        self.of(input)?.known()
    }
}

impl Answer {
    pub fn known(self) -> Result<String> {
        match self {
            Self::Known(output) => Ok(output),
            Self::Dropped(dropped) => Err(Failure::new(dropped.cause)),
        }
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
    }
    let answers = Answers::new(Arc::new(Counting(Mutex::new(0))));
    let outputs = ["7\n", "8\n", "7\n", "8\n"].map(|input| answers.expected(input).unwrap());
    assert_eq!(outputs, ["1", "2", "1", "2"]);
}
