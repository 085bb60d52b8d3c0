//! Says what was not tested, so that a pass claims no more than it has shown.

use floodline_base::words::{Text, counted, say};
use floodline_problem::{Dropped, Problem};

use crate::stress_test::Tested;

pub fn warnings(problem: &Problem, tested: &Tested) -> Vec<Text> {
    let (heavy, refused): (Vec<_>, Vec<_>) =
        tested.dropped.iter().partition(|dropped| dropped.is_too_heavy);
    let reach = (!heavy.is_empty() || !refused.is_empty()).then(|| reach(tested)).flatten();
    let largest = tested.passed.longest.as_ref().map(|(bytes, _)| *bytes);
    let untried =
        largest.filter(|_| tested.failure.is_none()).and_then(|bytes| problem.tests.untried(bytes));
    let unanswered = unanswered(&refused, problem.facts.layout.is_some());
    let all = [unanswered, too_heavy(&heavy), untried.or(reach), out_of_budget(tested)];
    all.into_iter().flatten().collect()
}

fn unanswered(dropped: &[&Dropped], is_described: bool) -> Option<Text> {
    let (cause, count) = (&dropped.first()?.cause, dropped.len());
    let inputs = counted(count, "input");
    if !is_described {
        return Some(say!(
            "dropped {inputs}; on the first, {cause}",
            "입력 {count}개는 뺐습니다. 첫 번째 원인: {cause}",
            cause
        ));
    }
    Some(say!(
        "dropped {inputs}, so the description may lack a rule; on the first, {cause}",
        "입력 {count}개는 뺐습니다. 문제 기술에 빠진 규칙이 있을 수 있습니다. 첫 번째 원인: \
         {cause}",
        cause
    ))
}

fn too_heavy(dropped: &[&Dropped]) -> Option<Text> {
    let (cause, count) = (&dropped.first()?.cause, dropped.len());
    let inputs = counted(count, "input");
    Some(say!("dropped {inputs}, since {cause}", "입력 {count}개는 뺐습니다: {cause}", cause))
}

/// An input's first lines hold its sizes, as a rule.
fn reach(tested: &Tested) -> Option<Text> {
    let (bytes, start) = tested.passed.longest.as_ref().filter(|_| tested.failure.is_none())?;
    let start: String = start.chars().take(24).collect();
    Some(say!(
        "the tests went up to {bytes} bytes, in an input that starts \"{start}\"",
        "가장 큰 테스트는 \"{start}\"(으)로 시작하는 {bytes}바이트짜리입니다"
    ))
}

fn out_of_budget(tested: &Tested) -> Option<Text> {
    (tested.skipped > 0 && tested.failure.is_none()).then(|| {
        say!(
            "the budget ran out before the largest inputs, which come last",
            "시간 예산이 끝나, 뒤쪽에 있는 큰 입력은 실행하지 못했습니다"
        )
    })
}
