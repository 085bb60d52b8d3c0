//! The wrong rules that learners follow in `lab-walls`.

use super::story::Rule;
use crate::catalog::Mistake;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "later-columns-only",
        rule: Rule::LaterColumnsOnly,
        what: words(
            "The loop for the next wall starts every row at the last wall's column, so a wall \
             down and to the left is never tried.",
            "다음 벽을 고르는 반복문이 모든 행을 앞 벽의 열부터 시작해서, 왼쪽 아래의 칸은 \
             시도하지 않습니다.",
        ),
        advice: words(
            "List the empty cells first, and choose three indices i < j < k in that list.",
            "빈칸을 먼저 목록으로 만들고, 그 목록에서 i < j < k인 번호 세 개를 고르세요.",
        ),
    },
    Mistake {
        name: "one-virus-only",
        rule: Rule::OneVirusOnly,
        what: words(
            "Only the last virus that was read spreads.",
            "마지막으로 읽은 바이러스 하나만 퍼집니다.",
        ),
        advice: words(
            "Put every virus in the queue before each search.",
            "탐색할 때마다 모든 바이러스를 큐에 넣으세요.",
        ),
    },
    Mistake {
        name: "wall-on-a-virus",
        rule: Rule::WallOnVirus,
        what: words("A wall may be built on a virus.", "바이러스가 있는 칸에도 벽을 세웁니다."),
        advice: words(
            "Test for a cell that is 0, and not for one that is not 1.",
            "1이 아닌 칸이 아니라 0인 칸인지 검사하세요.",
        ),
    },
    Mistake {
        name: "new-walls-counted",
        rule: Rule::NewWallsCounted,
        what: words(
            "The three new walls are counted as clean cells.",
            "새로 세운 벽 세 칸을 안전한 칸으로 셉니다.",
        ),
        advice: words(
            "They are no longer empty. If you subtract the infected cells from the empty ones, \
             subtract 3 more.",
            "벽을 세운 칸은 이제 빈칸이 아닙니다. 빈칸 수에서 감염된 칸을 뺀다면 3을 더 빼세요.",
        ),
    },
    Mistake {
        name: "map-not-restored",
        rule: Rule::FirstChoiceOnly,
        what: words(
            "The viruses spread on the map itself, so after the first choice nothing is left to \
             save.",
            "원본 지도에 바이러스를 퍼뜨려서, 첫 선택 뒤에는 지킬 칸이 남지 않습니다.",
        ),
        advice: words(
            "Spread on a copy. In Python, grid[:] and copy() share the rows: copy each row.",
            "복사본에 퍼뜨리세요. Python의 grid[:]와 copy()는 행을 공유하므로 행마다 복사해야 \
             합니다.",
        ),
    },
];
