"""What the page needs to scrub through a game."""

import msgspec

from hearthside.protocol import Replay, ReplayFrame, ReplayLayer
from hearthside.storybook import timeline
from hearthside.table import Table


def replay(table: Table) -> Replay:
    if table.play is None:
        return Replay([], [], {})
    steps = table.game.book(table.play.state).replay_steps
    periods = timeline.divide(table, timeline.by_step if steps else timeline.by_chapter)
    frames = [
        ReplayFrame(
            _title(table, period, steps),
            [entry.text for entry in period.entries],
            period.end,
            msgspec.Raw(msgspec.json.encode(table.game.view(state, None))),
        )
        for period, state in zip(periods, timeline.states(table, periods), strict=True)
    ]
    return Replay(
        frames, [ReplayLayer(*span) for span in timeline.spans(table, periods)], table.marks.moments
    )


def _title(table: Table, period: timeline.Period, steps: bool) -> str:
    moment = period.entries[0].moment if period.entries else table.moment(None)
    chapter = period.chapter_title if period.entries else moment.chapter
    return f"{chapter} · {moment.step}" if steps and moment.step else chapter
