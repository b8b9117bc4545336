//! The options that every subcommand takes.

use crate::game::Unstarted;
use crate::rules::{Player, Variant};
use clap::Args;

#[derive(Args, Clone, Copy)]
pub struct Rules {
    /// The game: classic, nested, ultimate or ultimate-count
    #[arg(long, global = true, help_heading = "Rules")]
    pub(super) variant: Option<Variant>,
    /// Who moves first [default: o in nested, otherwise x]
    #[arg(long, global = true, help_heading = "Rules", value_name = "x|o")]
    pub(super) first: Option<Player>,
}

impl Rules {
    /// The empty board of the chosen variant, or else of `default`.
    pub fn new_game(self, default: Variant) -> Unstarted {
        let variant = self.variant.unwrap_or(default);
        Unstarted::new(variant, self.first.unwrap_or(variant.default_starter()))
    }
}
