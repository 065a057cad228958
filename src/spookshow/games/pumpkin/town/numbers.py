"""The figures of daily life. Every one is House."""

START, HELL, CATACOMBS, WAY_UP = "square", "hell", "catacombs", "cemetery"

# Regard: its limit either way, and where friendship and enmity begin.
MOST_REGARD = 5
FRIEND_AT = 2
ENEMY_AT = -2
# On tests with someone.
FRIEND_BONUS = 1
ENEMY_BONUS = -1
SOFT_SPOT = 1
SORE_SPOT = -2

STARTING_SPELLS = 2
# A casting goes wrong on this face, whatever the total.
MISHAP_FACE = 1
MAGIC = ("magic",)
NOTICING_BY = "wits"
NOTICING = ("Perception", "magic")
# The skill, at +0, that a first lesson gives a monster with no magic.
DABBLING = "Kitchen Magic"
# On tests in a place whose hex one is stepping round.
TIPTOE = -2

# A friend pays this much less in a shop, and half for a lesson.
FRIENDS_DISCOUNT = 1
BETS_AN_EVENING = 3
LARGEST_STAKE = 10
# Two dice, each a skull on this or less. What a call pays, to 1.
SKULL_UP_TO = 2
PAYS = {"bones": 1, "skulls": 7}

# The evenings on which a question must be pressed.
EVENINGS_TO_ANSWER = 3

# A helper adds 1, or 2 with a talent that fits.
HELP = 1
APT_HELP = 2
MOST_HELP = 4
MEDDLING = -2
# What a meddler wins if the roll fails, and loses if it succeeds.
MEDDLERS_STAKE = 3
# An idea of one's own is this much harder than a trouble's hardest way, and at least so hard.
IMPROVISING = 2
EASIEST_IMPROVISING = 10
# On that approach for the shift, once such an idea has failed.
FLUSTERED = -2
# A trouble that has left no mark on the town may come up again after this many evenings.
TROUBLES_REST = 8

# With no GM: each monster's goes and troubles in a shift, for a party of one, of two and so on.
GOES_A_SHIFT = (4, 3, 2, 2, 1)
TROUBLES_A_SHIFT = (3, 2, 1)
PLACES_AFOOT = 3
# One walk in this many meets trouble where none was afoot.
SURPRISE_IN = 4


def for_party(figures: tuple[int, ...], size: int) -> int:
    return figures[max(1, min(size, len(figures))) - 1]
