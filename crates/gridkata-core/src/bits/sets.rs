//! A union-find that halves each path it walks. Cost: O(log n) for each step, on average.

pub struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    /// A new member, in a set of its own.
    #[inline]
    pub fn add(&mut self) -> u32 {
        let member = self.parents.len() as u32;
        self.parents.push(member);
        member
    }

    /// Adds the sets of `other`, and gives the amount by which their members' numbers rise.
    pub fn append(&mut self, other: &Self) -> u32 {
        let shift = self.parents.len() as u32;
        self.parents.extend(other.parents.iter().map(|parent| parent + shift));
        shift
    }

    pub fn join(&mut self, first: u32, second: u32) {
        let [first, second] = [first, second].map(|own| self.root(own));
        self.parents[first.max(second) as usize] = first.min(second);
    }

    pub fn root(&mut self, mut member: u32) -> u32 {
        while self.parents[member as usize] != member {
            let grandparent = self.parents[self.parents[member as usize] as usize];
            (self.parents[member as usize], member) = (grandparent, grandparent);
        }
        member
    }
}
