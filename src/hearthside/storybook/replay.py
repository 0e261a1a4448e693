"""What the page needs to scrub through a game."""

from typing import Any

import msgspec
from msgspec import Struct

from hearthside.protocol import Mark
from hearthside.rules import Moment
from hearthside.storybook import timeline
from hearthside.table import Table


class Frame(Struct):
    title: str
    lines: list[str]
    """What the story told meanwhile."""
    seq: int
    view: Any
    """A spectator's."""


class Layer(Struct):
    """Marks that show in the frames from `born` up to, but not including, `gone`."""

    born: int
    gone: int
    marks: list[Mark]


class Replay(Struct):
    frames: list[Frame]
    layers: list[Layer]
    moments: dict[str, Moment]


def replay(table: Table) -> Replay:
    if table.play is None:
        return Replay([], [], {})
    steps = table.game.book(table.play.state).replay_steps
    cut = timeline.stretches(table, timeline.by_step if steps else timeline.by_chapter)
    frames = [
        Frame(
            _title(stretch.entries[0].moment if stretch.entries else table.moment(None), steps),
            [entry.text for entry in stretch.entries],
            stretch.end,
            msgspec.Raw(msgspec.json.encode(table.game.view(state, None))),
        )
        for stretch, state in zip(cut, timeline.states(table, cut), strict=True)
    ]
    return Replay(frames, [Layer(*span) for span in timeline.spans(table, cut)], table.marks.moments)


def _title(moment: Moment, steps: bool) -> str:
    return f"{moment.chapter} · {moment.step}" if steps and moment.step else moment.chapter
