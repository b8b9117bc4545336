"""Tic-tac-toe on the 3x3 and 9x9 boards, with an analyzer that proves its hints.

>>> game = Game("classic").play("22").play("12")
>>> print(Engine().analyze(game)[0])
11 W5
"""

from importlib.metadata import version as _version

from ._engine import Engine
from ._native import Game
from ._results import BySide, Chances, Drop, Hint, JudgedMove, Review

__all__ = ["BySide", "Chances", "Drop", "Engine", "Game", "Hint", "JudgedMove", "Review"]
__version__ = _version("ninefold")
