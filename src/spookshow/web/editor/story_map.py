"""Lays a story's scenes out in rows, so that its links run downwards and seldom cross."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated, Self

from msgspec import Struct
from pydantic import Field, model_validator

from spookshow.adventures.format.model import MOST_SCENES
from spookshow.engine.fields import Count, Model, Whole

MOST_LINKS = 800
# A column and a row. A column is as wide as a scene.
Point = tuple[float, float]
Link = tuple[int, int]
_SPACING = 100
# How much of a column a link takes as it passes a row.
_LINK_WIDTH = 0.3


class Story(Model):
    """Scenes are numbered from 0, which is where play starts."""

    scenes: Annotated[Whole, Field(ge=0, le=2 * MOST_SCENES)]
    links: Annotated[list[tuple[Count, Count]], Field(max_length=MOST_LINKS)] = []

    @model_validator(mode="after")
    def _links_are_between_scenes(self) -> Self:
        if any(max(link) >= self.scenes for link in self.links):
            raise ValueError("has a link to a scene that it lacks")
        return self


class Layout(Struct):
    places: list[Point]
    # For each link, the points that it passes on its way.
    bends: list[list[Point]]


def lay_out(story: Story) -> Layout:
    # Imported here, because only the editor needs it.
    from fast_sugiyama import from_edges

    rank = _story_order(story)
    downwards = sorted({_down(link, rank) for link in story.links if link[0] != link[1]})
    places: dict[int, Point] = {}
    passes: dict[Link, list[Point]] = {}
    top = 0.0
    # The library numbers its bends after an island's vertices, so each island is given alone.
    for island in _islands(downwards):
        vertex = {scene: at for at, scene in enumerate(island)}
        edges = [(vertex[start], vertex[end]) for start, end in downwards if start in vertex]
        ((found, _, _, drawn),) = from_edges(
            edges, 1, _SPACING, True, _LINK_WIDTH, check_layout=False
        )
        points = _upright({int(at): point for at, point in found}, len(island), top)
        places |= {scene: points[at] for scene, at in vertex.items()}
        for start, between, end in _chains([(int(a), int(b)) for a, b in drawn or ()], len(island)):
            passes[island[start], island[end]] = [points[each] for each in between]
        top = max(row for _, row in points.values()) + 1
    under = places.get(0, (0, 0))[0]
    for at, scene in enumerate(each for each in range(story.scenes) if each not in places):
        places[scene] = (under, top + at)

    bends = [passes.get((a, b)) or passes.get((b, a), [])[::-1] for a, b in story.links]
    return Layout([places[scene] for scene in range(story.scenes)], bends)


def _story_order(story: Story) -> dict[int, int]:
    """Each scene's rank, such that only a way back leads to an earlier one."""
    leads = defaultdict(list)
    for start, end in story.links:
        leads[start].append(end)
    seen, finished = set[int](), list[int]()

    def visit(scene: int) -> None:
        if scene not in seen:
            seen.add(scene)
            for each in leads[scene]:
                visit(each)
            finished.append(scene)

    for scene in range(story.scenes):
        visit(scene)
    return {scene: -at for at, scene in enumerate(finished)}


def _islands(links: list[Link]) -> list[list[int]]:
    """The scenes that hang together, the earliest first."""
    islands: list[set[int]] = []
    for link in links:
        joined = set(link).union(*(each for each in islands if not each.isdisjoint(link)))
        islands = [*(each for each in islands if each.isdisjoint(link)), joined]
    return sorted(map(sorted, islands))


def _down(link: Link, rank: dict[int, int]) -> Link:
    start, end = link
    return link if rank[start] < rank[end] else (end, start)


def _upright(found: dict[int, Point], scenes: int, top: float) -> dict[int, Point]:
    """In columns and rows from the top left, with the earlier side of a fork on the left."""
    rows = sorted({y for _, y in found.values()}, reverse=True)
    real = sorted((y, x, at) for at, (x, y) in found.items() if at < scenes)
    lean = sum(1 if a[2] < b[2] else -1 for a, b in pairwise(real) if a[0] == b[0])
    across = {at: x / _SPACING * (-1 if lean < 0 else 1) for at, (x, _) in found.items()}
    # The library can leave neighbours too close, so each row is eased apart from the left.
    in_rows = sorted(found, key=lambda at: (found[at][1], across[at]))
    for a, b in pairwise(in_rows):
        if found[a][1] == found[b][1]:
            room = sum(1 if at < scenes else _LINK_WIDTH for at in (a, b)) / 2
            across[b] = max(across[b], across[a] + room)
    left = min(across.values())
    return {at: (round(across[at] - left, 2), top + rows.index(y)) for at, (_, y) in found.items()}


def _chains(edges: list[Link], scenes: int) -> Iterable[tuple[int, list[int], int]]:
    onward = {start: end for start, end in edges if start >= scenes}
    for start, end in edges:
        if start < scenes:
            between = [end]
            while between[-1] >= scenes:
                between.append(onward[between[-1]])
            yield start, between[:-1], between[-1]
