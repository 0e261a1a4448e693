import pytest

from hearthside.kit.table import plain
from hearthside.rules import Event, Prose, Secret
from hearthside.table.log import records
from hearthside.table.log.game_events import loaded, stored
from hearthside.table.log.marked_texts import SECRETS, TEXTS, blanked
from hearthside.table.log.records import StoredEvent
from tests.table.campfire import Campfire
from tests.table.driver import Driver


class Sung(Event, tag="sung"):
    version = 2
    verses: tuple[Prose, ...]
    tunes: dict[str, Secret]
    title: Prose | None = None

    @classmethod
    def upgrade(cls, version, fields):
        return {"verses": [fields["verse"]], "tunes": {}}


class Singalong(Campfire):
    events = (Sung,)


def test_an_event_is_stored_by_name_and_version_and_upgraded_on_reading():
    assert stored(Sung(("La",), {})) == StoredEvent("sung", 2, {"verses": ["La"], "title": None, "tunes": {}})
    assert loaded(Singalong(), StoredEvent("sung", 1, {"verse": "La"})) == Sung(("La",), {})


@pytest.mark.parametrize(("name", "version", "cause"), [("sung", 3, "newer"), ("hummed", 1, "no event")])
def test_an_unknown_or_newer_event_is_an_error(name, version, cause):
    with pytest.raises(ValueError, match=cause):
        loaded(Singalong(), StoredEvent(name, version, {}))


def test_a_newer_record_is_an_error():
    with pytest.raises(ValueError, match="newer Hearthside"):
        records.decode(Driver().log[0].replace(b'"version":1', b'"version":2'))


def test_texts_and_secrets_are_blanked_also_in_collections():
    song = Sung(("La", "Di"), {"s1": "C"}, "Air")
    assert blanked(song, TEXTS) == Sung(("", ""), {"s1": "C"}, "")
    assert blanked(song, SECRETS) == Sung(("La", "Di"), {"s1": ""}, "Air")


@pytest.mark.parametrize(
    ("details", "kind"),
    [
        ({"nudged": "s1"}, "nudged"),
        ({"away": "s1"}, "away"),
        ({"for_absent": "s1"}, "for_absent"),
        ({"mark": "m4", "author": "s1"}, "mark_erased"),
        ({"taken_back": 4}, "taken_back"),
        ({"question": "q4"}, "question_failed"),
    ],
)
def test_a_notes_stored_details_are_read_as_a_typed_note(details, kind):
    noted = records.Noted("A note.", None, details)
    assert plain(noted.note) == {"type": kind, **details}
    assert records.Noted.of(noted.note, "A note.") == noted


def test_a_refused_question_is_named_in_the_note(table):
    table.act("s1", "douse")
    (question,) = table.snapshot()["questions"]
    table.act("s2", "answer", agree=False)
    assert table.journal()[-1]["note"] == {"type": "question_failed", "question": question["id"]}


def test_a_take_backs_note_names_the_moves_that_were_struck(table):
    move = table.act("s1", "tell", story="A spider.")
    table.act("s2", "strike", entry=next(each["id"] for each in table.journal() if each["seq"] == move))
    table.act("s1", "take_back", move=move)
    assert table.journal()[-1]["note"] == {"type": "taken_back", "taken_back": move, "struck": [move]}
