//! What must hold of any description.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use floodline_base::Timeless;
use floodline_base::text::fingerprint;

use super::invented::{Invented, invent};
use super::{describe, english};
use crate::description::{DescribedShrinker, Description, Plan, Scale, Shortfalls};
use crate::generate::Rng;
use crate::mutating::Mutator;
use crate::shrinking::{Attempt, shrink};
use crate::{Format, Reader};

fn generated(description: &Description, rng: &mut Rng, scale: Scale) -> String {
    let cases = (0..rng.within(1..=3)).map(|_| (rng.bits(), scale)).collect();
    let input = description.generate(&Plan { seed: rng.bits(), cases });
    let input = input.unwrap_or_else(|failure| panic!("{scale:?}: {}", english(&failure)));
    let text = description.write(&input);
    assert_eq!(description.read_text(&text).unwrap(), input, "{text}");
    text
}

fn assert_legal(invented: &Invented, description: &Description, text: &str) {
    assert_eq!(description.breaches(&mut Reader::of_text(text).unwrap()).unwrap(), [], "{text}");
    assert_eq!(description.tidied(&mut Reader::of_text(text).unwrap()).unwrap(), text);
    assert!(catch_unwind(AssertUnwindSafe(|| invented.assert_legal(text))).is_ok(), "{text}");
}

fn for_random_descriptions(count: u64, test: impl Fn(&Invented, Arc<Description>, &mut Rng)) {
    for seed in 0..count {
        let mut rng = Rng::new(seed);
        let invented = invent(&mut rng);
        let (input, rules) = (&invented.input, &invented.rules);
        let run = || test(&invented, Arc::new(describe(input, rules)), &mut rng);
        assert!(catch_unwind(AssertUnwindSafe(run)).is_ok(), "seed {seed}: {input} with {rules}");
    }
}

#[test]
fn what_is_generated_is_legal_and_reads_back_equal() {
    for_random_descriptions(400, |invented, description, rng| {
        description.check_for_testing().unwrap_or_else(|failure| panic!("{}", english(&failure)));
        let thin = Scale::Thin(rng.below(2));
        for scale in [Scale::UpTo(2), Scale::UpTo(60), Scale::Size(7), Scale::Largest(3000), thin] {
            assert_legal(invented, &description, &generated(&description, rng, scale));
        }
    });
}

#[test]
fn what_aims_at_an_extreme_is_legal() {
    for_random_descriptions(60, |invented, description, rng| {
        for scale in Shortfalls::new(&description).scales(true) {
            let plan = Plan { seed: rng.bits(), cases: vec![(rng.bits(), scale)] };
            if let Ok(input) = description.generate(&plan) {
                assert_legal(invented, &description, &description.write(&input));
            }
        }
    });
}

#[test]
fn an_input_stays_legal_at_every_step_of_shrinking() {
    for_random_descriptions(150, |invented, description, rng| {
        let first = generated(&description, rng, Scale::Size(6));
        // By a hash, so that the search takes odd turns.
        let attempt = |text: &str| {
            assert_legal(invented, &description, text);
            if fingerprint(text) % 7 < 2 { Attempt::FailsAlike } else { Attempt::Discarded }
        };
        let shrinker = DescribedShrinker::new(Arc::clone(&description), Vec::new(), None);
        assert!(shrink(&shrinker, &first, &attempt, &Timeless).unwrap().finished);
    });
}

#[test]
fn an_input_stays_legal_at_every_step_of_the_hunt() {
    for_random_descriptions(150, |invented, description, rng| {
        let mut text = generated(&description, rng, Scale::Size(4));
        for _ in 0..30 {
            text = description.mutate(&text, &[3, 10], rng).unwrap_or(text);
            assert_legal(invented, &description, &text);
        }
    });
}
