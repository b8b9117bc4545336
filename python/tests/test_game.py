import copy
import doctest
import pickle
import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import ROOT, rows, run

import ninefold
from ninefold import Engine, Game


def test_the_package_is_the_installed_one_and_has_its_types() -> None:
    folder = Path(ninefold.__file__).parent
    assert ROOT not in folder.parents
    assert all((folder / name).exists() for name in ("py.typed", "_native.pyi"))
    assert run("--version").stdout == f"ninefold {ninefold.__version__}\n"


def test_the_examples_run() -> None:
    runpy.run_path(str(ROOT / "python/tests/example.py"))
    assert doctest.testmod(ninefold) == (0, 2)
    for page in ("README.md", "docs/library.md", "python/README.md"):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
        assert blocks
        exec("".join(blocks), {})  # noqa: S102


def test_a_game_is_a_value() -> None:
    start = Game("nested")
    game = start.play("55")
    assert (start.moves, start.turn, game.moves, game.first) == ([], "o", ["55"], "o")
    assert game.take_back() == start != game
    assert len({game, start.play("55"), start, Game("ultimate", "o")}) == 3
    game.legal_moves.clear()
    assert len(game.legal_moves) == 80
    with pytest.raises(AttributeError):
        game.turn = "o"


def test_the_board_and_its_grids() -> None:
    game = Game.parse("55 14 41 51 56 15 54 16", "nested")
    assert game.board[4] == ["x", None, None, "o", "o", "o", None, None, None]
    assert game.grids == [None, "x", None, None, "o", None, None, None, None]
    assert "\n5  X - - | | O | | - - -\n" in game.diagram()
    assert Game.parse("x.o......").board == [["x", None, "o"], [None] * 3, [None] * 3]


@pytest.mark.parametrize(
    "text",
    [
        "https://uttt.ai/init?actions=x40o38",
        "EE, EC\r\n",
        "1. 5-5 {The centre.} 5-3 *",
        "#variant=ultimate&moves=55-46",
        "\ufeffee ec".encode("utf-16-le"),
    ],
)
def test_every_notation_is_read(text: str | bytes) -> None:
    assert Game.parse(text) == Game("ultimate").play("55").play("46")


def test_codingames_moves_have_its_rule() -> None:
    text = (ROOT / "tests/vectors/cases/codingame-count.txt").read_bytes()
    game = Game.parse(text, zero_based=True)
    assert (game.variant, game.outcome) == ("ultimate-count", "x")
    assert Game.parse(text, "ultimate", zero_based=True).outcome == "draw"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("Game('chess')", "classic, nested"),
        ("Game('classic', 'z')", "x or o"),
        ("Game('classic').play('22').play('22')", "22: that cell is taken"),
        ("Game('classic').play('55')", "off the board"),
        ("Game('classic').play('b2')", "a row and a column"),
        ("Game('classic').take_back()", "no move"),
        ("Game('ultimate').play('55').play('11')", "must be in grid 5"),
        ("Game.parse('xxxoo....').play('33')", "already ended"),
        ("Game.parse('55 46')", "pass variant="),
        ("Game.parse('55 55', 'nested')", "move 2, 55"),
        ("Game.parse('xxx......')", "impossible position"),
        ("Game.parse('5' * 70_000)", "too long"),
        ("Engine().choose(Game('classic'), 11)", "1 to 10"),
        ("Engine().choose(Game.parse('xxxoo....'))", "already ended"),
        ("Engine().analyze(Game('classic'), nodes=-1)", "nodes cannot be negative"),
    ],
)
def test_a_fault_is_a_value_error_that_names_it(call: str, cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        eval(call)


def test_a_game_survives_pickling_and_printing() -> None:
    played = [Game.parse(moves, variant, "x") for variant, moves, _ in rows("games.tsv")]
    set_up = [Game.parse(str(game.take_back()), game.variant) for game in played]
    for game in [*played, *set_up, Game("classic", "o"), Game.parse("x...o....").play("33")]:
        assert pickle.loads(pickle.dumps(game)) == copy.deepcopy(game) == eval(repr(game)) == game


def test_a_game_draws_itself_as_the_command_does() -> None:
    game = Game("classic").play("22").play("12")
    assert game._repr_svg_() + "\n" == run("draw", game.link).stdout
    with_hints = game.svg(Engine().analyze(game))
    assert with_hints + "\n" == run("draw", "--hints", game.link).stdout
    assert ElementTree.fromstring(with_hints).tag == "{http://www.w3.org/2000/svg}svg"
