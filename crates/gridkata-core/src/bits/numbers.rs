//! A list of numbers that takes about as little room as their digits did.

/// One byte for each number, and four more for each that does not fit in one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SmallNumbers {
    bytes: Vec<u8>,
    large: Vec<u32>,
}

/// The byte that stands for the next of the large numbers.
const LARGE: u8 = u8::MAX;

impl SmallNumbers {
    #[inline]
    pub fn push(&mut self, number: u32) {
        if number >= LARGE.into() {
            self.large.push(number);
        }
        self.bytes.push(number.min(LARGE.into()) as u8);
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let mut large = self.large.iter().copied();
        self.bytes.iter().map(move |&byte| match byte {
            LARGE => large.next().expect("every marker has its number"),
            small => small.into(),
        })
    }
}
