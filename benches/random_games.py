"""Random games a second from Python, beside OpenSpiel: make bench-python

Both are driven by the same loop, one call at a time, and timed by this process's CPU time in
alternating rounds. On a free move OpenSpiel takes one action for the grid and one for the cell.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version

import pyspiel

import ninefold

GAMES = {"classic": "tic_tac_toe", "ultimate": "ultimate_tic_tac_toe"}


def play_ninefold(variant: str) -> None:
    game = ninefold.Game(variant)
    while game.outcome is None:
        game = game.play(random.choice(game.legal_moves))


def play_open_spiel(rules: pyspiel.Game) -> None:
    state = rules.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))


def games_a_second(play: Callable[[], None], games: int) -> float:
    started = time.process_time()
    for _ in range(games):
        play()
    return games / (time.process_time() - started)


def compare(variant: str, rounds: int, games: int) -> str:
    ours = partial(play_ninefold, variant)
    theirs = partial(play_open_spiel, pyspiel.load_game(GAMES[variant]))
    speeds = [(games_a_second(ours, games), games_a_second(theirs, games)) for _ in range(rounds)]
    logs = [math.log(our / their) for our, their in speeds]
    mean, margin = statistics.mean(logs), 1.96 * statistics.stdev(logs) / math.sqrt(rounds)
    ratio, low, high = (math.exp(log) for log in (mean, mean - margin, mean + margin))
    our, their = (statistics.geometric_mean(column) for column in zip(*speeds, strict=True))
    return f"| `{variant}` | {our:,.0f} | {their:,.0f} | {ratio:.2f} ({low:.2f} to {high:.2f}) |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    options = parser.parse_args()
    random.seed(1)
    print(f"| Variant | Ninefold | OpenSpiel {version('open_spiel')} | Ratio |\n|---|---|---|---|")
    for variant in GAMES:
        print(compare(variant, options.rounds, options.games))


if __name__ == "__main__":
    main()
