//! The page's own words.

use floodline_base::words::{Locale, words};

pub struct Labels {
    pub language: &'static str,
    pub play: &'static str,
    pub pause: &'static str,
    pub first: &'static str,
    pub back: &'static str,
    pub forward: &'static str,
    pub last: &'static str,
    pub step: &'static str,
    pub speed: &'static str,
    pub zoom: &'static str,
    pub zoom_in: &'static str,
    pub zoom_out: &'static str,
    pub fit: &'static str,
    pub pan: &'static str,
    pub theme: &'static str,
    pub case: &'static str,
    pub previous_case: &'static str,
    pub next_case: &'static str,
    pub click_first: &'static str,
    pub show: &'static str,
    pub copy: &'static str,
    pub copied: &'static str,
}

pub fn labels(locale: Locale) -> Labels {
    let word = |en, ko| words(en, ko).get(locale);
    Labels {
        language: word("en", "ko"),
        play: word("play", "재생"),
        pause: word("pause", "일시 정지"),
        first: word("first step", "처음으로"),
        back: word("step back", "한 단계 뒤로"),
        forward: word("step forward", "한 단계 앞으로"),
        last: word("last step", "끝으로"),
        step: word("step", "단계"),
        speed: word("speed", "속도"),
        zoom: word("zoom", "확대·축소"),
        zoom_in: word("zoom in", "확대"),
        zoom_out: word("zoom out", "축소"),
        fit: word("whole board", "전체 보기"),
        pan: word("pan", "이동"),
        theme: word("light or dark", "밝게·어둡게"),
        case: word("case", "케이스"),
        previous_case: word("previous case", "이전 케이스"),
        next_case: word("next case", "다음 케이스"),
        click_first: word("After a click on the replay:", "재생 화면을 누른 뒤:"),
        show: word("Show", "보기"),
        copy: word("Copy", "복사"),
        copied: word("Copied", "복사됨"),
    }
}
