//! What is kept between visits: game records, preferences, and the other places' items.
//! docs/storage.md gives the format.

mod backup;
mod fields;
mod format_1;
mod import;
mod items;
pub mod lessons;
mod library;
mod preferences;
mod rating;
mod record;
mod record_text;
mod remote;
mod reviews;
mod score;
mod seats;

pub use backup::{BadBackup, Restored, backup, restore};
pub use fields::{Fields, fingerprint};
pub use import::{Imported, import};
pub use items::{Change, Write};
pub use library::{Reading, Store};
pub use preferences::{Flag, Preference, Theme};
pub use rating::{Finish, Rating};
pub use record::{Counting, GameKey, Help, Maker, Record};
pub use remote::{Post, Remote, Word};
pub use reviews::{OwnError, Summary, review_summary};
pub use score::{Score, reset_score, score};
pub use seats::{Seat, Seats};
