"""What only several processes on one database need."""

import asyncio

import pytest

from hearthside.store import Conflict, Row, StoreError, Unavailable

pytestmark = pytest.mark.anyio


async def listening(store):
    heard = asyncio.Queue()
    store.listen(lambda *message: heard.put_nowait(message))
    assert await heard.get() == (None, None)
    return heard


async def test_rows_and_signals_are_heard_by_the_others_and_not_the_sender(opened, postgres):
    url = postgres.new_database()
    one, other = await opened(url), await opened(url)
    heard_by_one, heard_by_other = await listening(one), await listening(other)
    await one.append("a", [Row(1, b"")])
    assert await heard_by_other.get() == ("a", None)
    one.signal("a", b"x" * 10_000)  # Too long for NOTIFY, so it is dropped.
    one.signal("a", b"ink \x00\xff")
    assert await heard_by_other.get() == ("a", b"ink \x00\xff")
    other.signal("b", b"here")
    assert await heard_by_one.get() == ("b", b"here")


async def test_processes_racing_for_the_same_seqs_never_both_win(opened, postgres):
    url = postgres.new_database()
    one, other = await asyncio.gather(opened(url), opened(url))
    tables = [str(n) for n in range(30)]
    tries = [(one, t, b"one") for t in tables] + [(other, t, b"other") for t in reversed(tables)]
    appends = [store.append(table, [Row(1, body)]) for store, table, body in tries]
    outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert {type(each) for each in outcomes} == {Conflict, type(None)}
    won = [(table, Row(1, body)) for (_, table, body), lost in zip(tries, outcomes, strict=True) if not lost]
    assert sorted(won) == sorted((await one.tables()).items())
    assert len(won) == 30


async def test_the_store_comes_back_by_itself_and_says_that_notifications_were_missed(opened, postgres):
    store = await opened(postgres.new_database())
    heard = await listening(store)
    await store.append("a", [Row(1, b"kept")])
    postgres.crash()
    with pytest.raises(Unavailable):
        await store.append("a", [Row(2, b"refused")])
    with pytest.raises(Unavailable):
        await store.ping()
    postgres.start()
    assert await heard.get() == (None, None)
    assert await store.read("a") == [Row(1, b"kept")]


async def test_a_restart_while_idle_costs_no_move(opened, postgres):
    store = await opened(postgres.new_database())
    await store.append("a", [Row(1, b"")])
    postgres.crash()
    postgres.start()
    await store.append("a", [Row(2, b"")])
    assert len(await store.read("a")) == 2


@pytest.mark.parametrize("url", ["postgres//me:hunter2@nowhere", "postgresql://me:hunter2@127.0.0.1:{}/none"])
async def test_a_database_that_cannot_be_opened_gets_one_line_without_its_password(opened, postgres, url):
    with pytest.raises(StoreError) as refusal:
        await opened(url.format(postgres.port))
    assert "hunter2" not in str(refusal.value)
    assert "\n" not in str(refusal.value)
