"""Whatever is cached or patched, a screen shows what a server with no memory would draw."""

import re
from collections import defaultdict
from types import SimpleNamespace

import pytest

from spookshow import Table
from spookshow.engine import outline
from spookshow.engine.foresight import Foresight
from spookshow.engine.outline import Outline
from spookshow.engine.seat import GM, STAGE
from spookshow.games import GAME_IDS
from spookshow.hosting.room import Room
from spookshow.web.render import frames
from spookshow.web.render.frames import FrameRenderer
from spookshow.web.render.shortlist import MOST_ON_A_PAGE
from tests.random_play import Monkey, copy_of


class Screen:
    """As a browser keeps it. It is drawn only when woken."""

    def __init__(self, room, seat, **ui):
        self.room, self.seat, self.hello = room, seat, {"ui": ui}
        self.presence, self.awake, self.lines = {}, True, {}
        self.renderer = FrameRenderer(self, "http://localhost/join")

    def wake(self):
        self.awake = True

    def draw(self):
        frame = self.awake and self.renderer.frame()
        self.awake = False
        for name, html in frame["regions"].items() if frame else ():
            self.lines[name] = html.split("\n")
        for name, splices in frame["patches"].items() if frame else ():
            for start, end, lines in splices:
                self.lines[name][start:end] = lines
        return {name: "\n".join(lines) for name, lines in self.lines.items()}

    def open(self):
        self.room.watchers.append(self)
        self.room.came_or_went(self.seat)
        return self

    def close(self):
        self.room.watchers.remove(self)
        self.room.came_or_went(self.seat)


def afresh(screen, monkeypatch):
    """From the saved table, in a room of its own, with each offer tried on a whole copy."""
    room = Room(copy_of(screen.room.table, 0))
    room.watchers = [SimpleNamespace(seat=e.seat) for e in screen.room.watchers]
    with monkeypatch.context() as patch:
        patch.setattr(Outline, "lend", lambda *_: None)
        return Screen(room, screen.seat, **screen.hello["ui"]).draw()


def test_a_screen_that_is_drawn_in_stints_comes_out_the_same_and_up_to_date(monkeypatch):
    monkeypatch.setattr(frames, "SECONDS_A_STINT", 0)
    room = Room(Table("clowns", seed=1))
    screen = Screen(room, GM).open()
    for _ in range(frames.MOST_STINTS - 1):
        screen.awake = False
        assert screen.renderer.frame_in_stints() is None
        assert screen.awake
        room.submit({"do": "spawn", "kind": "mime"}, GM)
    drawn = screen.renderer.frame_in_stints()["regions"]
    assert f"Mime {frames.MOST_STINTS - 1}" in drawn["main"]
    assert drawn == afresh(screen, monkeypatch)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("game", GAME_IDS)
def test_cached_frames_are_the_same_as_fresh_ones_through_random_play(game, seed, monkeypatch):
    room, monkey = Room(Table(game, seed=seed)), Monkey(seed, leave_out=["x_card"])
    seats = [room.join(name)[0] for name in ("Ann", "Ben")]
    screens = [Screen(room, seat).open() for seat in (GM, STAGE, *seats)]
    screens.append(Screen(room, seats[0], dialog="seats").open())
    for step in range(130):
        command, seat = monkey.next(room.table)
        if step % 10 == 9:
            ben = screens[3]
            ben.close() if ben in room.watchers else (ben.open(), ben.wake())
        if room.submit(command, seat)["ok"]:
            for screen in room.watchers:
                assert screen.draw() == afresh(screen, monkeypatch), (command, screen.seat)
    assert room.table.version > 40


@pytest.mark.parametrize("game", GAME_IDS)
def test_remembered_offers_are_the_same_as_fresh_ones_through_random_play(game, monkeypatch):
    table, monkey = Table(game, seed=3), Monkey(3, leave_out=["x_card"])
    players = [table.add_seat(name) for name in ("Ann", "Ben")]
    for _ in range(250):
        if table.answer(*monkey.next(table))["ok"]:
            some = table.state.cast[table.version // 3 % 2 : 6 : 2]
            asked = [(seat, None) for seat in players] + [(GM, each.name) for each in some]
            remembered = [table.offers(*each) for each in asked]
            assert table.game.freeze(table.state) == table.frozen
            with monkeypatch.context() as patch:
                patch.setattr(Outline, "lend", lambda *_: None)
                assert remembered == [table.aside().offers(*each) for each in asked]


def fight(clowns=3, players=("Ann", "Ben")):
    room = Room(Table("clowns", seed=1))
    seats = [room.join(name)[0] for name in players]
    for seat in seats:
        room.submit({"do": "add_character", "name": seat.name, "abilities": {"run": 7}}, seat)
    room.submit({"do": "spawn", "kind": "hobo", "count": clowns})
    return room, seats


def test_only_the_offers_that_a_change_touches_are_tried_again(monkeypatch):
    # What other tests' tries have read would be in every outline.
    monkeypatch.setattr(outline, "_fields_read", defaultdict(lambda: defaultdict(tuple)))
    room, (_, ben) = fight()
    for _ in range(2):
        before = room.table.offers(ben)
    tried, real = [], Foresight._try
    monkeypatch.setattr(Foresight, "_try", lambda *all: tried.append(all[2]) or real(*all))
    room.submit({"do": "harm", "who": "Ann", "amount": 1})
    assert room.table.offers(ben) == before
    assert {each.target for each in tried} == {"Ann"}
    tried.clear()
    room.submit({"do": "edit", "who": "Hobo Clown 2", "df": 1})
    assert room.table.offers(ben) != before
    assert {each.target for each in tried} == {"Hobo Clown 2"}


def test_no_offer_copies_the_whole_state(monkeypatch):
    room, (ann, _) = fight()
    room.submit({"do": "give", "who": "Ben", "item": "bat"})
    room.submit({"do": "harm", "who": "Ben", "amount": 99})
    monkeypatch.delattr(Foresight, "_on_a_copy")
    assert {"attack", "pass", "flee", "pick_up"} <= {
        e.command["do"] for e in room.table.offers(ann)
    }


def test_a_phone_waking_redraws_only_the_screens_that_show_it():
    room, (ann, ben) = fight()
    gm, anns = Screen(room, GM).open(), Screen(room, ann).open()
    assert "1 offline" in gm.draw()["top"]
    anns.draw()
    Screen(room, ben).open()
    assert (gm.awake, anns.awake) == (True, False)
    assert "offline" not in gm.draw()["top"]


def test_a_page_has_a_chip_for_each_weapon_and_a_bounded_number_of_attacks():
    room, (ann, _) = fight(clowns=MOST_ON_A_PAGE - 10)
    for number in range(30):
        item = {"name": f"club {number}", "use": "melee", "damage_dice": 1}
        room.submit({"do": "give", "who": "Ann", "item": item})
    foes = MOST_ON_A_PAGE - 10
    assert sum(each.group == "attack" for each in room.table.offers(ann)) == 9 * foes

    def attacks_with(club, **ui):
        page = Screen(room, ann, **ui).draw()["main"]
        assert len(set(re.findall(r">club \d+<", page))) == 8
        return len(re.findall(rf'data-key="Attack Hobo Clown \d+ with the {club}"', page))

    assert attacks_with("club 0") == foes
    assert attacks_with("club 3", weapon='["Ann","club 0"]club 3') == foes
    room.submit({"do": "spawn", "kind": "hobo", "count": 50})
    assert attacks_with("club 0") == MOST_ON_A_PAGE
