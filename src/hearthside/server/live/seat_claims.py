"""An approved claim to a seat waits while its holder is connected. This grants it once they disconnect."""

import asyncio
from contextlib import suppress
from functools import partial

from hearthside.rules import Refusal
from hearthside.server.live.cache import TableCache
from hearthside.server.live.presence import Presence
from hearthside.table import Change, approved_claims, follow_up, grant_approved_claim

_POLL_SECONDS = 1


async def grant_seat_claims(tables: TableCache) -> None:
    while True:
        await asyncio.sleep(_POLL_SECONDS)
        for live in [live for live in tables.live.values() if live.table and live.table.questions]:
            for seat in approved_claims(live.table) if live.table and live.table.deleted_at is None else ():
                live.subscribers.publish_presence()
                if live.subscribers.presence.gone(seat):
                    with suppress(Refusal):
                        await live.change(partial(_grant, live.subscribers.presence, seat))


def _grant(presence: Presence, seat: str, change: Change) -> None:
    # The holder may have come back while this waited for the table's lock.
    if presence.gone(seat):
        grant_approved_claim(change, seat)
    if change.applied:
        follow_up(change)
