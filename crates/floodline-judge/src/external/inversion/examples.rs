//! What the package's own small inputs show of each site. A call states only bounds, and the rest
//! is hidden in the `ensure`s.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::passes::{Kind, Passes, Site};
use super::plan::Key;

const MOST_WORDS: usize = 200;

#[derive(Default)]
pub struct Examples(pub BTreeMap<Key, Seen>);

/// Of one site.
pub struct Seen {
    pub site: Site,
    /// Each run, as lines of tokens. One ends where an earlier line's site is read again.
    runs: Vec<Vec<Vec<String>>>,
    /// The sites whose last value was always this word's length, the nearest last.
    pub lengths: Vec<Key>,
    /// For each input, the tokens from the site's last call to the end of that line.
    endings: Vec<Vec<String>>,
    /// The most calls in one input.
    pub most_calls: usize,
}

impl Examples {
    pub fn read(inputs: &[String], passes: &Passes<'_>) -> Self {
        let mut examples = Self::default();
        for input in inputs.iter().filter(|input| input.is_ascii()) {
            let Some(pass) = passes.read(input) else { continue };
            let mut last = BTreeMap::<usize, (usize, &str)>::new();
            let mut are_in_a_run = vec![false; pass.sites.len()];
            let (mut line_start, mut line_head) = (usize::MAX, 0);
            for (at, start, end) in pass.reads() {
                let start_of_line = input[..start].rfind('\n').map_or(0, |end| end + 1);
                if std::mem::replace(&mut line_start, start_of_line) != start_of_line {
                    // A line of the same loop goes on with a run. One of an outer loop ends it.
                    let is_outer = |inner: usize| {
                        at < line_head && pass.sites[at].calls < pass.sites[inner].calls.max(2)
                    };
                    (at + 1..are_in_a_run.len()).for_each(|it| are_in_a_run[it] &= !is_outer(it));
                    line_head = at;
                }
                let (token, length) = (&input[start..end], (end - start).to_string());
                let fitting =
                    last.iter().filter(|(other, (_, value))| **other < at && *value == length);
                let fitting = fitting.map(|(other, _)| pass.sites[*other].key).collect_vec();
                let seen = examples.of(&pass.sites[at], &fitting);
                seen.lengths.retain(|key| fitting.contains(key));
                if !std::mem::replace(&mut are_in_a_run[at], true) {
                    seen.runs.push(Vec::new());
                }
                let rows = seen.runs.last_mut().expect("it has just begun one");
                let is_same_line =
                    last.insert(at, (start, token)).is_some_and(|it| it.0 >= line_start);
                match rows.last_mut().filter(|_| is_same_line) {
                    Some(row) => row.push(token.to_owned()),
                    None => rows.push(vec![token.to_owned()]),
                }
            }
            for (at, site) in pass.sites.iter().enumerate() {
                let seen = examples.of(site, &[]);
                seen.most_calls = seen.most_calls.max(site.calls);
                let ending = last.get(&at).and_then(|(start, token)| match token.contains(' ') {
                    true => Some(vec![token.to_string()]),
                    false => Some(input[*start..].lines().next()?.split(' ').map_into().collect()),
                });
                seen.endings.extend(ending);
            }
        }
        examples
    }

    fn of(&mut self, site: &Site, lengths: &[Key]) -> &mut Seen {
        self.0.entry(site.key).or_insert_with(|| Seen {
            site: site.clone(),
            runs: Vec::new(),
            lengths: lengths.to_vec(),
            endings: Vec::new(),
            most_calls: 0,
        })
    }
}

impl Seen {
    pub fn tokens(&self) -> impl Iterator<Item = &String> {
        self.runs.iter().flatten().flatten()
    }

    /// Those that are all different, without the one that ends a loop.
    pub fn words(&self) -> Vec<String> {
        let closing = self.closing().filter(|_| self.tokens().unique().count() > 2);
        let is_usual = |word: &&String| closing.is_none_or(|closing| closing[0] != **word);
        self.tokens().filter(is_usual).unique().take(MOST_WORDS).cloned().collect()
    }

    /// Whether a few words come again and again, as commands do.
    pub fn has_keywords(&self) -> bool {
        let different = self.tokens().unique().count();
        different <= 12 && self.tokens().count() >= 4 * different && self.greatest() > 1
    }

    /// Its greatest number, or the length of its longest word.
    pub fn greatest(&self) -> i64 {
        let size = |token: &String| match self.site.kind {
            Kind::Number => token.parse().unwrap_or(0),
            _ => token.len() as i64,
        };
        self.tokens().map(size).max().unwrap_or(1)
    }

    /// The tokens with which every input ends its loop.
    pub fn closing(&self) -> Option<&Vec<String>> {
        self.endings.iter().all_equal_value().ok().filter(|_| self.most_calls > 1)
    }

    /// Each run as a map: lines of numbers, or of the codes of letters.
    pub fn maps(&self) -> Vec<Vec<Vec<i64>>> {
        let symbols = |line: &Vec<String>| match self.site.kind {
            Kind::Number => line.iter().flat_map(|token| token.parse::<i64>()).collect(),
            _ => line.iter().flat_map(|token| token.bytes()).map(i64::from).collect(),
        };
        self.runs.iter().map(|run| run.iter().map(symbols).collect()).collect()
    }

    /// The commonest first.
    pub fn symbols(&self) -> Vec<i64> {
        let counts: HashMap<_, _> = self.maps().into_iter().flatten().flatten().counts();
        let sorted = counts.into_iter().sorted_by_key(|&(symbol, count)| (!count, symbol));
        sorted.map(|(symbol, _)| symbol).take(MOST_WORDS).collect()
    }
}
