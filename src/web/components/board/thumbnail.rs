use super::geometry::{dots, hash, view_box};
use super::shapes::{large_mark, tile};
use crate::rules::{Board, Cell, Outcome, Player, Position, Square};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ThumbnailProps {
    pub position: Position,
}

fn marks(position: Position, grid: Square, player: Player) -> impl Iterator<Item = Cell> {
    let cells = Square::ALL.map(|square| Cell::within(grid, square));
    cells
        .into_iter()
        .filter(move |&cell| position.player_at(cell) == Some(player))
}

/// A small picture of a position: the cells of Classic, or the grids of the 9x9 board, with a dot
/// for each mark in those that nobody has won.
#[function_component]
pub fn Thumbnail(props: &ThumbnailProps) -> Html {
    let board = props.position.as_big();
    let square = |square: Square| {
        let (owner, class) = match board {
            Some(board) => (
                board.grid_outcome(square).and_then(Outcome::winner),
                "solid",
            ),
            None => (props.position.player_at(square.into()), "marked"),
        };
        html! {
            <g class={owner.map(|owner| classes!(class, owner.name()))}>
                { tile("plate", square) }
                if let Some(owner) = owner {
                    { large_mark(square, owner) }
                } else if board.is_some() {
                    <path class="hash" d={hash(square)} />
                    for player in Player::ALL {
                        <path class={classes!("dots", player.name())} d={dots(marks(props.position, square, player))} />
                    }
                }
            </g>
        }
    };
    html! {
        <svg class="thumbnail" viewBox={view_box(true)} aria-hidden="true">
            { for Square::ALL.map(square) }
        </svg>
    }
}
