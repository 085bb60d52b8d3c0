//! Published packages. Theirs is one problem: add up N numbers. Its programs are in C, which builds
//! and starts quickly.

mod building;
mod collections;
mod full_size;
mod kattis;
mod kattis_format;
mod own_reference;
mod testcase_ac;

use serde_json::Value;

use crate::folder::Folder;

/// A program that reads the input, and then does this with `n`, `a` and `sum`.
fn solution(ending: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int main(void) {{ int n, a[5000], sum = 0; scanf(\"%d\", &n);\n\
         for (int i = 0; i < n; i++) {{ scanf(\"%d\", a + i); sum += a[i]; }}\n{ending}; }}\n"
    )
}

fn printing(expression: &str) -> String {
    solution(&format!("printf(\"%d\\n\", {expression})"))
}

/// Takes 2 ≤ N ≤ 5000 and −99 ≤ A ≤ 99, with exact white space.
fn validator(yes: i32) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         void refuse(void) {{ fputs(\"out of form\\n\", stderr); exit(43); }}\n\
         int number(int least, int most, int end) {{ int first = getchar(), x; ungetc(first, stdin);\n\
         if (first <= ' ' || scanf(\"%d\", &x) != 1 || x < least || x > most || getchar() != end)\n\
         refuse(); return x; }}\n\
         int main(void) {{ int n = number(2, 5000, '\\n');\n\
         while (n--) number(-99, 99, n ? ' ' : '\\n');\n\
         if (getchar() != EOF) refuse(); return {yes}; }}\n"
    )
}

/// There are twenty inputs, each of 5 to 9 numbers from −99 to 0.
const GENERATOR: &str = "#include <stdio.h>\n#include <stdlib.h>\n\
    int main(int count, char **words) { int seed = atoi(words[1]) % 20, n = 5 + seed % 5;\n\
    printf(\"%d\\n\", n);\n\
    while (n--) printf(\"%d%c\", -((seed * 13 + n * 29) % 100), n ? ' ' : '\\n'); }\n";

const METADATA: &str = "title: \"합\"\ntimeLimitMs: 1000\nmemoryLimitMb: 64\n";

impl Folder {
    /// `right.c`, and a `main.c` that is wrong on a negative sum.
    fn of_learner() -> Self {
        Self::with(&[("right.c", &printing("sum")), ("main.c", &printing("abs(sum)"))])
    }

    fn add_testcase_ac(&self, path: &str) -> &Self {
        self.write(&format!("{path}/metadata.yaml"), METADATA);
        self.write(&format!("{path}/correct.c"), printing("sum"));
        self.write(&format!("{path}/generator_small.c"), GENERATOR);
        self.write(&format!("{path}/validator.c"), validator(0));
        self.write(&format!("{path}/sample_1.in"), "2\n3 4\n");
        self.write(&format!("{path}/sample_1.out"), "7\n");
        self
    }

    /// The budget lets shrinking end by itself, even where programs are slow to start.
    #[track_caller]
    fn assert_shrinks(&self, words: &str) -> Value {
        let report = self.report(&format!("{words} --budget 300"));
        assert_eq!(report["counterexample"]["input"], "2\n0 -1\n", "{report:#}");
        report
    }

    fn remove(&self, name: &str) {
        let path = self.0.path().join(name);
        if path.is_dir() { std::fs::remove_dir_all(path) } else { std::fs::remove_file(path) }
            .unwrap();
    }
}

#[track_caller]
fn assert_warned(report: &Value, verdict: &str, part: &str) {
    let is_warned = report["warnings"].to_string().contains(part);
    assert!(report["verdict"] == verdict && is_warned, "{report:#}");
}
