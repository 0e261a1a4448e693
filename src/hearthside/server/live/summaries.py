"""What a list shows of each table. It is stored with the change that alters it, so a list replays no log."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from hearthside.protocol.host import HostedTable, SeatRequest
from hearthside.rules import Refusal, say
from hearthside.server.live.loading import Games, open_table, stored_rows
from hearthside.store import Row, Store, Unavailable
from hearthside.table import GRACE_SECONDS, Table, TableMade, records

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(HostedTable).decode


def stored_summary(table: Table) -> bytes:
    """Without the id and the time of the last change, which the log's last row gives."""
    return _encode(_summary_of(table))


def _summary_of(table: Table) -> HostedTable:
    """Built without the game's view, so it can hold no secret of a seat."""
    summary = HostedTable("", 0, "gathering", table.game.id, table.title)
    summary.seats = tuple(table.seats.playing())
    if table.deleted_at is not None:
        return replace(summary, stage="deleted", kept_until=table.deleted_at + GRACE_SECONDS)
    if table.play:
        summary.stage = "playing"
        with suppress(Exception):  # A game's fault must stop neither the list nor the table's own actions.
            summary.stage = "finished" if table.game.ended(table.play.state) else "playing"
    for question in table.questions.values():
        values = question.raised.values
        if question.about == "claim":
            summary.requests += (SeatRequest(question.id, table.seats.name(values["seat"]), values["seat"]),)
        elif question.about == "join":
            summary.requests += (SeatRequest(question.id, values["name"], None),)
    return summary


async def listing(
    store: Store,
    games: Games,
    last_rows: dict[str, Row | None],
    *,
    most: int | None = None,
    check: bool = False,
) -> list[HostedTable]:
    """The tables of `last_rows`, the most lately changed first. With `check`, each log is read whole."""
    stored = await store.summaries()
    times = {id: _time_of(last) for id, last in last_rows.items()}
    listed = []
    for id in sorted(times, key=times.__getitem__, reverse=True)[:most]:
        summary = _trusted(games, *stored[id]) if id in stored else None
        try:
            if check or not (summary and times[id]):
                summary = await _replayed(store, games, id)
        except Refusal as refusal:
            summary = unreadable(summary, refusal)
        assert summary
        listed.append(replace(summary, id=id, changed_at=times[id]))
    return listed


def unreadable(summary: HostedTable | None, refusal: Refusal | None = None) -> HostedTable:
    """It keeps its title and players, by which the host knows it."""
    problem = (
        refusal.message
        if refusal and refusal.code != "table_damaged"
        else say("It is damaged, or comes from a newer Hearthside. An earlier backup may have it.")
    )
    return replace(
        summary or HostedTable("", 0, "unreadable"), stage="unreadable", requests=(), problem=problem
    )


def _trusted(games: Games, summary: bytes, first: bytes) -> HostedTable | None:
    """A stored summary, unless the log's first row shows that the table would not open."""
    with suppress(ValueError, IndexError):
        if isinstance(made := records.decode(first).events[0], TableMade) and made.game in games:
            return _decode(summary)
    return None


async def _replayed(store: Store, games: Games, id: str) -> HostedTable:
    table = await open_table(games, id, await stored_rows(store, id))
    with suppress(Unavailable):  # On a full disk the list is only slower.
        await store.add_summary(id, stored_summary(table))
    return _summary_of(table)


def _time_of(row: Row | None) -> int:
    with suppress(ValueError):
        return records.decode(row.body).at if row else 0
    return 0
