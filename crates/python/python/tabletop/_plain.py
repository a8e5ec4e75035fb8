"""What the compiled module needs that is plainer in Python."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np


class TableError(ValueError):
    """A name, setting, record, command or typed line was refused, and nothing has changed.

    Attributes:
        details: The same error as data, such as `{"no_such_seat": {"seat": 3, "seats": 2}}`.
    """

    def __init__(self, message: str, details: Any = None) -> None:
        super().__init__(message)
        self.details = details


def to_json(value: object) -> str:
    """Writes settings or a command, in which NumPy's numbers and arrays may stand for Python's."""
    return json.dumps(value, allow_nan=False, default=_plain)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"expected dicts, lists, strings and numbers, but found {type(value).__name__}")
