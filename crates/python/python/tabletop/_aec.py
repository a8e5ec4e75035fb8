"""The PettingZoo environment."""

from typing import Any, SupportsIndex

from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle, seeding
from pettingzoo import AECEnv
from pettingzoo.utils.env import AECIterable

from ._games import METADATA, Observation, OnMasked, RenderMode, Runner, Settings, arguments_in
from ._native import Table


class AecEnv(AECEnv[str, Observation, SupportsIndex | None], EzPickle):
    """One game in which you play every seat. The agents are `seat_1`, `seat_2` and so on.

    An agent terminates when it has lost or the game has ended, and gets its only reward then.

    Args:
        name: A rule set or a preset, such as `risk/classic`.
        settings: Any of its settings, such as `{"seats": 3}`.
        on_masked: Whether an action that the mask forbids resigns, or raises `ValueError`.
        max_turns: The turns after which a game is truncated. The default is 10,000.
        max_commands_per_turn: The same for the moves within a turn. The default is 1,000,000.
        render_mode: With `ansi`, `render` gives the board. With `human`, each step prints it.
    """

    metadata = METADATA | {"name": "tabletop_v0", "is_parallelizable": False}

    def __init__(
        self,
        name: str,
        settings: Settings = None,
        *,
        on_masked: OnMasked = "resign",
        max_turns: int | None = None,
        max_commands_per_turn: int | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        arguments = arguments_in(locals())
        EzPickle.__init__(self, **arguments)
        self._runner = runner = Runner(**arguments)
        self._generator, _ = seeding.np_random()
        self._seats = {f"seat_{seat}": seat for seat in range(1, runner.seat_count + 1)}
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.agents, self.agent_selection = [], self.possible_agents[0]
        self.observation_spaces = {agent: runner.observation_space() for agent in self._seats}
        self.action_spaces = {agent: runner.action_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """A dict of `observation` and `action_mask`. All agents have equal spaces."""
        self._seat(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[SupportsIndex | None]:
        """The numbered actions, allowed or not."""
        self._seat(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game that a `Table` has with this seed. There are no options."""
        if seed is not None:
            self._generator, _ = seeding.np_random(seed)
        self._runner.reset(seed, self._generator)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def agent_iter(
        self, max_iter: int = 2**63
    ) -> AECIterable[str, Observation, SupportsIndex | None]:
        """Each agent as it is to act, until the game ends."""
        if not self.agents:
            raise ResetNeeded("no agent is in play: call `reset`")
        return super().agent_iter(max_iter)

    def step(self, action: SupportsIndex | None) -> None:
        """Takes the selected agent's action, which must be `None` once that agent is done."""
        if not self.agents:
            raise ResetNeeded("no agent is in play: call `reset`")
        actor = self.agent_selection
        if self.terminations[actor] or self.truncations[actor]:
            self._was_dead_step(action)
            return
        rewards, has_finished, is_capped, self.infos[actor] = self._runner.step(action)
        for agent in self.agents:
            self.rewards[agent] = reward = rewards[self._seat(agent) - 1]
            # A seat has one reward in a game, which comes when its result is known.
            self.terminations[agent] = has_finished or reward != 0
            self.truncations[agent] = is_capped and reward == 0
        self._accumulate_rewards()
        self._select()

    def observe(self, agent: str) -> Observation:
        """What an agent knows. Its mask is empty unless it is the selected one."""
        observed = self._runner.observe(self._seat(agent))
        if agent != self.agent_selection:
            observed["action_mask"][:] = 0
        return observed

    def action_text(self, action: SupportsIndex) -> str | None:
        """What an action would do for the selected agent, such as `fire B7`. `None` if masked."""
        text = self._runner.action_text(action)
        # An agent that is out is selected once more, while the game waits for another.
        return text if self._seat(self.agent_selection) == self._runner.games.seat() else None

    def render(self) -> str | None:
        """The board as the selected agent sees it."""
        return self._runner.render(self.render_mode, self._seat(self.agent_selection))

    def table(self) -> Table:
        """A copy of the game so far, secrets included, to show, save or play on."""
        return self._runner.table()

    def close(self) -> None:
        """Does nothing, since there is no window or process."""

    def _select(self) -> None:
        if not self._runner.has_ended:
            self.agent_selection = self.possible_agents[self._runner.games.seat() - 1]
        self._deads_step_first()
        if self.render_mode == "human":
            self.render()

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"there is no agent {agent!r}: choose from {', '.join(self._seats)}")
        return self._seats[agent]
