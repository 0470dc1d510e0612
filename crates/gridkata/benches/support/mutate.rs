//! Small mechanical changes to a C++ source, one at a time.

const REPLACEMENTS: [(&str, &str); 26] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    (" == ", " != "),
    (" != ", " == "),
    (" + ", " - "),
    (" - ", " + "),
    (" * ", " + "),
    (" && ", " || "),
    (" || ", " && "),
    (" += ", " = "),
    (" -= ", " += "),
    ("true", "false"),
    ("false", "true"),
    ("min(", "max("),
    ("max(", "min("),
    ("continue;", "break;"),
    ("break;", "continue;"),
    ("rows", "cols"),
    ("cols", "rows"),
    ("height", "width"),
    ("width", "height"),
    ("half", "size"),
    ("<int>", "<short>"),
    ("<int>", "<signed char>"),
];
/// A number from here up is the size of an array, and a larger array is no fault.
const LEAST_SIZE: u64 = 50;

pub struct Mutant {
    pub source: String,
    /// The line's number, and its code before and after.
    pub change: String,
}

/// Every mutant of a source. Some do not compile.
pub fn mutants(source: &str) -> Vec<Mutant> {
    let lines = Vec::from_iter(source.lines());
    let mut mutants = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let code = line.split("//").next().unwrap_or_default().trim();
        // A change to the reading shows on any input.
        if code.starts_with('#') || code.contains("scanf") || code.contains("cin") {
            continue;
        }
        for changed in changes(code) {
            let mut mutated = lines.clone();
            mutated[index] = &changed;
            let change = format!("line {}: `{code}` to `{changed}`", index + 1);
            mutants.push(Mutant { source: mutated.join("\n"), change });
        }
    }
    mutants
}

/// The code with one operator, name or type replaced, with one number one up or down, or left out.
fn changes(code: &str) -> Vec<String> {
    let spliced = |at: usize, old: &str, new: &str| {
        format!("{}{new}{}", &code[..at], &code[at + old.len()..])
    };
    let mut changes = Vec::new();
    for (old, new) in REPLACEMENTS {
        changes.extend(code.match_indices(old).map(|(at, _)| spliced(at, old, new)));
    }
    let mut at = 0;
    for word in code.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()) {
        if let Ok(number) = word.parse::<u64>() {
            let others = [number.checked_sub(1), (number < LEAST_SIZE).then_some(number + 1)];
            let others = others.into_iter().flatten();
            changes.extend(others.map(|other| spliced(at, word, &other.to_string())));
        }
        at += word.len() + 1;
    }
    if is_statement(code) {
        changes.push(";".to_owned());
    }
    changes
}

/// A declaration starts with a type and a name, and nothing compiles without it.
fn is_statement(code: &str) -> bool {
    let mut words = code.split(' ');
    let is_declaration = words.next().is_some_and(|word| !word.contains('('))
        && words.next().is_some_and(|word| word.starts_with(char::is_alphabetic));
    code.ends_with(';') && !is_declaration
}
