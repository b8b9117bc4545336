//! `review`: a judgement of every move of a game, with reasons, to read or as JSON.

mod report;
mod reviewed;
mod text;

pub use report::{BySide, DropReport, MoveReport, ReviewReport};

use super::args::{self, Rules};
use super::input::each_game;
use super::{Console, Failure};
use crate::protocol::Limits;
use reviewed::Reviewed;

pub(super) fn run(
    rules: Rules,
    options: &args::Review,
    console: &mut Console<'_>,
) -> Result<(), Failure> {
    let limits = options.budget.given();
    let mut engine = options.threads.engine(limits.unwrap_or(Limits::NONE));
    let mut gap = "";
    each_game(rules, &options.input, console, |game, output| {
        if options.json {
            serde_json::to_writer(&mut *output, &ReviewReport::new(&mut engine, game, limits))?;
            writeln!(output)
        } else {
            write!(output, "{}", std::mem::replace(&mut gap, "\n"))?;
            text::write(game, &Reviewed::new(&mut engine, game, limits), output)
        }
    })
}
