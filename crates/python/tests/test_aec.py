import pickle

import numpy as np
import pytest
import tabletop
from gymnasium.error import ResetNeeded
from pettingzoo.test import api_test, render_test, seed_test
from support import NAMES, allowed, masked

CASES = [(name, {}) for name in NAMES] + [
    ("battleship/classic", {"fire": "salvo", "deploy": "together"}),
    ("risk/classic", {"seats": 4, "defence": "choose", "last_round": 3}),
    ("risk/classic", {"seats": 4, "teams": [[1, 3], [2, 4]], "fog": True, "first": "random"}),
]


def play(env, seed):
    """Plays at random. Gives each agent's reward, termination and truncation as it leaves."""
    env.reset(seed=seed)
    generator, endings = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            endings[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            assert reward == 0
            env.step(allowed(observation, generator))
    return endings


@pytest.mark.parametrize(("name", "settings"), CASES)
def test_pettingzoos_own_checks_pass(name, settings):
    api_test(tabletop.aec_env(name, settings), num_cycles=500)
    api_test(tabletop.aec_env(name, settings, max_turns=3))
    seed_test(lambda: tabletop.aec_env(name, settings), num_cycles=100)


def test_pettingzoos_check_of_rendering_passes():
    render_test(lambda render_mode: tabletop.aec_env("trail", render_mode=render_mode))


def test_the_rewards_follow_the_outcome_of_the_game_that_was_played():
    env = tabletop.aec_env("battleship/classic", settings={"fire": "salvo"})
    endings = play(env, 7)
    winner = env.table().status()["over"]["win"]
    assert endings == {f"seat_{winner}": (1, True, False), f"seat_{3 - winner}": (-1, True, False)}
    assert env.table().seed() == "7"


def test_a_cap_truncates_and_does_not_terminate():
    endings = play(tabletop.aec_env("trail", max_turns=2), 1)
    assert endings == {"seat_1": (0, False, True), "seat_2": (0, False, True)}


def test_a_seat_that_is_out_terminates_while_the_others_play_on():
    env = tabletop.aec_env("risk/classic", {"seats": 3, "set_up": "random"})
    env.reset(seed=1)
    env.step(masked(env.observe("seat_1")))
    assert env.agent_selection == "seat_1"
    assert env.last()[1:] == (-0.5, True, False, {"masked_action": True})
    env.step(None)
    assert env.agents == ["seat_2", "seat_3"]
    assert env.agent_selection == "seat_2"
    assert env.last()[1:] == (0, False, False, {})


def test_each_partner_of_a_winning_team_is_rewarded():
    env = tabletop.aec_env("risk/classic", {"seats": 4, "teams": [[1, 3], [2, 4]]})
    env.reset(seed=1)
    rewards = {}
    for agent in env.agent_iter():
        observation, reward, terminated, *_ = env.last()
        if terminated:
            rewards[agent] = reward
            env.step(None)
        elif agent in ["seat_1", "seat_3"]:
            env.step(observation["action_mask"].argmax())
        else:
            env.step(masked(observation))
    assert rewards == {"seat_1": 1, "seat_2": -0.5, "seat_3": 1, "seat_4": -0.5}


def test_each_agent_sees_its_own_side_and_only_the_selected_one_has_a_mask():
    env = tabletop.aec_env("battleship/classic", {"deploy": "together"})
    env.reset(seed=1)
    before = env.observe("seat_2")
    env.step(100)  # The first ship, across from A1.
    assert np.array_equal(env.observe("seat_2")["observation"], before["observation"])
    assert env.observe("seat_1")["observation"][800:900].sum() == 5
    assert env.observe("seat_1")["action_mask"].any()
    assert not env.observe("seat_2")["action_mask"].any()


def test_misuse_is_named():
    env = pickle.loads(pickle.dumps(tabletop.aec_env("trail")))
    for call in [lambda: env.step(0), env.last, env.table]:
        with pytest.raises(ResetNeeded):
            call()
    env.reset()
    with pytest.raises(ValueError, match="no agent 'player_0': choose from seat_1, seat_2"):
        env.observe("player_0")
    with pytest.raises(TypeError, match="one whole number, not None"):
        env.step(None)


def test_an_action_has_a_text_only_where_the_selected_agents_mask_allows_it():
    env = tabletop.aec_env("risk/classic", {"seats": 3})
    env.reset(seed=1)
    actions = range(env.action_space("seat_1").n)
    for action in [masked(env.last()[0]), None, None]:
        has_text = [env.action_text(it) is not None for it in actions]
        assert has_text == env.last()[0]["action_mask"].tolist()
        if action is not None or env.terminations[env.agent_selection]:
            env.step(action)
