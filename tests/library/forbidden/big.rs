use ninefold::{BigBoard, Cell, Finished, InPlay, Unstarted};

fn unstarted(game: Unstarted<BigBoard>) {
    game.outcome();
    game.winning_lines();
    game.take_back();
}

fn in_play(game: InPlay<BigBoard>) {
    game.outcome();
    game.winning_lines();
}

fn finished(game: Finished<BigBoard>, cell: Cell) {
    game.play(cell);
}

fn main() {}
