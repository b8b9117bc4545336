"""A first session with the package, which every way of installing it must pass."""

import ninefold

game = ninefold.Game("ultimate").play("55")
assert (game.turn, game.outcome) == ("o", None)
assert game.legal_moves == ["44", "45", "46", "54", "56", "64", "65", "66"]
engine = ninefold.Engine()
hint = engine.analyze(game, nodes=10_000)[0]
assert (hint.move, hint.result, hint.plies, hint.exact) == ("44", "unknown", None, False)
game = game.play(engine.choose(game, level=5, seed=1))
assert (game.turn, len(game.moves)) == ("x", 2)
