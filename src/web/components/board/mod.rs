//! The board: a grid of buttons between two drawings. It takes a
//! [`BoardView`](crate::app::common::BoardView), reports presses, and knows nothing of the page.

mod cell;
mod geometry;
mod grid;
mod over;
mod shapes;
mod thumbnail;
mod under;
mod view;

pub use cell::cell_of;
pub use thumbnail::Thumbnail;
pub use view::BoardDisplay;
