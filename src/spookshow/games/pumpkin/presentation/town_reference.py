"""The town's figures and charts in the reference. They hold only what anyone in it could see."""

from spookshow.engine.game_support.reference import Chart, grouped, signed
from spookshow.games.pumpkin.town import numbers
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.games.pumpkin.town.format.model import Person
from spookshow.games.pumpkin.town.format.parts import ANY


def town_figures() -> dict[str, object]:
    """Each of `numbers`, by its name in lower case."""
    bonuses = (
        *("friend_at", "enemy_at", "friend_bonus", "enemy_bonus", "soft_spot", "sore_spot"),
        *("tiptoe", "help", "apt_help", "most_help", "meddling", "flustered"),
    )
    figures = {name.lower(): value for name, value in vars(numbers).items() if name.isupper()}
    return {
        **figures,
        **{name: signed(figures[name]) for name in bonuses},
        **{f"{call}_pay": pays for call, pays in numbers.PAYS.items()},
    }


def _haunts(person: Person) -> str:
    places = bundled_town().places
    by_night = f"; at Night, {places[person.night_haunt].name}" if person.night_haunt else ""
    return places[person.haunt].name + by_night


def _wares() -> Chart:
    town, rows = bundled_town(), []
    names = {key: each.name for key, each in town.approaches.items()} | {ANY: "on every test"}
    for key in dict.fromkeys(key for shop in town.shops.values() for key in shop.stock):
        ware = town.wares[key]
        bonuses = [f"{signed(bonus)} {names[to]}." for to, bonus in ware.bonus.items()]
        rows.append((ware.name, str(ware.price), " ".join([*bonuses, ware.about])))
    return Chart("Wares (House)", ("Ware", "Candy", "Good for"), rows)


def _goes() -> Chart:
    sizes = range(1, len(numbers.GOES_A_SHIFT) + 1)
    parties = grouped((numbers.for_party(numbers.GOES_A_SHIFT, size), str(size)) for size in sizes)
    rows = [
        (party + " or more" * party.endswith(str(sizes[-1])), str(n))
        for n, party in parties.items()
    ]
    return Chart("Goes (House)", ("Monsters", "Goes each, in a shift"), rows)


def town_charts() -> dict[str, Chart]:
    town = bundled_town()
    places = [(each.name, each.about) for each in town.places.values()]
    people = [
        (f"{each.name}, {each.kind}", _haunts(each))
        for each in town.people.values()
        if not each.needs.model_fields_set
    ]
    spells = [
        (each.name, str(each.rank), str(each.price), f"{each.kind.title()}. {each.about}")
        for each in town.spells.values()
    ]
    shops = [
        (
            f"{each.name}, {town.places[each.at].name}"
            + (f" ({each.shift.title()} only)" if each.shift else ""),
            ", ".join(town.wares[key].name for key in each.stock),
        )
        for each in town.shops.values()
    ]
    approaches = [
        (each.name, ", ".join(each.traits), ", ".join(each.skills))
        for each in town.approaches.values()
    ]
    return {
        "places": Chart("Places (House)", ("Place", "Is"), places),
        "people": Chart("People (House)", ("Who", "Haunt"), people),
        "spells": Chart("Spells (House)", ("Name", "Rank", "Candy", "Does"), spells),
        "shops": Chart("Shops (House)", ("Shop", "Sells"), shops),
        "wares": _wares(),
        "approaches": Chart("Approaches (House)", ("Approach", "Traits", "Skills"), approaches),
        "goes": _goes(),
    }
