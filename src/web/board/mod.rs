//! The board. It draws a [`BoardView`](crate::app::common::BoardView) and reports presses, and
//! knows nothing else of the page.

mod cell;
mod component;
mod geometry;
mod over;
mod thumbnail;
mod under;

pub use cell::cell_of;
pub use component::{TAB_STOP, board};
pub use thumbnail::thumbnail;
