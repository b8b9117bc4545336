//! Games by link, between tabs of different browsers.

mod keeping;
mod links;
mod playing;
mod post;
mod steps;
