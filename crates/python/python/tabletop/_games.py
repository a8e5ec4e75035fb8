"""What the three environments share."""

import operator
from collections.abc import Mapping, Sequence
from typing import Any, Literal, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from ._native import Games, Table

Observation = dict[str, NDArray[Any]]
Settings = Mapping[str, Any] | None
OnMasked = Literal["resign", "raise"]
RenderMode = Literal["ansi", "human"] | None

# Gymnasium asks every environment that renders for a frame rate, although text has no use for one.
METADATA: dict[str, Any] = {"render_modes": ["ansi", "human"], "render_fps": 1}


class Runner:
    """The compiled games, with their spaces and what is needed to show them."""

    def __init__(
        self,
        name: str,
        settings: Settings,
        *,
        on_masked: OnMasked,
        max_turns: int | None,
        max_commands_per_turn: int | None,
        render_mode: RenderMode,
        opponents: Sequence[str] = (),
        seat: int = 1,
        num_envs: int = 1,
        threads: int | None = None,
    ) -> None:
        """Starts games in which the learner has every seat if there are no `opponents`."""
        _check_choice("on_masked", on_masked, ["resign", "raise"])
        _check_choice("render_mode", render_mode, [None, *METADATA["render_modes"]])
        if isinstance(opponents, str):
            opponents = [opponents]
        try:
            self.games = Games(
                name,
                settings,
                num_envs=num_envs,
                seat=seat,
                opponents=opponents,
                max_turns=max_turns,
                max_commands_per_turn=max_commands_per_turn,
                masked_resigns=on_masked == "resign",
                recorded=num_envs == 1 or render_mode is not None,
                threads=threads,
            )
        except TypeError as error:
            # The compiled side names the argument only in a note, which `str(error)` leaves out.
            raise TypeError(", ".join([str(error), *getattr(error, "__notes__", [])])) from None
        self.seat_count, self._action_count, self._observation_len = self.games.sizes()
        self.has_started = False
        # Whether the only game is over. The compiled side has then started another, which waits.
        self.has_ended = False

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._action_count)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, (self._observation_len,), np.float32),
            action_mask=spaces.Box(0, 1, (self._action_count,), np.int8),
        )

    def reset(self, seed: int | None, generator: np.random.Generator) -> None:
        """Starts the games of this seed, or of one that the generator draws."""
        self.games.reset(generator.bytes(32).hex() if seed is None else seed)
        self.has_started, self.has_ended = True, False

    def check_started(self) -> None:
        if not self.has_started:
            raise ResetNeeded("call `reset` first")

    def step(self, action: SupportsIndex | None) -> tuple[list[float], bool, bool, dict[str, Any]]:
        """Steps the only game. Gives each seat's reward, the two ways to end, and the info."""
        self.check_started()
        if self.has_ended:
            raise ResetNeeded("the episode has ended: call `reset`")
        rewards, terminated, truncated = self.games.step_one(whole_number("action", action))
        self.has_ended = terminated or truncated
        info = {"masked_action": True} if self.games.has_resigned() else {}
        return rewards, terminated, truncated, info

    def action_text(self, action: SupportsIndex, place: int = 0) -> str | None:
        self.check_started()
        text = self.games.action_text(place, whole_number("action", action))
        return None if self.has_ended else text

    def observe(self, seat: int) -> Observation:
        """What a seat sees of the only game."""
        self.check_started()
        return self.games.observe_one(self.has_ended, seat)

    def table(self, place: int = 0) -> Table:
        self.check_started()
        return self.games.table(place, self.has_ended)

    def render(self, mode: str | None, seat: int, place: int = 0) -> str | None:
        """Gives or prints the board as a seat sees it, with the verdict if the game is over."""
        if mode is None:
            return None
        table = self.table(place)
        verdict = table.verdict(seat)
        text = table.board(seat) + (f"{verdict}\n" if verdict else "")
        if mode == "ansi":
            return text
        print(text)
        return None


def arguments_in(variables: Mapping[str, Any]) -> dict[str, Any]:
    """A constructor's arguments, from the `locals()` of its first line."""
    return {name: value for name, value in variables.items() if name != "self"}


def whole_number(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"`{name}` is one whole number, not {value!r}") from None


def _check_choice(name: str, value: object, choices: list[str | None]) -> None:
    if value not in choices:
        raise ValueError(f"`{name}` is one of {', '.join(map(repr, choices))}, not {value!r}")
