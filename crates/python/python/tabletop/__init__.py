"""Battleship, Risk and Animal Trail: tables to host, and environments to train in.

`Table` is one game for people and bots. `aec_env`, `gym_env` and `vector_env` make environments
for PettingZoo and Gymnasium. `rule_sets` lists the names and settings that all of them take.
"""

from importlib.metadata import version

from ._aec import AecEnv
from ._gym import GymEnv, VectorEnv
from ._native import Table, rule_sets
from ._plain import TableError

__all__ = [
    "AecEnv",
    "GymEnv",
    "Table",
    "TableError",
    "VectorEnv",
    "aec_env",
    "gym_env",
    "rule_sets",
    "vector_env",
]
__version__ = version("tabletop")

aec_env = AecEnv
gym_env = GymEnv
vector_env = VectorEnv
