//! A lesson: the usual method with the heart of its code, its cost, its traps and a faster idea.

use floodline_base::Result;
use floodline_base::words::counted;
use floodline_problem::{Mistake, Problem};
use itertools::Itertools;

use super::CODE_INDENT;
use crate::terminal::table;
use crate::words::{locale, localised, shown};

/// A larger input or output of a trap is cut to this.
const MOST_LINES: usize = 14;
const MOST_COLUMNS: usize = 30;

/// As a page. The code ends its first part, and the traps follow the second.
pub fn page(problem: &Problem) -> Result<String> {
    let (teaching, name) = (problem.taught()?, &problem.facts.name);
    let [method, cost, faster] = teaching.lesson_parts(locale());
    let heart = indented(shown(&teaching.heart).lines());
    let languages = teaching.solutions.iter().map(|it| it.language).join(", ");
    let code = localised!(
        "\nThe heart of it, in Python:\n\n{heart}\n\
         `floodline show {name} --solution LANGUAGE` prints the whole program: {languages}.\n",
        "\n핵심만 Python으로 보면 이렇습니다.\n\n{heart}\n\
         전체 코드는 `floodline show {name} --solution 언어`로 봅니다 ({languages}).\n"
    );
    let traps: String = teaching.mistakes.iter().map(|it| trap(problem, it)).try_collect()?;
    let (slow, runaway) = (shown(&teaching.too_slow), shown(&teaching.runaway));
    let traps = localised!(
        "\n# Traps\n{traps}- Too slow? {slow}\n- Even on a small input? {runaway}\n",
        "\n# 함정\n{traps}- 시간 초과라면: {slow}\n- 작은 입력에서도 그렇다면: {runaway}\n"
    );
    Ok([method, &code, cost, &traps, faster].concat())
}

fn trap(problem: &Problem, mistake: &Mistake) -> Result<String> {
    let Mistake { name, what, advice, input, prints, .. } = mistake;
    let columns = [&**input, &problem.answers.expected(input)?, prints].map(cut);
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let titles =
        [localised!("Input", "입력"), localised!("Right", "정답"), localised!("Wrong", "오답")];
    let row =
        |at: usize| columns.each_ref().map(|lines| lines.get(at).cloned().unwrap_or_default());
    let rows = [titles].into_iter().chain((0..height).map(row));
    let rows = rows.map(|row| row.map(|field| field + "  ")).collect_vec();
    let example = indented(table(&rows).iter().map(String::as_str));
    Ok(format!("- {} {} ({name})\n\n{example}\n", shown(what), shown(advice)))
}

fn cut(text: &str) -> Vec<String> {
    let (count, is_wide) = (text.lines().count(), text.lines().any(|it| it.len() > MOST_COLUMNS));
    if count == 0 {
        return vec![localised!("(nothing)", "(출력 없음)")];
    }
    let kept = if count > MOST_LINES || is_wide { 4 } else { count };
    let line = |line: &str| match line.get(..MOST_COLUMNS - 3) {
        Some(start) if line.len() > MOST_COLUMNS => format!("{start}..."),
        _ => line.to_owned(),
    };
    let (left_out, mut lines) =
        (count.saturating_sub(kept), text.lines().take(kept).map(line).collect_vec());
    let more = counted(left_out, "more line");
    lines.extend((left_out > 0).then(|| localised!("({more})", "({left_out}줄 더)")));
    lines
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| [CODE_INDENT, line, "\n"]).collect()
}
