//! What the judge found, worded for a person. All its text is safe to print.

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
