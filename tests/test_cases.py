"""Plays the worked cases in cases/.

A step's `expect` lists only what matters. `refused` is the error code, or true for any. `outcome`,
`total`, `odds` and `error` are read from the result, the rest from its view. Under `cast`, null
means "not there". Lists of named things compare as sorted names, and calls as "who check modifier".
"""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from spookshow import Table

CASES = [
    pytest.param({"game": document["game"], **case}, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for document in [YAML(typ="safe").load(path.read_text(encoding="utf-8"))]
    for case in document["cases"]
]


def cut_to(expected, key, found):
    """What was found, in the shape of what was expected."""
    if key in ("conditions", "items", "engaged", "floor"):
        names = [each["name"] if isinstance(each, dict) else each for each in found]
        return expected if sorted(names) == sorted(expected) else names
    if key == "calls":
        return [
            f"{call['who']} {call['check']} {call.get('modifier', 0):+}".removesuffix(" +0")
            for call in found
        ]
    if key == "cast":
        found = dict.fromkeys(expected) | {member["name"]: member for member in found}
    if isinstance(expected, dict) and isinstance(found, dict) and key != "odds":
        return {name: cut_to(value, name, found[name]) for name, value in expected.items()}
    return found


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    table = Table(case["game"], case.get("rulings"), seed=1)
    for step in case["steps"]:
        expected = dict(step.get("expect", {}))
        result = table.answer({key: value for key, value in step.items() if key != "expect"})
        refused = expected.pop("refused", False)
        assert result["ok"] is not bool(refused), (step, result.get("error"))
        if isinstance(refused, str):
            assert result["error"]["code"] == refused, step
        assert cut_to(expected, "", result["view"] | result) == expected, step
