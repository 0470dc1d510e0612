//! Why a program may fare worse at an online judge than it does here.

use gridkata_core::failure::Result;
use gridkata_core::text::{Text, excerpt, printable, text};

use super::examine::Examiner;
use crate::report::{Report, Trial};
use crate::runner::{Job, Run};
use crate::verdict::Verdict;

/// The share of a limit from which another machine might go over it.
const CLOSE: f64 = 0.7;

/// What holds at any judge.
pub fn general(examiner: &Examiner<'_>, report: &Report) -> Result<Vec<Text>> {
    let mut warnings = near_limits(report);
    warnings.extend(input_file(examiner, &report.trials)?);
    Ok(warnings)
}

/// What Baekjoon Online Judge would refuse.
pub fn before_submitting(examiner: &Examiner<'_>, report: &Report) -> Result<Vec<Text>> {
    let mut warnings = examiner.program.caveats();
    warnings.extend(outside_modules(examiner, &report.trials)?);
    if report.verdict == Verdict::Accepted && examiner.suite.problem.sheet.checker.is_none() {
        warnings.extend(report.trials.iter().find_map(spacing));
    }
    Ok(warnings)
}

/// Whether another machine might go over the time limit, where this one kept within it.
pub fn is_close_in_time(report: &Report) -> bool {
    report.verdict == Verdict::Accepted && share_of_time(report) >= CLOSE
}

fn share_of_time(report: &Report) -> f64 {
    report.time().div_duration_f64(report.limits.time)
}

fn near_limits(report: &Report) -> Vec<Text> {
    let mut warnings = Vec::new();
    if report.verdict == Verdict::Accepted {
        let time = share_of_time(report);
        let memory = report.peak_bytes() as f64 / (report.limits.megabytes << 20) as f64;
        for (share, what) in
            [(time, text!("time", "실행 시간")), (memory, text!("memory", "메모리 사용량"))]
        {
            let percent = (100.0 * share).round();
            warnings.extend((share >= CLOSE).then(|| text!(
                "The {what} is close to the limit ({percent}%), and may go over it on another machine.",
                "{what}이 제한에 가깝습니다({percent}%). 다른 컴퓨터에서는 넘을 수도 있습니다."; what
            )));
        }
    } else if let Some(failure) = &report.counterexample
        && failure.trial.run.is_just_too_slow(report.limits)
    {
        let percent = (100.0 * failure.trial.run.time.div_duration_f64(report.limits.time)).ceil();
        warnings.push(text!(
            "The time is close to the limit ({percent}% in the best of several runs), and may stay under it on another machine.",
            "실행 시간이 제한에 가깝습니다(여러 번 중 가장 빨랐을 때 제한의 {percent}%). 다른 컴퓨터에서는 통과할 수도 있습니다."
        ));
    }
    warnings
}

fn input_file(examiner: &Examiner<'_>, trials: &[Trial]) -> Result<Option<Text>> {
    let names = examiner.program.input_files();
    if names.is_empty() || !depends_on(examiner, trials, |job| job.offers_input_files = false)? {
        return Ok(None);
    }
    let names = printable(&names.join(", "));
    Ok(Some(text!(
        "The program reads {names}. It was supplied here, but the online judge won't supply it: read standard input.",
        "프로그램이 {names} 파일을 읽습니다. 여기서는 만들어 주었지만 온라인 저지에는 그 파일이 없으므로 표준 입력을 읽어야 합니다."
    )))
}

fn outside_modules(examiner: &Examiner<'_>, trials: &[Trial]) -> Result<Option<Text>> {
    let names = examiner.program.outside_modules();
    if names.is_empty() || !depends_on(examiner, trials, |job| job.offers_outside_modules = false)?
    {
        return Ok(None);
    }
    let names = excerpt(&names.join(", "), 1, 120);
    Ok(Some(text!(
        "The program imports {names}. The online judge has only the standard library.",
        "프로그램이 {names} 모듈을 가져옵니다. 온라인 저지에는 표준 라이브러리만 있습니다."
    )))
}

/// Whether a run that repeats itself goes otherwise when something is taken away.
fn depends_on(
    examiner: &Examiner<'_>,
    trials: &[Trial],
    take_away: fn(&mut Job<'_>),
) -> Result<bool> {
    let ended = || trials.iter().filter(|trial| trial.run.has_ended_well());
    // A program that finds no file may print 0 or 1, and be right by luck.
    let small = ended().filter(|trial| trial.case.is_small());
    let telling = small.max_by_key(|trial| (trial.run.output.len(), &trial.run.output));
    let Some(trial) = telling.or(ended().min_by_key(|trial| trial.run.time)) else {
        return Ok(false);
    };
    let job = Job::new(trial.case.input.text(), examiner.short_limits(std::slice::from_ref(trial)));
    let repeats = |run: Run| run.has_ended_well() && run.output.starts_with(&trial.run.output);
    let mut without = job;
    take_away(&mut without);
    Ok(!repeats(examiner.run(without)?) && repeats(examiner.run(job)?))
}

fn spacing(trial: &Trial) -> Option<Text> {
    let (line, expected, got) = first_other_line(trial.case.answer.as_str(), &trial.run.output)?;
    let [expected, got] = [expected, got].map(|own| excerpt(&printable(own), 1, 30));
    Some(text!(
        "The white space differs from the answer's on line {line}: expected `{expected}`, got `{got}`. The online judge forgives a space at a line's end, but no leading or doubled space, and no extra blank line.",
        "{line}번째 줄의 공백이 정답과 다릅니다. 정답은 `{expected}`, 출력은 `{got}`입니다. 온라인 저지는 줄 끝의 공백은 허용하지만, 줄 앞의 공백이나 겹친 공백, 불필요한 빈 줄은 허용하지 않습니다."
    ))
}

/// Where two texts with the same words part. The ends of lines and of the texts do not count.
fn first_other_line<'a>(answer: &'a str, output: &'a str) -> Option<(usize, &'a str, &'a str)> {
    let [answer, output] = [answer, output].map(|text| text.trim_end().lines().map(str::trim_end));
    let mut pairs = (1..).zip(answer.zip(output));
    pairs.find_map(|(line, (expected, got))| (expected != got).then_some((line, expected, got)))
}
