//! Tells whether a formula is sure to compile, and to do nothing but print.
//!
//! A formula is LaTeX, which could also read files or swallow the rest of the page. So it is kept
//! only if it follows this small grammar, with commands from the lists below.
//!
//! ```text
//! list     = (atom script*)*
//! atom     = sign | { list } | command argument* | \left bracket list \right bracket
//! script   = ^ argument | _ argument | '
//! argument = letter | { list }
//! ```

use super::escape::in_a_formula;

/// Commands that may stand alone in a script.
const LETTERS: &str = "alpha beta gamma delta epsilon varepsilon zeta eta theta kappa lambda mu nu \
    xi pi rho sigma tau phi varphi chi psi omega Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega \
    ell infty circ prime ast star emptyset";
/// Other commands without an argument.
const SIGNS: &str = "le leq ge geq ne neq leqslant geqslant ll gg approx sim equiv pm mp times div \
    cdot oplus otimes land lor lnot neg wedge vee in notin subset subseteq cup cap setminus mid \
    forall exists to gets rightarrow leftarrow uparrow downarrow nwarrow nearrow searrow swarrow \
    leftrightarrow Rightarrow Leftrightarrow iff implies dots ldots cdots vdots ddots sum prod \
    min max gcd log ln lg exp sin cos tan lim bmod displaystyle colon quad qquad surd square , ; : ! % # $ & _";
const BRACKETS: &str = "{ } | lfloor rfloor lceil rceil langle rangle lvert rvert vert";
const WITH_ONE_ARGUMENT: &str = "sqrt overline underline bar hat tilde vec mod pmod mathrm mathbf \
    mathit mathtt mathsf mathbb mathcal operatorname";
const WITH_TWO_ARGUMENTS: &str = "frac dfrac tfrac binom";
const WITH_WORDS: &str = "text textrm texttt textbf textit mbox";
const MOST_DEPTH: usize = 20;

/// The formula in ASCII, if it can be kept.
pub fn checked(formula: &str) -> Option<String> {
    // What stands between two mentions of the symbol '$' is no formula.
    if formula.starts_with(['\'', '"', ')', ',']) {
        return None;
    }
    let mut ascii = String::new();
    for sign in formula.trim().chars() {
        match sign {
            '\n' | '\t' => ascii.push(' '),
            ' '..='~' => ascii.push(sign),
            _ => ascii += &(in_a_formula(sign)? + " "),
        }
    }
    // MathJax has these two, and LaTeX does not.
    let ascii = ascii.replace(r"\lt ", "< ").replace(r"\gt ", "> ");
    let mut parser = Parser { rest: &ascii };
    parser.list(0)?;
    let is_whole = parser.rest.is_empty() && !ascii.is_empty();
    is_whole.then_some(ascii)
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    /// Reads up to the end, a `}` or a `\right`.
    fn list(&mut self, depth: usize) -> Option<()> {
        let (mut is_raised, mut is_lowered) = (false, false);
        loop {
            self.rest = self.rest.trim_start();
            let before = self.rest;
            match self.token() {
                None | Some("}" | r"\right") => {
                    self.rest = before;
                    return Some(());
                }
                Some("^") if !is_raised => is_raised = self.argument(depth).map(|()| true)?,
                Some("_") if !is_lowered => is_lowered = self.argument(depth).map(|()| true)?,
                Some("'") if !is_raised => {
                    (is_raised, self.rest) = (true, self.rest.trim_start_matches('\''));
                }
                Some(token) => {
                    self.atom(token, depth)?;
                    (is_raised, is_lowered) = (false, false);
                }
            }
        }
    }

    fn atom(&mut self, token: &str, depth: usize) -> Option<()> {
        match token {
            "{" => self.enclosed("}", depth),
            r"\left" => {
                self.bracket()?;
                self.enclosed(r"\right", depth)?;
                self.bracket()
            }
            r"\big" | r"\Big" | r"\bigl" | r"\bigr" | r"\Bigl" | r"\Bigr" => self.bracket(),
            r"\ " => Some(()),
            _ if is_in(token, WITH_ONE_ARGUMENT) => self.argument(depth),
            _ if is_in(token, WITH_TWO_ARGUMENTS) => self.argument(depth).and(self.argument(depth)),
            _ if is_in(token, WITH_WORDS) => self.words(),
            _ if [LETTERS, SIGNS, BRACKETS].iter().any(|list| is_in(token, list)) => Some(()),
            _ => (!token.starts_with(['\\', '^', '_', '\'', '%', '#', '$', '&'])).then_some(()),
        }
    }

    fn argument(&mut self, depth: usize) -> Option<()> {
        let token = self.token()?;
        if token == "{" {
            return self.enclosed("}", depth);
        }
        let is_plain = token.starts_with(|c: char| c.is_alphanumeric() || "*+-".contains(c));
        (is_plain || is_in(token, LETTERS)).then_some(())
    }

    fn enclosed(&mut self, end: &str, depth: usize) -> Option<()> {
        self.list(Some(depth + 1).filter(|&depth| depth <= MOST_DEPTH)?)?;
        (self.token()? == end).then_some(())
    }

    fn bracket(&mut self) -> Option<()> {
        let token = self.token()?;
        (["(", ")", "[", "]", "|", "."].contains(&token) || is_in(token, BRACKETS)).then_some(())
    }

    fn words(&mut self) -> Option<()> {
        let (words, rest) = self.rest.trim_start().strip_prefix('{')?.split_once('}')?;
        self.rest = rest;
        (!words.contains(['\\', '{', '^', '_', '%', '#', '$', '&'])).then_some(())
    }

    /// One character, or a command with its backslash.
    fn token(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_start();
        let length = match text.strip_prefix('\\') {
            Some(name) => 1 + name.chars().take_while(char::is_ascii_alphabetic).count().max(1),
            None => 1,
        };
        let (token, rest) = text.split_at_checked(length)?;
        self.rest = rest;
        Some(token)
    }
}

fn is_in(token: &str, commands: &str) -> bool {
    token.strip_prefix('\\').is_some_and(|name| commands.split(' ').any(|known| known == name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_formulas_are_kept_as_they_are() {
        for formula in [
            r"1 \le a_{i,j} \le 2 \cdot 10^5",
            r"\left\lfloor \frac{x_1^2}{5} \right\rfloor \bmod 7",
            r"\displaystyle \big( a \mod 7 \big)",
            r"d'' \in \{0, 90^\circ\} \text{ or none}",
        ] {
            assert_eq!(checked(formula).as_deref(), Some(formula));
        }
        assert_eq!(checked(r"0 \lt a").unwrap(), "0 < a");
        assert_eq!(checked("N×M").unwrap(), r"N\times M");
    }

    #[test]
    fn what_would_not_compile_or_would_do_more_than_print_is_refused() {
        let deep = "{".repeat(9999) + &"}".repeat(9999);
        let faulty = r"\input{a} ^^5cinput \text{\input{a}} a^b^c a^b' a_ {a a} \frac{1} \left(a a\right) 5% a&b a\ 가";
        for formula in faulty.split(' ').chain([deep.as_str(), " ", "' or '"]) {
            assert_eq!(checked(formula), None, "{formula}");
        }
    }
}
