import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from spookshow.games import GAME_IDS, load_game
from spookshow.web.render import art


def drawing(game, **member):
    return art.face_url(game, member).removeprefix(f"{art.URL}/")


@pytest.mark.parametrize(
    ("game", "kind", "expected"),
    [
        ("clowns", "white_face", "white_face"),
        ("pumpkin", " Swamp Thing", "swamp_thing"),
        ("pumpkin", "retired sea-witch", "witch"),
        ("pumpkin", "../../ghost", "ghost"),
    ],
)
def test_a_kind_has_its_own_face_or_borrows_one(game, kind, expected):
    assert drawing(game, kind=kind) == f"{game}/kinds/{expected}.svg"


def test_everyone_else_gets_a_spare_face_that_suits_their_role():
    assert drawing("clowns", kind="juggler", role="clown").startswith("clowns/roles/clown/")
    assert drawing("pumpkin", kind="chimp", role="pc").startswith("pumpkin/roles/anyone/")
    assert drawing("clowns", name="Ada", role="pc") == drawing("clowns", name=" ADA", role="npc")
    assert len({drawing("clowns", name=f"Extra {number}") for number in range(40)}) > 10


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_a_backdrop_and_spare_faces(game):
    assert (art.FOLDER / game / "backdrop.svg").is_file()
    assert (art.FOLDER / drawing(game, name="Ada")).parent.name == "anyone"


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_backdrops_that_a_game_accepts_are_the_ones_that_are_drawn(game):
    assert list(art.backdrops(game)) == list(load_game(game).screens.backdrops())
    assert len(art.backdrops(game)) >= 12
    manual = (Path(__file__).parents[2] / "docs/pictures.md").read_text(encoding="utf-8")
    assert [name for name in art.backdrops(game) if f"`{name}`" not in manual] == []


def test_the_ready_made_cast_get_the_faces_cast_for_them():
    casting = tomllib.loads((art.FOLDER / "clowns/casting.toml").read_text(encoding="utf-8"))
    assert casting["Nana Bea"] == "granny"
    for name, spare in casting.items():
        assert drawing("clowns", name=name, role="pc") == f"clowns/roles/anyone/{spare}.svg"


def test_an_unknown_icon_falls_back():
    assert "#freak_out" in art.icon("Freak Out")
    assert "#item" in art.icon('"><script>', "item")


@pytest.mark.parametrize(
    ("face", "sides", "shape", "number"),
    [(4, 6, "d6-4", ""), (10, 10, "d10", "10"), (42, 100, "any", "42")],
)
def test_a_die_shows_and_says_its_face(face, sides, shape, number):
    die = ElementTree.fromstring(art.die(face, sides))
    assert die.get("aria-label") == f"{face} on a d{sides}"
    assert "".join(die.itertext()) == number
    assert die[0].get("href").endswith(f"#{shape}")
    assert f'id="{shape}"' in (art.FOLDER / "dice.svg").read_text(encoding="utf-8")


def test_every_drawing_is_well_formed_and_has_no_styles_for_the_policy_to_block():
    drawings = list(art.FOLDER.rglob("*.svg"))
    assert drawings
    for path in drawings:
        for element in ElementTree.parse(path).iter():
            assert "style" not in element.attrib and not element.tag.endswith("style"), path
