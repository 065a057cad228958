"""The table options: where the game is unclear, the GM chooses the reading."""

from typing import Annotated, Literal

from pydantic import Field

from spookshow.engine.fields import AnyCase, Model


class Rulings(Model):
    ties: Annotated[Literal["fail", "succeed"], AnyCase] = Field(
        default="fail",
        title="Ties",
        description="Whether a total that only equals its target fails or succeeds.",
    )
    clown_attack: Annotated[Literal["2d6+speed", "2d6", "1d6+speed"], AnyCase] = Field(
        default="2d6+speed", title="Clown attacks", description="What a clown rolls to hit."
    )
    infection: Annotated[Literal["damage_dice", "any_die"], AnyCase] = Field(
        default="damage_dice",
        title="Infection",
        description="Whether only a 6 on a clown's damage dice infects, or one on its hit too.",
    )
    helpless_targets: Annotated[Literal["hit", "keep_df"], AnyCase] = Field(
        default="hit",
        title="Helpless targets",
        description="Whether the helpless are hit with no roll, or keep their DF.",
    )
    gut_buster: Annotated[Literal["always", "shake_prevents"], AnyCase] = Field(
        default="always",
        title="Gut-Buster damage",
        description="Whether it always lands, or a friend's shake cancels it.",
    )
    evil_taunt: Annotated[Literal["minus_7", "ds_7"], AnyCase] = Field(
        default="minus_7",
        title="The Evil Clown's taunt",
        description="A Freak Out at −7, or a Cool check at 7 and a plain Freak Out on failure.",
    )
    first_aid: Annotated[Literal["half_die", "one_die", "two_dice"], AnyCase] = Field(
        default="half_die", title="First aid", description="How much a patch-up heals."
    )
    build: Annotated[Literal["zeros_allowed", "at_least_one"], AnyCase] = Field(
        default="zeros_allowed",
        title="Building a PC",
        description="Whether an ability may be 0, or each needs at least 1.",
    )
