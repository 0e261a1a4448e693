"""`hearthside join`, on a game that it cannot know."""

import stat

import pytest

from tests.support.haze import in_play
from tests.support.server import run_hearthside
from tests.support.waiting import wait_until


@pytest.fixture
def pair(harbour):
    return harbour.api.seated("landfall", ["Mara", "Bram"], options={"islands": 1})


def test_it_takes_a_seat_and_keeps_it_for_next_time(harbour, terminal, tmp_path):
    table = harbour.api.create("landfall")
    assert terminal(table).sees("Your name").types("Mara").sees("You are Mara.").types("/quit").ends() == 0
    terminal(table, "--name", "Bram").sees("You are Bram.")
    terminal(table, "--name", "mara").sees("You are Mara.")
    terminal(table).sees("You are Mara.")
    assert [seat["name"] for seat in table.snapshot()["seats"]] == ["Mara", "Bram"]
    assert {stat.S_IMODE(file.stat().st_mode) for file in (tmp_path / "seats").iterdir()} == {0o600}


def test_it_waits_to_be_let_back_into_a_lost_seat(pair, terminal):
    mara, bram = pair
    lost = terminal(mara.spectator, "--name", "Mara").sees("Is that you?").types("yes")
    lost.sees("Waiting for a player to let you in.")
    bram.act("answer", agree=True)
    lost.sees("You were let in, as Mara.").sees("[1] Sight an island")


def test_it_says_so_when_turned_away(pair, terminal):
    lost = terminal(pair[0].spectator, "--name", "Mara").types("yes").sees("Waiting for a player")
    pair[1].act("answer", agree=False)
    assert lost.sees("You were not let in.").types("").ends() == 0


def test_it_tells_the_rule_for_this_step_or_on_a_topic(pair, terminal):
    at = terminal(pair[0]).types("/rules", "/rules tell", "/rules dragons")
    at.sees("Take turns as lookout.").sees("/rules TOPIC tells of Choosing and Telling.")
    at.sees("Six or more is a wonder").sees("No rule is headed “dragons”.")


def test_look_gives_each_thing_one_line(harbour, terminal):
    first, second = in_play(harbour.api, 2)
    first.act("establish_fact", text="The sea is dry.")
    names = {seat["id"]: seat["name"] for seat in first.snapshot()["seats"]}
    at = terminal(second).types("/look").sees("player potential: Mara 9 · Bram 9\n")
    at.sees(f"  f1: “The sea is dry.” · rating 1 · creator {names[first.seat]}\n")


def test_talk_narration_pause_take_back_and_absence(pair, terminal):
    mara, bram = pair
    at = terminal(mara).types("/say ahoy", "/narrate Fog.", "/pause")
    at.sees("Mara says: ahoy").sees("Mara narrates: Fog.").sees("The table is paused.")
    at.types("/resume", "1", "Gull Rock", "", "/look").sees("Mara sighted Gull Rock.").sees(
        "island: Gull Rock"
    )
    at.types("/undo").sees("Mara took back their move")
    assert bram.view()["island"] == ""
    at.types("/away").sees("Mara sighted a nameless island.").types("/back").sees("Mara is back.")
    at.types("/strike", "1").sees("was struck")
    assert "ahoy" not in str(bram.journal())


def test_slips_are_explained_and_change_nothing(pair, terminal):
    mara, _ = pair
    seq = mara.snapshot()["seq"]
    at = terminal(mara).types("9", "/dance", "/undo", "/nudge Zed", "1", "x" * 41, "/cancel")
    for words in ("Type the number", "no /dance", "no move", "from 1 to 2", "Shorten it to 40", "Cancelled."):
        at.sees(words)
    assert mara.snapshot()["seq"] == seq


def test_a_sealed_answer_never_reaches_the_screen(pair, terminal):
    mara, _ = pair
    mara.act("sight")
    at = terminal(mara, tty=True).sees("[1] Stay or go").sees(">").types("1").sees("hidden as you type")
    wait_until(lambda: "2) Go ashore" in at.output and not at.echoes)
    at.types("gO aSh").sees("Your answer is sealed.")
    assert mara.view()["your_choice"] == "ashore"
    assert "aSh" not in at.output


def test_a_half_typed_line_outlasts_the_others_talk(pair, terminal):
    mara, bram = pair
    at = terminal(mara, tty=True).sees("[1] Sight").sees(">").types("/say land", enter="").sees("land")
    bram.act("say", text="Anything?")
    at.sees("Bram says: Anything?").types(" ho").sees("Mara says: land ho")


@pytest.mark.parametrize("tty", [False, True])
def test_a_players_text_is_only_shown(harbour, terminal, tty):
    mara, bram = harbour.api.seated("landfall", ["Mara", "[blink]\x9b5m"])
    at = terminal(mara, tty=tty).sees("[1] Sight an island")
    bram.act("say", text="[red]a[/red] :smile: [/nothing] \x9d0;title\x9c \u202eb\rc\n  [7] Forged")
    at.sees("[blink]\ufffd5m says: [red]a[/red] :smile: [/nothing] \ufffd0;title\ufffd \ufffdb")
    at.sees("  | c").sees("  |   [7] Forged")
    assert not {"\x9b", "\x9d", "\u202e"} & set(at.output)


def test_a_move_whose_reply_is_lost_is_made_once(pair, terminal, harbour, start_proxy):
    mara, bram = pair
    proxy = start_proxy(harbour)
    at = terminal(mara, via=proxy).sees("[1] Sight an island")
    proxy.drop_replies()
    at.types("1", "Gull Rock", "")
    wait_until(lambda: bram.view()["island"])
    proxy.restore()
    at.sees("Mara sighted Gull Rock.").types("/quit").ends()
    assert "not open" not in at.output
    assert at.output.count("sighted") == 1


def test_leaving_gives_up_the_seat(pair, terminal):
    assert terminal(pair[0]).types("/leave", "yes").sees("You have left the table.").ends() == 0
    assert pair[1].snapshot()["seats"][0]["left"]


def test_a_watcher_takes_no_seat(pair, terminal):
    at = terminal(pair[0].spectator, "--watch").sees("You are watching.")
    pair[0].act("sight", name="Gull Rock")
    at.sees("Mara sighted Gull Rock.").types("/say hello").sees("Spectators only watch.")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("hearthside", "begins with http"),
        ("{url}/", "not a table’s link"),
        ("{url}/t/" + "0" * 32, "no such table"),
        ("{url}/t/{table}#seat=" + "0" * 32, "holds no seat"),
        ("{url}/t/{table}", "No seat was taken"),
    ],
)
def test_a_bad_link_ends_with_one_line(harbour, tmp_path, link, cause):
    link = link.format(url=harbour.url, table=harbour.api.create("landfall").table)
    done = run_hearthside("join", link, "--data", tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert cause in done.stderr
