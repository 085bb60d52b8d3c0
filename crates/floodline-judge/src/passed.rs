//! What is kept of the tests that passed: a few figures, and as many of the runs as fit.

use std::time::Duration;

use floodline_base::program::Run;
use floodline_base::words::Text;

use crate::grader::Graded;
use crate::spacing::is_laid_out_oddly;

const KEPT_BYTES: usize = 24 << 20;

#[derive(Default)]
pub struct Passed {
    pub count: usize,
    /// Those of them whose right output is known.
    pub checked: usize,
    /// In their order. When they no longer fit, the largest goes, but never the last.
    pub kept: Vec<Graded>,
    kept_bytes: usize,
    pub usage: Usage,
    pub has_odd_spacing: bool,
    /// The first doubt about an output.
    pub doubt: Option<Text>,
    /// The bytes of the longest input, and its first lines.
    pub longest: Option<(usize, String)>,
}

/// The most that any run took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    pub fn with(self, run: &Run) -> Self {
        Self { cpu: self.cpu.max(run.cpu), peak_bytes: self.peak_bytes.max(run.peak_bytes) }
    }
}

impl Passed {
    pub fn add(&mut self, graded: Graded, is_kept: bool) {
        self.count += 1;
        self.checked += usize::from(graded.answer.is_known());
        if graded.is_exact {
            self.usage = self.usage.with(&graded.run);
        }
        self.doubt = self.doubt.take().or_else(|| graded.doubt.clone());
        self.has_odd_spacing |=
            is_laid_out_oddly(graded.answer.output.as_bytes(), &graded.run.output);
        if self.longest.as_ref().is_none_or(|(bytes, _)| graded.input.len() >= *bytes) {
            let lines = graded.input.lines().take(2).map(|line| line.chars().take(24).collect());
            self.longest = Some((graded.input.len(), lines.collect::<Vec<String>>().join(" / ")));
        }
        if !is_kept {
            return;
        }
        self.kept_bytes += bytes(&graded);
        while self.kept_bytes > KEPT_BYTES
            && let Some(largest) = (0..self.kept.len()).max_by_key(|&at| bytes(&self.kept[at]))
        {
            self.kept_bytes -= bytes(&self.kept.remove(largest));
        }
        self.kept.push(graded);
    }
}

fn bytes(Graded { input, answer, run, .. }: &Graded) -> usize {
    let written = run.output.len() + run.prints.len() + run.errors.len();
    size_of::<Graded>() + input.len() + answer.output.len() + written
}
