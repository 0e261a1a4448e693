"""What the page needs to scrub through a game."""

import msgspec

from hearthside.protocol import Replay, ReplayFrame, ReplayLayer
from hearthside.storybook import timeline
from hearthside.table import Table


def replay(table: Table) -> Replay:
    if table.play is None:
        return Replay([], [], {})
    steps = table.game.book(table.play.state).replay_steps
    cut = timeline.stretches(table, timeline.by_step if steps else timeline.by_chapter)
    frames = [
        ReplayFrame(
            _title(table, stretch, steps),
            [entry.text for entry in stretch.entries],
            stretch.end,
            msgspec.Raw(msgspec.json.encode(table.game.view(state, None))),
        )
        for stretch, state in zip(cut, timeline.states(table, cut), strict=True)
    ]
    return Replay(frames, [ReplayLayer(*span) for span in timeline.spans(table, cut)], table.marks.moments)


def _title(table: Table, stretch: timeline.Stretch, steps: bool) -> str:
    moment = stretch.entries[0].moment if stretch.entries else table.moment(None)
    chapter = stretch.chapter_title if stretch.entries else moment.chapter
    return f"{chapter} · {moment.step}" if steps and moment.step else chapter
