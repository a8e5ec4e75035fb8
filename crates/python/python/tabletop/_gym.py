"""The Gymnasium environments, in which one seat plays against the built-in bots."""

import dataclasses
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._games import (
    METADATA,
    Observation,
    OnMasked,
    RenderMode,
    Runner,
    Settings,
    arguments_in,
    whole_number,
)
from ._native import Table

ID = "tabletop/Game-v0"
gymnasium.register(ID, entry_point="tabletop:GymEnv", vector_entry_point="tabletop:VectorEnv")


class GymEnv(gymnasium.Env[Observation, SupportsIndex], EzPickle):
    """One game against bots, which make their moves within your step.

    Args:
        name: A rule set or a preset, such as `risk/classic`.
        settings: Any of its settings, such as `{"seats": 3}`.
        opponents: The bots in the other seats, in order. A single name stands for them all.
        seat: Your seat, from 1.
        on_masked: Whether an action that the mask forbids resigns, or raises `ValueError`.
        max_turns: The turns after which a game is truncated. The default is 10,000.
        max_commands_per_turn: The same for the moves within a turn. The default is 1,000,000.
        render_mode: With `ansi`, `render` gives the board. With `human`, each step prints it.
    """

    metadata = METADATA

    def __init__(
        self,
        name: str,
        settings: Settings = None,
        *,
        opponents: Sequence[str] = ("random",),
        seat: int = 1,
        on_masked: OnMasked = "resign",
        max_turns: int | None = None,
        max_commands_per_turn: int | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        arguments = arguments_in(locals())
        EzPickle.__init__(self, **arguments)
        self._runner, self._seat = _against_bots(arguments), seat
        self.spec = dataclasses.replace(gymnasium.spec(ID), kwargs=arguments)
        self.render_mode = render_mode
        self.observation_space = self._runner.observation_space()
        self.action_space = self._runner.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game, and plays it up to your first move. There are no options."""
        super().reset(seed=seed)
        self._runner.reset(seed, self.np_random)
        return self._observe(), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. The episode terminates when the game ends or you have lost."""
        rewards, terminated, truncated, info = self._runner.step(action)
        return self._observe(), rewards[self._seat - 1], terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask of the last observation, under the name that sb3-contrib looks for."""
        return self._runner.observe(self._seat)["action_mask"].view(np.bool_)

    def action_text(self, action: SupportsIndex) -> str | None:
        """What an action would do now, such as `fire B7`. It is `None` if the action is masked."""
        return self._runner.action_text(action)

    def render(self) -> Any:
        """The board as your seat sees it."""
        return self._runner.render(self.render_mode, self._seat)

    def table(self) -> Table:
        """A copy of the game so far, secrets included, to show, save or play on."""
        return self._runner.table()

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._runner.observe(self._seat)


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]], EzPickle):
    """Many games against bots, stepped together in Rust while other Python threads run.

    A game that ends is restarted in the same step, and its last observation is in
    `info["final_obs"]`. Every step gives new arrays.

    `num_envs` is the number of games, and `threads` the number of threads that share a step. By
    default every core is used while that is quicker than one. Threads change no result. The other
    arguments are those of `GymEnv`.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(
        self,
        name: str,
        settings: Settings = None,
        *,
        num_envs: int = 1,
        threads: int | None = None,
        opponents: Sequence[str] = ("random",),
        seat: int = 1,
        on_masked: OnMasked = "resign",
        max_turns: int | None = None,
        max_commands_per_turn: int | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        arguments = arguments_in(locals())
        EzPickle.__init__(self, **arguments)
        self._runner, self._seat = _against_bots(arguments), seat
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = self._runner.observation_space()
        self.single_action_space = self._runner.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts all the games afresh. One seed decides them, and all that follow them."""
        if options and "reset_mask" in options:
            raise ValueError("`reset_mask` is not supported: each game restarts when it ends")
        super().reset(seed=seed)
        self._runner.reset(seed, self.np_random)
        if self.render_mode == "human":
            self.render()
        return self._runner.games.observe_all(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Takes an action in each game. If it refuses the actions, no game has changed."""
        self._runner.check_started()
        stepped = self._runner.games.step_all(self._read_actions(actions))
        if self.render_mode == "human":
            self.render()
        return stepped

    def action_text(self, action: SupportsIndex, game: SupportsIndex = 0) -> str | None:
        """What an action would do now in one game, such as `fire B7`. `None` if it is masked."""
        place = whole_number("game", game)
        if not 0 <= place < self.num_envs:
            raise ValueError(f"`game` is from 0 to {self.num_envs - 1}, not {place}")
        return self._runner.action_text(action, place)

    def render(self) -> tuple[Any, ...] | None:
        """Each game's board as your seat sees it."""
        render = self._runner.render
        boards = tuple(render(self.render_mode, self._seat, game) for game in range(self.num_envs))
        return boards if self.render_mode == "ansi" else None

    def _read_actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        array = np.asarray(actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"`actions` must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in "iu":
            raise TypeError(f"`actions` must be whole numbers, not {array.dtype}")
        return np.ascontiguousarray(array, np.int64)


def _against_bots(arguments: dict[str, Any]) -> Runner:
    if not arguments["opponents"]:
        raise ValueError("`opponents` is empty: name a bot, or use `aec_env` to play all seats")
    return Runner(**arguments)
