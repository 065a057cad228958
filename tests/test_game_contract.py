"""What a game must provide is checked, and shared code needs to know no game."""

import ast
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from spookshow import Table
from spookshow.adventures.format.loading import read_adventure
from spookshow.director.autoplay import autoplay
from spookshow.engine.command import Rules
from spookshow.engine.foresight import BrokenOffer
from spookshow.engine.offer import Offer
from spookshow.files.document import read_bytes
from spookshow.games import GAME_IDS, load_game
from spookshow.games.packs import read_pack

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "spookshow"


def provided(path):
    """The lines of the methods and core commands that shared code calls in that file."""
    core = {name for game in map(load_game, GAME_IDS) for name in core_names(game, path)}
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef) and node.name in core:
            yield node.name, node.lineno
        elif isinstance(node, ast.ClassDef):
            for each in node.body:
                if "override" in map(ast.unparse, getattr(each, "decorator_list", ())):
                    yield each.name, each.lineno


def core_names(game, path):
    runs = (*vars(game.core).values(), game.view, game.offers)
    return {run.__name__ for run in runs if Path(run.__code__.co_filename) == path}


@pytest.mark.long
def test_renaming_anything_that_a_game_provides_fails_mypy(tmp_path):
    flags, renamed = [], []
    for number, path in enumerate(sorted((SOURCE / "games").rglob("*.py"))):
        lines = path.read_text(encoding="utf-8").splitlines()
        if found := list(provided(path)):
            for name, line in found:
                lines[line - 1] = lines[line - 1].replace(f"def {name}(", f"def {name}_renamed(")
                renamed.append((path.relative_to(SOURCE).parts[1], name))
            shadow = tmp_path / f"{number}.py"
            shadow.write_text("\n".join(lines), encoding="utf-8")
            flags += ["--shadow-file", str(path.relative_to(ROOT)), str(shadow)]
    games = [str((SOURCE / "games" / each).relative_to(ROOT)) for each in GAME_IDS]
    mypy = [sys.executable, "-m", "mypy", "--cache-dir", str(tmp_path), *flags, *games]
    said = subprocess.run(mypy, cwd=ROOT, capture_output=True, encoding="utf-8").stdout
    assert {("clowns", "after_fight"), ("pumpkin", "arm"), ("clowns", "give")} < set(renamed)
    for game, name in renamed:
        complaint = rf'Method "{name}_renamed" is marked|has no attribute "{name}"'
        assert re.search(rf"games.{game}.*({complaint})", said), (game, name)


def test_a_core_command_must_be_registered_under_its_name():
    game = load_game("clowns")
    without = Rules({name: rule for name, rule in game.rules.items() if name != "reveal"})
    with pytest.raises(TypeError, match='"reveal"'):
        replace(game, rules=without)


def test_no_shared_code_names_a_game_or_its_sections():
    own = {*GAME_IDS, *(name for each in GAME_IDS for name in load_game(each).pack_sections)}
    # Every sheet has these too.
    own.remove("items")
    for path in SOURCE.rglob("*.py"):
        if own.isdisjoint(path.relative_to(SOURCE).parts):
            nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
            words = {each.value for each in nodes if isinstance(each, ast.Constant)}
            modules = (each.module for each in nodes if isinstance(each, ast.ImportFrom))
            words |= {part for module in modules for part in module.split(".")}
            assert not own & words, path


def test_a_third_game_has_its_own_sections_and_the_director_runs_it(third_game):
    def document(name):
        return read_bytes((third_game.data / name).read_bytes(), name)

    assert read_pack(document("pack.yaml")).command == {"do": "homebrew", "pillows": ["bolster"]}
    adventure = read_adventure(document("starter.yaml"))
    assert adventure.homebrew == {"pillows": ["bolster"]}
    assert "morning" in {autoplay(adventure, seed, players=2).ending for seed in range(5)}


@pytest.mark.parametrize(
    ("offer", "said"),
    [
        (Offer("Hide", {"do": "hdie", "who": "Ada"}, "escape"), 'no command "hdie"'),
        (Offer("Hide", {"do": "hide", "whom": "Ada"}, "escape"), 'no field "whom"'),
        (Offer("Hide", {"do": "hide", "who": "Ada"}, "escaep"), '"escaep" is not among'),
    ],
)
def test_a_misspelt_offer_is_loud(offer, said):
    table = Table("clowns")
    table.submit({"do": "add_ready_made", "name": "Ada"})
    table.game = replace(table.game, offers=lambda state, who: [offer])
    with pytest.raises(BrokenOffer, match=said):
        table.offers(who="Ada")
