"""Automatic and random players live in the town until they have seen all of it."""

from collections import Counter
from random import Random

import pytest

from spookshow import Table, direct
from spookshow.adventures.format.loading import as_document, bundled
from spookshow.director.autoplay import BareTable, next_move
from spookshow.director.director import Waiting, next_step
from spookshow.director.players import move_for
from spookshow.engine.game_support.players import AutoPlayer
from spookshow.engine.seat import GM, Seat
from spookshow.engine.story import document_key
from spookshow.games.pumpkin.presentation.town_offers import AFOOT
from spookshow.games.pumpkin.rules.pack import bundled as pack
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.games.pumpkin.town.where import place_of

OPEN_TOWN = {"do": "start_adventure", "adventure": "open-town"}
LONGEST_EVENING = 400
EVENINGS_IN_A_TOWN = 12
MOST_TOWNS = 24
DULL = ("shop", "bet", "talk", "improvise", "hex")


class Curious(AutoPlayer):
    """Picks at random, but mostly what it has done least, and follows its nose to trouble."""

    def __init__(self):
        self.done = Counter()

    def pick(self, look, who, offers, chance):
        def staleness(offer):
            command = offer.command
            if command["do"] in ("learn", "answer_question") or offer.price.startswith(AFOOT):
                return chance.random() - 2
            # It takes several deaths to see all of Hell.
            if "Hell" in offer.label:
                return self.done[_what(command)] / 8 - 4
            return self.done[_what(command)] + chance.random() + 9 * (offer.group in DULL)

        listed = [offer for command in offers.commands for offer in offers.listed(command)]
        offer = next(filter(offers.allows, sorted(listed, key=staleness)), None)
        self.done[offer and _what(offer.command)] += 1
        return offer


def _what(command):
    return command["do"], *map(command.get, ("way", "spell", "ware", "place", "aim"))


def live(seed, player, seen):
    """One town's evenings. With no `player`, the game's own automatic players live them."""
    adventure, chance = bundled("open-town"), Random(seed)
    seats = [
        Seat(f"seat-{n}", f"Player {n}", host=not n) for n in range(4 if player else 1 + seed % 3)
    ]
    table = BareTable(adventure, seed, seats)
    table.documents[document_key(as_document(adventure))] = as_document(adventure)
    monsters = [each.name for each in pack().monsters]
    for n, seat in enumerate(seats):
        template = monsters[(seed * 4 + n) % len(monsters)]
        table.submit({"do": "add_ready_made", "template": template}, seat)
        if player:
            table.submit({"do": "give_candy", "who": template, "amount": 200}, GM)
    for _ in range(EVENINGS_IN_A_TOWN if player else 5):
        for _ in range(LONGEST_EVENING):
            run = table.run
            if run.ending:
                break
            step, seat = next_step(run, seats, chance), GM
            if isinstance(step, Waiting) and player and step.characters:
                who = step.characters[0]
                seat = next(each for each in seats if each.id == who.seat)
                step = move_for(run, who, chance, player)
            elif isinstance(step, Waiting):
                step, seat = next_move(run, seats, step.seats, chance, step.characters)
            table.submit(step, seat)
            seen["places"] |= {place_of(table.state, who) for who in table.state.pcs}
            seen["spells"] |= {step["spell"]} if step["do"] == "cast" else set()
        assert table.run.ending, f"Town {seed} never got to bed."
        table.submit(OPEN_TOWN, seats[0])
    seen["troubles"] |= set(table.state.life.came_up)


@pytest.mark.long
def test_between_them_they_reach_every_place_spell_and_trouble():
    seen, curious = {"places": set(), "spells": set(), "troubles": set()}, Curious()
    for seed in range(MOST_TOWNS):
        live(seed, curious if seed % 4 else None, seen)
        unseen = {name: set(getattr(bundled_town(), name)) - seen[name] for name in seen}
        if not any(unseen.values()):
            return
    raise AssertionError(f"Never reached: {unseen}")


@pytest.mark.parametrize("players", [1, 3])
def test_any_offers_at_all_get_through_evenings_that_repeat_no_trouble(players):
    table, chance = Table("pumpkin", seed=players), Random(players)
    seats = {
        seat.id: seat for seat in (table.add_seat(f"P{n}", host=not n) for n in range(players))
    }
    host, troubles = table.seats[0], []
    for evening in (1, 2):
        table.submit(OPEN_TOWN, host)
        for seat in seats.values() if evening == 1 else ():
            table.submit({"do": "take_part"}, seat)
        since, sent = table.version, Counter()
        while awaited := direct(table):
            seat = seats[chance.choice(awaited)]
            command = chance.choice(table.offers(seat)).command
            table.submit(command, seat)
            sent[command["do"]] += 1
            assert sent.total() < LONGEST_EVENING
        told = table.log(host, since)
        kinds = [each["kind"] for each in told]
        assert [each for each in kinds if each in ("night_began", "pumpkinus", "story_ended")] == [
            "night_began",
            "pumpkinus",
            "story_ended",
        ]
        assert table.view(host)["day"] == evening
        assert 3 * (sent["vote"] + sent["back"]) <= sent.total()
        troubles += [each["facts"]["trouble"] for each in told if each["kind"] == "trouble_came"]
    assert len(troubles) == len(set(troubles)) > 0
