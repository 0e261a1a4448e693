import pytest

from hearthside.kit import TestTable
from hearthside.rules import Prompt, Refusal
from hearthside.table import limits
from hearthside.table.commands.seats.joining import grant_approved_claim, issue_link
from hearthside.table.views.snapshots import Snapshots
from tests.table.campfire import Campfire, agree, campfire, prompt_id, refused
from tests.table.driver import BRAM, JUNO, MARA, NEW, THIEF, Driver


def code_of(call, *arguments, **values):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **values)
    return caught.value.code


def let_in(driver, token):
    assert driver.join(token, "Bram", claim="s2").pending
    driver.act(MARA, "answer", agree=True)


@pytest.mark.parametrize("name", ["mara", " MARA ", "Ma ra", "Ｍara", "Ma\u200bra"])
def test_names_are_told_apart_regardless_of_case_and_spacing(name):
    assert code_of(Driver(start=False).join, NEW, name) == "name_taken"


def test_the_same_token_gets_the_same_seat_and_is_stored_hashed():
    driver = Driver(start=False)
    assert driver.join(BRAM, "Bram").seat == "s2"
    assert len(driver.table.seats.all) == 3
    assert BRAM.encode() not in b"".join(driver.log)


def test_a_short_token_and_a_full_table_are_refused():
    driver = Driver(start=False)
    assert code_of(driver.join, "short", "Tam") == "malformed"
    driver.join(NEW, "Tam")
    assert code_of(driver.join, THIEF, "Ola") == "table_full"


def test_colours_are_dealt_in_order_unless_a_free_one_is_wished_for():
    driver = Driver(start=False)
    driver.join(NEW, "Tam", colour="rose")
    assert [seat.colour for seat in driver.table.seats.playing()] == ["rust", "lake", "wheat", "rose"]
    assert code_of(driver.act, NEW, "rename", colour="lake") == "colour_taken"


def test_the_circle_is_arranged_before_the_start_and_fixed_after():
    table = campfire(start=False)
    table.act("s2", "rename", name="Bramble")
    table.act("s3", "remove_seat", seat="s1")
    assert table.join("Mara") == "s4"
    assert refused(table, "s2", "reorder_seats", order=["s2", "s2", "s3"]).code == "not_offered"
    table.act("s2", "reorder_seats", order=["s4", "s2", "s3"])
    table.act("s3", "set_options", logs=5)
    assert table.journal()[-1]["text"] == "Juno changed the options. Logs: 5."
    table.act("s3", "start")
    assert [seat["name"] for seat in table.snapshot()["seats"]] == ["Mara", "Bramble", "Juno"]
    assert (table.state.seats, table.snapshot()["options"]) == (["s4", "s2", "s3"], {"logs": 5})
    assert refused(table, "s2", "rename", name="B").code == "already_started"
    assert refused(table, "s2", "remove_seat", seat="s3").code == "already_started"


def test_start_is_offered_only_with_enough_seats():
    table = campfire("Mara", start=False)
    assert prompt_id(table, "s1", "start") is None
    table.join("Bram")
    assert prompt_id(table, "s1", "start")


def test_a_latecomer_waits_at_the_door_and_can_be_turned_away():
    driver = Driver()
    assert driver.join(NEW, "Tam").pending
    assert driver.join(NEW, "Tam").pending
    assert len(driver.table.questions) == 1
    assert code_of(driver.act, NEW, "say", text="Hello") == "not_admitted"
    driver.act(JUNO, "answer", agree=False)
    assert code_of(driver.caller, NEW) == "wrong_token"


def test_someone_at_the_door_can_think_better_of_it():
    driver = Driver()
    driver.join(NEW, "Tma")
    driver.act(NEW, "leave")
    assert not driver.table.questions
    assert driver.join(NEW, "Tam").pending


def test_a_name_is_not_enough_but_another_player_lets_you_back_in():
    driver = Driver()
    driver.act(BRAM, "vote", side="tails")
    assert code_of(driver.join, NEW, "Bram") == "name_taken"
    let_in(driver, NEW)
    assert driver.caller(NEW).seat == "s2"
    assert b"tails" not in bytes(Snapshots(driver.table).of(driver.caller(NEW)).view)
    assert driver.texts()[-1] == "Mara let Bram back in. Their sealed hand was dropped unseen."


def test_a_holder_who_is_connected_must_consent():
    driver = Driver()
    driver.here = {"s2"}
    driver.join(THIEF, "Bram", claim="s2")
    driver.act(MARA, "answer", agree=True)
    driver.reload()
    assert driver.caller(THIEF).pending
    assert driver.texts()[-1].endswith("Bram is connected, so it waits until they agree or have gone.")
    juno = Snapshots(driver.table).of(driver.caller(JUNO))
    assert (juno.questions[0].agreed, juno.questions[0].awaited) == (["s1"], ["s2"])
    assert "answer" not in [prompt.action for prompt in juno.prompts]
    assert "Is that you?" in Snapshots(driver.table).of(driver.caller(BRAM)).prompts[-1].title
    driver.act(BRAM, "answer", agree=True)
    assert (driver.caller(THIEF).seat, driver.table.questions) == ("s2", {})
    assert driver.texts()[-1] == "Bram moved to another device."


def test_a_holders_no_outweighs_anothers_yes():
    driver = Driver()
    driver.here = {"s2"}
    let_in(driver, THIEF)
    driver.act(BRAM, "answer", agree=False)
    driver.change(lambda change: grant_approved_claim(change, "s2"))
    assert (driver.caller(BRAM).seat, code_of(driver.caller, THIEF)) == ("s2", "wrong_token")


def test_once_the_holder_has_gone_only_the_first_yes_is_carried_out():
    driver = Driver()
    driver.here = {"s2"}
    let_in(driver, NEW)
    let_in(driver, THIEF)
    for _ in range(2):
        driver.change(lambda change: grant_approved_claim(change, "s2"))
    assert (driver.caller(NEW).seat, driver.caller(THIEF).pending) == ("s2", True)
    assert driver.texts()[-1] == "Mara let Bram back in."


@pytest.mark.parametrize("started", [False, True])
def test_a_waiting_yes_is_void_once_its_giver_has_left(started):
    driver = Driver(started)
    driver.here = {"s2"}
    let_in(driver, NEW)
    driver.act(MARA, "leave")
    driver.change(lambda change: grant_approved_claim(change, "s2"))
    assert driver.caller(NEW).pending
    assert Snapshots(driver.table).of(driver.caller(JUNO)).questions[0].awaited == ["s2", "s3"]


def test_a_waiting_yes_that_a_thief_gave_is_void_once_their_seat_is_taken_back():
    driver = Driver()
    let_in(driver, THIEF)
    driver.here = {"s3"}
    driver.join(NEW, "Juno", claim="s3")
    driver.act(THIEF, "answer", agree=True)
    driver.act(BRAM, "reclaim_seat")
    driver.reload()
    driver.change(lambda change: grant_approved_claim(change, "s3"))
    assert (driver.caller(JUNO).seat, driver.caller(NEW).pending) == ("s3", True)


def test_a_yes_that_waited_for_one_holder_does_not_turn_out_the_next():
    driver, tam = Driver(), "a" * 22
    let_in(driver, THIEF)
    driver.act(THIEF, "leave")
    driver.join(tam, "Tam", claim="s2")
    driver.act(MARA, "answer", agree=True)
    driver.here = {"s2"}
    let_in(driver, NEW)
    driver.act(BRAM, "reclaim_seat")
    driver.change(lambda change: grant_approved_claim(change, "s2"))
    assert (driver.caller(BRAM).seat, driver.caller(NEW).pending) == ("s2", True)


def test_a_displaced_token_can_only_take_the_seat_back_which_locks_the_others_out():
    driver = Driver()
    let_in(driver, THIEF)
    let_in(driver, NEW)
    driver.reload()
    assert driver.caller(BRAM).seat is None
    assert code_of(driver.act, BRAM, "pause") == "displaced"
    assert code_of(driver.join, BRAM, "Bram") == "displaced"
    driver.now += limits.GRACE_SECONDS - 1
    driver.act(BRAM, "reclaim_seat")
    assert driver.caller(BRAM).seat == "s2"
    assert code_of(driver.act, THIEF, "reclaim_seat") == code_of(driver.caller, NEW) == "wrong_token"


def test_a_displaced_token_is_good_for_30_days():
    driver = Driver()
    let_in(driver, NEW)
    driver.now += 30 * 24 * 3600
    assert code_of(driver.act, BRAM, "reclaim_seat") == "wrong_token"


def test_the_hosts_link_revokes_every_other_token_and_refills_a_vacant_seat():
    driver = Driver()
    driver.act(JUNO, "leave")
    driver.change(lambda change: issue_link(change, "s2", NEW))
    driver.change(lambda change: issue_link(change, "s3", THIEF))
    assert (driver.caller(NEW).seat, driver.caller(THIEF).seat) == ("s2", "s3")
    assert code_of(driver.act, BRAM, "reclaim_seat") == "wrong_token"
    assert len(driver.table.seats.playing()) == 3


def test_a_newcomer_takes_a_vacant_seat_with_its_colour(table):
    table.act("s2", "leave")
    assert table.join("Tam", claim="s2") == "s2"
    assert table.snapshot()["seats"][1] == {"id": "s2", "name": "Tam", "colour": "lake"}


def test_a_table_is_deleted_only_if_every_seat_agrees_away_or_not():
    driver = Driver()
    driver.act(MARA, "mark_away", seat="s3")
    driver.act(MARA, "delete_table")
    driver.act(BRAM, "answer", agree=True)
    assert driver.table.deleted_at is None
    driver.act(JUNO, "answer", agree=True)
    assert driver.table.deleted_at == driver.now


def test_someone_at_the_door_whose_name_was_taken_meanwhile_is_not_seated():
    driver = Driver()
    driver.act(JUNO, "leave")
    driver.join(NEW, "Tam")
    driver.join(THIEF, "tam")
    driver.act(MARA, "answer", agree=True)
    assert code_of(driver.act, MARA, "answer", agree=True) == "name_taken"


def test_companions_are_labelled_and_never_block_an_agreement(table):
    table.act("s1", "add_companion")
    assert table.snapshot()["seats"][3]["companion"]
    table.act("s1", "douse")
    agree(table, "s2", "s3")
    assert table.snapshot()["ended"]
    table.act("s2", "remove_seat", seat="s4")
    assert table.seats == ["s1", "s2", "s3"]


@pytest.mark.parametrize("refilled", [False, True])
def test_a_stolen_seat_is_taken_back_even_after_the_thief_gave_it_up(refilled):
    driver = Driver()
    let_in(driver, THIEF)
    driver.act(THIEF, "leave")
    if refilled:
        driver.join(NEW, "Tam", claim="s2")
        driver.act(MARA, "answer", agree=True)
    driver.act(BRAM, "reclaim_seat")
    driver.reload()
    assert driver.caller(BRAM).seat == "s2"
    assert [seat.name for seat in driver.table.seats.playing()] == ["Mara", "Bram", "Juno"]
    assert code_of(driver.caller, NEW) == "wrong_token"


def test_a_retry_from_a_seats_new_device_counts_once_but_a_newcomers_ids_are_their_own():
    driver = Driver()
    say = driver.command(BRAM, "say", text="Once")
    seq = driver.send(BRAM, say)
    let_in(driver, NEW)
    assert driver.send(NEW, say) == seq
    driver.act(NEW, "leave")
    driver.join(THIEF, "Tam", claim="s2")
    driver.act(MARA, "answer", agree=True)
    assert driver.send(THIEF, say) > seq


def test_play_does_not_wait_for_someone_at_the_door():
    driver = Driver()
    driver.join(NEW, "Tam")
    assert Snapshots(driver.table).of(driver.caller(BRAM)).awaited == ["s1"]


def test_a_games_action_may_share_a_name_with_one_of_the_tables():
    class Squatter(Campfire):
        def prompts(self, state, seat):
            return [] if state.out else [Prompt("claim", "Claim"), Prompt("leave", "Walk off")]

    table = TestTable(Squatter(), ["Mara", "Bram"])
    walk_off = prompt_id(table, "s2", "leave")
    table.act("s1", "claim")
    agree(table, "s2")
    assert table.snapshot()["ended"]
    assert refused(table, "s2", "leave", prompt=walk_off).code == "stale_prompt"
