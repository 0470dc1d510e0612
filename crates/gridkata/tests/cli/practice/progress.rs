//! What counts as solved, which mistakes are frequent, and what comes next.

use serde_json::json;

use super::{BROKEN, WRONG_MAZE};
use crate::support::{Desk, have};

#[test]
fn a_repeated_mistake_leads_to_another_problem_until_one_is_solved_without_it() {
    if !have(&["python3", "g++"]) {
        return;
    }
    let desk = Desk::practising();
    let next = || {
        let progress = desk.at("home", "progress --json").exits(0).json();
        json!([progress["next"], progress["next_mistake"]])
    };
    let solve = |problem: &str| {
        desk.write("right.cpp", desk.solution(problem, "cpp"));
        desk.at("home", &format!("judge {problem} ../right.cpp")).exits(0).says("Solved.");
    };
    assert_eq!(next(), json!(["patches", null]));
    desk.save_maze(WRONG_MAZE).in_maze("judge").exits(1);
    assert_eq!(next(), json!(["patches", null]));
    desk.in_maze("judge").exits(1);
    assert_eq!(next(), json!(["shortest-maze", "right-and-down-only"]));
    solve("2178");
    assert_eq!(next(), json!(["one-wall", "right-and-down-only"]));
    solve("fewest-walls");
    assert_eq!(next(), json!(["patches", null]));

    desk.save_maze(BROKEN).in_maze("judge").exits(1);
    assert_eq!(desk.standing("home", "shortest-maze"), ("solved".into(), 4));
    let progress = desk.in_maze("progress --json").json();
    assert_eq!(progress["problems"].as_array().unwrap().len(), 44);
    assert_eq!(progress["problems"][0]["number"], 1012);
    let habit =
        json!({ "mistake": "right-and-down-only", "count": 2, "problems": ["shortest-maze"] });
    assert_eq!(progress["mistakes"], json!([habit]));
    solve("patches");
    assert_eq!(desk.at("home", "start --json").json()["problem"], "hamlets");
}

#[test]
fn only_a_whole_judging_counts_and_only_within_the_problems_limits() {
    if !have(&["g++", "python3"]) {
        return;
    }
    let desk = Desk::practising();
    // It is right, but passes the problem's 192 MB on its largest inputs.
    let hunger = r#"
        #include <cstdlib>
        #include <cstring>
        #include <unistd.h>
        bool is_large() { off_t size = lseek(0, 0, SEEK_END); lseek(0, 0, SEEK_SET); return size > 10000; }
        void* block = is_large() ? memset(malloc(200 << 20), 1, 200 << 20) : nullptr;"#;
    desk.write("home/hungry.cpp", desk.solution("2178", "cpp") + hunger);
    desk.at("home", "judge 2178 hungry.cpp --memory-limit 400 --input shortest-maze/samples/1.in")
        .exits(0);
    desk.write("class/kim/2178.py", BROKEN).at("home", "judge --class ../class").exits(1);
    assert_eq!(desk.standing("home", "shortest-maze"), ("new".into(), 0));
    assert!(
        !desk
            .at("home", "judge 2178 hungry.cpp --memory-limit 400")
            .exits(0)
            .out
            .contains("Solved")
    );
    assert_eq!(desk.standing("home", "shortest-maze"), ("tried".into(), 1));
}
