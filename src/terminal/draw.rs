//! `draw`: a position as SVG.

use super::args::{Budget, Draw, Rules};
use super::{Console, Failure, input::each_game};
use crate::game::Game;
use crate::picture;
use std::io::Write;

pub(super) fn run(rules: Rules, options: &Draw, console: &mut Console<'_>) -> Result<(), Failure> {
    let limits = options.budget.or(Budget::FOR_HINTS);
    let mut engine = options.threads.engine(limits);
    let mut draw = |game: &Game, output: &mut dyn Write| {
        engine.forget();
        let hints = options.hints.then(|| engine.analyze(game.board(), limits));
        let svg = picture::svg(game.board(), game.last_move(), &hints.unwrap_or_default());
        writeln!(output, "{svg}")
    };
    let mut has_drawn = false;
    // A person who gives only a variant wants its empty board, not a prompt.
    if !(console.typed_input && options.input.is_missing()) {
        each_game(rules, &options.input, console, |game, output| {
            has_drawn = true;
            draw(game, output)
        })?;
    }
    if !has_drawn {
        draw(&options.input.game(rules)?, console.output)?;
    }
    Ok(())
}
