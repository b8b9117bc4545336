import dataclasses
import json
import os
import pickle
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import rows, run, run_json

from ninefold import Engine, Game

ENDLESS = 10**15
MIDDLEGAME = Game.parse(" ".join(rows("played.tsv")[-1][1].split()[:16]), "ultimate-count", "x")


def as_json(result: object) -> object:
    return json.loads(json.dumps(result, default=vars))


def test_hints_have_the_fields_of_the_commands_json() -> None:
    hints = Engine().analyze(MIDDLEGAME, nodes=2000, lines=True)
    printed = run_json("analyze", MIDDLEGAME.link, "--nodes", "2000", "--lines")
    assert as_json(hints) == printed["moves"]
    assert pickle.loads(pickle.dumps(hints)) == hints
    assert len(set(hints)) == len(MIDDLEGAME.legal_moves)
    hint = hints[0]
    assert hint.chances["win"] + hint.chances.draw / 2 == pytest.approx(hint.score)
    with pytest.raises(dataclasses.FrozenInstanceError):
        hint.score = 1


def test_a_review_has_the_fields_of_the_commands_json() -> None:
    game = Game.parse("11 12 22 33 31 21 13", "classic")
    review = Engine().review(game)
    assert as_json(review) == run_json("review", game.link)
    assert (review.moves[1].judgement, review.moves[1].better) == ("error", "22")
    assert review.accuracy.x == 100 > review.accuracy["o"]
    review = Engine().review(MIDDLEGAME, nodes=100)
    assert as_json(review) == run_json("review", MIDDLEGAME.link, "--nodes", "100")
    assert pickle.loads(pickle.dumps(review)) == review


def test_a_seed_replays_a_level_and_no_seed_varies_it() -> None:
    game, engine = Game("nested"), Engine()
    assert engine.choose(game, 5, seed=7) == Engine().choose(game, "medium", seed=7)
    assert len({engine.choose(game, "easy") for _ in range(20)}) > 1
    assert engine.choose(Game.parse("xx.oo....")) == "13"


def test_an_engine_pickles_as_its_settings() -> None:
    engine = pickle.loads(pickle.dumps(Engine(threads=2, memory=1 << 20)))
    assert repr(engine) == "Engine(threads=2, memory=1048576)"
    assert len(engine.analyze(MIDDLEGAME, nodes=100)) == len(MIDDLEGAME.legal_moves)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("question", ["analyze", "choose", "review"])
def test_another_thread_runs_during_a_search_and_ctrl_c_stops_it(
    question: str, threads: int
) -> None:
    engine = Engine(threads=threads)
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        getattr(engine, question)(MIDDLEGAME, nodes=ENDLESS)
    assert engine.choose(MIDDLEGAME, nodes=1000) in MIDDLEGAME.legal_moves


def test_threads_may_share_an_engine() -> None:
    engine = Engine()

    def choose(seed: int) -> str:
        return engine.choose(MIDDLEGAME, 7, seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, range(16))) == list(map(choose, range(16)))


def test_the_command_plays_fails_and_stops_on_ctrl_c() -> None:
    played = run("--variant", "classic", text="y\n11\n21\n12\n22\n13\nn\n")
    assert "X wins the game!" in played.stdout
    assert (played.returncode, run("analyze", "xxx......").returncode) == (0, 1)
    with subprocess.Popen(["ninefold"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as waiting:
        waiting.stdout.readline()
        waiting.send_signal(signal.SIGINT)
        assert waiting.wait() == -signal.SIGINT
    args = ["ninefold", "match", "1", "2", "--variant", "classic", "--games", "1000000000"]
    with subprocess.Popen(args, stdout=subprocess.PIPE, text=True) as match:
        while not match.stdout.readline().startswith("Game"):
            pass
        match.send_signal(signal.SIGINT)
        assert "Elo of A against B" in match.stdout.read()
