from pathlib import Path

from spookshow.adventures.dealing.deck import bundled_deck
from spookshow.adventures.dealing.packs import cards_for
from spookshow.files.document import read_bytes
from spookshow.games import load_game

GAME = load_game("clowns")
PACK_FILE = Path(__file__).parents[1] / "fixtures/pack-format-2.yaml"
PACK = PACK_FILE.read_text(encoding="utf-8")


def document(text):
    return read_bytes(text.encode(), "mine.yaml")


def deck(*packs):
    return bundled_deck(GAME).with_packs(cards_for(GAME, document(each)) for each in packs)
