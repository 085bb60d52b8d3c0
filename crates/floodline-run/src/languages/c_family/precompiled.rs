//! `testlib.h`, compiled once for all of a collection's generators, validators and checkers. Reading
//! it takes longer than all the rest of one of their builds.

use std::fs;
use std::path::{Path, PathBuf};

use super::command::Build;
use super::dialect::Dialect;
use super::headers::Headers;
use crate::build::BuildFolder;
use crate::build::cache::Entry;
use crate::memo::Memo;

const HEADER: &str = "testlib.h";
const COMPILED: &str = "testlib.h.gch";

/// A header to include before the source. GCC and Clang both look beside it for its compiled form.
pub fn header(folder: &BuildFolder, build: Build, headers: &Headers) -> Option<PathBuf> {
    static MADE: Memo<Entry, Option<PathBuf>> = Memo::new();
    let original = headers.paths.iter().find(|path| path.ends_with(HEADER))?;
    let is_able = matches!(Dialect::of(&folder.toolchain), Dialect::Gcc | Dialect::Clang);
    if !is_able || !build.is_cpp() || !may_come_first(&folder.source.text) {
        return None;
    }
    let mut command = build.compiler(folder, headers);
    command.args(["-x", "c++-header"]).arg(original).args(["-o", COMPILED]);
    // Clang refuses a compiled header whose original has another time.
    let time = format!("{:?}", original.metadata().and_then(|it| it.modified()).ok());
    let texts = headers.texts.iter().chain([&time]).map(String::as_str);
    let entry = folder.cache_entry(&command, texts)?;
    let make = || {
        folder.refusal(command).ok()?.is_none().then_some(())?;
        fs::copy(original, folder.path(HEADER)).ok()?;
        let kept = entry.keep(&folder.path(""), &[HEADER, COMPILED]).ok();
        [HEADER, COMPILED].into_iter().try_for_each(|it| fs::remove_file(folder.path(it))).ok()?;
        kept
    };
    MADE.get(entry.clone(), || entry.find().or_else(make)).map(|kept| Path::join(&kept, HEADER))
}

/// Whether only comments and the compiler's own headers come before it. A macro may change it.
fn may_come_first(source: &str) -> bool {
    let Some((before, _)) = source.split_once(HEADER) else { return false };
    let Some((before, own_line)) = before.rsplit_once('#') else { return false };
    let tokens = super::super::tokens::tokens(before);
    let mut directives = tokens.split(|&token| token == "#");
    own_line.trim_start().starts_with("include")
        && directives.next().is_some_and(<[_]>::is_empty)
        && directives
            .all(|it| matches!(it, ["include", "<", name @ .., ">"] if !name.contains(&">")))
}

#[test]
fn only_what_cannot_change_the_header_may_come_before_it() {
    for (before, may) in [
        ("", true),
        ("/* a # b */\n// c\n#include <bits/stdc++.h>\n # include<set>\n", true),
        ("#define FOR_LINUX\n", false),
        ("#include \"own.h\"\n", false),
        ("#include <set>\nusing namespace std;\n", false),
        ("#ifdef LOCAL\n", false),
        ("int x;\n", false),
    ] {
        assert_eq!(may_come_first(&format!("{before}#include \"testlib.h\"\n")), may, "{before}");
    }
}
