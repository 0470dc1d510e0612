//! The global variables of a built program, as `nm` lists them.

use gridkata_core::failure::Result;

use super::compiler::Compiler;

/// Each name with its size in bytes. None are known if the command is missing or fails.
pub fn list(compiler: &Compiler<'_>, command: &[String]) -> Result<Vec<(String, u64)>> {
    if command.first().is_none_or(|tool| which::which(tool).is_err()) {
        return Ok(Vec::new());
    }
    Ok(compiler.ask(command)?.unwrap_or_default().lines().filter_map(variable).collect())
}

fn variable(line: &str) -> Option<(String, u64)> {
    let [_, size, "b" | "B" | "d" | "D", name] = Vec::from_iter(line.splitn(4, ' '))[..] else {
        return None;
    };
    Some((name.rsplit("::").next()?.split(['.', '[']).next()?.to_owned(), size.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variable_has_the_name_that_the_source_gives_it() {
        for name in ["seen", "seen.0", "f(int, int)::seen", "seen[abi:cxx11]"] {
            assert_eq!(
                variable(&format!("0016448 0040000 b {name}")),
                Some(("seen".into(), 40_000))
            );
        }
        assert_eq!(variable("0004409 0000120 T main"), None);
    }
}
