//! Every model of every mistake is exposed, told from the others, and located.

use crate::catalogue::all;
use crate::diagnosis::{Observation, diagnose};
use crate::input::{Input, Purpose, plan};
use crate::output::Output;
use crate::problem::{Mistake, Model, Outcome, Prediction, Problem};
use crate::text::Text;

/// The small cases of a suite, with their answers.
fn cases(problem: &Problem, seed: u64) -> Vec<(Input, Output)> {
    let designed = problem.rules.designed_cases(problem.schema(), seed).unwrap();
    let mut inputs: Vec<Input> = designed.into_iter().map(|(_, input)| input).collect();
    let own = problem.sheet.cases.iter();
    inputs.extend(own.map(|file| problem.read_input(file.text.as_bytes()).unwrap()));
    let small =
        plan(problem.schema(), seed).into_iter().filter(|own| own.purpose == Purpose::Small);
    inputs.extend(small.filter_map(|own| problem.generate(&own.recipe, 6).unwrap()));
    inputs.retain(|input| input.measure().cells <= 400 && input.measure().records <= 100);
    inputs.into_iter().map(|input| (input.clone(), problem.rules.answer(&input).unwrap())).collect()
}

fn observe<'a>(
    cases: &'a [(Input, Output)],
    program: impl Fn(&Input, &Output) -> Outcome,
) -> Vec<Observation<'a>> {
    let run =
        |(input, answer): &'a _| Observation { input, answer, outcome: program(input, answer) };
    cases.iter().map(run).collect()
}

/// What a program does that is like a model.
fn act(problem: &Problem, model: Model, input: &Input, answer: &Output) -> Outcome {
    match problem.rules.predict(model, input, answer).unwrap() {
        Prediction::Exactly(outcome) => outcome,
        Prediction::Between(low, _) => Outcome::of_output(&Output::of(low), answer),
        _ => Outcome::Crash,
    }
}

#[test]
fn every_model_is_named_and_shows_on_an_input_to_work_by_hand() {
    for problem in all() {
        let (rules, mistakes) = (&*problem.rules, problem.rules.mistakes());
        for seed in [1, 2] {
            let cases = cases(&problem, seed);
            for model in Mistake::models(&mistakes) {
                let id = &mistakes[model.mistake].id;
                let name = format!("{}: {id} {}, seed {seed}", problem.id(), model.variant);
                let runs = observe(&cases, |input, answer| act(&problem, model, input, answer));
                let diagnosis = diagnose(rules, &runs).unwrap().expect(&name);
                assert_eq!(diagnosis.mistake.id, *id, "{name}");

                let mut shown = 0;
                for run in
                    runs.iter().filter(|run| !run.is_right() && run.input.measure().cells <= 36)
                {
                    let forecast = diagnosis.forecast(rules, run.input, run.answer).unwrap();
                    if forecast.expects_failure()
                        && let Some(model) = forecast.model_for(&run.outcome, run.answer)
                    {
                        let place = rules.locate(model, run.input).unwrap_or_default();
                        let is_marked = place.marked.is_some_and(|(_, cells)| !cells.is_empty());
                        assert!(
                            is_marked && place.caption != Text::default(),
                            "{name}: {:?}",
                            run.input
                        );
                        shown += 1;
                    }
                }
                assert!(shown > 0, "{name}");
            }
        }
    }
}

#[test]
fn other_faults_get_no_name() {
    let faults: [fn(i64) -> Option<i64>; 9] = [
        Some,
        |_| None,
        |_| Some(0),
        |_| Some(1),
        |_| Some(-1),
        |right| Some(right + 2),
        |right| Some(2 * right),
        |right| Some(right % 4),
        |right| Some(right).filter(|right| right % 3 != 0),
    ];
    for problem in all() {
        let cases = cases(&problem, 1);
        for (index, fault) in faults.iter().enumerate() {
            let runs = observe(&cases, |_, answer| {
                let words =
                    answer.as_str().split_whitespace().map(|word| fault(word.parse().ok()?));
                let printed = words.collect::<Option<Vec<i64>>>().map(Output::lines);
                printed.map_or(Outcome::Crash, |output| Outcome::of_output(&output, answer))
            });
            let named = diagnose(&*problem.rules, &runs).unwrap().map(|found| found.mistake.id);
            assert_eq!(named, None, "{} with fault {index}", problem.id());
        }
    }
}
