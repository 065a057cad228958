"""What players have left to be done for them, and what has lapsed."""

from spookshow.engine.command import Json
from spookshow.games.clowns.rules.chores import how_things_stand, is_rolled_for, why_no_repeat
from spookshow.games.clowns.rules.rolls.freak_out import charm_for
from spookshow.games.clowns.state import Feature


def next_chore(feature: Feature) -> Json | None:
    for call in feature.calls:
        person = feature.people[call.who]
        if is_rolled_for(feature, person.seat):
            charm = charm_for(person, call.check)
            return {"do": "answer", "who": person.name, "use": charm and charm.name}
    for person in feature.people.values():
        swing = person.this_scene.swing
        if not (swing and swing.while_so):
            continue
        unchanged = swing.while_so == how_things_stand(feature, person) and person.can_act()
        if not unchanged or "panicked" in person.conditions or why_no_repeat(feature, person):
            return {"do": "ease_off", "who": person.name}
        if not (feature.has_acted(person) or feature.calls):
            return {"do": "keep_at_it", "who": person.name}
    return None
