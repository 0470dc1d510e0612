//! Names for variables that Python, C++ and Java all take.

use std::collections::HashSet;

use crate::input::schema::{Axis, Field};

/// Keywords, macros, and what the starting programs use themselves.
const TAKEN: &str = "
    False None True and as assert async await break class continue def del elif else except finally
    for from global if import in is lambda nonlocal not or pass raise return try while with yield

    alignas alignof and_eq asm auto bitand bitor bool case catch char char8_t char16_t char32_t compl
    concept const const_cast constexpr decltype default delete do double dynamic_cast enum explicit
    export extern false float friend goto inline int long mutable namespace new noexcept not_eq
    nullptr operator or_eq private protected public register reinterpret_cast requires short signed
    sizeof static static_assert static_cast struct switch template this thread_local throw true
    typedef typeid typename typeof union unsigned using virtual void volatile wchar_t xor xor_eq

    abstract boolean byte extends final implements instanceof interface native null package strictfp
    super synchronized throws transient

    BOJ BUFSIZ EDOM EIO EOF NULL ONLINE_JUDGE errno linux stderr stdin stdout unix

    Integer Long String StringTokenizer System args atEnd at_end br cin cout deque i input j layer
    len line lines list main map print range st string sys vector words";

#[derive(Default)]
pub struct Names(HashSet<String>);

impl Names {
    /// The field's own name, where that can be a variable's.
    pub fn of_field(&mut self, field: &Field) -> String {
        let stand_in = match field.measures.first() {
            Some(Axis::Rows) => "rows",
            Some(Axis::Cols) => "cols",
            Some(Axis::Layers) => "layers",
            Some(Axis::Items) => "count",
            None => "value",
        };
        self.unused(if field.name.is_ascii() { &field.name } else { stand_in })
    }

    pub fn unused(&mut self, wanted: &str) -> String {
        let is_taken = TAKEN.split_whitespace().any(|word| word == wanted);
        let stem = if is_taken { format!("{wanted}_") } else { wanted.to_owned() };
        let numbered = (2..).map(|number| format!("{stem}{number}"));
        let mut names = [stem.clone()].into_iter().chain(numbered);
        names.find(|name| self.0.insert(name.clone())).expect("the numbers never run out")
    }
}
