"""What docs/api.md says, for the tests that hold the server to it."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
API = (DOCS / "api.md").read_text(encoding="utf-8")


def documented_routes():
    """Who may use each route, by `METHOD /path`."""
    rows = re.findall(r"^\| `((?:GET|POST|PUT|DELETE|WS) [^` ?]+)[^|]*\| ([^|]+) \|", API, re.M)
    rows = [(route.replace(" S", " /api/shelf/{entry}"), who) for route, who in rows]
    return {route.replace(" T", " /api/tables/{code}"): who for route, who in rows}


def documented_commands(game):
    """Who may send each of a game's commands, and its fields, by name."""
    found = {}
    for title in ("Every game", game.title):
        section = API.partition(f"\n### {title}\n")[2].partition("\n#")[0]
        for name, fields, who in re.findall(r"^\| `(\w+)` \|([^|]*)\| (\w+)", section, re.M):
            found[name] = (who, set(re.findall(r"\w+", fields)))
    return found
