//! The right programs: the worked solutions in the built-in problems' folders.

use std::fs;
use std::path::Path;

use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

impl Language {
    /// The quickest to judge comes first.
    pub const ALL: [Self; 3] = [Self::Cpp, Self::Java, Self::Python];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }

    pub fn file(self) -> &'static str {
        match self {
            Self::Cpp => "solution.cpp",
            Self::Java => "solution.java",
            Self::Python => "solution.py",
        }
    }
}

pub struct Program {
    pub problem: String,
    pub language: Language,
    pub source: String,
}

impl Program {
    pub fn name(&self) -> String {
        format!("{}/{}", self.problem, self.language.file())
    }
}

/// Sorted by problem.
pub fn find(root: &Path) -> Result<Vec<Program>> {
    let entries =
        fs::read_dir(root).map_err(|error| format!("cannot read {}: {error}", root.display()))?;
    let mut programs = Vec::new();
    for entry in entries {
        let entry = entry?;
        for language in Language::ALL {
            let path = entry.path().join(language.file());
            if path.is_file() {
                let problem = entry.file_name().to_string_lossy().replace('_', "-");
                programs.push(Program { problem, language, source: fs::read_to_string(path)? });
            }
        }
    }
    programs.sort_by(|one, other| one.problem.cmp(&other.problem));
    Ok(programs)
}
