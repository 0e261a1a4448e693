"""What the page needs to scrub through a game."""

from hearthside.languages import speaking
from hearthside.protocol import Entry, Replay, ReplayFrame, ReplayLayer
from hearthside.rules import say
from hearthside.rules.sentences import isolated
from hearthside.storybook import timeline
from hearthside.table import Table, speaker_name


def replay(table: Table, *, every_step: bool = False) -> Replay:
    with speaking(table.language):
        return _replay(table, every_step)


def _replay(table: Table, every_step: bool) -> Replay:
    if table.play is None:
        return Replay([], [], {})
    steps = every_step or table.game.book(table.play.state).replay_steps
    periods = timeline.divide(table, timeline.by_step if steps else timeline.by_chapter)
    frames = [
        ReplayFrame(
            _title(table, period, steps),
            [_line(table, entry) for entry in period.entries],
            period.end,
            table.play.public_view(state),
            period.summary,
            table.play.plain_board(state),
        )
        for period, state in zip(periods, timeline.states(table, periods), strict=True)
    ]
    return Replay(
        frames, [ReplayLayer(*span) for span in timeline.spans(table, periods)], table.marks.moments
    )


def _line(table: Table, entry: Entry) -> str:
    if cards := [say("“{text}”", text=each["text"]) for each in entry.pieces if each.get("text")]:
        return " ".join(filter(None, (entry.text.removesuffix(entry.story).strip(), *cards, entry.story)))
    speaker = speaker_name(table, entry)
    return say("{name}: {words}", name=speaker, words=entry.text) if speaker else entry.text


def _title(table: Table, period: timeline.Period, steps: bool) -> str:
    moment = period.entries[0].moment if period.entries else table.moment(None)
    chapter = period.chapter_title if period.entries else moment.chapter
    seat = next((entry.moment.seat for entry in reversed(period.entries) if entry.moment.seat), "")
    parts = [chapter, _character(table, seat), moment.step if steps else ""]
    return " · ".join(filter(None, parts))


def _character(table: Table, seat: str) -> str:
    if seat not in table.seats.all:
        return ""
    return isolated(table.game.character(table.begun.state, seat) or table.seats.name(seat))
