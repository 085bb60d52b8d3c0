//! Which vertices the edges so far have joined.

use std::collections::HashMap;

/// Holds only the vertices that an edge has touched, since there may be 10^9 of the others.
#[derive(Default)]
pub struct Forest {
    parents: HashMap<i128, i128>,
}

impl Forest {
    /// The least vertex of the piece that `vertex` is in.
    pub fn root(&mut self, mut vertex: i128) -> i128 {
        while let Some(&parent) = self.parents.get(&vertex) {
            let Some(&grandparent) = self.parents.get(&parent) else { return parent };
            self.parents.insert(vertex, grandparent);
            vertex = grandparent;
        }
        vertex
    }

    /// Returns false if they were joined already.
    pub fn join(&mut self, one: i128, other: i128) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        one != other && self.parents.insert(one.max(other), one.min(other)).is_none()
    }

    /// The vertices that are not the least of their piece.
    pub fn merged(&self) -> impl ExactSizeIterator<Item = i128> {
        self.parents.keys().copied()
    }
}
