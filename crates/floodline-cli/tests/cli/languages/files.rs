//! Right programs as learners really save them. Every desk has spaces and Korean in its path, and
//! the C locale.

use encoding_rs::EUC_KR;

use super::programs::{C, JAVA, NODE, PYTHON, cpp, hooked};
use super::{Desk, has};

fn accepts(language: &str, name: &'static str, bytes: impl Into<Vec<u8>>) {
    if has(language) {
        Desk::new(name, bytes).judge(&[]).is("accepted");
    }
}

fn cp949(text: &str) -> Vec<u8> {
    EUC_KR.encode(text).0.into_owned()
}

#[test]
fn java_with_a_package_and_a_korean_class_among_others() {
    let source = hooked(JAVA, "String text = \"public class Decoy {\";")
        .replace(
            "import java.io.*;",
            "package 백준.gold;\r\nimport java.io.*;\r\nimport sun.awt.image.ImageWatched;\r\n\
             class Point {} // public class Main 똠",
        )
        .replace("public class Main {", "public class 소가_길을_건너간_이유 {");
    if has("java") {
        Desk::new("Cows.java", cp949(&source))
            .judge(&[])
            .is("accepted")
            .says("소가_길을_건너간_이유")
            .says("백준.gold")
            .says("ImageWatched");
    }
}

#[test]
fn byte_order_marks() {
    accepts("java", "Main.java", format!("\u{feff}{}", hooked(JAVA, "// 소")));
    let marked = format!("\u{feff}{}", hooked(C, "// 소"));
    accepts("c", "a.c", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
}

#[test]
fn python_in_cp949_whether_it_says_so_or_not() {
    let source = hooked(PYTHON, "assert ord('소') == 0xC18C; print('소', file=sys.stderr)");
    accepts("python", "a.py", cp949(&source));
    accepts("python", "a.py", cp949(&format!("# -*- coding: cp949 -*-\n{source}")));
}

#[test]
fn python_named_like_a_standard_module() {
    accepts("python", "queue.py", hooked(PYTHON, "from queue import Queue"));
}

#[test]
fn a_name_like_an_option() {
    accepts("c", "-o.c", hooked(C, ""));
}

#[test]
fn twelve_megabytes_on_the_stack() {
    accepts(
        "cpp",
        "a.cpp",
        hooked(
            &cpp(),
            "volatile char big[12 << 20]; for (a = 0; a < 12 << 20; a += 4096) big[a] = 1;",
        ),
    );
}

#[test]
fn deep_recursion_in_node() {
    if cfg!(target_os = "linux") {
        accepts(
            "node",
            "a.js",
            hooked(NODE, "(function down(depth) { if (depth) down(depth - 1); })(200000);"),
        );
    }
}

#[test]
fn a_program_that_needs_input_txt_passes_with_a_warning() {
    if has("python") {
        let judge = |statement| Desk::new("a.py", hooked(PYTHON, statement)).judge(&[]);
        judge("sys.stdin = open('input.txt')").is("accepted").says("the site has none");
        judge("sys.stdout = open('output.txt', 'w')").is("accepted").says("the site has none");
        let either =
            judge("import os\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')");
        assert!(!either.is("accepted").0.to_string().contains("the site has none"));
    }
}

#[test]
fn a_program_that_uses_the_contests_files() {
    accepts(
        "c",
        "a.c",
        hooked(
            C,
            r#"if (!freopen("countcross.in", "r", stdin)) return 1;
               freopen("countcross.out", "w", stdout);"#,
        ),
    );
}

#[test]
fn the_sites_macros_are_defined() {
    accepts("c", "a.c", hooked(C, "if (!ONLINE_JUDGE || !BOJ) return 1;"));
}

#[test]
fn an_es_module() {
    accepts(
        "node",
        "a.js",
        hooked(NODE, "").replace("const fs = require('fs');", "import fs from 'fs';"),
    );
}

#[test]
fn the_users_settings_do_not_colour_the_answer() {
    if has("node") {
        let desk = Desk::new("a.js", hooked(NODE, ""));
        desk.report(desk.command().arg("a.js").env("FORCE_COLOR", "1")).is("accepted");
    }
}

#[test]
fn what_is_no_source_is_refused() {
    for (name, bytes, message) in
        [("a.cpp", "\x7fELF\0", "not a text file"), ("a.txt", "", "--language")]
    {
        let run = crate::finish(Desk::new(name, bytes).command().arg(name));
        assert!(run.code == 2 && run.stderr.contains(message), "{}", run.stderr);
    }
}
