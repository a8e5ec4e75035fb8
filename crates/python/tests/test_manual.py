import re
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[3] / "docs/python.md"
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("number", range(5))
def test_the_manuals_examples_run(number):
    assert len(EXAMPLES) == 5
    exec(EXAMPLES[number], {})
