"""Trains sb3-contrib's MaskablePPO on a small Battleship board, from nothing but who won.

Run `pip install sb3-contrib` first.
"""

import time

import tabletop
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

STEPS = 500_000
TEST_GAMES = 2_000


def make_env():
    # A policy could place ships and clear them for ever, so a game is cut short if it does.
    settings = {"size": "5x5", "fleet": [4, 3]}
    return tabletop.gym_env(
        "battleship/classic", settings, opponents=["random"], max_commands_per_turn=50
    )


def win_rate(model):
    """Plays games that training has not seen. One that is cut short is no win."""
    env, wins = make_env(), 0
    for seed in range(1_000_000, 1_000_000 + TEST_GAMES):
        (observation, _), is_over = env.reset(seed=seed), False
        while not is_over:
            action, _ = model.predict(observation, action_masks=env.action_masks())
            observation, reward, terminated, truncated, _ = env.step(action)
            is_over = terminated or truncated
        wins += reward > 0
    return wins / TEST_GAMES


torch.set_num_threads(1)  # So small a network gains nothing from more.
model = MaskablePPO(
    "MultiInputPolicy",
    make_vec_env(make_env, n_envs=64, seed=1),
    n_steps=64,
    batch_size=512,
    n_epochs=4,
    learning_rate=2e-3,
    gamma=0.95,
    gae_lambda=0.8,
    seed=1,
)
print(f"Before training it wins {win_rate(model):.1%} of {TEST_GAMES} games against `random`.")
start = time.process_time()
model.learn(STEPS)
print(f"{STEPS} steps took {time.process_time() - start:.0f} s of processor time.")
print(f"Now it wins {win_rate(model):.1%}.")
