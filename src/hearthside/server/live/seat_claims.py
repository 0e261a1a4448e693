"""Letting someone into a seat once its holder, whose consent that waited for, has gone."""

import asyncio
from contextlib import suppress
from functools import partial

from hearthside.rules import Refusal
from hearthside.server.live.cache import Tables
from hearthside.server.live.presence import Presence
from hearthside.table import Change, follow_up, holder_went, vouched_for

_LOOK_SECONDS = 1


async def keep_the_door(tables: Tables) -> None:
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        for live in [live for live in tables.live.values() if live.table and live.table.questions]:
            for seat in vouched_for(live.table) if live.table and live.table.deleted_at is None else ():
                live.audience.tell_presence()
                if live.audience.presence.gone(seat):
                    with suppress(Refusal):
                        await live.change(partial(_let_in, live.audience.presence, seat))


def _let_in(presence: Presence, seat: str, change: Change) -> None:
    # The holder may have come back while this waited its turn.
    if presence.gone(seat):
        holder_went(change, seat)
    if change.applied:
        follow_up(change)
