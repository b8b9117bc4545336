//! One value for each rule set of the 9x9 board.

use super::BigRules;
use std::ops::Index;

/// A map from [`BigRules`]. A new rule set is a new field, so every map must then give it a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct ByRules<T> {
    pub nested: T,
    pub ultimate: T,
    pub ultimate_count: T,
}

impl<T> Index<BigRules> for ByRules<T> {
    type Output = T;

    fn index(&self, rules: BigRules) -> &T {
        match rules {
            BigRules::Nested => &self.nested,
            BigRules::Ultimate => &self.ultimate,
            BigRules::UltimateCount => &self.ultimate_count,
        }
    }
}
