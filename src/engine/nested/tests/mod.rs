//! Each bound and each simplification by itself, against brute force.

mod bounds;
mod brute_force;
mod searching;
mod simplifications;
