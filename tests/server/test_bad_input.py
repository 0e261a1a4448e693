"""Bad input gets a refusal that names its cause, never a 500, and changes nothing."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from hearthside.protocol import Drawing
from hearthside.table.commands.dispatch import ALWAYS_OPEN
from tests.support.api import Caller
from tests.support.moves import everything, play_to_a_throw


def say(text):
    return b'{"type": "command", "id": "c", "action": "say", "values": {"text": %s}}' % text


def command(**keys):
    return json.dumps({"type": "command", "id": "c", **keys}).encode()


BAD_COMMANDS = {
    "cut off": (say(b'"hi"')[:-4], 400, "JSON"),
    "empty": (b"", 400, "JSON"),
    "not UTF-8": (say(b'"\xff"'), 400, "UTF-8"),
    "a list": (b"[]", 400, "object"),
    "no action": (command(), 400, "action"),
    "wrong type": (say(b"7"), 400, "must be text"),
    "blank": (say(b'" \\u200b"'), 400, "blank"),
    "NUL": (say(b'"a\\u0000"'), 400, "NUL"),
    "high surrogate": (say(b'"a\\ud83d"'), 400, "lone surrogate"),
    "low surrogate": (say(b'"\\udc00a"'), 400, "lone surrogate"),
    "nested": (say(b"[" * 31 + b"]" * 31), 400, "nested"),
    "nested past the stack": (say(b"[" * 30_000 + b"]" * 30_000), 400, "nested"),
    "endless number": (say(b"9" * 5000), 400, "range"),
    "too long": (say(b'"%s"' % (b"x" * 4001)), 413, "4,000"),
    "unknown action": (command(action="cheat"), 409, "cheat"),
    "out of turn": (command(action="throw", prompt="p"), 409, "not open"),
}
NAMELESS = {"cut off", "empty", "not UTF-8", "a list", "nested past the stack", "endless number"}


@pytest.fixture(scope="module")
def mara(server):
    return server.api.seated("haven-swirl")[0]


@pytest.mark.parametrize("case", BAD_COMMANDS)
def test_a_bad_command_is_refused_by_its_cause_over_http_and_sockets(mara, case):
    content, status, cause = BAD_COMMANDS[case]
    before = everything(mara)
    reply = mara.request("POST", "/commands", content=content)
    assert reply.status_code == status
    assert cause in reply.json()["message"]
    with mara.socket() as socket:
        socket.send(content)
        refusal = socket.until("refusal")
        assert (refusal["id"], refusal["code"]) == (None if case in NAMELESS else "c", reply.json()["code"])
        socket.send({"type": "ping"})
        socket.until("pong")
    assert everything(mara) == before


def test_brackets_and_emoji_in_a_text_are_only_text(mara):
    text = "[{" * 100 + "\\ud800 🐑"
    assert mara.request("POST", "/commands", content=say(json.dumps(text).encode())).status_code == 200
    assert mara.journal()[-1]["text"] == text


@pytest.mark.parametrize("name", ["", " \u3000", "a\x00", "\ud800", 7, None])
def test_a_bad_name_or_title_is_refused(api, name):
    table = api.create("haze")
    assert table.request("POST", "/seats", content=json.dumps({"name": name})).status_code == 400
    assert table.snapshot()["seats"] == []
    if name in ("a\x00", "\ud800", 7):
        assert (
            api.http.post("/api/tables", content=json.dumps({"game": "haze", "title": name})).status_code
            == 400
        )


def test_a_missing_or_wrong_token_and_a_bad_query_are_refused(mara):
    pause = {"id": "c", "action": "pause"}
    stranger = Caller(mara.api, mara.table, "x" * 32)
    assert mara.spectator.send(pause).status_code == stranger.send(pause).status_code == 401
    for header in (b"Basic abc", b"Bearer", b"Bearer \xff"):
        assert mara.request("GET", headers={"Authorization": header}).status_code == 401
    for query in (
        "/marks?after=-1",
        "/journal?after=x",
        f"/marks?after={'9' * 30}",
        "/updates?after=0&wait=½",
    ):
        assert mara.request("GET", query).status_code == 400


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"type": "ping"}, 4400),
        ({"type": "hello", "after": "x"}, 4400),
        ({"type": "hello", "token": "x"}, 4401),
    ],
)
def test_a_bad_hello_is_refused_and_closes_the_socket(mara, hello, code):
    with mara.socket(hello=False) as socket:
        socket.send(hello)
        assert socket.receive()["type"] == "refusal"
        assert socket.close_code() == code


def fuzzing(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


WORDS = st.sampled_from(
    ["s1", "s2", "m1", "e2", "q1", "stroke", "label", "stamp", "rock", "", "\x00", "\ud800"]
)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS
NAMES = st.sampled_from(
    [*Drawing.__struct_fields__, "mark", "entry", "seat", "move", "id", "order", "hand", "on"]
)
JSON = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NAMES, inner), max_leaves=6
)
# The two actions left out would end the seat that the fuzzing speaks through.
ACTIONS = st.sampled_from(sorted({*ALWAYS_OPEN, "throw", "answer"} - {"leave", "delete_table"}))
VALUES = st.dictionaries(NAMES, JSON, max_size=2) | st.fixed_dictionaries(
    {"kind": st.sampled_from(["stroke", "stamp", "label"])},
    optional={
        "points": st.lists(st.integers()),
        "pressure": st.lists(st.integers()),
        "x": SCALARS,
        "y": SCALARS,
    },
)


@st.composite
def spoiled(draw, content):
    """The bytes as they are, or with a part cut out and something else put in."""
    if draw(st.integers(0, 3)):
        return content
    at = draw(st.integers(0, len(content)))
    return content[:at] + draw(st.binary(max_size=3)) + content[at + draw(st.integers(0, 5)) :]


@st.composite
def frames(draw, prompt, types):
    frame = {"type": draw(types), "id": draw(st.uuids()).hex, "action": draw(ACTIONS), "values": draw(VALUES)}
    frame |= {"prompt": draw(st.sampled_from([None, prompt])), "live": draw(JSON)}
    frame |= draw(st.just({}) | st.dictionaries(st.sampled_from(sorted(frame)), JSON, max_size=1))
    return draw(spoiled(json.dumps(frame).encode()))


@pytest.fixture(scope="module")
def thrower(server):
    seat = play_to_a_throw(server.api.seated("haven-swirl"))[0]
    return seat, seat.prompt("throw")["id"]


def all_of(seat):
    return seat.get("/updates", after=0)


@fuzzing(250)
@given(data=st.data())
def test_fuzzed_commands_never_fail_the_server_or_change_a_table_when_refused(thrower, data):
    seat, prompt = thrower
    before = all_of(seat)
    reply = seat.request("POST", "/commands", content=data.draw(frames(prompt, st.just("command"))))
    assert reply.status_code in (200, 400, 409, 413)
    if reply.is_error:
        assert reply.json()["code"] != "table_failed"
        assert all_of(seat) == before


@fuzzing(150)
@given(data=st.data())
def test_fuzzed_frames_never_end_a_socket_or_change_a_table_when_refused(thrower, data):
    seat, prompt = thrower
    with seat.socket() as socket:
        before = all_of(seat)
        socket.send(data.draw(frames(prompt, st.sampled_from(["command", "live", "hello", "ack"]))))
        socket.send({"type": "ping"})
        socket.until("pong")
        assert not any(frame.get("code") == "table_failed" for frame in socket.frames)
        if not any(frame["type"] == "ack" for frame in socket.frames):
            assert all_of(seat) == before
