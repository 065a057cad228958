"""How townsfolk come back, and how a monster travels to another table."""

import msgspec
from typing_extensions import override

from spookshow.engine.faults import checked
from spookshow.engine.game_support.campaigns import Campaigns
from spookshow.engine.play import Play
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.pack import listed_items
from spookshow.games.pumpkin.rules.sheets import Sheet, make_monster
from spookshow.games.pumpkin.state import Monster, Town


class Traveller(Sheet):
    """A monster, in town and unhurt."""


class TownCampaigns(Campaigns[Town, Monster, Traveller]):
    @override
    def is_somebody(self, who: Monster) -> bool:
        return True

    @override
    def kind_of(self, who: Monster) -> str:
        return who.kind

    @override
    def thaw(self, sheet: str, role: str) -> Monster:
        return msgspec.json.decode(sheet, type=Monster)

    @override
    def enter(self, state: Town, who: Monster) -> None:
        if not who.standing or who.hp <= 0:
            who.status, who.hp = "alive", who.max_hp
        who.conditions, who.engaged, who.setbacks, who.knocking = [], [], 0, False
        state.monsters.append(who)

    @override
    def to_file(self, who: Monster) -> Traveller:
        whole = msgspec.json.decode(msgspec.json.encode(who))
        melee, dodge = whole.get("melee", {}), whole.get("dodge", {})
        if "weapon" in melee:
            melee["weapon"] = usual_weapon(who).name
        fields = {name: whole[name] for name in Traveller.model_fields if name in whole}
        stance = {"melee": melee, "dodge": dodge}
        return checked(Traveller, fields | {"hp": who.max_hp, "candy": who.candy, "stance": stance})

    @override
    def from_file(self, play: Play[Town], file: Traveller) -> Monster:
        return make_monster(file, "pc", listed_items(play.state), play.bar)


CAMPAIGNS = TownCampaigns(file=Traveller)
