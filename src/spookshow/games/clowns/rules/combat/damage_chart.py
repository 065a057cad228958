"""What each row of the damage chart does to a clown, and to those who see it."""

from spookshow.engine.play import Play
from spookshow.games.clowns.rules.combat.blows import DAMAGE_CHART
from spookshow.games.clowns.rules.health import die
from spookshow.games.clowns.rules.rolls.calls import call_on
from spookshow.games.clowns.state import Clown, Feature, Member


def apply_row(play: Play[Feature], attacker: Member, clown: Clown, row: int, best: bool) -> None:
    feature, effect = play.state, DAMAGE_CHART[row - 1]
    if play.telling:
        working = play.show("chart", "Chart", reading="the best die counts" if best else "")
        play.tell(effect, attacker, clown, working, outcome=effect)
    match effect:
        case "poked":
            clown.gain("stunned", feature.turn + 1)
        case "nose_beep":
            clown.gain("stunned", feature.turn)
            call_on(play, feature.witnesses(), "laughter")
        case "falls_down":
            if "prone" not in clown.conditions:
                onlookers = [each for each in feature.witnesses() if each is not attacker]
                call_on(play, onlookers, "laughter")
            clown.gain("prone", feature.turn + 1)
        case "foot_flattened":
            clown.speed = max(0, clown.speed - 1)
        case "disembowelled":
            clown.gain("disembowelled")
            unused = [each for each in feature.witnesses() if not each.this_feature.seen_guts]
            call_on(play, [each for each in unused if each is not attacker], "freak_out")
            for witness in unused:
                witness.this_feature.seen_guts = True
        case "destroyed":
            die(play, clown)
