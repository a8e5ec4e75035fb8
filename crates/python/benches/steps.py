"""Steps a second in classic Battleship: from Python, in our own Rust loop, and in OpenSpiel.

A step is the learner's move, the opponent's answer, and then the learner's observation and mask.
The actions are chosen beforehand, so that no policy is timed. The contenders take turns, and each
has its best round reported. Run `pip install open_spiel` first. The Rust loop needs Cargo.
"""

import random
import subprocess
import time
from functools import partial
from pathlib import Path

import numpy as np
import pyspiel
import tabletop
from open_spiel.python.observation import make_observation

GAMES = 256  # `rust_loop.rs` has the same games, opponent and seed.
BATCHES = 1_000
SINGLE_STEPS = 20_000
ROUNDS = 7
MANIFEST = Path(__file__).parents[1] / "Cargo.toml"


def make_vector(threads):
    return tabletop.vector_env(
        "battleship/classic", num_envs=GAMES, opponents=["hunt"], threads=threads
    )


def choose_actions():
    """Random actions for every step, and the sum of the rewards that they earn."""
    env, generator, batches, total = make_vector(1), np.random.default_rng(1), [], 0.0
    observations, _ = env.reset(seed=42)
    for _ in range(BATCHES):
        masks = observations["action_mask"]
        batches.append(((1 + generator.random(masks.shape)) * masks).argmax(axis=1))
        observations, rewards, *_ = env.step(batches[-1])
        total += rewards.sum()
    return batches, total


def vector(batches, threads):
    env = make_vector(threads)
    env.reset(seed=42)
    start = time.perf_counter()
    for actions in batches:
        # The result is kept until the next one comes, as a learner would keep it.
        _result = env.step(actions)
    return GAMES * BATCHES / (time.perf_counter() - start)


def rust_loop(batches, total):
    command = ["cargo", "run", "--quiet", "--release", "--example", "rust_loop"]
    actions = " ".join(map(str, np.concatenate(batches).tolist()))
    printed = subprocess.check_output(
        [*command, "--manifest-path", MANIFEST], input=actions, text=True
    )
    seconds, rust_total = map(float, printed.split())
    if rust_total != total:
        raise SystemExit("The Rust loop played other games. Install the package from this source.")
    return GAMES * BATCHES / seconds


def single():
    env, generator = tabletop.gym_env("battleship/classic", opponents=["hunt"]), random.Random(1)

    def play(choose):
        observation, _ = env.reset(seed=42)
        for step in range(SINGLE_STEPS):
            observation, _, terminated, truncated, _ = env.step(choose(step, observation))
            if terminated or truncated:
                observation, _ = env.reset()

    def at_random(_, observation):
        actions.append(generator.choice(observation["action_mask"].nonzero()[0].tolist()))
        return actions[-1]

    actions = []
    play(at_random)
    start = time.perf_counter()
    play(lambda step, _: actions[step])
    return SINGLE_STEPS / (time.perf_counter() - start)


def choose_open_spiel_games():
    """The same board and fleet, with no shot repeated, played at random until a fleet has sunk."""
    game = pyspiel.load_game("battleship", {"allow_repeated_shots": False, "num_shots": 100})
    generator, histories = random.Random(1), []
    for _ in range(40):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(generator.choice(state.legal_actions()))
        histories.append(state.history())
    return game, histories


def open_spiel(game, histories):
    # This is OpenSpiel's quickest way to an observation: it fills one array, and makes no list.
    observer = make_observation(game, pyspiel.IIGObservationType(perfect_recall=True))
    start, steps = time.perf_counter(), 0
    for history in histories:
        state = game.new_initial_state()
        for action in history:
            if state.current_player() == 0:
                observer.set_from(state, 0)
                state.legal_actions_mask()
                steps += 1
            state.apply_action(action)
    return steps / (time.perf_counter() - start)


def main():
    batches, total = choose_actions()
    contenders = {
        "OpenSpiel, one game": partial(open_spiel, *choose_open_spiel_games()),
        "gym_env, one game": single,
        f"vector_env, {GAMES} games, one thread": partial(vector, batches, 1),
        f"vector_env, {GAMES} games, default threads": partial(vector, batches, None),
        f"Rust, {GAMES} games, one thread": partial(rust_loop, batches, total),
    }
    rounds = [[measure() for measure in contenders.values()] for _ in range(ROUNDS)]
    rates = np.max(rounds, axis=0)
    print(f"{'':40}{'steps a second':>16}{'of OpenSpiel':>14}{'of Rust':>9}")
    for name, rate in zip(contenders, rates, strict=True):
        print(f"{name:40}{rate:16,.0f}{rate / rates[0]:13.1f}x{rate / rates[-1]:9.0%}")


if __name__ == "__main__":
    main()
