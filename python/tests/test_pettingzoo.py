import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support import rows

from ninefold.pettingzoo import env, raw_env


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("variant", ["classic", "nested", "ultimate", "ultimate-count"])
def test_it_passes_pettingzoos_own_tests(variant: str) -> None:
    api_test(env(variant), num_cycles=300)
    seed_test(lambda: env(variant), num_cycles=100)


def test_masks_follow_the_game_and_rewards_its_result() -> None:
    for variant, moves, result in rows("games.tsv"):
        world = raw_env(variant)
        world.reset()
        for ply, move in enumerate(moves.split()):
            mover, other = world.possible_agents[:: -1 if ply % 2 else 1]
            assert world.agent_selection == mover
            allowed = np.flatnonzero(world.observe(mover)["action_mask"])
            assert [world.move(action) for action in allowed] == world.game.legal_moves
            assert not world.observe(other)["action_mask"].any()
            world.step(world.action(move))
        rewards = {}
        for agent in world.agent_iter():
            rewards[agent] = world.last()[1]
            world.step(None)
        # X starts in the vectors.
        first = {"x": 1, "draw": 0, "o": -1}[result]
        assert rewards == {"player_0": first, "player_1": -first}


def test_each_agent_sees_its_own_marks_and_grids_first() -> None:
    world = raw_env("nested", render_mode="ansi")
    world.reset()
    for move in ["55", "14", "56", "15", "54"]:
        world.step(world.action(move))
    assert world.action("14") == 3
    first, second = (world.observe(agent)["observation"] for agent in world.agents)
    assert np.argwhere(second[..., 0]).tolist() == [[0, 3], [0, 4]]
    assert first.sum(axis=(0, 1)).tolist() == [3, 2, 9, 0, 70]
    assert first[3:6, 3:6, 2].all()
    assert (second == first[..., [1, 0, 3, 2, 4]]).all()
    assert world.render() == world.game.diagram()


def test_an_illegal_action_loses_or_raises() -> None:
    wrapped, raw = env("classic"), raw_env("classic")
    for world in (wrapped, raw):
        world.reset()
        world.step(4)
    wrapped.step(4)
    assert all(wrapped.terminations.values())
    assert wrapped.rewards["player_1"] == -1
    for action, cause in [(4, "taken"), (-1, "off the board"), (9, "off the board")]:
        with pytest.raises(ValueError, match=cause):
            raw.step(action)
