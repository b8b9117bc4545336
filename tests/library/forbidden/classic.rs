use ninefold::{ClassicBoard, Square, Finished, InPlay, Unstarted};

fn unstarted(game: Unstarted<ClassicBoard>) {
    game.outcome();
    game.winning_lines();
    game.take_back();
}

fn in_play(game: InPlay<ClassicBoard>) {
    game.outcome();
    game.winning_lines();
}

fn finished(game: Finished<ClassicBoard>, cell: Square) {
    game.play(cell);
}

fn main() {}
