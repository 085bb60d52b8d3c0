/// How a search with a limit ended.
///
/// Running into the limit is not the same as proving that there is no solution, so each has its own
/// variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome<T> {
    /// A best solution.
    Found(T),
    /// The search ran to its end: there is no solution.
    Impossible,
    /// The search stopped at its limit: there may still be a solution.
    LimitReached,
}

impl<T> Outcome<T> {
    /// The solution, if there is one.
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(solution) => Some(solution),
            Self::Impossible | Self::LimitReached => None,
        }
    }

    /// Converts the solution and keeps the other two endings.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Found(solution) => Outcome::Found(convert(solution)),
            Self::Impossible => Outcome::Impossible,
            Self::LimitReached => Outcome::LimitReached,
        }
    }
}
