"""What someone asks the generator for, and what they get."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from spookshow.adventures.dealing.deck import Length
from spookshow.engine.fields import AnyCase, Model, Whole
from spookshow.engine.views import PosterView

MOST_PLAYERS = 8
LARGEST_SEED = 999_999_999
Danger = Literal["Gentle", "Dangerous", "Deadly", "Massacre"]


def _as_label(value: object) -> object:
    return value.strip().capitalize() if isinstance(value, str) else value


class Order(Model):
    seed: Annotated[Whole, Field(ge=0, le=LARGEST_SEED)] | None = Field(
        None, description="It names the feature. Without it, one is picked."
    )
    players: Annotated[Whole, Field(ge=1, le=MOST_PLAYERS, description="The size of the party.")]
    length: Annotated[Length, AnyCase] = "evening"
    danger: Annotated[Danger, BeforeValidator(_as_label)] = "Dangerous"


@dataclass(frozen=True)
class Generated:
    seed: int
    poster: PosterView
    text: str

    @property
    def file_name(self) -> str:
        words = re.findall(r"[a-z0-9]+", self.poster["title"].lower())
        return "-".join([*words, f"{self.seed}.yaml"])
