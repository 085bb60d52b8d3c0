//! Right answers, from the jury's files or from a reference solution. A reference counts only once
//! it has given the known answers: a package's older programs may not build or run as they did.

use std::num::IntErrorKind::{NegOverflow, PosOverflow};
use std::sync::OnceLock;
use std::time::Duration;

use floodline_base::building::Role;
use floodline_base::program::Program;
use floodline_base::text::unescaped;
use floodline_base::words::{Text, say};
use floodline_base::{Failure, Host, Result, lock};
use floodline_problem::planning::SMALL_FILE_BYTES;
use floodline_problem::{
    Answer, Answered, Authority, Care, Checker, Dropped, Facts, Format, Function, Origin, Reader,
    Solver, Trouble,
};
use itertools::Itertools;

use super::{Contents, External, FixedTest, Helper, HelperSource};

/// Of a jury's many answers, a reference must give this many of the smallest, and all for small inputs.
const JURYS_ANSWERS_CHECKED: usize = 8;
/// A reference is asked this often before anyone is blamed, or for this long if it is slow.
const TIMES_ASKED: usize = 16;
const ASKING_TIME: Duration = Duration::from_millis(1100);
/// A jury may have a dozen programs. This many are asked whether they agree on a counterexample.
const JURYS_PROGRAMS_ASKED: usize = 4;

pub struct References {
    /// Each, and whether it counts.
    all: Vec<(Helper, OnceLock<Result<()>>)>,
    prepared: OnceLock<Result<()>>,
}

impl References {
    pub fn new(mut sources: Vec<HelperSource>, facts: &Facts, function: Option<&Function>) -> Self {
        // Shrinking runs one thousands of times. C++ is quick, and the tools need its compiler anyway.
        const BY_SPEED: [&str; 6] = ["cpp", "c", "rust", "go", "java", "kotlin"];
        let rank = |language| BY_SPEED.iter().take_while(|&&it| Some(it) != language).count();
        sources.sort_by_key(|source| rank(source.language));
        let reference = |source| {
            Helper::new(source, Role::Reference, &facts.limits, facts.site, function.cloned())
        };
        let all = sources.into_iter().map(|source| (reference(source), OnceLock::new())).collect();
        Self { all, prepared: OnceLock::new() }
    }
}

impl External {
    /// The first that counts, or else what is wrong with the very first.
    pub(super) fn reference(&self) -> Result<&Helper> {
        let mut all = (0..self.references.all.len()).map(|at| self.checked(at));
        let absent = || {
            Err(Failure::new(say!(
                "the problem has no reference solution in a language that Floodline runs",
                "이 문제에는 Floodline이 실행할 수 있는 기준 풀이가 없습니다"
            ))
            .help(say!(
                "--reference FILE names a right program of your own; a slow one is fine",
                "맞는 프로그램을 --reference FILE로 지정하세요. 느린 풀이도 괜찮습니다"
            )))
        };
        all.next().unwrap_or_else(absent).or_else(|failure| all.find_map(Result::ok).ok_or(failure))
    }

    fn checked(&self, at: usize) -> Result<&Helper> {
        let (helper, outcome) = &self.references.all[at];
        outcome.get_or_init(|| self.vet(helper)).clone().map(|()| helper)
    }

    fn vet(&self, reference: &Helper) -> Result<()> {
        if reference.harness()?.is_stray_function() && self.description.is_some() {
            return Err(lacks_a_call());
        }
        let Contents { fixed, has_jurys_data, .. } = &self.contents;
        let is_checked = |(at, test): &(usize, &FixedTest)| {
            !has_jurys_data
                || *at < JURYS_ANSWERS_CHECKED
                || test.input.bytes <= SMALL_FILE_BYTES as u64
        };
        let answered = fixed.iter().filter(|test| test.answer.is_some() && test.is_judged);
        answered
            .enumerate()
            .filter(is_checked)
            .try_for_each(|(_, test)| self.check_on(reference, test))
    }

    fn check_on(&self, reference: &Helper, test: &FixedTest) -> Result<()> {
        let Some((file, right)) = test.answer.as_ref().zip(self.answer_of(test)?) else {
            return Ok(());
        };
        let input = self.input_of(test)?;
        let printed = match reference.answer(&input, Care::Exact)? {
            Err(Dropped { trouble: Trouble::TooHeavy, .. }) if self.description.is_none() => {
                return Ok(());
            }
            answer => answer.map_err(|it| Failure::from(it).within(&on(test)))?.output,
        };
        match self.is_wrong(&input, &right, &printed)? {
            true => Err(differs_from_file(reference, &printed, &file.name, &right)),
            false => Ok(()),
        }
    }

    /// Before parts of an input are judged by the reference, that must be right on the whole.
    pub(super) fn require_reference_for(&self, input: &str) -> Result<()> {
        if self.authority == Authority::Nobody {
            return Ok(());
        }
        let reference = self.reference()?;
        self.tests_with(input)?.into_iter().try_for_each(|test| self.check_on(reference, test))
    }

    /// An answer can show that its input breaks a promise.
    fn if_it_fits(&self, answer: Answer) -> Answered {
        if self.site.has_a_test_box && !self.comparison.null_is_empty && &*answer.output == "null\n"
        {
            let cause =
                say!("the reference returned nothing", "기준 풀이가 아무것도 반환하지 않았습니다");
            return Err(Dropped { cause, trouble: Trouble::Failed });
        }
        let Some(bits) = self.contents.answer_bits else { return Ok(answer) };
        let is_too_wide = |token: &str| match token.parse::<i128>() {
            Ok(number) => !(-1 << (bits - 1)..1 << (bits - 1)).contains(&number),
            Err(error) => matches!(error.kind(), PosOverflow | NegOverflow),
        };
        if !answer.output.split([' ', '\n', '[', ',', ']']).any(is_too_wide) {
            return Ok(answer);
        }
        let cause = say!("its answer does not fit {bits} bits", "답이 {bits}비트를 넘습니다");
        Err(Dropped { cause, trouble: Trouble::Refused })
    }

    fn is_wrong(&self, input: &str, expected: &str, output: &str) -> Result<bool> {
        Ok(self.check(input, expected, &unescaped(output), Care::Exact)?.fault().is_some())
    }

    fn answer_on_file(&self, input: &str) -> Result<Option<Answer>> {
        let test = self.tests_with(input)?.into_iter().find(|test| test.answer.is_some());
        let text = test.map(|test| self.answer_of(test)).transpose()?.flatten();
        Ok(text.map(|text| Answer { output: text.into(), origin: Origin::File }))
    }

    /// One that answers at random may agree with itself a few times.
    fn require_steady(
        &self,
        reference: &Helper,
        input: &str,
        expected: &str,
        host: &dyn Host,
    ) -> Result<()> {
        // A seed from the clock changes only once a second.
        let source = reference.harness()?.program.source();
        let is_seeded =
            source.is_some_and(|it| it.text.contains("rand") && it.text.contains("time("));
        let deadline = host.now() + ASKING_TIME;
        let has_changed = || match reference.answer(input, Care::Exact)? {
            Ok(again) => self.is_wrong(input, expected, &again.output),
            Err(dropped) => Ok(dropped.trouble == Trouble::Failed),
        };
        let stop = host.first_match(if is_seeded { usize::MAX } else { TIMES_ASKED }, |turn| {
            let is_late = turn > 1 && host.now() > deadline;
            if is_late {
                Some(Ok(false))
            } else {
                Some(has_changed()).filter(|it| !matches!(it, Ok(false)))
            }
        });
        match stop.map_or(Ok(false), |(_, has_changed)| has_changed)? {
            true => Err(changed_its_mind(&reference.name, input)),
            false => Ok(()),
        }
    }

    /// A user's own validator must agree with their own inputs.
    fn check_fixed_inputs(&self) -> Result<()> {
        self.contents.fixed.iter().filter(|_| self.description.is_some()).try_for_each(|test| {
            let refusal = self.refusal(&self.input_of(test)?, Care::Exact)?;
            refusal.map_or(Ok(()), |refusal| Err(Failure::new(refusal).within(&on(test))))
        })
    }
}

impl Solver for External {
    fn output(&self, reader: &mut Reader<'_>) -> Result<String> {
        let input = self.tidied(reader)?;
        let answer = match self.answer_on_file(&input)? {
            Some(answer) => answer,
            None => self.reference()?.answer(&input, Care::Exact)??,
        };
        Ok(answer.output.to_string())
    }

    fn answer(&self, input: &str, care: Care) -> Result<Answered> {
        let (on_file, is_jurys) = (self.answer_on_file(input)?, self.contents.has_jurys_data);
        let needs_validating = !is_jurys || self.tests_with(input)?.is_empty();
        if needs_validating && let Some(cause) = self.refusal(input, care)? {
            return Ok(Err(Dropped { cause, trouble: Trouble::Refused }));
        }
        if let Some(answer) = on_file {
            return Ok(Ok(answer));
        }
        match self.reference() {
            _ if self.authority == Authority::Nobody => Ok(Ok(Answer::unknown())),
            Err(failure) if is_jurys => {
                Ok(Err(Dropped { cause: failure.message().clone(), trouble: Trouble::Failed }))
            }
            reference => Ok(reference?.answer(input, care)?.and_then(|it| self.if_it_fits(it))),
        }
    }

    /// With the jury's answers, no reference is needed until there is something to shrink.
    fn prepare(&self, host: &dyn Host, progress: &(dyn Fn(Text) + Sync)) -> Result<()> {
        let prepare = || {
            let Contents { validators, checkers, generators, single_generators, .. } =
                &self.contents;
            let reference = self.references.all.first().filter(|_| !self.contents.has_jurys_data);
            // The tools may wait for one header, so the reference does not queue behind them.
            let helpers: Vec<_> = itertools::chain!(
                reference.map(|(helper, _)| helper),
                validators.programs.iter().map(|it| &it.helper),
                checkers.iter().map(|it| &it.helper),
                generators,
                single_generators,
            )
            .collect();
            let built = Helper::build_all(&helpers, host, progress);
            // Another reference may stand in for one that does not build.
            let spared = if validators.may_be_broken { validators.programs.len() } else { 0 };
            let needed = built.into_iter().skip(usize::from(reference.is_some()) + spared);
            needed.collect::<Result<()>>()?;
            self.check_fixed_inputs()?;
            let is_needed = match self.authority {
                Authority::Published => !self.contents.has_jurys_data,
                authority => authority == Authority::User,
            };
            if is_needed { self.reference().map(drop) } else { Ok(()) }
        };
        *lock(&self.focus) = None;
        self.references.prepared.get_or_init(prepare).clone()
    }

    fn reference_program(&self) -> Option<&dyn Program> {
        Some(&*self.reference().ok()?.harness().ok()?.program)
    }

    fn focus_on(&self, input: &str) {
        let tests = self.tests_with(input).unwrap_or_default();
        *lock(&self.focus) = tests.iter().map(|test| &test.flags).all_equal_value().ok().cloned();
    }

    /// The one that gave the answer is asked again too: one with a fault may change its mind.
    fn confirm(&self, input: &str, answer: &Answer, host: &dyn Host) -> Result<()> {
        let Origin::Reference { name: first, .. } = &answer.origin else { return Ok(()) };
        let ask = |at: usize| {
            let Ok(other) = self.checked(at) else { return Ok(()) };
            if other.name == *first {
                return self.require_steady(other, input, &answer.output, host);
            }
            match other.answer(input, Care::Exact)? {
                Ok(Answer { output, .. }) if self.is_wrong(input, &answer.output, &output)? => {
                    Err(disagreement(input, [(first, &answer.output), (&other.name, &output)]))
                }
                _ => Ok(()),
            }
        };
        let most = if self.contents.has_jurys_data { JURYS_PROGRAMS_ASKED } else { usize::MAX };
        host.map_all(self.references.all.len().min(most), ask).into_iter().collect()
    }
}

fn on(test: &FixedTest) -> Text {
    let path = &test.input.name;
    say!("on {path}", "{path} 입력에서")
}

/// The start of an input or an output, on one line of a message.
fn start_of(text: &str) -> String {
    let line: String = text.trim_end().replace('\n', " / ").chars().take(81).collect();
    if line.chars().count() > 80 { line + "…" } else { line }
}

fn lacks_a_call() -> Failure {
    Failure::new(say!(
        "the reference is a function, but the description has no `call`",
        "기준 풀이는 함수인데, 문제 기술에 `call`이 없습니다"
    ))
    .help(say!(
        "add a line such as: call = \"solution(N, A)\"",
        "call = \"solution(N, A)\" 같은 줄을 넣으세요"
    ))
}

fn differs_from_file(reference: &Helper, printed: &str, file: &str, right: &str) -> Failure {
    let (source, [right, printed]) = (&reference.name, [right, printed].map(start_of));
    Failure::new(say!(
        "{source} does not give the output in {file}\nthe file has: {right}\nit printed:   \
         {printed}",
        "{source}의 출력이 {file} 파일과 다릅니다\n파일: {right}\n출력: {printed}"
    ))
    .help(several_answers())
}

fn changed_its_mind(source: &str, input: &str) -> Failure {
    let input = start_of(input);
    Failure::new(say!(
        "{source} gave two different outputs for one input, so nobody can be judged by it: {input}",
        "{source}의 출력이 같은 입력에서 실행할 때마다 달라, 채점 기준으로 쓸 수 없습니다: {input}"
    ))
    .help(several_answers())
}

/// Each pair is a reference and its output.
fn disagreement(input: &str, [(first, expected), (other, output)]: [(&str, &str); 2]) -> Failure {
    let [input, expected, output] = [input, expected, output].map(start_of);
    let remove_one = say!(
        "remove the one that is wrong, or try another --seed",
        "틀린 쪽을 지우거나 --seed를 바꿔 보세요"
    );
    Failure::new(say!(
        "the package's references disagree on an input, so nobody is blamed\n\
         input: {input}\n{first}: {expected}\n{other}: {output}",
        "패키지의 기준 풀이끼리 답이 달라 판정하지 않습니다\n\
         입력: {input}\n{first}: {expected}\n{other}: {output}"
    ))
    .help(Text::join(&[remove_one, several_answers()], "; "))
}

fn several_answers() -> Text {
    say!(
        "if several outputs are right, the folder needs a checker",
        "정답이 여러 가지인 문제라면 폴더에 checker가 있어야 합니다"
    )
}
