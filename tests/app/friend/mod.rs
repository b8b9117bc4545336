//! Games with a friend, by link and live, between tabs of different browsers.

mod clocks;
mod convergence;
mod keeping;
mod links;
mod live;
mod playing;
mod post;
mod relay;
mod steps;
