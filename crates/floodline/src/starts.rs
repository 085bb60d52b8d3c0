//! Sources that start at different distances, sorted by those.

#[derive(Clone, Debug, Default)]
pub(crate) struct Starts<T> {
    /// Each source after its start, in any order.
    pub(crate) given: Vec<(u32, T)>,
    sorted: Vec<T>,
    /// Each start, and where its sources end.
    ends: Vec<(u32, usize)>,
}

impl<T: Copy + Default> Starts<T> {
    /// Sorts the sources given, and returns the highest start. A flee map has many sources and few
    /// starts, so those are counted.
    pub(crate) fn sort(&mut self) -> u32 {
        let Self { given, sorted, ends } = self;
        let (lowest, highest) =
            given.iter().fold((u32::MAX, 0), |(lowest, highest), &(start, _)| {
                (lowest.min(start), highest.max(start))
            });
        ends.clear();
        sorted.resize(given.len(), T::default());
        if highest.saturating_sub(lowest) as usize >= given.len() {
            given.sort_by_key(|&(start, _)| start);
            sorted.iter_mut().zip(&*given).for_each(|(place, source)| *place = source.1);
            let mut end = 0;
            ends.extend(given.chunk_by(|a, b| a.0 == b.0).map(|group| {
                end += group.len();
                (group[0].0, end)
            }));
            return highest;
        }
        ends.extend((lowest..=highest).map(|start| (start, 0)));
        let (ends, sorted) = (&mut ends[..], &mut sorted[..]);
        given.iter().for_each(|&(start, _)| ends[(start - lowest) as usize].1 += 1);
        ends.iter_mut().fold(0, |before, (_, end)| before + std::mem::replace(end, before));
        for &(start, source) in &*given {
            let (_, end) = &mut ends[(start - lowest) as usize];
            sorted[*end] = source;
            *end += 1;
        }
        highest
    }

    /// A start and its sources, which may be none. Group 0 has the lowest start.
    #[inline]
    pub(crate) fn group(&self, number: usize) -> Option<(u32, &[T])> {
        let &(start, end) = self.ends.get(number)?;
        let first = number.checked_sub(1).map_or(0, |before| self.ends[before].1);
        Some((start, &self.sorted[first..end]))
    }
}
