//! Reading and writing positions, games and links.
