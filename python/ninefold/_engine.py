"""Hints, computer levels and reviews."""

import json
import random
from typing import Any

from . import _native
from ._native import Game
from ._results import BySide, Chances, Drop, Hint, JudgedMove, Review


class Engine:
    """The analyzer and the computer player, for every variant.

    It remembers what it has proven, so keep one for a whole game. Other threads run while it
    searches, and Ctrl-C stops it. Limits are `nodes`, `time_ms` or both. On one thread and with
    nodes alone, the same calls on a new engine give the same answers on every machine.
    """

    def __init__(self, *, threads: int = 1, memory: int | None = None) -> None:
        """`threads=0` uses every core. `memory` caps the table of proofs, in bytes."""
        _check_counts(threads=threads, memory=memory)
        self._settings = {"threads": threads, "memory": memory}
        self._engine = _native.Engine(threads, memory)

    def analyze(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        time_ms: int | None = None,
        lines: bool = False,
    ) -> list[Hint]:
        """A hint for each legal move, in row-major order. With no limit it takes up to a second."""
        _check_counts(nodes=nodes, time_ms=time_ms)
        analysis = json.loads(self._engine.analyze(game, nodes, time_ms, lines))
        return [_hint(fields) for fields in analysis["moves"]]

    def choose(
        self,
        game: Game,
        level: int | str = "best",
        seed: int | None = None,
        *,
        nodes: int | None = None,
        time_ms: int | None = None,
    ) -> str:
        """The move of `level`: 1 to 10, `easy`, `medium`, `hard` or `best`.

        With no `seed` it draws one from the `random` module. A limit replaces the budget of
        `best`, and can only lower that of the other levels.
        """
        _check_counts(nodes=nodes, time_ms=time_ms)
        seed = random.getrandbits(64) if seed is None else int(seed) % 2**64
        return self._engine.choose(game, str(level), seed, nodes, time_ms)

    def review(self, game: Game, *, nodes: int | None = None, time_ms: int | None = None) -> Review:
        """Judges every move, as the page does. A limit is for each look at a position."""
        _check_counts(nodes=nodes, time_ms=time_ms)
        review = json.loads(self._engine.review(game, nodes, time_ms))
        moves = tuple(JudgedMove(**fields) for fields in review["moves"])
        drops = (tuple(Drop(**fields) for fields in review["drops"][side]) for side in "xo")
        return Review(BySide(**review["accuracy"]), moves, BySide(*drops))

    # A copy has the same settings, and knows nothing yet.
    def __getstate__(self) -> dict[str, int | None]:
        return self._settings

    def __setstate__(self, settings: dict[str, Any]) -> None:
        Engine.__init__(self, **settings)

    def __repr__(self) -> str:
        return "Engine(threads={threads}, memory={memory})".format(**self._settings)


def _check_counts(**counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and count < 0:
            raise ValueError(f"{name} cannot be negative, and is {count}")


def _hint(fields: dict[str, Any]) -> Hint:
    fields["chances"] = Chances(**fields["chances"])
    if "line" in fields:
        fields["line"] = tuple(fields["line"])
    return Hint(**fields)
