"""Each game is played in English and in the pseudo-language side by side, and nothing but words differs."""

import re
import subprocess
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest

from hearthside.kit.inspectable_table import InspectableTable
from hearthside.kit.random_player import RandomPlayer
from hearthside.kit.table import plain
from hearthside.languages import speaking
from hearthside.rules import Refusal
from hearthside.server.installed_games import installed_games
from hearthside.storybook.formats.export import export
from hearthside.storybook.replay import replay
from hearthside.table import guide_of, notebook_of, records
from tests.support.pseudo_language import untranslated

PLAYERS = ["Ж1", "Ж2", "Ж3"]
GAMES = {
    "haven-swirl": {"months": 3},
    "haze": {"turn_order": "by_roll", "challenges": True, "last_round": True},
    "questions": {},
}
ALWAYS_WORDS = {
    "label",
    "title",
    "text",
    "now",
    "hint",
    "status",
    "doing",
    "badge",
    "chapter",
    "step",
    "what",
}
"""Under any other key, a text counts as words if it has a space or a capital, and otherwise as an id."""
NEVER_WORDS = {"id", "value", "topic_id", "kind", "language", "d", "outline"}
ENDINGS = {"end_year", "propose_ending", "propose_next_deck"}


class Wordless(RandomPlayer):
    """Its texts cannot be taken for English."""

    def _value(self, field):
        value = super()._value(field)
        return (
            f"Ж{self._random.randrange(10**6)}"[: field["max_length"]] if field["kind"] == "text" else value
        )


def without_markup(text):
    return unescape(re.sub(r"(?s)<(style|script)\b.*?</\1>|<[^>]*>", " ", text))


def words_in(value, sure=False):
    if isinstance(value, dict):
        # Only a moment's step is a title. A view's is an id.
        always = ALWAYS_WORDS if "chapter" in value else ALWAYS_WORDS - {"step"}
        for key, each in value.items():
            if key not in NEVER_WORDS:
                yield from words_in(
                    each, key in always or (sure and isinstance(each, str) and key[1:].isdigit())
                )
    elif isinstance(value, list):
        for each in value:
            yield from words_in(each)
    elif isinstance(value, str) and (sure or re.search(r" |^[A-Z]", value)):
        yield without_markup(value)


def faults_in(value):
    return {f"{sorted(found)} in {text[:200]!r}" for text in words_in(value) if (found := untranslated(text))}


def said_by(table):
    with speaking(table.table.language):
        sparks = [list(table.table.game.sparks(table.state, seat)) for seat in table.seats]
        return {"snapshots": table.snapshots(), "sparks": sparks}


def table_in(code, id):
    table = InspectableTable(installed_games()[id], PLAYERS, options=GAMES[id], seed=3, start=False)
    table.table_action(table.seats[0], "retitle", title="Ж0")
    for each in ("de", code):
        table.table_action(table.seats[0], "set_language", language=each)
    table.table_action(table.seats[0], "start")
    return table


def at_both(tables, heard, seat, action, /, prompt=None, **values):
    """Whether the command was taken. Both must take it, or refuse it with one code."""
    outcomes = []
    for table in tables:
        try:
            outcomes.append(table.act(seat, action, prompt=prompt, **values))
        except Refusal as refusal:
            outcomes.append(refusal.code)
            message = refusal.message
    assert outcomes[0] == outcomes[-1]
    if refused := isinstance(outcomes[0], str):
        heard |= faults_in(message)
    return not refused


def housekeeping(table):
    """The table's own actions, which leave notes and questions."""
    first, second, third = table.seats
    yield first, "write_card", {"kind": "person", "name": "Ж9"}
    yield first, "narrate", {"text": "Ж8"}
    yield second, "strike", {"entry": table.journal()[-1]["id"]}
    yield third, "restore_struck", {"id": table.snapshot()["struck"][0]["id"]}
    yield first, "answer", {"agree": False}
    yield first, "leave_out", {"subject": "Ж7"}
    yield first, "allow_subject", {"subject": "Ж7"}
    yield first, "pause", {}
    yield first, "resume", {}
    yield first, "set_next_evening", {"at": 1_900_000_000}
    yield first, "nudge", {"seat": table.snapshot()["awaited"][-1]}
    yield first, "mark_away", {"seat": third}
    yield third, "come_back", {}
    yield first, "set_real_throws", {"on": True}
    for seat in table.seats:
        if last := table.snapshot(seat)["last_move"]:
            yield seat, "take_back", {"move": last["move"]}


def play(tables, heard):
    english, other = tables
    player, number = Wordless(7), 0
    while not english.snapshot()["ended"]:
        number += 1
        assert number < 600
        offered = english.offered()
        shunned = {"set_options", "propose_reopening", *(ENDINGS if number < 90 else ())}
        seat, prompt = player.pick(
            {at: [p for p in it if p["action"] not in shunned] for at, it in offered.items()}
        )
        any(
            at_both(tables, heard, seat, prompt["action"], prompt["id"], **it)
            for it in player.answers(prompt)
        )
        for seat, action, values in housekeeping(english) if number == 20 else ():
            at_both(tables, heard, seat, action, **values)
            heard |= faults_in(said_by(other))
        heard |= faults_in(said_by(other))


def moves_of(table):
    return [(move.seq, move.seat, move.role, move.events) for move in table.table.moves.values()]


def exported(table):
    def made(format):
        return export(table.table, map(records.decode, table.log), format).content

    vault = ZipFile(BytesIO(made("zip")))
    notes = [vault.read(name).decode() for name in vault.namelist() if name.endswith(".md")]
    printed = subprocess.run(
        ["pdftotext", "-", "-"], input=made("pdf"), capture_output=True, check=True
    ).stdout
    texts = [*vault.namelist(), *notes, *(made(format).decode() for format in ("md", "html", "svg"))]
    # Left out: where links lead, files' endings, and the keys of a note's properties.
    texts = [re.sub(r"(?ms)\]\([^)]*\)|\.(md|svg|png)\b|\A---$.*?^---$", " ", text) for text in texts]
    return [
        *without_markup(" \n".join(texts)).splitlines(),
        *re.sub(r"[-\xad]\n", "", printed.decode()).splitlines(),
    ]


@pytest.mark.parametrize("id", GAMES)
def test_every_word_is_translated_and_nothing_else_changes(id, pseudo_language):
    tables = english, other = table_in("en", id), table_in(pseudo_language, id)
    heard = set()
    play(tables, heard)
    assert moves_of(other) == moves_of(english)

    with speaking(other.table.language):
        read = [guide_of(other.table.game), notebook_of(other.table), replay(other.table, every_step=True)]
    heard |= faults_in([other.journal(), plain(read), exported(other)])
    assert not heard, "\n".join(sorted(heard))

    # A table that changes its language reads as if it had always had it, also after a restart.
    english.table_action(english.seats[0], "set_language", language=pseudo_language)
    for _ in range(2):
        told = [
            [each for each in table.journal() if not re.search("English|Esperanto", each["text"])]
            for table in tables
        ]
        assert told[0] == told[1]
        assert english.table.marks.moments == other.table.marks.moments
        assert english.snapshot("s1") | {"seq": 0} == other.snapshot("s1") | {"seq": 0}
        english.reload()


@pytest.mark.parametrize("id", GAMES)
def test_stand_ins_speak_it_too(id, pseudo_language):
    table, player = table_in(pseudo_language, id), Wordless(1)
    while not table.snapshot()["ended"] and len(table.table.moves) < 80:
        # They leave some steps to a person.
        if not any(map(table.stand_in, table.seats)):
            seat, prompt = player.pick(
                {at: [p for p in it if p["needed"]] for at, it in table.offered().items()}
            )
            any(at_both([table], set(), seat, prompt["action"], **it) for it in player.answers(prompt))
    assert len(table.table.moves) > 10
    faults = faults_in([table.journal(), table.marks(), said_by(table)])
    assert not faults, "\n".join(sorted(faults))


def test_the_check_sees_english():
    faults = faults_in(said_by(table_in("en", "haze")))
    assert len(faults) > 10
