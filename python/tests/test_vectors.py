"""The project's expected results, through the package."""

from support import rows

from ninefold import Engine, Game


def replay(variant: str, moves: str) -> Game:
    game = Game(variant, first="x")
    for move in moves.split():
        game = game.play(move)
    return game


def perft(game: Game, depth: int) -> int:
    if depth == 1:
        return len(game.legal_moves)
    return sum(perft(game.play(move), depth - 1) for move in game.legal_moves)


def test_every_classic_position_has_its_values() -> None:
    engine = Engine()
    for board, turn, values in rows("classic.tsv"):
        game = Game.parse(board, first=turn if board.count("x") == board.count("o") else None)
        assert game.turn == turn
        assert " ".join(str(hint).replace(" ", ":") for hint in engine.analyze(game)) == values


def test_games_end_as_they_should() -> None:
    for variant, moves, result in rows("games.tsv"):
        game = replay(variant, moves)
        assert (game.outcome, game.turn, game.legal_moves) == (result, None, [])
        assert game.take_back().outcome is None
        assert game == Game.parse(moves, variant, "x")


def test_move_sequences_are_counted_right() -> None:
    small = [row for row in rows("perft.tsv") if int(row[3]) < 60_000]
    assert {row[0] for row in small} == {"classic", "nested", "ultimate", "ultimate-count"}
    for variant, moves, depth, count in small:
        assert perft(replay(variant, moves), int(depth)) == int(count), (variant, moves, depth)


def test_small_endgames_are_solved() -> None:
    engine = Engine()
    small = [row for row in rows("endgames.tsv") if int(row[2]) <= 14]
    assert len(small) > 50
    for variant, moves, _, values in small:
        hints = engine.analyze(replay(variant, moves), nodes=50_000_000)
        for hint, value in zip(hints, values.split(), strict=True):
            expected = value[:4] if value[3] == "D" else value
            assert str(hint) == expected.replace(":", " ")
