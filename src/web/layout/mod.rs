//! The parts that screens share. Unlike `components`, they dispatch their own actions.

mod best_moves;
mod board_layout;
mod controls;
mod eval_bar;
mod help;
mod masthead;
mod notices;
mod printout;
mod sheet;
mod status;

pub use best_moves::BestMoves;
pub use board_layout::BoardLayout;
pub use controls::{HintsSwitch, StepButtons, WhyControls};
pub use help::{Keys, Legend, Rules};
pub use masthead::Masthead;
pub use notices::{Notices, Toasts};
pub use sheet::{SheetButton, SheetFrame};
