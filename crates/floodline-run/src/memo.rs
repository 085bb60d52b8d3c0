//! What is worked out once for the whole process.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use floodline_base::lock;

pub struct Memo<K, V>(Mutex<BTreeMap<K, Arc<OnceLock<V>>>>);

impl<K: Ord, V: Clone> Memo<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// If it has been worked out already.
    pub fn peek(&self, key: &K) -> Option<V> {
        lock(&self.0).get(key)?.get().cloned()
    }

    /// A second thread that wants the same key waits for the first.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(lock(&self.0).entry(key).or_default());
        cell.get_or_init(make).clone()
    }
}
