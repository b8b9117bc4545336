"""The starter bots, and entries written as CodinGame allows, in `ninefold match`."""

import shlex
import subprocess
from pathlib import Path

import pytest
from support import ROOT, run, run_json

from ninefold import Game

ENTRIES = {
    "unflushed.c": r"""
        #include <stdio.h>
        int main(void) {
            for (int n, r, c;; printf("%d %d\n", r, c))
                for (scanf("%*d%*d%d", &n); n--;) scanf("%d%d", &r, &c);
        }""",
    "unflushed.py": """from sys import stdin
while stdin.readline(): print([stdin.readline() for _ in range(int(stdin.readline()))][0])""",
    "readline.js": """
        while (true) {
            readline();
            for (var n = parseInt(readline()); n--;) var move = readline().split(" ");
            printErr("thinking");
            Math.random() < 0.5 ? print(move.join(" ")) : console.log(+move[0], +move[1]);
        }""",
    "own-readline.js": """
        const readline = require("readline");
        const lines = [];
        readline.createInterface({ input: process.stdin, output: process.stdout })
            .on("line", (line) => {
                if (lines.push(line) - 2 === +lines[1]) console.log(lines.splice(0).pop());
            });""",
}


def player(source: Path, folder: Path) -> str:
    command = [{".py": "python3", ".js": "node"}.get(source.suffix), source]
    if source.suffix == ".c":
        command = [folder / "bot"]
        subprocess.run(["cc", "-Wall", "-Wextra", "-Werror", "-o", *command, source], check=True)
    return "run:" + shlex.join(map(str, command))


def play(bot: str, variant: str) -> list[tuple[str, Game]]:
    """The bot's side in each of some games, all of which end on the board."""
    options = f"--variant {variant} --games 4 --opening-plies 0 --margin-ms 60000"
    games = run_json("match", bot, "1", *options.split())["games"]
    assert [game["cause"] for game in games] == [None] * 4
    return [(game["side"], Game.parse(game["link"])) for game in games]


def wins_a_grid(game: Game, move: str) -> bool:
    after = game.play(move)
    won = [*after.grids, after.outcome].count(game.turn)
    return won > game.grids.count(game.turn)


@pytest.mark.parametrize("variant", ["classic", "ultimate"])
@pytest.mark.parametrize("name", ["starter.py", "starter.js", "starter.c"])
def test_a_starter_bot_takes_every_grid_that_it_can(
    name: str, variant: str, tmp_path: Path
) -> None:
    for side, played in play(player(ROOT / "bots" / name, tmp_path), variant):
        game = Game(variant)
        for move in played.moves:
            if game.turn == side and any(wins_a_grid(game, it) for it in game.legal_moves):
                assert wins_a_grid(game, move), game.link
            game = game.play(move)


@pytest.mark.parametrize("name", ENTRIES)
def test_an_entry_runs_unchanged(name: str, tmp_path: Path) -> None:
    (tmp_path / name).write_text(ENTRIES[name])
    assert all(game.outcome for _, game in play(player(tmp_path / name, tmp_path), "ultimate"))


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("missing.py", None, "can't open file"),
        ("missing.js", None, "Cannot find module"),
        ("typo.py", "print(", "SyntaxError"),
        ("typo.js", "readLine()", "readLine is not defined"),
    ],
)
def test_a_script_that_does_not_load_stops_the_match(
    name: str, source: str | None, cause: str, tmp_path: Path
) -> None:
    if source:
        (tmp_path / name).write_text(source)
    ran = run("match", player(tmp_path / name, tmp_path), "1", "--margin-ms", "60000")
    assert (ran.returncode, ran.stdout) == (1, "")
    assert cause in ran.stderr
