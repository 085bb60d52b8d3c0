//! The wrong rules that learners follow in `hedgehog`.

use crate::catalog::Mistake;
use crate::problems::kin::common;
use crate::problems::kin::escape::Rule;
use crate::words::words;

pub const ALL: &[Mistake<Rule>] = &[
    Mistake {
        name: "hedgehog-before-water",
        rule: Rule::PersonBeforeFire,
        what: words(
            "The hedgehog moves before the water, and so enters a cell in the minute that it \
             floods.",
            "고슴도치가 물보다 먼저 움직여서, 같은 분에 물이 차는 칸으로 들어갑니다.",
        ),
        advice: words(
            "The water wins a tie. Put all the water in the queue before the hedgehog.",
            "동시에 도착하면 물이 이깁니다. 큐에 물을 모두 넣은 다음 고슴도치를 넣으세요.",
        ),
    },
    Mistake {
        name: "water-enters-the-den",
        rule: Rule::DenBurns,
        what: words("The water floods the den.", "물이 굴에도 찹니다."),
        advice: words(
            "For the water, the den is a rock. Only the hedgehog may enter it.",
            "물에게 굴은 돌과 같습니다. 굴에는 고슴도치만 들어갈 수 있습니다.",
        ),
    },
    Mistake {
        name: "one-water-only",
        rule: Rule::OneFireOnly,
        what: words(
            "Only the last water that was read spreads.",
            "마지막으로 읽은 물 하나만 퍼집니다.",
        ),
        advice: words(
            "A map may have any number of flooded cells, or none. Put each one in the queue as \
             you read it.",
            "물이 찬 칸은 여러 개일 수도, 없을 수도 있습니다. 읽는 대로 모두 큐에 넣으세요.",
        ),
    },
    Mistake {
        name: "dry-cell-barred",
        rule: Rule::UnburntBarred,
        what: words(
            "A cell that the water never reaches keeps a time of 0 or -1, and so counts as \
             flooded already.",
            "물이 끝내 닿지 않는 칸의 시각이 0이나 -1로 남아, 이미 물이 찬 칸으로 취급됩니다.",
        ),
        advice: words(
            "There may be no water at all, or only behind rocks. Start the water's times at \
             infinity.",
            "물이 아예 없거나 돌 너머에만 있을 수도 있습니다. 물의 도착 시각은 무한대로 \
             초기화하세요.",
        ),
    },
    common::stack_for_queue(Rule::StackForQueue),
    Mistake {
        name: "cactus",
        rule: Rule::Misspelt("CACTUS"),
        what: words("The word is printed as CACTUS.", "CACTUS라고 출력합니다."),
        advice: words(
            "Copy the word from the statement: it is KAKTUS, with two Ks.",
            "문제에 적힌 대로 쓰세요. K가 두 번 들어간 KAKTUS입니다.",
        ),
    },
];
