from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.web.render import art


def drawing(**member):
    return art.face_url("pumpkin", member).removeprefix(f"{art.URL}/pumpkin/")


def test_every_person_has_a_face_of_their_own_and_none_is_left_over():
    people = bundled_town().people
    worn = [drawing(face=each.face or key, kind=each.kind) for key, each in people.items()]
    drawn = list((art.FOLDER / "pumpkin/townsfolk").iterdir())
    assert sorted(worn) == sorted(f"townsfolk/{each.name}" for each in drawn)
    assert len({each.read_bytes() for each in drawn}) == len(people)


def test_every_place_has_a_drawing_of_its_own():
    drawn = {each for each in art.symbols("pumpkin/map") if each.startswith("place-")}
    assert drawn == {f"place-{key}" for key in bundled_town().places}


def test_someone_of_the_town_keeps_their_face_in_a_feature():
    assert drawing(name="Miss Ledger", kind="ghost", role="npc") == "townsfolk/miss_ledger.svg"


def test_players_are_neither_offered_nor_given_those_faces():
    assert not [url for url in art.portraits("pumpkin").values() if "townsfolk" in url]
    assert drawing(name="Gerald", kind="ghost", role="pc") == "kinds/ghost.svg"


def test_a_homebrew_person_with_no_drawing_has_the_face_of_their_kind():
    assert drawing(name="Mrs Mangle", face="mrs_mangle", kind="witch") == "kinds/witch.svg"
