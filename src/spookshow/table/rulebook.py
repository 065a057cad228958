"""Every command that a table of some game takes."""

from functools import cache
from typing import Any

from spookshow.adventures.dealing import commands as dealing
from spookshow.adventures.running.rulebook import rules_with_story
from spookshow.engine.command import Rules
from spookshow.engine.commands import cast, free_roll, oracle, showing, table_talk
from spookshow.engine.game import Game
from spookshow.table import history
from spookshow.table.campaign import characters, offstage


@cache
def rulebook(game: Game[Any]) -> Rules[Any]:
    shared = (
        cast.rules,
        free_roll.rules,
        showing.rules,
        oracle.rules,
        table_talk.rules,
        history.rules,
        dealing.rules,
    )
    return Rules(rules_with_story(game), *shared, offstage.rules, characters.rules)
