import copy
import multiprocessing
import sys
import threading

import gymnasium
import numpy as np
import pytest
import tabletop
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics
from support import NAMES, SMALL, allowed, masked, same


def steps(env, count):
    """Plays at random, and gives each step's actions and results."""
    (observations, _), generator = env.reset(seed=9), np.random.default_rng(1)
    for _ in range(count):
        actions = allowed(observations, generator)
        results = env.step(actions)
        observations = results[0]
        yield actions, results


@pytest.mark.parametrize("name", NAMES)
def test_threads_change_nothing_and_all_fits_the_spaces(name):
    envs = [tabletop.vector_env(name, num_envs=8, threads=it, max_turns=6) for it in [1, 3, None]]
    for (actions, alone), (_, shared), (_, timed) in zip(
        *(steps(it, 150) for it in envs), strict=True
    ):
        assert data_equivalence(alone, shared, exact=True)
        assert data_equivalence(alone, timed, exact=True)
        assert actions in envs[0].action_space
        assert alone[0] in envs[0].observation_space


@pytest.mark.parametrize("max_turns", [None, 5])
def test_the_first_game_is_the_single_environments_and_restarts_in_the_same_step(max_turns):
    arguments = {"name": "battleship/classic", "settings": SMALL, "seat": 2, "max_turns": max_turns}
    env, single = tabletop.vector_env(**arguments, num_envs=3), tabletop.gym_env(**arguments)
    assert env.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    single.reset(seed=9)
    for actions, (observations, rewards, terminations, truncations, info) in steps(env, 1000):
        observation, *outcome, _ = single.step(actions[0])
        assert outcome == [rewards[0], terminations[0], truncations[0]]
        if terminations[0] or truncations[0]:
            assert np.array_equal(info["_final_obs"], terminations | truncations)
            break
        assert same(observation, {key: rows[0] for key, rows in observations.items()})
    assert truncations[0] == (max_turns is not None) != terminations[0]
    assert same(observation, info["final_obs"][0])
    assert observations["action_mask"][0, -1] == 1, "the new game starts with placing"


def test_what_has_been_handed_out_never_changes():
    env = tabletop.vector_env("battleship/classic", SMALL, num_envs=16)
    kept = [(results, copy.deepcopy(results)) for _, results in steps(env, 60)]
    env.reset(seed=1)
    assert any("final_obs" in results[4] for results, _ in kept)
    assert all(data_equivalence(results, copied, exact=True) for results, copied in kept)


def test_gymnasiums_wrappers_read_the_info():
    env = gymnasium.make_vec("tabletop/Game-v0", 2, name="battleship/classic")
    env = DictInfoToList(RecordEpisodeStatistics(env))
    observations, _ = env.reset(seed=1)
    _, rewards, terminations, _, infos = env.step([300, masked(observations)[1]])
    assert (rewards.tolist(), terminations.tolist()) == ([0, -1], [False, True])
    assert infos[0] == {}
    assert infos[1]["final_info"] == {"masked_action": True}
    assert (infos[1]["episode"]["r"], infos[1]["episode"]["l"]) == (-1, 1)


def test_actions_that_are_refused_change_no_game():
    env, twin = (
        tabletop.vector_env("battleship/classic", num_envs=2, on_masked="raise") for _ in "ab"
    )
    with pytest.raises(ResetNeeded):
        env.step([300, 300])
    env.reset(seed=1)
    twin.reset(seed=1)
    for actions, error, cause in [
        ([300], ValueError, r"shape \(2,\), not \(1,\)"),
        ([[300], [300]], ValueError, r"not \(2, 1\)"),
        ([300.0, 300.0], TypeError, "whole numbers, not float64"),
        ([300, 302], ValueError, "no action 302"),
        ([300, -1], ValueError, "no action -1"),
        ([300, 0], ValueError, "action 0 is not allowed in game 1"),
    ]:
        with pytest.raises(error, match=cause):
            env.step(actions)
    strided = np.array([300, 0, 300, 0], np.uint16)[::2]
    assert same(env.step(strided)[0], twin.step([300, 300])[0])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"num_envs": 0}, "from 1 to 1048576 games"),
        ({"num_envs": -1}, "`num_envs` cannot be negative"),
        ({"threads": 0}, "`threads` is from 1 to 256"),
    ],
)
def test_a_wrong_size_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        tabletop.vector_env("trail", **arguments)


def test_each_game_is_rendered():
    env = tabletop.vector_env("battleship/classic", num_envs=2, render_mode="ansi")
    env.reset(seed=1)
    empty = env.render()
    env.step([100, 200])
    assert empty[0] == empty[1]
    assert len({empty[0], *env.render()}) == 3


def test_another_thread_runs_during_a_step():
    env = tabletop.vector_env("trail", num_envs=256, threads=1)
    env.reset(seed=1)
    actions, may_run, has_run = [0] * 256, threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: may_run.wait() and has_run.set())
    interval = sys.getswitchinterval()
    # Python now never takes the interpreter from this thread, so only a step can give it up.
    sys.setswitchinterval(3600)
    try:
        other.start()
        may_run.set()
        assert any(env.step(actions) and has_run.is_set() for _ in range(10_000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_steps_without_its_parents_threads():
    env = tabletop.vector_env("trail", num_envs=4, threads=2)
    env.reset(seed=1)
    env.step([0] * 4)
    child = multiprocessing.get_context("fork").Process(
        target=env.step, args=([0] * 4,), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_each_game_has_its_own_texts_for_the_actions():
    envs = tabletop.vector_env("battleship/classic", num_envs=2)
    envs.reset(seed=1)
    envs.step([300, 100])
    assert [envs.action_text(0, game) for game in range(2)] == ["fire A1", None]
    with pytest.raises(ValueError, match="`game` is from 0 to 1, not 2"):
        envs.action_text(0, 2)
