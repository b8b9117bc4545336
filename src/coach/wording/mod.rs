//! Picks the messages of `coach.ftl` that say what the coach has found.

mod conclusion;
mod reason;
mod why;
