import re
from pathlib import Path

from ruamel.yaml import YAML

from spookshow import Table

PAGE = (Path(__file__).parents[3] / "docs" / "pumpkin-town.md").read_text(encoding="utf-8")


def test_the_example_plays():
    script = YAML(typ="safe").load(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1])
    table = Table(script["game"])
    results = [table.submit(step) for step in script["steps"]]
    assert results[3]["outcome"] == "success"
    assert [each["candy"] for each in table.view()["cast"]] == [3, 2]
