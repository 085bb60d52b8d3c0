//! Mistakes that are made in more than one kind of problem. Each problem brings its own rule.

use crate::catalog::Mistake;
use crate::words::{Words, words};

/// Why a plain search is too slow.
pub const MARK_EARLY: Words = words(
    "Mark a cell when it enters the queue, not when it leaves, or it enters again and again. In \
     Python use a deque: pop(0) on a list moves every item.",
    "방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요. 그러지 않으면 같은 칸이 거듭 들어갑니다. \
     Python에서는 리스트의 pop(0) 대신 deque를 쓰세요.",
);

pub const fn stack_for_queue<Rule>(rule: Rule) -> Mistake<Rule> {
    Mistake {
        name: "stack-for-queue",
        rule,
        what: words(
            "Cells are taken from the end where they were added, which makes the search depth \
             first.",
            "넣은 쪽 끝에서 칸을 꺼내기 때문에 깊이 우선 탐색이 됩니다.",
        ),
        advice: words(
            "The first visit is the quickest only if the first in is the first out. Use a queue, \
             not a stack or recursion.",
            "먼저 넣은 것을 먼저 꺼내야 첫 방문이 가장 빠른 방문이 됩니다. 스택이나 재귀가 아니라 \
             큐를 쓰세요.",
        ),
    }
}

pub const fn steps_not_cells<Rule>(rule: Rule) -> Mistake<Rule> {
    Mistake {
        name: "steps-not-cells",
        rule,
        what: words("Steps are counted, and not cells.", "칸이 아니라 걸음 수를 셉니다."),
        advice: words(
            "Both ends count, so the first cell starts at 1.",
            "시작 칸과 도착 칸도 세므로 첫 칸을 1로 시작하세요.",
        ),
    }
}

pub const fn diagonals_join<Rule>(rule: Rule) -> Mistake<Rule> {
    Mistake {
        name: "diagonals-join",
        rule,
        what: words(
            "Cells that touch only at a corner are joined.",
            "꼭짓점만 닿은 칸도 이어진 것으로 봅니다.",
        ),
        advice: words(
            "Only up, down, left and right count: four directions, not eight.",
            "상하좌우만 이어집니다. 여덟 방향이 아니라 네 방향입니다.",
        ),
    }
}

pub const fn fill_down_and_right<Rule>(rule: Rule) -> Mistake<Rule> {
    Mistake {
        name: "down-and-right-only",
        rule,
        what: words(
            "A fill goes only down and to the right.",
            "아래쪽과 오른쪽으로만 칠해 나갑니다.",
        ),
        advice: words(
            "The scan starts at the top left, but a patch can bend back, as a U does. Fill in all \
             four directions.",
            "훑는 것은 왼쪽 위부터지만 덩어리는 U자처럼 되돌아 굽을 수 있습니다. 네 방향 모두 \
             칠하세요.",
        ),
    }
}
