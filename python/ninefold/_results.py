"""What the engine answers. The fields are those of the terminal program's JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from . import _native

_Value = TypeVar("_Value")


class _Fields(Mapping[str, _Value]):
    """Lets a field be looked up by its name too, as in `accuracy[game.first]`."""

    def __getitem__(self, name: str) -> _Value:
        value: _Value = vars(self)[name]
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __hash__(self) -> int:
        return hash(tuple(self.values()))


@dataclass(frozen=True, eq=False)
class Chances(_Fields[float]):
    """They sum to 1. One is exactly 0 only where that is proven."""

    win: float
    draw: float
    loss: float


@dataclass(frozen=True)
class Hint:
    """The value of one move for the player making it."""

    move: str
    result: Literal["win", "draw", "loss", "unknown"]
    """Any but `unknown` is proven."""
    plies: int | None
    """Marks to the end of the game, this move included."""
    exact: bool
    """False for an estimate, and where `plies` is only an upper bound."""
    score: float
    """The expected score from 0 to 1, a draw counting half."""
    chances: Chances
    book: bool
    """Whether the estimate is the opening book's."""
    line: tuple[str, ...] | None = None
    """The move and the play after it, if lines were asked for."""

    def __str__(self) -> str:
        return f"{self.move} {_native.hint_label(self)}"


@dataclass(frozen=True, eq=False)
class BySide(_Fields[_Value]):
    """One value for each player."""

    x: _Value
    o: _Value


@dataclass(frozen=True)
class JudgedMove:
    """One move of a reviewed game."""

    move: str
    judgement: Literal["best", "good", "weak", "error"]
    """An `error` provably lost a win or a draw."""
    better: str | None
    reason: str | None


@dataclass(frozen=True)
class Drop:
    """One step of a slow loss."""

    number: int
    """The move's, counting both sides from 1."""
    better: str
    points: int
    """The expected score given up, in points of 100."""


@dataclass(frozen=True)
class Review:
    """A judgement of every move of a game."""

    accuracy: BySide[int]
    """From 0 to 100."""
    moves: tuple[JudgedMove, ...]
    drops: BySide[tuple[Drop, ...]]
    """The costliest moves that are no mistakes, costliest first."""
