//! Source text with indented blocks.

#[derive(Default)]
pub struct Page {
    pub text: String,
    depth: usize,
}

impl Page {
    pub fn line(&mut self, line: impl AsRef<str>) {
        self.text.extend([&"    ".repeat(self.depth), line.as_ref(), "\n"]);
    }

    /// An empty line, except at the start of a block.
    pub fn gap(&mut self) {
        if !["\n\n", ":\n", "{\n"].iter().any(|end| self.text.ends_with(end)) {
            self.text.push('\n');
        }
    }

    /// A head with an indented body, as in Python.
    pub fn indented(&mut self, head: impl AsRef<str>, body: impl FnOnce(&mut Self)) {
        self.line(head);
        self.depth += 1;
        body(self);
        self.depth -= 1;
    }

    pub fn braced(&mut self, head: impl AsRef<str>, body: impl FnOnce(&mut Self)) {
        self.indented(format!("{} {{", head.as_ref()), body);
        self.line("}");
    }

    /// A loop of C++ or Java.
    pub fn counting(&mut self, index: &str, count: &str, body: impl FnOnce(&mut Self)) {
        self.braced(format!("for (int {index} = 0; {index} < {count}; {index}++)"), body);
    }
}

/// A string that all three languages read as `words`, which are ASCII.
pub fn literal(words: &str) -> String {
    format!("\"{}\"", words.replace('\\', "\\\\").replace('"', "\\\""))
}
