//! The board and the controls. They take data and callbacks, and know nothing of the page's state.

mod board;
mod button;
mod chances_bar;
mod choice;
mod dialog;
mod hint_badge;
mod icon;
mod mark;
mod move_button;
mod picture;
mod section;
mod switch;
mod text_field;
mod variant_chooser;

pub use board::{BoardDisplay, Thumbnail, cell_of};
pub use button::Button;
pub use chances_bar::ChancesBar;
pub use choice::{Segmented, Select};
pub use dialog::Dialog;
pub use hint_badge::HintBadge;
pub use icon::{Icon, Symbol};
pub use mark::PlayerMark;
pub use move_button::MoveButton;
pub use picture::Picture;
pub use section::Section;
pub use switch::Switch;
pub use text_field::TextField;
pub use variant_chooser::VariantChooser;
