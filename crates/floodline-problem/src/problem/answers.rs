//! Right outputs. The recent ones are kept, since a solver may be a slow process.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use floodline_base::program::Program;
use floodline_base::text::hash;
use floodline_base::words::Text;
use floodline_base::{Failure, Host, Result, lock};

use crate::Reader;
use crate::planning::{Kind, Test};

/// The kept answers take up to twice this.
const KEPT_BYTES: usize = 8 << 20;
const BYTES_OF_AN_ENTRY: usize = 200;

pub trait Solver: Send + Sync {
    /// The contest's output.
    fn output(&self, reader: &mut Reader<'_>) -> Result<String>;

    /// The answer and the witness of each case, each as a JSON object. A program's output cannot be
    /// parted into cases, and has no witness.
    fn solutions(&self, reader: &mut Reader<'_>) -> Result<Vec<String>> {
        let answer = self.output(reader)?;
        Ok(vec![serde_json::json!({ "answer": answer.trim_end(), "witness": null }).to_string()])
    }

    /// For an input in the exact format.
    fn answer(&self, input: &str, _care: Care) -> Result<Answered> {
        let output = self.output(&mut Reader::of_text(input)?)?;
        Ok(Ok(Answer { output: output.into(), origin: Origin::BuiltIn }))
    }

    /// Builds all that judging needs, and fails if the answers could not be trusted.
    fn prepare(&self, _host: &dyn Host, _progress: &(dyn Fn(Text) + Sync)) -> Result<()> {
        Ok(())
    }

    /// The program that gives the answers, if there is one.
    fn reference_program(&self) -> Option<&dyn Program> {
        None
    }

    /// The judge has found its first failure on this input, and will go on with parts of it.
    fn focus_on(&self, _input: &str) {}

    /// A last look at an answer before a program is blamed by it.
    fn confirm(&self, _input: &str, _answer: &Answer, _host: &dyn Host) -> Result<()> {
        Ok(())
    }
}

/// How the programs that have a say in something are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Care {
    /// By quick runs that count their branches, where there are any.
    Counted,
    /// By quick runs, where there are any. Nobody may be blamed on their word.
    Quick,
    Exact,
}

impl Care {
    pub fn of(test: &Test) -> Self {
        match test.kind {
            Kind::Hunted => Self::Counted,
            Kind::Small | Kind::Thin => Self::Quick,
            Kind::Given | Kind::Large => Self::Exact,
        }
    }
}

pub type Answered = std::result::Result<Answer, Dropped>;

#[derive(Clone, Debug)]
pub struct Answer {
    pub output: Arc<str>,
    pub origin: Origin,
}

impl Answer {
    pub fn unknown() -> Self {
        Self { output: "".into(), origin: Origin::Nobody }
    }

    pub fn is_known(&self) -> bool {
        self.origin != Origin::Nobody
    }
}

/// Who gave an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    BuiltIn,
    /// The jury's file.
    File,
    /// A reference solution, which kept the limits.
    Reference {
        name: Arc<str>,
        time: Duration,
        /// Whether it took at most a third of its time, and of its memory.
        has_room: [bool; 2],
        counts: Arc<[(u32, u32)]>,
    },
    /// There is no reference, or it is too slow for this input. A crash or a timeout needs no answer.
    Nobody,
}

/// Why nobody may be judged on an input.
#[derive(Clone, Debug)]
pub struct Dropped {
    pub cause: Text,
    pub trouble: Trouble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A validator says that the input is not legal.
    Refused,
    /// The reference or the generator crashed, or there is none that works.
    Failed,
    /// It passed a limit. A larger input would fare no better.
    TooHeavy,
}

impl From<Dropped> for Failure {
    fn from(dropped: Dropped) -> Self {
        Self::new(dropped.cause)
    }
}

pub struct Answers {
    pub solver: Arc<dyn Solver>,
    kept: Mutex<Kept>,
}

/// An input's length and its hash: shrinking tries thousands, and each may be a megabyte.
type Key = (usize, u64);

/// When `new` is full it takes the place of `old`.
#[derive(Default)]
struct Kept {
    new: HashMap<Key, (Answered, Care)>,
    new_bytes: usize,
    old: HashMap<Key, (Answered, Care)>,
}

impl Answers {
    pub fn new(solver: Arc<dyn Solver>) -> Self {
        Self { solver, kept: Mutex::default() }
    }

    pub fn of(&self, input: &str, care: Care) -> Result<Answered> {
        let key = (input.len(), hash(input));
        if let Some(answer) = lock(&self.kept).get(key, care) {
            return Ok(answer);
        }
        let answer = self.solver.answer(input, care)?;
        lock(&self.kept).insert(key, answer.clone(), care);
        Ok(answer)
    }

    /// A planned test is dropped only on the word of exact runs.
    pub fn of_test(&self, test: &Test) -> Result<Answered> {
        match self.of(&test.input, Care::of(test))? {
            Err(_) if test.kind != Kind::Hunted => self.of(&test.input, Care::Exact),
            answer => Ok(answer),
        }
    }

    /// For an input that must have an answer.
    pub fn expected(&self, input: &str) -> Result<Arc<str>> {
        Ok(self.of(input, Care::Exact)??.output)
    }
}

impl Kept {
    fn get(&self, key: Key, care: Care) -> Option<Answered> {
        let (answer, taken) = self.new.get(&key).or_else(|| self.old.get(&key))?;
        // Only an exact run passes a limit.
        let is_certain = match answer {
            Ok(answer) => matches!(answer.origin, Origin::BuiltIn | Origin::File),
            Err(dropped) => dropped.trouble == Trouble::TooHeavy,
        };
        (is_certain || *taken >= care).then(|| answer.clone())
    }

    fn insert(&mut self, key: Key, answer: Answered, care: Care) {
        if self.new_bytes > KEPT_BYTES {
            (self.old, self.new_bytes) = (std::mem::take(&mut self.new), 0);
        }
        let bytes = |Answer { output, origin }: &Answer| match origin {
            Origin::Reference { counts, .. } => output.len() + size_of_val(&**counts),
            _ => output.len(),
        };
        self.new_bytes += BYTES_OF_AN_ENTRY + answer.as_ref().map_or(0, bytes);
        self.new.insert(key, (answer, care));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A reference whose output is the number of its call, and then its input.
    struct Counting(Mutex<usize>);

    impl Solver for Counting {
        fn output(&self, _: &mut Reader<'_>) -> Result<String> {
            unreachable!()
        }

        fn answer(&self, input: &str, _: Care) -> Result<Answered> {
            *lock(&self.0) += 1;
            let (name, time, has_room, counts) = Default::default();
            let origin = Origin::Reference { name, time, has_room, counts };
            Ok(Ok(Answer { output: format!("{}{input}", lock(&self.0)).into(), origin }))
        }
    }

    #[test]
    fn an_input_is_solved_again_only_with_more_care() {
        let answers = Answers::new(Arc::new(Counting(Mutex::new(0))));
        let asked = [("a", Care::Quick), ("a", Care::Quick), ("a", Care::Exact)];
        let asked = asked.into_iter().chain([("b", Care::Exact), ("a", Care::Quick)]);
        let outputs = asked.map(|(input, care)| answers.of(input, care).unwrap().unwrap().output);
        assert_eq!(outputs.collect::<Vec<_>>().join(" "), "1a 1a 2a 3b 2a");
    }

    #[test]
    fn only_the_recent_answers_are_kept() {
        let answers = Answers::new(Arc::new(Counting(Mutex::new(0))));
        let call = |letter: &str| answers.expected(&letter.repeat(KEPT_BYTES)).unwrap()[..1].into();
        assert_eq!(["a", "b", "a", "c", "a"].map(call).map(|it: String| it).concat(), "12134");
    }
}
