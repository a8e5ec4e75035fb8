import numpy as np
import tabletop

NAMES = [rule_set["name"] for rule_set in tabletop.rule_sets()]
SMALL = {"size": "5x5", "fleet": [3, 2]}


def allowed(observation, generator):
    """An action that the mask allows, or one for each game of a vector environment."""
    mask = observation["action_mask"]
    return ((1 + generator.random(mask.shape)) * mask).argmax(axis=-1)


def masked(observation):
    return observation["action_mask"].argmin(axis=-1)


def same(first, second):
    return all(np.array_equal(first[key], second[key]) for key in ["observation", "action_mask"])
