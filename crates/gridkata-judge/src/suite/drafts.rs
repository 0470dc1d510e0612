//! Gathers the inputs of a suite, from the problem's files, its rules and its declaration.

use gridkata_core::failure::{Failure, Result};
use gridkata_core::input::{Input, Planned};
use gridkata_core::problem::{Drawn, Problem, Sample, Search, TextFile};
use gridkata_core::rng::Rng;
use gridkata_core::text::{excerpt, text};

use super::case::Origin;
use super::log::Log;
use crate::cancel::Cancel;
use crate::folder::blame;
use crate::parallel::in_order;

/// How often a recipe is drawn again when its input breaks a constraint.
pub const DRAWS: usize = 6;
/// The longest sides of the inputs asked of a problem's own generator, short of the largest.
const GENERATOR_SIDES: [usize; 6] = [3, 4, 5, 6, 10, 25];

/// A case before it has an answer.
pub struct Draft {
    pub name: String,
    pub origin: Origin,
    pub input: Input,
}

pub struct Drafter<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
    /// None if the problem's cases are not searched for.
    pub search: Option<&'a Search>,
    pub cancel: &'a Cancel,
}

impl Drafter<'_> {
    /// The samples, which the rules must get right, and the author's hand-made cases.
    pub fn authored(&self) -> Result<Vec<Draft>> {
        let (sheet, mut drafts) = (&self.problem.sheet, Vec::new());
        for sample in &sheet.samples {
            let (name, input) = (sample.input.stem(), read_own(self.problem, &sample.input)?);
            self.check_sample(sample, &input)?;
            drafts.push(Draft {
                name: format!("sample-{name}"),
                origin: Origin::Sample(name),
                input,
            });
        }
        for file in &sheet.cases {
            let (name, input) = (file.stem(), read_own(self.problem, file)?);
            drafts.push(Draft {
                name: format!("case-{name}"),
                origin: Origin::Authored(name),
                input,
            });
        }
        Ok(drafts)
    }

    fn check_sample(&self, sample: &Sample, input: &Input) -> Result<()> {
        let Problem { sheet, rules } = self.problem;
        let printed = rules.answer(input)?;
        if rules.accepts(input, printed.as_str(), &sample.answer.text)? {
            return Ok(());
        }
        let [name, printed, answer] =
            [&*sample.input.stem(), printed.as_str(), &sample.answer.text]
                .map(|words| excerpt(words, 1, 40));
        let message = text!(
            "this program prints `{printed}` on sample {name}, whose answer is `{answer}`",
            "예제 {name}의 답은 `{answer}`인데 이 프로그램의 출력은 `{printed}`입니다"
        );
        Err(blame(&sheet.reference, message, input.text(), ""))
    }

    pub fn designed(&self) -> Result<Vec<Draft>> {
        let cases = self.problem.rules.designed_cases(self.problem.schema(), self.seed)?;
        let draft = |(name, input)| Draft {
            name: format!("designed-{name}"),
            origin: Origin::Designed,
            input,
        };
        Ok(cases.into_iter().map(draft).collect())
    }

    /// One for each of the problem's worst cases, made only when it is asked for.
    pub fn worst(&self) -> impl Iterator<Item = Result<Draft>> {
        let side = self.problem.schema().largest_tested().0;
        self.problem.rules.worst_cases(self.seed, side).into_iter().enumerate().map(
            |(index, case)| {
                let input = self.problem.read_input(case.text.as_bytes())?;
                Ok(Draft {
                    name: format!("largest-{}", case.name),
                    origin: Origin::Worst(index),
                    input,
                })
            },
        )
    }

    /// The inputs that follow from the declaration, as far as they keep the constraints.
    pub fn planned(&self, plan: &[Planned], log: &mut Log) -> Result<Vec<Draft>> {
        let drawn = in_order(plan, self.cancel, |own| self.problem.draw(&own.recipe, DRAWS))?;
        let mut drafts = Vec::new();
        for (planned, Drawn { input, rejected }) in plan.iter().zip(drawn) {
            log.rejected += rejected;
            log.tried += rejected + usize::from(input.is_some());
            let name = format!("{}-{}", planned.purpose.name(), planned.recipe.shape.name());
            drafts.extend(input.map(|input| Draft {
                name,
                origin: Origin::Planned(*planned),
                input,
            }));
        }
        Ok(drafts)
    }

    /// The inputs of the problem's own generator; none if it has no such thing.
    pub fn generated(&self, is_largest: bool) -> Result<Vec<Draft>> {
        let (schema, mut rng) = (self.problem.schema(), Rng::new(self.seed));
        let (least, most) = (schema.smallest(), schema.largest_tested());
        let mut order = |longest: usize| {
            let mut side =
                |least: usize, most| (longest - rng.below(longest / 2)).min(most).max(least);
            let size = (side(least.0, most.0), side(least.1, most.1));
            // Small seeds suit every language's random numbers.
            (rng.seed() >> 34, if is_largest { most } else { size })
        };
        let count = if is_largest { 4 } else { 8 * GENERATOR_SIDES.len() };
        let orders: Vec<_> =
            GENERATOR_SIDES.into_iter().cycle().take(count).map(&mut order).collect();
        let name = if is_largest { "largest-generator" } else { "generator" };
        let make = |&(seed, (rows, cols)): &(u64, (usize, usize))| {
            let input = self.problem.own_input(seed, rows, cols)?;
            Ok(input.map(|input| Draft {
                name: name.to_owned(),
                origin: Origin::Generator(seed),
                input,
            }))
        };
        Ok(in_order(&orders, self.cancel, make)?.into_iter().flatten().collect())
    }

    pub fn too_few(&self, made: usize, planned: usize) -> Failure {
        let failure = match &self.problem.sheet.validator {
            Some(validator) => Failure::new(text!(
                "this validator rejects nearly everything: only {made} of {planned} planned inputs passed",
                "이 검증 프로그램이 거의 모든 입력을 거부합니다. 만들려던 입력 {planned}개 중 {made}개만 통과했습니다"
            ))
            .in_file(&validator.path),
            None => Failure::new(text!(
                "the limits in problem.toml can hardly all be met: only {made} of {planned} planned inputs could be made",
                "problem.toml의 제한을 모두 지키기 어렵습니다. 만들려던 입력 {planned}개 중 {made}개만 만들었습니다"
            )),
        };
        failure.of_the_problem().help(text!(
            "if random inputs seldom keep the constraint, add a generator program",
            "무작위 입력으로는 조건을 지키기 어렵다면 generator 프로그램을 추가하세요"
        ))
    }
}

/// Reads an input of the problem's author.
pub fn read_own(problem: &Problem, file: &TextFile) -> Result<Input> {
    let input = problem.read_input(file.text.as_bytes());
    input.map_err(|failure| failure.or_in_file(&file.path).of_the_problem())
}
