//! Every starting program builds, reads exactly its input and prints nothing.
//!
//! Compiling is what takes time, so all the programs of a language are put together.

use std::fmt::Write;
use std::fs::{self, File};
use std::process::Command;

use gridkata_core::catalogue;
use gridkata_core::input::{Manifest, Starter};
use gridkata_core::text::Lang;

use super::string;
use crate::own::declare::{all, small_recipes};
use crate::support::{Desk, Ran, have};

const PYTHON_DRIVER: &str = r#"
import glob, io, sys

class Strict(io.StringIO):
    def readline(self):
        return super().readline() or sys.exit(f"{path} is read past its end")

for path in sorted(glob.glob("inputs/*")):
    sys.stdin, names = Strict(open(path).read()), {}
    exec(open(f"{path[7:].split('-')[0]}.py", encoding="utf-8").read(), names)
    assert not sys.stdin.read() and not names.get("lines"), path
    print("read", file=sys.stderr)
"#;

const JAVA_DRIVER: &str = r#"
public class Driver {
    public static void main(String[] args) throws Exception {
        for (java.io.File file : new java.io.File("inputs").listFiles()) {
            System.setIn(new java.io.FileInputStream(file));
            Class<?> starter = Class.forName("Main" + file.getName().split("-")[0]);
            starter.getMethod("main", String[].class).invoke(null, (Object) args);
            System.err.println("read");
        }
    }
}"#;

/// The programs of all built-in problems, as `start` writes them, and of odd declarations. Their
/// inputs are written to `inputs/PROGRAM-NUMBER`, and counted.
fn programs(desk: &Desk, starter: Starter, language: &str) -> (Vec<String>, usize) {
    let mut programs = Vec::new();
    desk.write("home/.keep", "");
    for (problem, lang) in catalogue::all().zip(["en", "ko"].into_iter().cycle()) {
        let words = format!("start {} --language {language} --lang {lang} --json", problem.id());
        let started = desk.at("home", &words).exits(0).json();
        let samples = fs::read_dir(string(&started["folder"]) + "/samples").unwrap();
        let samples =
            samples.map(|own| own.unwrap().path()).filter(|own| own.extension().unwrap() == "in");
        let inputs = Vec::from_iter(samples.map(|own| fs::read_to_string(own).unwrap()));
        assert!(!inputs.is_empty() && inputs.len() == problem.sheet.samples.len());
        programs.push((fs::read_to_string(string(&started["source"])).unwrap(), inputs));
    }
    assert_eq!(programs.len(), 44);
    let mut manifest = Manifest::parse(
        "format = 1\ntitle = 'a\\u000a coding: b\\'\ninput = [{ line = ['0 <= n <= 1'] }]",
    )
    .unwrap();
    for (_, schema) in all().skip_while(|(name, _)| *name != "17143") {
        let inputs = small_recipes(6).filter_map(|recipe| schema.generate(&recipe));
        let inputs = inputs.map(|input| input.text().to_owned()).collect();
        manifest.schema = schema;
        programs.push((starter.source(&manifest, Lang::En), inputs));
    }
    let mut count = 0;
    for (index, (_, inputs)) in programs.iter().enumerate() {
        for input in inputs {
            desk.write(&format!("inputs/{index}-{count}"), input);
            count += 1;
        }
    }
    (programs.into_iter().map(|(source, _)| source).collect(), count)
}

fn tool(desk: &Desk, words: &str) -> Ran {
    Ran::of(Command::new("sh").args(["-c", words]).current_dir(desk.path(""))).exits(0)
}

#[test]
fn the_python_starters_read_every_sample() {
    if !have(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    let (sources, count) = programs(&desk, Starter::Python, "python");
    for (index, source) in sources.iter().enumerate() {
        desk.write(&format!("{index}.py"), source);
    }
    let ran = tool(desk.write("driver.py", PYTHON_DRIVER), "python3 driver.py");
    assert_eq!((ran.out, ran.err), (String::new(), "read\n".repeat(count)));
}

#[test]
fn the_java_starters_read_every_sample() {
    if !have(&["javac", "java"]) {
        return;
    }
    let desk = Desk::new();
    let (sources, count) = programs(&desk, Starter::Java, "java");
    for (index, source) in sources.iter().enumerate() {
        let body = source.strip_suffix("    }\n}\n").unwrap();
        let body = body.replacen("class Main ", &format!("class Main{index} "), 1);
        let checked = body + "if (br.readLine() != null) throw new Error(\"input is left\"); } }";
        desk.write(&format!("Main{index}.java"), checked);
    }
    desk.write("Driver.java", JAVA_DRIVER);
    tool(&desk, "javac -encoding UTF-8 --release 11 -Xlint:all -Werror *.java");
    let ran = tool(&desk, "java -cp . Driver");
    assert_eq!((ran.out, ran.err), (String::new(), "read\n".repeat(count)));
}

#[test]
fn the_cpp_starters_read_every_sample() {
    if !have(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    let (sources, count) = programs(&desk, Starter::Cpp, "cpp");
    let mut all = String::from_iter(
        ["iostream", "sstream", "string", "vector"].map(|own| format!("#include <{own}>\n")),
    );
    let mut mains = String::new();
    for (index, source) in sources.iter().enumerate() {
        let stream = if source.contains("stringstream") { "input" } else { "cin" };
        let check = format!("string left; return !{stream} || {stream} >> left;");
        write!(all, "namespace n{index} {{\n{}}}\n", source.replacen("return 0;", &check, 1))
            .unwrap();
        write!(mains, "n{index}::main, ").unwrap();
    }
    writeln!(all, "int (*mains[])() = {{{mains}}};").unwrap();
    desk.write(
        "all.cpp",
        all + "int main(int, char** words) { return mains[std::stoi(words[1])](); }\n",
    );
    tool(&desk, "g++ -std=c++11 -Wall -Wextra -Werror all.cpp -o all");
    let inputs = Vec::from_iter(desk.path("inputs").read_dir().unwrap().map(Result::unwrap));
    assert_eq!(inputs.len(), count);
    for input in inputs {
        let mut program = Command::new(desk.path("all"));
        let ran = Ran::of(program.arg(input.file_name()).stdin(File::open(input.path()).unwrap()));
        assert_eq!((ran.code, ran.out), (Some(0), String::new()), "{input:?}");
    }
}

/// Names that are keywords or not ASCII, 64 bits, letters, an empty list and a marker of words.
const ODD_PROBLEM: &str = r##"
format = 1
title = "Odd"

[[input]]
line = ["1 <= class <= 3", "1 <= 가로 <= 3", "0 <= i <= class * 10^10", "in in A B"]

[[input]]
until = "\"END\""

[[input.each]]
line = ["0 <= int <= 2"]

[[input.each]]
list = "int"
fields = ["-5 <= y1 <= 5", "grid in L R"]
one_line = true

[[input.each]]
grid = { layers = 2, rows = "class", cols = "가로" }
symbols = ".#"
spaced = true
blank_after_layer = true

[[input.each]]
grid = { rows = 1, cols = "가로" }
numbers = "0..9"
spaced = false
"##;

#[test]
fn the_starters_hold_the_values_of_an_odd_declaration() {
    if !have(&["python3", "g++", "javac", "java"]) {
        return;
    }
    let desk = Desk::new();
    let cases = "2\n-5 L 3 R\n. . .\n. . .\n\n. . .\n. . #\n\n507\n0\n# # #\n# # #\n\n# # #\n# # .\n\n001\n";
    desk.write("odd/problem.toml", ODD_PROBLEM).write("odd/reference.py", "");
    desk.write("odd/samples/1.in", format!("2 3 20000000000 B\n{cases}\"END\"\n"));
    desk.write("odd/samples/1.ans", "20000000001 B 4 R # 8\n20000000001 B . 2\n");
    for (language, printing) in [
        ("python", "print(i_ + 1, in_, *([y1[1] + 1, grid[1]] if int_ else []), grid2[1][1][2], grid3[0][2] + 1) #"),
        ("cpp", "cout << i_ + 1 << ' ' << in_ << ' '; if (int_) cout << y1[1] + 1 << ' ' << grid[1] << ' ';
                 cout << grid2[1][1][2] << ' ' << grid3[0][2] + 1 << endl; //"),
        ("java", r#"System.out.println((i_ + 1) + " " + in_ + (int_ > 0 ? " " + (y1[1] + 1) + " " + grid[1] : "")
                    + " " + grid2[1][1][2] + " " + (grid3[0][2] + 1)); //"#),
    ] {
        let started = desk.run(&["start", "odd", "--language", language, "--json"]).exits(0).json();
        let (path, comment) = (string(&started["source"]), if language == "python" { "# Solve" } else { "// Solve" });
        fs::write(&path, fs::read_to_string(&path).unwrap().replacen(comment, printing, 1)).unwrap();
        desk.run(&["run", "odd"]).exits(0);
    }
}
