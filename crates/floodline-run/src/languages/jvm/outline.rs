//! What a Java source must be called and which class to start, read from its tokens without parsing
//! it.

use itertools::Itertools;

use crate::languages::tokens::{is_name_part, tokens};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub package: Option<String>,
    /// The top-level type that the file must be named after.
    pub public_type: Option<String>,
    /// Without its package; a nested class is `Outer$Inner`.
    pub main_class: Option<String>,
    /// Unused imports from outside the standard library, which an IDE added by mistake.
    pub stray_imports: Vec<String>,
}

/// Takes any text. Names hold only what a Java name can, so they are safe as file names and as
/// arguments.
pub fn outline(source: &str) -> Outline {
    let tokens = tokens(source);
    let mut outline = Outline { stray_imports: stray_imports(&tokens), ..Outline::default() };
    // For each open brace, the type whose body it begins.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let (mut is_public, mut is_static) = (false, false);
    let mut top_level = Vec::new();
    let mut best_rank = None;
    for (at, &token) in tokens.iter().enumerate() {
        let ahead = |steps: usize| tokens.get(at + steps).copied().unwrap_or_default();
        let follows_dot = at > 0 && tokens[at - 1] == ".";
        let opens_type = match token {
            "class" | "interface" | "enum" => !follows_dot && is_name(ahead(1)),
            "record" => is_name(ahead(1)) && ["(", "<"].contains(&ahead(2)),
            _ => false,
        };
        match token {
            _ if opens_type => {
                declared = Some(ahead(1));
                if scopes.is_empty() {
                    top_level.push(ahead(1));
                    outline.public_type =
                        outline.public_type.or(is_public.then(|| ahead(1).to_owned()));
                }
            }
            "package" if outline.package.is_none() && top_level.is_empty() && is_name(ahead(1)) => {
                let parts =
                    tokens[at + 1..].iter().take_while(|&&part| part == "." || is_name(part));
                outline.package = Some(parts.copied().collect());
            }
            "public" => is_public = true,
            "static" => is_static = true,
            "void" if ahead(1) == "main" && ahead(2) == "(" && scopes.len() <= DEEPEST_MAIN => {
                // A local or anonymous class has no name to start it by.
                if let Some(path) = scopes.iter().copied().collect::<Option<Vec<_>>>() {
                    let mut parameters =
                        tokens[at + 3..].iter().take(8).take_while(|&&part| part != ")");
                    let is_classic = is_static && parameters.any(|&part| part == "String");
                    let name = if path.is_empty() { "Main".to_owned() } else { path.join("$") };
                    let rank = Some((
                        is_classic,
                        name == "Main",
                        outline.public_type.as_ref() == Some(&name),
                    ));
                    if rank > best_rank {
                        (best_rank, outline.main_class) = (rank, Some(name));
                    }
                }
            }
            "{" => scopes.push(declared.take()),
            "}" => drop(scopes.pop()),
            _ => {}
        }
        // The braces in an annotation's arguments do not end a declaration's modifiers.
        if token == ";"
            || (["{", "}"].contains(&token) && scopes.last().is_some_and(Option::is_some))
        {
            (is_public, is_static) = (false, false);
        }
    }
    // `class Main extends Solver {}` starts by inheritance; with no `main` at all, the JVM says
    // what is missing.
    if outline.main_class.is_none() {
        let named_main = top_level.iter().find(|&&name| name == "Main");
        outline.main_class = named_main.or(top_level.first()).map(|&name| name.to_owned());
    }
    outline
}

fn stray_imports(tokens: &[&str]) -> Vec<String> {
    let uses = tokens.iter().counts();
    let stray = |statement: &[&str]| match statement {
        ["import", path @ ..] => {
            let is_unused = path.last().is_some_and(|name| is_name(name) && uses[name] == 1);
            let is_foreign = matches!(path, ["sun" | "jdk" | "javafx" | "com" | "org", ..]);
            (is_unused && is_foreign).then(|| path.concat())
        }
        _ => None,
    };
    tokens.split(|&token| token == ";").filter_map(stray).collect()
}

/// Keeps the work linear in the source's length.
const DEEPEST_MAIN: usize = 8;

fn is_name(token: &str) -> bool {
    token.starts_with(is_name_part)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] a) {}";

    /// "package file class", with a dash for each that is absent.
    fn read(source: &str) -> String {
        let Outline { package, public_type, main_class, .. } =
            outline(&source.replace("MAIN", MAIN));
        [package, public_type, main_class]
            .map(|name| name.unwrap_or_else(|| "-".to_owned()))
            .join(" ")
    }

    #[test]
    fn finds_the_package_the_file_and_the_class() {
        for (source, expected) in [
            (
                "package a . 백준; import java.util.*; public final class 불_5427 { MAIN }",
                "a.백준 불_5427 불_5427",
            ),
            ("class Point { public int x; } class Solver { MAIN }", "- - Solver"),
            ("class Point { public void f() {} } class Solver { MAIN }", "- - Solver"),
            ("public class Point {} class Solver { MAIN }", "- Point Solver"),
            ("class Test { MAIN } class Main { MAIN }", "- - Main"),
            ("class Test { MAIN } public class Fire { MAIN }", "- Fire Fire"),
            ("class Main { void main(int x) {} } class Fire { MAIN }", "- - Fire"),
            ("public class A { public static class B { MAIN } }", "- A A$B"),
            (
                "public @SuppressWarnings({\"all\"}) class A { Object o = A.class; int record; \
                 MAIN }",
                "- A A",
            ),
            ("record P(int x) {} public enum E { X; MAIN }", "- E E"),
            ("class Point {} void main() {}", "- - Main"),
            ("class Point {} class Main {}", "- - Main"),
            ("", "- - -"),
        ] {
            assert_eq!(read(source), expected, "{source}");
        }
    }

    #[test]
    fn an_import_is_stray_only_if_it_is_foreign_and_unused() {
        let source = "import sun.misc.Queue; import javafx.util.Pair; import java.util.Map; \
                      import sun.misc.*; class Main { Pair p; } // Queue";
        assert_eq!(outline(source).stray_imports, ["sun.misc.Queue"]);
    }

    #[test]
    fn comments_and_literals_declare_nothing() {
        let source = r#"// package no; public class A { MAIN }
            /* public class B { */ class C { char q = '"', b = '}', e = '\''; String s = "\" } public class D {",
            t = """
                " } public class E { \""" """; MAIN }"#;
        assert_eq!(read(source), "- - C");
    }
}
