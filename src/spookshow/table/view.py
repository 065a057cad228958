"""A seat's whole view: the table's fields, the game's and the story's."""

from collections.abc import Mapping
from typing import Any

from spookshow.adventures.format.loading import from_document
from spookshow.adventures.running.view import story_view
from spookshow.engine.game import Game
from spookshow.engine.seat import Seat
from spookshow.engine.state import State
from spookshow.engine.views import SeatView, View
from spookshow.table.journal import Entry


def table_view(
    game: Game[Any],
    entry: Entry,
    state: State,
    seat: Seat,
    seats: list[SeatView],
    documents: Mapping[str, str],
) -> View:
    settings = state.settings
    view: View = {
        "game": game.id,
        "version": entry.version,
        "seat": seat.id,
        "seats": seats,
        "paused": entry.paused,
        "settings": {
            "real_dice": settings.real_dice,
            "hide_foe_numbers": settings.hide_foe_numbers,
            "mild_wording": settings.mild_wording,
        },
        "scene": state.scene,
        "title": state.title,
        "objective": state.objective,
        "moment": state.moment,
        "departed": [
            {"name": e.name, "role": "npc", "kind": e.kind, "status": e.status, "face": e.face}
            for e in state.departed
        ],
        **game.view(state, seat),  # type: ignore[typeddict-item]
    }
    if gallery := state.gallery.view(seat, state.scene):
        view["gallery"] = gallery
    if state.story:
        present = [Seat(each["id"], each["name"], host=each["host"]) for each in seats]
        view["story"] = story_view(game, state, seat, present, documents)
    if seat.is_gm and state.set_aside:
        view["set_aside"] = from_document(documents[state.set_aside.adventure]).title
    if seat.is_gm or seat.host:
        view["can_undo"], view["can_redo"] = entry.head > 0, entry.redo is not None
    return view
