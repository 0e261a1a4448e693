"""What the book tells and shows."""

import re
import struct
from xml.etree import ElementTree

import pytest

from hearthside.kit.samples import play_sample
from hearthside.rules import Entry, Picture
from hearthside.storybook import timeline
from hearthside.storybook.drawing.map_svg import MapRenderer
from hearthside.storybook.formats.export import export
from hearthside.storybook.manuscript import compose
from hearthside.storybook.replay import replay
from tests.storybook.every_action import every_action
from tests.storybook.played import GAMES, Played, words_of
from tests.table.campfire import Campfire

WITH_WORDS = ("md", "html", "pdf")


def to_month(table, number):
    return table.by_stand_ins(until=lambda table: len(table.state.foci) == number)


def label(table, text, **more):
    return f"m{table.act('s1', 'draw', kind='label', text=text, x=500, y=500, **more)}"


def titles(chapter):
    return [passage.title for passage in chapter.passages if passage.title]


def paragraphs(passage):
    return [each.text for each in passage.paragraphs] + [
        t for card in passage.cards for t in paragraphs(card)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_a_player_told_is_lost_in_a_games_own_layout(game):
    for table in (play_sample(GAMES[game]), every_action(game)):
        chapters = compose(table.table).text.chapters
        book = " ".join(t for chapter in chapters for each in chapter.passages for t in paragraphs(each))
        told = [
            entry["text"] if entry["kind"] == "narration" else entry.get("story", "")
            for entry in table.journal()
            # The cast is told from the sheets as they stand, edits included.
            if not entry.get("aside") and entry["kind"] != "character"
        ]
        assert any(told)
        assert [line for text in told for line in text.splitlines() if line.strip() not in book] == []


def test_haven_swirls_book_has_the_cast_the_founding_each_month_and_the_ending():
    text = compose(play_sample(GAMES["haven-swirl"]).table).text
    cast, founding, *months, memories, epilogues, _ = text.chapters
    assert titles(cast) == ["The cast", "How they met"]
    assert titles(founding) == ["The house", "The land", "Plenty and want"]
    assert [month.kicker.split()[1] for month in months[::5]] == ["1", "6", "11"]
    assert len(months) == 12
    assert all(month.figure and month.whole for month in months)
    assert sum(passage.title.endswith("remembers") for passage in memories.passages) == len(text.players)
    assert [
        bool(each.paragraphs[0].badge and each.paragraphs[0].note) for each in epilogues.passages[1:]
    ] == [True] * 4


def test_haven_swirls_book_tells_who_left_who_stepped_in_and_who_came():
    table = Played("haven-swirl", options={"months": 3})
    table.by_stand_ins(until=lambda table: table.state.month)
    focus, second, partner = table.state.arrival
    stays, goes = map(table.state.character, (second, partner))
    table.act(focus, "begin_scene", kind="goal", **{"with": partner})
    table.act(partner, "leave")
    table.join("Tam")
    table.by_stand_ins(until=lambda table: len(table.state.foci) == 2)
    table.act(second, "leave")
    table.join("Ines", claim=partner)
    table.by_stand_ins()

    cast, _, *months, _, _, _ = compose(table.table).text.chapters
    assert [card.title for card in cast.passages[0].cards if "Came in month" in paragraphs(card)[0]] == [
        "Tam"
    ]
    assert [month.kicker.split()[1] for month in months] == ["1", "2", "3"]
    scene = months[0].passages[0]
    stepping_in = f"{goes} left Haven. {stays} stepped in to throw for {goes}."
    assert stepping_in in " ".join(paragraphs(scene))
    assert [each.title for each in months[0].passages if "Tam" in each.title] == ["New at Haven: Tam"]
    assert paragraphs(months[1].passages[0]) == [
        f"{stays} left Haven.",
        f"Ines took {goes}’s place at Haven.",
    ]


def test_hazes_book_has_the_concept_the_world_by_rating_the_turns_and_the_epilogues():
    table = play_sample(GAMES["haze"])
    _, concept, world, *rounds, epilogues, _ = compose(table.table).text.chapters
    assert paragraphs(concept.passages[0]) == [table.state.notes["who"]]
    ratings = {fact.text: fact.rating for fact in table.state.facts.values() if not fact.withdrawn}
    listed = [ratings[text] for passage in world.passages for text in paragraphs(passage) if text in ratings]
    assert listed == sorted(ratings.values(), reverse=True)
    assert [each.title for each in rounds[:2]] == ["Round 1", "Round 2"]
    assert any(paragraph.by for turn in rounds[0].passages for paragraph in turn.paragraphs)
    assert epilogues.title == "Epilogues"


def test_a_game_with_no_book_of_its_own_gets_one_from_its_journal():
    table = Played(Campfire())
    table.act("s1", "tell", story="The owl spoke first.", pin=True)
    for format in WITH_WORDS:
        assert all(words in table.text(format) for words in ("The night", "Turn 1", "The owl spoke first."))
    assert "The owl spoke first." in table.text("svg")


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_table_with_no_story_yet_has_a_book_that_credits_the_game(game, started):
    table = Played(game, start=started)
    for format in WITH_WORDS:
        assert GAMES[game].credit[:20] in table.text(format)
        assert "To be continued" in table.text(format)
    ElementTree.fromstring(table.text("svg"))
    assert len(replay(table.table).frames) == started


def test_a_chapter_shows_the_map_as_it_then_stood_and_picks_out_its_own_marks():
    table = to_month(Played("haven-swirl", options={"months": 3}), 1)
    label(table, "Lasting")
    passing = label(table, "Passing")
    label(to_month(table, 2), "Second")
    table.act("s1", "erase", mark=passing)
    label(to_month(table, 3), "Third")
    table.by_stand_ins()
    periods = timeline.divide(table.table, timeline.by_chapter)
    renderer = MapRenderer(table.table, periods)

    def labels(chapter):
        """Each of our labels in the picture, and whether it is faded."""
        root = ElementTree.fromstring(renderer.document(renderer.figure(Picture(chapter=chapter))))
        words = {f"#{group.get('id')}": "".join(group.itertext()) for group in root.iterfind(".//{*}g[@id]")}
        ours = ("Lasting", "Passing", "Second", "Third")
        uses = root.findall("{*}use")
        return {
            name: "opacity" in use.attrib for use in uses for name in ours if name in words[use.get("href")]
        }

    assert labels(1) == {}
    assert labels(2) == {"Lasting": False, "Passing": False}
    assert labels(3) == {"Lasting": True, "Second": False}
    assert labels(None) == {"Lasting": False, "Second": False, "Third": False}
    assert table.text("html").count(">Lasting<") == 1


def test_the_replay_goes_month_by_month_or_turn_by_turn():
    farm = play_sample(GAMES["haven-swirl"])
    year = replay(farm.table)
    months = [frame.title.split(" · ")[0] for frame in year.frames[2:14]]
    assert months == [f"Month {number}" for number in range(1, 13)]
    assert {layer.born for layer in year.layers} >= set(range(2, 14))
    lines = [line for frame in year.frames for line in frame.lines]
    ending = next(entry for entry in farm.journal() if entry["kind"] == "conclusion" and entry.get("story"))
    assert ending["story"] in lines, "No closing sentence stands before the telling"

    table = play_sample(GAMES["haze"])
    moves = [entry for entry in table.journal() if entry["kind"] in ("fact", "bond", "challenge")]
    turns = [frame for frame in replay(table.table).frames if frame.title.startswith("Round")]
    assert len(turns) >= len(moves) > 20
    second_fact = [entry for entry in moves if entry["kind"] == "fact"][1]["text"].split("“")[1][:20].encode()
    assert [second_fact in bytes(turn.view) for turn in turns[:2]] == [False, True]


@pytest.mark.parametrize("game", GAMES)
def test_what_is_struck_or_edited_away_is_in_no_export_and_talk_is_in_no_book(game):
    table = Played(game).at_random(70, needed_only=game != "haze")
    table.act("s1", "say", text="Chatterword")
    table.act("s1", "strike", entry=f"e{table.act('s2', 'narrate', text='Struckline')}")
    table.act("s2", "edit_prose", entry=f"e{table.act('s2', 'narrate', text='Firstdraft')}", text="Keptline")
    stray = label(table, "Strucklabel")
    table.at_random(60, seed=2, needed_only=True)
    moved = label(table, "Strucklabel", replaces=stray)
    gone = ["Struckline", "Firstdraft", "Strucklabel", *set(re.findall(r"\d+zq", table.text("json")))]
    assert len(gone) > 10
    assert "Strucklabel" in table.text("html")
    table.act("s3", "strike", mark=moved)
    while entry := next((entry for entry in table.journal() if entry.get("strikable")), None):
        table.act("s3", "strike", entry=entry["id"])

    outputs = {format: table.text(format) for format in (*WITH_WORDS, "svg", "json")}
    outputs["replay"] = repr([(bytes(each.view), each.lines) for each in replay(table.table).frames])
    outputs["layers"] = repr(replay(table.table).layers)
    for name, output in outputs.items():
        words = re.sub(r"base64,[^)]*", "", output)
        assert [text for text in gone if text in words] == [], name
        assert ("Chatterword" in words) == (name == "json")
    assert all("Keptline" in outputs[format] for format in WITH_WORDS)


def test_the_poster_is_large_and_a_struck_mark_leaves_no_trace_on_it():
    table = Played(Campfire())
    label(table, "Kept")
    before = table.export("png").content
    mark = label(table, "Struck", colour="berry")
    assert table.export("png").content != before
    table.act("s2", "strike", mark=mark)
    assert table.export("png").content == before
    assert max(struct.unpack(">II", before[16:24])) == 3600


def test_the_pdf_is_a5_in_the_pages_own_fonts():
    pdf = export(play_sample(GAMES["haze"]).table, [], "pdf")
    assert not pdf.missing
    assert "The Early Post" in words_of(pdf.content)
    assert re.search(rb"/MediaBox ?\[0 0 419\.\d+ 595\.\d+\]", pdf.content)
    assert all(family in pdf.content for family in (b"Fraunces", b"SourceSans3", b"Caveat"))


def test_a_badge_is_coloured_by_its_tone_and_not_by_its_words():
    class Seasons(Campfire):
        def chronicle(self, state, event):
            badges = {"Winter": "plain", "Harvest": "good"}
            return [
                Entry(kind="season", text="It came.", badge=badge, tone=badges[badge]) for badge in badges
            ]

    table = Played(Seasons())
    table.act("s1", "tell", story="The owl spoke first.")
    chips = re.findall(r'class="chip (\w+)">(\w+)', table.text("html"))
    assert chips == [("plain", "Winter"), ("good", "Harvest")]
    assert "Harvest" in table.text("pdf")


def test_hazes_web_is_drawn_four_times_at_most():
    manuscript = compose(play_sample(GAMES["haze"]).table)
    assert 1 < len(manuscript.figures) <= 4 < len(manuscript.text.chapters)


def test_only_a_crowded_map_goes_into_the_pdf_as_a_bitmap(monkeypatch):
    table = Played(Campfire())
    label(table, "Kept")
    assert b"/Subtype/Image" not in table.export("pdf").content.replace(b" ", b"")
    monkeypatch.setattr("hearthside.storybook.formats.pdf._LARGEST_VECTORS", 100)
    assert b"/Subtype/Image" in table.export("pdf").content.replace(b" ", b"")


def test_a_books_bitmaps_share_their_pixels_and_the_cover_keeps_its_own(monkeypatch):
    monkeypatch.setattr("hearthside.storybook.formats.pdf._LARGEST_VECTORS", 100)
    monkeypatch.setattr("hearthside.storybook.formats.pdf._ALL_BITMAPS", 500_000)
    pdf = export(play_sample(GAMES["haze"]).table, [], "pdf").content
    sizes = {(int(w), int(h)) for w, h in re.findall(rb"/Width (\d+)\s*/Height (\d+)", pdf)}
    *others, cover = sorted(sizes)
    assert max(cover) == 1000 and 0 < sum(width * height for width, height in others) <= 500_000
