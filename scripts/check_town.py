"""Say what is wrong in the bundled town's files, and count what they hold."""

import sys
from collections import Counter
from collections.abc import Iterator

from pydantic import ValidationError

from spookshow.engine.faults import Fault, faults
from spookshow.files.own_data import read_own_yaml
from spookshow.games.pumpkin.rules.pack import bundled
from spookshow.games.pumpkin.town.format.checks import town_faults
from spookshow.games.pumpkin.town.format.loading import SECTIONS, joined, town_files
from spookshow.games.pumpkin.town.format.model import Gazetteer


def _told(file: str, found: list[Fault]) -> Iterator[str]:
    return (f"{file}: {'.'.join(map(str, place))}: {message}" for place, message in found)


def problems() -> Iterator[str]:
    parts = {}
    for file in town_files():
        try:
            parts[file.name] = Gazetteer.model_validate(read_own_yaml(file))
        except ValidationError as error:
            yield from _told(file.name, faults(Gazetteer, error))
    if len(parts) < len(town_files()):
        return
    whole, npcs = joined(parts.values()), [each.name for each in bundled().people]
    for name, part in parts.items():
        yield from _told(name, town_faults(part, whole, npcs))
    for section in SECTIONS:
        ids = Counter(each for part in parts.values() for each in getattr(part, section))
        yield from (f"{section}.{each} is in two files." for each in ids if ids[each] > 1)


if __name__ == "__main__":
    if found := list(problems()):
        sys.exit("\n".join(found))
    town = joined(Gazetteer.model_validate(read_own_yaml(each)) for each in town_files())
    print(", ".join(f"{len(getattr(town, section))} {section}" for section in SECTIONS))
