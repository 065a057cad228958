"""Odds against icepool, which shares no code with the rules."""

from fractions import Fraction

import pytest
from icepool import Die, d6
from icepool import map as each_of

from tests.games.clowns.scene import Scene

CHART = ["poked", "nose_beep", "falls_down", "foot_flattened", "disembowelled", "destroyed"]
WEAPONS = {
    2: {"punch": 1, "knife": 2, "bat": 3, "machete": 4, "sword": 4, "axe": 4, "chainsaw": 5,
        "rubber chicken": 2, "balloon sword": 2, "goofy mallet": 2},
    3: {"low calibre gun": 1, "thrown weapon": 1, "medium calibre gun": 2, "bow": 2,
        "high calibre gun": 3, "shotgun": 4, "seltzer": 2, "pie": 3, "glitter bucket": 4,
        "confetti bucket": 4, "dynamite": 2, "grenade": 3, "plastic explosive": 5},
    1: {"trap": 2},
}  # fmt: skip
EXPLOSIVES = ("dynamite", "grenade", "plastic explosive")
two_dice = 2 @ d6


def exact(die):
    return {name: str(Fraction(ways, die.denominator())) for name, ways in die.items() if ways}


def on_a_hit(bonus, df, blow):
    return (bonus + two_dice > df).if_else(blow, "miss")


@pytest.mark.parametrize(
    ("bonus", "weapon", "dice"),
    [(bonus, *weapon) for bonus, weapons in WEAPONS.items() for weapon in weapons.items()],
)
def test_every_weapon_against_body_and_hit_points(bonus, weapon, dice):
    scene = Scene()
    scene.add("Ada", {"brawl": 2, "shoot": 3, "brains": 1, "cool": 1}, [weapon])

    def chart(reaching):
        rolls = reaching if weapon in EXPLOSIVES else 1
        return d6.highest(rolls).map(lambda row: CHART[row - 1]) if reaching else "no_effect"

    for kind, df, body in (("hobo", 5, 2), ("auguste", 7, 4), ("bumbling", 6, 6)):
        blow = (dice @ (d6 >= body).if_else(1, 0)).map(chart)
        assert scene.odds("attack", "Ada", target=scene.spawn(kind)) == exact(
            on_a_hit(bonus, df, blow)
        )
    wound = (dice @ d6 >= 14).if_else("killed", "wounded")
    famous = scene.spawn("famous", dice={"hp": [1, 1]})
    assert scene.odds("attack", "Ada", target=famous) == exact(on_a_hit(bonus, 9, wound))


@pytest.mark.parametrize("reading", ["damage_dice", "any_die"])
def test_a_clown_against_someone_nearly_out(reading):
    scene = Scene("Ada", infection=reading)
    scene.do("harm", "Ada", amount=5, temporary=True)

    def outcome(a, b, c, d):
        if a + b + 2 <= 5:
            return "miss"
        if c + d >= 11:
            return "killed"
        if 6 in ((a, b, c, d) if reading == "any_die" else (c, d)):
            return "infected"
        return "knocked_out" if c + d >= 6 else "wounded"

    expected = exact(each_of(outcome, d6, d6, d6, d6))
    assert scene.odds("attack", scene.spawn("bumbling"), target="Ada") == expected


@pytest.mark.parametrize("modifier", [-7, 0, 3])
def test_laughter(modifier):
    scene = Scene("Ada")
    scene.do("call", check="laughter", modifier=modifier)
    rows = [
        "gut_buster",
        *["break_up"] * 2,
        *["wet_pants"] * 2,
        *["cackle"] * 2,
        "chortle",
        "giggle",
        "deadpan",
    ]
    expected = (two_dice + 3 + modifier).map(lambda total: rows[min(max(total, 5), 14) - 5])
    assert scene.odds("answer", "Ada") == exact(expected)


def test_getting_away_and_reactions():
    scene = Scene("Ada", "Bo")
    scene.spawn("mime")
    rodeo = scene.spawn("rodeo")
    assert scene.odds("flee", "Ada") == exact((two_dice + 1 > d6 + 4).if_else("success", "failure"))
    assert scene.odds("ambush", rodeo, target="Ada") == exact(
        (two_dice + 1 > d6 + 4).if_else("avoided", "surprised")
    )
    rows = {5: "gawking", 6: "gawking"} | dict.fromkeys(range(12, 16), "frenzy")
    assert scene.odds("react") == exact((two_dice + 3).map(lambda total: rows.get(total, "attack")))
    scene.do("attack", "Ada", target=rodeo, dice={"attack": [1, 1]})
    assert scene.odds("break_away", "Ada") == exact(
        (two_dice + 2 > two_dice + 4).if_else("success", "failure")
    )
    scene.answer("Ada", "laughter", 10)
    assert scene.odds("flee", "Bo", dragging="Ada") == exact(
        (two_dice - 1 > d6 + 4).if_else("success", "failure")
    )
    assert scene.odds("ambush", rodeo, target="Ada") == exact(Die(["surprised"]))


def test_odds_need_an_outcome_and_one_target():
    scene = Scene()
    scene.add("Ada", items=["grenade"])
    scene.spawn("mime", count=2)
    scene.refuses("end_turn", odds=True, code="bad_command")
    scene.refuses("attack", "Ada", targets=["Mime 1", "Mime 2"], odds=True, code="bad_command")
