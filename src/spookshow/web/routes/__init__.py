"""A file for each group of routes. A route is closed until it depends on one of `web.auth`."""

from spookshow.web.routes import (
    adventures,
    api,
    campaigns,
    characters,
    editor,
    features,
    knocks,
    live,
    notebook,
    online,
    pages,
    pictures,
    recaps,
    reference,
    rehearsals,
    seats,
    server,
    shelf,
    shelf_play,
    tables,
)

ROUTERS = [
    each.router
    for each in (
        adventures,
        api,
        campaigns,
        characters,
        editor,
        features,
        knocks,
        live,
        notebook,
        online,
        pages,
        pictures,
        recaps,
        reference,
        rehearsals,
        seats,
        server,
        shelf,
        shelf_play,
        tables,
    )
]
