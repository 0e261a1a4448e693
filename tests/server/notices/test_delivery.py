import json
import sqlite3
import time
from base64 import urlsafe_b64decode
from contextlib import closing

import pytest
from py_vapid import Vapid02

from tests.support.moves import plain_answer
from tests.support.notices import base64url
from tests.support.server import Server, run_hearthside
from tests.support.waiting import wait_until

GAME = "haven-swirl"
PUBLIC = "https://games.example.org/table"


@pytest.fixture(scope="module")
def server(services, tmp_path_factory):
    with closing(
        Server(tmp_path_factory.mktemp("server"), *services.flags(), "--public-url", PUBLIC)
    ) as ours:
        yield ours.start()


def unsent(server):
    with closing(sqlite3.connect(server.data / "hearthside.db")) as database:
        return database.execute("SELECT count(*) FROM outbox WHERE due IS NOT NULL").fetchone()[0]


def drain(server):
    """Nothing more will come: only then does a count of notices show that none was repeated."""
    wait_until(lambda: not unsent(server), "an empty outbox")


def gathered(api, inbox, names=("Mara", "Bram", "Ines"), **table):
    """A table that has yet to start, where the first player gets notices."""
    seats = api.seated(GAME, names, start=False, **table)
    inbox.give(seats[0])
    return seats


def answer(seat):
    assert seat.send(plain_answer(seat)).status_code == 200


@pytest.mark.parametrize("service", ["discord", "slack", "ntfy", "push"])
def test_a_wait_sends_one_notice_with_a_link_and_no_token(server, services, service):
    inbox = services.inbox(service)
    mara, bram, _ = gathered(server.api, inbox, title="Our year")
    bram.act("start")
    told = json.dumps(inbox.hear("Your move, Mara"))
    answer(bram)
    bram.act("say", text="Hello")
    bram.act("pause")
    bram.act("resume")
    drain(server)
    assert len(inbox.heard("Your move")) == 1
    assert "Our year" in told
    assert f"{'' if service == 'push' else PUBLIC + '/'}t/{mara.table}" in told
    assert mara.token not in told


def test_the_table_gets_one_message_for_all_who_are_awaited(server, services):
    inbox = services.inbox("discord")
    mara, _, _ = server.api.seated(GAME, start=False)
    inbox.give(mara, everyone=True)
    mara.act("start")
    inbox.hear("The table is waiting for Mara, Bram and Ines.")
    drain(server)
    assert len(inbox.calls) == 2


def test_notices_and_the_calendar_speak_their_own_tables_language(server, services):
    inbox, english = services.inbox(), services.inbox()
    mara, bram, _ = gathered(server.api, inbox)
    other, *_ = gathered(server.api, english)
    bram.act("set_language", language="de")
    bram.act("set_next_evening", at=int(time.time()) + 3600)
    bram.act("start")
    other.act("start")
    inbox.hear("Du bist dran, Mara")
    english.hear("Your move, Mara")
    bram.act("nudge", seat=mara.seat)
    inbox.hear("Mara, du wurdest angestupst.")
    assert "DESCRIPTION:Eine Partie Haven Swirl" in mara.request("GET", "/evening.ics").text


def test_players_text_pings_nobody(server, services):
    discord, slack = services.inbox("discord"), services.inbox("slack")
    seats = gathered(server.api, discord, ["@everyone", "Bram"], title="<!channel> <@1> [a](b)")
    slack.give(seats[0])
    for sent in (discord.hear("everyone"), slack.hear("everyone")):
        assert not any(markup in sent["text"] for markup in ("@everyone", "<!channel>", "<@1>"))
    assert discord.hear("everyone")["allowed_mentions"] == {"parse": []}
    assert r"\[a\]" in discord.hear("everyone")["text"]
    assert slack.hear("everyone")["mrkdwn"] is False


def test_a_push_is_signed_with_a_key_that_outlasts_a_restart(start_server, services):
    server, inbox = start_server(*services.flags()), services.inbox("push")
    mara, *_ = gathered(server.api, inbox)
    server.restart()
    headers = inbox.calls[0].headers
    token, key = (part.partition("=")[2] for part in headers["Authorization"].split(","))
    assert Vapid02.verify(headers["Authorization"])
    assert key == mara.get("/notices")["push_key"]
    assert json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))["aud"] == services.origin
    assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", "604800")


def test_a_nudge_and_being_marked_away_send_notices(server, services):
    inbox = services.inbox()
    mara, bram, _ = gathered(server.api, inbox)
    bram.act("start")
    bram.act("nudge", seat=mara.seat)
    inbox.hear("Mara, you have been nudged.")
    bram.act("mark_away", seat=mara.seat)
    inbox.hear("Mara, you were marked away.")
    mara.act("come_back")
    mara.act("mark_away", seat=mara.seat)
    drain(server)
    assert len(inbox.heard("marked away")) == 1


def test_a_wait_that_is_over_before_the_delay_sends_no_notice(start_server, services):
    server, slow, quick = start_server(*services.flags(delay=8)), services.inbox(), services.inbox()
    mara, bram, _ = gathered(server.api, slow)
    quick.give(bram)
    bram.act("start")
    answer(bram)
    slow.hear("Your move, Mara")
    drain(server)
    assert mara.snapshot()["awaited"][0] == mara.seat
    assert quick.heard("Your move") == []


def test_a_service_that_hangs_delays_no_move_and_no_other_notice(server, services):
    hanging, other = services.inbox(), services.inbox()
    mara, bram, _ = gathered(server.api, hanging)
    other.give(bram)
    logged = len(server.output)
    hanging.answering.clear()
    bram.act("nudge", seat=mara.seat)
    hanging.hear("nudged")
    mara.act("nudge", seat=bram.seat)
    other.hear("nudged")
    assert "unknown" not in server.output[logged:], "the first call had been given up by then"
    hanging.answering.set()


def test_a_busy_service_is_tried_again_when_it_says_even_after_a_crash(start_server, services):
    server, inbox = start_server(*services.flags()), services.inbox("slack")
    inbox.replies = [(429, {"Retry-After": "4"}), (503, {"Retry-After": "1"})]
    gathered(server.api, inbox)
    with closing(sqlite3.connect(server.data / "hearthside.db")) as database:
        put_off = ("SELECT 1 FROM outbox WHERE due < ?", [inbox.calls[0].at + 60])
        wait_until(lambda: database.execute(*put_off).fetchall(), "the notice to be put off")
    server.restart(kill=True)
    drain(server)
    first, second, _ = inbox.calls
    assert second.at - first.at >= 4
    assert inbox.secret not in server.output


def test_a_call_that_got_no_answer_is_not_made_again(server, services):
    inbox = services.inbox()
    inbox.replies = [(None, {})]
    gathered(server.api, inbox)
    drain(server)
    assert len(inbox.calls) == 1
    assert "A notice by ntfy: unknown" in server.output


@pytest.mark.parametrize("status", [307, 404])
def test_a_redirect_or_a_refusal_stops_the_address_until_it_is_given_again(server, services, status):
    inbox, elsewhere = services.inbox("discord"), services.inbox("discord")
    inbox.replies = [(status, {"Location": elsewhere.url})]
    mara, bram, _ = gathered(server.api, inbox)
    wait_until(lambda: mara.get("/notices")["addresses"][0]["refused"] == status)
    bram.act("start")
    drain(server)
    assert (len(inbox.calls), elsewhere.calls) == (1, [])
    assert inbox.give(mara)["addresses"][0]["refused"] is None
    inbox.hear("Turn notices are on", times=2)


def test_a_service_that_the_host_has_since_dropped_is_not_called(start_server, services):
    server, inbox = start_server(*services.flags()), services.inbox()
    _, bram, _ = gathered(server.api, inbox)
    server.args = ["--notice-services", "none", "--notice-delay", "0"]
    server.restart()
    bram.act("start")
    drain(server)
    assert len(inbox.calls) == 1


def test_an_address_is_private_and_its_owners_to_remove(server, services):
    inbox = services.inbox()
    mara, bram, _ = gathered(server.api, inbox)
    (listed,) = inbox.give(mara)["addresses"]
    for path in ("", "/notices", "/journal", "/export.json"):
        assert inbox.secret not in json.dumps(mara.get(path))
    assert bram.request("DELETE", f"/notices/{listed['id']}").json()["addresses"] == []
    assert mara.get("/notices")["addresses"] == [listed]
    assert mara.request("DELETE", f"/notices/{listed['id']}").json()["addresses"] == []
    bram.act("start")
    drain(server)
    assert len(inbox.calls) == 1


def test_a_bad_address_is_refused_and_changes_nothing(server, services):
    mara, *_ = server.api.seated(GAME, start=False)
    before, push = mara.snapshot(), services.inbox("push").address
    for status, caller, body in [
        (401, mara.spectator, services.inbox().address),
        (409, mara, {"url": f"{server.url}/healthz"}),
        (400, mara, {"url": 7}),
        (400, mara, push | {"everyone": True}),
        (400, mara, push | {"keys": push["keys"] | {"auth": "short"}}),
        (400, mara, push | {"keys": push["keys"] | {"p256dh": base64url(b"\4" * 65)}}),
    ]:
        assert caller.request("POST", "/notices", json=body).status_code == status, body
    assert mara.snapshot() == before


def test_a_wrong_list_of_services_gets_one_clear_line(tmp_path):
    done = run_hearthside("serve", "--port", 0, "--data", tmp_path, "--notice-services", "telegram")
    assert done.returncode == 1
    assert "“telegram” is no notice service" in done.stderr


def test_an_idle_tab_suppresses_no_notice_and_a_restart_repeats_none(start_server, services):
    server, inbox = start_server(*services.flags()), services.inbox("push")
    mara, bram, ines = gathered(server.api, inbox)
    with mara.socket():
        bram.act("start")
        inbox.hear("Your move, Mara")
    server.restart()
    answer(bram)
    drain(server)
    server.restart(kill=True)
    answer(mara)
    drain(server)
    assert len(inbox.heard("Your move")) == 1
    answer(ines)
    inbox.hear("Your move, Mara", times=2)


def test_only_one_of_two_processes_sends_a_notice(start_server, services, postgres):
    psycopg = pytest.importorskip("psycopg")
    url = postgres.new_database()
    first, second = (start_server(*services.flags(delay=1), "--database", url) for _ in range(2))
    inboxes = [services.inbox() for _ in range(12)]
    tables = [gathered(first.api, inbox, ["Mara", "Bram"]) for inbox in inboxes]
    for number, (_, bram) in enumerate(tables):
        bram.through((first, second)[number % 2].api).act("start")
    with psycopg.connect(url, autocommit=True) as database:
        wait_until(lambda: not database.execute("SELECT 1 FROM outbox WHERE due IS NOT NULL").fetchall())
    assert [len(inbox.heard("Your move")) for inbox in inboxes] == [1] * 12


def test_notices_outlast_a_lost_device_and_the_story_says_when_a_reclaimed_seat_loses_them(api, services):
    inbox = services.inbox()
    mara, bram, _ = gathered(api, inbox)
    found = mara.join("Mara", claim=mara.seat)
    bram.act("answer", agree=True)
    assert len(found.get("/notices")["addresses"]) == 1
    bram.act("start")
    inbox.hear("Your move, Mara")

    mara.act("reclaim_seat")
    assert mara.get("/notices")["addresses"] == []
    assert mara.journal()[-1]["text"].startswith("Turn notices for Mara were switched off.")


def test_a_renewed_subscription_takes_the_place_of_the_old_one_and_of_no_other(api, services):
    old, new, hook = services.inbox("push"), services.inbox("push"), services.inbox()
    mara, bram, _ = gathered(api, old)
    hook.give(bram)
    for replaced in (hook, old):
        renewal = {"old": replaced.url, **new.address}
        assert mara.spectator.request("POST", "/notices/renewal", json=renewal).status_code == 204
    endings = [[each["ending"] for each in seat.get("/notices")["addresses"]] for seat in (mara, bram)]
    assert endings == [[new.url[-4:]], [hook.url[-4:]]]
    bram.act("start")
    new.hear("Your move, Mara")


def test_an_address_with_capitals_and_a_trailing_slash_gets_its_notices(api, services):
    inbox = services.inbox()
    mara, *_ = api.seated(GAME, start=False)
    mara.request("POST", "/notices", json={"url": inbox.url.replace("http", "Http") + "/"})
    inbox.hear("Turn notices are on")
