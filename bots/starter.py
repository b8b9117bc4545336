"""A bot to build on: it wins a grid if it can, else blocks one, else plays at random.

It runs on CodinGame as it is, and here with: ninefold rate 'run:python3 bots/starter.py'
"""

import random
import sys

Cell = tuple[int, int]

ME, OPPONENT = 1, 2
board: dict[Cell, int] = {}


def completes_a_line(move: Cell, player: int) -> bool:
    """Whether a mark of `player` at `move` would win that cell's grid."""
    row, column = move
    top, left = row - row % 3, column - column % 3
    lines = [
        [(row, left + i) for i in range(3)],
        [(top + i, column) for i in range(3)],
        [(top + i, left + i) for i in range(3)],
        [(top + i, left + 2 - i) for i in range(3)],
    ]
    return any(
        move in line and sum(board.get(cell) == player for cell in line) == 2 for line in lines
    )


def choose(moves: list[Cell]) -> Cell:
    """Your ideas go here."""
    for player in (ME, OPPONENT):
        for move in moves:
            if completes_a_line(move, player):
                return move
    return random.choice(moves)


def cell_of(line: str) -> Cell:
    row, column = map(int, line.split())
    return row, column


for line in sys.stdin:
    opponents_move = cell_of(line)  # -1 -1 if this bot opens
    if opponents_move != (-1, -1):
        board[opponents_move] = OPPONENT
    move = choose([cell_of(input()) for _ in range(int(input()))])
    board[move] = ME
    print(*move, flush=True)
