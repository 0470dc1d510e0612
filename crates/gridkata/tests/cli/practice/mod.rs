//! Daily practice: `start`, `run`, `hint`, `progress`, `--watch` and the record.

mod hints;
mod progress;
mod record;
mod run;
mod start;
mod starters;
mod steps;
mod watch;

use std::process::Command;

use serde_json::Value;

use crate::support::{Desk, Ran};

const RECORD: &str = "home/gridkata.sqlite";
/// It makes the mistake `right-and-down-only`, and passes the samples.
const WRONG_MAZE: &str = include_str!("../../../../../docs/examples/maze.py");
/// The quickest whole judging, where its verdict does not matter.
const BROKEN: &str = "print(\n";

impl Desk {
    /// A practice folder `home`, with shortest-maze started in Python.
    fn practising() -> Self {
        let desk = Self::new();
        desk.write("home/.keep", "").at("home", "start 2178").exits(0);
        desk
    }

    fn command_at(&self, folder: &str, words: &str) -> Command {
        let mut command = self.command(&Vec::from_iter(words.split(' ')));
        command.current_dir(self.path(folder));
        command
    }

    fn at(&self, folder: &str, words: &str) -> Ran {
        Ran::of(&mut self.command_at(folder, words))
    }

    fn in_maze(&self, words: &str) -> Ran {
        self.at("home/shortest-maze", words)
    }

    fn save_maze(&self, source: impl AsRef<[u8]>) -> &Self {
        self.write("home/shortest-maze/main.py", source)
    }

    fn solution(&self, problem: &str, language: &str) -> String {
        self.run(&["show", problem, "--solution", "--language", language]).exits(0).out
    }

    /// A problem's state and attempts, as `progress` gives them in a folder.
    #[track_caller]
    fn standing(&self, folder: &str, problem: &str) -> (String, u64) {
        let progress = self.at(folder, "progress --json").exits(0).json();
        let mut problems = progress["problems"].as_array().unwrap().iter();
        let own = problems.find(|own| own["problem"] == problem).unwrap();
        (string(&own["state"]), own["attempts"].as_u64().unwrap())
    }
}

#[track_caller]
fn string(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string")).to_owned()
}
