"""Ninefold as a PettingZoo environment. It needs the extra: `ninefold[pettingzoo]`.

`player_0` moves first. An action is `row * size + column`, both from 0. The winner gets 1 and
the loser -1. An observation is a dict of an `action_mask` and an `observation` of
`size x size` planes: the agent's marks and the opponent's; and on the 9x9 board, the agent's
grids, the opponent's, and the cells that the player to move may play.
"""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo.utils import wrappers
from pettingzoo.utils.env import AECEnv

from ._native import Game

__all__ = ["env", "raw_env"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]
Env: TypeAlias = AECEnv[str, Observation, int | None]


def env(variant: str = "ultimate", render_mode: str | None = None) -> Env:
    """The environment in PettingZoo's usual wrappers: an illegal action ends the game, for -1."""
    wrapped: Env = wrappers.TerminateIllegalWrapper(raw_env(variant, render_mode), -1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


class raw_env(AECEnv[str, Observation, int | None]):
    """The environment itself, in which an illegal action raises a `ValueError`.

    `game` is the game so far, for an `Engine` to play or judge.
    """

    metadata = {  # noqa: RUF012 (PettingZoo declares it for instances)
        "name": "ninefold_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, variant: str = "ultimate", render_mode: str | None = None) -> None:
        if render_mode is not None and render_mode not in ("ansi", "human"):
            raise ValueError(f"{render_mode!r} is not a render mode: use 'ansi' or 'human'")
        self.render_mode = render_mode
        self.game = self._start = Game(variant)
        self.possible_agents = ["player_0", "player_1"]
        sides = ["x", "o"] if self.game.first == "x" else ["o", "x"]
        self._sides = dict(zip(self.possible_agents, sides, strict=True))
        self._moves = self._start.legal_moves
        self._actions = {move: action for action, move in enumerate(self._moves)}
        self.action_spaces = {agent: self._new_action_space() for agent in self._sides}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._sides}

    def move(self, action: int) -> str:
        """The move that `action` stands for, such as `"55"`."""
        if not 0 <= action < len(self._moves):
            raise ValueError(f"action {action} is off the board: use 0 to {len(self._moves) - 1}")
        return self._moves[action]

    def action(self, move: str) -> int:
        """The action that stands for `move`."""
        return self._actions[self._start.play(move).moves[0]]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Nothing in it is random, so `seed` changes nothing."""
        self.game = self._start
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        mask = self._legal_actions()
        if self._sides[agent] != self.game.turn:
            mask[:] = 0
        return {"observation": self._planes(agent), "action_mask": mask}

    def step(self, action: int | None) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("the game goes on, so it needs an action")
        self.game = self.game.play(self.move(action))
        self.agent_selection = self._opponent(mover)
        outcome = self.game.outcome
        if outcome is not None:
            self.terminations = dict.fromkeys(self.agents, True)
        if outcome in ("x", "o"):
            self.rewards = {a: 1.0 if side == outcome else -1.0 for a, side in self._sides.items()}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game.diagram())
        return self.game.diagram() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _new_action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self._moves))

    def _new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, self._planes("player_0").shape, np.int8),
            action_mask=spaces.Box(0, 1, (len(self._moves),), np.int8),
        )

    def _opponent(self, agent: str) -> str:
        return self.possible_agents[1 - self.possible_agents.index(agent)]

    def _legal_actions(self) -> NDArray[np.int8]:
        mask = np.zeros(len(self._moves), np.int8)
        mask[[self._actions[move] for move in self.game.legal_moves]] = 1
        return mask

    def _planes(self, agent: str) -> NDArray[np.int8]:
        sides = [self._sides[agent], self._sides[self._opponent(agent)]]
        cells = np.array(self.game.board, dtype=object)
        planes = [cells == side for side in sides]
        if grids := self.game.grids:
            owners = np.array(grids, dtype=object).reshape(3, 3).repeat(3, axis=0).repeat(3, axis=1)
            planes += [owners == side for side in sides]
            planes.append(self._legal_actions().reshape(cells.shape))
        return np.stack(planes, axis=-1).astype(np.int8)
