"""What the Clown'pocalypse templates ask for beyond the view."""

from typing import cast

from spookshow.engine.command import Json
from spookshow.games.clowns.presentation.catalogue import catalogue
from spookshow.games.clowns.rules.editing import editable
from spookshow.games.clowns.state import Feature
from spookshow.web.render.templates import helper
from spookshow.web.render.view_context import ViewContext


@helper
def clowns_catalogue(look: ViewContext) -> Json:
    room, seat = look.room, look.seat
    feature = cast(Feature, room.table.state)
    return room.shared(("catalogue", seat.is_gm), lambda: catalogue(feature, seat))


@helper
def clowns_editable(look: ViewContext, name: str) -> tuple[str, ...]:
    """The fields that `edit` takes for them, which only the GM may know."""
    members = cast(Feature, look.room.table.state).cast if look.seat.is_gm else ()
    return next((editable(each) for each in members if each.name == name), ())


@helper
def clowns_faces(look: ViewContext) -> dict[str, Json]:
    """Just what picks each one's face, so that a change of hit points redraws no buttons."""
    fields = ("name", "role", "kind")
    return {each["name"]: {key: each.get(key) for key in fields} for each in look.view["cast"]}
