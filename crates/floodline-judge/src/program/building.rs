//! From a source to a program, or to a refusal that is the source's own fault.

use std::path::Path;

use floodline_base::Result;
use floodline_base::words::Text;

use super::cache::Shelf;
use super::dialect::Dialect;
use super::headers::Headers;
use super::probe::Toolchain;
use super::recipes::{Outcome, Start};
use super::workshop::Workshop;
use super::{
    BuildOptions, Built, Language, Origin, Program, Refusal, Source, function, refusal, toolchain,
};
use crate::runner::temporary;

impl Program {
    pub fn build(path: &Path, language: &'static Language, options: BuildOptions) -> Result<Built> {
        let built = with_any_toolchain(path, language, &options);
        if !matches!(built, Ok(Built::Ready(_))) {
            temporary::require_room()?;
        }
        built
    }
}

fn with_any_toolchain(
    path: &Path,
    language: &'static Language,
    options: &BuildOptions,
) -> Result<Built> {
    if options.function.is_some() {
        function::require_support(Some(language.name))?;
    }
    let source = Source::read(path)?;
    let mut failures = Vec::new();
    for found in Toolchain::all(language) {
        let toolchain = match found {
            Ok(toolchain) => toolchain,
            Err(failure) => {
                failures.push(failure);
                continue;
            }
        };
        let mut workshop = Workshop::new(source.clone(), toolchain.clone(), options.clone())?;
        if let Some(helper) = &options.helper {
            workshop.headers = Headers::of(path, &source.text, &helper.include);
        }
        let message = match cached_or_built(language, &mut workshop)? {
            Outcome::Ready(start) => {
                let (start, origin) = (Box::new(start), Origin::Source(Box::new(workshop)));
                return Ok(Built::Ready(Program { start, language: Some(language), origin }));
            }
            Outcome::Refused(message) => message,
        };
        // Another compiler may have what this one lacks.
        if let Some(failure) = Dialect::of(&toolchain).shortcoming(&message) {
            failures.insert(0, failure);
            continue;
        }
        if let Some(failure) = workshop.headers.lack(path, &message) {
            return Err(failure);
        }
        match complaint_of_nothing(language, &toolchain, options)? {
            Some(complaint) => failures.push(toolchain.broken(language, &complaint)),
            None => return Ok(Built::CompileError(explained(language, &workshop, message))),
        }
    }
    Err(failures.into_iter().next().unwrap_or_else(|| toolchain::missing(language)))
}

/// The learner is blamed only by a toolchain that can build an empty program.
fn complaint_of_nothing(
    language: &Language,
    toolchain: &Toolchain,
    options: &BuildOptions,
) -> Result<Option<String>> {
    let empty = Source {
        name: format!("empty.{}", language.extensions[0]),
        text: language.empty.to_owned(),
    };
    let options = BuildOptions { function: None, ..options.clone() };
    Ok(match (language.recipe)(&mut Workshop::new(empty, toolchain.clone(), options)?)? {
        Outcome::Ready(_) => None,
        Outcome::Refused(complaint) => Some(complaint),
    })
}

fn explained(language: &Language, workshop: &Workshop, message: String) -> Refusal {
    let stray = workshop.is_stray_function().then(function::stray_hint);
    let advice = stray.or_else(|| refusal::advice(&workshop.source, language, &message));
    let age = workshop.toolchain.age_note(language);
    let parts: Vec<_> = [Text::same(message)].into_iter().chain(age).collect();
    Refusal { message: Text::join(&parts, "\n\n"), advice }
}

/// Only a helper that is built into one executable file is kept.
fn cached_or_built(language: &Language, workshop: &mut Workshop) -> Result<Outcome> {
    let Workshop { source, toolchain, options, headers, .. } = &*workshop;
    let shelf = options.helper.as_ref().and_then(|helper| {
        let settings = format!("{} {} {}", language.name, options.megabytes, helper.is_tool);
        let texts = [&settings, &toolchain.banner, &source.text].into_iter().chain(&headers.texts);
        Shelf::for_recipe(texts.map(String::as_bytes))
    });
    if let Some(program) = shelf.as_ref().and_then(Shelf::find) {
        return Ok(Outcome::Ready(Start::of(program)));
    }
    let outcome = (language.recipe)(workshop)?;
    if let (Some(shelf), Outcome::Ready(start)) = (shelf, &outcome)
        && start.arguments.is_empty()
    {
        let _ = shelf.keep(&start.program);
    }
    Ok(outcome)
}
