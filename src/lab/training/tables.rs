//! The game and the net's layout as JSON tables, so that the trainer states no rule of its own.

use crate::engine::kinds::{FIRST_UNDECIDED, Kind, Kinds};
use crate::engine::net::features::Features;
use crate::engine::node::Tree;
use crate::engine::symmetry::Symmetry;
use crate::lab::parse_rules;
use crate::rules::{BigRules, Outcome, Player, Square, SquareSet};
use anyhow::Result;
use serde_json::json;

#[derive(clap::Args)]
pub struct Tables {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
}

impl Tables {
    /// `trainer/rules.py` says what each table means.
    pub fn run(&self) -> Result<()> {
        let (rules, kinds) = (self.variant, Tree::new(self.variant).kinds);
        let features = Features::new(kinds);
        let all = || 0..kinds.grids.len() as Kind;
        let sets = || (0..512).map(SquareSet::from_bits);
        let marked = |kind: Kind| {
            let grid = &kinds[kind];
            Square::ALL.map(|square| match grid.tries[0].contains(square) {
                true => i32::from(grid.next[0][square.index()]),
                false => -1,
            })
        };
        let sends = |undecided| Square::ALL.map(|square| rules.sends(square, undecided).bits());
        let tables = json!({
            "features": Vec::from_iter(all().map(|kind| features.of(kind))),
            "marked": Vec::from_iter(all().map(marked)),
            "mirrored": Vec::from_iter(all().map(|kind| kinds[kind].mirror)),
            "turned": Symmetry::ALL.map(|symmetry| turned(kinds, symmetry)),
            "places": Symmetry::ALL.map(|it| Square::ALL.map(|square| it.square(square).index())),
            "sends": Vec::from_iter(sets().map(sends)),
            "endings": Vec::from_iter((0..1 << 18).map(|number| ending(rules, number))),
            "empty": kinds.of_pattern([SquareSet::EMPTY; 2]),
            "targets": rules != BigRules::Nested,
        });
        say!("{tables}");
        Ok(())
    }
}

fn turned(kinds: &Kinds, symmetry: Symmetry) -> Vec<Kind> {
    let undecided = kinds.grids[usize::from(FIRST_UNDECIDED)..].iter();
    let turned =
        undecided.map(|grid| kinds.of_pattern(grid.pattern.map(|marks| symmetry.squares(marks))));
    (0..FIRST_UNDECIDED).chain(turned).collect()
}

/// The half points of side 1, which moved last, or -1 if play goes on. `number` has two bits a grid.
fn ending(rules: BigRules, number: usize) -> i8 {
    let grids = |state| SquareSet::matching(|grid| number >> (2 * grid.index()) & 3 == state);
    match rules.game_after(Player::X, grids(1), grids(0), grids(3)) {
        None => -1,
        Some(Outcome::Win(Player::O)) => 0,
        Some(Outcome::Draw) => 1,
        Some(Outcome::Win(Player::X)) => 2,
    }
}
