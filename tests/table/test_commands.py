import pytest
from msgspec.structs import replace

from hearthside.rules import Refusal
from tests.table.campfire import prompt_id, refused
from tests.table.driver import BRAM, MARA, Driver


def test_a_retry_counts_once_also_after_a_restart():
    driver = Driver()
    tell = driver.command(MARA, "tell", story="Once")
    seq = driver.send(MARA, tell)
    driver.act(BRAM, "tell")
    stored = len(driver.log)
    assert driver.send(MARA, tell) == seq
    driver.reload()
    assert driver.send(MARA, tell) == seq
    assert len(driver.log) == stored


def test_an_id_is_refused_with_other_content_and_free_for_another_seat():
    driver = Driver()
    say = driver.command(MARA, "say", text="One")
    driver.send(MARA, say)
    with pytest.raises(Refusal) as caught:
        driver.send(MARA, replace(say, values={"text": "Two"}))
    assert caught.value.code == "id_reused"
    driver.send(BRAM, say)
    assert driver.texts()[-2:] == ["One", "One"]


def test_the_order_of_values_is_no_part_of_a_commands_content():
    driver = Driver()
    draw = driver.command(MARA, "draw", kind="stamp", stamp="tree", x=1, y=2)
    assert driver.send(MARA, draw) == driver.send(
        MARA, replace(draw, values=dict(reversed(draw.values.items())))
    )


def test_a_retried_pause_that_did_nothing_does_not_pause_later():
    driver = Driver()
    driver.act(MARA, "pause")
    late = driver.command(BRAM, "pause")
    driver.send(BRAM, late)
    driver.act(MARA, "resume")
    driver.send(BRAM, late)
    assert not driver.table.paused


def test_a_retried_leave_succeeds_though_the_token_is_gone():
    driver = Driver()
    leave = driver.command(BRAM, "leave")
    assert driver.send(BRAM, leave) == driver.send(BRAM, leave)
    with pytest.raises(Refusal, match="holds no seat"):
        driver.act(BRAM, "say", text="Still here?")


def test_a_spectator_cannot_act():
    driver = Driver()
    with pytest.raises(Refusal) as caught:
        driver.send(None, driver.command(MARA, "say", text="Hello"))
    assert caught.value.code == "no_token"


def test_a_prompts_id_holds_while_others_act_and_goes_stale_once_answered(table):
    tell = prompt_id(table, "s1", "tell")
    table.act("s2", "vote", side="heads")
    table.act("s1", "tell", prompt=tell)
    table.act("s2", "tell")
    table.act("s3", "tell")
    assert refused(table, "s1", "tell", prompt=tell).code == "stale_prompt"


@pytest.mark.parametrize(
    ("seat", "action", "values", "code", "cause"),
    [
        ("s2", "tell", {}, "not_open", "s1 tells"),
        ("s1", "dance", {}, "not_open", "dance"),
        ("s1", "echo", {}, "nothing_told", "Tell something"),
        ("s1", "tell", {"story": 7}, "malformed", "must be text"),
        ("s1", "tell", {"story": "a\x00b"}, "malformed", "NUL"),
        ("s1", "tell", {"story": "\ud800"}, "malformed", "lone surrogate"),
        ("s1", "tell", {"story": "x" * 61}, "too_large", "61 characters"),
        ("s1", "tell", {"pin": 1}, "malformed", "true or false"),
        ("s1", "tell", {"tale": "x"}, "malformed", "tale"),
        ("s1", "vote", {}, "malformed", "missing"),
        ("s1", "vote", {"side": "edge"}, "not_offered", "choices for “Side”"),
        ("s1", "vote", {"side": ["heads"]}, "malformed", "one option"),
        ("s1", "say", {"text": " \u200b\u3164\n"}, "malformed", "blank"),
        ("s1", "narrate", {}, "malformed", "(text) is missing"),
        ("s1", "take_back", {"move": True}, "malformed", "whole number"),
        ("s1", "pause", {"why": "tea"}, "malformed", "no values"),
    ],
)
def test_bad_input_is_refused_by_its_cause(table, seat, action, values, code, cause):
    refusal = refused(table, seat, action, **values)
    assert refusal.code == code
    assert cause in refusal.message


def test_a_prompt_takes_only_its_own_action(table):
    assert refused(table, "s1", "roll", prompt=prompt_id(table, "s1", "tell")).code == "malformed"


def test_text_comes_back_as_typed(table):
    typed = "Ünïcode  مرحبا 日本語 👩‍🌾 <b>&amp;\nsecond line"
    table.act("s2", "narrate", text=typed)
    entry = table.journal()[-1]
    assert (entry["text"], entry["kind"], entry["seat"], entry["moment"]["id"]) == (
        typed,
        "narration",
        "s2",
        "t0",
    )
