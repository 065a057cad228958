"""What only a table's keeper is shown, over whatever else is on their screen."""

from spookshow.web.connection import Connection
from spookshow.web.render.templates import env
from spookshow.web.render.view_context import ViewContext


def door(connection: Connection, seen: ViewContext) -> dict[str, str]:
    """The region of that name, which a GM keeps while looking at a player's screen."""
    room, seat = connection.room, connection.seat
    if not (seat.is_gm or seat.host):
        return {}
    knocks, dialog = room.knocks.heard(), seen.ui.get("dialog")
    # "Later" puts them off until somebody else knocks, or the Players dialog is opened.
    if knocks and knocks[-1]["id"] == seen.ui.get("knock") and dialog != "seats":
        knocks = []
    troubles = {"tunnel": room.tunnel.sharing.trouble, "relay": room.relay.trouble}
    # The dialog says the same.
    if dialog == "online/online":
        troubles = {}
    unread = {key: each for key, each in troubles.items() if each and seen.ui.get(key) != each.id}
    if not (knocks or unread):
        return {"door": ""}
    empty = [each for each in room.table.seats if not seen.is_online(each.id)]
    waiting = {"knocks": knocks, "empty": empty, "own": seat.id, "can_wait": dialog != "seats"}
    return {"door": env.get_template("table/door.html").render(waiting, troubles=unread)}
