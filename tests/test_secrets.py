"""Twin games that differ only in their secrets must look the same to players and to the stage."""

import json
from random import Random
from types import SimpleNamespace

import pytest

from spookshow import Table
from spookshow.adventures.format.loading import as_document, bundled_ids, load_adventure
from spookshow.adventures.running.run import AdventureRun
from spookshow.director.autoplay import casting, turns
from spookshow.engine.seat import GM, STAGE
from spookshow.games import GAME_IDS
from spookshow.hosting.room import Room
from spookshow.recap.credits import recap_of
from spookshow.recap.markdown import as_markdown
from spookshow.recap.previously import last_evening, previously
from spookshow.recap.search import Search
from spookshow.table.randomness import Randomness
from spookshow.web.render.frames import FrameRenderer
from tests.random_play import Monkey, copy_of
from tests.samples import samples_of

# The events with which a secret comes out.
DISCLOSURES = {"fever", "turned", "revealed", "roll_revealed"}


# Each is sent to the two twins with its own half of every pair.
SECRETS = [
    {"do": "note", "text": ("CANARY", "The canary did it")},
    {"do": "roll", "secret": True, "expression": ("1d6 CANARY", "9d8+1 canary")},
]


class TwinRandomness(Randomness):
    def __init__(self, seed, twin):
        super().__init__(seed)
        self.twin = twin

    def chance(self, version, stream, **held):
        return super().chance(version, stream if stream == "open" else f"{self.twin}", **held)


class Twins:
    def __init__(self, game, seed):
        self.seed = seed
        self.rooms = [Room(self._lucky(Table(game), twin)) for twin in (0, 1)]
        self.tables = [room.table for room in self.rooms]
        for table in self.tables:
            table.add_seat("Ann")
            table.add_seat("Ben")
        self.outsiders = [*self.tables[0].seats, STAGE]
        self.reconnect()

    def _lucky(self, table, twin):
        table.randomness = TwinRandomness(self.seed, twin)
        return table

    def reconnect(self):
        self.screens = [
            [
                FrameRenderer(
                    SimpleNamespace(presence={}, room=room, seat=seat, hello={}), "http://x"
                )
                for seat in self.outsiders
            ]
            for room in self.rooms
        ]

    def would_disclose(self, commands, seat):
        """Whether this lets a secret out, or is something that the GM can do in one twin alone."""
        results = [
            self._lucky(copy_of(table, None), twin).answer(command, seat)
            for twin, (table, command) in enumerate(zip(self.tables, commands, strict=True))
        ]
        told = {each["kind"] for result in results for each in result.get("events", ())}
        # A hidden foe that the GM forces into play hits as hard as it really is.
        hidden = (each.name for each in self.tables[0].state.cast if each.hidden)
        forced = commands[0].get("force") and any(name in str(commands[0]) for name in hidden)
        return forced or told & DISCLOSURES or (seat.is_gm and results[0]["ok"] != results[1]["ok"])

    def send(self, commands, seat):
        results = [
            room.submit(command, seat) for room, command in zip(self.rooms, commands, strict=True)
        ]
        if not seat.is_gm:
            assert results[0] == results[1], commands
        for outsider in self.outsiders:
            self.same(
                commands,
                lambda table, seat=outsider: (table.view(seat), table.log(seat, table.version)),
            )

    def same(self, why, look):
        first, second = map(look, self.tables)
        assert first == second, why

    def compare_screens(self):
        first, second = ([screen.frame() for screen in screens] for screens in self.screens)
        assert first == second

    def compare_stories(self):
        for seat in self.outsiders:
            self.same("the log", lambda table, seat=seat: table.log(seat))
            self.same("offers", lambda table, seat=seat: table.offers(seat))
            self.same("the recap", lambda table, seat=seat: recap(table, seat))
            self.same("the notebook", lambda table, seat=seat: looked_up(table, seat))
            self.same("previously", lambda table, seat=seat: retold(table, seat))
        assert self.tables[0].log(GM) != self.tables[1].log(GM)

    def mirrored(self, command):
        """The GM's command for the second twin, whose hidden foes go by other names."""
        text = json.dumps(command)
        for first, second in zip(*(table.state.cast for table in self.tables), strict=True):
            text = text.replace(json.dumps(first.name), json.dumps(second.name))
        return json.loads(text)


def recap(table, seat):
    return as_markdown(recap_of(table.game, table.view(seat), table.log(seat), secrets=False))


def looked_up(table, seat):
    searches = [Search(table, seat, words, "all", 1000) for words in ("", "canary", "e")]
    for search in searches:
        list(search.steps())
    assert searches[-1].found.story
    return [search.found for search in searches]


def retold(table, seat):
    events = [each for some in last_evening(table, seat, table.version) for each in some]
    return previously(table.game, table.view(seat), events[::-1])


def halves(secret, step):
    def half(value, twin):
        value = value[twin] if isinstance(value, tuple) else value
        return value.format(step) if isinstance(value, str) else value

    return [{key: half(value, twin) for key, value in secret.items()} for twin in (0, 1)]


def play_twins(game, seed, steps=200):
    twins, monkey = Twins(game, seed), Monkey(seed, leave_out={"x_card"})
    for step in range(steps):
        command, seat = monkey.next(twins.tables[0])
        if not seat.is_gm:
            # A player's own secret roll is no secret from them.
            command.pop("secret", None)
        commands = [command, twins.mirrored(command) if seat.is_gm else command]
        if monkey.chance.random() < 0.1:
            secret = monkey.chance.choice(samples_of(game).TWIN_SECRETS + SECRETS)
            commands, seat = halves(secret, step), GM
        if not twins.would_disclose(commands, seat):
            twins.send(commands, seat)
        if step % 10 == 0:
            twins.compare_screens()
        if step % 70 == 0:
            twins.reconnect()
    for do in ["undo"] * 15 + ["redo"] * 10:
        twins.send([{"do": do}] * 2, GM)
    twins.compare_screens()
    twins.compare_stories()


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("seed", [1, 2])
def test_with_a_gm(game, seed):
    play_twins(game, seed)


def with_other_secrets(adventure):
    """The adventure with other GM notes."""

    def rewrite(part):
        if isinstance(part, dict):
            return {
                key: "CANARY" if key == "notes" else rewrite(each) for key, each in part.items()
            }
        return [rewrite(each) for each in part] if isinstance(part, list) else part

    return rewrite(adventure)


@pytest.mark.parametrize("name", bundled_ids())
def test_with_the_director(name):
    adventure = load_adventure(name)
    twins, written = Twins(adventure.game, 4), json.loads(as_document(adventure))
    start = {"do": "start_adventure", "directed": True}
    for table, text in zip(twins.tables, (written, with_other_secrets(written)), strict=True):
        table.submit(start | {"document": text})
    seats = twins.tables[0].seats
    for seat, command in zip(seats, casting(adventure, 2, Random(4)), strict=True):
        twins.send([command] * 2, seat)
    twins.send(halves(SECRETS[1], 0), GM)
    for step in range(150):
        features = [
            AdventureRun(each.game, each.state, each.journal.documents) for each in twins.tables
        ]
        if features[0].ending:
            break
        (first, seat), (second, _) = (next(turns(e, seats, Random(step))) for e in features)
        # The Director acts on its secrets in the end: the noise has drawn company, say.
        if first != second or twins.would_disclose([first, second], seat):
            break
        twins.send([first, second], seat)
        if step % 10 == 0:
            twins.compare_screens()
    assert step > 25
    twins.compare_stories()


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_hidden_foe_forced_into_play_is_still_not_named(game):
    table, monkey = Table(game, seed=1), Monkey(1)
    table.submit({"do": "add_ready_made", "name": "Ada"})
    table.submit({"do": "add_ready_made", "name": "Bo"})
    table.submit(
        next(halves(each, 1)[0] for each in samples_of(game).TWIN_SECRETS if "name" in each)
    )
    monkey.next(table)
    accepted = 0
    for name in [*table.game.rules] * 6:
        result = table.answer(monkey.invent(name, GM) | {"force": True})
        if result["ok"]:
            accepted += 1
            if any(each.hidden for each in table.state.cast if each.name == "CANARY 1"):
                assert "CANARY" not in str([table.view(STAGE), table.log(STAGE, table.version)]), (
                    name
                )
            table.submit({"do": "undo"})
    assert accepted > 60
