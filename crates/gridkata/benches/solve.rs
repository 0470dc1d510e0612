//! Races the `fast` solver against `textbook` and against the floor: a process that only starts
//! and reads the input. Words after `--` select cases: `cargo bench --bench solve -- swan max`.

mod support;

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use support::process::{Run, race};
use support::{BINARY, geometric_mean, is_benchmarking, is_selected, table};

/// The argument that turns this program into the floor.
const FLOOR: &str = "--floor";
/// The table is for the first, whose walls are thick and whose walk in noise is long. The others
/// give thin walls and other shares of noise, and add only their worst ratio to the floor.
const SEEDS: [&str; 3] = ["11", "1", "2"];

struct Problem {
    id: &'static str,
    /// The side of a board with a hundred times the official cells.
    large_side: usize,
    shapes: &'static [&'static str],
}

const PROBLEMS: [Problem; 3] = [
    Problem {
        id: "swan-lake",
        large_side: 15_000,
        shapes: &["solid", "open", "noise", "ponds", "snake", "snake-vertical", "spiral", "maze"],
    },
    Problem {
        id: "budget-walk",
        large_side: 10_000,
        shapes: &["open", "wet", "noise", "snake-vertical", "maze"],
    },
    Problem { id: "rain-dance", large_side: 500, shapes: &["wet", "dry"] },
];

#[derive(Clone, Copy)]
enum Scale {
    Official,
    Hundredfold,
}

impl Scale {
    fn name(self) -> &'static str {
        match self {
            Self::Official => "max",
            Self::Hundredfold => "x100",
        }
    }

    /// How often the quick racers run, and how often `textbook` does.
    fn rounds(self) -> (usize, usize) {
        match self {
            Self::Official => (101, 5),
            Self::Hundredfold => (5, 1),
        }
    }
}

struct Case {
    shape: &'static str,
    floor: Run,
    fast: Run,
    textbook: Run,
    worst_over_floor: f64,
}

impl Case {
    fn run(problem: &Problem, shape: &'static str, scale: Scale, input: &Path) -> Self {
        generate(problem, shape, SEEDS[0], scale, input);
        let fed = |program: &Path, args: &[&str]| {
            let mut command = Command::new(program);
            // Cargo's library path would send the loader through a dozen folders at each start.
            command.args(args).env_clear().stdin(File::open(input).expect("the input exists"));
            command
        };
        let solver = |method| fed(BINARY.as_ref(), &["solve", problem.id, "--method", method]);
        let itself = env::current_exe().expect("the benchmark has a path");
        let (quick, slow) = scale.rounds();
        let [floor, fast, textbook] = race([
            (quick, &|| fed(&itself, &[FLOOR])),
            (quick, &|| solver("fast")),
            (slow, &|| solver("textbook")),
        ]);
        assert!([&floor, &fast, &textbook].iter().all(|run| run.status.success()));
        assert_eq!(fast.output, textbook.output, "the solvers disagree on {} {shape}", problem.id);
        let mut worst_over_floor = fast.millis() / floor.millis();
        for seed in &SEEDS[1..] {
            generate(problem, shape, seed, scale, input);
            let [floor, fast] =
                race([(quick, &|| fed(&itself, &[FLOOR])), (quick, &|| solver("fast"))]);
            assert!(floor.status.success() && fast.status.success());
            worst_over_floor = worst_over_floor.max(fast.millis() / floor.millis());
        }
        Self { shape, floor, fast, textbook, worst_over_floor }
    }

    fn over_floor(&self) -> f64 {
        self.fast.millis() / self.floor.millis()
    }

    fn speed_up(&self) -> f64 {
        self.textbook.millis() / self.fast.millis()
    }

    fn row(&self) -> Vec<String> {
        let Self { shape, floor, fast, textbook, worst_over_floor } = self;
        let megabytes = |run: &Run| {
            run.peak_bytes.map_or("?".to_owned(), |bytes| format!("{:.0}", bytes as f64 / 1e6))
        };
        let mut row = vec![(*shape).to_owned()];
        row.extend([floor, fast, textbook].map(|run| format!("{:.2}", run.millis())));
        row.extend(
            [self.over_floor(), *worst_over_floor, self.speed_up()]
                .map(|ratio| format!("{ratio:.1}")),
        );
        row.extend([fast, textbook].map(megabytes));
        row
    }
}

fn generate(problem: &Problem, shape: &str, seed: &str, scale: Scale, input: &Path) {
    let mut command = Command::new(BINARY);
    command.args(["generate", problem.id, "--seed", seed, "--shape", shape, "--size"]);
    match scale {
        Scale::Official => command.arg("max"),
        Scale::Hundredfold => {
            command.arg(format!("{0}x{0}", problem.large_side)).arg("--beyond-limits")
        }
    };
    let status = command.stdout(File::create(input).expect("the folder is writable")).status();
    assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
}

fn report(cases: &[Case]) {
    const HEADING: [&str; 9] = [
        "Shape",
        "Floor ms",
        "Fast ms",
        "Textbook ms",
        "Fast ÷ floor",
        "Worst of 3 seeds",
        "Textbook ÷ fast",
        "Fast MB",
        "Textbook MB",
    ];
    let mean = |ratio: fn(&Case) -> f64| {
        format!("{:.1}", geometric_mean(&cases.iter().map(ratio).collect::<Vec<_>>()))
    };
    let means =
        ["geometric mean", "", "", "", &mean(Case::over_floor), "", &mean(Case::speed_up), "", ""];
    let rows = cases.iter().map(Case::row).chain([means.map(str::to_owned).to_vec()]);
    table::print(&HEADING, 1, &rows.collect::<Vec<_>>());
}

fn only_read() -> io::Result<()> {
    let (mut input, mut buffer) = (io::stdin().lock(), [0; 32 << 10]);
    while input.read(&mut buffer)? > 0 {}
    Ok(())
}

fn main() -> io::Result<()> {
    if env::args().nth(1).as_deref() == Some(FLOOR) {
        return only_read();
    }
    if !is_benchmarking() {
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("input");
    for scale in [Scale::Official, Scale::Hundredfold] {
        for problem in &PROBLEMS {
            let title = format!("{}, {}", problem.id, scale.name());
            let shapes =
                problem.shapes.iter().filter(|shape| is_selected(&format!("{title} {shape}")));
            let cases: Vec<Case> =
                shapes.map(|shape| Case::run(problem, shape, scale, &input)).collect();
            if !cases.is_empty() {
                println!("### {title}\n");
                report(&cases);
            }
        }
    }
    Ok(())
}
