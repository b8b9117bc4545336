//! The page's behaviour, as a pure reducer.
