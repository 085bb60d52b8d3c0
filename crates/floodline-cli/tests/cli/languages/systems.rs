//! Programs that are written for the site, on systems that are not the site's.

use super::programs::{JAVA, NODE, hooked};
use super::{Desk, has};

#[test]
fn node_reads_the_input_by_each_of_the_sites_names() {
    const USUAL: &str = "fs.readFileSync('/dev/stdin', 'utf8')";
    let ways = [
        "fs.readFileSync('./dev/stdin').toString()",
        "fs.readFileSync('dev/stdin', { encoding: 'utf8' })",
        "fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : __dirname + '/a.txt', 'utf8')",
        "fs.readFileSync(fs.existsSync('./dev/stdin') ? 0 : 'a.txt', 'utf8')",
        "(fs.readFileSync('/dev/stdin'), fs.readFileSync('/dev/stdin', 'utf8'))",
    ];
    let source = hooked(NODE, "");
    let streamed = format!(
        "let text = '';\nrequire('fs').createReadStream('./dev/stdin', 'utf8')\n\
         .on('data', part => text += part).on('end', () => {{ {} }});",
        source.replace(USUAL, "text")
    );
    let by_lines = format!(
        "let text = '';\nrequire('readline').createInterface({{ input: process.stdin }})\n\
         .on('line', line => text += line + ' ').on('close', () => {{ {} }});",
        source.replace(USUAL, "text")
    );
    assert!(source.contains(USUAL));
    if has("node") {
        for source in
            ways.map(|way| source.replace(USUAL, way)).into_iter().chain([streamed, by_lines])
        {
            let report = Desk::new("a.js", source).judge(&["--sample"]);
            assert_eq!(report.is("accepted").0["warnings"], serde_json::json!([]));
        }
    }
}

#[test]
fn endless_recursion_in_node_is_named() {
    if has("node") {
        let source = hooked(NODE, "(function down() { down(); })();");
        Desk::new("a.js", source)
            .judge(&["--sample"])
            .is("runtime_error")
            .says("The stack ran out");
    }
}

#[test]
fn korean_in_a_java_exception_stays_korean() {
    if has("java") {
        let source = hooked(JAVA, "if (n == 0) throw new IllegalStateException(\"소가 없다\");");
        Desk::new("Main.java", source).judge(&["--sample"]).is("runtime_error").says("소가 없다");
    }
}

#[cfg(windows)]
mod windows {
    use std::fs;

    use super::super::programs::{C, PYTHON};
    use super::*;

    #[test]
    fn scanf_s_passes_with_a_warning() {
        if has("c") {
            let source = hooked(C, "").replace("scanf(", "scanf_s(");
            Desk::new("a.c", source).judge(&["--sample"]).is("accepted").says("Use scanf;");
        }
    }

    /// As pyenv-win's shims do, it has `call` expand the arguments a second time.
    #[test]
    fn python_is_found_behind_a_batch_file() {
        if has("python") {
            let (desk, shims) =
                (Desk::new("a.py", hooked(PYTHON, "")), tempfile::tempdir().unwrap());
            let shim = "@echo off\r\nset PATH=%REAL_PATH%\r\ncall python %*\r\n";
            fs::write(shims.path().join("python.bat"), shim).unwrap();
            let mut command = desk.command();
            command.env("REAL_PATH", std::env::var_os("PATH").unwrap()).env("PATH", shims.path());
            desk.report(command.args(["a.py", "--sample"])).is("accepted");
        }
    }
}
