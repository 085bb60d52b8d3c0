//! Makes words plainer and shorter. Maps, decimals and very long numbers are words too.

use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::lists::{Count, Span, is_in_map, ranges};
use super::sheet::{Place, Sheet};
use super::{Edits, Stage};

const MOST_WORDS: usize = 40;
const MOST_LETTERS: usize = 30;

/// An empty cell is plainest; then come digits, letters and other signs.
pub fn rank(character: char) -> (u8, char) {
    let class = match character {
        '.' => 0,
        '0'..='9' => 1,
        'a'..='z' => 2,
        'A'..='Z' => 3,
        _ => 4,
    };
    (class, character)
}

pub fn offer(sheet: &Sheet<'_>, counts: &[Count], edits: &mut Edits) {
    let is_counted = |(line, _): Place| {
        let mut spans = counts.iter().flat_map(|count| &count.spans);
        spans.any(|span| matches!(span, Span::Characters { lines, .. } if lines.contains(&line)))
    };
    let is_word = |&place: &Place| sheet.number(place).is_none() || is_in_map(counts, place);
    let places: Arc<[Place]> = sheet.all_places().filter(is_word).collect();
    let words = places.iter().filter_map(|&place| Some((place, sheet.token(place)?))).collect_vec();
    let letters = words.iter().flat_map(|(_, word)| word.chars()).unique();
    let alphabet = letters.sorted_by_key(|&letter| rank(letter)).collect_vec();

    // A map of signs may have no empty cell yet.
    let empty = alphabet.first().filter(|it| it.is_ascii_punctuation()).map(|_| '.');
    let plainest = empty.into_iter().chain(alphabet.iter().copied()).unique().take(2).collect_vec();

    offer_fewer_decimals(&places, edits);
    offer_renaming(&places, &alphabet, edits);
    let distinct = words.iter().map(|&(_, word)| word).unique();
    let shortest = distinct.k_smallest_by_key(2, |word| (word.len(), *word)).collect_vec();
    for &(place, word) in words.iter().take(MOST_WORDS) {
        for other in shortest.iter().map(|other| other.to_string()) {
            edits.add(Stage::Shorten, move |sheet| sheet.set(place, &other));
        }
        let length = word.chars().count();
        // With many words, only the long cuts, or each would wait too long for its turn.
        let finest = if words.len() * length > 400 { 2 } else { usize::MAX };
        for (_, part) in ranges(length).into_iter().filter(|(fineness, _)| *fineness <= finest) {
            if !is_counted(place) && part.len() < length {
                offer_splice(edits, Stage::Shorten, place, part.clone(), None);
            }
            let fills = match is_decimal(word) {
                true => &['0', '1'][..if part.len() == 1 { 2 } else { 0 }],
                false => &plainest,
            };
            for &letter in fills {
                offer_splice(edits, Stage::Polish, place, part.clone(), Some(letter));
            }
        }
    }
}

fn is_decimal(word: &str) -> bool {
    word.contains('.') && word.parse::<f64>().is_ok()
}

/// Removes some letters of a word, or writes one letter over them.
fn offer_splice(
    edits: &mut Edits,
    stage: Stage,
    place: Place,
    part: Range<usize>,
    fill: Option<char>,
) {
    edits.add(stage, move |sheet| {
        let old = sheet.token(place)?;
        let letters = old.chars().enumerate();
        let new: String = letters
            .filter_map(|(at, it)| if part.contains(&at) { fill } else { Some(it) })
            .collect();
        // A lax validator may take `.5` or `05.`, which not every language reads.
        let is_usual = |it: &str| {
            let digits = it.trim_start_matches('-');
            let is_padded = digits.starts_with('0') && digits != "0" && !digits.starts_with("0.");
            it.parse::<f64>().is_ok()
                && !is_padded
                && !digits.starts_with('.')
                && !it.ends_with('.')
        };
        (!is_decimal(old) || is_usual(&new)).then(|| sheet.set(place, new))?
    });
}

fn offer_fewer_decimals(places: &Arc<[Place]>, edits: &mut Edits) {
    for kept in [0, 1, 2] {
        offer_everywhere(edits, places, move |word| {
            let point = word.find('.').filter(|_| is_decimal(word));
            let end = point.map_or(word.len(), |at| if kept == 0 { at } else { at + 1 + kept });
            word[..end.min(word.len())].to_owned()
        });
    }
}

/// A key and its door are one letter in two cases, so both are tried together as well.
fn offer_renaming(places: &Arc<[Place]>, alphabet: &[char], edits: &mut Edits) {
    for &old in alphabet.iter().rev().take(MOST_LETTERS) {
        let first = ['0', 'a', 'A'].into_iter().find(|&first| rank(first).0 == rank(old).0);
        let unused = first.and_then(|first| (first..old).find(|it| !alphabet.contains(it)));
        let plainer = alphabet.iter().copied().take(2).chain(unused).chain(first).unique();
        for (new, both) in iproduct!(plainer.filter(|&new| rank(new) < rank(old)), [false, true]) {
            if both && !(old.is_ascii_lowercase() && alphabet.contains(&old.to_ascii_uppercase())) {
                continue;
            }
            offer_everywhere(edits, places, move |word| {
                let renamed = |letter: char| match letter {
                    _ if is_decimal(word) => letter,
                    _ if letter == old => new,
                    _ if both && letter == old.to_ascii_uppercase() => new.to_ascii_uppercase(),
                    _ => letter,
                };
                word.chars().map(renamed).collect()
            });
        }
    }
}

fn offer_everywhere(
    edits: &mut Edits,
    places: &Arc<[Place]>,
    map: impl Fn(&str) -> String + Sync + 'static,
) {
    let places = Arc::clone(places);
    edits.add(Stage::ManyValues(1), move |sheet| {
        places.iter().try_for_each(|&place| sheet.set(place, map(sheet.token(place)?)))
    });
}
