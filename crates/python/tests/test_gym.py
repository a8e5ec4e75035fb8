import pickle

import gymnasium
import numpy as np
import pytest
import tabletop
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from support import NAMES, SMALL, allowed, masked, same


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seat", [1, 2])
def test_gymnasiums_own_check_passes(name, seat):
    check_env(tabletop.gym_env(name, seat=seat, render_mode="ansi"))


@pytest.mark.parametrize("seat", [1, 2])
def test_an_episode_ends_on_the_finished_game_with_the_seats_own_reward(seat):
    env = tabletop.gym_env("battleship/classic", SMALL, seat=seat, render_mode="ansi")
    generator, rewards = np.random.default_rng(1), set()
    for seed in range(12):
        (observation, _), terminated = env.reset(seed=seed), False
        while not terminated:
            assert np.array_equal(env.action_masks(), observation["action_mask"])
            observation, reward, terminated, truncated, info = env.step(
                allowed(observation, generator)
            )
            assert (truncated, info) == (False, {})
        table = env.table()
        assert reward == (1 if table.status() == {"over": {"win": seat}} else -1)
        assert not observation["action_mask"].any()
        assert env.render() == f"{table.board(seat)}{table.verdict(seat)}\n"
        rewards.add(reward)
    assert rewards == {1, -1}
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(0)


def test_a_seed_decides_the_later_episodes_too_and_they_differ():
    def seeds():
        env = tabletop.gym_env("trail")
        return [(env.reset(seed=seed), env.table().seed())[1] for seed in [5, None, None]]

    assert seeds() == seeds()
    assert len(set(seeds())) == 3


def test_opponents_fill_the_other_seats_in_order():
    def players(opponents):
        env = tabletop.gym_env("risk/classic", {"seats": 3}, opponents=opponents, seat=2)
        env.reset(seed=1)
        return env.table().players()

    assert players(["rush", "random"]) == ["rush", "human", "random"]
    assert players(["rush"]) == players("rush") == ["rush", "human", "rush"]


def test_a_masked_action_resigns_and_says_so():
    env = tabletop.gym_env("risk/classic", opponents=["rush"])
    observation, _ = env.reset(seed=1)
    _, reward, terminated, truncated, info = env.step(masked(observation))
    assert (reward < 0, terminated, truncated, info) == (True, True, False, {"masked_action": True})
    assert "1 resign" in env.table().save()


def test_an_action_that_is_refused_changes_nothing():
    env = tabletop.gym_env("battleship/classic", on_masked="raise")
    observation, _ = env.reset(seed=1)
    for action, error, cause in [
        (masked(observation), ValueError, "action 0 is not allowed"),
        (302, ValueError, "no action 302: they are 0 to 301"),
        (-1, ValueError, "no action -1"),
        (1.5, TypeError, "one whole number, not 1.5"),
        (np.array([100, 101]), TypeError, "one whole number"),
    ]:
        with pytest.raises(error, match=cause):
            env.step(action)
    assert env.table().move_count() == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"name": "chess"}, "no rule set called .chess."),
        ({"settings": {"colour": 1}}, "no setting called .colour."),
        ({"settings": {"seats": 9}}, "seats"),
        ({"opponents": ["admiral"]}, "no bot called .admiral."),
        ({"opponents": []}, "`opponents` is empty"),
        ({"opponents": ["rush"] * 7}, "the list has 7 names"),
        ({"seat": 0}, "seats count from 1"),
        ({"seat": 7}, "no seat 7"),
        ({"max_turns": -1}, "`max_turns` cannot be negative"),
        ({"max_commands_per_turn": 0}, "the limits"),
        ({"on_masked": "skip"}, "`on_masked` is one of 'resign', 'raise', not 'skip'"),
        ({"render_mode": "rgb_array"}, "`render_mode` is one of"),
    ],
)
def test_a_wrong_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        tabletop.gym_env(**{"name": "risk/classic"} | arguments)


@pytest.mark.parametrize("argument", ["name", "settings", "opponents", "seat", "max_turns"])
def test_an_argument_of_the_wrong_type_is_named_in_the_message(argument):
    with pytest.raises(TypeError) as caught:
        tabletop.gym_env(**{"name": "risk/classic", argument: 1j})
    assert f"'{argument}'" in str(caught.value)


@pytest.mark.parametrize("name", NAMES)
def test_an_actions_text_is_the_command_that_it_sends(name):
    env, generator = tabletop.gym_env(name), np.random.default_rng(1)
    observation, _ = env.reset(seed=1)
    for _ in range(3):
        texts = [env.action_text(action) for action in range(env.action_space.n)]
        assert [text is not None for text in texts] == observation["action_mask"].tolist()
        action, table = allowed(observation, generator), env.table()
        table.send_text(1, texts[action])
        observation, *_ = env.step(action)
        assert env.table().record().startswith(table.record())


def test_no_action_has_a_text_once_the_episode_has_ended():
    env = tabletop.gym_env("battleship/classic")
    env.reset(seed=1)
    assert env.action_text(300) == "place rest"
    env.step(0)
    assert env.action_text(300) is None


def test_gymnasium_makes_it_and_a_pickle_has_the_same_arguments():
    arguments = {"name": "risk/classic", "settings": {"seats": 4}, "seat": 3}
    made = gymnasium.make("tabletop/Game-v0", **arguments)
    copied = pickle.loads(pickle.dumps(tabletop.gym_env(**arguments)))
    assert same(made.reset(seed=3)[0], copied.reset(seed=3)[0])
    assert not same(made.reset(seed=3)[0], copied.reset(seed=4)[0])
