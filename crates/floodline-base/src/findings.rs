//! What the judge found, worded for a person. All its text is safe to print.

#[derive(Default)]
pub struct Findings {
    pub is_good: bool,
    pub verdict: String,
    /// Continues the verdict's sentence.
    pub after_verdict: String,
    /// The program's file or command.
    pub subject: String,
    pub listings: Vec<Listing>,
    /// Each is a title and its paragraphs.
    pub mistakes: Vec<(String, Vec<String>)>,
    pub hints: Vec<String>,
    /// The lines that may be to blame, the likeliest first.
    pub suspects: Vec<Place>,
    pub fix: Option<Change>,
    pub warnings: Vec<String>,
    /// Where the counterexample is.
    pub saved: Option<String>,
}

/// Text whose lines and spaces matter.
pub struct Listing {
    /// Empty for a compiler's message or the cause of a crash.
    pub title: String,
    pub text: String,
    /// It is an input, and whole.
    pub is_for_pasting: bool,
}

/// A line of the learner's source, and why it is shown.
pub struct Place {
    /// From 1.
    pub line: usize,
    /// `FILE:LINE:`, of which an editor's terminal makes a link.
    pub link: String,
    /// Continues the link.
    pub title: String,
    pub code: String,
    /// How it is known.
    pub evidence: String,
}

/// An edit that has passed the tests.
pub struct Change {
    pub title: String,
    pub link: String,
    /// Each starts with `-` if it goes, `+` if it comes, and otherwise with a space.
    pub lines: Vec<String>,
    /// What it has passed, and that this is no proof.
    pub evidence: String,
}

/// The verdicts on many programs: a table, and then what there is to say of each problem.
pub struct Overview {
    pub title: String,
    /// The first is above the rows' names.
    pub headings: Vec<String>,
    /// Each has a name, and for each column a mark for each program.
    pub rows: Vec<(String, Vec<Vec<Mark>>)>,
    pub chapters: Vec<Chapter>,
}

pub struct Mark {
    pub text: String,
    pub tone: Tone,
    /// The chapter that tells more, and the place in it.
    pub link: (usize, usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Doubtful,
    Bad,
}

pub struct Chapter {
    pub title: String,
    pub findings: Vec<Findings>,
    pub remarks: Vec<String>,
}
