"""Two servers on one PostgreSQL database, with the players of a table split between them."""

import psycopg
import pytest

from tests.support.load import Load
from tests.support.moves import at_once, everything, plain_answer, play_to_a_throw, reveals, throw


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def pair(start_server, url):
    return start_server("--database", url), start_server("--database", url)


def split(pair, names=("Mara", "Bram", "Ines")):
    seats = pair[0].api.seated("haven-swirl", names)
    return [seat.through(pair[n % 2].api) for n, seat in enumerate(seats)]


def test_simultaneous_throws_at_both_give_one_reveal(pair):
    seats = play_to_a_throw(split(pair, "ABCDEFGH"))
    with seats[0].socket() as one, seats[1].socket() as other:
        replies = at_once(*((seat, throw(seat, n % 3)) for n, seat in enumerate(seats)))
        assert len({reply.json()["seq"] for reply in replies}) == 8
        (reveal,) = reveals(seats[0])
        assert len(reveal["details"]["hands"]) == 8
        for socket in (one, other):
            socket.until(lambda frame: reveal in frame.get("entries", ()))
    assert everything(seats[0].spectator) == everything(seats[1].spectator)


def test_live_ink_and_presence_cross_over_and_a_dead_process_leaves_the_table(pair):
    mara, bram, ines = split(pair)
    with mara.socket() as one, bram.socket() as other:
        for socket in (one, other):
            socket.until(lambda frame: frame.get("here") == [mara.seat, bram.seat])
        other.send({"type": "live", "live": {"kind": "ink", "at": [1, 2]}})
        assert one.until("live") == {"type": "live", "seat": bram.seat, "live": {"kind": "ink", "at": [1, 2]}}
        ines.spectator.join("Bram", claim=bram.seat)
        ines.act("answer", agree=True)
        assert ines.snapshot()["questions"][0]["awaited"] == [bram.seat]
        pair[1].kill()
        one.until(lambda frame: frame.get("here") == [mara.seat])


def test_no_move_or_read_depends_on_a_notify(pair, url):
    with psycopg.connect(url, autocommit=True) as database:
        mara, *_ = pair[0].api.seated("haven-swirl", start=False)
        elsewhere = mara.through(pair[1].api)
        elsewhere.snapshot()
        mara.act("start")
        answer = plain_answer(mara)
        # The same start, at a table whose rows arrive with no NOTIFY.
        copy = "INSERT INTO events SELECT %s, seq, body FROM events WHERE table_id = %s AND (seq <= 4) = %s"
        for read_first in (True, False):
            elsewhere.table = f"{read_first}".ljust(32, "x")
            database.execute(copy, (elsewhere.table, mara.table, True))
            assert not elsewhere.snapshot()["started"]
            database.execute(copy, (elsewhere.table, mara.table, False))
            assert not read_first or elsewhere.snapshot()["started"]
            assert elsewhere.send(answer).status_code == 200


def test_killing_either_process_or_postgresql_loses_nothing(pair, postgres):
    with Load(*(server.api for server in pair)) as load:
        for server in pair:
            load.let_everyone_move()
            server.kill()
            load.let_everyone_move()
            server.start()
        watched = load.movers[0].caller.spectator.through(pair[1].api)
        watcher = watched.socket(after=0)
        postgres.crash()
        postgres.start()
        load.let_everyone_move()
    tally = load.audit()
    assert tally["retried"] > 0
    assert (tally["lost"], tally["doubled"]) == (0, 0)
    with watcher:
        last = watched.snapshot()["seq"]
        watcher.until(lambda frame: frame.get("seq") == last)
        assert [mark for frame in watcher.frames for mark in frame.get("marks", ())] == watched.marks()
