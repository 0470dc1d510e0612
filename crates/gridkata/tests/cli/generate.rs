//! `generate`, for the built-in problems.

use crate::support::{Desk, ORIGINALS};

const SHAPES: [&str; 10] =
    ["solid", "open", "noise", "ponds", "snake", "snake-vertical", "spiral", "maze", "wet", "dry"];

/// FNV-1a, because the standard hasher may change between releases of Rust.
fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let desk = Desk::new();
    let every_shape = |problem| {
        let input = |shape| {
            desk.run(&["generate", problem, "--seed", "7", "--size", "30x30", "--shape", shape])
        };
        hash(&SHAPES.map(|shape| input(shape).exits(0).out).concat())
    };
    assert_eq!(
        ORIGINALS.map(every_shape),
        [0xcd60_f51e_8fdc_27ad, 0x7693_81f4_c535_ef19, 0x6bd2_866a_0578_c1af]
    );
}

#[test]
fn another_seed_gives_another_input() {
    let desk = Desk::new();
    for problem in ORIGINALS {
        let input = |seed| desk.run(&["generate", problem, "--seed", seed]).exits(0).out;
        assert_ne!(input("1"), input("2"), "{problem}");
    }
}

#[test]
fn every_shape_is_valid_at_the_size_asked_for() {
    let desk = Desk::new();
    for (problem, sizes) in [
        ("swan-lake", &["1x2", "2x1", "1x70", "70x1", "9x66"][..]),
        ("budget-walk", &["1x1", "1x70", "70x1", "9x66"]),
        ("rain-dance", &["2x2", "17x17"]),
    ] {
        for (size, shape) in sizes.iter().flat_map(|size| SHAPES.map(|shape| (size, shape))) {
            let input = desk.run(&["generate", problem, "--size", size, "--shape", shape]).exits(0);
            let (rows, cols) = size.split_once('x').unwrap();
            let header = if problem == "rain-dance" {
                format!("{rows} ")
            } else {
                format!("{rows} {cols}\n")
            };
            assert!(input.out.starts_with(&header), "{input}");
            desk.feed(&["validate", problem], input.out).exits(0);
        }
    }
}

#[test]
fn max_is_the_official_maximum() {
    let desk = Desk::new();
    for (problem, header) in ORIGINALS.into_iter().zip(["1500 1500\n", "1000 1000\n", "50 100\n"]) {
        for shape in SHAPES {
            let input =
                desk.run(&["generate", problem, "--size", "max", "--shape", shape]).exits(0);
            assert!(input.out.starts_with(header), "{problem} {shape}");
            desk.feed(&["validate", problem], input.out).exits(0);
        }
    }
}

#[test]
fn a_corridor_reaches_an_exit_in_the_corner() {
    let desk = Desk::new();
    for shape in ["snake", "snake-vertical", "spiral", "maze"] {
        for size in ["2x2", "10x10", "9x12", "max"] {
            let maze = desk.run(&["generate", "2178", "--size", size, "--shape", shape]).exits(0);
            desk.feed(&["validate", "2178"], maze.out).exits(0);
        }
    }
    let snake = desk.run(&["generate", "2178", "--size", "6x4", "--shape", "snake"]).exits(0);
    assert_eq!(snake.out, "6 4\n1110\n0010\n1110\n1000\n1111\n0001\n");
}

#[test]
fn only_a_flag_goes_past_the_official_limits() {
    let desk = Desk::new();
    let args = ["generate", "swan-lake", "--size", "1x2002", "--shape", "solid", "--beyond-limits"];
    desk.run(&args[..6]).refuses("the official maximum is 1500x1500");
    let input = desk.run(&args).exits(0).out;
    assert_eq!(desk.feed(&["solve", "swan-lake"], &input).exits(0).out, "1000\n");
    desk.feed(&["validate", "swan-lake"], &input).exits(1);
}

#[test]
fn an_impossible_request_is_refused() {
    let desk = Desk::new();
    for (problem, flag, value, words) in [
        ("swan-lake", "--size", "1x1", "cannot make an input of size 1x1"),
        ("rain-dance", "--size", "3x5", "the nearest size is 3x3"),
        ("swan-lake", "--size", "0x5", "write ROWSxCOLS"),
        ("swan-lake", "--shape", "spirl", "spiral"),
    ] {
        desk.run(&["generate", problem, flag, value]).refuses(words);
    }
}
